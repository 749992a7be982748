"""What can happen in a turn. A turn is stored as these events, and spoken from them.

Each event says who did it, who may know of it, and which of the author's lines tell of it.
`world.turns.audience` is the one place that acts on who may know.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.world.turns.results import (
    Candidate,
    Change,
    Check,
    Data,
    Dropped,
    Fault,
    Finding,
    Line,
    Order,
    Passage,
    Proposed,
    Result,
    Roll,
    Usage,
)

Audience = Literal["everyone", "game"]


class Question(TypedDict):
    """What the character just asked. With no `param`, it was "shall I?"."""

    kind: Literal["action", "lookup", "forget"]
    name: str
    args: dict[str, Any]
    param: str | None


class BaseEvent(Data):
    """What every event has. Its `kind` tells the types apart when it is stored."""

    kind: str
    who: str
    audience: Audience = "everyone"
    lines: list[Line] = []


# What was asked for


class LineRead(BaseEvent):
    """The player's line was read, for this reason and among these candidates."""

    kind: Literal["line_read"] = "line_read"
    audience: Audience = "game"
    why: str = ""
    candidates: list[Candidate] = []
    missed: bool = False  # it was not understood, or had to be asked about


class GameNotified(BaseEvent):
    """The game told of an event of its own."""

    kind: Literal["game_notified"] = "game_notified"
    audience: Audience = "game"
    name: str
    to: str | None = None  # the one character that it was for


class ActionProposed(BaseEvent):
    kind: Literal["action_proposed"] = "action_proposed"
    proposed: Proposed


class ActionChecked(BaseEvent):
    kind: Literal["action_checked"] = "action_checked"
    checks: list[Check]


class ActionHeldBack(BaseEvent):
    """A request was in doubt, so it was not tried."""

    kind: Literal["action_held_back"] = "action_held_back"


# What came of it


class ActionEvent(BaseEvent):
    """The base of the events that give one of the turn's `results`."""

    result: Result


class ActionCompleted(ActionEvent):
    kind: Literal["action_completed"] = "action_completed"


class ActionRefused(ActionEvent):
    kind: Literal["action_refused"] = "action_refused"
    counters: bool = False  # its line gives the terms of a counter-offer


class ActionOffered(ActionEvent):
    """A costly action waits for a yes. `OfferMade` has its terms."""

    kind: Literal["action_offered"] = "action_offered"


class OfferDeclined(ActionEvent):
    kind: Literal["offer_declined"] = "offer_declined"
    plainly: bool = True  # by a plain no, and not as a model read the line


class OrderGiven(ActionEvent):
    kind: Literal["order_given"] = "order_given"
    order: Order


class OrderExpired(ActionEvent):
    kind: Literal["order_expired"] = "order_expired"


class OfferMade(BaseEvent):
    """An offer was put to the player. Its lines are its terms; its question is asked apart."""

    kind: Literal["offer_made"] = "offer_made"


class DiceRolled(BaseEvent):
    kind: Literal["dice_rolled"] = "dice_rolled"
    rolls: list[Roll]


class Interjection(BaseEvent):
    """The base of what is said after the answer of the character who was spoken to first."""

    direction: str = ""  # for a model to improvise on, in place of its lines


class TriggerFired(Interjection):
    """Each further line of a trigger's script is one of these too, with no name."""

    kind: Literal["trigger_fired"] = "trigger_fired"
    name: str | None  # None for those who may not know it


class AlsoAnswered(Interjection):
    """Another of those who were addressed answers the same line."""

    kind: Literal["also_answered"] = "also_answered"


class NewsPassed(BaseEvent):
    """A character gossiped. The news moved with the state, and its memories move at the commit."""

    kind: Literal["news_passed"] = "news_passed"
    audience: Audience = "game"
    to: list[str]


class StateChanged(BaseEvent):
    """The state changed by no action that is told of: by a rewind, or behind the player's back."""

    kind: Literal["state_changed"] = "state_changed"
    changes: list[Change] = []
    order: Order | None = None  # an order that a rewind gives again


class MemoriesForgotten(BaseEvent):
    kind: Literal["memories_forgotten"] = "memories_forgotten"
    ids: list[str] | None = []  # None is all


# What else the character has to say


class LookedUp(BaseEvent):
    """A look-up, the documents or the memories were searched. Nothing is said of it yet."""

    kind: Literal["looked_up"] = "looked_up"
    name: str
    args: dict[str, Any] = {}
    finding: Finding | None = None  # if this search is the one that answers
    sources: list[Passage] = []
    memories: list[str] = []  # ids


class Remarked(BaseEvent):
    """The character says something that is no action's outcome."""

    kind: Literal["remarked"] = "remarked"
    # A `stand_in` or a `reminder` is left out when a model's words are spoken. Beside an answer
    # about the `state`, those words have room only in the fuller voice modes.
    role: Literal["answer", "state", "stand_in", "reminder"] = "answer"


class QuestionAsked(BaseEvent):
    """It is said last, so that a "yes" can only be to it."""

    kind: Literal["question_asked"] = "question_asked"
    question: Question | None = None  # None if it asks about the open offer


# What it took


class ModelCalled(BaseEvent):
    kind: Literal["model_called"] = "model_called"
    usage: Usage = Usage()
    memories: list[str] = []  # the ids of those in its prompt


class WordsChecked(BaseEvent):
    kind: Literal["words_checked"] = "words_checked"
    audience: Audience = "game"
    dropped: list[Dropped] = []
    verdict: str = ""  # the judge's


class FaultMet(BaseEvent):
    kind: Literal["fault_met"] = "fault_met"
    fault: Fault


Event = Annotated[
    LineRead
    | GameNotified
    | ActionProposed
    | ActionChecked
    | ActionHeldBack
    | ActionCompleted
    | ActionRefused
    | ActionOffered
    | OfferDeclined
    | OrderGiven
    | OrderExpired
    | OfferMade
    | DiceRolled
    | TriggerFired
    | AlsoAnswered
    | NewsPassed
    | StateChanged
    | MemoriesForgotten
    | LookedUp
    | Remarked
    | QuestionAsked
    | ModelCalled
    | WordsChecked
    | FaultMet,
    Field(discriminator="kind"),
]

E = TypeVar("E", bound=BaseEvent)


def of_kind(events: Iterable[BaseEvent], kind: type[E]) -> list[E]:
    """Return the events of one type, in order."""
    return [event for event in events if isinstance(event, kind)]


def as_json(event: BaseEvent) -> dict[str, Any]:
    """Return an event as it is stored: without its defaults, but with its tag."""
    return {"kind": event.kind} | event.model_dump(mode="json", exclude_defaults=True)
