"""What every node is handed: the world and its helpers, built once for the graph."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from forsooth.graph.orders import expire
from forsooth.graph.state import Context, Draft, GraphState, offer_in
from forsooth.language.decision import Focus
from forsooth.language.line import Line
from forsooth.language.matcher import Matcher
from forsooth.language.model import Model, ModelFaultError
from forsooth.language.prompts import View
from forsooth.language.reading import language_of
from forsooth.tools.toolbox import Toolbox
from forsooth.world.results import Order
from forsooth.world.scene import Scene
from forsooth.world.text import checked_text
from forsooth.world.upgrades import upgraded
from forsooth.world.world import World

T = TypeVar("T")


@dataclass
class Cast:
    world: World
    toolbox: Toolbox
    model: Model | None

    def __post_init__(self) -> None:
        self.matcher = Matcher(self.world)

    def begin(
        self, state: GraphState, context: Context, text: str | None, to: str | None
    ) -> tuple[Draft, dict[str, Any]]:
        """A new turn, and the fields that must change for the state to fit the world of today."""
        current = upgraded(self.world, state["state"])
        stale = {k: v for k, v in current.items() if state["state"].get(k, ...) != v}
        focus, cast = state.get("focus", {}).copy(), self.world.spec.characters
        offer = offer_in(state)
        if offer and offer.character not in cast:
            offer = offer.model_copy(update={"character": self.world.character(None)})
        if to is None:  # a line that is to no one answers whoever is waiting for an answer
            asker = focus.get("character") if focus.get("question") else offer and offer.character
            to = asker if asker in cast else None
        character = self.world.character(to)
        if focus.get("character", character) != character:
            focus = Focus(language=focus.get("language", ""), turns=focus.get("turns", 0))
        draft = Draft(character, focus, offer, context.recall and context.recall(character))
        draft.orders = [Order.model_validate(one) for one in state.get("orders", [])]
        if text is not None:
            draft.text = draft.unread = checked_text(text)
            if language := language_of(draft.text):
                draft.focus["language"] = language
        expire(draft, self.scene({"state": current}, draft))
        return draft, stale

    def scene(self, state: GraphState, draft: Draft) -> Scene:
        focus, values = draft.focus, {name: state["state"][name] for name in self.world.spec.state}
        return self.world.scene(
            values, focus.get("language"), focus.get("turns", 0), draft.character
        )

    def ask_model(
        self, state: GraphState, draft: Draft, line: Line, ask: Callable[[Model, View, float], T]
    ) -> T | None:
        """None when there is no model, or it has failed in this turn."""
        if self.model is None or draft.model_failed:
            return None
        draft.deadline = draft.deadline or time.monotonic() + self.model.timeout
        view = View(line, draft.character, state["messages"], draft.own_offer)
        view.findings = [one.answer for one in draft.receipt.lookups if one.lookup != "documents"]
        view.findings += [passage.text for passage in draft.sources]
        if draft.recall:
            if draft.memories is None:
                has_memories, draft.has_documents = draft.recall.holds()
                found = draft.recall.memories.for_prompt(line.text) if has_memories else []
                draft.note(found)
                draft.memories = [memory.text for memory in found]
            view.memories, view.has_documents = draft.memories, draft.has_documents
        try:
            return ask(self.model, view, draft.deadline)
        except ModelFaultError as error:
            draft.receipt.faults.append(error.fault)
            return None
