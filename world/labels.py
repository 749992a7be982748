"""A change in the world's own words: fields by their labels, and rows by their names."""

from typing import Any

from forsooth.world.display import value_text
from forsooth.world.results import Change
from forsooth.world.scene import Scene
from forsooth.world.schema import Value


def told_change(scene: Scene, change: Change) -> str:
    field = scene.world.spec.state.get(change.field)
    if not field or (field.type == "records" and change.key is None):
        return str(change)
    label, before, after = scene.label(change.field, field.label), change.before, change.after

    def named(declared: Value, value: Any) -> str:
        rows = scene.tables.get(declared.table or "")
        return value_text(rows.thing(value) if rows and isinstance(value, str) else value)

    if key := change.key:
        columns = {name: field.fields.get(name, field) for name in (*key, *(before or after))}
        rest = [name for name in columns if name not in key]
        rest = [name for name in rest if columns[name].type != "text"] or rest  # text repeats them
        was, now = (
            record and (", ".join(named(columns[name], record.get(name)) for name in rest) or "yes")
            for record in (before, after)
        )
        which = " ".join(named(columns[name], value) for name, value in key.items())
        return f"{label}, {which}: {value_text(was)} → {value_text(now)}"
    if isinstance(before, dict) and isinstance(after, dict):
        names = scene.tables.cast if field.per else scene.tables[field.of or ""]
        steps = (
            f"{names.thing(id)!s} "
            + " → ".join(named(field, one.get(id, 0)) for one in (before, after))
            for id in before | after
            if before.get(id) != after.get(id)
        )
        return f"{label}: {', '.join(steps)}"
    if change.field in scene.world.spec.scene_tables:
        return f"{label}: {len(before or ())} → {len(after)}"
    return f"{label}: {named(field, before)} → {named(field, after)}"
