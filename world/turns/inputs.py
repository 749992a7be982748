"""What a turn can be asked to do. Every interface parses its input into one of these, once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal

from forsooth.world.errors import InputError
from forsooth.world.text import checked_id, checked_text

MAX_ADDRESSED = 8

GameScene = Mapping[str, Any] | None  # the fields and tables that the game owns, as they are now


@dataclass
class Say:
    """A line from the player."""

    kind: ClassVar[str] = "say"
    text: str
    to: str | Sequence[str] | None = None  # of several, only the first may act
    scene: GameScene = None
    # What a chat client adds. None of it makes it another request.
    context: str = field(default="", compare=False)  # game events that came with the line
    # If not, a yes cannot be an answer to the open question.
    saw_question: bool = field(default=True, compare=False)
    # The player's lines before this one in the client's history.
    earlier_lines: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        self.text = checked_text(self.text)
        if isinstance(self.to, list | tuple) and not 0 < len(self.to) <= MAX_ADDRESSED:
            raise InputError(f"`to` must name 1 to {MAX_ADDRESSED} characters, not {len(self.to)}.")

    @property
    def addressed(self) -> list[str]:
        given: Any = self.to
        return (
            [*given] if isinstance(given, list | tuple) else ([given] if given is not None else [])
        )


@dataclass
class Act:
    """An action that is asked for with no language. The validator takes anything at all."""

    kind: ClassVar[str] = "act"
    action: Any
    args: Any = None
    to: str | None = None
    scene: GameScene = None


@dataclass
class Confirm:
    kind: ClassVar[str] = "confirm"
    offer: str
    option: str | None = None
    scene: GameScene = None

    def __post_init__(self) -> None:
        checked_id(self.offer, "offer id")


@dataclass
class Decline:
    kind: ClassVar[str] = "decline"
    offer: str

    def __post_init__(self) -> None:
        checked_id(self.offer, "offer id")


@dataclass
class Notify:
    """An event in the game, for triggers."""

    kind: ClassVar[str] = "notify"
    event: str
    to: str | None = None
    scene: GameScene = None

    def __post_init__(self) -> None:
        checked_id(self.event, "event")


@dataclass
class Report:
    """How an order went."""

    kind: ClassVar[str] = "report"
    order: str
    success: bool

    def __post_init__(self) -> None:
        checked_id(self.order, "order id")
        if not isinstance(self.success, bool):
            raise InputError(f"success must be True or False, not {self.success!r}.")


@dataclass
class Resume:
    """A paused graph was resumed with no answer. The character says how to give one."""

    kind: ClassVar[str] = "resume"


@dataclass
class Rewind:
    """A move on the timeline. It is a turn, but the engine takes it without the graph."""

    kind: Literal["undo", "load", "reset"]
    name: str | None = None  # the name of the save to load

    def __post_init__(self) -> None:
        if self.kind == "load":
            checked_id(self.name, "save's name")


TurnInput = Say | Act | Confirm | Decline | Notify | Report | Resume


def as_call(input: TurnInput | Rewind) -> dict[str, Any]:
    """Return what tells a retry from another request. The ledger keeps a digest of it."""
    call: dict[str, Any] = {"kind": input.kind}
    call |= {part.name: getattr(input, part.name) for part in fields(input) if part.compare}
    call |= {"args": input.args or {}} if isinstance(input, Act) else {}
    call |= {"option": None} if isinstance(input, Decline) else {}
    return {k: v for k, v in call.items() if v is not None or k not in ("scene", "name")}
