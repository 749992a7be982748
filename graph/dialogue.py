"""`dialogue` speaks last. It turns the events into lines, and closes the turn."""

import secrets
from collections.abc import Sequence
from typing import cast

from langchain_core.messages import AIMessage

from forsooth.graph import asking, offers, remembering
from forsooth.graph.channels import LONGEST_KEPT, WINDOW, reply_id
from forsooth.graph.drafts import draft_for
from forsooth.graph.events import Event
from forsooth.graph.state import EngineContext, GraphState, Update
from forsooth.graph.view import Dependencies, TurnView
from forsooth.understanding.reading import Focus, Question
from forsooth.voice.lines import around
from forsooth.voice.replies import reply_to
from forsooth.voice.words import Words
from forsooth.world.outcomes import joined
from forsooth.world.privacy import is_secret
from forsooth.world.results import Dropped, Line, Receipt, Usage
from forsooth.world.rules import judge

_ASIDES = {"state", "dont_know", "can_do", "why", "introduction", "unknown_name"}
_IDLE = {"not_understood", "small_talk", "noted", "left_alone", "about_action"}


def dialogue(deps: Dependencies, state: GraphState, context: EngineContext) -> Update:
    turn = TurnView.of(deps, state, context)
    reading, opening = turn.reading, turn.opening
    turn, forgotten = remembering.forget(turn)
    turn, spare = _answer(turn)
    for part in reading.missed:
        turn = turn.after(turn.scene.line("missed", text=part[:80]), kind="outcome")
    secret = is_secret(turn.scene, turn.results)
    turn = turn if secret else _ask_again(turn, spare)
    turn, words, dropped = _checked_words(turn, spare)
    if spare and not (words and words.speech):
        turn = turn.but(events=(*turn.events, spare))
    lines = _in_order(turn, words) or turn.lines(turn.scene.line("no_action"))
    reply, events = joined([one.text for one in lines]), turn.events
    id = opening.message or secrets.token_hex(4)
    said = (opening.text or "…")[:LONGEST_KEPT]
    # As a plain mapping, the player's own line is not streamed back among the messages.
    heard = [] if opening.message else [{"type": "human", "content": said, "id": id}]
    spoken = AIMessage(reply, name=opening.character, id=reply_id(id))
    learned, topic = remembering.learned(turn, forgotten, secret)
    return turn.update(
        reply=reply,
        lines=lines,
        character=opening.character,
        results=[one.result for one in events if one.result],
        order=next((one.order for one in events if one.order), None),
        receipt=_receipt(turn, dropped),
        sources=[] if turn.results else [passage for one in events for passage in one.sources],
        learned=learned,
        messages=[] if secret else [*heard, spoken],
        focus=state.get("focus", {}) if secret else _focus(turn, topic),
    ) | dict.fromkeys(["turn", "reading", "steps", "events"])


def _answer(turn: TurnView) -> tuple[TurnView, Event | None]:
    """Adds what the reading wants told. A spare answer is told only if a model's words are not."""
    reading, scene = turn.reading, turn.scene
    wanted = [(one.name, one.args) for one in reading.searches]
    found = [e for e in turn.events if e.finding and (e.finding.lookup, e.finding.args) in wanted]
    chose = reading.by == "model" and not reading.remark
    if turn.deps.model and not asking.has_failed(turn):
        found = [one for one in found if not one.sources]  # a passage is material, and no answer
    lines = [line for one in found for line in one.lines]
    question = next((one.question for one in found if one.question), None)
    remark = reading.remark if reading.remark else None
    if not found and remark and not any(one.kind == "question" for one in turn.events):
        lines, question = turn.lines(*reply_to(remark, scene, turn.opening.focus)), reading.question
        if turn.opening.declined and remark.kind in _IDLE:
            return turn, None  # "no, it's too dear" needs no second answer
        if remark.kind == "not_understood":  # but the documents have some of its words
            weak = (one.lines for one in turn.events if one.search and not one.finding)
            lines = next(filter(None, weak), lines)
        if turn.own_offer and remark.kind in ("not_understood", "small_talk"):
            lines = turn.lines(scene.line("undecided"))
        if turn.results and remark.kind in _IDLE:
            return turn, None
    elif not found and reading.searches and not turn.results and not reading.requests:
        lines, chose = turn.lines(scene.line("dont_know")), False
    answer = Event(kind="question" if question else "outcome", lines=lines, question=question)
    if lines and (chose or reading.plain or reading.settled or turn.results):
        return turn.but(events=(*turn.events, answer)), None
    return turn, answer if lines else None


def _ask_again(turn: TurnView, spare: Event | None) -> TurnView:
    """An open offer, or a question that a side question came between."""
    asking_now = any(one.kind == "question" for one in (*turn.events, *filter(None, [spare])))
    if turn.own_offer and not any(one.offered for one in turn.events):
        return offers.bring_up(turn, turn.own_offer, asking_now, _lean(turn))
    asked, reading = turn.opening.focus.get("question"), turn.reading
    aside = any(one.finding for one in turn.events) or (
        reading.remark and reading.remark.kind in _ASIDES
    )
    if (
        asked
        and asked["kind"] == "action"
        and asked["param"]
        and aside
        and not (asking_now or turn.results)
    ):
        verdict = judge(
            turn.scene, {"action": asked["name"], "args": asked["args"]}, by_player=True
        )
        if verdict.missing:
            return turn.after(
                verdict.line, kind="question", question=asked | {"param": verdict.missing}
            )
    return turn


