"""Checks values against their declared types."""

import math
from collections.abc import Mapping
from typing import Any

from forsooth.world.errors import suggest
from forsooth.world.schema import NEWS, Column, StateField, Value, leaves
from forsooth.world.text import MAX_ID, MAX_TEXT, clean
from forsooth.world.values.tables import Tables

_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "bool": ((bool,), "true or false"),
    "int": ((int,), "a whole number"),
    "number": ((int, float), "a number"),
    "text": ((str,), "text"),
}
LARGEST = 2**53  # what every JSON reader keeps exactly
MAX_ROWS, MAX_CELLS = 1000, 50  # in a scene's table, and in one row or cell of it


class InvalidValueError(ValueError):
    """A value does not fit its type. The message completes "<name> …"."""


class RangeError(InvalidValueError):
    """A number of the right type is outside its range."""


class SameKeyError(InvalidValueError):
    """Two records have one key."""


def checked_value(declared: Value, value: Any, tables: Tables) -> Any:
    """Return a copy of a value as it is stored. Raises InvalidValueError if it does not fit."""
    if isinstance(declared, StateField) and declared.per:
        return _checked_each(declared, value, tables)
    return checked_single(declared, value, tables)


def checked_single(declared: Value, value: Any, tables: Tables) -> Any:
    """Check a value as `checked_value` does. For a `per` field, this is the value of one row."""
    if value is None and declared.optional:
        return None
    if declared.of:
        return _checked_counts(declared, {} if value is None else value, tables)
    if declared.type == "rows" and "rows" not in tables:
        return _checked_rows(value)
    if declared is tables.spec.state.get(NEWS) and isinstance(value, list):
        return list(value)  # only the engine writes it, and it may be long
    if isinstance(declared, StateField) and declared.type == "records":
        return _checked_records(declared, value, tables)
    types, wanted = _KINDS.get(declared.type, ((str,), f"an id from {declared.type}"))
    if declared.type == "int" and type(value) is float and value.is_integer():
        value = int(value)  # many JSON writers know no other kind of number
    if declared.type not in _KINDS and type(value) is int and abs(value) < LARGEST:
        value = str(value)  # an id of digits
    if not isinstance(value, types) or (isinstance(value, bool) and bool not in types):
        raise InvalidValueError(f"must be {wanted}, not {_shown(value)}.")
    if isinstance(value, str):
        value = clean(value)
        if len(value) > MAX_TEXT:
            raise InvalidValueError(f"is over {MAX_TEXT:,} characters.")
        if declared.type not in _KINDS and not _has(declared, value, tables):
            known = (thing.id for thing in tables[declared.type])
            raise InvalidValueError(
                f"must be {wanted}, not {_shown(value)}. {suggest(value, known)}"
            )
    elif isinstance(value, int | float):
        low = -LARGEST if declared.min is None else declared.min
        high = LARGEST if declared.max is None else declared.max
        if not low <= value <= high or math.isnan(value):
            raise RangeError(f"must be at least {low:,}." if value < low else f"is over {high:,}.")
    return value


def _has(declared: Value, id: object, tables: Tables) -> bool:
    """Is this a valid id? The state may go on naming a thing that has left the scene."""
    rows = tables[declared.table or ""]
    return id in rows or (rows.is_open and isinstance(declared, Column) and isinstance(id, str))


def _checked_each(declared: StateField, value: Any, tables: Tables) -> dict[str, Any]:
    """Check a `per` field.

    A single value applies to every row, and a row that a mapping leaves out has the default.
    """
    ids = tables.holders_of(declared).ids

    def by_row(given: Any) -> Mapping[str, Any]:
        is_by_row = isinstance(given, Mapping) and not (
            declared.of and given.keys().isdisjoint(ids)
        )
        return given if is_by_row else dict.fromkeys(ids, given)

    for id in (given := by_row(value)):
        if id not in ids:
            what = declared.per if declared.per == "character" else f"row of {declared.per}"
            raise InvalidValueError(f"has no {what} {id!r:.60}. {suggest(id, ids)}")
    values = {**by_row(declared.default), **given}
    return {id: checked_single(declared, values.get(id), tables) for id in ids}


