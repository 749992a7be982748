"""What a turn adds to memory, and takes from it. The engine writes it with the turn's commit."""

from forsooth.graph.events import Learned
from forsooth.graph.view import TurnView
from forsooth.languages import statements
from forsooth.understanding.reading import Note, Question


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
    named = statements.asked_for(what) or statements.names(what)
    just_told = turn.opening.focus.get("told") is not None or turn.reading.settled
    found = recall.memories.about(what) if named else recall.memories.list(1) if just_told else []
    clear = turn.reading.settled or statements.is_clear_forgetting(what)
    if not found:
        return turn.after(line("nothing_to_forget" if clear else "left_alone"), kind="outcome"), []
    if not clear:
        question = Question(kind="forget", name=what, args={}, param=None)
        said = line("forget_this", text=found[-1].text[:200], count=len(found))
        return turn.after(said, kind="question", question=question), []
    return turn.after(line("forgotten"), kind="outcome"), [memory.id for memory in found]


def was_refused(turn: TurnView) -> bool:
    return any(one.fault and one.fault.kind == "refusal" for one in turn.events)


def learned(
    turn: TurnView, forgotten: list[str] | None, secret: bool
) -> tuple[Learned, str | None]:
    """Also the topic of what was told, for a bare correction in the next line."""
    keep, topic, told = list[Note](), None, turn.reading.told
    if told and not was_refused(turn):
        topic = statements.topic_of(told)
        if not topic and statements.is_bare_correction(told):
            topic = turn.opening.focus.get("told") or ""
        keep = [Note(text=told, topic=topic)]
    if turn.reading.notes and not was_refused(turn):
        keep, topic = [*turn.reading.notes], topic or ""
    for event in turn.events if not secret else ():
        if event.result and event.result.success and event.lines and not event.result.trigger:
            if turn.deps.world.spec.actions[event.result.action or ""].asked_by == "player":
                keep.append(Note(text=event.lines[0].text, kind="happened"))
    date = turn.scene.say(turn.deps.world.spec.date) if keep else ""
    return Learned(keep=keep, forget=forgotten, date=date), topic
