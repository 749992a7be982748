"""Every action with every argument worth trying, as moves between compact states.

A move remembers what it did for the values that it read, so a world's templates run once for
each situation that differs, and not once for each state.
"""

import math
import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, product, zip_longest
from typing import Any

from forsooth.world.errors import WorldError
from forsooth.world.files.dependencies import texts_in
from forsooth.world.rules.dice import Luck, outcomes
from forsooth.world.rules.effects import writes
from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.triggers import has_its_cast
from forsooth.world.rules.validation import Verdict, bind, needs_left
from forsooth.world.schema import Action, Effect, Param, Value, all_wordings, leaves
from forsooth.world.search.packing import Frozen, Packed, apply_writes, freeze
from forsooth.world.values.changes import State
from forsooth.world.values.checking import RangeError
from forsooth.world.values.tables import Records

SCENE = "a scene"  # in place of an action's name, for a move that the game makes by a scene
MAX_ROLLS = 100  # outcomes of one action's dice
WHOLE_RANGE = 25  # a number with no more values than this is tried at every one
MAX_ARGUMENTS = 20_000  # combinations, for one action

Slot = tuple[str, tuple[Any, ...] | None]  # a field, and a record's key


@dataclass(frozen=True)
class Broken:
    """The needs are met, and the effects cannot be applied."""

    kind: str
    cause: str


@dataclass(frozen=True)
class Refused:
    """A move's needs are not met."""

    at: int = -1  # the need that failed
    fields: frozenset[str] = frozenset()  # the fields that would have to change


Outcome = list[tuple[int, Any]] | Broken | Refused  # a list has the slots written, and their values


@dataclass(eq=False)
class Move:
    """An action with its arguments; or with `check`, a condition, which writes nothing."""

    action: str
    args: dict[str, Any]
    fields_read: set[str]
    records_searched: set[str]  # fields of records that it reads only by `find`
    check: str | None = None
    character: str | None = None  # who is addressed, if that matters
    rolls: tuple[int, ...] = ()
    reads: list[int] = field(default_factory=list)  # the slots that its outcome depends on
    outcomes: dict[Packed, Outcome] = field(default_factory=dict)  # by the values in those slots

    def __str__(self) -> str:
        args = ", ".join(f"{name}={_shown(value)}" for name, value in self.args.items())
        said = f"{self.action}({args})" if args else self.action
        if self.character:
            said += f" with {self.character}"
        return said + (f" rolling {', '.join(map(str, self.rolls))}" if self.rolls else "")


class _Watched(Records):
    """Notes the keys that are looked for."""

    asked: list[tuple[Any, ...]]

    def find(self, *key: Any) -> dict[str, Any] | None:
        self.asked.append(key)
        return super().find(*key)


