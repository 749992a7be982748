"""`validate` decides on the next step: it refuses, asks, offers, orders or allows."""

from typing import Literal

from forsooth.graph import offers, orders
from forsooth.graph.closing import close_if_done
from forsooth.graph.state import GraphState, Update
from forsooth.graph.tools import named_in
from forsooth.graph.turn import ActiveTurn, Dependencies, Run, Step
from forsooth.understanding.reading import Proposal, Refusal
from forsooth.voice.questions import question_about
from forsooth.voice.replies import explained
from forsooth.world.rules.validation import Verdict, validate_action
from forsooth.world.search.hints import first_step
from forsooth.world.turns import events
from forsooth.world.turns.events import Question
from forsooth.world.turns.results import Proposed

MAX_OPTIONS = 12  # options that are read out; with more, the player is asked to name one


def validate(deps: Dependencies, state: GraphState, run: Run) -> Update:
    turn = ActiveTurn.of(deps, state, run)
    if turn.steps:
        step = turn.steps.pop(0)
        proposal = step.proposal or turn.proposal
        secretly = turn.is_secret(proposal["action"]) and not step.by_player
        with turn.acting(step.character, secretly, proposal["action"]):
            _decide(turn, step, validate_action(turn.scene, proposal, step.by_player))
    turn.is_validated = True
    return close_if_done(turn)


def _decide(turn: ActiveTurn, step: Step, verdict: Verdict) -> None:
    scene, action = turn.scene, turn.deps.world.spec.actions.get(verdict.action or "")
    if action and action.needs_listener and not step.performed and not scene.is_present:
        return refuse_as_absent(turn, Verdict(verdict.action, verdict.args))
    # An offer is a question already, unless the line may not be a request at all.
    offers_only = verdict.counter or (action and action.costly and not verdict.reason)
    if step.proposal and step.doubt and not (offers_only and step.doubt != "held_back"):
        return _ask_first(turn, step, step.proposal, verdict)
    if turn.text is None and not (step.confirmed or step.trigger):
        by: Literal["player", "game"] = "player" if step.by_player else "game"
        proposed = Proposed(by=by, action=verdict.action, args=verdict.args)
        turn.add(events.ActionProposed, proposed=proposed)
    if verdict.reason == "no_action":
        return turn.add(events.Remarked, scene.line("no_action"))
    unasked = step.performed or step.trigger or (action and action.asked_by == "game")
    if turn.offer and turn.offer.hint and not unasked:
        turn.offer = None
    if not verdict.reason and (objection := orders.objection(turn, verdict, step)):
        verdict.refuse(*objection)
    if action and action.options and len(verdict.options) > MAX_OPTIONS:
        verdict.missing, count = action.options, len(verdict.options)
        verdict.refuse("missing_argument", scene.line("too_many_options", count=count))
    if verdict.checks:
        turn.add(events.ActionChecked, checks=verdict.checks)
    if verdict.action and not verdict.reason:
        return _go_ahead(turn, verdict.action, verdict, step)
    if not step.trigger:  # no one asked for a trigger's action, so its refusal is silent
        _refuse_with_a_way_on(turn, verdict, step)
    return None


def _ask_first(turn: ActiveTurn, step: Step, proposal: Proposal, verdict: Verdict) -> None:
    """Ask whether a doubtful request was meant. If it could not be done anyway, say why instead."""
    scene, name = turn.scene, proposal["action"]
    stop(turn)
    if verdict.reason and not (verdict.missing or verdict.rolls):
        said = scene.line("left_alone") if step.doubt == "held_back" else explained(scene, verdict)
        turn.add(events.ActionHeldBack, said)
        return
    line = "possible" if step.doubt == "inquiry" else "did_you_mean"
    question = Question(kind="action", name=name, args=proposal["args"], param=None)
    turn.add(events.ActionHeldBack)
    said = question_about(scene, turn.language, line, name, verdict.args)
    turn.add(events.QuestionAsked, said, question=question)


