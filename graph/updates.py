"""`update_state` takes what `get_state` gives. It is checked first, so it never breaks a turn."""

from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import StateSnapshot, StateUpdate
from pydantic import TypeAdapter, ValidationError

from forsooth.graph.channels import Conversation
from forsooth.understanding.reading import Focus
from forsooth.world.errors import InputError, suggest
from forsooth.world.results import Offer, Order
from forsooth.world.world import World

_SHAPES: dict[str, Any] = {"offer": Offer | None, "orders": list[Order], "focus": Focus}
_Steps = Sequence[Sequence[StateUpdate]]


class _Checked(CompiledStateGraph[Any, Any, Any, Any]):
    def bulk_update_state(self, config: RunnableConfig, supersteps: _Steps) -> RunnableConfig:
        return super().bulk_update_state(config, self._checked(supersteps, self.get_state(config)))

    async def abulk_update_state(
        self, config: RunnableConfig, supersteps: _Steps
    ) -> RunnableConfig:
        now = await self.aget_state(config)
        return await super().abulk_update_state(config, self._checked(supersteps, now))

    def _checked(self, supersteps: _Steps, now: StateSnapshot) -> _Steps:
        world = vars(self.builder)["world"]
        # As `dialogue`, an open offer pauses again. Inside a turn, LangGraph knows the last node.
        usual = None if "turn" in now.values else "dialogue"
        return [
            [
                StateUpdate(_fitted(world, one[0], now.values), one[1] or usual, *one[2:])
                if isinstance(one[0], Mapping)
                else one
                for one in updates
            ]
            for updates in supersteps
        ]


def check_updates(graph: CompiledStateGraph[Any, Any, Any, Any], world: World) -> None:
    """LangGraph has no hook for this. A copy of a graph keeps its class and its builder."""
    vars(graph.builder)["world"] = world
    graph.__class__ = _Checked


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


def put_state(
    graph: CompiledStateGraph[Any, Any, Any, Any], config: RunnableConfig, values: Mapping[str, Any]
) -> None:
    """For the engine, which has checked them. As `dialogue`, so that an open offer pauses again."""
    CompiledStateGraph.bulk_update_state(graph, config, [[StateUpdate(dict(values), "dialogue")]])
