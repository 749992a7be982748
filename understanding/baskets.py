"""How many of what: "two loaves and a rope", "all my pelts but one", "everything except honey"."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from forsooth.languages.clauses import Clause, Word
from forsooth.world.values.counts import EVERYTHING

Count = Callable[[Clause], float | None]


def items_in(clause: Clause, table: str | None) -> list[list[Word]]:
    """Return the words of each item in a list. Two counted items need no joint between them."""
    items: list[list[Word]] = [[]]
    for word in clause.words:
        if word.role == "joint":
            items.append([])
        else:
            items[-1].append(word)
    found = []
    for words in items:
        named = [at for at, word in enumerate(words) if _ids([word], table)]
        numbers = [at for at, word in enumerate(words) if word.role == "number"]
        cuts = []
        if len(named) > 1 and len(numbers) == len(named):
            cuts = numbers[1:] if numbers[0] < named[0] else named[1:]
        found += [words[a:b] for a, b in zip([0, *cuts], [*cuts, len(words)], strict=True)]
    return found


def _ids(words: list[Word], table: str | None) -> list[str]:
    return [name.id for word in words for name in word.names if name.table == table]


def _has(words: list[Word], cue: str) -> bool:
    return any(cue in word.cues for word in words)


def asks_for_all(clauses: list[Clause]) -> bool:
    words = [word for clause in clauses for word in clause.words]
    return _has(words, "all") or _has(words, "everything")


def split_exception(clauses: list[Clause], table: str | None) -> tuple[Clause, Clause]:
    """Split a request into what is asked for and what is left out of it."""
    words = [word for clause in clauses for word in clause.words]
    start = end = len(words)
    for at, word in enumerate(words):
        if "except_last" in word.cues:
            start, end = at, at + 1
            while start and (
                _ids([previous := words[start - 1]], table) or previous.role != "content"
            ):
                start -= 1
            break
        earlier = _has(words[:at], "all") or _has(words[:at], "everything")
        if "except_next" in word.cues and earlier:
            start = at
            break
    kept, left = words[:start] + words[end:], words[start:end]
    return replace(clauses[0], words=kept), replace(clauses[0], words=left)


def basket(clauses: list[Clause], table: str | None, count: Count, has_all: bool) -> dict[str, Any]:
    """Return the amount of each id: a number, "all" or "all-2".

    `count` gives an item's number, if it has one.
    """
    asked, left_out = split_exception(clauses, table)
    found: dict[str, Any] = {}
    everything = _has(asked.words, "everything")
    # "All my pelts and ore", and "모피랑 광석 다": one word is for the whole list.
    whole = asks_for_all([asked])
    for words in items_in(asked, table):
        number = count(replace(asked, words=words))
        for id in dict.fromkeys(_ids(words, table)):
            single = any("single" in word.cues for word in words)
            owned = has_all and _has(words, "all_of")
            wanted = (
                number if number is not None else "all" if (whole or owned) and not single else 1
            )
            both = isinstance(wanted, int) and isinstance(found.get(id), int)
            found[id] = found[id] + wanted if both else wanted
    spared = [
        (_ids(words, table), count(replace(asked, words=words)) or _any_number(words))
        for words in items_in(left_out, table)
    ]
    if not found and whole and (everything or not any(ids and n for ids, n in spared)):
        found[EVERYTHING] = "all"
    for ids, number in spared:
        for id in ids or ([*found] if number else []):
            found[id] = f"all-{number}" if number else 0
    return found


def _any_number(words: list[Word]) -> int:
    return next((int(word.number) for word in words if word.role == "number"), 0)
