"""Channels of our own. Each stores plain JSON, whatever it shows to a caller."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, Self

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, convert_to_messages
from langgraph.channels import BaseChannel, EphemeralValue, LastValue
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.world.errors import InputError
from forsooth.world.text import clean

WINDOW = 10  # exchanges kept in the checkpoint; the ledger has them all
LONGEST_KEPT = 500  # characters of each


class Exchange(TypedDict):
    character: str  # who heard it, and answered; "" until then
    text: str
    reply: str
    id: NotRequired[str]  # of the player's message
    reply_id: NotRequired[str]  # if the caller wrote the reply


def exchange(character: str, text: str | None, reply: str) -> Exchange:
    return Exchange(
        character=character, text=(text or "…")[:LONGEST_KEPT], reply=reply[:LONGEST_KEPT]
    )


def reply_id(id: str) -> str:
    return f"{id}:reply"


class Conversation(BaseChannel[list[AnyMessage], Any, list[Exchange]]):
    """The last exchanges, as LangChain messages. One with a known id is replaced, not added."""

    def __init__(self, typ: Any = list, key: str = "") -> None:
        super().__init__(typ, key)
        self._kept: list[Exchange] = []
        self._shown: list[AnyMessage] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Conversation)

    @property
    def ValueType(self) -> Any:
        return list[AnyMessage]

    UpdateType = ValueType

    def checkpoint(self) -> list[Exchange]:
        return self._kept

    def from_checkpoint(self, checkpoint: Any) -> Self:
        channel = type(self)(self.typ, self.key)
        channel._kept = checkpoint if isinstance(checkpoint, list) else []
        return channel

    def copy(self) -> Self:
        channel = self.from_checkpoint(self._kept)
        channel._shown = self._shown
        return channel

    def is_available(self) -> bool:
        return True

    def get(self) -> list[AnyMessage]:
        if self._shown is None:
            self._shown = []
            for one in _with_ids(self._kept):
                self._shown.append(HumanMessage(one["text"], id=one["id"]))
                if one["character"] or one["reply"]:
                    id = one.get("reply_id") or reply_id(one["id"])
                    self._shown.append(
                        AIMessage(one["reply"], name=one["character"] or None, id=id)
                    )
        return self._shown

    def update(self, values: Sequence[Any]) -> bool:
        for given in values:
            self._kept = _merged(self._kept, given if isinstance(given, list) else [given])[
                -WINDOW:
            ]
            self._shown = None
        return bool(values)


def _with_ids(kept: list[Exchange]) -> list[Exchange]:
    return [one | {"id": one.get("id") or f"earlier-{at}"} for at, one in enumerate(kept)]


def _merged(kept: list[Exchange], given: list[Any]) -> list[Exchange]:
    if all(isinstance(one, Mapping) and "reply" in one for one in given):
        return [*kept, *given]
    try:
        messages = convert_to_messages(given)
    except (ValueError, KeyError, NotImplementedError) as error:
        raise InputError(f"`messages` must be LangChain messages: {error}") from None
    new = _with_ids(kept)
    places = {
        id: one for one in new for id in (one["id"], one.get("reply_id") or reply_id(one["id"]))
    }
    # A parent graph sends its whole history each time, of which the start has left the window.
    known = [at for at, one in enumerate(messages) if one.id in places]
    for at, message in enumerate(messages):
        text, place = clean(message.text), places.get(message.id or "")
        if message.type == "remove":
            new = [] if message.id == "__remove_all__" else [one for one in new if one is not place]
        elif not place and known and at < known[-1]:
            continue
        elif message.type == "human" and place:
            place["text"] = text
        elif message.type == "human":
            new.append(
                Exchange(character="", text=text, reply="", id=message.id or secrets.token_hex(4))
            )
        elif message.type == "ai":
            if not place and (not new or new[-1]["character"] or new[-1]["reply"]):
                new.append(Exchange(character="", text="…", reply="", id=secrets.token_hex(4)))
            place = place or new[-1]
            place["reply"], place["character"] = text, message.name or place["character"]
            if message.id and message.id != reply_id(place["id"]):
                place["reply_id"] = message.id
    return new


class Given(EphemeralValue[Any]):
    """Input, which lasts for one step. PostgreSQL cannot store the NUL that a line may hold."""

    def update(self, values: Sequence[Any]) -> bool:
        return super().update([clean(one) if isinstance(one, str) else one for one in values])


class InTurn(LastValue[Any]):
    """Part of a turn that is under way. None empties it, so that nothing is left for the next."""

    def update(self, values: Sequence[Any]) -> bool:
        changed = super().update(values)
        if changed and self.value is None:
            self.value = type(self)(self.typ).value
        return changed
