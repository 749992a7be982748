"""Works out the changes that an action would make, and makes none of them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from forsooth.world.changes import State, position, upsert
from forsooth.world.results import Change
from forsooth.world.scene import Names, Scene
from forsooth.world.schema import Effect
from forsooth.world.things import plain
from forsooth.world.values import MisfitError, RangeError, fit, fit_record


def preview(scene: Scene, action: str, names: Names) -> list[Change]:
    """Raises RangeError, if a number would leave its range or an invariant would be broken."""
    changes = [one for one in writes(scene, action, names) if one.before != one.after]
    if scene.world.spec.invariants:
        after = replace(scene, state=upsert(scene.state, map(vars, changes)))
        for name, check in scene.world.spec.invariants.items():
            if not scene.world.templates.evaluate(check, after.globals):
                raise RangeError(f"breaks the invariant {name}.")
    return changes


def writes(scene: Scene, action: str, names: Names) -> list[Change]:
    """Also those that change nothing. Every expression sees the state from before the action."""
    world, state = scene.world, scene.state
    changes = []
    for at, effect in enumerate(world.spec.actions[action].effects):
        if effect.when and not world.templates.evaluate(effect.when, names):
            continue
        try:
            made = list(_changes(scene, effect, names, state))
        except RangeError:
            raise
        except MisfitError as error:
            raise world.fault(("actions", action, "effects", at), f"the value {error}") from None
        state = upsert(state, map(vars, made))
        changes += made
    return changes


def _changes(scene: Scene, effect: Effect, names: Names, state: State) -> Iterator[Change]:
    fields, tables = scene.world.spec.state, scene.world.tables[scene.language]

    def value(given: Any) -> Any:
        return plain(scene.world.templates.value(given, names))

    def fitted(field: str, value: Any) -> Any:
        try:
            return fit(fields[field], value, tables)
        except RangeError as error:
            raise RangeError(f"of {field} {error}") from None

    def keyed(field: str, record: dict[str, Any], after: dict[str, Any] | None) -> Change:
        key = {name: record[name] for name in fields[field].key}
        at = position(state[field], key)
        before = state[field][at] if at < len(state[field]) else None
        return Change(field=field, key=key, before=before, after=after)

    for field, given in effect.set.items():
        after = fitted(field, value(given))
        yield Change(field=field, before=state[field], after=after)
    for field, given in effect.add.items():
        if type(amount := value(given)) not in (int, float):
            raise MisfitError(f"to add must be a number, not {amount!r}.")
        after = fitted(field, (state[field] or 0) + amount)
        yield Change(field=field, before=state[field], after=after)
    for field, given in effect.upsert.items():
        record = fit_record(fields[field], {k: value(v) for k, v in given.items()}, tables)
        yield keyed(field, record, record)
    for field, given in effect.remove.items():
        columns = fields[field].fields
        yield keyed(field, {k: fit(columns[k], value(v), tables) for k, v in given.items()}, None)
