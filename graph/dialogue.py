"""`dialogue` speaks last. It turns the events into lines, and closes the turn."""

import secrets
from dataclasses import replace

from langchain_core.messages import AIMessage

from forsooth.graph import asking, offers, remembering
from forsooth.graph.channels import LONGEST_KEPT, reply_id
from forsooth.graph.drafts import draft_for
from forsooth.graph.events import Event
from forsooth.graph.focus import lean, next_focus
from forsooth.graph.state import EngineContext, GraphState, Update
from forsooth.graph.view import Dependencies, TurnView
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
    secret = is_secret(turn.scene, turn.results) or opening.absent
    turn = turn if secret else _ask_again(turn, spare)
    turn, words, dropped = _checked_words(turn, spare)
    if spare and not (words and words.speech):
        turn = turn.but(events=(*turn.events, spare))
    turn, dropped = _improvised(turn, dropped)
    lines = _in_order(turn, words)
    lines = lines or turn.lines("" if opening.event else turn.scene.line("no_action"))
    speaker = lines[0].speaker if lines and opening.event else opening.character
    reply, events = joined([one.text for one in lines]), turn.events
    id = opening.message or secrets.token_hex(4)
    said = (opening.text or "…")[:LONGEST_KEPT]
    # As a plain mapping, the player's own line is not streamed back among the messages.
    heard = [] if opening.message else [{"type": "human", "content": said, "id": id}]
    spoken = AIMessage(reply, name=speaker, id=reply_id(id))
    learned, topic = remembering.learned(turn, forgotten, secret)
    return turn.update(
        reply=reply,
        lines=lines,
        character=speaker,
        results=[one.result for one in events if one.result],
        order=next((one.order for one in events if one.order), None),
        receipt=_receipt(turn, dropped),
        sources=[] if turn.results else [passage for one in events for passage in one.sources],
        learned=learned,
        messages=[spoken]
        if secret and opening.message
        else []
        if secret or not lines
        else [*heard, spoken],
        focus=next_focus(turn, topic, secret or bool(opening.event)),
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
        return offers.bring_up(turn, turn.own_offer, asking_now, lean(turn))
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


def _checked_words(
    turn: TurnView, spare: Event | None
) -> tuple[TurnView, Words | None, list[Dropped]]:
    """A model's words, if its character's mode has room for them here, and they pass."""
    if not turn.deps.model or turn.opening.text is None or turn.opening.absent:
        return turn, None, []
    mode, reading = turn.deps.world.spec.voice_of(turn.opening.character).mode, turn.reading
    words, dropped = draft_for(turn.ticket).words, list[Dropped]()
    results = [one for one in turn.results if not one.trigger]
    results = [one for one in results if not (one.reason == "declined" and reading.declines)]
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


def _improvised(turn: TurnView, dropped: list[Dropped]) -> tuple[TurnView, list[Dropped]]:
    """A trigger's line gives way to a model's words, if they pass."""
    events, spec = list(turn.events), turn.deps.world.spec
    for at, event in enumerate(turn.events):
        speaker = event.speaker or ""
        if not event.direction or spec.voice_of(speaker).mode == "authored":
            continue
        if not turn.deps.model or asking.has_failed(turn.but(events=tuple(events))):
            break
        opening = turn.opening.model_copy(update={"character": speaker, "text": None})
        theirs = turn.but(opening=opening, scene=replace(turn.scene, character=speaker), events=())
        draft_for(turn.ticket).memories = None
        theirs, words = asking.speak(theirs, [], event.direction)
        if words and words.speech:
            theirs, reason = asking.objection(theirs, words, [])
            dropped += [Dropped(words=words.raw[:LONGEST_KEPT], reason=reason)] * bool(reason)
            lines = event.lines if reason else around(speaker, [], words, may_lead=False)
            events[at] = event.model_copy(update={"lines": lines})
        events += theirs.events
    return turn.but(events=tuple(events)), dropped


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
    if words and words.speech:  # a model's own words lead back to the question
        reminders = []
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
        rolls=[roll for one in events for roll in one.rolls],
        triggers=[one.trigger for one in events if one.trigger],
        verdict=next((one.verdict for one in events if one.verdict), ""),
        usage=sum((one.usage for one in events if one.usage), Usage()),
    )
