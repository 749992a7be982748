"""Checks values against their declared types."""

import math
from collections.abc import Mapping
from typing import Any

from forsooth.world.errors import suggest
from forsooth.world.schema import StateField, Value
from forsooth.world.text import MAX_TEXT, clean
from forsooth.world.things import Tables

_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "bool": ((bool,), "true or false"),
    "int": ((int,), "a whole number"),
    "number": ((int, float), "a number"),
    "text": ((str,), "text"),
}
LARGEST = 2**53  # what every JSON reader keeps exactly


class MisfitError(ValueError):
    """A value does not fit its type. The message completes "<name> …"."""


class RangeError(MisfitError):
    """A number of the right type is outside its range."""


class SameKeyError(MisfitError):
    """Two records have one key."""


def fit(declared: Value, value: Any, tables: Tables) -> Any:
    """The value as it is stored, in a copy of its own."""
    if value is None and declared.optional:
        return None
    if isinstance(declared, StateField) and declared.type == "records":
        return _fit_records(declared, value, tables)
    types, wanted = _KINDS.get(declared.type, ((str,), f"an id from {declared.type}"))
    if declared.type == "int" and type(value) is float and value.is_integer():
        value = int(value)  # many JSON writers know no other kind of number
    if declared.type not in _KINDS and type(value) is int and abs(value) < LARGEST:
        value = str(value)  # an id of digits
    if not isinstance(value, types) or (isinstance(value, bool) and bool not in types):
        raise MisfitError(f"must be {wanted}, not {_shown(value)}.")
    if isinstance(value, str):
        value = clean(value)
        if len(value) > MAX_TEXT:
            raise MisfitError(f"is over {MAX_TEXT:,} characters.")
        if declared.type not in _KINDS and value not in tables[declared.type]:
            known = (thing.id for thing in tables[declared.type])
            raise MisfitError(f"must be {wanted}, not {_shown(value)}. {suggest(value, known)}")
    elif isinstance(value, int | float):
        low = -LARGEST if declared.min is None else declared.min
        high = LARGEST if declared.max is None else declared.max
        if not low <= value <= high or math.isnan(value):
            raise RangeError(f"must be at least {low:,}." if value < low else f"is over {high:,}.")
    return value


def fit_record(declared: StateField, record: Any, tables: Tables) -> dict[str, Any]:
    if not isinstance(record, Mapping):
        raise MisfitError(f"must hold mappings, not {_shown(record)}.")
    for name in record:
        if name not in declared.fields:
            raise MisfitError(f"has no field {name!r}. {suggest(name, declared.fields)}")
    fitted = {}
    for name, field in declared.fields.items():
        try:
            fitted[name] = fit(field, record.get(name, field.default), tables)
        except MisfitError as error:
            raise type(error)(f"has a record whose {name} {error}") from None
    return fitted


def _fit_records(declared: StateField, value: Any, tables: Tables) -> list[dict[str, Any]]:
    if not isinstance(value, list):
        raise MisfitError(f"must be a list of records, not {_shown(value)}.")
    records = [fit_record(declared, record, tables) for record in value]
    if len({tuple(record[name] for name in declared.key) for record in records}) < len(records):
        raise SameKeyError(f"has two records with the same {' and '.join(declared.key)}.")
    return records


def _shown(value: Any) -> str:
    if isinstance(value, str | bool | float) or value is None:
        return repr(value)[:80]
    return str(value) if isinstance(value, int) and abs(value) < LARGEST else type(value).__name__