def _go_ahead(turn: ActiveTurn, name: str, verdict: Verdict, step: Step) -> None:
    scene = turn.scene
    option = verdict.options[0]
    action = turn.deps.world.spec.actions[name]
    proposal = Proposal(action=name, args=verdict.args)
    if not step.trigger:
        turn.next_focus["tried"] = proposal
        if names := named_in(action.params, verdict.args):
            turn.next_focus["names"] = names
    if turn.own_offer and turn.own_offer.action == name and not action.costly:
        turn.offer = None  # a counter-offer, which the player has outbid
    preview = step.confirmed
    changed = preview and not offers.is_as_offered(scene, name, option, preview, step.unseen)
    if changed or (action.costly and not (preview or step.performed)):
        verdict.reason = "offered"
        said = scene.line("offer_changed") if changed else ""
        turn.add(events.Remarked, said)
        stop(turn)
        offers.make(turn, verdict, again=bool(changed))
        turn.add(events.ActionOffered, result=verdict.result(step.trigger))
    elif action.performed_by == "game" and not step.performed:
        orders.give(turn, name, verdict, step)
        stop(turn)
    else:
        turn.steps.insert(0, step.model_copy(update={"proposal": proposal, "allowed": option}))


def _refuse_with_a_way_on(turn: ActiveTurn, verdict: Verdict, step: Step) -> None:
    """Refuse, and offer the need's other terms or the first step towards meeting it."""
    counter = None
    if verdict.counter and not (step.performed or step.confirmed):
        proposal = {"action": verdict.action, "args": verdict.counter}
        counter = validate_action(turn.scene, proposal, step.by_player)
    refuse(turn, verdict, step, counters=bool(counter and not counter.reason))
    if counter and not counter.reason:
        offers.make(turn, counter)
    elif not (turn.offer or verdict.missing or step.performed or turn.is_aside):
        _hint(turn, verdict)


def _hint(turn: ActiveTurn, refused: Verdict) -> None:
    scene, actions = turn.scene, turn.deps.world.spec.actions
    step = first_step(scene, refused) if refused.action in actions else None
    if not step or any(order.action == step["action"] for order in turn.orders):
        return
    name, verdict = step["action"], validate_action(scene, step, by_player=True)
    if verdict.missing:
        question = Question(kind="action", name=name, args=verdict.args, param=None)
        said = question_about(scene, turn.language, "hint", name, verdict.args)
        turn.add(events.QuestionAsked, said, question=question)
    elif not verdict.reason:  # it may be another character's to do
        turn.add(events.Remarked, scene.line("costly_hint") if actions[name].costly else "")
        offers.make(turn, verdict, hint=True)


def refuse(turn: ActiveTurn, verdict: Verdict, step: Step, counters: bool = False) -> None:
    name = verdict.action
    args = verdict.args
    result = verdict.result(step.trigger)
    if name and verdict.missing:
        question = Question(kind="action", name=name, args=args, param=verdict.missing)
        turn.add(events.ActionRefused, result=result)
        turn.add(events.QuestionAsked, verdict.line, question=question)
    else:
        turn.add(events.ActionRefused, verdict.line, result=result, counters=counters)
        if name and not step.trigger and verdict.reason not in ("unknown_action", "bad_arguments"):
            turn.next_focus["tried"] = Proposal(action=name, args=args)
            turn.next_focus["refusal"] = Refusal(action=name, args=args, line=str(verdict.line))
    if verdict.rolls:  # they are spent, or the same roll would refuse it for ever
        turn.add(events.DiceRolled, rolls=verdict.rolls)
    stop(turn)


def refuse_as_absent(turn: ActiveTurn, verdict: Verdict) -> None:
    verdict.refuse("absent", turn.scene.line("absent", name=turn.scene.name_of(turn.scene.me)))
    turn.add(events.ActionChecked, checks=verdict.checks)
    turn.add(events.ActionRefused, verdict.line, result=verdict.result())
    turn.steps = []


def stop(turn: ActiveTurn) -> None:
    """Drop the remaining steps, which counted on this one, and tell the player so."""
    if turn.steps:
        turn.add(events.Remarked, turn.scene.line("not_tried"))
    turn.steps = []
    if not turn.reading:
        turn.unread = None
