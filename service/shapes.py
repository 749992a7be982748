"""The bodies and parameters that routes take and give, beyond the engine's own results."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Generic, TypeVar
from urllib.parse import unquote

from fastapi import Header, Path, Query
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool

from forsooth.world.text import MAX_ID, MAX_TEXT, clean
from forsooth.world.turns.inputs import MAX_ADDRESSED
from forsooth.world.turns.results import Line, Offer, Order

T = TypeVar("T")

_ID: dict[str, Any] = {"min_length": 1, "max_length": MAX_ID, "pattern": r"^[^\x00]+$"}
_NOT_BLANK = r"[^\x00-\x20\x85\xa0\u1680\u2000-\u200d\u2028\u2029\u202f\u205f\u3000\ufeff]"
_TEXT: dict[str, Any] = {"max_length": MAX_TEXT, "pattern": _NOT_BLANK}


def _cleaned(value: Any) -> Any:
    return clean(value) if isinstance(value, str) else value


def _whole(value: Any) -> Any:
    """Accept a whole number as JSON has it: 60.0 is one, and true is not."""
    return int(value) if type(value) is float and value.is_integer() else value


Id = Annotated[str, Field(**_ID)]
Text = Annotated[str, Field(**_TEXT), BeforeValidator(_cleaned)]
PathId = Annotated[str, Path(**_ID), BeforeValidator(unquote)]
QueryId = Annotated[str | None, Query(**_ID)]
Words = Annotated[str, Query(**_TEXT)]
Limit = Annotated[int, Query(ge=1, le=200)]
Cursor = Annotated[int | None, Query(ge=0, lt=10**15, description="The last page's `next`.")]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=MAX_ID,
        description="Sent again with the same call, it gives the first answer.",
    ),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Opening(Body):
    player: Id | None = None
    state: dict[str, Any] | None = Field(
        default=None, description="Laid over the world's defaults."
    )
    own_memories: StrictBool = False


class WithScene(Body):
    scene: dict[str, Any] | None = Field(
        default=None, description="The fields and tables that the game owns. Only it may send one."
    )


class Notify(WithScene):
    event: Id
    to: Id | None = None
    player: Id | None = None


class Say(WithScene):
    text: Text
    to: Id | Annotated[list[Id], Field(min_length=1, max_length=MAX_ADDRESSED)] | None = None
    player: Id | None = None


class Act(WithScene):
    action: Id
    args: dict[str, Any] | None = None
    to: Id | None = None
    player: Id | None = None


class Decline(Body):
    offer: Id


class Confirm(Decline, WithScene):
    option: Id | None = None


class Report(Body):
    order: Id
    success: StrictBool


class Named(Body):
    name: Id


class Fork(Body):
    id: Id


class Restore(Body):
    export: dict[str, Any]
    player: Id | None = None


def _only_text(given: object) -> str:
    """Refuse a number as a time, which pydantic would read as seconds since 1970."""
    if not isinstance(given, str):
        raise ValueError("give the time as text, such as 2024-05-08T13:56")
    return given


class NewMemory(Body):
    text: Text
    at: Annotated[datetime, BeforeValidator(_only_text)] | None = None


class NewToken(Body):
    player: Id
    thread: Id | None = Field(default=None, description="The only one that it may make or use.")
    expires_in: Annotated[int, Field(ge=1, le=30 * 86400, strict=True), BeforeValidator(_whole)] = (
        3600
    )


class Token(BaseModel):
    token: str
    player: str
    thread: str | None
    expires_at: datetime


class Summary(BaseModel):
    id: str
    player: str | None
    turns: int


class ThreadView(BaseModel):
    id: str
    player: str | None
    state: dict[str, Any]
    opening: list[Line]
    pending: Offer | None
    orders: list[Order]


class Save(BaseModel):
    name: str
    turn: int


class Forgotten(BaseModel):
    erased: int


class Character(BaseModel):
    id: str
    name: str


class About(BaseModel):
    name: str
    languages: Sequence[str]
    characters: list[Character]
    examples: list[str]
    player: str | None = Field(description="Whose token this is; null for the game.")
    thread: str | None = Field(description="The one that this token is bound to, if any.")
    may_rewind: bool


class Health(BaseModel):
    status: str


class Page(BaseModel, Generic[T]):
    items: Sequence[T]
    next: int | None = Field(
        default=None, description="The `cursor` of the next page, if there is one."
    )


def page_of(items: Sequence[T], limit: int, cursor: int | None) -> Page[T]:
    start = cursor or 0
    end = start + limit
    return Page(items=items[start:end], next=end if end < len(items) else None)
