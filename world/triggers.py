"""Which trigger fires next. What it then does is an action like any other."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.world.changes import applied
from forsooth.world.rules import Verdict, judge
from forsooth.world.scene import Scene
from forsooth.world.schema import Trigger
from forsooth.world.things import plain

MAX_FIRED = 12  # in one turn


class Watch(TypedDict):
    """Where a turn stands with the triggers."""

    held: list[str]  # their `when` was true at the last look
    due: list[str]  # their event has come, or their `when` has become true, and they have not fired
    fired: dict[str, int]  # by `mark`, the turn in which each last did


def holding(scene: Scene) -> list[str]:
    triggers = scene.world.spec.triggers.items()
    return [name for name, one in triggers if not one.on and any(_speakers(scene, one))]


def _speakers(scene: Scene, trigger: Trigger, only: str | None = None) -> Iterator[Scene]:
    """The scene as each of its characters sees it, where its condition holds."""
    action = scene.world.spec.actions.get(trigger.do or "")
    cast = trigger.who or (action and action.known_to) or [scene.me]
    for character in sorted(cast, key=lambda one: one != scene.me):
        theirs = replace(scene, character=character)
        if only in (None, character) and theirs.holds(trigger.when):
            yield theirs


def looked_again(scene: Scene, watch: Watch) -> Watch:
    held, triggers = holding(scene), scene.world.spec.triggers
    due = [
        name for name in watch["due"] if name in held or (name in triggers and triggers[name].on)
    ]
    due += [name for name in held if name not in watch["held"] and name not in due]
    return watch | {"held": held, "due": due}


def next_to_fire(
    scene: Scene, watch: Watch, turn: int, to: str | None = None
) -> tuple[str, Scene, Watch] | None:
    """One that cannot fire yet, as when its character is away, stays due."""
    for name in watch["due"]:
        trigger = scene.world.spec.triggers[name]
        for theirs in _speakers(scene, trigger, to if trigger.on else None):
            mark = f"{name}:{theirs.me}" if trigger.who else name
            last = watch["fired"].get(mark)
            if last is not None and (trigger.once or turn - last <= trigger.cooldown):
                continue
            if theirs.is_present and not (trigger.do and verdict_on(theirs, trigger).reason):
                kept = {mark: turn} if trigger.once or trigger.cooldown else {}
                due = [one for one in watch["due"] if one != name]
                return name, theirs, watch | {"due": due, "fired": watch["fired"] | kept}
    return None


def proposal_of(scene: Scene, trigger: Trigger) -> dict[str, Any]:
    args = scene.world.templates.value(trigger.args, scene.neutral.globals)
    return {"action": trigger.do, "args": plain(args)}


def verdict_on(scene: Scene, trigger: Trigger) -> Verdict:
    return judge(scene, proposal_of(scene, trigger))


def endless_chain(scene: Scene) -> list[str]:
    """The triggers that would go on setting each other off, if those that hold now were to fire."""
    watch, fired = Watch(held=[], due=[], fired={}), list[str]()
    while found := next_to_fire(scene, looked_again(scene, watch), 0):
        name, theirs, watch = found
        if fired.count(name) == MAX_FIRED:
            return [*dict.fromkeys(fired[-MAX_FIRED:])]
        fired.append(name)
        trigger = scene.world.spec.triggers[name]
        if trigger.do and not scene.world.spec.actions[trigger.do].costly:
            changes = verdict_on(theirs, trigger).options[0].changes
            scene = replace(scene, state=applied(scene.state, changes))
    return []
