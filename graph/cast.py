"""What every node is handed: the world and its helpers, built once for the graph."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from forsooth.graph.state import Context, Draft, GraphState
from forsooth.language.line import Line
from forsooth.language.matcher import Matcher
from forsooth.language.model import Model, ModelFaultError
from forsooth.language.prompts import View
from forsooth.language.reading import language_of
from forsooth.tools.toolbox import Toolbox
from forsooth.world.results import Offer
from forsooth.world.scene import Scene
from forsooth.world.text import checked_text
from forsooth.world.world import World

T = TypeVar("T")


@dataclass
class Cast:
    world: World
    toolbox: Toolbox
    model: Model | None

    def __post_init__(self) -> None:
        self.matcher = Matcher(self.world)

    def begin(self, state: GraphState, context: Context, text: str | None, to: str | None) -> Draft:
        offer = state.get("offer")
        draft = Draft(
            character=self.world.character(to),
            focus=state.get("focus", {}).copy(),
            offer=Offer.model_validate(offer) if offer else None,
            recall=context.recall,
        )
        if text is not None:
            draft.text = draft.unread = checked_text(text)
            if language := language_of(draft.text):
                draft.focus["language"] = language
        return draft

    def missing_fields(self, state: GraphState) -> dict[str, Any]:
        """A bare graph starts empty, and a world may have gained fields since the last turn."""
        if self.world.spec.state.keys() <= state["state"].keys():
            return {}
        return {k: v for k, v in self.world.initial_state().items() if k not in state["state"]}

    def scene(self, state: GraphState, draft: Draft) -> Scene:
        focus = draft.focus
        return self.world.scene(state["state"], focus.get("language"), focus.get("turns", 0))

    def ask_model(
        self, state: GraphState, draft: Draft, line: Line, ask: Callable[[Model, View, float], T]
    ) -> T | None:
        """None when there is no model, or it has failed in this turn."""
        if self.model is None or draft.model_failed:
            return None
        draft.deadline = draft.deadline or time.monotonic() + self.model.timeout
        view = View(line, draft.character, state["messages"], draft.offer)
        view.findings = [one.answer for one in draft.receipt.lookups if one.lookup != "documents"]
        view.findings += [passage.text for passage in draft.sources]
        if draft.recall:
            if draft.memories is None:
                found = draft.recall.memories.for_prompt(line.text)
                draft.note(found)
                draft.memories = [memory.text for memory in found]
            view.memories, view.has_documents = draft.memories, draft.recall.knowledge.size() > 0
        try:
            return ask(self.model, view, draft.deadline)
        except ModelFaultError as error:
            draft.receipt.faults.append(error.fault)
            return None
