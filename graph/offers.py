"""An offer's life: made, brought up again, and answered. Only this file can accept one."""

import secrets

from forsooth.graph.tools import look_up
from forsooth.graph.turn import ActiveTurn, Step
from forsooth.languages.answers import read_answer
from forsooth.languages.clauses import Name
from forsooth.understanding.follow_ups import plain_answer
from forsooth.understanding.reading import Proposal, Search
from forsooth.voice.questions import asked_again, offering, question_about
from forsooth.world.errors import StaleOfferError
from forsooth.world.rules.pending import HiddenEffects, OpenOffer, amounts, keeps_promise
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import Verdict, validate_action
from forsooth.world.templates.outcomes import outcome_line
from forsooth.world.turns import events
from forsooth.world.turns.results import Option, Proposed, Result


def new_offer(scene: Scene, verdict: Verdict, hint: bool) -> OpenOffer:
    """Return a new offer. It replaces any older one, whose id then becomes stale."""
    assert verdict.action
    return OpenOffer(
        id=secrets.token_hex(6),
        action=verdict.action,
        args=verdict.args,
        options=verdict.previews(scene),
        unseen=[HiddenEffects.of(scene, verdict.action, option) for option in verdict.options],
        character=scene.me,
        asked_by=scene.world.spec.actions[verdict.action].asked_by,
        hint=hint,
    )


def is_as_offered(
    scene: Scene, name: str, option: Option, preview: Option, unseen: HiddenEffects
) -> bool:
    """Would the option still do all that it would have when it was offered, and no more?"""
    changes = scene.previewed(name, option.changes)
    if scene.world.spec.actions[name].costly:  # its terms may have given the balance that is left
        same = changes == preview.changes
    else:
        same = amounts(changes) == amounts(preview.changes)
    return (
        same
        and option.id == preview.id
        and keeps_promise(HiddenEffects.of(scene, name, option), unseen)
    )


def make(turn: ActiveTurn, verdict: Verdict, hint: bool = False, again: bool = False) -> None:
    turn.offer = new_offer(turn.scene, verdict, hint)
    _put(turn, turn.offer, verdict, again)


def _put(turn: ActiveTurn, offer: OpenOffer, verdict: Verdict, again: bool) -> None:
    scene, spec = turn.scene, turn.deps.world.spec
    terms, question = offering(scene, turn.language, offer, verdict.options, again)
    turn.add(events.OfferMade, terms)
    if (name := spec.actions[offer.action].advice) and len(verdict.options) > 1:
        args = {key: value for key, value in offer.args.items() if key in spec.lookups[name].params}
        advice = look_up(turn, spec.lookups[name], Search(name=name, args=args))
        if advice and advice.fault:
            turn.add(events.FaultMet, fault=advice.fault)
        elif advice:
            turn.add(events.Remarked, advice.line)
    turn.add(events.QuestionAsked, question)


def remind(turn: ActiveTurn, offer: OpenOffer, asking: bool = False, whole: bool = False) -> None:
    """Remind the player of the open offer. If what it would do has changed, make a new one.

    `asking`: the character has just asked about something else. `whole`: give its terms too.
    """
    scene = turn.scene
    verdict = validate_action(scene, {"action": offer.action, "args": offer.args})
    if verdict.reason or not scene.is_present:
        turn.offer = None
        turn.add(events.Remarked, scene.line("offer_lapsed"))
    elif len(verdict.options) != len(offer.options) or not all(
        is_as_offered(scene, offer.action, option, preview, offer.promised(preview))
        for option, preview in zip(verdict.options, offer.options, strict=True)
    ):
        turn.add(events.Remarked, scene.line("offer_changed"))
        make(turn, verdict, offer.hint, again=True)
    elif turn.event:
        return  # the game's event is no reason to ask again
    elif offer.hint or whole:
        _put(turn, offer, verdict, again=True)
    else:
        if turn.unread or turn.results:
            turn.add(events.Remarked, scene.line("still_open"), role="reminder")
        if not asking:
            turn.add(events.QuestionAsked, _question_again(turn, offer, verdict))


