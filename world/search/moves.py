"""Every action with every argument worth trying, as moves between compact states.

A move remembers what it did for the values that it read, so a world's templates run once for
each situation that differs, and not once for each state.
"""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any

from forsooth.world.changes import State
from forsooth.world.effects import writes
from forsooth.world.errors import WorldError
from forsooth.world.rulebook import Rulebook
from forsooth.world.rules import Verdict, bind, needs_left
from forsooth.world.scene import Scene
from forsooth.world.schema import Action, Param, all_wordings
from forsooth.world.things import Records
from forsooth.world.values import RangeError

WHOLE_RANGE = 25  # a number with no more values than this is tried at every one
MAX_ARGUMENTS = 20_000  # combinations, for one action

# One value for each field or record that has been seen. Trailing Nones are cut off.
Packed = tuple[Any, ...]
Slot = tuple[str, tuple[Any, ...] | None]  # a field, and a record's key


@dataclass(frozen=True)
class Broken:
    """The needs are met, and the effects cannot be applied."""

    kind: str
    cause: str


@dataclass(eq=False)
class Move:
    """An action with its arguments; or with `check`, a condition, which writes nothing."""

    action: str
    args: dict[str, Any]
    whole: set[str]
    finds: set[str]
    check: str | None = None
    reads: list[int] = field(default_factory=list)
    # None is a refusal. Otherwise, the slots that it writes and their values.
    known: dict[Packed, list[tuple[int, Any]] | Broken | None] = field(default_factory=dict)

    def __str__(self) -> str:
        args = ", ".join(f"{name}={value}" for name, value in self.args.items())
        return f"{self.action}({args})" if args else self.action


class _Watched(Records):
    """Notes the keys that are looked for."""

    asked: list[tuple[Any, ...]]

    def find(self, *key: Any) -> dict[str, Any] | None:
        self.asked.append(key)
        return super().find(*key)


