"""Plays a world as a thorough player would, for stories with too many states to go through.

Each walk takes the nearest step that gains something which it has not had yet, such as a thing or
a quest's next stage. It puts off any step that changes what a goal tests, which may end the story.
"""

import random
import time
from collections.abc import Iterator
from typing import Any

from forsooth.world.search.moves import SCENE, Move, MoveTable
from forsooth.world.search.packing import Packed, apply_writes

_FRUITLESS = 12  # walks in a row that find nothing new, after which the rest is left unsettled
_FARTHEST = 3  # steps that gain nothing, between two that do

Fact = tuple[Any, ...]


class Walks:
    """Repeated playthroughs, which record the actions that ran and the goals that were reached."""

    def __init__(self, table: MoveTable, moves: list[Move], goals: list[Move]) -> None:
        self._table = table
        self._moves = list(moves)
        self._goals = goals
        self._invariants = [table.condition(*pair) for pair in table.world.spec.invariants.items()]
        self._tested = {
            field for goal in goals for field in goal.fields_read | goal.records_searched
        }
        self._chance = random.Random(0)
        self.ways: dict[str, list[Move]] = {}  # the steps to each goal that was reached
        self.ran: set[str] = set()

    def run(self, seconds: float) -> None:
        self._deadline, fruitless = time.monotonic() + seconds, 0
        actions = self._table.world.spec.actions.keys()
        while fruitless < _FRUITLESS and time.monotonic() < self._deadline:
            found = len(self.ways) + len(self.ran)
            self._walk()
            if len(self.ways) == len(self._goals) and actions <= self.ran:
                return
            fruitless = 0 if len(self.ways) + len(self.ran) > found else fruitless + 1

    def _walk(self) -> None:
        state, way = self._table.pack(self._table.world.initial_state()), list[Move]()
        had = self._gains(state)
        while step := self._next_gain(state, way, had):
            state, way = step
            had |= self._gains(state)

    def _next_gain(
        self, start: Packed, way: list[Move], had: set[Fact]
    ) -> tuple[Packed, list[Move]] | None:
        """Search outwards through states that each have some value not seen on the way there."""
        self._chance.shuffle(self._moves)
        queue = [(start, way)]
        seen = set(enumerate(start))
        last_resort = None
        for state, steps in queue:  # the queue grows during the loop
            for move, after in self._steps_from(state, steps):
                fields = self._table.fields_changed(state, after)
                if not self._gains(after) <= had:
                    if fields.isdisjoint(self._tested):
                        return after, [*steps, move]
                    last_resort = last_resort or (after, [*steps, move])
                elif len(steps) < len(way) + _FARTHEST and self._only_moves_about(move, fields):
                    if not seen.issuperset(enumerate(after)):
                        seen.update(enumerate(after))
                        queue.append((after, [*steps, move]))
        return last_resort

    def _steps_from(self, state: Packed, way: list[Move]) -> Iterator[tuple[Move, Packed]]:
        table = self._table
        if time.monotonic() >= self._deadline:
            return
        for move in self._moves:
            if isinstance(outcome := table.outcome(move, state), list):
                after = apply_writes(state, outcome)
                if all(table.holds(invariant, after) for invariant in self._invariants):
                    self.ran.add(move.action)
                    for goal in self._goals:
                        if goal.action not in self.ways and table.holds(goal, after):
                            self.ways[goal.action] = [*way, move]
                    yield move, after

    def _only_moves_about(self, move: Move, fields: set[str]) -> bool:
        """Is the move only travel or waiting?

        Those may lead to a gain, while trading back and forth would never end.
        """
        declared = (self._table.world.spec.state[field] for field in fields)
        return move.action == SCENE or not any(field.of or field.per for field in declared)

    def _gains(self, state: Packed) -> set[Fact]:
        """Return what is held, true or begun. Amounts and places come and go, and are no gain."""
        facts = set[Fact]()
        for name, value in self._table.unpack(state).items():
            field = self._table.world.spec.state[name]
            if field.owned_by == "game" or (not field.of and field.type in ("int", "number")):
                continue
            if isinstance(value, dict):
                facts |= {(name, key, field.of or str(own)) for key, own in value.items()}
            elif isinstance(value, list):
                facts |= {(name, *(record[key] for key in field.key)) for record in value}
            elif field.type in ("bool", "text"):
                facts.add((name, value))
        return facts