def _lean(turn: TurnView) -> str | None:
    """Asking about an option is not leaning towards it."""
    leans = [one.lean for one in turn.events if one.lean or one.finding]
    return leans[-1] if leans else None


def _checked_words(
    turn: TurnView, spare: Event | None
) -> tuple[TurnView, Words | None, list[Dropped]]:
    """A model's words, if its character's mode has room for them here, and they pass."""
    if not turn.deps.model or turn.opening.text is None:
        return turn, None, []
    mode, reading = turn.deps.world.spec.voice_of(turn.opening.character).mode, turn.reading
    words, dropped = draft_for(turn.ticket).words, list[Dropped]()
    results = [one for one in turn.results if not (one.reason == "declined" and reading.declines)]
    asks = any(one.question for one in turn.events if one.kind == "question")
    went_well = not asks and all(one.success or one.reason == "offered" for one in results)
    went_well &= len([one for one in results if one.action]) >= len(reading.requests)
    of_state = reading.plain and reading.remark is not None and reading.remark.kind == "state"
    room = mode == "full" or (
        mode == "added" and went_well and not of_state and not turn.opening.declined
    )
    room &= reading.forget is None
    as_proposed = (
        went_well
        or (not reading.requests and not results)
        or (all(one.reason == "ordered" for one in results) and bool(results))
    )
    if words and not (room and as_proposed and reading.by == "model"):
        reason = (
            "They were drafted for another outcome."
            if room
            else "Only the author's lines are spoken here."
        )
        dropped, words = [Dropped(words=words.raw[:LONGEST_KEPT], reason=reason)], None
    if not room or asking.has_failed(turn):
        return turn, None, dropped
    said = [
        one.text
        for event in turn.events
        if event.kind in ("outcome", "question")
        for one in event.lines
    ]
    if not words and (words is None or turn.results):
        turn, words = asking.speak(turn, said)
    if not words:
        return turn, None, dropped
    turn, reason = asking.objection(turn, words, said)
    if reason:
        return turn, None, [*dropped, Dropped(words=words.raw[:LONGEST_KEPT], reason=reason)]
    return turn, words, dropped


def _in_order(turn: TurnView, words: Words | None) -> list[Line]:
    """A question comes last, so that a "yes" can only be to that."""

    def of(kind: str) -> list[Line]:
        return [line for one in turn.events if one.kind == kind for line in one.lines]

    outcome, character = of("outcome"), turn.opening.character
    reminders = [one for one in outcome if one.id and one.id.endswith("lines.still_open")]
    outcome = [one for one in outcome if one not in reminders]
    if words:
        outcome = around(
            character, outcome, words, turn.deps.world.spec.voice_of(character).mode == "full"
        )
    return [*of("expiry"), *outcome, *reminders, *of("question")]


def _receipt(turn: TurnView, dropped: list[Dropped]) -> Receipt:
    events = turn.events
    return Receipt(
        why=turn.reading.why,
        candidates=turn.reading.candidates,
        proposed=[proposed for one in events for proposed in one.proposed],
        lookups=[one.finding for one in events if one.finding],
        checks=[check for one in events for check in one.checks],
        changes=[change for one in turn.results for change in one.changes],
        dropped=dropped,
        memories=list(dict.fromkeys(id for one in events for id in one.memories)),
        faults=[one.fault for one in events if one.fault],
        usage=sum((one.usage for one in events if one.usage), Usage()),
    )


def _focus(turn: TurnView, told: str | None) -> Focus:
    focus, events = turn.opening.focus.copy(), turn.events
    offered, question = any(one.offered for one in events), _question(turn, events)
    for event in events:
        focus["names"] = event.names or focus.get("names", {})
        focus["tried"] = event.tried or focus.get("tried")
        if event.refusal or (event.result and event.result.success):
            focus["refusal"] = event.refusal
    topics = [one.tried["action"] for one in reversed(events) if one.tried]
    topics += [one.action for one in turn.reading.requests]
    focus |= {
        "character": turn.opening.character,
        "turns": focus.get("turns", 0) + 1,
        "told": told,
        "question": None if offered else question,
        "topic": topics[0] if topics else turn.reading.topic,
        "done": bool(turn.results) and turn.results[-1].success,
        "asked_yes": bool(turn.own_offer and (offered or not question)),
        "lean": None if offered else _lean(turn),
    }
    since = focus.pop("since_refusal", WINDOW) + 1
    if remembering.was_refused(turn) or since < WINDOW:
        focus["since_refusal"] = 0 if remembering.was_refused(turn) else since
    # It is stored with every turn, so what says nothing is left out.
    return cast(Focus, {k: v for k, v in focus.items() if not (v is None or v is False or v == {})})


def _question(turn: TurnView, events: Sequence[Event]) -> Question | None:
    new = [one.question for one in events if one.question and one.kind == "question"]
    asked, actions = turn.opening.focus.get("question"), turn.deps.world.spec.actions
    tried = [actions[one.action] for one in turn.results if one.action in actions]
    # The game's own event is no answer to a question.
    own = (
        turn.opening.text is None
        and tried
        and all("game" in (one.asked_by, one.performed_by) for one in tried)
    )
    return new[-1] if new else asked if asked and asked["param"] and own else None
