"""`execute`, the only node that changes the world."""

import hashlib

from forsooth.graph.closing import close_if_done
from forsooth.graph.state import GraphState, Update
from forsooth.graph.turn import ActiveTurn, Dependencies, Run, Step
from forsooth.graph.validate import refuse
from forsooth.tools.toolbox import CallFailedError
from forsooth.world.rules.effects import gossip_in, rolls_in
from forsooth.world.rules.validation import Verdict, validate_action
from forsooth.world.templates.outcomes import outcome_line
from forsooth.world.turns.events import ActionCompleted, DiceRolled, FaultMet, NewsPassed
from forsooth.world.turns.results import Change, Option, Result
from forsooth.world.values.changes import applied


def execute(deps: Dependencies, state: GraphState, run: Run) -> Update:
    turn = ActiveTurn.of(deps, state, run)
    step = turn.steps.pop(0)
    assert step.proposal
    assert step.allowed
    name = step.proposal["action"]
    with turn.acting(step.character, turn.is_secret(name), name):
        if not turn.is_validated and not _still_holds(turn, step, step.allowed):
            turn.steps.insert(0, step.model_copy(update={"allowed": None}))
            return turn.update()
        changes = _run(turn, name, step, step.allowed)
    return close_if_done(turn) | {"state": [change.model_dump() for change in changes]}


def _still_holds(turn: ActiveTurn, step: Step, option: Option) -> bool:
    """Would the step still make the same changes?

    The state may have been updated during a pause after `validate`.
    """
    options = validate_action(turn.scene, step.proposal).options
    return [again.changes for again in options] == [option.changes]


def _run(turn: ActiveTurn, name: str, step: Step, option: Option) -> list[Change]:
    """Run the action's tool, and only on success apply its changes. Return those."""
    scene, action = turn.scene, turn.deps.world.spec.actions[name]
    after = applied(scene.state, option.changes)
    # The line is made first: if it is faulty, the tool has not run.
    said = outcome_line(scene, name, option.args, "completed", after)
    if step.trigger and (action.always_hidden or "completed" not in action.lines):
        said = ""  # the trigger's own line has told of it, if anyone is to know
    if action.tool:
        key = hashlib.sha256(f"{turn.key}:{len(turn.results)}".encode()).hexdigest()[:32]
        about = {"key": key, "thread": turn.run.thread, "player": turn.run.player}
        try:
            turn.deps.toolbox.call(action.tool, scene, option.args, **about)
        except CallFailedError as error:
            if error.fault:
                turn.add(FaultMet, fault=error.fault)
            line = error.line or outcome_line(scene, name, option.args, "tool_failed")
            refuse(turn, Verdict(name, option.args, reason=error.reason, line=line), step)
            return []
    result = Result(
        action=name,
        args=option.args,
        success=True,
        reason="completed",
        changes=option.changes,
        trigger=step.trigger,
    )
    turn.add(ActionCompleted, said, result=result)
    if turn.deps.world.dice and (rolls := rolls_in(scene.in_first_language, name, option.args)):
        turn.add(DiceRolled, rolls=rolls)
    if any(effect.gossip for effect in action.effects):
        for teller, to in gossip_in(
            scene.in_first_language, name, scene.in_first_language.variables(action, option.args)
        ):
            turn.add(NewsPassed, who=teller, to=to)
    turn.state, turn.next_focus["refusal"] = after, None
    return option.changes
