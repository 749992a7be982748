"""The whole graph.

START → agent ⇄ tools
          ↓
       validate ── allowed ──→ execute ──→ dialogue → END
          └── refused, no action, or an offer ──↗ │ while an offer is open
                                                  ↓
                               ‖ interrupt_before ‖ commit_choice
"""

import os
from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from forsooth.graph.acting import execute, validate
from forsooth.graph.agent import MAX_LOOKUPS, agent
from forsooth.graph.cast import Cast
from forsooth.graph.choice import commit_choice
from forsooth.graph.dialogue import dialogue
from forsooth.graph.looking import tools
from forsooth.graph.progress import announce
from forsooth.graph.state import Context, GraphState, Input, Output
from forsooth.language.matcher import MAX_STEPS
from forsooth.language.model import as_model
from forsooth.tools.toolbox import Toolbox
from forsooth.world.world import World

Graph = CompiledStateGraph[GraphState, Context, Input, Output]


def build_graph(
    world: str | os.PathLike[str] | World,
    checkpointer: BaseCheckpointSaver[Any] | None = None,
    model: object = None,
    tools: Mapping[str, Callable[..., Any]] | None = None,
) -> Graph:
    """The plain LangGraph graph. `model` is a LangChain chat model, or a `ScriptedModel`."""
    loaded = World.load(world)
    return compile_graph(Cast(loaded, Toolbox(loaded, tools), as_model(model)), checkpointer)


def compile_graph(cast: Cast, checkpointer: BaseCheckpointSaver[Any] | None) -> Graph:
    graph = StateGraph(GraphState, Context, input_schema=Input, output_schema=Output)
    nodes: list[Callable[..., Any]] = [agent, tools, validate, execute, dialogue, commit_choice]
    for node in nodes:
        graph.add_node(node.__name__, _announced(node, cast))
    graph.add_edge(START, "agent")
    graph.add_conditional_edges("agent", after_agent)
    graph.add_edge("tools", "agent")
    graph.add_conditional_edges("validate", after_validate)
    graph.add_conditional_edges("execute", what_remains)
    graph.add_conditional_edges("dialogue", after_dialogue)
    graph.add_conditional_edges("commit_choice", what_remains)
    compiled = graph.compile(checkpointer, interrupt_before=["commit_choice"])
    return compiled.with_config(recursion_limit=4 * (MAX_LOOKUPS + MAX_STEPS) + 10)


def _announced(node: Callable[..., Any], cast: Cast) -> Any:
    takes_runtime = "runtime" in signature(node).parameters

    def run(state: GraphState, runtime: Runtime[Context]) -> Any:
        announce(node.__name__)
        return node(cast, state, runtime) if takes_runtime else node(cast, state)

    return run


def after_agent(state: GraphState) -> Literal["tools", "validate"]:
    return "tools" if state["draft"].lookup else "validate"


def after_validate(state: GraphState) -> Literal["execute", "dialogue"]:
    return "execute" if state["draft"].allowed else "dialogue"


def what_remains(state: GraphState) -> Literal["validate", "agent", "dialogue"]:
    draft = state["draft"]
    return "validate" if draft.steps else "agent" if draft.unread else "dialogue"


def after_dialogue(state: GraphState) -> Literal["commit_choice", "__end__"]:
    return "commit_choice" if state.get("offer") else "__end__"
