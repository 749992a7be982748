"""Ends a turn once its steps are done: answers, triggers, open questions, and the next focus."""

from typing import cast

from forsooth.graph import offers, remembering
from forsooth.graph.channels import LONGEST_TALK
from forsooth.graph.group_talk import answer_in_turn
from forsooth.graph.prompting import voice_mode
from forsooth.graph.state import Update
from forsooth.graph.turn import ActiveTurn, Found, Step
from forsooth.understanding.reading import LASTING, Focus, Proposal, Reading
from forsooth.voice.replies import reply_to
from forsooth.world.rules import triggers
from forsooth.world.rules.validation import validate_action
from forsooth.world.turns import events
from forsooth.world.turns.events import Question, of_kind
from forsooth.world.turns.results import Line

# Remarks that do not end the character's own open question; and those that say next to nothing.
_ASIDES = {"state", "dont_know", "can_do", "why", "introduction", "unknown_name", "topic"}
_IDLE = {"not_understood", "small_talk", "noted", "left_alone", "about_action", "topic"}
_VARIED_LINES = 24  # recent lines whose next wording is tracked; older ones go by the turn's number


def close_if_done(turn: ActiveTurn) -> Update:
    """Return the node's update. If no step is left and no trigger adds one, it is the last."""
    if turn.steps or (turn.unread and not turn.reading):
        return turn.update()
    if not turn.is_answered:
        turn.is_answered = True
        if turn.reading:
            _answer(turn, turn.reading)
        answer_in_turn(turn)
    if _fire_triggers(turn):
        return turn.update()
    if not turn.is_aside:
        _ask_again(turn)
    if not turn.event and not any(event.lines for event in turn.events):
        with turn.acting(None, secretly=turn.is_aside):
            turn.add(events.Remarked, turn.scene.line("no_action"), role="stand_in")
    return turn.update() | {"focus": _next_focus(turn)}


def _answer(turn: ActiveTurn, reading: Reading) -> None:
    """Say what the reading wants told, beside any action."""
    missed = _was_missed(turn, reading)
    turn.add(events.LineRead, why=reading.why, candidates=reading.candidates, missed=missed)
    remembering.forget(turn, reading)
    scene, remark = turn.scene, reading.remark
    is_final = bool(reading.plain or reading.settled or turn.results)
    voiced = _is_voiced(turn)
    if answers := _answers_found(turn, reading):
        lines = [line for answer in answers for line in answer.lines]
        question = next((answer.question for answer in answers if answer.question), None)
        is_final |= reading.by == "model" and not remark
    else:
        lines, question = _reply_without_search(turn, reading)
    if question and (is_final or not (voiced and reading.by == "model")):
        turn.add(events.QuestionAsked, lines=lines, question=question)
    elif question:  # the model saw no need to ask, and a question cannot be only a stand-in
        turn.add(events.Remarked, scene.line("lost_for_words"), role="stand_in")
    else:
        of_state = reading.plain and remark and remark.kind == "state"
        role = "state" if of_state else "answer" if is_final else "stand_in"
        turn.add(events.Remarked, lines=lines, role=role)
    turn.add(events.Remarked, *(scene.line("missed", text=part[:80]) for part in reading.missed))


def _is_voiced(turn: ActiveTurn) -> bool:
    """Is there a model, whose words this character may speak?"""
    return bool(turn.deps.model) and voice_mode(turn) != "authored"


def _answers_found(turn: ActiveTurn, reading: Reading) -> list[Found]:
    """Return the answers to the reading's searches. A model rewords quotations, so not those."""
    wanted = [(search.name, search.args) for search in reading.searches]
    return [
        found
        for found in turn.found
        if found.answers and (found.search.name, found.search.args) in wanted
        if not (found.quotes and turn.has_model)
    ]


