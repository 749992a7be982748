"""A stored state, as the world declares it today."""

from collections.abc import Mapping
from typing import Any

from forsooth.world.changes import State
from forsooth.world.schema import Column, StateField
from forsooth.world.things import Tables
from forsooth.world.values import MisfitError, fit
from forsooth.world.world import World


def upgraded(world: World, stored: Mapping[str, Any]) -> State:
    """New fields take their defaults, renames are followed, and dropped fields are left out."""
    tables, state = world.tables[world.language], {}
    for name, field in world.spec.state.items():
        try:
            state[name] = fit(field, _value(name, field, stored, tables), tables)
        except MisfitError as error:
            raise world.fault(
                ("state", name),
                f"a thread's stored value {error} Nothing was changed. Allow the value again, "
                "declare a rename with `was`, or reset the thread.",
            ) from None
    return state


def _value(name: str, field: Column, stored: Mapping[str, Any], tables: Tables) -> Any:
    value = next((stored[one] for one in (name, *field.was) if one in stored), field.default)
    if isinstance(field, StateField) and field.type == "records":
        if not isinstance(value, list) or not all(isinstance(one, Mapping) for one in value):
            return value or []
        columns = field.fields.items()
        return [{key: _value(key, one, record, tables) for key, one in columns} for record in value]
    if field.table and isinstance(value, str) and value not in tables[field.table]:
        return tables[field.table].renamed.get(value, value)
    return value
