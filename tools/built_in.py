"""The look-ups that every world has: the player's name, other memories, and documents."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from forsooth.recall.knowledge import Knowledge
from forsooth.recall.memories import Memories, latest_name
from forsooth.recall.passages import LONGEST_QUOTE, excerpt
from forsooth.world.results import Memory, Passage
from forsooth.world.scene import Scene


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
    memories = recall.memories.naming() if recall else []
    if name := latest_name([memory.text for memory in memories] if recall else heard):
        return Found(scene.line("name_known", name=name), memories)
    return Found(_recalled(scene, memories[0]), memories) if memories else None


def memory(scene: Scene, recall: Recall, query: str) -> Found | None:
    found = recall.memories.answering(query)
    return Found(" ".join(_recalled(scene, one) for one in found), found) if found else None


def _recalled(scene: Scene, memory: Memory) -> str:
    line = "you_said" if memory.kind == "told" else "i_recall"
    return scene.line(line, text=memory.text[:LONGEST_QUOTE], date=memory.game_date)


def documents(scene: Scene, recall: Recall, query: str, limit: int) -> Found | None:
    passages = recall.knowledge.relevant(query, limit, scene.tells)
    if not passages:
        return None
    return Found(scene.line("quoted", text=excerpt(passages[0].text, query)), sources=passages)
