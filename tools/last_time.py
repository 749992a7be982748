"""Answers "What did we talk about last time?", across a player's threads."""

from forsooth.tools.built_in import Answer, Recall, recalled
from forsooth.world.rules.scene import Scene
from forsooth.world.turns.audience import visible
from forsooth.world.turns.events import ActionCompleted, LookedUp, of_kind

_TOLD = 3  # things of each kind that the reply mentions


def last_time(scene: Scene, recall: Recall) -> Answer:
    """Answer "What did we talk about last time?" with no model.

    The player's own words come only from memories, so that what was forgotten stays forgotten.
    """
    records = recall.last_talk()
    memories = recall.memories.latest(_TOLD, ("told",), since=records[0].at) if records else []
    events = [event for record in records for event in visible(record.events, scene)]
    lookups = scene.world.spec.lookups
    asked = (search.name for search in of_kind(events, LookedUp) if search.finding)
    labels = [scene.label(name, lookups[name].label) for name in asked if name in lookups]
    ids = (line.id or "" for event in events if event.who == scene.me for line in event.lines)
    labels += [scene.label(id.split(".")[1], {}) for id in ids if id.startswith("topics.")]
    labels = list(dict.fromkeys(label.removeprefix(f"{scene.me} ") for label in labels))[-_TOLD:]
    done = [line.text for event in of_kind(events, ActionCompleted) for line in event.lines]
    said: list[str] = [scene.line("spoke_of", labels=labels)] if labels else []
    said += [scene.line("i_recall", text=text, date="") for text in done[-_TOLD:]]
    said += [recalled(scene, memory) for memory in memories]
    answer = " ".join(said) or scene.line("small_talk" if records else "first_talk")
    return Answer(answer, memories)
