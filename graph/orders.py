"""Actions that the game performs: an order goes out, and nothing changes until it is reported."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

from forsooth.graph.state import Draft, Step
from forsooth.world.errors import StaleOrderError, WorldError
from forsooth.world.outcomes import outcome_line
from forsooth.world.results import Change, Option, Order, Result
from forsooth.world.rules import Verdict
from forsooth.world.scene import Scene
from forsooth.world.world import World


def give(draft: Draft, scene: Scene, name: str, option: Option) -> None:
    costly = scene.world.spec.actions[name].costly
    draft.order = Order(
        action=name,
        args=option.args,
        character=draft.character,
        confirmed=scene.previewed(name, option.changes) if costly else None,
        **_fresh(scene.world, name),
    )
    draft.orders.append(draft.order)
    draft.lines.append(outcome_line(scene, name, option.args, "ordered"))


def _fresh(world: World, name: str) -> dict[str, Any]:
    lifetime = timedelta(seconds=world.spec.actions[name].expires)
    return {"id": secrets.token_hex(6), "expires_at": datetime.now(UTC) + lifetime}


def objection(draft: Draft, scene: Scene, verdict: Verdict, step: Step) -> tuple[str, str] | None:
    """A reason and a line, if an order stands against an action whose needs are met."""
    if any((order.action, order.args) == (verdict.action, verdict.args) for order in draft.orders):
        return "order_open", scene.line("order_open")
    order = step.performed
    if order and order.confirmed is not None:
        if _terms(order.confirmed) != _terms(verdict.previews(scene)[0].changes):
            return "terms_changed", _failure(scene, order)
    return None


def _terms(changes: list[Change]) -> list[Any]:
    """Talk goes on meanwhile, so a price counts as its amount, and not as the balance left."""

    def step(before: Any, after: Any) -> Any:
        return after - before if {type(before), type(after)} <= {int, float} else after

    return [(one.field, one.key, step(one.before, one.after)) for one in changes]


def take_report(draft: Draft, scene: Scene, report: dict[str, Any]) -> None:
    order = next((one for one in draft.orders if one.id == report.get("order")), None)
    if order is None:
        raise StaleOrderError(
            f"The order {report.get('order')!r} was reported, has expired or was never given. "
            "Nothing was changed."
        )
    draft.orders.remove(order)
    if report.get("success") is True:
        proposal = {"action": order.action, "args": order.args}
        draft.steps = [Step(proposal, by_player=False, performed=order)]
    else:
        draft.results.append(_failed(order, "order_failed"))
        draft.lines.append(_failure(scene, order))


def expire(draft: Draft, scene: Scene) -> None:
    """No clock runs between turns, so the next turn tells of it."""
    for order in [one for one in draft.orders if one.expires_at <= datetime.now(UTC)]:
        draft.orders.remove(order)
        action = scene.world.spec.actions.get(order.action)
        told = order.character == draft.character and (action is None or scene.shows(action))
        line = _failure(scene, order) if told else ""
        draft.expired.append((_failed(order, "order_expired"), line))


def _failed(order: Order, reason: str) -> Result:
    return Result(action=order.action, args=order.args, success=False, reason=reason)


def _failure(scene: Scene, order: Order) -> str:
    try:
        return outcome_line(scene, order.action, order.args, "order_failed")
    except (KeyError, WorldError):  # the world has changed since
        return scene.line("order_failed", label=scene.label(order.action, {}))


def reopened(
    world: World, then: list[dict[str, Any]], now: list[dict[str, Any]]
) -> tuple[list[Order], Order | None]:
    """The orders of a past that is gone back to, and the last that has to be given anew.

    One that has been settled since gets a new id, so that its old report cannot count twice.
    """
    still_open, orders, given = list(map(Order.model_validate, now)), [], None
    for order in map(Order.model_validate, then):
        if same := [
            one for one in still_open if (one.action, one.args) == (order.action, order.args)
        ]:
            orders += same
        elif order.action in world.spec.actions:
            given = order.model_copy(update=_fresh(world, order.action))
            orders.append(given)
    return orders, given
