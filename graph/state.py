"""The graph's channels: what goes in, what is kept between turns, and what a turn is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from langchain_core.messages import AnyMessage
from langgraph.channels import UntrackedValue
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.graph.channels import Conversation, Given, InTurn
from forsooth.graph.events import Learned
from forsooth.tools.built_in import Recall
from forsooth.understanding.reading import Focus
from forsooth.world.changes import upsert
from forsooth.world.results import Line, Offer, Order, Passage, Receipt, Result

Update = dict[str, Any]


def changed(state: Mapping[str, Any], update: Any) -> dict[str, Any]:
    """Nodes give changes. `update_state` gives fields, as `get_state` shows them."""
    return {**state, **update} if isinstance(update, Mapping) else upsert(state, update)


def offer_in(values: Mapping[str, Any]) -> Offer | None:
    return Offer.model_validate(offer) if (offer := values.get("offer")) else None


class Input(TypedDict, total=False):
    """A player's `text` or last message, or the game's `proposal`, `report` or `event`."""

    text: Annotated[str, Given]
    messages: Annotated[list[AnyMessage], Conversation]
    proposal: Annotated[Any, Given]
    report: Annotated[dict[str, Any], Given]  # {"order": its id, "success": bool}
    event: Annotated[str, Given]
    to: Annotated[str | None, Given]
    scene: Annotated[dict[str, Any], Given]


class Output(TypedDict, total=False):
    state: Annotated[dict[str, Any], changed]
    messages: Annotated[list[AnyMessage], Conversation]
    offer: dict[str, Any] | None
    orders: list[dict[str, Any]]  # the open ones
    order: Annotated[Order | None, UntrackedValue]  # given in this turn
    character: Annotated[str, UntrackedValue]
    reply: Annotated[str, UntrackedValue]
    lines: Annotated[list[Line], UntrackedValue]
    results: Annotated[list[Result], UntrackedValue]
    receipt: Annotated[Receipt, UntrackedValue]
    sources: Annotated[list[Passage], UntrackedValue]
    learned: Annotated[Learned, UntrackedValue]


class GraphState(Input, Output, total=False):
    focus: Focus
    # A turn under way. Each holds the JSON of the value that `graph.events` names for it.
    turn: Annotated[dict[str, Any], InTurn]
    reading: Annotated[dict[str, Any], InTurn]
    searches: Annotated[list[dict[str, Any]], InTurn]
    steps: Annotated[list[dict[str, Any]], InTurn]
    events: Annotated[list[dict[str, Any]], InTurn]
    # See `graph.drafts`. Stored checkpoints name this channel, and would not resume without it.
    draft: Annotated[str, UntrackedValue]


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


@dataclass
class EngineContext(Context):
    """What only `Engine` can give a turn."""

    by_player: bool = False  # a `proposal` comes from a player, not from the game
    recall: Callable[[str], Recall] | None = None  # given a character
    thread: str | None = None
    player: str | None = None
    key: str = ""  # tools' keys derive from it
    scene: Mapping[str, Any] | None = None
    seed: str | None = None
    rolls: tuple[int, ...] = ()  # fixed by a test


def as_context(given: Any) -> EngineContext:
    """Under a parent graph the context is the parent's own, and may hold anything else too."""
    if isinstance(given, EngineContext):
        return given
    values = given if isinstance(given, Mapping) else getattr(given, "__dict__", {})
    return EngineContext(
        **{name: values[name] for name in Context.__annotations__ if name in values}
    )
