"""An engine behind LangChain's `Runnable` interface: whole turns, with ledger and memory."""

from collections.abc import Callable, Mapping
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.types import Command

from forsooth.awaiting import awaitable
from forsooth.graph.channels import reply_id
from forsooth.graph.character import for_parent
from forsooth.graph.dialogue import as_messages, is_streaming_messages
from forsooth.graph.inputs import NO_INPUT, parse_answer, parse_input
from forsooth.thread import Thread
from forsooth.world.errors import InputError
from forsooth.world.turns.inputs import TurnInput

_OUTCOME = ("character", "reply", "lines", "results", "order", "receipt", "sources")


def as_runnable(open_thread: Callable[..., Thread], name: str) -> Runnable[Any, dict[str, Any]]:
    def take(given: Any, config: RunnableConfig) -> dict[str, Any]:
        settings = config.get("configurable", {})
        if settings.get("thread_id") is None:
            raise InputError('The config needs a thread: {"configurable": {"thread_id": …}}.')
        input, said = _parsed(given)
        thread = open_thread(str(settings["thread_id"]), player=settings.get("player"))
        streams = is_streaming_messages()
        with thread.turns.take(input, settings.get("request_id"), streams) as stream:
            # A retry gives the same ids, so that `add_messages` keeps each message once.
            id = f"{name}:{thread.id}:{stream.turn.at.timestamp()}"
            for _ in as_messages(stream, reply_id(id)):
                pass
        turn, values = stream.turn, thread.view().values
        messages = [said or HumanMessage(turn.text, id=id)] if turn.text else []
        if turn.reply:
            messages.append(AIMessage(turn.reply, name=turn.character, id=reply_id(id)))
        output = {name: getattr(turn, name) for name in _OUTCOME} | {"state": dict(thread.state)}
        output |= {"messages": messages, "offer": values["offer"], "orders": values["orders"]}
        return dict(for_parent(output, given, config))

    return RunnableLambda(take, awaitable(take), name)


def _parsed(given: Any) -> tuple[TurnInput, Any]:
    """Return the input, and the caller's own message if the line came as one."""
    given = given.resume if isinstance(given, Command) else given
    given = {"text": given} if isinstance(given, str) else given
    given = {"messages": given} if isinstance(given, list) else given
    given = given if isinstance(given, Mapping) else {}
    # A parent's tool calls may stand between the player's line and this node.
    messages = convert_to_messages(given.get("messages", []))
    talk = [m for m in messages if m.type in ("human", "ai") and not getattr(m, "tool_calls", None)]
    said = talk[-1] if talk and talk[-1].type == "human" else None
    if said:  # a parent's state may still hold an earlier turn's text
        given = {key: value for key, value in given.items() if key != "text"}
    answer = parse_answer(given) if "accept" in given else None
    if not (input := answer or parse_input(given, said.text if said else None)):
        raise InputError(NO_INPUT)
    return input, said
