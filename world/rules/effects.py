"""Works out the changes that an action would make, and makes none of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from forsooth.world.rules.dice import rolled
from forsooth.world.rules.news import NewsDraft
from forsooth.world.rules.scene import Scene, Variables
from forsooth.world.schema import NEWS, Effect
from forsooth.world.turns.results import Change, Roll
from forsooth.world.values.changes import State, position, upsert
from forsooth.world.values.checking import (
    InvalidValueError,
    RangeError,
    checked_record,
    checked_single,
    checked_value,
)
from forsooth.world.values.counts import added
from forsooth.world.values.tables import to_stored


def preview(scene: Scene, action: str, names: Variables) -> list[Change]:
    """Return the changes that an action would make.

    Raises RangeError if a number would leave its range or an invariant would be broken.
    """
    changes = [change for change in writes(scene, action, names) if change.before != change.after]
    if scene.world.spec.invariants:
        after = replace(scene, state=upsert(scene.state, map(vars, changes)))
        for name, check in scene.world.spec.invariants.items():
            if not scene.world.templates.evaluate(check, after.globals):
                raise RangeError(f"breaks the invariant {name}.")
    return changes


def writes(
    scene: Scene,
    action: str,
    names: Variables,
    only: list[Effect] | None = None,
    is_tracked: Callable[[str, str], bool] = lambda character, action: True,
) -> list[Change]:
    """Return all of an action's writes, including those that change nothing.

    Every expression sees the state from before the action, but each effect is applied to what the
    last one left. `is_tracked` says whose news of which action is worth keeping.
    """
    world, state = scene.world, scene.state
    changes = [] if only else _news(scene, action, names, is_tracked)
    for at, effect in enumerate(only or world.spec.actions[action].effects):
        draft = _Draft(scene, state)
        try:
            for me, theirs in _each(scene, effect, names):
                if not effect.when or world.templates.evaluate(effect.when, theirs):
                    draft.apply(effect, theirs, me)
        except RangeError:
            raise
        except InvalidValueError as error:
            raise world.fault(("actions", action, "effects", at), f"the value {error}") from None
        changes += draft.changes()
        state = draft.state
    return changes


def _news(
    scene: Scene, name: str, names: Variables, is_tracked: Callable[[str, str], bool]
) -> list[Change]:
    """Return how the action's own news, and then its gossip, change who knows what."""
    action = scene.world.spec.actions[name]
    if NEWS not in action.writes:
        return []
    draft = NewsDraft(scene.world.spec, scene.state)
    if action.news and (hearers := [id for id in scene.hearers if is_tracked(id, name)]):
        check = action.news.true_when
        honest = not check or bool(scene.world.templates.evaluate(check, names))
        draft.tell(name, to_stored({key: names[key] for key in action.params}), honest, hearers)
    for teller, listeners in gossip_in(scene, name, names):
        draft.pass_on(teller, [id for id in listeners if is_tracked(id, "")])
    return draft.changes()


def gossip_in(scene: Scene, action: str, names: Variables) -> list[tuple[str, list[str]]]:
    """Return each teller in the action's `gossip` effects, with its listeners."""
    found = []
    for at, effect in enumerate(scene.world.spec.actions[action].effects):
        if not effect.gossip:
            continue
        try:
            for _, theirs in _each(scene, effect, names):
                if not effect.when or scene.world.templates.evaluate(effect.when, theirs):
                    to = _characters(scene, effect.gossip.to, theirs, "to")
                    tellers = _characters(scene, effect.gossip.teller, theirs, "from")
                    found += [(teller, [id for id in to if id != teller]) for teller in tellers]
        except InvalidValueError as error:
            where = ("actions", action, "effects", at)
            raise scene.world.fault(where, f"the value {error}") from None
    return found


def rolls_in(scene: Scene, action: str, args: dict[str, Any]) -> list[Roll]:
    """Return the dice that the action rolls, also when their result would break a range."""
    names = scene.variables(scene.world.spec.actions[action], args)
    with suppress(RangeError):
        writes(scene, action, names)
    return rolled(names["dice"])


