"""Answers "What did we talk about last time?", across a player's threads."""

from forsooth.tools.built_in import Answer, Recall, recalled
from forsooth.voice.hearsay import may_retell
from forsooth.world.files.language import base_of
from forsooth.world.rules.scene import Scene
from forsooth.world.turns.audience import visible
from forsooth.world.turns.events import ActionCompleted, Event, LookedUp, of_kind

_TOLD = 3  # things of each kind that the reply mentions


def last_time(scene: Scene, recall: Recall) -> Answer:
    """Answer "What did we talk about last time?" with no model.

    The player's own words come only from memories, so that what was forgotten stays forgotten.
    """
    records = recall.last_talk()
    memories = recall.memories.latest(_TOLD, ("told",), since=records[0].at) if records else []
    events = [event for record in records for event in visible(record.events, scene)]
    labels = _subjects(scene, events)[-_TOLD:]
    deeds = (e for e in of_kind(events, ActionCompleted) if may_retell(scene, e.result.action))
    lines = (line for event in deeds for line in event.lines)
    done = [line.text for line in lines if line.speaker == scene.me]
    said: list[str] = [scene.line("spoke_of", labels=labels)] if labels else []
    said += [scene.line("i_recall", text=text, date="") for text in done[-_TOLD:]]
    said += [recalled(scene, memory) for memory in memories]
    answer = " ".join(said) or scene.line("spoke_of_little" if records else "first_talk")
    return Answer(answer, memories)


def _subjects(scene: Scene, events: list[Event]) -> list[str]:
    """Return the labels of the look-ups and the topics that the character answered."""
    spec = scene.world.spec
    lookups = {name: lookup for name, lookup in spec.lookups.items() if scene.tells(lookup)}
    topics = {name for name, topic in spec.topics.items() if scene.tells(topic)}
    own = [event for event in events if event.who == scene.me]
    asked = (search.name for search in of_kind(own, LookedUp) if search.finding)
    subjects = [(name, lookups[name].label) for name in asked if name in lookups]
    ids = (line.id or "" for event in own for line in event.lines)
    raised = (id.split(".")[1] for id in ids if id.startswith("topics."))
    subjects += [(name, {}) for name in raised if name in topics]
    # An id can stand in for a label only in the language that it is written in.
    is_english = base_of(scene.language) == "en"
    labels = (
        scene.label(name, label).removeprefix(f"{scene.me} ")
        for name, label in subjects
        if label or is_english or not name.isascii()
    )
    return list(dict.fromkeys(labels))
