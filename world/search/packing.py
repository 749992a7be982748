"""A state as a tuple of values, which can be hashed and compared quickly."""

import json
from collections.abc import Iterable
from typing import Any

# One value for each field or record that has been seen. Trailing Nones are cut off.
Packed = tuple[Any, ...]


class Frozen(str):
    """Counts, values by character or a scene's rows, as something that can be hashed."""

    value: Any


def freeze(value: Any) -> Any:
    if not isinstance(value, dict | list):
        return value
    frozen = Frozen(json.dumps(value, sort_keys=True))
    frozen.value = value
    return frozen


def atoms(values: Iterable[tuple[int, Any]]) -> set[tuple[Any, ...]]:
    """Return each slot with its value. Counts give one entry for each row."""
    found = set[tuple[Any, ...]]()
    for at, value in values:
        counts = value.value if isinstance(value, Frozen) else None
        found |= (
            {(at, k, str(v)) for k, v in counts.items()}
            if isinstance(counts, dict)
            else {(at, value)}
        )
    return found


def apply_writes(packed: Packed, values: Iterable[tuple[int, Any]]) -> Packed:
    slots = list(packed)
    for at, value in values:
        if at >= len(slots):
            slots += [None] * (at + 1 - len(slots))
        slots[at] = value
    while slots and slots[-1] is None:
        slots.pop()
    return tuple(slots)