def _reply_without_search(turn: ActiveTurn, reading: Reading) -> tuple[list[Line], Question | None]:
    """Return the reply to a line that no search has answered, and any question that it asks."""
    scene, remark = turn.scene, reading.remark
    if not remark or of_kind(turn.events, events.QuestionAsked):
        is_unanswered = reading.searches and not turn.results and not reading.requests
        return (turn.lines(scene.line("dont_know")) if is_unanswered else []), None
    if remark.kind in _IDLE and turn.results:
        return [], None  # "No, it's too dear" has been answered by the decline.
    lines = turn.lines(*reply_to(remark, scene, turn.focus))
    if not lines:
        return [], reading.question
    if turn.own_offer and remark.kind in ("not_understood", "small_talk"):
        return turn.lines(scene.line("undecided")), reading.question
    if remark.kind == "not_understood":  # a weak match in the documents gives a better reply
        lines = next((weak.lines for weak in turn.found if weak.lines), lines)
    if _is_voiced(turn) and _is_filler(reading, lines):
        lines = turn.lines(scene.line("lost_for_words"))
    return lines, reading.question


def _was_missed(turn: ActiveTurn, reading: Reading) -> bool:
    if reading.by == "model" or any(found.answers for found in turn.found):
        return False
    kind = reading.remark.kind if reading.remark else ""
    is_asked_about = any(request.doubt for request in reading.requests)
    is_unanswered = kind in ("not_understood", "dont_know", "about_action") or bool(
        reading.searches
    )
    return is_asked_about or (is_unanswered and kind not in ("topic", "state") and not turn.results)


def _is_filler(reading: Reading, lines: list[Line]) -> bool:
    """Would the matcher's line be a cold answer to one that a model understood?"""
    kind = reading.remark.kind if reading.remark else ""
    is_small_talk = (lines[0].id or "").endswith("lines.small_talk")
    return kind == "noted" or is_small_talk or (kind == "not_understood" and reading.by == "model")


def _fire_triggers(turn: ActiveTurn) -> bool:
    """Fire triggers up to the first that does something. Return whether one did."""
    if not turn.watch:
        return False
    turn.watch = triggers.refreshed(turn.scene, turn.watch)
    number = turn.focus.get("turns", 0)
    while True:
        # Past the limit, no trigger fires a second time in this turn. That ends a loop.
        spent = turn.fired if len(turn.fired) >= triggers.MAX_FIRED else []
        firing = triggers.next_to_fire(turn.scene, turn.watch, number, turn.notified, spent)
        if not firing:
            break
        trigger, theirs = turn.deps.world.spec.triggers[firing.name], firing.scene
        turn.watch = firing.watch
        turn.fired.append(firing.key)
        with turn.acting(theirs.me, secretly=bool(firing.wasted_rolls)):
            if firing.wasted_rolls:
                turn.add(events.DiceRolled, rolls=firing.wasted_rolls)
                continue
            said = theirs.say(trigger.line)
            direction = str(theirs.say(trigger.improvise))
            turn.add(events.TriggerFired, said, name=firing.name, direction=direction)
        for part in trigger.script:
            with turn.acting(part.who):
                said, direction = (turn.scene.say(text) for text in (part.line, part.improvise))
                turn.add(events.TriggerFired, said, name=None, direction=str(direction))
        for proposal in triggers.proposals_of(theirs, firing.name):
            step = Step(proposal=cast(Proposal, proposal), by_player=False, trigger=firing.name)
            turn.steps.append(step.model_copy(update={"character": theirs.me}))
        if turn.steps:
            return True
    turn.focus |= {
        "fired": turn.watch["fired"],
        "due": triggers.still_waiting(turn.scene, turn.watch),
    }
    turn.watch = None
    return False


def _ask_again(turn: ActiveTurn) -> None:
    """Return to an open offer, or to a question that a side question came between."""
    asking = bool(of_kind(turn.events, events.QuestionAsked))
    if turn.own_offer and not of_kind(turn.events, events.OfferMade):
        offers.remind(turn, turn.own_offer, asking)
        return
    asked, remark = turn.focus.get("question"), turn.reading and turn.reading.remark
    aside = any(found.answers for found in turn.found) or (remark and remark.kind in _ASIDES)
    lacks_an_argument = asked and asked["kind"] == "action" and asked["param"]
    if asked and lacks_an_argument and aside and not (asking or turn.results):
        proposal = {"action": asked["name"], "args": asked["args"]}
        if (verdict := validate_action(turn.scene, proposal, by_player=True)).missing:
            turn.add(
                events.QuestionAsked, verdict.line, question=asked | {"param": verdict.missing}
            )


