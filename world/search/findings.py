"""What goes wrong in a world's reachable states, each with the shortest steps that lead to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import get_args

from forsooth.world.errors import WorldError
from forsooth.world.files.source import Where
from forsooth.world.rules.triggers import endless_chain
from forsooth.world.rules.validation import Verdict, bind
from forsooth.world.schema import ActionLine, wordings
from forsooth.world.search.goals import GoalSearch
from forsooth.world.search.moves import Broken, Move
from forsooth.world.search.packing import apply_writes
from forsooth.world.search.states import Search
from forsooth.world.search.walks import Walks
from forsooth.world.world import World

# A search is hopeless after this much work, if it has found this many states for each expanded one.
_MUCH_WORK, _MANY_PER_STATE = 50_000, 10
_WORK_PER_OUTCOME = 10  # in states, for one outcome that had to be worked out
_FOR_WALKS, _FOR_A_GOAL = 0.4, 0.2  # shares of the time allowed
_CHAINS_TRIED = 2000  # states
_LINES_TRIED = 20  # moves of one action whose lines are rendered
_STATES_CHECKED_FOR_LINES = 5000


@dataclass
class Findings:
    """What a search of a world's states found."""

    states: int
    gaps: list[str]  # why the search was not complete; empty if it was
    faults: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # what a bounded search could not settle
    # The steps to each goal that was reached.
    ways: dict[str, list[Move]] = field(default_factory=dict)


def explore(world: World, limit: int, seconds: float) -> Findings:
    """Search up to `limit` of a world's states within `seconds`, and return what is wrong."""
    search = Search(world, world.initial_state(), seconds)
    gaps = _run(search, list(world.spec.actions), limit, seconds)
    found = Findings(len(search.states), gaps)
    found.faults += _broken_rules(world, search)
    # What was not reached is a fault only if the search could have reached it.
    is_sure = search.is_complete and not any(
        note.startswith("the scene") for note in search.table.sampled
    )
    unreached = found.faults if is_sure else found.doubts
    ran = _reach_goals(world, search, seconds, found, unreached)
    for name in world.spec.actions:
        if name not in ran and not any(name == action for action, _ in search.broken):
            cause = "it can never run" if not gaps else "it did not run in any state searched"
            unreached.append(_report(world, ("actions", name), f"{cause}. Check its needs."))
    found.faults += _trigger_loops(world, search)
    found.faults += dict.fromkeys(_faulty_lines(world, search))
    return found


def _report(world: World, where: Where, cause: str, steps: list[Move] | None = None) -> str:
    if steps is None:
        return str(world.fault(where, cause))
    way = " → ".join(map(str, steps)) or "none; it is so at the start"
    return f"{world.fault(where, cause)}\n    Steps: {way}"


def _run(search: Search, actions: list[str], limit: int, seconds: float) -> list[str]:
    """Run the search, and return the reasons why it was not complete."""
    gaps = []
    for _ in search.run(actions, limit, scenes=True):
        # It can prove nothing once values are sampled, so a hopeless one is not drawn out.
        if search.table.sampled and _is_hopeless(search):
            gaps.append("each state led to too many new ones")
            break
    if not gaps and not search.is_complete:
        bound = f"{seconds:g} s" if len(search.states) <= limit else f"{limit:,} states"
        gaps.append(f"it stopped at its limit of {bound}")
    if sampled := search.table.sampled:
        gaps.append(f"only some values were tried for {', '.join(sorted(sampled))}")
    return gaps


def _broken_rules(world: World, search: Search) -> Iterator[str]:
    for invariant in search.invariants:
        if not search.holds(invariant, 0):
            yield _report(world, ("invariants", invariant.action), "it does not hold.", [])
    for number, move, broken in search.broken.values():
        advice = "" if broken.kind == "error" else " Add a need that refuses it first."
        steps = [*search.steps_to(number), move]
        yield _report(world, ("actions", move.action), broken.cause + advice, steps)


