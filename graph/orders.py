"""Actions that the game performs: an order goes out, and nothing changes until it is reported."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

from forsooth.graph.turn import ActiveTurn, Step
from forsooth.understanding.reading import Proposal
from forsooth.world.errors import StaleOrderError, WorldError
from forsooth.world.rules.pending import HiddenEffects, OpenOrder, amounts, keeps_promise
from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import Verdict
from forsooth.world.templates.outcomes import outcome_line
from forsooth.world.turns.events import ActionRefused, OrderExpired, OrderGiven
from forsooth.world.turns.inputs import Report
from forsooth.world.turns.results import Order, Result


def give(turn: ActiveTurn, name: str, verdict: Verdict, step: Step) -> None:
    scene, option = turn.scene, verdict.options[0]
    costly = scene.world.spec.actions[name].costly
    order = OpenOrder(
        action=name,
        args=option.args,
        character=scene.me,
        confirmed=scene.previewed(name, option.changes) if costly else None,
        unseen=HiddenEffects.of(scene, name, option) if costly else None,
        **fresh_id_and_expiry(scene.world, name),
    )
    turn.orders.append(order)
    unspoken = step.trigger and turn.is_secret(name)
    said = "" if unspoken else outcome_line(scene, name, option.args, "ordered")
    verdict.reason = "ordered"
    turn.add(OrderGiven, said, order=order.public, result=verdict.result(step.trigger))


def fresh_id_and_expiry(world: Rulebook, name: str) -> dict[str, Any]:
    lifetime = timedelta(seconds=world.spec.actions[name].expires)
    return {"id": secrets.token_hex(6), "expires_at": datetime.now(UTC) + lifetime}


def objection(turn: ActiveTurn, verdict: Verdict, step: Step) -> tuple[str, str] | None:
    """Return a reason and a line if an order blocks an action whose needs are met."""
    scene, order = turn.scene, step.performed
    if any((other.action, other.args) == (verdict.action, verdict.args) for other in turn.orders):
        return "order_open", scene.line("order_open")
    if not order or order.confirmed is None:
        return None
    # Talk goes on meanwhile, so only the amounts must be as they were confirmed.
    same = amounts(order.confirmed) == amounts(verdict.previews(scene)[0].changes)
    if order.unseen:
        unseen = HiddenEffects.of(scene, order.action, verdict.options[0])
        same &= keeps_promise(unseen, HiddenEffects(changes=order.unseen.changes))
    return None if same else ("terms_changed", _failure(scene, order))


def take_report(turn: ActiveTurn, report: Report) -> None:
    if not (order := next((order for order in turn.orders if order.id == report.order), None)):
        raise StaleOrderError(
            f"The order {report.order!r} was reported, has expired or was never given. "
            "Nothing was changed."
        )
    turn.orders.remove(order)
    turn.is_aside = turn.is_secret(order.action)
    if report.success:
        proposal = Proposal(action=order.action, args=order.args)
        turn.steps.append(Step(proposal=proposal, by_player=False, performed=order))
        return
    with turn.acting(None, secretly=turn.is_aside):
        turn.add(ActionRefused, _failure(turn.scene, order), result=_failed(order, "order_failed"))


def expire(turn: ActiveTurn) -> None:
    """Close the orders that have expired.

    No clock runs between turns, so the next turn reports them.
    """
    for order in [order for order in turn.orders if order.expires_at <= datetime.now(UTC)]:
        turn.orders.remove(order)
        action = turn.deps.world.spec.actions.get(order.action)
        secret = action is not None and not turn.scene.shows(action)
        said = (
            _failure(turn.scene, order) if order.character == turn.character and not secret else ""
        )
        with turn.acting(None, secretly=secret):
            turn.add(OrderExpired, said, result=_failed(order, "order_expired"))


def _failed(order: Order, reason: str) -> Result:
    return Result(action=order.action, args=order.args, success=False, reason=reason)


def _failure(scene: Scene, order: Order) -> str:
    try:
        return outcome_line(scene, order.action, order.args, "order_failed")
    except (KeyError, WorldError):  # the world has changed since
        return scene.line("order_failed", label=scene.label(order.action, {}))
