"""The look-ups that every world has: the player's name, other memories, and documents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from forsooth.language import statements, terms
from forsooth.language.chatter import told_name
from forsooth.recall.knowledge import Knowledge
from forsooth.recall.memories import Memories
from forsooth.world.results import Memory, Passage
from forsooth.world.scene import Scene

LONGEST_QUOTE = 480  # characters


@dataclass
class Recall:
    """What a character can draw on, beyond its thread."""

    memories: Memories
    knowledge: Knowledge

    def holds(self) -> tuple[bool, bool]:
        """Are there any memories, and any documents?"""
        own, world = self.knowledge.retriever.sizes(
            self.memories.collection, self.knowledge.collection
        )
        return own > 0, world > 0


@dataclass
class Found:
    line: str
    memories: Sequence[Memory] = ()
    sources: list[Passage] = field(default_factory=list)


def player_name(scene: Scene, recall: Recall | None, heard: Sequence[str]) -> Found | None:
    """A bare graph has no memory, and goes by the recent conversation."""
    memories = recall.memories.on_topic(statements.NAME)[-1:] if recall else []
    for text in reversed([memory.text for memory in memories] if recall else heard):
        if name := told_name(text):
            return Found(scene.line("name_known", name=name), memories)
    return Found(_recalled(scene, memories[0]), memories) if memories else None


def memory(scene: Scene, recall: Recall, query: str) -> Found | None:
    """A question that names nothing, as "what do you remember?", gets the latest."""
    if statements.asked_for(query):
        found = recall.memories.relevant(query, 2)
    else:
        found = recall.memories.latest(3) if statements.is_about_self(query) else []
    return Found(" ".join(_recalled(scene, one) for one in found), found) if found else None


def _recalled(scene: Scene, memory: Memory) -> str:
    line = "you_said" if memory.kind == "told" else "i_recall"
    return scene.line(line, text=memory.text[:LONGEST_QUOTE], date=memory.game_date)


def documents(scene: Scene, recall: Recall, query: str, limit: int) -> Found | None:
    passages = recall.knowledge.relevant(query, limit, scene.tells)
    if not passages:
        return None
    return Found(scene.line("quoted", text=_excerpt(passages[0].text, query)), sources=passages)


def _excerpt(text: str, query: str) -> str:
    """The passage's heading, and its sentences or rows that have most of the question's words."""
    if len(text) <= LONGEST_QUOTE:
        return text
    parts = [part for part in re.split(r"\n|(?<=[.!?])\s+(?![^|\n]*\|)", text) if part]
    wanted = set(terms.words(query) + terms.pairs(query))
    held = [wanted.intersection(terms.words(part) + terms.pairs(part)) for part in parts]
    worth = [sum(1 / sum(term in other for other in held) for term in one) for one in held]
    header = next((at for at, part in enumerate(parts) if " | " in part), 0)
    chosen = {0} if len(parts[0]) < 120 else set()
    for at in sorted(range(len(parts)), key=lambda at: -worth[at]):
        more = chosen | {at} | ({header} if " | " in parts[at] else set())
        if len(chosen) <= 1 or sum(len(parts[one]) for one in more) <= LONGEST_QUOTE:
            chosen = more
    return "\n".join(parts[at] for at in sorted(chosen))
