"""An engine behind LangChain's `Runnable` interface: whole turns, with ledger and memory."""

from collections.abc import Callable, Mapping
from typing import Any

from langchain_core.messages import AIMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.types import Command

from forsooth.awaiting import awaitable
from forsooth.thread import Thread
from forsooth.world.errors import InputError
from forsooth.world.results import Turn


def as_runnable(open_thread: Callable[..., Thread], name: str) -> Runnable[Any, dict[str, Any]]:
    def take(input: Any, config: RunnableConfig) -> dict[str, Any]:
        settings = config.get("configurable", {})
        if settings.get("thread_id") is None:
            raise InputError('The config needs a thread: {"configurable": {"thread_id": …}}.')
        thread = open_thread(str(settings["thread_id"]), player=settings.get("player"))
        turn, said = _turn(thread, input, settings.get("request_id"))
        values = thread.snapshot().values
        # The caller's own message goes back as it came, so that `add_messages` keeps it once.
        stored = values["messages"][-2:]
        heard = bool(stored) and turn.reply.startswith(stored[-1].text) and bool(turn.reply)
        reply = AIMessage(turn.reply, name=turn.character, id=stored[-1].id if heard else None)
        messages = [said] if said else stored[:1] if heard and turn.text else []
        shown = ("character", "reply", "lines", "results", "order", "receipt", "sources")
        return {name: getattr(turn, name) for name in shown} | {
            "messages": [*messages, reply] if turn.reply else messages,
            "state": dict(thread.state),
            "offer": values["offer"],
            "orders": values["orders"],
        }

    return RunnableLambda(take, awaitable(take), name)


def _turn(thread: Thread, input: Any, request_id: str | None) -> tuple[Turn, Any]:
    given = input.resume if isinstance(input, Command) else input
    given = {"text": given} if isinstance(given, str) else given
    given = {"messages": given} if isinstance(given, list) else given
    given = given if isinstance(given, Mapping) else {}
    to = given.get("to")
    options: dict[str, Any] = {"request_id": request_id, "scene": given.get("scene")}
    last = next(iter(convert_to_messages(given.get("messages", [])[-1:])), None)
    if "accept" in given and given["accept"] is True:
        return thread.confirm(given.get("offer", ""), given.get("option"), **options), None
    if "accept" in given:
        return thread.decline(given.get("offer", ""), request_id=request_id), None
    if "event" in given:
        return thread.notify(given["event"], to, **options), None
    if isinstance(proposal := given.get("proposal"), Mapping):
        return thread.act(proposal.get("action", ""), proposal.get("args"), to=to, **options), None
    if isinstance(report := given.get("report"), Mapping):
        return thread.report(
            report.get("order", ""), report.get("success", ""), request_id=request_id
        ), None
    if last and last.type == "human":
        return thread.say(last.text, to=to, **options), last
    if "text" in given:
        return thread.say(given["text"], to=to, **options), None
    raise InputError(
        'The input needs "text", "messages" that end with the player\'s, "proposal" or "report"; '
        'or an answer, as {"offer": id, "accept": True}.'
    )
