"""What a turn adds to memory, and takes from it. The engine writes it with the turn's commit."""

from forsooth.graph.events import Learned
from forsooth.graph.view import TurnView
from forsooth.languages import statements
from forsooth.understanding.reading import Question


def forget(turn: TurnView) -> tuple[TurnView, list[str] | None]:
    """The ids of what the player asked to have forgotten; None is all."""
    what, line, recall = turn.reading.forget, turn.scene.line, turn.recall
    if what is None:
        return turn, []
    if recall is None:
        return turn.after(line("nothing_to_forget"), kind="outcome"), []
    if what == "*" and not turn.reading.settled:
        question = Question(kind="forget", name="*", args={}, param=None)
        return turn.after(line("forget_all"), kind="question", question=question), []
    if what == "*":
        return turn.after(line("forgotten"), kind="outcome"), None
    if not what:
        found = recall.memories.list(1) if turn.opening.focus.get("told") is not None else []
    elif statements.asked_for(what):
        found = recall.memories.relevant(what, 50, current=False)
    else:
        found = recall.memories.on_topic(statements.NAME)
    said = line("forgotten" if found else "nothing_to_forget" if what else "left_alone")
    return turn.after(said, kind="outcome"), [memory.id for memory in found]


def was_refused(turn: TurnView) -> bool:
    return any(one.fault and one.fault.kind == "refusal" for one in turn.events)


def learned(
    turn: TurnView, forgotten: list[str] | None, secret: bool
) -> tuple[Learned, str | None]:
    """Also the topic of what was told, for a bare correction in the next line."""
    keep, topic, told = list[tuple[str, str, str]](), None, turn.reading.told
    if told and not was_refused(turn):
        topic = statements.topic_of(told)
        if not topic and statements.is_bare_correction(told):
            topic = turn.opening.focus.get("told") or ""
        keep.append(("told", told, topic))
    for event in turn.events if not secret else ():
        if event.result and event.result.success and event.lines:
            if turn.deps.world.spec.actions[event.result.action or ""].asked_by == "player":
                keep.append(("happened", event.lines[0].text, ""))
    date = turn.scene.say(turn.deps.world.spec.date) if keep else ""
    return Learned(keep=keep, forget=forgotten, date=date), topic
