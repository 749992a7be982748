"""Channels of our own. Each stores plain JSON, whatever it shows to a caller."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, Self, cast

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, convert_to_messages
from langgraph.channels import BaseChannel, EphemeralValue, LastValue
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.world.errors import InputError
from forsooth.world.text import clean

SHOWN = 10  # exchanges, as messages; the ledger has them all
# A character's exchanges are cut back to SHOWN when they pass this. Cutting one at every turn
# would change the start of each prompt, and no server could cache it.
LONGEST_TALK = 16
MOST_KEPT = 100  # exchanges, with all characters together
LONGEST_KEPT = 500  # characters of a line or a reply


class ReplyPart(TypedDict):
    """One speaker's stretch of a reply."""

    speaker: str
    text: NotRequired[str]  # left out if it is the whole reply
    heard_by: NotRequired[list[str]]  # other characters, who may know all that it says
    is_secret: NotRequired[bool]  # so a summary, which outlasts the playthrough, goes without it


class Marks(TypedDict, total=False):
    """What is known of an exchange beside its words. The ledger keeps this too, for a rewind."""

    said_to: list[str]  # characters who were addressed after the first
    heard_by: list[str]  # all other characters who heard the player
    parts: list[ReplyPart]  # left out if the character alone spoke, to the player alone
    told_in: int  # the turn, if a memory was made of the line
    # By character, its terms that were in a memory, which may be forgotten later.
    repeats: dict[str, list[str]]


class Exchange(Marks):
    """A player's line and the reply to it, as a checkpoint stores them."""

    character: str  # who heard it, and answered; "" until then
    text: str
    reply: str
    id: NotRequired[str]  # the id of the player's message
    reply_id: NotRequired[str]  # the id of the reply's message, if it is not the usual one
    waiting: NotRequired[bool]  # it came as input, and this graph has not answered it yet


def marks_of(exchange: Mapping[str, Any]) -> dict[str, Any]:
    return {name: exchange[name] for name in Marks.__annotations__ if name in exchange}


class Talk(list[AnyMessage]):
    """The last exchanges as messages. `exchanges` has each character's own, from further back."""

    exchanges: Sequence[Exchange] = ()


def reply_id(id: str) -> str:
    return f"{id}:reply"


class Conversation(BaseChannel[list[AnyMessage], Any, list[Exchange]]):
    """Takes and shows LangChain messages. One with a known id is replaced, not added."""

    def __init__(self, typ: Any = list, key: str = "") -> None:
        super().__init__(typ, key)
        self._kept: list[Exchange] = []
        self._shown: Talk | None = None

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
            self._shown = talk = Talk()
            talk.exchanges = _with_ids(self._kept)
            for exchange in talk.exchanges[-SHOWN:]:
                talk.append(HumanMessage(exchange["text"], id=exchange["id"]))
                if exchange["character"] or exchange["reply"]:
                    name, id = exchange["character"] or None, _reply_id_of(exchange)
                    talk.append(AIMessage(exchange["reply"], name=name, id=id))
        return self._shown

    def update(self, values: Sequence[Any]) -> bool:
        for given in values:
            self._kept = _trimmed(
                _merged(self._kept, given if isinstance(given, list) else [given])
            )
            self._shown = None
        return bool(values)


def _with_ids(kept: list[Exchange]) -> list[Exchange]:
    return [
        exchange | {"id": exchange.get("id") or f"earlier-{at}"} for at, exchange in enumerate(kept)
    ]


def _reply_id_of(exchange: Exchange) -> str:
    return exchange.get("reply_id") or reply_id(exchange["id"])


def _trimmed(exchanges: list[Exchange]) -> list[Exchange]:
    """Drop old exchanges.

    Talk with one character pushes out another's only when the whole cast has too much.
    """
    counts = Counter(exchange["character"] for exchange in exchanges)
    cut = LONGEST_TALK + 1 - SHOWN
    excess = Counter({id: max(count - SHOWN, 0) // cut * cut for id, count in counts.items()})
    for _ in range(len(exchanges) - excess.total() - MOST_KEPT):
        excess[(counts - excess).most_common(1)[0][0]] += 1
    kept = []
    for exchange in exchanges:
        excess[exchange["character"]] -= 1
        if excess[exchange["character"]] < 0:
            kept.append(exchange)
    return kept


def _merged(kept: list[Exchange], given: list[Any]) -> list[Exchange]:
    if given and isinstance(given[0], Mapping) and "reply" in given[0]:
        # From the engine, or from `dialogue`, which adds the reply as a message for streams to see.
        ours = [cast(Exchange, item) for item in given if isinstance(item, Mapping)]
        return [*(e for e in kept if e.get("id", "") != ours[0].get("id")), *ours]
    try:
        messages = convert_to_messages(given)
    except (ValueError, KeyError, NotImplementedError) as error:
        raise InputError(f"`messages` must be LangChain messages: {error}") from None
    new = _with_ids(kept)
    places = {id: exchange for exchange in new for id in (exchange["id"], _reply_id_of(exchange))}
    # A parent graph sends its whole history each time, of which the start is no longer kept.
    known = [at for at, message in enumerate(messages) if message.id in places]
    for at, message in enumerate(messages):
        text, place = clean(message.text), places.get(message.id or "")
        if message.type == "remove":
            new = [e for e in new if message.id != "__remove_all__" and e is not place]
        elif not place and known and at < known[-1]:
            continue
        elif message.type == "human" and place:
            place["text"] = text
        elif message.type == "human":
            id = message.id or secrets.token_hex(4)
            new.append(Exchange(character="", text=text, reply="", id=id, waiting=True))
        elif message.type == "ai" and not getattr(message, "tool_calls", None):
            _take_reply(new, place, message, text)
    for exchange in [exchange for exchange in new if "waiting" in exchange][:-1]:
        del exchange["waiting"]
    return new


def _take_reply(kept: list[Exchange], place: Exchange | None, message: Any, text: str) -> None:
    if not place and (not kept or kept[-1]["character"] or kept[-1]["reply"]):
        kept.append(Exchange(character="", text="…", reply="", id=secrets.token_hex(4)))
    place = place or kept[-1]
    if len(place.get("parts", ())) > 1 and clean(place["reply"]) != text:
        del place["parts"]  # the reply was edited, so they no longer describe it
    place["reply"], place["character"] = text, message.name or place["character"]
    if message.id and message.id != reply_id(place["id"]):
        place["reply_id"] = message.id


class Given(EphemeralValue[Any]):
    """Input, which lasts for one step. PostgreSQL cannot store the NUL that a line may hold."""

    def update(self, values: Sequence[Any]) -> bool:
        return super().update([clean(text) if isinstance(text, str) else text for text in values])


class InTurn(LastValue[Any]):
    """A turn that is under way. None empties it, so that nothing is left for the next."""

    def update(self, values: Sequence[Any]) -> bool:
        changed = super().update(values)
        if changed and self.value is None:
            self.value = type(self)(self.typ).value
        return changed
