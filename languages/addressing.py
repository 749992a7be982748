"""Whom a line is for, where players have only words to say so."""

import re

from forsooth.languages.language import Language
from forsooth.languages.phrases import squash
from forsooth.world.schema import WorldFile, all_wordings

_LONGEST_CALL = 60  # characters of a name, with any greeting and title


class Addressing:
    """Finds the name that a line opens or ends with."""

    def __init__(self, spec: WorldFile) -> None:
        self._by_name: dict[str, set[str]] = {}
        for id, character in spec.characters.items():
            names = [id, *all_wordings(character.name), *character.aliases]
            for call in {*names, *(word for name in names for word in name.split())}:
                self._by_name.setdefault(squash(call), set()).add(id)

    def named(self, name: str) -> str | None:
        """Return the character with this id, name or alias, or with this word of one alone."""
        said = squash(re.sub(r"(?i)^the\b", "", name.strip()))
        found = self._by_name.get(said, set()) if said else set()
        return min(found) if len(found) == 1 else None

    def addressed(self, language: Language, text: str) -> tuple[str | None, str]:
        """Return the character that a line calls to or walks up to, and what is then said."""
        if len(text) <= _LONGEST_CALL:
            if character := self._approached(language, text) or self._called(language, text):
                return character, ""
        first, rest = [*re.split(r"[,:、!]", text, maxsplit=1), ""][:2]
        start, _, last = text.rpartition(",")
        for call, said in ((first, rest), (last, start + "?" * text.endswith("?"))):
            if said.strip() and (character := self._called(language, call)):
                return character, said.strip()
        # With no comma, "Bram sells lanterns" is about him, and "Bram what do you sell" is to him.
        first, _, rest = text.partition(" ")
        if (character := self.named(first)) and (clauses := language.read(rest)):
            if clauses[0].mood == "question" or clauses[0].marks & {"request", "intent"}:
                return character, rest
        return None, text

    def _approached(self, language: Language, text: str) -> str | None:
        for phrase in language.data.words.get("approach", []):
            form = re.escape(squash(phrase)).replace("§", r"(\w+?)")
            if (found := re.fullmatch(rf"{form}\W*", squash(text))) and self.named(found[1]):
                return self.named(found[1])
        return None

    def _called(self, language: Language, call: str) -> str | None:
        """Return the character whom these words name, with nothing but a title or a greeting."""
        if len(call := call.strip(" .!?~")) > _LONGEST_CALL:
            return None
        polite = [*language.data.words.get("title", []), *language.data.talk.get("greeting", [])]
        around = "|".join(map(re.escape, sorted(polite, key=len, reverse=True))) or "(?!)"
        name = re.sub(rf"(?i)^({around}),?\s+|\s*({around})$", "", call)
        return self.named(call) or self.named(name)