def _question_again(turn: ActiveTurn, offer: OpenOffer, verdict: Verdict) -> str:
    scene, action = turn.scene, turn.deps.world.spec.actions[offer.action]
    options = [
        option for option in verdict.options if turn.next_focus.get("lean") in (None, option.id)
    ]
    if len(options) > 1:
        return scene.line("which_option", labels=[option.label for option in options])
    if action.options:
        return scene.line("confirm_option", label=options[0].label)
    if action.costly:
        return question_about(scene, turn.language, "still_wanted", offer.action, options[0].args)
    return asked_again(scene, turn.language, offer.action, options[0].args)


def open_offer(offer: OpenOffer | None, id: str | None) -> OpenOffer:
    """Return the open offer. Raises StaleOfferError if there is none, or it has another id."""
    if offer is None or id not in (None, offer.id):
        now = f"The open one is {offer.id!r}; answer that." if offer else "None is open."
        raise StaleOfferError(f"The offer {id!r} was answered, replaced or never made. {now}")
    return offer


def take_answer(turn: ActiveTurn, text: str, saw_question: bool) -> None:
    """Take a line as the answer to the open offer. Whatever is none stays unread, for the agent."""
    offer = turn.own_offer
    focus = turn.focus
    line = turn.player_line(text)
    if not saw_question:
        focus["question"] = None
    if not offer or (focus.get("question") and plain_answer(line)):
        return
    action = turn.deps.world.spec.actions.get(offer.action)
    table = action.params[action.options].type if action and action.options else None
    names = [Name(table, option.id) if table else None for option in offer.options]
    answer = read_answer(text, names, line.language)
    chosen = None if answer.option is None else offer.options[answer.option]
    if answer.kind == "other":
        if chosen := chosen or _described(turn, offer, text):
            turn.next_focus["lean"] = chosen.id
        return
    if answer.kind == "yes" and not chosen and focus.get("asked_yes"):
        asked_about = [option for option in offer.options if focus.get("lean") in (None, option.id)]
        chosen = asked_about[0] if len(asked_about) == 1 else None
    turn.unread = None
    if answer.kind == "no":
        turn.unread = answer.rest or None
        decline(turn, offer)
    elif not saw_question:
        remind(turn, offer, whole=True)
    elif answer.kind == "yes" and chosen:
        turn.unread = answer.rest or None
        accept(turn, offer, chosen)
    else:
        turn.next_focus["lean"] = chosen.id if chosen else None
        turn.add(events.Remarked, turn.scene.line("undecided") if answer.kind == "unsure" else "")


def _described(turn: ActiveTurn, offer: OpenOffer, text: str) -> Option | None:
    """Return the one option whose terms share a word with the line, as in "the cheap one"."""

    def content(text: str) -> set[str]:
        words = (word for clause in turn.language.read(text) for word in clause.content)
        return {turn.language.vocabulary.concept(word.base) for word in words if not word.names}

    if len(offer.options) == 1 or not (said := content(text)):
        return None
    options = validate_action(turn.scene, {"action": offer.action, "args": offer.args}).options
    sharing = [option for option in options if said & content(option.terms)]
    return sharing[0] if len(sharing) == 1 else None


def accept(turn: ActiveTurn, offer: OpenOffer, option: Option) -> None:
    proposal = Proposal(action=offer.action, args=option.args)
    by_player = offer.asked_by == "player"
    turn.offer = None
    turn.steps.append(
        Step(
            proposal=proposal, by_player=by_player, confirmed=option, unseen=offer.promised(option)
        )
    )
    turn.add(events.ActionProposed, proposed=Proposed(by="player", **proposal))


def decline(turn: ActiveTurn, offer: OpenOffer, plainly: bool = True) -> None:
    said: str = turn.scene.line("declined")
    if offer.action in turn.deps.world.spec.actions:
        said = outcome_line(turn.scene, offer.action, offer.options[0].args, "declined")
    result = Result(action=offer.action, args=offer.args, success=False, reason="declined")
    turn.offer, turn.declined = None, offer
    turn.add(events.OfferDeclined, said, result=result, plainly=plainly)
