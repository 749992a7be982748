"""The macros of a character card, as {{char}}, replaced as the V3 specification says."""

import random
import re
from dataclasses import dataclass, field

_ANGLED = re.compile(r"<(bot|char|user)>", re.I)
_BRACES = re.compile(r"(\{\{(?!\{)|\}\})")
_COMMENTS = ("comment", "hidden_key")
_SPACING = {"newline": "\n", "trim": "", "noop": ""}  # SillyTavern's own
_DEEPEST = 20


@dataclass
class Macros:
    """Replaces macros in a card's texts, and notes what could not be done as the card means it."""

    character: str
    user: str
    notes: list[str] = field(default_factory=list)

    def fill(self, text: str) -> str:
        """Return the text with its macros replaced, inner ones first."""
        chance = random.Random(text)  # so that a card always imports alike
        nested: list[list[str]] = [[]]
        for piece in _BRACES.split(_ANGLED.sub(r"{{\1}}", text)):
            if piece == "{{" and len(nested) <= _DEEPEST:
                nested.append([])
            elif piece == "}}" and len(nested) > 1:
                macro = "".join(nested.pop())
                nested[-1].append(self._value(macro, chance))
            else:
                nested[-1].append(piece)
        return "{{".join("".join(pieces) for pieces in nested).strip()

    def _value(self, macro: str, chance: random.Random) -> str:
        name, _, argument = macro.partition(":")
        name = name.strip().lower()
        if name.startswith("//") or name in _COMMENTS:
            return ""
        plain = {"char": self.character, "bot": self.character, "user": self.user} | _SPACING
        if name in plain and not argument:
            return plain[name]
        if name == "reverse":
            return argument.removeprefix(":")[::-1]
        sides = re.fullmatch(r"roll[: ]{1,3}1?d?([1-9]\d{0,8})", macro.strip(), re.I)
        if sides or (name in ("random", "pick") and argument):
            self.notes.append(
                "Each {{random}}, {{pick}} and {{roll}} was drawn once, and is fixed."
            )
            return (
                str(chance.randint(1, int(sides[1]))) if sides else chance.choice(_list(argument))
            )
        self.notes.append(f"Kept as plain text, and not run: {{{{{macro[:40]}}}}}")
        return "{{" + macro + "}}"


def _list(argument: str) -> list[str]:
    argument = argument.removeprefix(":")
    items = argument.split("::") if "::" in argument else re.split(r"(?<!\\),", argument)
    return [item.replace("\\,", ",").strip() for item in items]
