"""Finds known phrases in a line, whatever their case, spaces and inner punctuation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

# Scripts in which a word need not end at a space, so a phrase may end at any character.
_UNSPACED = "\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3130-\u318f\u3400-\u9fff\uac00-\ud7af"
UNIT = re.compile(rf"\d+|[^\W\d_{_UNSPACED}]+|\S")
UNSPACED = re.compile(f"[{_UNSPACED}]")
_INSIDE = frozenset("-'._")


@lru_cache(maxsize=8192)
def squash(text: str) -> str:
    return re.sub(r"[\s\-'’._]", "", text.casefold())


class Found(NamedTuple, Generic[T]):
    """A phrase's place among the units, and the values that it was added with."""

    start: int
    end: int
    values: tuple[T, ...]


class Phrasebook(Generic[T]):
    """A phrase that begins with ^ or ends with $ is found only at that end of the units."""

    def __init__(self, entries: Iterable[tuple[str, T]] = ()) -> None:
        self._entries: dict[str, dict[tuple[T, bool, bool], None]] = {}
        self._starts: set[str] = set()
        for phrase, value in entries:
            self.add(phrase, value)

    def add(self, phrase: str, value: T) -> None:
        key = squash(phrase.removeprefix("^").removesuffix("$"))
        entry = value, phrase.startswith("^"), phrase.endswith("$")
        self._entries.setdefault(key, {})[entry] = None
        self._starts.update(key[:end] for end in range(1, len(key) + 1))

    def copy(self) -> "Phrasebook[T]":
        book = Phrasebook[T]()
        book._entries = {key: dict(values) for key, values in self._entries.items()}
        book._starts = set(self._starts)
        return book

    def get(self, phrase: str) -> list[T]:
        return [value for value, _, _ in self._entries.get(squash(phrase), ())]

    def may_occur_in(self, keys: Iterable[str]) -> bool:
        """Could any phrase start at one of these squashed units?

        This is much quicker than `find`.
        """
        return not self._starts.isdisjoint(keys)

    def find(self, units: Sequence[str]) -> Iterator[Found[T]]:
        """Yield the phrases from left to right.

        The longest wins: "iron sword" is not "iron" and "sword".
        """
        keys, start = list(map(squash, units)), 0
        if not self.may_occur_in(keys):
            return
        while start < len(units):
            key, longest = "", None
            if keys[start]:
                for end in range(start + 1, len(units) + 1):
                    key += keys[end - 1]
                    if key not in self._starts or (not keys[end - 1] and units[end - 2] in _INSIDE):
                        break
                    values = tuple(
                        value
                        for value, first, last in self._entries.get(key, ())
                        if not (first and start) and not (last and end < len(units))
                    )
                    longest = Found(start, end, values) if values and keys[end - 1] else longest
            if longest:
                yield longest
            start = longest.end if longest else start + 1