def _each(scene: Scene, effect: Effect, names: Variables) -> Iterator[tuple[str, Variables]]:
    if effect.each is None:
        yield scene.me, names
        return
    for id in _characters(scene, effect.each, names, "each"):
        yield id, names | {"me": scene.character_row(id)}


def _characters(scene: Scene, written: Any, names: Variables, key: str) -> list[str]:
    given = scene.world.templates.value(written, names)
    ids: list[str] = to_stored([given] if isinstance(given, str) else list(given or ()))
    for id in ids:
        if not isinstance(id, str) or id not in scene.world.spec.characters:
            raise InvalidValueError(f"of `{key}` has {id!r:.60}, which is no character.")
    return ids


class _Draft:
    """The state while one effect is applied.

    A field gives one `Change`, even if the effect writes it for several characters or rows.
    """

    def __init__(self, scene: Scene, state: State) -> None:
        self._scene, self._fields = scene, scene.world.spec.state
        self._before, self.state = state, dict(state)
        self._written: dict[str, None] = {}
        self._records: list[Change] = []

    def changes(self) -> list[Change]:
        whole = (
            Change(field=field, before=self._before[field], after=self.state[field])
            for field in self._written
        )
        return [*whole, *self._records]

    def apply(self, effect: Effect, names: Variables, me: str) -> None:
        fields, tables = self._fields, self._scene.tables

        def value(given: Any) -> Any:
            return to_stored(self._scene.world.templates.value(given, names))

        for field, given in effect.set.items():
            for row, own in self._by_row(field, value(given), me):
                self._set(field, own, row)
        for field, given in effect.add.items():
            for row, own in self._by_row(field, value(given), me):
                self._add(field, own, row)
        for field, given in effect.upsert.items():
            record = checked_record(fields[field], {k: value(v) for k, v in given.items()}, tables)
            self._put_record(field, record, record)
        for field, given in effect.remove.items():
            columns = fields[field].fields
            key = {
                name: checked_value(columns[name], value(cell), tables)
                for name, cell in given.items()
            }
            self._put_record(field, key, None)

    def _by_row(self, field: str, value: Any, me: str) -> Iterable[tuple[str, Any]]:
        """Return each row with its value.

        A field that is per a table is given a mapping by row. Any other value is for `me`.
        """
        if (table := self._fields[field].per) in (None, "character"):
            return [(me, value)]
        if not isinstance(value, dict) or value.keys() - self.state[field].keys():
            raise InvalidValueError(
                f"of {field} must be a mapping by rows of {table}, not {value!r:.60}."
            )
        return value.items()

    def _set(self, field: str, value: Any, row: str) -> None:
        """Set a field. If it is `per` a character or a table, set only the value for `row`."""
        try:
            value = checked_single(self._fields[field], value, self._scene.tables)
        except RangeError as error:
            raise RangeError(f"of {field} {error}") from None
        if not self._fields[field].per:
            self.state[field] = value
        elif field in self._written:
            self.state[field][row] = value
        else:  # copied once, and then changed in place
            self.state[field] = self.state[field] | {row: value}
        self._written[field] = None

    def _add(self, field: str, amount: Any, row: str) -> None:
        declared = self._fields[field]
        now = self.state[field][row] if declared.per else self.state[field]
        counted = bool(declared.of)
        numbers = amount.values() if counted and isinstance(amount, dict) else [amount]
        if counted != isinstance(amount, dict) or {*map(type, numbers)} - {int, float}:
            raise InvalidValueError(
                f"to add must be {'counts' if counted else 'a number'}, not {amount!r}."
            )
        self._set(field, added(now or {}, amount) if counted else (now or 0) + amount, row)

    def _put_record(self, field: str, record: dict[str, Any], after: dict[str, Any] | None) -> None:
        key, records = {name: record[name] for name in self._fields[field].key}, self.state[field]
        at = position(records, key)
        before = records[at] if at < len(records) else None
        change = Change(field=field, key=key, before=before, after=after)
        self._records.append(change)
        self.state = upsert(self.state, [vars(change)])
