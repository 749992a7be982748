"""So many of each of a table's rows: a bag, a shop's stock, or a basket."""

import re
from collections.abc import Mapping
from typing import Any

EVERYTHING = "*"  # in a basket, every row that is not named beside it
_ALL = re.compile(r"all(?:-(\d{1,9}))?")  # "all-1" is all but one


class Counts(dict[Any, int]):
    """As templates see it. Its keys are rows, and a row that it lacks counts 0."""

    def __init__(self, counts: Mapping[Any, int], rows: Any) -> None:
        super().__init__({rows.row_or_id(id): n for id, n in counts.items() if n})
        self._rows = rows

    def __missing__(self, id: str) -> int:
        if id not in self._rows:
            raise KeyError(id)
        return 0

    def total(self, column: str | None = None) -> int | float:
        """Return how many things there are; or with a `column`, its sum over all of them."""
        return sum(n * ((row.columns[column] or 0) if column else 1) for row, n in self.items())

    def beyond(self, other: Mapping[Any, int]) -> "Counts":
        """Return the counts by which this exceeds the other."""
        return Counts({id: n for id, n in (self - other).items() if n > 0}, self._rows)

    def __add__(self, other: Mapping[Any, int]) -> "Counts":
        return Counts(added(self, other), self._rows)

    def __sub__(self, other: Mapping[Any, int]) -> "Counts":
        return self + {id: -n for id, n in other.items()}

    def __mul__(self, times: int) -> "Counts":
        return Counts({id: n * times for id, n in self.items()}, self._rows)

    def __neg__(self) -> "Counts":
        return self * -1

    def __le__(self, other: Mapping[Any, int]) -> bool:
        return not self.beyond(other)

    def __ge__(self, other: Mapping[Any, int]) -> bool:
        return Counts(other, self._rows) <= self

    def __str__(self) -> str:
        return ", ".join(f"{row!s} ×{n}" for row, n in self.items())


def added(first: Mapping[Any, int], other: Mapping[Any, int]) -> dict[Any, int]:
    return {id: first.get(id, 0) + other.get(id, 0) for id in {**first, **other}}


def is_all(count: object) -> bool:
    return isinstance(count, str) and bool(_ALL.fullmatch(count))


def out_of(count: Any, there_are: int) -> Any:
    """Return the number that "all" or "all-2" stands for. Anything else is left as it is."""
    found = _ALL.fullmatch(count) if isinstance(count, str) else None
    return max(there_are - int(found[1] or 0), 0) if found else count


def basket_out_of(basket: Mapping[Any, Any], there_are: Mapping[Any, int]) -> dict[Any, Any]:
    rest = dict.fromkeys(there_are, basket[EVERYTHING]) if EVERYTHING in basket else {}
    wanted = rest | {id: count for id, count in basket.items() if id != EVERYTHING}
    return {id: out_of(count, there_are.get(id, 0)) for id, count in wanted.items()}
