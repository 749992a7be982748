"""The whole graph. docs/architecture.md has its diagram."""

import asyncio
import os
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Literal

from langchain_core.runnables import RunnableConfig, RunnableLambda
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime, get_runtime
from typing_extensions import TypedDict

from forsooth.graph.agent import MAX_LOOKUPS, agent
from forsooth.graph.channels import InTurn
from forsooth.graph.commit_choice import commit_choice
from forsooth.graph.dialogue import dialogue
from forsooth.graph.execute import execute
from forsooth.graph.state import (
    Context,
    EngineContext,
    GraphState,
    Input,
    Output,
    Update,
    as_context,
)
from forsooth.graph.tools import tools
from forsooth.graph.updates import check_updates
from forsooth.graph.validate import validate
from forsooth.graph.view import Dependencies
from forsooth.models.chat import as_judge, as_model
from forsooth.models.encoder import is_refused
from forsooth.tools.toolbox import Replacements, Toolbox, callers_loop
from forsooth.understanding.matcher import Matcher
from forsooth.understanding.reading import MAX_STEPS
from forsooth.world.triggers import MAX_FIRED
from forsooth.world.world import World, WorldSource

Graph = CompiledStateGraph[GraphState, Context, Input, Output]
Node = Callable[[Dependencies, GraphState, EngineContext], Update]


def build_graph(
    world: WorldSource,
    checkpointer: BaseCheckpointSaver[Any] | bool | None = None,
    model: object = None,
    tools: Replacements | None = None,
    judge: object = None,
) -> Graph:
    """The plain LangGraph graph. `model` and `judge` are chat models or `ScriptedModel`s."""
    loaded, speaker = World.load(world), as_model(model)
    matcher = Matcher(loaded, encodes=not is_refused(os.environ.get("FORSOOTH_EMBEDDINGS")))
    if judge is None and os.environ.get("FORSOOTH_JUDGE") == "off":
        judge = False
    deps = Dependencies(loaded, Toolbox(loaded, tools), matcher, speaker, as_judge(judge, speaker))
    return compile_graph(deps, checkpointer)


def compile_graph(
    deps: Dependencies, checkpointer: BaseCheckpointSaver[Any] | bool | None
) -> Graph:
    graph = StateGraph(GraphState, Context, input_schema=Input, output_schema=Output)
    nodes: list[Node] = [agent, tools, validate, execute, dialogue, commit_choice]
    for node in nodes:
        graph.add_node(node.__name__, _bound(node, deps))
    graph.add_edge(START, "agent")
    graph.add_conditional_edges("agent", after_agent)
    graph.add_edge("tools", "agent")
    graph.add_conditional_edges("validate", after_validate)
    graph.add_conditional_edges("execute", what_remains)
    graph.add_conditional_edges("dialogue", after_dialogue)
    graph.add_conditional_edges("commit_choice", what_remains)
    compiled = graph.compile(checkpointer, interrupt_before=["commit_choice"], name=deps.world.name)
    check_updates(compiled, deps.world)
    return compiled.with_config(recursion_limit=4 * (MAX_LOOKUPS + MAX_STEPS + MAX_FIRED) + 10)


def _bound(node: Node, deps: Dependencies) -> Any:
    def run(state: Any, runtime: Runtime[Any]) -> Update:
        runtime.stream_writer({"stage": node.__name__})  # only a name is told, never any text
        context, info = as_context(runtime.context), runtime.execution_info
        if context.thread is None and info:
            context = replace(context, thread=info.thread_id)
        return node(deps, state, context)

    async def run_for_a_loop(state: Any) -> Update:
        callers_loop.set(asyncio.get_running_loop())
        return await asyncio.to_thread(run, state, get_runtime())

    if deps.toolbox.awaits and node in (tools, execute):
        return RunnableLambda(
            lambda state: run(state, get_runtime()), run_for_a_loop, node.__name__
        )
    return run


class Route(TypedDict, total=False):
    """All that routing reads."""

    turn: Annotated[dict[str, Any], InTurn]
    reading: Annotated[dict[str, Any], InTurn]
    searches: Annotated[list[dict[str, Any]], InTurn]
    steps: Annotated[list[dict[str, Any]], InTurn]
    offer: dict[str, Any] | None


def after_agent(state: Route) -> Literal["tools", "validate"]:
    return "tools" if state.get("searches") else "validate"


def after_validate(state: Route) -> Literal["execute", "validate", "agent", "dialogue"]:
    steps = state.get("steps")
    return "execute" if steps and "allowed" in steps[0] else what_remains(state)


def what_remains(state: Route) -> Literal["validate", "agent", "dialogue"]:
    unread = state.get("turn", {}).get("unread") and not state.get("reading")
    if unread and not state.get("steps"):
        return "agent"
    return "validate" if state.get("steps") or state.get("turn", {}).get("watch") else "dialogue"


def after_dialogue(
    state: Route, config: RunnableConfig
) -> Literal["commit_choice", "agent", "__end__"]:
    """A parent learns nothing from `interrupt_before`, so there `agent` pauses with the reply."""
    if not state.get("offer"):
        return "__end__"
    return "agent" if "|" in config["configurable"].get("checkpoint_ns", "") else "commit_choice"
