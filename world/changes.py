"""The one way that state changes: the rules, the graph and the ledger all use `upsert`."""

from collections.abc import Iterable, Mapping
from typing import Any

State = dict[str, Any]


def upsert(state: Mapping[str, Any], changes: Iterable[Mapping[str, Any]]) -> State:
    """A new state with the changes made. Neither argument is touched.

    A change is `{"field", "key", "after"}`. With no key, `after` is the field's new value.
    With one, the record under that key is replaced in place, or appended when the key is new,
    or removed when `after` is None. Making the same changes twice changes nothing more.
    """
    merged = dict(state)
    for change in changes:
        field, key, after = change["field"], change.get("key"), change["after"]
        if key is None:
            merged[field] = after
            continue
        records = list(merged.get(field, []))
        at = position(records, key)
        records[at : at + 1] = [] if after is None else [after]
        merged[field] = records
    return merged


def position(records: list[dict[str, Any]], key: Mapping[str, Any]) -> int:
    """Where the record with this key is, or where it would be appended."""
    for at, record in enumerate(records):
        if all(record.get(name) == value for name, value in key.items()):
            return at
    return len(records)


def applied(state: Mapping[str, Any], changes: Iterable[Any]) -> State:
    """`upsert`, for `Change`s. The new state shares nothing with them."""
    return upsert(state, (change.model_dump() for change in changes))
