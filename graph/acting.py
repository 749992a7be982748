"""`validate` decides, and `execute` is the only node that changes the world."""

import hashlib
import secrets
from typing import Any

from langgraph.runtime import Runtime

from forsooth.graph import orders
from forsooth.graph.cast import Cast
from forsooth.graph.looking import named_in
from forsooth.graph.state import Context, Draft, GraphState, Step
from forsooth.language.decision import Proposal, Question
from forsooth.tools.toolbox import CallFailedError
from forsooth.world.changes import upsert
from forsooth.world.hints import first_step
from forsooth.world.outcomes import label_with, offer_lines, outcome_line
from forsooth.world.privacy import is_secret
from forsooth.world.results import Fault, Offer, Proposed, Result
from forsooth.world.rules import Verdict, judge
from forsooth.world.scene import Scene


def validate(cast: Cast, state: GraphState) -> dict[str, Any]:
    draft = state["draft"]
    if not draft.steps:
        return {"draft": draft}
    step, scene = draft.steps.pop(0), cast.scene(state, draft)
    verdict = judge(scene, step.proposal, step.by_player)
    draft.receipt.checks.extend(verdict.checks)
    if draft.text is None and not step.confirmed:
        by: Any = "player" if step.by_player else "game"
        draft.receipt.proposed.append(Proposed(by=by, action=verdict.action, args=verdict.args))
    if verdict.reason == "no_action":
        draft.lines.append(scene.line("no_action"))
        return {"draft": draft}
    if draft.offer and draft.offer.hint and not step.performed:
        action = cast.world.spec.actions.get(verdict.action or "")
        draft.offer = draft.offer if action and action.asked_by == "game" else None
    if not verdict.reason and (objection := orders.objection(draft, scene, verdict, step)):
        draft.receipt.checks.append(verdict.refuse(*objection).checks[-1])
    if verdict.action is None or verdict.reason:
        _refuse(draft, verdict)
        if draft.tried and not (draft.offer or draft.question or step.performed):
            _hint(draft, scene, verdict)
    else:
        _go_ahead(draft, scene, verdict, step)
    return {"draft": draft}


def _go_ahead(draft: Draft, scene: Scene, verdict: Verdict, step: Step) -> None:
    assert verdict.action
    action, option = scene.world.spec.actions[verdict.action], verdict.options[0]
    draft.tried = Proposal(action=verdict.action, args=verdict.args)
    draft.focus["names"] = named_in(action.params, verdict.args)
    as_previewed = step.confirmed and step.confirmed.changes == verdict.previews(scene)[0].changes
    if action.costly and not (as_previewed or step.performed):
        draft.lines += [scene.line("offer_changed")] if step.confirmed else []
        make_offer(draft, scene, verdict)
        verdict.reason = "offered"
        _stop(draft, verdict.result())
    elif action.performed_by == "game" and not step.performed:
        orders.give(draft, scene, verdict.action, option)
        verdict.reason = "ordered"
        _stop(draft, verdict.result())
    else:
        draft.allowed = verdict.action, option


def make_offer(draft: Draft, scene: Scene, verdict: Verdict, hint: bool = False) -> None:
    """A new offer replaces the old one, whose id is then stale."""
    assert verdict.action
    draft.offer = Offer(
        id=secrets.token_hex(6),
        action=verdict.action,
        args=verdict.args,
        options=verdict.previews(scene),
        character=draft.character,
        asked_by=scene.world.spec.actions[verdict.action].asked_by,
        hint=hint,
    )
    draft.lines.append(offer_lines(scene, verdict.action, verdict.options))
    draft.offer_spoken = True


def _hint(draft: Draft, scene: Scene, refused: Verdict) -> None:
    known = refused.action in scene.world.spec.actions
    step = first_step(scene, refused) if known else None
    if not step or any(order.action == step["action"] for order in draft.orders):
        return
    verdict = judge(scene, step, by_player=True)
    if verdict.missing:
        draft.lines.append(
            scene.line("hint", label=label_with(scene, step["action"], verdict.args))
        )
        draft.question = Question(kind="action", name=step["action"], args=verdict.args, param=None)
    elif not verdict.reason:  # it may be another character's to do
        costly = scene.world.spec.actions[step["action"]].costly
        draft.lines += [scene.line("costly_hint")] if costly else []
        make_offer(draft, scene, verdict, hint=True)


def _refuse(draft: Draft, verdict: Verdict) -> None:
    draft.lines.append(verdict.line)
    _stop(draft, verdict.result())
    if verdict.action and verdict.missing:
        draft.question = Question(
            kind="action", name=verdict.action, args=verdict.args, param=verdict.missing
        )
    elif verdict.action and verdict.reason not in ("unknown_action", "bad_arguments"):
        draft.tried = Proposal(action=verdict.action, args=verdict.args)
        draft.focus["refusal"] = {**draft.tried, "line": verdict.line}


def _stop(draft: Draft, result: Result) -> None:
    """What was to follow counted on this step, so it is not tried."""
    draft.results.append(result)
    draft.steps.clear()
    draft.unread = None


def execute(cast: Cast, state: GraphState, runtime: Runtime[Context]) -> dict[str, Any]:
    draft = state["draft"]
    assert draft.allowed
    (name, option), draft.allowed = draft.allowed, None
    scene = cast.scene(state, draft)
    changes = [change.model_dump() for change in option.changes]
    # The line is made first: if it is faulty, the tool has not run.
    completed = outcome_line(scene, name, option.args, "completed", upsert(scene.state, changes))
    if tool := cast.world.spec.actions[name].tool:
        seed = f"{(runtime.context or Context()).key}:{len(draft.results)}"
        try:
            key = hashlib.sha256(seed.encode()).hexdigest()[:32]
            if cast.toolbox.call(tool, scene, option.args, key) is False:
                detail = f"{tool} returned False."
                raise CallFailedError(Fault(source="tool", kind="failed", detail=detail))
        except CallFailedError as error:
            draft.receipt.faults.append(error.fault)
            failed = Verdict(name, option.args, reason="tool_failed")
            failed.line = outcome_line(scene, name, option.args, "tool_failed")
            _refuse(draft, failed)
            return {"draft": draft}
    draft.results.append(
        Result(
            action=name, args=option.args, success=True, reason="completed", changes=option.changes
        )
    )
    draft.receipt.changes.extend(option.changes)
    draft.lines.append(completed)
    if cast.world.spec.actions[name].asked_by == "player" and not is_secret(scene, draft.results):
        draft.learned.keep.append(("happened", completed, ""))
    draft.focus["refusal"] = None
    return {"draft": draft, "state": changes}