def _checked_counts(declared: Value, value: Any, tables: Tables) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise InvalidValueError(f"must give a number for each id, not {_shown(value)}.")
    counts, count_type = {}, Value.model_construct(type="int", min=0, max=declared.max)
    for id, count in value.items():
        if not _has(declared, id, tables):
            known = suggest(id, (thing.id for thing in tables[declared.of or ""]))
            raise InvalidValueError(f"has {_shown(id)}, which is no id from {declared.of}. {known}")
        try:
            counts[id] = checked_single(count_type, count, tables)
        except InvalidValueError as error:
            raise type(error)(f"has {id}, which {error}") from None
    return {id: count for id, count in counts.items() if count}


def _checked_rows(value: Any) -> list[dict[str, Any]]:
    """Check a scene's table. Its cells are plain values, or lists or mappings of those."""
    if not isinstance(value, list | tuple) or not all(isinstance(r, Mapping) for r in value):
        raise InvalidValueError(f"must be a list of rows, each with an id, not {_shown(value)}.")
    if len(value) > MAX_ROWS or any(len(row) > MAX_CELLS for row in value):
        raise InvalidValueError(f"is over {MAX_ROWS:,} rows, or {MAX_CELLS} columns.")
    names = {name: _word(name) for name in set().union(*value)}
    rows = [{names[name]: _cell(cell) for name, cell in row.items()} for row in value]
    for row in rows:
        row["id"] = _word(str(id) if type(id := row.get("id")) is int else id, "an id")
        for name in leaves(row.get("name") or []):
            _word(name, "a name")
        if not isinstance(row.get("aliases", []), list):
            raise InvalidValueError(f"has a row whose aliases are no list: {_shown(row['id'])}.")
        for alias in row.get("aliases", []):
            _word(alias, "an alias")
    if len({row["id"] for row in rows}) < len(rows):
        raise InvalidValueError("has two rows with the same id.")
    return rows


def _word(value: Any, what: str = "a column's name") -> str:
    if not isinstance(value, str) or not (word := clean(value)).strip() or len(word) > MAX_ID:
        raise InvalidValueError(f"needs {what} of 1 to {MAX_ID} characters, not {_shown(value)}.")
    return word


def _cell(value: Any, depth: int = 0) -> Any:
    if isinstance(value, str) and len(value) <= MAX_TEXT:
        return clean(value)
    if value is None or (isinstance(value, int | float) and abs(value) <= LARGEST):
        return value
    if depth < 2 and isinstance(value, list | tuple) and len(value) <= MAX_CELLS:
        return [_cell(item, depth + 1) for item in value]
    if depth < 1 and isinstance(value, Mapping) and len(value) <= MAX_CELLS:
        return {_word(key): _cell(item, depth + 1) for key, item in value.items()}
    raise InvalidValueError(f"has a cell that is too large, or no plain value: {_shown(value)}.")


def checked_record(declared: StateField, record: Any, tables: Tables) -> dict[str, Any]:
    if not isinstance(record, Mapping):
        raise InvalidValueError(f"must hold mappings, not {_shown(record)}.")
    for name in record:
        if name not in declared.fields:
            raise InvalidValueError(f"has no field {name!r}. {suggest(name, declared.fields)}")
    fitted = {}
    for name, field in declared.fields.items():
        try:
            fitted[name] = checked_value(field, record.get(name, field.default), tables)
        except InvalidValueError as error:
            raise type(error)(f"has a record whose {name} {error}") from None
    return fitted


def _checked_records(declared: StateField, value: Any, tables: Tables) -> list[dict[str, Any]]:
    if not isinstance(value, list):
        raise InvalidValueError(f"must be a list of records, not {_shown(value)}.")
    records = [checked_record(declared, record, tables) for record in value]
    if len({tuple(record[name] for name in declared.key) for record in records}) < len(records):
        raise SameKeyError(f"has two records with the same {' and '.join(declared.key)}.")
    return records


def _shown(value: Any) -> str:
    if isinstance(value, str | bool | float) or value is None:
        return repr(value)[:80]
    return str(value) if isinstance(value, int) and abs(value) < LARGEST else type(value).__name__
