"""`commit_choice`, the node that the graph pauses before.

Resuming runs it whatever the caller meant, so being run approves nothing. Only a yes for the
open offer's id, or the player's own plain words, send a step on to be validated again.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from langgraph.errors import GraphInterrupt
from langgraph.types import interrupt

from forsooth.graph.opening import open_turn
from forsooth.graph.state import Context, EngineContext, GraphState, Update, as_context
from forsooth.graph.view import Dependencies


def commit_choice(deps: Dependencies, state: GraphState, context: EngineContext) -> Update:
    given = answer_in(state, context) or Context()
    turn, fitting = open_turn(deps, state, context, given)
    return turn.update(**fitting)


def answer_in(state: GraphState, context: EngineContext) -> Context | None:
    """What the caller resumed with: a context, or `Command(resume=…)`."""
    if context.text is not None or context.offer is not None:
        return context
    resumed: list[Any] = []
    # LangGraph first gives back the values of any earlier resumes that ended in an error.
    with suppress(GraphInterrupt):
        while True:
            resumed.append(interrupt(None))
    if not resumed:
        return None
    if isinstance(value := resumed[-1], str):
        return Context(text=value, to=context.to)
    given, offer = as_context(value if isinstance(value, Mapping) else {}), state.get("offer") or {}
    options = [one["id"] for one in offer.get("options", [])]
    picks = given.option in options or (given.option is None and len(options) == 1)
    fits = given.offer == offer.get("id") and (picks or given.accept is not True)
    return given if fits or given.text is not None else Context()
