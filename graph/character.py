"""The graph as LangGraph users get it: it checks `update_state`, and behaves well as a subgraph."""

import logging
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import aclosing, closing, contextmanager, suppress
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphInterrupt
from langgraph.graph.message import push_message
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import get_runtime
from langgraph.types import StateSnapshot, StateUpdate
from pydantic import BaseModel, TypeAdapter, ValidationError

from forsooth.graph.channels import Conversation
from forsooth.graph.state import Context, GraphState, Input, Output
from forsooth.graph.turn import Run
from forsooth.understanding.reading import Focus
from forsooth.world.errors import InputError, suggest
from forsooth.world.rules.pending import OpenOffer, OpenOrder
from forsooth.world.world import World

Graph = CompiledStateGraph[GraphState, Context, Input, Output]
_Steps = Sequence[Sequence[StateUpdate]]
_SHAPES: dict[str, Any] = {"offer": OpenOffer | None, "orders": list[OpenOrder], "focus": Focus}


class CharacterGraph(CompiledStateGraph[Any, Any, Any, Any]):
    """Gives each run its `Run`. Only public methods of the compiled graph are overridden."""

    def __init__(self, *, world: World, **parts: Any) -> None:
        super().__init__(**parts)
        self.world = world

    def stream(self, input: Any, config: Any = None, **options: Any) -> Iterator[Any]:
        graph, run = self._for_this_run(config, options)
        chunks: Any = CompiledStateGraph.stream(graph, input, config, **options)
        with closing(chunks), _ending(run):
            for chunk in chunks:  # noqa: UP028 (closing this must cancel the model's call first)
                yield chunk

    async def astream(self, input: Any, config: Any = None, **options: Any) -> AsyncIterator[Any]:
        graph, run = self._for_this_run(config, options)
        chunks: Any = CompiledStateGraph.astream(graph, input, config, **options)
        async with aclosing(chunks):
            with _ending(run):
                async for chunk in chunks:
                    yield chunk

    def invoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        with _showing_questions(input, config):
            return for_parent(super().invoke(input, config, **options), input, config)

    async def ainvoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        with _showing_questions(input, config):
            return for_parent(await super().ainvoke(input, config, **options), input, config)

    def _for_this_run(self, config: Any, options: dict[str, Any]) -> tuple["CharacterGraph", Run]:
        graph, parent = self, _parent(config)
        run = Run(
            answer=options.get("context") or (parent and parent.context), is_nested=bool(parent)
        )
        options["context"] = run
        if parent:
            # A parent learns nothing from `interrupt_before`, so `commit_choice` pauses by itself.
            # And without a checkpointer of its own, each call would begin a new game.
            keeps_state = self.checkpointer is not False
            graph = self.copy({"interrupt_before_nodes": [], "checkpointer": keeps_state})
            if not (parent.execution_info.thread_id and keeps_state):
                logging.getLogger("forsooth").warning(
                    "%s has no checkpointer, so its state is lost after this turn. "
                    "Compile the parent graph with one.",
                    self.world.name,
                )
        elif self.checkpointer and not options.get("durability"):
            options["durability"] = "sync"  # so that no line is spoken before its state is stored
        return graph, run

    def bulk_update_state(self, config: RunnableConfig, supersteps: _Steps) -> RunnableConfig:
        return super().bulk_update_state(config, self._checked(supersteps, self.get_state(config)))

    async def abulk_update_state(
        self, config: RunnableConfig, supersteps: _Steps
    ) -> RunnableConfig:
        now = await self.aget_state(config)
        return await super().abulk_update_state(config, self._checked(supersteps, now))

    def _checked(self, supersteps: _Steps, now: StateSnapshot) -> _Steps:
        # As `dialogue`, an open offer pauses again. Inside a turn, LangGraph knows the last node.
        usual = None if "progress" in now.values else "dialogue"
        return [
            [
                StateUpdate(
                    _fitted(self.world, update[0], now.values), update[1] or usual, *update[2:]
                )
                if isinstance(update[0], Mapping)
                else update
                for update in updates
            ]
            for updates in supersteps
        ]


@contextmanager
def _ending(run: Run) -> Iterator[None]:
    try:
        yield
    finally:
        run.calls.cancel()


def _parent(config: Any) -> Any:
    """Return the runtime of the graph that this is a node of. A thread of its own makes it none."""
    with suppress(RuntimeError, KeyError):
        runtime, own = get_runtime(), (config or {}).get("configurable", {})
        is_nested = "thread_id" not in own or own.get("checkpoint_ns")
        if runtime and runtime.execution_info and is_nested:
            return runtime
    return None


@contextmanager
def _showing_questions(input: Any, config: Any) -> Iterator[None]:
    """Send the offer's question to the parent graph, since an interrupted node returns nothing."""
    try:
        yield
    except GraphInterrupt as pause:
        if isinstance(input, Mapping) and "messages" in input:
            for interrupt in pause.args[0]:
                if isinstance(interrupt.value, Mapping) and "message" in interrupt.value:
                    push_message(AIMessage(interrupt.value["reply"], **interrupt.value["message"]))
        raise


class Plain(dict[str, Any]):
    """A result as JSON, which any checkpointer stores with no warning. Keys are attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def for_parent(output: Any, input: Any, config: Any) -> Any:
    """Return a turn's output for a parent's state: plain values, and only the new messages."""
    if not (_parent(config) and isinstance(output, dict)):
        return output
    theirs = input.get("messages") if isinstance(input, Mapping) else None
    ids = {getattr(message, "id", None) for message in theirs} if isinstance(theirs, list) else ()
    messages = output.get("messages", [])
    known = [at for at, message in enumerate(messages) if message.id in ids]
    plain = {name: _plain(value) for name, value in output.items() if name != "messages"}
    return plain | {"messages": list(messages[known[-1] + 1 if known else 0 :])}


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return Plain({name: _plain(part) for name, part in value})
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _fitted(world: World, given: Mapping[str, Any], now: Mapping[str, Any]) -> dict[str, Any]:
    fitted = {}
    for key, value in given.items():
        if key == "state":
            fitted[key] = _state(world, value, now.get("state", {}))
        elif key == "messages":
            Conversation().update([value])
            fitted[key] = value
        elif key in _SHAPES:
            shape = TypeAdapter(_SHAPES[key])
            try:
                fitted[key] = shape.dump_python(shape.validate_python(value), mode="json")
            except ValidationError as error:
                raise InputError(f"update_state: `{key}` does not fit: {error}") from None
        elif now.get(key, ...) != value:
            known = suggest(key, ["state", "messages", *_SHAPES])
            raise InputError(f"update_state cannot set {key!r}. A line goes to `invoke`. {known}")
    return fitted


def _state(world: World, given: Any, now: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise InputError(
            "update_state: `state` must be a mapping of fields, as get_state gives it."
        )
    # A field that the world no longer has may come back as it was given out.
    new = {k: v for k, v in given.items() if k in world.spec.state or now.get(k, ...) != v}
    state = world.initial_state({k: v for k, v in now.items() if k in world.spec.state} | new)
    for name, check in world.spec.invariants.items():
        if not world.templates.evaluate(check, world.scene(state).globals):
            raise InputError(f"update_state: this state breaks the invariant {name}.")
    return state