def _reach_goals(
    world: World, search: Search, seconds: float, found: Findings, unreached: list[str]
) -> set[str]:
    """Put a way to each goal, or what prevents one, on `found`. Return the actions that ran."""
    table = search.table
    goals = {name: table.condition(name, check) for name, check in world.spec.goals.items()}
    walks = Walks(table, search.moves, list(goals.values()))
    is_settled = world.spec.actions.keys() <= search.ran and all(
        any(table.holds(goal, state) for state in search.states) for goal in goals.values()
    )
    if not (search.is_complete or is_settled):
        walks.run(seconds * _FOR_WALKS)
    for name, goal in goals.items():
        if isinstance(outcome := table.outcome(goal, search.states[0]), Broken):
            found.faults.append(outcome.cause)
            continue
        met = [search.holds(goal, number) for number in range(len(search.states))]
        if any(met):
            found.ways[name] = search.steps_to(met.index(True))
        elif name in walks.ways:
            found.ways[name] = GoalSearch(table, goal).shortened(walks.ways[name])
        elif not search.is_complete and (way := GoalSearch(table, goal).way(seconds * _FOR_A_GOAL)):
            found.ways[name] = way
        if name not in found.ways:
            cause = "the search did not reach it." if found.gaps else "it can never be reached."
            unreached.append(_report(world, ("goals", name), cause))
        elif stuck := _soft_lock(search, met):
            cause = "soft-lock: it can no longer be reached."
            advice = "Refuse the last step, or add a way back."
            found.faults.append(_report(world, ("goals", name), f"{cause} {advice}", stuck))
    return search.ran | walks.ran | {step.action for way in found.ways.values() for step in way}


def _trigger_loops(world: World, search: Search) -> Iterator[str]:
    """Yield the first case in which triggers set each other off for ever."""
    for number, state in enumerate(search.states[:_CHAINS_TRIED] if world.spec.triggers else []):
        if loop := endless_chain(world.scene(search.table.unpack(state))):
            cause = f"these set each other off for ever: {' → '.join(loop)}. Give one `once: true`."
            yield _report(world, ("triggers", loop[0]), cause, search.steps_to(number))
            return


def _is_hopeless(search: Search) -> bool:
    """Has the search done much work, while each state still leads to many new ones?"""
    work = len(search.states) + _WORK_PER_OUTCOME * search.table.worked_out
    return work > _MUCH_WORK and len(search.states) > _MANY_PER_STATE * len(search.leads_to)


def _soft_lock(search: Search, met: list[bool]) -> list[Move] | None:
    """Return the shortest way, avoiding the goal, to a state from which it cannot be reached."""
    before: list[list[int]] = [[] for _ in met]
    for number, targets in enumerate(search.leads_to):
        for target in targets:
            before[target].append(number)
    # A state that was not gone through may lead anywhere.
    hopeful = [
        number for number, is_met in enumerate(met) if is_met or number >= len(search.leads_to)
    ]
    alive = set(hopeful)
    for number in hopeful:
        new = set(before[number]) - alive
        alive |= new
        hopeful += new
    came_from, queue = {0: 0}, [0]
    for number in queue:
        if number not in alive:
            path = [number]
            while path[-1]:
                path.append(came_from[path[-1]])
            return [_between(search, *pair) for pair in zip(path[1:], path, strict=False)][::-1]
        if not met[number] and number < len(search.leads_to):
            new_ones = [
                successor
                for successor in dict.fromkeys(search.leads_to[number])
                if successor not in came_from
            ]
            came_from |= dict.fromkeys(new_ones, number)
            queue += new_ones
    return None


def _between(search: Search, start: int, end: int) -> Move:
    state = search.states[start]
    outcomes = ((move, search.table.outcome(move, state)) for move in search.moves)
    return next(
        move
        for move, outcome in outcomes
        if isinstance(outcome, list) and apply_writes(state, outcome) == search.states[end]
    )


def _faulty_lines(world: World, search: Search) -> Iterator[str]:
    """Yield the errors from rendering each action's lines, for some of the moves that ran."""
    tried = dict.fromkeys(world.spec.actions, 0)
    for number in range(1, min(len(search.states), _STATES_CHECKED_FOR_LINES)):
        before, move = search.came_from[number] or (0, search.moves[0])
        if move.action not in tried:
            continue
        tried[move.action] += 1
        if tried[move.action] > _LINES_TRIED:
            continue
        action = world.spec.actions[move.action]
        for language in world.spec.languages:
            then, now = (
                search.table.scene_of(move, search.states[state_number], language)
                for state_number in (before, number)
            )
            try:
                bind(then, action, move.args, verdict := Verdict())
                names = then.variables(action, verdict.args)
                for kind in set(get_args(ActionLine)) - {"offer"}:
                    for wording in wordings(action.lines.get(kind, {}), language):
                        after = {"state": now.globals["state"]} if kind == "completed" else {}
                        world.templates.render(wording, names | after)
                for name in world.spec.state:
                    now.describe(name)
                for trigger in world.spec.triggers.values():
                    now.say(trigger.line if now.holds(trigger.when) and not trigger.who else {})
            except WorldError as error:
                yield f"{error}\n    Steps: {' → '.join(map(str, search.steps_to(number)))}"
                tried[move.action] = _LINES_TRIED
                break
