"""The whole graph. docs/architecture.md has its diagram."""

import asyncio
import os
from collections.abc import Callable
from typing import Annotated, Any, Literal

from langchain_core.runnables import RunnableLambda
from langgraph.channels import UntrackedValue
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime, get_runtime
from typing_extensions import TypedDict

from forsooth.graph.agent import MAX_LOOKUPS, agent
from forsooth.graph.channels import InTurn
from forsooth.graph.character import CharacterGraph, Graph
from forsooth.graph.commit_choice import commit_choice
from forsooth.graph.dialogue import dialogue, is_streaming_messages
from forsooth.graph.execute import execute
from forsooth.graph.state import RETIRED_CHANNELS, Context, GraphState, Input, Output, Update
from forsooth.graph.tools import tools
from forsooth.graph.turn import Dependencies, Run
from forsooth.graph.validate import validate
from forsooth.models.chat import as_judge, as_model
from forsooth.models.encoder import is_disabled
from forsooth.tools.toolbox import Replacements, Toolbox, callers_loop
from forsooth.understanding.matcher import Matcher
from forsooth.understanding.reading import MAX_STEPS
from forsooth.world.rules.triggers import MAX_FIRED
from forsooth.world.world import World, WorldSource

Node = Callable[[Dependencies, GraphState, Run], Update]


def build_graph(
    world: WorldSource,
    checkpointer: BaseCheckpointSaver[Any] | bool | None = None,
    model: object = None,
    tools: Replacements | None = None,
    judge: object = None,
) -> Graph:
    """Build a world into a LangGraph graph, to run by itself or as a node of yours.

    Args:
        world: A bundled world's name, a folder or a mapping.
        checkpointer: What `StateGraph.compile` takes. An offer needs one to outlive its turn.
        model: A LangChain chat model or a `ScriptedModel`. By default, there is no model.
        tools: Functions that replace those of the world's `tools.py`.
        judge: The model that checks the first one's words, or False for none.

    Returns:
        The compiled graph.

    Raises:
        WorldError: The world's files are at fault. The message names the file and the line.
    """
    loaded, speaker = World.load(world), as_model(model)
    matcher = Matcher(loaded, encodes=not is_disabled(os.environ.get("FORSOOTH_EMBEDDINGS")))
    if judge is None and os.environ.get("FORSOOTH_JUDGE") == "off":
        judge = False
    deps = Dependencies(loaded, Toolbox(loaded, tools), matcher, speaker, as_judge(judge, speaker))
    return CharacterGraph(world=loaded, **vars(compile_graph(deps, checkpointer)))


def compile_graph(
    deps: Dependencies, checkpointer: BaseCheckpointSaver[Any] | bool | None
) -> Graph:
    """Return the graph, which must be given a `Run` as its context."""
    graph = StateGraph(GraphState, Context, input_schema=Input, output_schema=Output)
    graph.channels |= {name: UntrackedValue(object) for name in RETIRED_CHANNELS}
    nodes: list[Node] = [agent, tools, validate, execute, dialogue, commit_choice]
    for node in nodes:
        graph.add_node(node.__name__, _bound(node, deps))
    graph.add_edge(START, "agent")
    graph.add_conditional_edges("agent", after_agent)
    graph.add_edge("tools", "agent")
    graph.add_conditional_edges("validate", after_validate)
    graph.add_conditional_edges("execute", what_remains)
    graph.add_conditional_edges("dialogue", after_dialogue)
    graph.add_conditional_edges("commit_choice", after_choice)
    compiled = graph.compile(checkpointer, interrupt_before=["commit_choice"], name=deps.world.name)
    firings = MAX_FIRED + sum(len(t.who) or 1 for t in deps.world.spec.triggers.values())
    return compiled.with_config(recursion_limit=4 * (MAX_LOOKUPS + MAX_STEPS + firings) + 10)


def _bound(node: Node, deps: Dependencies) -> Any:
    def call(state: Any, runtime: Runtime[Any]) -> Update:
        run: Run = runtime.context
        runtime.stream_writer({"stage": node.__name__})  # only a name is told, never any text
        if run.on_stage:
            run.on_stage(node.__name__)
        if not run.speaks_later:
            run.thread = runtime.execution_info.thread_id if runtime.execution_info else None
            run.calls.streams = is_streaming_messages()
        return node(deps, state, run)

    async def call_from_a_loop(state: Any) -> Update:
        callers_loop.set(asyncio.get_running_loop())
        return await asyncio.to_thread(call, state, get_runtime())

    if deps.toolbox.awaits and node in (tools, validate, execute):
        return RunnableLambda(
            lambda state: call(state, get_runtime()), call_from_a_loop, node.__name__
        )
    return call


class Route(TypedDict, total=False):
    """All that routing reads."""

    progress: Annotated[dict[str, Any], InTurn]
    offer: dict[str, Any] | None


def after_agent(state: Route) -> Literal["tools", "validate"]:
    """Run the look-ups that the reading asks for, before any action."""
    return "tools" if state["progress"].get("searches") else "validate"


def after_validate(state: Route) -> Literal["execute", "validate", "agent", "dialogue"]:
    """Execute a step that was allowed, or else go on with the rest of the turn."""
    steps = state["progress"].get("steps")
    return "execute" if steps and "allowed" in steps[0] else what_remains(state)


def what_remains(state: Route) -> Literal["validate", "agent", "dialogue"]:
    """Take the next step, read the rest of the line, or speak."""
    progress = state["progress"]
    if progress.get("steps"):
        return "validate"
    return "agent" if progress.get("unread") and "reading" not in progress else "dialogue"


def after_choice(state: Route) -> Literal["validate", "agent"]:
    """Validate what the answer to an offer asks for, or read it as a new line."""
    return "agent" if what_remains(state) == "agent" else "validate"


def after_dialogue(state: Route) -> Literal["commit_choice", "__end__"]:
    """Pause for the player's answer if an offer is open."""
    return "commit_choice" if state.get("offer") else "__end__"
