"""A search towards one goal, for worlds with too many states to go through.

From each state it first tries the actions that write the goal's fields and, where one is refused,
those that write what its failed need reads. It prefers a state in which some field has a value
that is new since a further need was last met. All else that bears on the goal is put off.
"""

import heapq
import time
from itertools import count
from typing import Any

from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.search.moves import Move, MoveTable, Refused
from forsooth.world.search.packing import Packed, apply_writes, atoms

# The search takes the cheapest state first.
_COST_OF_NEW_VALUE = 1  # of a step that gives some field a value that it has not had
_COST_OF_OLD_VALUES = 3  # of a step that gives none
_COST_OF_ALL_MOVES = 6  # of going back to a state, to try the moves that no need asks for
_BONUS_FOR_A_NEED = 12  # for a state in which a further need is met
Stages = frozenset[tuple[str, int]]  # needs that have been met: an action, and a need's place


def bearing_on(world: Rulebook, fields: set[str], actions: list[str]) -> list[str]:
    """Return the actions that write these fields, those that write what they read, and so on."""
    found = list[str]()
    while more := [k for k in actions if k not in found and world.spec.actions[k].writes & fields]:
        found += more
        fields = fields.union(
            *(read for action_name in more for read in world.fields_read(action_name))
        )
    return [action for action in actions if action in found]


class GoalSearch:
    """Finds a way to one goal, and shortens ways that were found otherwise."""

    def __init__(self, table: MoveTable, goal: Move) -> None:
        world = table.world
        self._table = table
        self._goal = goal
        self._fields = goal.fields_read | goal.records_searched
        self._writers: dict[str, list[Move]] = {name: [] for name in world.spec.state}
        self._moves = list(table.scenes())
        for move in self._moves:
            self._writers[next(iter(move.args))].append(move)
        for name in bearing_on(world, self._fields, list(world.spec.actions)):
            moves = list(table.of(name))
            rolls = sorted(move.rolls for move in moves)  # the worst luck and the best will do
            moves = [move for move in moves if move.rolls in (rolls[0], rolls[-1])]
            self._moves += moves
            for field in world.spec.actions[name].writes:
                self._writers[field] += moves
        self._invariants = [
            table.condition(*invariant) for invariant in world.spec.invariants.items()
        ]

    def way(self, seconds: float) -> list[Move] | None:
        """Return a short way to the goal, though not always the shortest; or None in time."""
        table = self._table
        deadline = time.monotonic() + seconds
        order = count()
        start = table.pack(table.world.initial_state())
        ways: dict[Packed, list[Move]] = {start: []}
        seen: dict[Stages, set[tuple[Any, ...]]] = {}
        writers = [move for field in sorted(self._fields) for move in self._writers[field]]
        final_moves = [move for move in writers if self._would_reach(move, start)] or writers
        queue = [(0, next(order), start, Stages(), False)]
        while queue and time.monotonic() < deadline:
            cost, _, state, stages, tries_all_moves = heapq.heappop(queue)
            moves = self._moves
            if not tries_all_moves:
                moves, newly_met = self._wanted(state, final_moves)
                stages |= newly_met
            if stages not in seen:  # a further need is met, so this state goes before all others
                cost = min(cost, queue[0][0] if queue else 0) - _BONUS_FOR_A_NEED
            known = seen.setdefault(stages, atoms(enumerate(state)))
            if not tries_all_moves:
                heapq.heappush(queue, (cost + _COST_OF_ALL_MOVES, next(order), state, stages, True))
            for move in moves:
                outcome = table.outcome(move, state)
                if not isinstance(outcome, list) or (after := apply_writes(state, outcome)) in ways:
                    continue
                if all(self._table.holds(move, after) for move in self._invariants):
                    ways[after] = [*ways[state], move]
                    if self._table.holds(self._goal, after):
                        return self.shortened(ways[after])
                    step = _COST_OF_OLD_VALUES if known >= atoms(outcome) else _COST_OF_NEW_VALUE
                    known |= atoms(outcome)
                    heapq.heappush(queue, (cost + step, next(order), after, stages, False))
        return None

    def _would_reach(self, move: Move, state: Packed) -> bool:
        """Would the move reach the goal, if its needs were met?"""
        effects = self._table.writes_if_allowed(move, state)
        return bool(effects) and self._table.holds(self._goal, apply_writes(state, effects))

    def _wanted(self, state: Packed, final_moves: list[Move]) -> tuple[list[Move], Stages]:
        """Return the possible moves that lead to the final ones, and the needs that are met."""
        actions = self._table.world.spec.actions
        moves = dict.fromkeys(final_moves)
        fields = set[str]()
        possible = []
        met = set[tuple[str, int]]()
        for move in (queue := list(moves)):  # the queue grows during the loop
            outcome = self._table.outcome(move, state)
            needs = actions[move.action].needs if move.action in actions else []
            first_unmet = outcome.at if isinstance(outcome, Refused) else len(needs)
            if not move.args:  # -1 stands for the conditions that come before any need
                met |= {(move.action, at) for at in range(-1, first_unmet)}
            if not isinstance(outcome, Refused):
                possible.append(move)
                continue
            for field in sorted(outcome.fields - fields):
                fields.add(field)
                queue += [move for move in self._writers[field] if move not in moves]
                moves |= dict.fromkeys(self._writers[field])
        return possible, frozenset(met)

    def shortened(self, way: list[Move]) -> list[Move]:
        """Return a way to the goal without the steps that it can do without."""
        start = self._table.pack(self._table.world.initial_state())
        for at in reversed(range(len(way))):
            state, shorter = start, way[:at] + way[at + 1 :]
            for move in shorter:
                if not isinstance(outcome := self._table.outcome(move, state), list):
                    break
                state = apply_writes(state, outcome)
                if not all(self._table.holds(move, state) for move in self._invariants):
                    break
            else:
                if self._table.holds(self._goal, state):
                    return self.shortened(shorter)
        return way
