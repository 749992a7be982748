"""`dialogue` speaks last, from what has happened. A model's words get in only through the check."""

from dataclasses import replace
from typing import Any

from forsooth.graph.acting import make_offer
from forsooth.graph.cast import Cast
from forsooth.graph.remembering import learned
from forsooth.graph.state import LONGEST_KEPT, Draft, GraphState, as_message
from forsooth.language import terms
from forsooth.language.decision import Focus
from forsooth.language.facts import Facts
from forsooth.language.proposer import speak
from forsooth.language.voice import check
from forsooth.world.outcomes import offer_lines
from forsooth.world.privacy import is_secret
from forsooth.world.results import Dropped, Offer
from forsooth.world.rules import judge
from forsooth.world.scene import Scene


def dialogue(cast: Cast, state: GraphState) -> dict[str, Any]:
    draft = state["draft"]
    scene = cast.scene(state, draft)
    if words := _added_words(cast, state, draft, scene):
        # An offer ends on its question, so that a "yes" can only be to that.
        at = len(draft.lines) - draft.offer_spoken
        draft.lines = [words] if draft.small_talk else [*draft.lines[:at], words, *draft.lines[at:]]
    secret = is_secret(scene, draft.results)
    if draft.own_offer and not (draft.offer_spoken or secret):
        _recall(draft, scene, draft.own_offer)
    lines = [line for _, line in draft.expired] + draft.lines
    lines = [line for line in lines if line] or [scene.line("no_action")]
    reply = ("\n" if any("\n" in line for line in lines) else " ").join(lines)
    to_keep = learned(draft, scene)
    return {
        "reply": reply,
        "character": draft.character,
        "results": [result for result, _ in draft.expired] + draft.results,
        "order": draft.order,
        "orders": [order.model_dump(mode="json") for order in draft.orders],
        "receipt": draft.receipt,
        "offer": draft.offer and draft.offer.model_dump(),
        "sources": draft.sources,
        "learned": to_keep,
        "messages": [] if secret else [as_message(draft.character, draft.text, reply)],
        "focus": state.get("focus", {}) if secret else _focus(draft, scene),
    }


def _focus(draft: Draft, scene: Scene) -> Focus:
    asked, actions = draft.focus.get("question"), scene.world.spec.actions
    tried = [actions[one.action] for one in draft.results if one.action in actions]
    if asked and asked["param"] and draft.text is None and tried:
        if all("game" in (one.asked_by, one.performed_by) for one in tried):
            draft.question = draft.question or asked  # the game's own event is no answer to it
    return draft.focus | {
        "character": draft.character,
        "turns": draft.focus.get("turns", 0) + 1,
        "question": None if draft.offer_spoken else draft.question,
        "topic": draft.tried["action"] if draft.tried else draft.topic,
        "tried": draft.tried or draft.focus.get("tried"),
        "asked_yes": bool(draft.own_offer and (draft.offer_spoken or not draft.question)),
        "lean": None if draft.offer_spoken else draft.lean,
    }


def _added_words(cast: Cast, state: GraphState, draft: Draft, scene: Scene) -> str:
    """After a success, with an offer or a look-up, and in small talk. Never beside a refusal."""
    went_well = all(result.success or result.reason == "offered" for result in draft.results)
    words = draft.words
    if draft.results and went_well and draft.text:
        line = replace(draft.line or cast.matcher.read(draft.text, scene, draft.focus), scene=scene)
        said = "\n".join(draft.lines)
        spoken = cast.ask_model(
            state, draft, line, lambda model, view, deadline: speak(model, view, said, deadline)
        )
        words = spoken or ""
    if not words:
        return ""
    if (
        not went_well
        or draft.question
        or not (draft.results or draft.small_talk or draft.receipt.lookups)
    ):
        reason = "Only the author's lines are spoken here."
        draft.receipt.dropped.append(Dropped(words=words[:LONGEST_KEPT], reason=reason))
        return ""
    facts = Facts(
        cast.matcher,
        scene,
        results=draft.results,
        offer=draft.own_offer,
        said=[] if draft.small_talk else [*draft.lines, *(one.text for one in draft.sources)],
        looked_up=bool(draft.receipt.lookups),
        known=draft.memories or [],
    )
    kept, dropped = check(words, facts)
    draft.receipt.dropped.extend(dropped)
    # An answer that passed whole, and is drawn from the passages, takes the quotation's place.
    passages = {word for one in draft.sources for word in terms.words(one.text)}
    if not dropped and len(draft.lines) == 1 and len(passages.intersection(terms.words(kept))) >= 3:
        draft.small_talk = True
    return kept


def _recall(draft: Draft, scene: Scene, offer: Offer) -> None:
    """Bring an older offer up again; anew, if its changes would now differ."""
    verdict = judge(scene, {"action": offer.action, "args": offer.args})
    now, then = (
        [(one.id, one.changes) for one in held] for held in (verdict.previews(scene), offer.options)
    )
    if verdict.reason:
        draft.offer = None
        draft.lines.append(scene.line("offer_lapsed"))
    elif now != then:
        draft.lines.append(scene.line("offer_changed"))
        make_offer(draft, scene, verdict, offer.hint)
    elif offer.hint:
        draft.lines.append(offer_lines(scene, offer.action, verdict.options))
    elif draft.question:
        draft.lines.insert(0, scene.line("still_open"))
    else:
        labels = [one.label for one in verdict.options if draft.lean in (None, one.id)]
        if draft.line or draft.results:
            draft.lines.append(scene.line("still_open"))
        one = len(labels) == 1
        draft.lines.append(
            scene.line("confirm_option", label=labels[0])
            if one
            else scene.line("which_option", labels=labels)
        )
