"""A language file's lists of words, each made ready for searching when it is first needed."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import get_args

from forsooth.languages.phrases import Phrasebook, squash
from forsooth.world.files.language import Cue, LanguageFile, shipped_file

ANSWER_CUES = {"yes", "okay", "go_ahead", "no", "unsure", "pick", "neutral", "other", "last"}
ANSWER_CUES |= {"not_next", "not_last"}
# These say how a clause is meant. They share a book, so a phrase hides shorter ones inside it.
MEANING_CUES = {"manners", "request", "intent", "question", "statement", "past", "negation"}
MEANING_CUES |= {"later", "time", "condition", "quote"}
SPACE = "␣"  # stands for white space, in the one book where that matters


class Phrasebooks:
    """The searchable form of one language file. It holds nothing of any world."""

    def __init__(self, data: LanguageFile) -> None:
        self._data = data

    @classmethod
    def of(cls, tag: str, data: LanguageFile) -> "Phrasebooks":
        """Return a file's books. All worlds that use a shipped file unchanged share them."""
        return _of_shipped_file(tag) if data is shipped_file(tag) else cls(data)

    def _of_cues(self, cues: Iterable[str]) -> Phrasebook[str]:
        words = self._data.words.items()
        return Phrasebook(
            (phrase, cue) for cue, phrases in words if cue in cues for phrase in phrases
        )

    @cached_property
    def by_cue(self) -> dict[str, Phrasebook[str]]:
        """For each cue that can mark a clause, the book that finds it."""
        others = {*get_args(Cue)} - MEANING_CUES - ANSWER_CUES
        books = {cue: self._of_cues([cue]) for cue in others}
        return books | dict.fromkeys(MEANING_CUES, self._of_cues(MEANING_CUES))

    @cached_property
    def for_clauses(self) -> list[Phrasebook[str]]:
        """Each book of `by_cue`, once."""
        return list(dict.fromkeys(self.by_cue.values()))

    @cached_property
    def answers(self) -> Phrasebook[str]:
        """The words of an answer. An ordinal's value is the position of its option, as text."""
        book = self._of_cues({*ANSWER_CUES, "manners"})
        for position, phrases in enumerate(self._data.ordinals):
            for phrase in phrases:
                book.add(phrase, str(position))
        return book

    @cached_property
    def memory(self) -> dict[str, Phrasebook[str]]:
        lists = self._data.memory.items()
        return {cue: Phrasebook((phrase, cue) for phrase in phrases) for cue, phrases in lists}

    @cached_property
    def talk(self) -> dict[str, str]:
        """The kind of each phrase of small talk."""
        lists = self._data.talk.items()
        return {squash(phrase): kind for kind, phrases in lists for phrase in phrases}

    @cached_property
    def opposites(self) -> Phrasebook[tuple[int, int]]:
        """For each word that has an opposite, the number of its pair and its side of that."""
        pairs = enumerate(self._data.mutual + self._data.opposites)
        return Phrasebook(
            (word, (number, side)) for number, pair in pairs for side, word in enumerate(pair[:2])
        )

    @cached_property
    def numbers(self) -> Phrasebook[tuple[float, bool]]:
        """For each number word, its value and whether it multiplies, as "hundred" does."""
        plain = [(word, (value, False)) for word, value in self._data.numbers.items()]
        multipliers = [(word, (value, True)) for word, value in self._data.multipliers.items()]
        return Phrasebook(plain + multipliers)

    @cached_property
    def spellings(self) -> Phrasebook[str]:
        """For each informal spelling, the plain one. Spaces count: "I'm a" is not "ima"."""
        return Phrasebook(
            (typed.replace(" ", SPACE), plain)
            for plain, forms in self._data.spelling.items()
            for typed in forms
        )


@cache
def _of_shipped_file(tag: str) -> Phrasebooks:
    return Phrasebooks(shipped_file(tag))
