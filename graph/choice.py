"""`commit_choice`, the node that the graph pauses before.

Resuming runs it whatever the caller meant, so being run approves nothing. Only a yes for the
open offer's id, or the player's own plain words, send a step on to be validated again.
"""

from typing import Any

from langgraph.runtime import Runtime

from forsooth.graph.cast import Cast
from forsooth.graph.state import Context, Draft, GraphState, Step
from forsooth.language.answers import read_answer
from forsooth.language.patterns import read
from forsooth.language.reading import Name
from forsooth.world.errors import StaleOfferError
from forsooth.world.outcomes import outcome_line
from forsooth.world.results import Offer, Option, Proposed, Result
from forsooth.world.rules import judge
from forsooth.world.scene import Scene
from forsooth.world.world import pick


def commit_choice(cast: Cast, state: GraphState, runtime: Runtime[Context]) -> dict[str, Any]:
    answer = runtime.context or Context()
    draft, stale = cast.begin(state, answer, answer.text, answer.to or _maker(cast, state, answer))
    scene = cast.scene({"state": state["state"] | stale}, draft)
    offer = open_offer(draft.offer, answer.offer)
    if draft.text is not None:
        if draft.own_offer:
            _read(cast, draft, scene, offer, draft.text)
    elif answer.offer is None:
        draft.lines += [scene.line("undecided"), scene.line("how_to_answer")]
    elif answer.accept is True:
        _accept(draft, offer, pick(offer.options, answer.option))
    else:
        _decline(draft, scene, offer)
    return {"draft": draft, "state": [{"field": k, "after": v} for k, v in stale.items()]}


def _maker(cast: Cast, state: GraphState, answer: Context) -> str | None:
    """An answer by id goes to whoever made the offer."""
    maker = (state.get("offer") or {}).get("character")
    return maker if answer.text is None and maker in cast.world.spec.characters else None


def open_offer(offer: Offer | None, id: str | None) -> Offer:
    if offer is None or id not in (None, offer.id):
        now = f"The open one is {offer.id!r}; answer that." if offer else "None is open."
        raise StaleOfferError(f"The offer {id!r} was answered, replaced or never made. {now}")
    return offer


def _read(cast: Cast, draft: Draft, scene: Scene, offer: Offer, text: str) -> None:
    """Whatever is not an answer stays unread, and goes on to the agent."""
    if draft.focus.get("question") and cast.matcher.answer(
        cast.matcher.read(text, scene, draft.focus)
    ):
        return
    action = cast.world.spec.actions.get(offer.action)
    table = action.params[action.options].type if action and action.options else None
    names = [Name(table, option.id) if table else None for option in offer.options]
    answer = read_answer(text, names, cast.matcher.lexicon)
    chosen = None if answer.option is None else offer.options[answer.option]
    if answer.kind == "other":
        chosen = chosen or _described(cast, scene, offer, text)
        draft.lean = chosen.id if chosen else None
        return
    draft.unread = None
    if answer.kind == "no":
        draft.unread = answer.rest or None
        _decline(draft, scene, offer)
        return
    if answer.kind == "yes" and not chosen and draft.focus.get("asked_yes"):
        asked_about = [one for one in offer.options if draft.focus.get("lean") in (None, one.id)]
        chosen = asked_about[0] if len(asked_about) == 1 else None
    if answer.kind == "yes" and chosen:
        draft.unread = answer.rest or None
        _accept(draft, offer, chosen)
    else:
        draft.lean = chosen.id if chosen else None
        draft.lines.append(scene.line("undecided") if answer.kind == "unsure" else "")
        draft.topic = offer.action


def _described(cast: Cast, scene: Scene, offer: Offer, text: str) -> Option | None:
    """The one option whose terms share a noun with the line, as in "the cheap one"."""

    def nouns(text: str) -> set[str]:
        words = (word for one in read(text, cast.matcher.lexicon) for word in one.words)
        return {word.concept for word in words if word.role == "noun" and not word.names}

    said = nouns(text)
    options = judge(scene, {"action": offer.action, "args": offer.args}).options if said else []
    sharing = [one for one in options if said & nouns(one.terms)]
    return sharing[0] if len(sharing) == 1 else None


def _accept(draft: Draft, offer: Offer, option: Option) -> None:
    draft.receipt.proposed.append(Proposed(by="player", action=offer.action, args=option.args))
    proposal = {"action": offer.action, "args": option.args}
    draft.steps = [Step(proposal, by_player=offer.asked_by == "player", confirmed=option)]
    draft.offer = None


def _decline(draft: Draft, scene: Scene, offer: Offer) -> None:
    draft.results.append(
        Result(action=offer.action, args=offer.args, success=False, reason="declined")
    )
    if offer.action in scene.world.spec.actions:
        draft.lines.append(outcome_line(scene, offer.action, offer.options[0].args, "declined"))
    else:
        draft.lines.append(scene.line("declined"))
    draft.offer, draft.declined = None, offer
