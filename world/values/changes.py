"""The one way that state changes: the rules, the graph and the ledger all use `upsert`."""

from collections.abc import Iterable, Mapping
from typing import Any

State = dict[str, Any]


def upsert(state: Mapping[str, Any], changes: Iterable[Mapping[str, Any]]) -> State:
    """Return a new state with the changes made. Neither argument is touched.

    A change is `{"field", "key", "after"}`. With no key, `after` is the field's new value.
    With one, the record under that key is replaced in place, or appended when the key is new,
    or removed when `after` is None. Making the same changes twice changes nothing more.
    """
    merged = dict(state)
    for change in changes:
        field = change["field"]
        key = change.get("key")
        after = change["after"]
        if key is None:
            merged[field] = after
            continue
        records = list(merged.get(field, []))
        at = position(records, key)
        records[at : at + 1] = [] if after is None else [after]
        merged[field] = records
    return merged


def position(records: list[dict[str, Any]], key: Mapping[str, Any]) -> int:
    """Return the index of the record with this key, or the index at which it would be appended."""
    for at, record in enumerate(records):
        if all(record.get(name) == value for name, value in key.items()):
            return at
    return len(records)


def applied(state: Mapping[str, Any], changes: Iterable[Any]) -> State:
    """Return a new state with these `Change`s made. It shares nothing with them."""
    return upsert(state, (change.model_dump() for change in changes))


def scene_patch(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """Return what a scene changed, in a size that follows the change and not the tables.

    A table becomes {"rows": […]}, where [start, end] stands for a run of its earlier rows.
    """
    patch: dict[str, Any] = {}
    for name, value in after.items():
        old = before.get(name)
        if value is old or value == old:
            continue
        if not (isinstance(old, list) and isinstance(value, list)):
            patch[name] = {"value": value}
            continue
        places, rows = {row.get("id"): at for at, row in enumerate(old)}, list[Any]()
        for row in value:
            if (at := places.get(row.get("id"))) is None or old[at] != row:
                rows.append(row)
            elif rows and isinstance(rows[-1], list) and rows[-1][1] == at:
                rows[-1][1] += 1
            else:
                rows.append([at, at + 1])
        patch[name] = {"rows": rows}
    return patch


def patched(state: Mapping[str, Any], patch: Mapping[str, Any]) -> State:
    """Return the state after a `scene_patch`."""
    new = dict(state)
    for name, change in patch.items():
        if "rows" not in change:
            new[name] = change["value"]
            continue
        runs = (state[name][slice(*row)] if type(row) is list else [row] for row in change["rows"])
        new[name] = [row for run in runs for row in run]
    return new
