"""What a turn adds to memory, and takes from it. The engine writes it with the turn's commit."""

from forsooth.graph.state import Draft, Learned
from forsooth.language import statements
from forsooth.language.decision import Question
from forsooth.world.scene import Scene


def forget(draft: Draft, scene: Scene, what: str, sure: bool) -> str:
    """Mark what the player asked to have forgotten, and give the line that says so."""
    if draft.recall is None:
        return scene.line("nothing_to_forget")
    memories = draft.recall.memories
    if what == "*" and not sure:
        draft.question = Question(kind="forget", name="*", args={}, param=None)
        return scene.line("forget_all")
    if what == "*":
        draft.learned.forget = None
        return scene.line("forgotten")
    if not what:
        found = memories.list(1) if draft.focus.get("told") is not None else []
    elif statements.asked_for(what):
        found = memories.relevant(what, 50, current=False)
    else:
        found = memories.on_topic(statements.NAME)
    draft.learned.forget = [memory.id for memory in found]
    return scene.line("forgotten" if found else "nothing_to_forget" if what else "left_alone")


def learned(draft: Draft, scene: Scene) -> Learned:
    """Also notes the topic of what was told, for a bare correction in the next line."""
    topic = None
    if draft.told:
        topic = statements.topic_of(draft.told)
        if not topic and statements.is_bare_correction(draft.told):
            topic = draft.focus.get("told") or ""
        draft.learned.keep.insert(0, ("told", draft.told, topic))
    draft.focus["told"] = topic
    draft.learned.date = scene.say(scene.world.spec.date) if draft.learned.keep else ""
    return draft.learned
