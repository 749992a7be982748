"""Says why each trigger did or did not fire in a turn. Nothing is stored for it."""

from dataclasses import dataclass
from typing import Literal

from forsooth.world.rules.scene import Scene
from forsooth.world.rules.triggers import obstacle, proposals_of, speakers, true_conditions
from forsooth.world.rules.validation import validate_action
from forsooth.world.schema import Trigger
from forsooth.world.turns.results import Turn

Cause = Literal[
    "fired",
    "unknown_event",
    "other_event",
    "condition_false",
    "already_true",
    "once",
    "cooldown",
    "absent",
    "refused",
    "world_changed",
]


@dataclass(frozen=True)
class TriggerNote:
    """Why one trigger did or did not fire."""

    name: str
    cause: Cause
    detail: str = ""


@dataclass(frozen=True)
class PastTurn:
    """A turn, with what its triggers went by."""

    turn: Turn
    before: Scene
    after: Scene
    clock: int  # the turns that cooldowns had counted before it
    last_fired: dict[str, int]
    notified: str | None  # the one character that the game's event was for


def explain_triggers(past: PastTurn) -> list[TriggerNote]:
    """Return a note for each of the world's triggers, and one for an event that none is on."""
    triggers, event = past.after.world.spec.triggers, past.turn.event
    notes = [TriggerNote(name, *_cause(past, name, trigger)) for name, trigger in triggers.items()]
    known = sorted({name for trigger in triggers.values() for name in trigger.on})
    if event and event not in (*known, "scene"):
        notes.append(TriggerNote(event, "unknown_event", ", ".join(known)))
    return sorted(notes, key=lambda note: (note.cause != "fired", note.cause == "other_event"))


def _cause(past: PastTurn, name: str, trigger: Trigger) -> tuple[Cause, str]:
    if name in past.turn.receipt.triggers:
        return "fired", ""
    if trigger.on and past.turn.event not in trigger.on:
        return "other_event", ", ".join(trigger.on)
    scene = next(speakers(past.after, trigger, past.notified if trigger.on else None), None)
    if scene is None:
        return "condition_false", trigger.when or ""
    if found := obstacle(scene, name, past.last_fired, past.clock):
        return found
    if any(key.partition(":")[0] == name for key in true_conditions(past.before)):
        return "already_true", trigger.when or ""
    for proposal in proposals_of(scene, name):
        if reason := validate_action(scene, proposal).reason:
            return "refused", reason
    return "world_changed", ""