class MoveTable:
    """Makes a world's moves, and caches each one's outcome by the values that it read."""

    def __init__(self, world: Rulebook) -> None:
        self.worked_out = 0  # outcomes that were not known already
        self.world = world
        self.sampled: set[str] = set()  # parameters that were not tried at every value
        self._slots: dict[Slot, int] = {}
        self._made: list[Move] = []
        self._scenes: dict[tuple[object, ...], Scene] = {}
        self._scenes_are_of: Packed | None = None

    def of(self, name: str) -> Iterator[Move]:
        action = self.world.spec.actions[name]
        choices = [self._values(name, action, key, param) for key, param in action.params.items()]
        if math.prod(map(len, choices)) > MAX_ARGUMENTS:
            self.sampled.add(name)
        whole, finds = self.world.fields_read(name)
        ways = [*product(self._cast(name, action), self._rolls(name, action))]
        for values in islice(product(*choices), MAX_ARGUMENTS // len(ways) + 1):
            args = {k: v for k, v in zip(action.params, values, strict=True) if v is not None}
            if not self._could_pass(action, args):
                continue
            for character, rolls in ways:
                yield self.registered(Move(name, args, whole, finds, None, character, rolls))

    def scenes(self) -> Iterator[Move]:
        """Yield a move for each value that the game may send for a field that it owns."""
        spec = self.world.spec
        checks = " ".join(text for text, read in self.world.reads.items() if "state" in read)
        for name, declared in spec.state.items():
            is_collection = declared.of or declared.type in ("records", "rows")
            if declared.owned_by == "game" and is_collection:
                self.sampled.add(f"the scene's {name}")
            elif declared.owned_by == "game":
                for value in self._plain_values(f"the scene's {name}", declared, checks):
                    yield self.registered(Move(SCENE, {name: value}, set(), set()))

    def _cast(self, name: str, action: Action) -> list[str | None]:
        world = self.world
        texts = texts_in(
            [
                [need.check for need in action.needs],
                action.let,
                [effect.templates for effect in action.effects],
            ]
        )
        personal = action.writes.intersection(world.spec.personal) or any(
            "me" in world.reads.get(text, ()) and "me" not in action.let for text in texts
        )
        cast = action.known_to or list(world.spec.characters)
        if action.news and not personal:  # one of those whose news does not matter will do
            tracked = [id for id in cast if self._is_tracked(id, name)]
            return [*tracked, *[id for id in cast if id not in tracked][:1]]
        return [*cast] if personal and len(cast) > 1 else [None]

    def _is_tracked(self, character: str, action: str) -> bool:
        """Can a rule come to test this character's news of an action, or with "", of any?"""
        tested = [who for who, of in self.world.news_tested if not action or of in (None, action)]
        return bool(tested) and not {None, character}.isdisjoint([*tested, *self._tellers])

    @cached_property
    def _tellers(self) -> set[str | None]:
        """The characters who gossip.

        None stands for one that is known only when the effect runs.
        """
        spec = self.world.spec
        effects = (effect for action in spec.actions.values() for effect in action.effects)
        tellers = leaves([effect.gossip.teller for effect in effects if effect.gossip])
        return {id if id in spec.characters else None for id in tellers}

    def _rolls(self, name: str, action: Action) -> list[tuple[int, ...]]:
        effects = [effect.templates for effect in action.effects]
        texts = [*action.let.values(), *texts_in(effects)]
        rolls = [roll for text in texts for roll in self.world.dice.get(text, ())]
        faces = [[*outcomes(roll or "1d20")] for roll in rolls]
        if None in rolls or math.prod(map(len, faces)) > MAX_ROLLS:
            self.sampled.add(f"the dice of {name}")
            faces = [sorted({values[0], values[len(values) // 2], values[-1]}) for values in faces]
        return [*islice(product(*faces), MAX_ROLLS)]

    def condition(self, name: str, check: str) -> Move:
        return self.registered(
            Move(name, {}, self.world.fields[check], self.world.finds[check], check)
        )

    def registered(self, move: Move) -> Move:
        move.reads = [at for (name, _), at in self._slots.items() if name in move.fields_read]
        self._made.append(move)
        return move

    def _values(self, name: str, action: Action, key: str, param: Param) -> list[Any]:
        absent = [None] if param.optional and key != action.options else []
        checks = " ".join(need.check for need in action.needs)
        examples = "" if param.type == "text" else " ".join(all_wordings(action.examples))
        values = self._plain_values(f"{name}.{key}", param, f"{checks} {examples}")
        if param.of:
            self.sampled.add(f"{name}.{key}")
            values = [{id: 1} for id in values] + [{id: "all"} for id in values if param.all]
            values += self._baskets(param.of)
        return [*values, *absent]

    def _baskets(self, table: str) -> list[dict[str, int]]:
        """Return each basket that some action takes from the player, who may want to buy it."""
        spec = self.world.spec
        adds = (effect.add for action in spec.actions.values() for effect in action.effects)
        given = (
            counts for add in adds for key, counts in add.items() if spec.state[key].of == table
        )
        taken = (
            {id: -n for id, n in counts.items() if type(n) is int and n < 0}
            for counts in given
            if isinstance(counts, dict)
        )
        return [basket for basket in taken if sum(basket.values()) > 1]

    def _plain_values(self, name: str, param: Value, checks: str) -> list[Any]:
        """Return a parameter's values to try: all of them, or those that the rules mention."""
        if param.type == "bool":
            return [True, False]
        if param.table:
            self.sampled.update([name] if param.names else [])
            return [row.id for row in self.world.spec.tables[param.table].rows]
        low = -math.inf if param.min is None else param.min
        high = math.inf if param.max is None else param.max
        if param.type == "int" and high - low < WHOLE_RANGE:
            return [*range(math.ceil(low), math.floor(high) + 1)]
        self.sampled.add(name)
        if param.type == "text":
            return ["text", *dict.fromkeys(re.findall(r"['\"]([^'\"]+)['\"]", checks))]
        numbers = {1, 2, 0, -1, param.min, param.max, *map(int, re.findall(r"\b\d{1,9}\b", checks))}
        numbers |= {param.default} if type(param.default) is int else set()
        fitting = [number for number in numbers if number is not None and low <= number <= high]
        return sorted(fitting, key=lambda number: (number < 1, abs(number)))

    def _could_pass(self, action: Action, args: dict[str, Any]) -> bool:
        """Could these arguments pass? Not if a need that reads nothing else refuses them."""
        fixed = [
            need.check for need in action.needs if self.world.reads[need.check] <= {*args, "tables"}
        ]
        takes_counts = any(param.of for param in action.params.values())
        if not fixed or takes_counts or self.world.spec.scene_tables:
            return True
        tables = self.world.tables[self.world.language]
        names = {"tables": tables} | tables.for_templates(action.params, args)
        try:
            return all(self.world.templates.evaluate(check, names) for check in fixed)
        except WorldError:
            return True

    def pack(self, state: State) -> Packed:
        values: list[tuple[int, Any]] = []
        for name, declared in self.world.spec.state.items():
            if declared.type != "records":
                values.append((self._slot(name, None), freeze(state[name])))
                continue
            for record in state[name]:
                key = tuple(record[column] for column in declared.key)
                values.append((self._slot(name, key), tuple(record.items())))
        return apply_writes((), values)

    def unpack(self, packed: Packed) -> State:
        fields = self.world.spec.state
        state: State = {
            name: [] if field.type == "records" else None for name, field in fields.items()
        }
        for (name, key), value in zip(self._slots, packed, strict=False):
            if key is None:
                state[name] = value.value if isinstance(value, Frozen) else value
            elif value:
                state[name].append(dict(value))
        return state

    def _slot(self, name: str, key: tuple[Any, ...] | None) -> int:
        if (name, key) not in self._slots:
            self._slots[name, key] = len(self._slots)
            for move in self._made:
                if name in move.fields_read:
                    move.reads.append(self._slots[name, key])
                    move.outcomes.clear()
        return self._slots[name, key]

    def scene_of(self, move: Move, packed: Packed, language: str | None = None) -> Scene:
        """Return the scene for a move.

        Many moves are tried on one state in a row, so its scenes are kept for them.
        """
        if self._scenes_are_of is not packed:
            self._scenes, self._scenes_are_of = {}, packed
        world, action = self.world, None if move.check else self.world.spec.actions.get(move.action)
        doers = (action.needs_listener, *action.known_to) if action else ()
        key = move.character, language, *doers
        if move.records_searched or key not in self._scenes:  # records that are watched are its own
            scene = Scene(world, self.unpack(packed), language or world.language, 0, move.character)
            scene = scene.of_actor(action) if action else scene
            if move.records_searched:
                return replace(scene, luck=Luck(fixed=move.rolls))
            self._scenes[key] = scene
        self._scenes[key].luck = Luck(fixed=move.rolls)
        return self._scenes[key]

    def outcome(self, move: Move, packed: Packed) -> Outcome:
        try:
            return move.outcomes[_read(move, packed)]
        except KeyError:
            self.worked_out += 1
        scene = self.scene_of(move, packed)
        watched = {name: _Watched(scene.globals["state"][name]) for name in move.records_searched}
        for name, records in watched.items():
            records._key, records.asked = self.world.spec.state[name].key, []
        scene.globals["state"].update(watched)
        outcome: Outcome
        try:
            outcome = self._run(move, scene)
        except RangeError as error:
            outcome = Broken("range", f"the new value {error}")
        except WorldError as error:
            outcome = Broken("error", str(error))
        for name, records in watched.items():
            keys = (key for key in records.asked if all(isinstance(p, Hashable) for p in key))
            for slot in {self._slot(name, key) for key in keys} - set(move.reads):
                move.reads.append(slot)
                move.outcomes.clear()
        move.outcomes[_read(move, packed)] = outcome
        return outcome

    def _run(self, move: Move, scene: Scene) -> Outcome:
        evaluate = self.world.templates.evaluate
        if move.check:
            return [] if evaluate(move.check, scene.globals) else Refused()
        if move.action not in self.world.spec.actions:
            state = self.world.with_scene(scene.state, move.args)
            return [(self._slot(name, None), freeze(state[name])) for name in move.args]
        action, verdict = self.world.spec.actions[move.action], Verdict()
        triggers, characters = self.world.triggers_of(move.action), self.world.spec.characters
        gates = [action.revealed_when]
        if action.needs_listener:
            gates.append(characters[scene.me].present_when)
        can_fire = (scene.holds(t.when) and has_its_cast(scene, t) for t in triggers)
        if not all(map(scene.holds, gates)) or (triggers and not any(can_fire)):
            gates += [trigger.when for trigger in triggers]
            gates += [characters[id].present_when for trigger in triggers for id in trigger.cast]
            return Refused(-1, frozenset(self.world.fields_behind(action, gates)))
        if not bind(scene, action, move.args, verdict):
            return Refused(-1, frozenset(move.fields_read))
        if left := needs_left(scene, action, verdict.args):
            fields = self.world.fields_behind(action, [action.needs[-left].check])
            return Refused(len(action.needs) - left, frozenset(fields))
        return self._effects(move, scene, verdict.args)

    def holds(self, condition: Move, packed: Packed) -> bool:
        return isinstance(self.outcome(condition, packed), list)

    def fields_changed(self, before: Packed, after: Packed) -> set[str]:
        slots = zip_longest(self._slots, before, after)
        return {slot[0] for slot, old, new in slots if old != new}

    def writes_if_allowed(self, move: Move, packed: Packed) -> list[tuple[int, Any]]:
        """Return what a move would `set` if its needs were met. This only orders the search."""
        if move.args or move.action not in self.world.spec.actions:
            return []
        scene = self.scene_of(move, packed)
        action = self.world.spec.actions[move.action]
        try:
            sets = [
                Effect(when=effect.when, set=effect.set, each=effect.each)
                for effect in action.effects
            ]
            return self._effects(move, scene, {}, sets)
        except (RangeError, WorldError):
            return []

    def _effects(
        self, move: Move, scene: Scene, args: dict[str, Any], only: list[Effect] | None = None
    ) -> list[tuple[int, Any]]:
        names = scene.variables(self.world.spec.actions[move.action], args)
        return [
            (self._slot(change.field, None), freeze(change.after))
            if change.key is None
            else (
                self._slot(change.field, (*change.key.values(),)),
                change.after and (*change.after.items(),),
            )
            for change in writes(scene, move.action, names, only, self._is_tracked)
        ]


def _shown(value: Any) -> str:
    return (
        " ".join(f"{n} {id}" for id, n in value.items()) if isinstance(value, dict) else str(value)
    )


def _read(move: Move, packed: Packed) -> Packed:
    size = len(packed)
    return tuple([packed[at] if at < size else None for at in move.reads])
