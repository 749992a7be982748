"""What the agent decides on a line, and what it carries to the next one. All of it is JSON."""

from dataclasses import dataclass, field
from typing import Any, Literal

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12


class Proposal(TypedDict):
    action: str
    args: dict[str, Any]


class Refusal(Proposal):
    line: str


class Question(TypedDict):
    """What the character just asked. With no `param`, it was "shall I?"."""

    kind: Literal["action", "lookup", "forget"]
    name: str
    args: dict[str, Any]
    param: str | None


class Focus(TypedDict, total=False):
    """The small part of the conversation that the next line may lean on."""

    language: str
    character: str  # who spoke last; the rest is theirs, and goes when another is spoken to
    turns: int
    told: str | None  # the topic of what the last line told, if it told anything
    question: Question | None
    topic: str | None  # the action that the last line was about
    tried: Proposal | None  # what "again" means
    refusal: Refusal | None  # what "why not?" is about
    names: dict[str, str]  # for each table, what "that one" means
    asked_yes: bool  # the character's last line asked about the open offer
    lean: str | None  # and about this option of it in particular


@dataclass
class Decision:
    steps: list[Proposal] = field(default_factory=list)
    lookup: tuple[str, dict[str, Any]] | None = None
    line: str = ""  # in the author's words
    question: Question | None = None
    topic: str | None = None
    otherwise: "Decision | None" = None  # what follows if the look-up finds nothing
    told: str = ""  # the part of the line that is worth remembering
    forget: str | None = None  # see `statements.to_forget`
    # Nothing in the world was asked about, so a model's words may stand in for `line`.
    small_talk: bool = False
    # The line was not understood, so a model may read it otherwise.
    open: bool = False
    # The line says more than what it was matched to, so a memory or a document may do better.
    loose: bool = False
    # The line answers the character's own question, so no model is asked about it.
    settled: bool = False

    @property
    def last(self) -> "Decision":
        """What it comes to if no look-up finds anything."""
        return self.otherwise.last if self.otherwise else self

    @property
    def about(self) -> str | None:
        """The action or look-up in question."""
        names = [step["action"] for step in self.steps] + list((self.lookup or ())[:1])
        return str(names[0]) if names else self.question["name"] if self.question else None
