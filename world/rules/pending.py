"""An offer or an order as a thread keeps it: bound to all that its action will do, seen or not."""

import hashlib
from typing import Any

from forsooth.world.rules.news import without_news
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import validate_action
from forsooth.world.templates.outcomes import offer_parts
from forsooth.world.turns.results import Change, Data, Offer, Option, Order


class HiddenEffects(Data):
    """What an action will do beyond its preview. Only the game may read it."""

    changes: list[Change] = []
    terms: str = ""  # a digest of how a tool's work was described, since no change shows it

    @classmethod
    def of(cls, scene: Scene, name: str, option: Option) -> "HiddenEffects":
        shown = scene.previewed(name, option.changes)
        rolled = scene.world.rolled_fields(name)
        changes = [
            c for c in without_news(option.changes) if c not in shown and c.field not in rolled
        ]
        action, terms = scene.world.spec.actions[name], ""
        if action.tool and action.costly:
            plain = Scene(scene.world, scene.state, scene.world.language, 0, scene.character)
            options = validate_action(plain, {"action": name, "args": option.args}).options
            terms = hashlib.sha256(str(offer_parts(plain, name, options)).encode()).hexdigest()[:12]
        return cls(changes=changes, terms=terms)


class OpenOffer(Offer):
    """An offer as it is stored, with the effects that its preview does not show."""

    unseen: list[HiddenEffects] = []  # one for each option

    @property
    def public(self) -> Offer:
        return Offer(**{name: value for name, value in self if name != "unseen"})

    def promised(self, option: Option) -> HiddenEffects:
        """Return an option's hidden effects. An offer that an earlier release stored has none."""
        return self.unseen[self.options.index(option)] if self.unseen else HiddenEffects()


class OpenOrder(Order):
    """An order as it is stored, with the effects that its preview did not show."""

    unseen: HiddenEffects | None = None  # if the player confirmed it

    @property
    def public(self) -> Order:
        return Order(**{name: value for name, value in self if name != "unseen"})


def keeps_promise(now: HiddenEffects, promised: HiddenEffects) -> bool:
    return amounts(now.changes) == amounts(promised.changes) and promised.terms in ("", now.terms)


def amounts(changes: list[Change]) -> list[Any]:
    """Return what the changes do. A price counts as its amount, and not as the balance left."""

    def step(before: Any, after: Any, keyed: bool = False) -> Any:
        if isinstance(before, dict) and isinstance(after, dict) and not keyed:
            moved = [key for key in before | after if before.get(key) != after.get(key)]
            return {key: step(before.get(key, 0), after.get(key, 0)) for key in moved}
        return after - before if {type(before), type(after)} <= {int, float} else after

    return [(c.field, c.key, step(c.before, c.after, bool(c.key))) for c in changes]
