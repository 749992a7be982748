"""What the graph keeps between turns, what it is given, and what lives for one turn only."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, TypedDict

from langgraph.channels import UntrackedValue

from forsooth.language.decision import Decision, Focus, Proposal, Question
from forsooth.language.line import Line
from forsooth.language.prompts import Message
from forsooth.tools.built_in import Recall
from forsooth.world.changes import upsert
from forsooth.world.results import Memory, Offer, Option, Order, Passage, Receipt, Result

WINDOW = 10  # exchanges kept in the checkpoint; the ledger has them all
LONGEST_KEPT = 500  # characters of each


def window(kept: list[Message], new: list[Message]) -> list[Message]:
    return [*kept, *new][-WINDOW:]


def as_message(character: str, text: str | None, reply: str) -> Message:
    return Message(
        character=character, text=(text or "…")[:LONGEST_KEPT], reply=reply[:LONGEST_KEPT]
    )


def offer_in(values: Mapping[str, Any]) -> Offer | None:
    return Offer.model_validate(offer) if (offer := values.get("offer")) else None


@dataclass
class Learned:
    """What the turn does to memory, for whoever commits it."""

    keep: list[tuple[str, str, str]] = field(default_factory=list)  # kind, text and topic
    forget: list[str] | None = field(default_factory=list)  # ids; None is all
    date: str = ""


class Input(TypedDict, total=False):
    """A player's `text`, or the game's `proposal` or `report`. Input can write nothing else."""

    text: Annotated[str, UntrackedValue]
    proposal: Annotated[Any, UntrackedValue]
    report: Annotated[dict[str, Any], UntrackedValue]  # {"order": its id, "success": bool}
    to: Annotated[str | None, UntrackedValue]


class Output(TypedDict, total=False):
    state: Annotated[dict[str, Any], upsert]
    offer: dict[str, Any] | None
    orders: list[dict[str, Any]]  # the open ones
    order: Annotated[Order | None, UntrackedValue]  # given in this turn
    character: Annotated[str, UntrackedValue]
    reply: Annotated[str, UntrackedValue]
    results: Annotated[list[Result], UntrackedValue]
    receipt: Annotated[Receipt, UntrackedValue]
    sources: Annotated[list[Passage], UntrackedValue]
    learned: Annotated[Learned, UntrackedValue]


@dataclass
class Step:
    """A proposal on its way through `validate` and `execute`."""

    proposal: Any
    by_player: bool = True
    confirmed: Option | None = None  # the preview that the player said yes to
    performed: Order | None = None  # the game reports that it has done this


@dataclass
class Draft:
    """The turn so far. It is never checkpointed, so nothing in it can go stale."""

    character: str
    focus: Focus
    offer: Offer | None
    recall: Recall | None
    orders: list[Order] = field(default_factory=list)
    order: Order | None = None
    expired: list[tuple[Result, str]] = field(default_factory=list)  # each with its line
    text: str | None = None
    unread: str | None = None  # what the agent has yet to read
    line: Line | None = None
    matched: Decision = field(default_factory=Decision)
    lookup: tuple[str, dict[str, Any]] | None = None
    looked_for: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    sources: list[Passage] = field(default_factory=list)
    memories: list[str] | None = None  # those shown to the model, once it has been asked
    has_documents: bool = False
    told: str = ""  # what the player said that is worth keeping
    learned: Learned = field(default_factory=Learned)
    steps: list[Step] = field(default_factory=list)
    allowed: tuple[str, Option] | None = None
    lines: list[str] = field(default_factory=list)  # all of them the author's
    small_talk: bool = False  # a model's words may stand in for `lines`
    words: str = ""  # a model's, not yet checked
    question: Question | None = None
    topic: str | None = None
    tried: Proposal | None = None
    lean: str | None = None
    offer_spoken: bool = False
    declined: Offer | None = None
    results: list[Result] = field(default_factory=list)
    receipt: Receipt = field(default_factory=Receipt)
    deadline: float | None = None  # for the model, from its first call

    def note(self, memories: Sequence[Memory]) -> None:
        used = self.receipt.memories
        used.extend(memory.id for memory in memories if memory.id not in used)

    @property
    def own_offer(self) -> Offer | None:
        """Another character's offer stays open, and this one knows nothing of it."""
        return self.offer if self.offer and self.offer.character == self.character else None

    @property
    def model_failed(self) -> bool:
        return any(fault.source == "model" for fault in self.receipt.faults)


class GraphState(Input, Output, total=False):
    messages: Annotated[list[Message], window]
    focus: Focus
    draft: Annotated[Draft, UntrackedValue]


@dataclass
class Context:
    """The answer to an open offer: `text`, or `offer` with `accept` and perhaps `option`.

    It travels outside the state, so a retry cannot apply it twice.
    """

    text: str | None = None
    to: str | None = None
    offer: str | None = None
    accept: bool = False
    option: str | None = None
    by_player: bool = False  # a `proposal` comes from a player, not from the game
    recall: Callable[[str], Recall] | None = None  # given a character
    key: str = field(default_factory=secrets.token_hex)  # tools' keys derive from it
