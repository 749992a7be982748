"""The look-ups that every world has: the player's name, other memories, and documents."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from forsooth.languages.statements import read_statement
from forsooth.recall.knowledge import Knowledge
from forsooth.recall.memories import Memories, latest_name
from forsooth.recall.quotes import LONGEST
from forsooth.world.rules.news import PLAYER
from forsooth.world.rules.scene import Scene
from forsooth.world.turns.events import Question
from forsooth.world.turns.records import TurnRecord
from forsooth.world.turns.results import Fault, Memory, Passage

_MEMORY_BONUS = 0.1  # brings a memory's fit to the scale of a document's support


@dataclass
class Recall:
    """What a character can draw on, beyond its thread."""

    memories: Memories
    knowledge: Knowledge
    last_talk: Callable[[], Sequence[TurnRecord]]  # the character's turns in its last conversation

    def holds(self) -> tuple[bool, bool]:
        """Are there any memories, and any documents?"""
        own, world = self.knowledge.retriever.sizes(
            self.memories.collection, self.knowledge.collection
        )
        return own > 0, world > 0


@dataclass
class Answer:
    """What a search would say. `support` is how much of the question that accounts for."""

    line: str
    memories: Sequence[Memory] = ()
    sources: list[Passage] = field(default_factory=list)
    support: float = 1
    question: Question | None = None  # if its line asks for an argument
    names: dict[str, str] = field(default_factory=dict)  # by table, the rows that it is about
    fault: Fault | None = None
    heard_from: list[str] = field(default_factory=list)  # "player", or a teller, for each memory


def player_name(scene: Scene, recall: Recall | None, heard: Sequence[str]) -> Answer | None:
    """Answer "What is my name?".

    A graph without the engine has no memory, so it uses the recent conversation.
    """
    memories = recall.memories.naming() if recall else []
    if name := latest_name([memory.text for memory in memories] if recall else heard):
        return Answer(scene.line("name_known", name=name), memories)
    return Answer(recalled(scene, memories[0]), memories) if memories else None


def memory(scene: Scene, recall: Recall, query: str) -> Answer | None:
    found, fit = recall.memories.answering(query)
    said = " ".join(recalled(scene, memory) for memory in found)
    # Of the player, what they told beats all else. Of anything else, it has to fit well.
    support = 1 if read_statement(query).asks_about_self else fit + _MEMORY_BONUS
    sources = [memory.source or PLAYER for memory in found if memory.kind != "happened"]
    return Answer(said, found, support=support, heard_from=sources) if found else None


def recalled(scene: Scene, memory: Memory) -> str:
    line = "you_said" if memory.kind == "told" else "i_recall"
    if memory.source:
        line = "overheard" if memory.source == PLAYER else "said_to_teller"
    teller = scene.name_of(memory.source or "")
    return scene.line(line, text=memory.text[:LONGEST], date=memory.game_date, name=teller)


def documents(scene: Scene, recall: Recall, query: str) -> Answer | None:
    quote, passages = recall.knowledge.answering(query, scene.tells)
    if not quote:
        return None
    said = scene.line("quoted", text=f"{quote.text} ({quote.path})" if quote.path else quote.text)
    stray = (
        read_statement(query).asks_about_self and not quote.signs["titled"]
    )  # "my hobby" is not a page's
    return Answer(said, sources=passages, support=quote.support / (2 if stray else 1))
