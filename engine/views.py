"""A thread's checkpoint, read as the public types."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from forsooth.graph.turn import offer_in, orders_in
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.upgrades import upgraded, with_current_ids
from forsooth.world.schema import NEWS
from forsooth.world.turns.results import Offer, Order
from forsooth.world.world import World


@dataclass
class View:
    """A thread at one moment."""

    world: World
    values: Mapping[str, Any]

    @cached_property
    def scene(self) -> Scene:
        """The stored state, fitted to today's world, in the language last spoken."""
        state = upgraded(self.world, self.values["state"])
        return self.world.scene(state, self.values.get("focus", {}).get("language"))

    @property
    def state(self) -> dict[str, Any]:
        """The state without the news, which only rules read."""
        return {name: value for name, value in self.scene.state.items() if name != NEWS}

    @property
    def pending(self) -> Offer | None:
        """The open offer, without its hidden changes."""
        offer = offer_in(self.values)
        return offer and with_current_ids(self.world, offer).public

    @property
    def orders(self) -> list[Order]:
        """The orders that are open and have not expired."""
        orders = (with_current_ids(self.world, order).public for order in orders_in(self.values))
        return [order for order in orders if order.expires_at > datetime.now(UTC)]
