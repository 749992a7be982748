"""The first step on the shortest way past a refusal."""

from collections.abc import Mapping
from typing import Any

from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import Verdict
from forsooth.world.schema import NEWS, Action
from forsooth.world.search.goals import bearing_on
from forsooth.world.search.moves import Move
from forsooth.world.search.packing import apply_writes
from forsooth.world.search.states import Search
from forsooth.world.templates.sandbox import expression_in

WORK = 40_000  # about a quarter of a second on an idle machine
STATES = 3000


def first_step(scene: Scene, refused: Verdict) -> dict[str, Any] | None:
    """Return a proposal for the first step past a refusal, if there is one.

    No rule that reads a secret is used, because whether a hint comes would reveal it.
    """
    world, name = scene.world, refused.action or ""
    action = world.spec.actions[name]
    need = next((need for need in action.needs if need.reason == refused.reason), None)
    if not (world.spec.hints and need and need.hint) or is_done(scene, action, refused.args):
        return None
    reads = {key: set().union(*world.fields_read(key)) for key in world.spec.actions}
    guarded = set().union(*(world.fields[check] for check in world.spec.invariants.values()))
    usable = {
        key: action
        for key, action in world.spec.actions.items()
        if action.asked_by == "player"
        and scene.shows(action)
        and not _reads_a_secret(scene, action, reads[key])
        if not (guarded & scene.untold_fields and guarded & action.writes)
    }
    if name not in usable:
        return None
    # Only actions that bear on the refused one, however indirectly, are tried.
    helpful = bearing_on(world, reads[name], [*usable])
    search = Search(world, scene.state, work=WORK)
    ways = [refused.args]
    if action.options and action.options not in refused.args:
        rows = scene.tables[action.params[action.options].type]
        ways = [refused.args | {action.options: row.id} for row in rows]
    goals = [
        search.table.registered(
            Move(name, args, *world.fields_read(name), character=scene.character)
        )
        for args in ways
    ]
    for number in search.run(helpful, STATES):
        state = search.states[number]
        for outcome in (search.table.outcome(goal, state) for goal in goals):
            if not isinstance(outcome, list):
                continue
            if apply_writes(state, outcome) == search.states[0]:
                return None  # the refused action would only take the steps back
            step = search.steps_to(number)[0]
            if step.character not in (None, scene.me):
                return None  # it is another's to do
            params = world.spec.actions[step.action].params
            # The search makes up any free text, which only the player can give.
            args = {
                k: v for k, v in step.args.items() if params[k].type != "text" or params[k].names
            }
            return {"action": step.action, "args": args}
    return None


def _reads_a_secret(scene: Scene, action: Action, fields: set[str]) -> bool:
    """Does the action read a secret?

    Spreading news does not count, though the search counts it as reading.
    """
    values = [need.check for need in action.needs]
    values += [value for effect in action.effects for value in effect.templates]
    tests_news = NEWS in scene.world.fields_behind(action, values)
    return tests_news or bool(fields & scene.untold_fields - {NEWS})


def is_done(scene: Scene, action: Action, args: Mapping[str, Any] | None = None) -> bool:
    """Are the action's effects already in place?

    Then no hint is given: "It is open already" is not solved by closing it.
    """
    sets = [item for effect in action.effects if not effect.when for item in effect.set.items()]
    now = scene.state | {name: scene.state[name][scene.me] for name in scene.world.spec.personal}

    def given(value: Any) -> Any:
        """Return the argument, for a value such as "{{ place }}"."""
        return (args or {}).get((expression_in(value) or "").strip(), value)

    return bool(sets) and all(now[field] == given(value) for field, value in sets)
