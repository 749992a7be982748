"""A change in the world's own words: fields by their labels, and rows by their names."""

from functools import partial
from typing import Any

from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.rules.scene import Scene
from forsooth.world.schema import ANY_LANGUAGE, Value
from forsooth.world.turns.display import value_text
from forsooth.world.turns.results import Change
from forsooth.world.values.changes import State


def _named(scene: Scene, declared: Value, value: Any) -> str:
    rows = scene.tables.get(declared.table or "")
    if rows is not None and isinstance(value, dict):
        return ", ".join(f"{rows.row_or_id(id)!s} ×{n}" for id, n in value.items()) or _word(
            scene, []
        )
    return _word(scene, rows.row_or_id(value) if rows and isinstance(value, str) else value)


def _word(scene: Scene, value: Any) -> str:
    """Return a value as text. Yes, no and nothing are said in the scene's language."""
    if isinstance(value, bool):
        return scene.line("value_true" if value else "value_false")
    return scene.line("value_empty") if value in (None, [], {}) else value_text(value)


def as_the_game_sends(world: Rulebook, state: State) -> State:
    """Return state with each scene table's names as they were given, not keyed by language."""

    def plain_text(cell: Any) -> Any:
        if isinstance(cell, dict) and [*cell] == [ANY_LANGUAGE]:
            wordings = cell[ANY_LANGUAGE]
            return wordings[0] if len(wordings) == 1 else wordings
        return cell

    return state | {
        name: [{column: plain_text(cell) for column, cell in row.items()} for row in state[name]]
        for name in world.spec.scene_tables
        if name in state
    }


def describe_value(scene: Scene, name: str, value: Any) -> str:
    field = scene.world.spec.state.get(name)
    if not field:
        return value_text(value)
    if field.per and isinstance(value, dict):
        return ", ".join(
            f"{scene.tables.holders_of(field).row_or_id(id)!s} {_named(scene, field, own)}"
            for id, own in value.items()
        )
    if name in scene.world.spec.scene_tables and isinstance(value, list):
        rows = scene.tables.in_state({**scene.state, name: value})[name]
        return ", ".join(str(rows.row_or_id(row["id"])) for row in value) or _word(scene, [])
    if field.type == "records" and isinstance(value, list) and value:
        records = (
            [_named(scene, field.fields.get(k, field), v) for k, v in record.items()]
            for record in value
        )
        return "\n".join(" · ".join(cells) for cells in records)
    return _named(scene, field, value)


def describe_change(scene: Scene, change: Change) -> str:
    field = scene.world.spec.state.get(change.field)
    if not field:
        return str(change)
    label = scene.label(change.field, field.label)
    before = change.before
    after = change.after

    named = partial(_named, scene)

    if key := change.key:
        columns = {name: field.fields.get(name, field) for name in (*key, *(before or after))}
        rest = [name for name in columns if name not in key]
        rest = [name for name in rest if columns[name].type != "text"] or rest  # text repeats them
        was, now = (
            record and (", ".join(named(columns[name], record.get(name)) for name in rest) or True)
            for record in (before, after)
        )
        which = " ".join(named(columns[name], value) for name, value in key.items())
        return f"{label}, {which}: {_word(scene, was)} → {_word(scene, now)}"
    if isinstance(before, dict) and isinstance(after, dict):
        names = scene.tables.holders_of(field) if field.per else scene.tables[field.of or ""]
        steps = (
            f"{names.row_or_id(id)!s} "
            + " → ".join(named(field, counts.get(id, 0)) for counts in (before, after))
            for id in before | after
            if before.get(id) != after.get(id)
        )
        return f"{label}: {', '.join(steps)}"
    values = (
        describe_value(scene, change.field, value).replace("\n", "; ") for value in (before, after)
    )
    return f"{label}: {' → '.join(values)}"
