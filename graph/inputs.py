"""Parses what a LangGraph caller gives into a `TurnInput`: as input, as context, or by a resume."""

from collections.abc import Mapping
from typing import Any

from langgraph.errors import GraphInterrupt
from langgraph.types import interrupt

from forsooth.graph.state import GraphState
from forsooth.graph.turn import Run
from forsooth.world.errors import InputError
from forsooth.world.turns.inputs import (
    Act,
    Confirm,
    Decline,
    Notify,
    Report,
    Resume,
    Say,
    TurnInput,
)

NO_INPUT = (
    'The input needs "text", "messages" with a new line of the player\'s, "proposal", "report" or '
    '"event"; or an answer, as {"offer": id, "accept": True}.'
)


def parse_input(given: Mapping[str, Any], line: str | None = None) -> TurnInput | None:
    """Return what a mapping asks for, if anything. `line` is its messages' unanswered one."""
    to, scene = given.get("to"), given.get("scene")
    if "text" in given:
        return Say(given["text"], to, scene)
    if "report" in given:
        if not isinstance(report := given["report"], Mapping):
            raise InputError('A report must be a mapping, as {"order": id, "success": True}.')
        return Report(report.get("order", ""), report.get("success", False))
    if "proposal" in given:
        proposal = given["proposal"] if isinstance(given["proposal"], Mapping) else {}
        return Act(proposal.get("action"), proposal.get("args"), to, scene)
    if "event" in given:
        return Notify(given["event"], to, scene)
    return None if line is None else Say(line, to, scene)


def parse_answer(given: Any) -> TurnInput | None:
    """Return the answer to an offer in a text, a mapping or a context object, if it has one."""
    values: Any = {"text": given} if isinstance(given, str) else given
    values = values if isinstance(values, Mapping) else getattr(values, "__dict__", {})
    if values.get("text") is not None:
        return Say(values["text"], values.get("to"), values.get("scene"))
    if values.get("offer") is None:
        return None
    if values.get("accept") is True:
        return Confirm(values["offer"], values.get("option"), values.get("scene"))
    return Decline(values["offer"])


def resumed_with(state: GraphState, run: Run) -> TurnInput:
    """Return what the caller resumed an open offer with. In a parent graph, wait for it."""
    # A run that has had a turn has used its context up.
    if not run.turn and (answer := run.input or parse_answer(run.answer)):
        return answer
    offer, values = state.get("offer") or {}, list[Any]()
    payload: dict[str, Any] = {"reply": "", "offer": {k: offer[k] for k in offer if k != "unseen"}}
    for last in state["messages"][-1:]:
        payload |= {"reply": str(last.text), "message": {"id": last.id, "name": last.name}}
    try:
        # LangGraph first gives back the values of any earlier resumes that ended in an error.
        while True:
            values.append(interrupt(payload))
    except GraphInterrupt:
        if run.is_nested and not values:
            raise
    answer = parse_answer(values[-1]) if values else None
    # A resumed value cannot be taken back, so a wrong id or option is no error, only no answer.
    if isinstance(answer, Confirm | Decline) and answer.offer != offer.get("id"):
        return Resume()
    options = [option["id"] for option in offer.get("options", [])]
    valid = [*options, None] if len(options) == 1 else options
    if isinstance(answer, Confirm) and answer.option not in valid:
        return Resume()
    return answer or Resume()