class Moves:
    def __init__(self, world: Rulebook) -> None:
        self.worked_out = 0  # outcomes that were not known already
        self.world = world
        self.sampled: set[str] = set()  # parameters that were not tried at every value
        self._slots: dict[Slot, int] = {}
        self._made: list[Move] = []

    def of(self, name: str) -> Iterator[Move]:
        action = self.world.spec.actions[name]
        choices = [self._values(name, action, key, one) for key, one in action.params.items()]
        if math.prod(map(len, choices)) > MAX_ARGUMENTS:
            self.sampled.add(name)
        whole, finds = self.world.fields_read(name)
        for values in islice(product(*choices), MAX_ARGUMENTS):
            args = {k: v for k, v in zip(action.params, values, strict=True) if v is not None}
            if self._could_pass(action, args):
                yield self.one(Move(name, args, whole, finds))

    def condition(self, name: str, check: str) -> Move:
        return self.one(Move(name, {}, self.world.fields[check], self.world.finds[check], check))

    def one(self, move: Move) -> Move:
        move.reads = [at for (name, _), at in self._slots.items() if name in move.whole]
        self._made.append(move)
        return move

    def _values(self, name: str, action: Action, key: str, param: Param) -> list[Any]:
        absent = [None] if param.optional and key != action.options else []
        if param.type == "bool":
            return [True, False, *absent]
        if param.table:
            self.sampled.update([f"{name}.{key}"] if param.names else [])
            return [*(row.id for row in self.world.spec.tables[param.table].rows), *absent]
        low = -math.inf if param.min is None else param.min
        high = math.inf if param.max is None else param.max
        if param.type == "int" and high - low < WHOLE_RANGE:
            return [*range(math.ceil(low), math.floor(high) + 1), *absent]
        self.sampled.add(f"{name}.{key}")
        checks = " ".join(need.check for need in action.needs)
        if param.type == "text":
            return ["text", *re.findall(r"['\"]([^'\"]+)['\"]", checks), *absent]
        written = re.findall(r"\b\d{1,9}\b", " ".join([checks, *all_wordings(action.examples)]))
        numbers = {
            1,
            2,
            0,
            -1,
            param.min,
            param.max,
            param.default if type(param.default) is int else 1,
        }
        numbers |= set(map(int, written))
        fitting = [one for one in numbers if one is not None and low <= one <= high]
        return [*sorted(fitting, key=lambda one: (one < 1, abs(one))), *absent]

    def _could_pass(self, action: Action, args: dict[str, Any]) -> bool:
        """False if a need that reads only the arguments refuses them."""
        fixed = [
            one.check for one in action.needs if self.world.reads[one.check] <= {*args, "tables"}
        ]
        if not fixed:
            return True
        tables = self.world.tables[self.world.language]
        names = {"tables": tables} | tables.dress_all(action.params, args)
        try:
            return all(self.world.templates.evaluate(check, names) for check in fixed)
        except WorldError:
            return True

    def pack(self, state: State) -> Packed:
        values: list[tuple[int, Any]] = []
        for name, declared in self.world.spec.state.items():
            if declared.type != "records":
                values.append((self._slot(name, None), state[name]))
            for record in state[name] if declared.type == "records" else []:
                key = tuple(record[one] for one in declared.key)
                values.append((self._slot(name, key), tuple(record.items())))
        return written((), values)

    def unpack(self, packed: Packed) -> State:
        fields = self.world.spec.state
        state: State = {name: [] if one.type == "records" else None for name, one in fields.items()}
        for (name, key), value in zip(self._slots, packed, strict=False):
            if key is None:
                state[name] = value
            elif value:
                state[name].append(dict(value))
        return state

    def _slot(self, name: str, key: tuple[Any, ...] | None) -> int:
        if (name, key) not in self._slots:
            self._slots[name, key] = len(self._slots)
            for move in self._made:
                if name in move.whole:
                    move.reads.append(self._slots[name, key])
                    move.known.clear()
        return self._slots[name, key]

    def outcome(self, move: Move, packed: Packed) -> list[tuple[int, Any]] | Broken | None:
        try:
            return move.known[_read(move, packed)]
        except KeyError:
            self.worked_out += 1
        scene = Scene(self.world, self.unpack(packed), self.world.language)
        watched = {name: _Watched(scene.globals["state"][name]) for name in move.finds}
        for name, records in watched.items():
            records._key, records.asked = self.world.spec.state[name].key, []
        scene.globals["state"].update(watched)
        outcome: list[tuple[int, Any]] | Broken | None
        try:
            outcome = self._run(move, scene)
        except RangeError as error:
            outcome = Broken("range", f"the new value {error}")
        except WorldError as error:
            outcome = Broken("error", str(error))
        for name, records in watched.items():
            keys = (key for key in records.asked if all(one.__hash__ for one in key))
            for slot in {self._slot(name, key) for key in keys} - set(move.reads):
                move.reads.append(slot)
                move.known.clear()
        move.known[_read(move, packed)] = outcome
        return outcome

    def _run(self, move: Move, scene: Scene) -> list[tuple[int, Any]] | None:
        evaluate = self.world.templates.evaluate
        if move.check:
            return [] if evaluate(move.check, scene.globals) else None
        action, verdict = self.world.spec.actions[move.action], Verdict()
        if (action.revealed_when and not scene.shows(action)) or not bind(
            scene, action, move.args, verdict
        ):
            return None
        if needs_left(scene, action, verdict.args):
            return None
        names = scene.names(action, verdict.args)
        return [
            (self._slot(one.field, None), one.after)
            if one.key is None
            else (self._slot(one.field, (*one.key.values(),)), one.after and (*one.after.items(),))
            for one in writes(scene, move.action, names)
        ]


def _read(move: Move, packed: Packed) -> Packed:
    size = len(packed)
    return tuple([packed[at] if at < size else None for at in move.reads])


def written(packed: Packed, values: Iterable[tuple[int, Any]]) -> Packed:
    slots = list(packed)
    for at, value in values:
        if at >= len(slots):
            slots += [None] * (at + 1 - len(slots))
        slots[at] = value
    while slots and slots[-1] is None:
        slots.pop()
    return tuple(slots)
