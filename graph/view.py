"""What a node is handed: the graph's fixed parts, and a read-only view of the turn so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from forsooth.graph import drafts
from forsooth.graph.events import Event, Opening, Step
from forsooth.graph.state import EngineContext, Update, offer_in
from forsooth.languages.language import Language
from forsooth.models.chat import Model
from forsooth.tools.built_in import Recall
from forsooth.tools.toolbox import Toolbox
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.matcher import Matcher
from forsooth.understanding.reading import Reading
from forsooth.voice.lines import authored
from forsooth.voice.prompts import DEFAULT_BUDGET
from forsooth.world.dice import Luck
from forsooth.world.results import Data, Line, Offer, Order, Result
from forsooth.world.scene import Scene
from forsooth.world.world import World


@dataclass(frozen=True)
class Dependencies:
    world: World
    toolbox: Toolbox
    matcher: Matcher
    model: Model | None = None
    judge: Model | None = None
    prompt_chars: int = DEFAULT_BUDGET


def as_json(values: Iterable[Data]) -> list[dict[str, Any]]:
    return [one.model_dump(mode="json", exclude_defaults=True) for one in values]


@dataclass(frozen=True)
class TurnView:
    """A node builds on it with `after` and `but`, and returns `update()`."""

    deps: Dependencies
    context: EngineContext
    values: Mapping[str, Any]  # the graph's state, as the node was given it
    opening: Opening
    scene: Scene
    ticket: drafts.Ticket
    offer: Offer | None
    orders: tuple[Order, ...]
    events: tuple[Event, ...] = ()
    steps: tuple[Step, ...] = ()

    @classmethod
    def of(
        cls,
        deps: Dependencies,
        values: Mapping[str, Any],
        context: EngineContext,
        opening: Opening | None = None,
    ) -> "TurnView":
        """With `opening`, a new turn: whatever an unfinished one left is passed over."""
        so_far = {} if opening else values
        opening = opening or Opening.model_validate(values["turn"])
        state = {name: values["state"][name] for name in deps.world.spec.state}
        focus = opening.focus
        events = tuple(map(Event.model_validate, so_far.get("events", [])))
        steps = tuple(map(Step.model_validate, so_far.get("steps", [])))
        luck = Luck(focus.get("seed", ""), focus.get("rolled", 0), context.rolls)
        character = (steps and steps[0].character) or opening.character
        scene = deps.world.scene(state, focus.get("language"), focus.get("turns", 0), character)
        scene.luck = luck.after(sum(len(one.rolls) for one in events))
        orders = tuple(map(Order.model_validate, values.get("orders", [])))
        ticket = drafts.ticket(so_far.get("draft"))
        return cls(
            deps, context, values, opening, scene, ticket, offer_in(values), orders, events, steps
        )

    def but(self, **changes: Any) -> "TurnView":
        return replace(self, **changes)

    def after(self, *said: str, **event: Any) -> "TurnView":
        """With one more event, in which the character said these of the author's lines."""
        return replace(self, events=(*self.events, Event(lines=self.lines(*said), **event)))

    def lines(self, *said: str) -> list[Line]:
        return authored(self.scene.me, *said)

    def update(self, **more: Any) -> Update:
        """A game's proposal may be anything at all, so it is passed on as it is."""
        steps = [
            one.model_dump(mode="json", exclude={"proposal"}, exclude_defaults=True)
            | {"proposal": one.proposal}
            for one in self.steps
        ]
        written = {
            "turn": as_json([self.opening])[0],
            "steps": steps or None,
            "events": as_json(self.events) or None,
            "offer": self.offer and self.offer.model_dump(),
            "orders": [order.model_dump(mode="json") for order in self.orders],
        }
        new = {key: value for key, value in written.items() if self.values.get(key) != value}
        return new | {"draft": self.ticket} | more

    @cached_property
    def reading(self) -> Reading:
        return Reading.model_validate(self.values.get("reading", {}))

    @property
    def language(self) -> Language:
        return self.deps.matcher.languages[self.scene.language]

    @property
    def recall(self) -> Recall | None:
        return self.context.recall(self.scene.me) if self.context.recall else None

    @property
    def own_offer(self) -> Offer | None:
        """Another character's offer stays open, and this one knows nothing of it."""
        return self.offer if self.offer and self.offer.character == self.opening.character else None

    @property
    def results(self) -> list[Result]:
        return [one.result for one in self.events if one.result and one.kind != "expiry"]

    def player_line(self, text: str) -> PlayerLine:
        focus = self.opening.focus
        language = self.deps.matcher.languages.of(text, focus.get("language"))
        tables = self.scene.tables
        if things := [
            (name, *one) for name in tables.spec.scene_tables for one in tables[name].spellings()
        ]:
            language = language.among(tuple(things))
        return PlayerLine(
            text, language, self.scene, focus, self.opening.declined or self.own_offer
        )
