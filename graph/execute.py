"""`execute`, the only node that changes the world."""

import hashlib

from forsooth.graph.state import EngineContext, GraphState, Update
from forsooth.graph.validate import refuse
from forsooth.graph.view import Dependencies, TurnView
from forsooth.tools.toolbox import CallFailedError
from forsooth.world.changes import applied
from forsooth.world.effects import rolls_in
from forsooth.world.outcomes import outcome_line
from forsooth.world.results import Result
from forsooth.world.rules import Verdict, judge


def execute(deps: Dependencies, state: GraphState, context: EngineContext) -> Update:
    turn = TurnView.of(deps, state, context)
    step, *rest = turn.steps
    scene, name, option = turn.scene, step.proposal["action"], step.allowed
    assert option
    if "draft" not in state:  # there was a pause, in which the state may have been updated
        again = judge(scene, {"action": name, "args": option.args}).options
        if [one.changes for one in again] != [option.changes]:
            return turn.but(steps=(step.model_copy(update={"allowed": None}), *rest)).update()
    turn = turn.but(steps=tuple(rest))
    # The line is made first: if it is faulty, the tool has not run.
    said = outcome_line(scene, name, option.args, "completed", applied(scene.state, option.changes))
    action = deps.world.spec.actions[name]
    if step.trigger and (action.always_hidden or "completed" not in action.lines):
        said = ""  # the trigger's own line has told of it, if anyone is to know
    if tool := action.tool:
        seed = f"{turn.opening.key}:{len(turn.results)}"
        key = hashlib.sha256(seed.encode()).hexdigest()[:32]
        try:
            deps.toolbox.call(
                tool, scene, option.args, key=key, thread=context.thread, player=context.player
            )
        except CallFailedError as error:
            failed = Verdict(name, option.args, reason=error.reason)
            failed.line = error.line or outcome_line(scene, name, option.args, "tool_failed")
            return refuse(turn.after(fault=error.fault), failed).update()
    result = Result(
        action=name,
        args=option.args,
        success=True,
        reason="completed",
        changes=option.changes,
        trigger=step.trigger,
    )
    rolls = rolls_in(scene.neutral, name, option.args) if deps.world.dice else []
    changes = [change.model_dump() for change in option.changes]
    return turn.after(said, kind="outcome", result=result, rolls=rolls).update(state=changes)
