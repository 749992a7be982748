"""Which trigger fires next. What it then does is an action like any other."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import Verdict, validate_action
from forsooth.world.schema import TRIGGERED, Trigger
from forsooth.world.turns.results import Roll
from forsooth.world.values.changes import applied
from forsooth.world.values.tables import to_stored

# Once this many have fired in a turn, none fires a second time in it. That ends a loop.
MAX_FIRED = 12


class TriggerState(TypedDict):
    """Where a turn stands with the triggers.

    A trigger is known by its name. If its condition reads `me`, it comes true for each of its
    characters separately, and is known as "name:character".
    """

    held: list[str]  # their `when` was true at the last look
    due: list[str]  # their event has come, or their `when` has become true, and they have not fired
    fired: dict[str, int]  # the turn in which each last did, for `once` and `cooldown`


@dataclass(frozen=True)
class Firing:
    """A trigger whose moment has come."""

    key: str  # as it stands in `TriggerState.due`
    name: str
    scene: Scene  # as its speaker sees it
    watch: TriggerState  # after it
    wasted_rolls: list[Roll]  # if its dice broke a range, it spends them and does nothing else


def true_conditions(scene: Scene) -> list[str]:
    """Return the `when` triggers whose condition is true now."""
    held: dict[str, None] = {}
    for name, trigger in scene.world.spec.triggers.items():
        if trigger.when and not trigger.on:
            personal = trigger.who and "me" in scene.world.reads[trigger.when]
            for theirs in speakers(scene, trigger):
                held[f"{name}:{theirs.me}" if personal else name] = None
    return list(held)


def speakers(scene: Scene, trigger: Trigger, only: str | None = None) -> Iterator[Scene]:
    """Yield the scene of each of a trigger's characters for whom its condition holds."""
    action = scene.world.spec.actions.get(trigger.do or "")
    cast = trigger.who or (action and action.known_to) or [part.who for part in trigger.script[:1]]
    narrator = scene.world.spec.narrator
    cast = cast or [narrator if narrator and not scene.is_present else scene.me]
    for character in sorted(cast, key=lambda id: id != scene.me):
        if only in (None, character) and (theirs := scene.seen_by(character)).holds(trigger.when):
            yield theirs


def refreshed(scene: Scene, watch: TriggerState) -> TriggerState:
    """Add what has come true since the last look, and drop what is no longer true."""
    held, triggers = true_conditions(scene), scene.world.spec.triggers
    standing = {*held, *(key.partition(":")[0] for key in held)}
    standing |= {name for name, trigger in triggers.items() if trigger.on}
    new = (key for key in held if key not in watch["held"])
    due = dict.fromkeys([*(key for key in watch["due"] if key in standing), *new])
    return watch | {"held": held, "due": list(due)}


def next_to_fire(
    scene: Scene, watch: TriggerState, turn: int, to: str | None = None, spent: Collection[str] = ()
) -> Firing | None:
    """Return the first due trigger that can fire. The others stay due.

    `to` is the one character that the game's event is for, and `spent` are keys to pass over.
    """
    for key in watch["due"]:
        name, _, character = key.partition(":")
        trigger = scene.world.spec.triggers[name]
        only = character or (to if trigger.on else None)
        if key in spent:
            continue
        for theirs in speakers(scene, trigger, only):
            if obstacle(theirs, name, watch["fired"], turn):
                continue
            verdicts = (validate_action(theirs, wanted) for wanted in proposals_of(theirs, name))
            verdict = next((verdict for verdict in verdicts if verdict.reason), Verdict())
            if verdict.reason and not verdict.rolls:
                continue
            after = watch | {"due": [other for other in watch["due"] if other != key]}
            if (trigger.once or trigger.cooldown) and not verdict.rolls:
                after["fired"] = watch["fired"] | {_counted_as(theirs, name): turn}
            return Firing(key, name, theirs, after, verdict.rolls)
    return None


def obstacle(
    scene: Scene, name: str, fired: Mapping[str, int], turn: int
) -> tuple[Literal["once", "cooldown", "absent"], str] | None:
    """Return what keeps the scene's character from firing a trigger whose condition holds.

    With the cause come the turns that are left of a cooldown, or the name of whoever is absent.
    """
    trigger = scene.world.spec.triggers[name]
    if (last := fired.get(_counted_as(scene, name))) is not None:
        if trigger.once:
            return "once", ""
        if turn - last <= trigger.cooldown:
            return "cooldown", str(last + trigger.cooldown - turn + 1)
    is_silent = not (trigger.who or trigger.line or trigger.improvise or trigger.do)
    needed = [] if is_silent else [scene.me]
    for character in (*needed, *(part.who for part in trigger.script)):
        if not scene.seen_by(character).is_present:
            return "absent", scene.name_of(character)
    return None


def _counted_as(scene: Scene, name: str) -> str:
    """Return its key in `TriggerState.fired`. Each of a trigger's `who` is counted apart."""
    return f"{name}:{scene.me}" if scene.world.spec.triggers[name].who else name


def still_waiting(scene: Scene, watch: TriggerState) -> list[str]:
    """Return what stays due after the turn: it came true while its character was away."""
    spec, waiting = scene.world.spec, []
    for key in watch["due"]:
        name, _, character = key.partition(":")
        trigger = spec.triggers[name]
        cast = trigger.who or (spec.actions[trigger.do].known_to if trigger.do else [])
        away = (not scene.seen_by(id).is_present for id in ([character] if character else cast))
        if not trigger.on and (any(away) or _is_anyone_away(scene, trigger)):
            waiting.append(key)
    return waiting


def has_its_cast(scene: Scene, trigger: Trigger) -> bool:
    """Is one of the trigger's `who` present, and all the speakers of its script?"""
    cast = [scene.me] if scene.character in trigger.who else trigger.who
    return (not cast or any(map(scene.has_present, cast))) and not _is_anyone_away(scene, trigger)


def _is_anyone_away(scene: Scene, trigger: Trigger) -> bool:
    """Is any speaker in the trigger's script absent? A script waits for them all."""
    return not all(scene.seen_by(part.who).is_present for part in trigger.script)


def proposals_of(scene: Scene, name: str) -> list[dict[str, Any]]:
    """Return what a trigger does: its own effects, as an action, and then its `do`."""
    trigger = scene.world.spec.triggers[name]
    args = to_stored(scene.world.templates.value(trigger.args, scene.in_first_language.globals))
    own = [{"action": TRIGGERED + name, "args": {}}] if trigger.effects else []
    return own + ([{"action": trigger.do, "args": args}] if trigger.do else [])


def endless_chain(scene: Scene) -> list[str]:
    """Return the triggers that would set each other off for ever, starting from this scene."""
    watch, fired = TriggerState(held=[], due=[], fired={}), list[str]()
    while firing := next_to_fire(scene, refreshed(scene, watch), 0):
        if fired.count(firing.key) == MAX_FIRED:
            return [*dict.fromkeys(key.partition(":")[0] for key in fired[-MAX_FIRED:])]
        fired.append(firing.key)
        watch = firing.watch
        if firing.wasted_rolls:
            continue
        for proposal in proposals_of(firing.scene, firing.name):
            # As in play, a trigger's `do` sees the state that its own effects have left.
            verdict = validate_action(replace(firing.scene, state=scene.state), proposal)
            if verdict.options and not scene.world.spec.actions[proposal["action"]].costly:
                scene = replace(scene, state=applied(scene.state, verdict.options[0].changes))
    return []
