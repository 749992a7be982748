"""Actions that the game performs: an order goes out, and nothing changes until it is reported."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

from forsooth.graph.events import Step
from forsooth.graph.view import TurnView
from forsooth.world.errors import StaleOrderError, WorldError
from forsooth.world.outcomes import outcome_line
from forsooth.world.results import Change, Option, Order, Result
from forsooth.world.rulebook import Rulebook
from forsooth.world.rules import Verdict
from forsooth.world.scene import Scene
from forsooth.world.upgrades import followed
from forsooth.world.world import World


def give(turn: TurnView, name: str, option: Option) -> TurnView:
    scene = turn.scene
    costly = scene.world.spec.actions[name].costly
    order = Order(
        action=name,
        args=option.args,
        character=scene.me,
        confirmed=scene.previewed(name, option.changes) if costly else None,
        **_fresh(scene.world, name),
    )
    said = outcome_line(scene, name, option.args, "ordered")
    return turn.but(orders=(*turn.orders, order)).after(said, kind="outcome", order=order)


def _fresh(world: Rulebook, name: str) -> dict[str, Any]:
    lifetime = timedelta(seconds=world.spec.actions[name].expires)
    return {"id": secrets.token_hex(6), "expires_at": datetime.now(UTC) + lifetime}


def objection(turn: TurnView, verdict: Verdict, step: Step) -> tuple[str, str] | None:
    """A reason and a line, if an order stands against an action whose needs are met."""
    scene = turn.scene
    if any((order.action, order.args) == (verdict.action, verdict.args) for order in turn.orders):
        return "order_open", scene.line("order_open")
    order = step.performed
    if order and order.confirmed is not None:
        if _terms(order.confirmed) != _terms(verdict.previews(scene)[0].changes):
            return "terms_changed", _failure(scene, order)
    return None


def _terms(changes: list[Change]) -> list[Any]:
    """Talk goes on meanwhile, so a price counts as its amount, and not as the balance left."""

    def step(before: Any, after: Any, keyed: bool = False) -> Any:
        if isinstance(before, dict) and isinstance(after, dict) and not keyed:
            steps = {k: step(before.get(k, 0), after.get(k, 0)) for k in before | after}
            return {k: one for k, one in steps.items() if before.get(k) != after.get(k)}
        return after - before if {type(before), type(after)} <= {int, float} else after

    return [(one.field, one.key, step(one.before, one.after, bool(one.key))) for one in changes]


def take_report(turn: TurnView, report: dict[str, Any]) -> TurnView:
    order = next((one for one in turn.orders if one.id == report.get("order")), None)
    if order is None:
        raise StaleOrderError(
            f"The order {report.get('order')!r} was reported, has expired or was never given. "
            "Nothing was changed."
        )
    turn = _without(turn, order)
    if report.get("success") is True:
        proposal = {"action": order.action, "args": order.args}
        return turn.but(steps=(Step(proposal=proposal, by_player=False, performed=order),))
    return turn.after(
        _failure(turn.scene, order), kind="outcome", result=_failed(order, "order_failed")
    )


def expire(turn: TurnView) -> TurnView:
    """No clock runs between turns, so the next turn tells of it."""
    scene = turn.scene
    for order in [one for one in turn.orders if one.expires_at <= datetime.now(UTC)]:
        action = scene.world.spec.actions.get(order.action)
        told = order.character == scene.character and (action is None or scene.shows(action))
        said = _failure(scene, order) if told else ""
        turn = _without(turn, order).after(
            said, kind="expiry", result=_failed(order, "order_expired")
        )
    return turn


def _without(turn: TurnView, order: Order) -> TurnView:
    return turn.but(orders=tuple(one for one in turn.orders if one is not order))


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
    still_open, orders, given = (
        [followed(world, Order.model_validate(one)) for one in now],
        [],
        None,
    )
    for order in (followed(world, Order.model_validate(one)) for one in then):
        if same := [
            one for one in still_open if (one.action, one.args) == (order.action, order.args)
        ]:
            orders += same
        elif order.action in world.spec.actions:
            given = order.model_copy(update=_fresh(world, order.action))
            orders.append(given)
    return orders, given
