"""The graph's channels: what goes in, what comes out, and what is kept between turns."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from langchain_core.messages import AnyMessage
from langgraph.channels import UntrackedValue
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.graph.channels import Conversation, Given, InTurn
from forsooth.understanding.reading import Focus
from forsooth.world.turns.results import Line, Order, Passage, Receipt, Result
from forsooth.world.values.changes import upsert

Update = dict[str, Any]


def changed(state: Mapping[str, Any], update: Any) -> dict[str, Any]:
    """Reduce the `state` channel. Nodes send changes, and `update_state` sends whole fields."""
    return {**state, **update} if isinstance(update, Mapping) else upsert(state, update)


class Input(TypedDict, total=False):
    """A player's `text` or last message, or the game's `proposal`, `report` or `event`."""

    text: Annotated[str, Given]
    messages: Annotated[list[AnyMessage], Conversation]
    proposal: Annotated[Any, Given]
    report: Annotated[dict[str, Any], Given]  # {"order": its id, "success": bool}
    event: Annotated[str, Given]
    to: Annotated[str | list[str] | None, Given]
    scene: Annotated[dict[str, Any], Given]


class Output(TypedDict, total=False):
    """What a run returns. The untracked values describe this turn alone, and are not stored."""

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


class GraphState(Input, Output, total=False):
    """Every channel: the input, the output, and two that only the nodes read."""

    focus: Focus
    progress: Annotated[dict[str, Any], InTurn]  # the turn under way; see `graph.turn`


# Checkpoints that earlier releases stored name these, and LangGraph would not resume without them.
RETIRED_CHANNELS = ("draft", "learned", "turn", "reading", "searches", "steps", "events")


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
