"""Whom a line is for, where players have only words to say so."""

import re

from forsooth.languages.clauses import Word
from forsooth.languages.language import Language
from forsooth.languages.phrases import squash
from forsooth.world.files.cast import CHARACTERS
from forsooth.world.schema import WorldFile, all_wordings

_LONGEST_CALL = 60  # characters of a name, with any greeting and title
_LONGEST_NAME = 3  # words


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
        words = text.split(" ")
        for length in range(min(len(words) - 1, _LONGEST_NAME), 0, -1):
            name, rest = " ".join(words[:length]), " ".join(words[length:])
            if character := self._called_without_comma(language, name, rest):
                return character, rest
            if self.named(name):
                break
        start, _, last = text.rpartition(" ")
        if character := self._called_last(language, start, last.rstrip(".!?~")):
            return character, start + "?" * text.endswith("?")
        return None, text

    def _called_last(self, language: Language, start: str, last: str) -> str | None:
        """Return the character that a line's `last` word calls to, if the line is whole without it.

        "An ale please Mira" is said to her, and "Have you seen Mira?" is not.
        """
        called = self._with_vocative(language, last)
        character = called or self.named(last)
        if not character or not (clauses := language.read(start)):
            return None
        words = clauses[-1].words
        is_whole = words[-1].tag == "EF" if called else _cannot_take_a_name(words)
        return character if is_whole and words[-1].role != "joint" else None

    def _with_vocative(self, language: Language, word: str) -> str | None:
        """Return the character whose name has an ending that calls to them, as 미라야 does."""
        endings = filter(word.endswith, language.data.words.get("vocative", []))
        return next(filter(None, (self.named(word.removesuffix(end)) for end in endings)), None)

    def _called_without_comma(self, language: Language, first: str, rest: str) -> str | None:
        """Return the character that a line's `first` words call to, if they are not its subject.

        "Bram what do you sell" is said to him, and "Bram has confessed" is said about him.
        """
        if called := self._with_vocative(language, first):
            return called
        character = self.named(first)
        # A name may be a common word too, as in "Will you sell me a rope?".
        if not character or first.lower() in language.data.words.get("modal", []):
            return None
        if not (clauses := language.read(rest)):
            return None
        clause = clauses[0]
        if clause.asks or clause.marks & {"request", "intent"}:
            return character
        if not language.verb_comes_last and clause.words[0] in language.speaker_words(clause):
            return character  # "Hob my dog is called Rex"
        # After "is" or "can", only "you", "I" or "we" shows that the name is not the subject.
        opening = clause.words[:2]
        pronouns = [w for w in opening if "you" in w.cues or w in language.speaker_words(clause)]
        has_own_subject = opening[0].role == "grammar" and bool(pronouns)
        is_call = clause.mood == "question" and (has_own_subject or language.verb_comes_last)
        return character if is_call else None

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


def _cannot_take_a_name(words: list[Word]) -> bool:
    """Do these words end so that a name after them can be no part of the sentence?

    "The lantern", "a drink" and "last night" do. "The smuggler" and "have you seen" do not.
    """
    end = words[-1]
    is_a_thing = bool(end.names) and all(name.table != CHARACTERS for name in end.names)
    is_determined = len(words) > 1 and "article" in words[-2].cues
    is_indefinite = is_determined and "single" in words[-2].cues and end.role == "content"
    is_closing = bool(end.cues & {"manners", "time", "closing"})
    return is_closing or is_indefinite or (is_a_thing and is_determined)