def _next_focus(turn: ActiveTurn) -> Focus:
    """Return the context for the next line. After an aside, talk goes on where it was."""
    if turn.is_aside or turn.event:
        lasting = {key: value for key, value in turn.focus.items() if key in LASTING}
        focus = cast(Focus, turn.last_focus | lasting)
        focus["turns"] = focus.get("turns", 0) + bool(turn.event)
    else:
        focus = _after_talk(turn)
    if turn.offer and of_kind(turn.events, events.OfferMade):  # a trigger's may be another's
        focus |= {"character": turn.offer.character, "asked_yes": True, "question": None}
    if speaker := _takes_attention(turn, focus):
        focus["addressee"] = speaker
    rolled = sum(len(event.rolls) for event in of_kind(turn.events, events.DiceRolled))
    focus |= {"rolled": focus.get("rolled", 0) + rolled, "variants": _next_variants(turn)}
    # It is stored with every turn, so what says nothing is left out.
    kept_empty = [key for key in ("told", "since_refusal") if focus.get(key) is not None]
    return cast(Focus, {key: value for key, value in focus.items() if value or key in kept_empty})


def _takes_attention(turn: ActiveTurn, focus: Focus) -> str | None:
    """Return the character who spoke up in this turn, if the player has no one else to talk to."""
    fired = of_kind(turn.events, events.TriggerFired)
    speakers = [event.who for event in fired if event.lines and event.audience == "everyone"]
    if not speakers:
        return None
    scene, spec = turn.scene, turn.deps.world.spec
    listeners = (focus.get("addressee", ""), turn.deps.world.character(None))
    if any(id != spec.narrator and scene.has_present(id) for id in listeners):
        return None
    present = (id for id in reversed(speakers) if id != spec.narrator and scene.has_present(id))
    return next(present, None)


def _after_talk(turn: ActiveTurn) -> Focus:
    focus = turn.focus | turn.next_focus
    reading = turn.reading or Reading()
    results = turn.results
    offered = bool(of_kind(turn.events, events.OfferMade))
    question = _open_question(turn)
    tried = turn.next_focus.get("tried")
    topics = [tried["action"]] if tried else [request.action for request in reading.requests]
    focus |= {
        "character": turn.character,
        "turns": focus.get("turns", 0) + 1,
        "told": remembering.topic_told(turn),
        "question": None if offered else question,
        "topic": topics[0] if topics else reading.topic,
        "done": bool(results) and results[-1].success,
        "asked_yes": bool(turn.own_offer and (offered or not question)),
        "lean": None if offered else turn.next_focus.get("lean"),
        "sources": turn.next_focus.get("sources", []),
    }
    since = focus.pop("since_refusal", LONGEST_TALK) + 1
    if remembering.was_refused(turn) or since < LONGEST_TALK:
        focus["since_refusal"] = 0 if remembering.was_refused(turn) else since
    return focus


def _open_question(turn: ActiveTurn) -> Question | None:
    new = [event.question for event in of_kind(turn.events, events.QuestionAsked) if event.question]
    asked, actions = turn.focus.get("question"), turn.deps.world.spec.actions
    tried = [actions[result.action] for result in turn.results if result.action in actions]
    # The game's own event is no answer to a question.
    by_game = tried and all("game" in (action.asked_by, action.performed_by) for action in tried)
    still_open = asked and asked["param"] and by_game and turn.text is None
    return new[-1] if new else asked if still_open else None


def _next_variants(turn: ActiveTurn) -> dict[str, int]:
    """Move each line that was spoken on to its next wording, however seldom it comes up."""
    variants, varied = dict(turn.focus.get("variants", {})), turn.deps.world.varied_lines
    for id in dict.fromkeys(line.id for event in turn.events for line in event.lines):
        if id and id in varied:
            variants[id] = variants.pop(id, turn.focus.get("turns", 0)) + 1
    return dict(list(variants.items())[-_VARIED_LINES:])
