"""`validate` decides on the next step: it refuses, asks, offers, orders or allows.

When no step is left, it sees to the triggers, which may give more.
"""

from typing import Literal

from forsooth.graph import offers, orders, triggers
from forsooth.graph.events import Step
from forsooth.graph.state import EngineContext, GraphState, Update
from forsooth.graph.tools import named_in
from forsooth.graph.view import Dependencies, TurnView
from forsooth.understanding.reading import Proposal, Question, Refusal
from forsooth.voice.questions import label_with
from forsooth.voice.replies import explained
from forsooth.world.results import Proposed
from forsooth.world.rules import Verdict, judge
from forsooth.world.search.hints import first_step

MAX_OPTIONS = 12  # that are read out; past these, the player is asked to name one


def validate(deps: Dependencies, state: GraphState, context: EngineContext) -> Update:
    if not state.get("steps"):
        watching = state["turn"].get("watch")
        return triggers.fire(TurnView.of(deps, state, context)).update() if watching else {}
    turn = TurnView.of(deps, state, context)
    step, *rest = turn.steps
    return _decide(turn.but(steps=tuple(rest)), step).update()


def _decide(turn: TurnView, step: Step) -> TurnView:
    scene = turn.scene
    verdict = judge(scene, step.proposal, step.by_player)
    action = scene.world.spec.actions.get(verdict.action or "")
    if action and action.asked_by == "player" and not (step.performed or scene.is_present):
        return refuse_as_absent(turn, Verdict(verdict.action, verdict.args))
    # An offer is a question already, unless the line may not be a request at all.
    offers_only = verdict.counter or (action and action.costly and not verdict.reason)
    if step.doubt and not (offers_only and step.doubt != "held_back"):
        return _ask_first(stop(turn), step, verdict)
    if turn.opening.text is None and not (step.confirmed or step.trigger):
        by: Literal["player", "game"] = "player" if step.by_player else "game"
        turn = turn.after(proposed=[Proposed(by=by, action=verdict.action, args=verdict.args)])
    if verdict.reason == "no_action":
        return turn.after(scene.line("no_action"), kind="outcome")
    if (
        turn.offer
        and turn.offer.hint
        and not (step.performed or step.trigger or (action and action.asked_by == "game"))
    ):
        turn = turn.but(offer=None)
    if not verdict.reason and (objection := orders.objection(turn, verdict, step)):
        verdict.refuse(*objection)
    if action and action.options and len(verdict.options) > MAX_OPTIONS:
        verdict.missing = action.options
        verdict.refuse(
            "missing_argument", scene.line("too_many_options", count=len(verdict.options))
        )
    turn = turn.after(checks=verdict.checks)
    if verdict.reason and step.trigger:
        return turn  # no one asked, so no one is told
    if verdict.action is None or verdict.reason:
        turn = refuse(turn, verdict)
        if verdict.counter and not (step.performed or step.confirmed):
            other = judge(
                scene, {"action": verdict.action, "args": verdict.counter}, step.by_player
            )
            if not other.reason:
                return offers.make(turn, other)
        return turn if turn.offer or verdict.missing or step.performed else _hint(turn, verdict)
    return _go_ahead(turn, verdict, step)


def _ask_first(turn: TurnView, step: Step, verdict: Verdict) -> TurnView:
    """Or, if it could not be done anyway, say why."""
    scene, name, args = turn.scene, step.proposal["action"], step.proposal["args"]
    if verdict.reason and not verdict.missing:
        said = scene.line("left_alone") if step.doubt == "held_back" else explained(scene, verdict)
        return turn.after(said, kind="outcome")
    label = label_with(scene, turn.language, name, verdict.args)
    said = scene.line("possible" if step.doubt == "inquiry" else "did_you_mean", label=label)
    question = Question(kind="action", name=name, args=args, param=None)
    return turn.after(said, kind="question", question=question)


def _go_ahead(turn: TurnView, verdict: Verdict, step: Step) -> TurnView:
    assert verdict.action
    scene, option = turn.scene, verdict.options[0]
    action = scene.world.spec.actions[verdict.action]
    tried = Proposal(action=verdict.action, args=verdict.args)
    if not step.trigger:
        turn = turn.after(tried=tried, names=named_in(action.params, verdict.args))
    if turn.own_offer and turn.own_offer.action == verdict.action and not action.costly:
        turn = turn.but(offer=None)  # a counter-offer, which the player has outbid
    as_previewed = step.confirmed and step.confirmed.changes == verdict.previews(scene)[0].changes
    if action.costly and not (as_previewed or step.performed):
        turn = turn.after(scene.line("offer_changed") if step.confirmed else "", kind="outcome")
        verdict.reason = "offered"
        return offers.make(stop(turn), verdict).after(result=verdict.result(step.trigger))
    if action.performed_by == "game" and not step.performed:
        verdict.reason = "ordered"
        return stop(orders.give(turn, verdict.action, option)).after(
            result=verdict.result(step.trigger)
        )
    allowed = Step(proposal=tried, allowed=option, trigger=step.trigger, character=step.character)
    return turn.but(steps=(allowed, *turn.steps))


def _hint(turn: TurnView, refused: Verdict) -> TurnView:
    scene = turn.scene
    known = refused.action in scene.world.spec.actions
    step = first_step(scene, refused) if known else None
    if not step or any(order.action == step["action"] for order in turn.orders):
        return turn
    verdict = judge(scene, step, by_player=True)
    if verdict.missing:
        label = label_with(scene, turn.language, step["action"], verdict.args)
        question = Question(kind="action", name=step["action"], args=verdict.args, param=None)
        return turn.after(scene.line("hint", label=label), kind="question", question=question)
    if verdict.reason:  # it may be another character's to do
        return turn
    costly = scene.world.spec.actions[step["action"]].costly
    turn = turn.after(scene.line("costly_hint") if costly else "", kind="outcome")
    return offers.make(turn, verdict, hint=True)


def refuse(turn: TurnView, verdict: Verdict) -> TurnView:
    name, args, result = verdict.action, verdict.args, verdict.result()
    if name and verdict.missing:
        question = Question(kind="action", name=name, args=args, param=verdict.missing)
        return stop(turn).after(verdict.line, kind="question", result=result, question=question)
    if not name or verdict.reason in ("unknown_action", "bad_arguments"):
        return stop(turn.after(verdict.line, kind="outcome", result=result))
    tried, refusal = (
        Proposal(action=name, args=args),
        Refusal(action=name, args=args, line=str(verdict.line)),
    )
    return stop(
        turn.after(verdict.line, kind="outcome", result=result, tried=tried, refusal=refusal)
    )


def refuse_as_absent(turn: TurnView, verdict: Verdict) -> TurnView:
    verdict.refuse("absent", turn.scene.line("absent", name=turn.scene.name_of(turn.scene.me)))
    said = turn.after(verdict.line, kind="outcome", result=verdict.result(), checks=verdict.checks)
    return said.but(steps=())


def stop(turn: TurnView) -> TurnView:
    """What was to follow counted on this step, so it is not tried, and the player is told so."""
    if turn.steps:
        turn = turn.but(steps=()).after(turn.scene.line("not_tried"), kind="outcome")
    if turn.values.get("reading"):
        return turn
    return turn.but(opening=turn.opening.model_copy(update={"unread": None}))
