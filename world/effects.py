"""Works out the changes that an action would make, and makes none of them."""

from collections.abc import Iterator
from typing import Any

from forsooth.world.changes import State, position, upsert
from forsooth.world.results import Change
from forsooth.world.scene import Names, Scene
from forsooth.world.schema import Effect
from forsooth.world.things import plain
from forsooth.world.values import MisfitError, RangeError, fit, fit_record


def preview(scene: Scene, action: str, names: Names) -> list[Change]:
    """Every expression sees the state from before the action. Raises RangeError."""
    world, state = scene.world, scene.state
    changes = []
    for at, effect in enumerate(world.spec.actions[action].effects):
        if effect.when and not world.templates.evaluate(effect.when, names):
            continue
        try:
            made = [one for one in _changes(scene, effect, names, state) if one.before != one.after]
        except RangeError:
            raise
        except MisfitError as error:
            raise world.fault(("actions", action, "effects", at), f"the value {error}") from None
        state = upsert(state, (change.model_dump() for change in made))
        changes += made
    return changes


def _changes(scene: Scene, effect: Effect, names: Names, state: State) -> Iterator[Change]:
    fields, tables = scene.world.spec.state, scene.world.tables[scene.language]

    def value(given: Any) -> Any:
        return plain(scene.world.templates.value(given, names))

    def keyed(field: str, record: dict[str, Any], after: dict[str, Any] | None) -> Change:
        key = {name: record[name] for name in fields[field].key}
        at = position(state[field], key)
        before = state[field][at] if at < len(state[field]) else None
        return Change(field=field, key=key, before=before, after=after)

    for field, given in effect.set.items():
        after = fit(fields[field], value(given), tables)
        yield Change(field=field, before=state[field], after=after)
    for field, given in effect.add.items():
        if type(amount := value(given)) not in (int, float):
            raise MisfitError(f"to add must be a number, not {amount!r}.")
        after = fit(fields[field], (state[field] or 0) + amount, tables)
        yield Change(field=field, before=state[field], after=after)
    for field, given in effect.upsert.items():
        record = fit_record(fields[field], {k: value(v) for k, v in given.items()}, tables)
        yield keyed(field, record, record)
    for field, given in effect.remove.items():
        yield keyed(field, {k: value(v) for k, v in given.items()}, None)
