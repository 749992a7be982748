"""An offer's life: made, brought up again, and answered. Only this file can accept one."""

import secrets

from forsooth.graph.events import Step
from forsooth.graph.state import Context
from forsooth.graph.tools import look_up
from forsooth.graph.view import TurnView
from forsooth.languages.answers import read_answer
from forsooth.languages.clauses import Name
from forsooth.understanding.following import plain_answer
from forsooth.understanding.reading import Search
from forsooth.voice.questions import label_with, offering
from forsooth.world.errors import StaleOfferError
from forsooth.world.outcomes import outcome_line
from forsooth.world.results import Offer, Option, Proposed, Result
from forsooth.world.rules import Verdict, judge
from forsooth.world.scene import Scene
from forsooth.world.world import pick


def new_offer(scene: Scene, verdict: Verdict, character: str, hint: bool) -> Offer:
    """It replaces any older one, whose id is then stale."""
    assert verdict.action
    return Offer(
        id=secrets.token_hex(6),
        action=verdict.action,
        args=verdict.args,
        options=verdict.previews(scene),
        character=character,
        asked_by=scene.world.spec.actions[verdict.action].asked_by,
        hint=hint,
    )


def make(turn: TurnView, verdict: Verdict, hint: bool = False) -> TurnView:
    offer = new_offer(turn.scene, verdict, turn.scene.me, hint)
    return _put(turn.but(offer=offer), offer, verdict)


def _put(turn: TurnView, offer: Offer, verdict: Verdict) -> TurnView:
    terms, question = offering(turn.scene, turn.language, offer, verdict.options)
    turn, spec = turn.after(terms, kind="outcome"), turn.deps.world.spec
    if (name := spec.actions[offer.action].advice) and len(verdict.options) > 1:
        args = {key: value for key, value in offer.args.items() if key in spec.lookups[name].params}
        advice, event = look_up(turn, spec.lookups[name], Search(name=name, args=args))
        turn = turn.after(
            "" if event.get("fault") else advice, kind="outcome", fault=event.get("fault")
        )
    return turn.after(question, kind="question", offered=True)


def bring_up(turn: TurnView, offer: Offer, asking: bool, lean: str | None) -> TurnView:
    """An older offer; anew, if its changes would now differ. `asking`: about something else."""
    scene = turn.scene
    verdict = judge(scene, {"action": offer.action, "args": offer.args})
    now, then = (
        [(one.id, one.changes) for one in held] for held in (verdict.previews(scene), offer.options)
    )
    if verdict.reason or not scene.is_present:
        return turn.but(offer=None).after(scene.line("offer_lapsed"), kind="outcome")
    if now != then:
        return make(turn.after(scene.line("offer_changed"), kind="outcome"), verdict, offer.hint)
    if turn.opening.event:
        return turn  # the game's event is no reason to ask again
    if offer.hint:
        return _put(turn, offer, verdict)
    reminder = scene.line("still_open") if turn.opening.unread or turn.results else ""
    options = [one for one in verdict.options if lean in (None, one.id)]
    if asking:
        question = ""
    elif len(options) > 1:
        question = scene.line("which_option", labels=[one.label for one in options])
    elif scene.world.spec.actions[offer.action].options:
        question = scene.line("confirm_option", label=options[0].label)
    else:
        label = label_with(scene, turn.language, offer.action, options[0].args)
        question = scene.line("did_you_mean", label=label)
    return turn.after(reminder, kind="outcome").after(question, kind="question")


def open_offer(offer: Offer | None, id: str | None) -> Offer:
    if offer is None or id not in (None, offer.id):
        now = f"The open one is {offer.id!r}; answer that." if offer else "None is open."
        raise StaleOfferError(f"The offer {id!r} was answered, replaced or never made. {now}")
    return offer


def answer_by_id(turn: TurnView, given: Context) -> TurnView:
    offer, scene = open_offer(turn.offer, given.offer), turn.scene
    if given.offer is None:
        return turn.after(scene.line("undecided"), scene.line("how_to_answer"), kind="outcome")
    if given.accept is True:
        return _accept(turn, offer, pick(offer.options, given.option))
    return decline(turn, offer)


def hear(turn: TurnView, text: str) -> TurnView:
    """Whatever is no answer to the offer stays unread, for the agent."""
    offer, focus = turn.own_offer, turn.opening.focus
    if not offer or (focus.get("question") and plain_answer(turn.player_line(text))):
        return turn
    action = turn.deps.world.spec.actions.get(offer.action)
    table = action.params[action.options].type if action and action.options else None
    names = [Name(table, option.id) if table else None for option in offer.options]
    answer = read_answer(text, names, turn.player_line(text).language)
    chosen = None if answer.option is None else offer.options[answer.option]
    if answer.kind == "other":
        chosen = chosen or _described(turn, offer, text)
        return turn.after(lean=chosen.id) if chosen else turn
    if answer.kind == "no":
        return decline(_leaving(turn, answer.rest), offer)
    if answer.kind == "yes" and not chosen and focus.get("asked_yes"):
        asked_about = [one for one in offer.options if focus.get("lean") in (None, one.id)]
        chosen = asked_about[0] if len(asked_about) == 1 else None
    if answer.kind == "yes" and chosen:
        return _accept(_leaving(turn, answer.rest), offer, chosen)
    said = turn.scene.line("undecided") if answer.kind == "unsure" else ""
    return _leaving(turn, "").after(said, kind="outcome", lean=chosen and chosen.id)


def _leaving(turn: TurnView, rest: str) -> TurnView:
    return turn.but(opening=turn.opening.model_copy(update={"unread": rest or None}))


def _described(turn: TurnView, offer: Offer, text: str) -> Option | None:
    """The one option whose terms share a word with the line, as in "the cheap one"."""

    def content(text: str) -> set[str]:
        words = (word for one in turn.language.read(text) for word in one.content if not word.names)
        return {turn.language.vocabulary.concept(word.base) for word in words}

    said = content(text) if len(offer.options) > 1 else set()
    options = (
        judge(turn.scene, {"action": offer.action, "args": offer.args}).options if said else []
    )
    sharing = [one for one in options if said & content(one.terms)]
    return sharing[0] if len(sharing) == 1 else None


def _accept(turn: TurnView, offer: Offer, option: Option) -> TurnView:
    proposal = {"action": offer.action, "args": option.args}
    step = Step(proposal=proposal, by_player=offer.asked_by == "player", confirmed=option)
    proposed = Proposed(by="player", action=offer.action, args=option.args)
    return turn.but(offer=None, steps=(step,)).after(proposed=[proposed])


def decline(turn: TurnView, offer: Offer) -> TurnView:
    if offer.action in turn.deps.world.spec.actions:
        said = outcome_line(turn.scene, offer.action, offer.options[0].args, "declined")
    else:
        said = turn.scene.line("declined")
    result = Result(action=offer.action, args=offer.args, success=False, reason="declined")
    turn = turn.but(offer=None, opening=turn.opening.model_copy(update={"declined": offer}))
    return turn.after(said, kind="outcome", result=result)
