"""What a player or a character may know. The game itself knows everything.

Prompts, the judge and all that a player's token reads are made from what `visible` returns.
"""

from collections.abc import Iterable, Iterator, Sequence

from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import possibilities, unmet_need
from forsooth.world.turns.events import (
    ActionChecked,
    ActionEvent,
    ActionProposed,
    Event,
    FaultMet,
    StateChanged,
    TriggerFired,
)
from forsooth.world.turns.results import Check, Line, Order, Possibility

SECRET_REASON = "not_now"


def visible(events: Iterable[Event], scene: Scene) -> list[Event]:
    """Return the events that the scene's character may know of, without their secret parts.

    In a scene with no character, those that the player may know of.
    """
    return [seen for event in events for seen in _as_seen(event, scene)]


def visible_lines(lines: Iterable[Line], events: Sequence[Event], scene: Scene) -> list[Line]:
    """Return a reply's audible lines, without any id that would tell a secret."""
    return [_visible_line(line, scene) for line in audible_lines(lines, events, scene)]


def audible_lines(lines: Iterable[Line], events: Sequence[Event], scene: Scene) -> list[Line]:
    """Return a reply without the lines of its secret events. A model was never shown those.

    The lines keep their ids, so they are for the engine alone.
    """
    secret = [event for event in events if event.lines and _is_secret(event, scene)]
    heard = {line.text for event in events if event not in secret for line in event.lines}
    unheard = {line.text for event in secret for line in event.lines} - heard
    return [line for line in lines if line.text not in unheard]


def _visible_line(line: Line, scene: Scene) -> Line:
    """Return the line without its id, if the id names a trigger or a need that reads a secret."""
    action, reason = scene.world.needs_by_line.get(line.id or "", (None, ""))
    tells = (line.id or "").startswith("triggers.") or _reason(scene, action, reason) != reason
    return line.model_copy(update={"id": None}) if tells else line


def visible_orders(orders: Iterable[Order], scene: Scene) -> list[Order]:
    actions = scene.world.spec.actions
    return [
        order for order in orders if order.action in actions and scene.tells(actions[order.action])
    ]


def _as_seen(event: Event, scene: Scene) -> Iterator[Event]:
    if _is_secret(event, scene):
        # The action stays unknown, though a purse that it emptied is plainly empty.
        if isinstance(event, ActionEvent) and (changes := scene.shown(event.result.changes)):
            yield StateChanged(who=event.who, changes=changes)
        return
    parts: dict[str, object] = {"lines": [_visible_line(line, scene) for line in event.lines]}
    if isinstance(event, ActionEvent):
        result = event.result
        reason = _reason(scene, result.action, result.reason)
        changes = scene.shown(result.changes)
        # That no one asked for it is plain to see. Only the trigger's name is the game's.
        trigger = result.trigger and "trigger"
        parts["result"] = result.model_copy(
            update={"reason": reason, "changes": changes, "trigger": trigger}
        )
    elif isinstance(event, ActionChecked):
        parts["checks"] = list(_visible_checks(event.checks, scene))
    elif isinstance(event, StateChanged):
        orders = visible_orders([event.order] if event.order else [], scene)
        parts |= {"changes": scene.shown(event.changes), "order": next(iter(orders), None)}
    elif isinstance(event, TriggerFired):
        parts |= {"name": None, "direction": ""}
    elif isinstance(event, FaultMet):
        parts["fault"] = event.fault.model_copy(update={"detail": ""})
    yield event.model_copy(update=parts)


def _is_secret(event: Event, scene: Scene) -> bool:
    if event.audience == "game":
        return True
    # Its action may have been hidden since the turn, or be unknown to this character.
    if isinstance(event, ActionEvent) and event.result.reason != "unknown_action":
        name = event.result.action
    elif isinstance(event, ActionProposed) and event.proposed.by == "game":
        name = event.proposed.action
    else:
        return False
    if not (action := scene.world.spec.actions.get(name or "")):
        return False
    return action.always_hidden or (action.asked_by == "game" and not scene.knows(action))


def _visible_checks(checks: list[Check], scene: Scene) -> Iterator[Check]:
    for check in checks:
        action = scene.world.spec.actions.get(check.action or "")
        name = _reason(scene, check.action, check.name)
        is_secret = action and action.always_hidden and name != "unknown_action"
        if not is_secret and (name == check.name or not check.passed):
            yield check.model_copy(update={"name": name, "detail": ""})


def _reason(scene: Scene, name: str | None, reason: str) -> str:
    """Return a refusal's reason, or a neutral one if the need reads a secret that its name may
    tell.
    """
    world, action = scene.world, scene.world.spec.actions.get(name or "")
    if action is None or not scene.untold_fields:
        return reason
    checks = [need.check for need in action.needs if need.reason == reason]
    return SECRET_REASON if world.fields_behind(action, checks) & scene.untold_fields else reason


def visible_possibilities(scene: Scene) -> list[Possibility]:
    """Return what may be asked for. Needs that read a secret are left out: one has to try."""
    return [_without_secrets(scene, possibility) for possibility in possibilities(scene)]


def _without_secrets(scene: Scene, possibility: Possibility) -> Possibility:
    world, action = scene.world, scene.world.spec.actions[possibility.action]
    involved = set().union(action.writes, *world.fields_read(possibility.action))
    if not scene.untold_fields & involved or possibility.reason == "absent":
        return possibility
    needs = [
        need
        for need in action.needs
        if not world.fields_behind(action, [need.check]) & scene.untold_fields
    ]
    unmet = unmet_need(scene.of_actor(action), action.model_copy(update={"needs": needs}), {})
    reason, line = (unmet[0].reason, unmet[1]) if unmet else (None, None)
    return possibility.model_copy(update={"allowed": not unmet, "reason": reason, "line": line})
