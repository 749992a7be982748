"""What a turn gives back. All of it is immutable, and is plain JSON through `model_dump`."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from forsooth.world import display


class Data(BaseModel):
    model_config = ConfigDict(frozen=True)


class Change(Data):
    """One field's new value. With a `key`, one record's: None before is new, None after is gone."""

    field: str
    key: dict[str, Any] | None = None
    before: Any
    after: Any

    def __str__(self) -> str:
        return display.change_text(self)


class Check(Data):
    """One thing that the validator tested. Its name is the reason if it failed."""

    action: str | None
    name: str
    passed: bool
    detail: str = ""


class Result(Data):
    """What came of trying one action. `changes` holds only what was applied."""

    action: str | None
    args: dict[str, Any] = {}
    success: bool
    reason: str
    changes: list[Change] = []


class Option(Data):
    """One way to take an offer, with its terms in words and the changes that it would make."""

    id: str
    label: str
    terms: str
    args: dict[str, Any]
    changes: list[Change]


class Offer(Data):
    """An action that waits for the player's yes."""

    id: str
    action: str
    args: dict[str, Any]
    options: list[Option]
    character: str
    asked_by: Literal["player", "game"] = "player"
    hint: bool = False  # it is the way past a refusal, and lapses when the player moves on

    def _repr_html_(self) -> str:
        return display.offer_html(self)


class Order(Data):
    """An action that the game is to perform, and report on. Nothing has changed yet."""

    id: str
    action: str
    args: dict[str, Any]
    character: str
    expires_at: datetime
    confirmed: list[Change] | None = None  # the preview that the player said yes to


class Outcome(Result):
    """A result from `World.apply`, with the state after it and the author's line."""

    state: dict[str, Any]
    line: str
    options: list[Option] = []


class Possibility(Data):
    """Whether the state allows an action now, and if it does not, why."""

    action: str
    label: str
    params: list[str]
    costly: bool
    characters: list[str]  # who can be asked
    allowed: bool
    reason: str | None = None
    line: str | None = None


class Proposed(Data):
    by: Literal["matcher", "model", "game", "player"]
    action: str | None
    args: dict[str, Any] = {}


class Finding(Data):
    """A look-up, and the line that it answered with."""

    lookup: str
    args: dict[str, Any]
    answer: str


class Dropped(Data):
    """Words from a model that were not released."""

    words: str
    reason: str


class Fault(Data):
    """A model, tool or look-up that did not do its part."""

    source: Literal["model", "tool", "lookup"]
    kind: str
    detail: str


class Memory(Data):
    """Something that the player told, that happened, or that the game added."""

    id: str
    text: str
    kind: Literal["told", "happened", "added"]
    at: datetime
    game_date: str | None = None
    score: float = 0  # from a search; it only orders that search's results


class Passage(Data):
    """A part of a document. `source` is its path or URL, with a `#section` if it is in one."""

    source: str
    text: str
    score: float


class Receipt(Data):
    """Why the turn went as it did."""

    proposed: list[Proposed] = []
    lookups: list[Finding] = []
    checks: list[Check] = []
    changes: list[Change] = []
    dropped: list[Dropped] = []
    memories: list[str] = []  # the ids of those that the turn drew on
    faults: list[Fault] = []


class Turn(Data):
    """One exchange, as it was committed."""

    number: int
    kind: str
    at: datetime
    character: str
    text: str | None
    reply: str
    results: list[Result] = []
    pending: Offer | None = None
    order: Order | None = None
    receipt: Receipt = Receipt()
    sources: list[Passage] = []

    def _repr_html_(self) -> str:
        return display.turn_html(self)
