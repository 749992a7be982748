"""A breadth-first search over a world's states, so the first way to each is a shortest one."""

import time
from array import array
from collections.abc import Iterator
from itertools import chain
from math import inf

from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.search.moves import Broken, Move, MoveTable, Refused
from forsooth.world.search.packing import Packed, apply_writes
from forsooth.world.values.changes import State

_NEW_OUTCOME = 40  # working out a new outcome costs about as much as this many cached ones


class Search:
    """The states found so far, numbered in order, with the move that led to each."""

    def __init__(
        self, world: Rulebook, start: State, seconds: float = inf, work: float = inf
    ) -> None:
        """Prepare a search. A bound on `work` gives the same result however busy the machine is."""
        self.deadline = time.monotonic() + seconds
        self._work = work
        self._tries = 0
        self.table = MoveTable(world)
        self.states = [self.table.pack(start)]
        self.moves: list[Move] = []
        self.leads_to: list[array[int]] = []  # the successors of each state that has been expanded
        self.ran: set[str] = set()
        # By action and kind: the first state in which a move broke something, the move, and how.
        self.broken: dict[tuple[str, str], tuple[int, Move, Broken]] = {}
        self._numbers: dict[Packed, int] = {self.states[0]: 0}
        self.came_from: list[tuple[int, Move] | None] = [None]
        invariants = world.spec.invariants.items()
        self.invariants = [self.table.condition(name, check) for name, check in invariants]

    @property
    def is_complete(self) -> bool:
        return len(self.leads_to) == len(self.states)

    def _is_spent(self) -> bool:
        self._tries += 1
        work = self._tries + _NEW_OUTCOME * self.table.worked_out
        return work > self._work or time.monotonic() > self.deadline

    def holds(self, move: Move, number: int) -> bool:
        return isinstance(self.table.outcome(move, self.states[number]), list)

    def steps_to(self, number: int) -> list[Move]:
        steps = []
        while step := self.came_from[number]:
            number, move = step
            steps.append(move)
        return steps[::-1]

    def run(self, actions: list[str], limit: int, scenes: bool = False) -> Iterator[int]:
        """Yield each new state's number, until none is left or a bound is reached."""
        moves = (move for name in actions for move in self.table.of(name))
        for move in chain(moves, self.table.scenes() if scenes else ()):
            if self._is_spent():
                return
            self.moves.append(move)
        for number, state in enumerate(self.states):  # the list grows during the loop
            targets = array("i")
            for move in self.moves:
                if len(self.states) > limit or self._is_spent():
                    return
                outcome = self.table.outcome(move, state)
                if isinstance(outcome, Refused):
                    continue
                if isinstance(outcome, Broken):
                    self.broken.setdefault((move.action, outcome.kind), (number, move, outcome))
                    continue
                after = apply_writes(state, outcome)
                if (target := self._numbers.get(after)) is None:
                    if not self._keeps_invariants(after, number, move):
                        continue
                    target = self._numbers[after] = len(self.states)
                    self.states.append(after)
                    self.came_from.append((number, move))
                    yield target
                self.ran.add(move.action)
                targets.append(target)
            self.leads_to.append(targets)

    def _keeps_invariants(self, after: Packed, number: int, move: Move) -> bool:
        for invariant in self.invariants:
            if not isinstance(outcome := self.table.outcome(invariant, after), list):
                broken = Broken("invariant", f"it breaks the invariant {invariant.action}.")
                broken = outcome if isinstance(outcome, Broken) else broken
                self.broken.setdefault((move.action, invariant.action), (number, move, broken))
                return False
        return True
