"""Works out the changes that an action would make, and makes none of them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from forsooth.world.changes import State, position, upsert
from forsooth.world.counts import added
from forsooth.world.dice import rolled
from forsooth.world.results import Change, Roll
from forsooth.world.scene import Names, Scene
from forsooth.world.schema import Effect
from forsooth.world.things import plain
from forsooth.world.values import MisfitError, RangeError, fit, fit_one, fit_record


def preview(scene: Scene, action: str, names: Names) -> list[Change]:
    """Raises RangeError, if a number would leave its range or an invariant would be broken."""
    changes = [one for one in writes(scene, action, names) if one.before != one.after]
    if scene.world.spec.invariants:
        after = replace(scene, state=upsert(scene.state, map(vars, changes)))
        for name, check in scene.world.spec.invariants.items():
            if not scene.world.templates.evaluate(check, after.globals):
                raise RangeError(f"breaks the invariant {name}.")
    return changes


def writes(
    scene: Scene, action: str, names: Names, only: list[Effect] | None = None
) -> list[Change]:
    """Also those that change nothing. Every expression sees the state from before the action."""
    world, state = scene.world, scene.state
    changes = []
    for at, effect in enumerate(only or world.spec.actions[action].effects):
        try:
            for me, theirs in _each(scene, effect, names):
                if not effect.when or world.templates.evaluate(effect.when, theirs):
                    made = list(_changes(scene, effect, theirs, state, me))
                    state = upsert(state, map(vars, made))
                    changes += made
        except RangeError:
            raise
        except MisfitError as error:
            raise world.fault(("actions", action, "effects", at), f"the value {error}") from None
    return changes


def rolls_in(scene: Scene, action: str, args: dict[str, Any]) -> list[Roll]:
    names = scene.names(scene.world.spec.actions[action], args)
    writes(scene, action, names)
    return rolled(names["dice"])


def _each(scene: Scene, effect: Effect, names: Names) -> Iterator[tuple[str, Names]]:
    if effect.each is None:
        yield scene.me, names
        return
    given = scene.world.templates.value(effect.each, names)
    for id in plain([given] if isinstance(given, str) else list(given or ())):
        if not isinstance(id, str) or id not in scene.world.spec.characters:
            raise MisfitError(f"of `each` has {id!r:.60}, which is no character.")
        yield id, names | {"me": replace(scene, character=id).globals["me"]}


def _changes(scene: Scene, effect: Effect, names: Names, state: State, me: str) -> Iterator[Change]:
    fields, tables = scene.world.spec.state, scene.tables

    def value(given: Any) -> Any:
        return plain(scene.world.templates.value(given, names))

    def becomes(field: str, value: Any) -> Change:
        try:
            after = fit_one(fields[field], value, tables)
        except RangeError as error:
            raise RangeError(f"of {field} {error}") from None
        after = state[field] | {me: after} if fields[field].per else after
        return Change(field=field, before=state[field], after=after)

    def keyed(field: str, record: dict[str, Any], after: dict[str, Any] | None) -> Change:
        key = {name: record[name] for name in fields[field].key}
        at = position(state[field], key)
        before = state[field][at] if at < len(state[field]) else None
        return Change(field=field, key=key, before=before, after=after)

    for field, given in effect.set.items():
        yield becomes(field, value(given))
    for field, given in effect.add.items():
        now, amount = state[field][me] if fields[field].per else state[field], value(given)
        counted = bool(fields[field].of)
        numbers = amount.values() if counted and isinstance(amount, dict) else [amount]
        if counted != isinstance(amount, dict) or {*map(type, numbers)} - {int, float}:
            raise MisfitError(
                f"to add must be {'counts' if counted else 'a number'}, not {amount!r}."
            )
        yield becomes(field, added(now or {}, amount) if counted else (now or 0) + amount)
    for field, given in effect.upsert.items():
        record = fit_record(fields[field], {k: value(v) for k, v in given.items()}, tables)
        yield keyed(field, record, record)
    for field, given in effect.remove.items():
        columns = fields[field].fields
        yield keyed(field, {k: fit(columns[k], value(v), tables) for k, v in given.items()}, None)
