"""The values that a turn is made of: input → `Opening` → `Reading` → `Step`s → `Event`s → lines."""

from typing import Any, Literal

from forsooth.understanding.reading import Doubt, Focus, Note, Proposal, Question, Refusal, Search
from forsooth.world.results import (
    Check,
    Data,
    Fault,
    Finding,
    Line,
    Offer,
    Option,
    Order,
    Passage,
    Proposed,
    Result,
    Roll,
    Usage,
)
from forsooth.world.triggers import Watch


class Opening(Data):
    """Who is spoken to, and what was said."""

    character: str
    focus: Focus  # as the last turn left it for this character
    key: str  # tools' keys derive from it
    text: str | None = None
    unread: str | None = None  # what is left of it after any answer to the offer
    message: str | None = None  # its id, if it came as a message
    declined: Offer | None = None
    watch: Watch | None = None  # until the triggers have been seen to
    event: str | None = None  # that the game tells of
    notified: str | None = None  # the one character that it is for
    absent: bool = False  # the character is not there to hear


class Step(Data):
    """A proposal on its way through `validate` and `execute`."""

    proposal: Any
    by_player: bool = True
    doubt: Doubt = ""
    confirmed: Option | None = None  # the preview that the player said yes to
    performed: Order | None = None  # the game reports that it has done this
    allowed: Option | None = None  # by `validate`
    trigger: str | None = None  # that asks for it
    character: str | None = None  # who does it, if that is not who was spoken to


class Event(Data):
    """One thing that happened. `dialogue` makes the reply, the receipt and the focus from these.

    Lines of a `question` come last. Those of a `search` are spoken only if the reading wants them.
    """

    kind: Literal["note", "outcome", "expiry", "search", "question"] = "note"
    lines: list[Line] = []
    result: Result | None = None
    proposed: list[Proposed] = []
    checks: list[Check] = []
    fault: Fault | None = None
    usage: Usage | None = None
    search: Search | None = None
    finding: Finding | None = None
    sources: list[Passage] = []
    memories: list[str] = []  # ids
    order: Order | None = None
    offered: bool = False
    question: Question | None = None
    tried: Proposal | None = None
    refusal: Refusal | None = None
    names: dict[str, str] = {}
    lean: str | None = None  # towards this option of the open offer
    rolls: list[Roll] = []
    trigger: str | None = None  # that fired
    speaker: str | None = None  # and whose it is
    direction: str = ""  # for a model to improvise on
    verdict: str = ""  # the judge's


class Learned(Data):
    """What the turn does to memory, for whoever commits it."""

    keep: list[Note] = []
    forget: list[str] | None = []  # ids; None is all
    date: str = ""
