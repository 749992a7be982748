"""A stored state, offer or order, as the world declares it today."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from forsooth.world.rules.pending import HiddenEffects, OpenOffer, OpenOrder
from forsooth.world.schema import NEWS, Column, StateField
from forsooth.world.turns.results import Change, Offer, Order
from forsooth.world.values.changes import State
from forsooth.world.values.checking import InvalidValueError, checked_value
from forsooth.world.values.counts import added
from forsooth.world.values.tables import Tables
from forsooth.world.world import World

Open = TypeVar("Open", bound=Offer | Order)


def upgraded(world: World, stored: Mapping[str, Any], reset_invalid: bool = False) -> State:
    """Return a stored state as today's world declares it.

    New fields take their defaults, renames are followed, and dropped fields are left out. With
    `reset_invalid`, a value that no longer fits takes the default too.
    """
    tables, state = world.tables[world.language], {}
    for name, field in world.spec.state.items():
        if name in (NEWS, *world.spec.scene_tables) and isinstance(stored.get(name), list):
            state[name] = stored[name]  # these were checked when they came
            continue
        try:
            state[name] = checked_value(field, _value(name, field, stored, tables), tables)
        except InvalidValueError as error:
            if reset_invalid:
                state[name] = world.initial_state()[name]
                continue
            raise world.fault(
                ("state", name),
                f"a thread's stored value {error} Nothing was changed. Allow the value again, "
                "declare a rename with `was`, or reset the thread.",
            ) from None
    return state


def _value(name: str, field: Column, stored: Mapping[str, Any], tables: Tables) -> Any:
    value = next(
        (stored[old_name] for old_name in (name, *field.was) if old_name in stored), field.default
    )
    if isinstance(field, StateField) and field.type == "records":
        if not isinstance(value, list) or not all(isinstance(record, Mapping) for record in value):
            return value or []
        columns = field.fields.items()
        return [
            {key: _value(key, column, record, tables) for key, column in columns}
            for record in value
        ]
    if isinstance(field, StateField) and field.per and isinstance(value, Mapping):
        if not field.of or all(isinstance(own, Mapping) for own in value.values()):
            by_row = {id: _row(field.table, own, tables) for id, own in value.items()}
            return _by_current_row(by_row, field, tables)
    return _row(field.table, value, tables)


def _by_current_row(values: dict[str, Any], field: StateField, tables: Tables) -> dict[str, Any]:
    """Move per-row values to their rows' current ids.

    A row that takes over another keeps its own value, but gains the other's counts.
    """
    rows = tables.holders_of(field)
    merged = {id: value for id, value in values.items() if id in rows}
    for old, new in rows.renamed.items():
        if old in values and old not in rows:
            if field.of and new in merged:
                merged[new] = added(merged[new], values[old])
            merged.setdefault(new, values[old])
    return merged


def with_current_ids(world: World, open: Open) -> Open:
    """Return an offer or an order with the ids that its character, rows and fields have today."""
    tables, action = world.tables[world.language], world.spec.actions.get(open.action)
    params = action.params if action else {}

    def args(given: dict[str, Any]) -> dict[str, Any]:
        return {k: _row(params[k].table, v, tables) if k in params else v for k, v in given.items()}

    character = world.renamed_characters.get(open.character, open.character)
    new: dict[str, Any] = {"args": args(open.args), "character": character}
    if isinstance(open, Order):
        new["confirmed"] = open.confirmed and [_change(world, change) for change in open.confirmed]
    elif action:
        new["options"] = [
            option.model_copy(
                update={
                    "id": args(option.args).get(action.options or "", option.id),
                    "args": args(option.args),
                    "changes": [_change(world, change) for change in option.changes],
                }
            )
            for option in open.options
        ]
    if isinstance(open, OpenOffer):
        new["unseen"] = [_unseen(world, part) for part in open.unseen]
    elif isinstance(open, OpenOrder) and open.unseen:
        new["unseen"] = _unseen(world, open.unseen)
    return cast(Open, open.model_copy(update=new))


def _unseen(world: World, unseen: HiddenEffects) -> HiddenEffects:
    return HiddenEffects(
        changes=[_change(world, change) for change in unseen.changes], terms=unseen.terms
    )


def _change(world: World, change: Change) -> Change:
    tables = world.tables[world.language]
    for name, field in world.spec.state.items():
        if change.field not in (name, *field.was):
            continue

        def value(stored: Any, name: str = name, field: StateField = field) -> Any:
            if change.key is None or stored is None:
                return stored and _value(name, field, {name: stored}, tables)
            return _value(name, field, {name: [stored]}, tables)[0]

        key = change.key and {k: v for k, v in value(change.key).items() if k in field.key}
        return Change(field=name, key=key, before=value(change.before), after=value(change.after))
    return change


def _row(table: str | None, value: Any, tables: Tables) -> Any:
    if table and isinstance(value, Mapping):  # counts, which add up when two rows became one
        counts: dict[str, Any] = {}
        for id, count in value.items():
            new = _row(table, id, tables)
            counts[new] = counts[new] + count if new in counts else count
        return counts
    if table and table in tables and isinstance(value, str) and value not in tables[table]:
        return tables[table].renamed.get(value, value)
    return value
