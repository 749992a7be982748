"""The author's line for each way that an action can end. No other words state an outcome."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from forsooth.world.rules.scene import Scene, Spoken
from forsooth.world.schema import ActionLine
from forsooth.world.turns.results import Option
from forsooth.world.values.changes import State


def outcome_line(
    scene: Scene,
    name: str,
    args: Mapping[str, Any],
    outcome: ActionLine,
    after: State | None = None,
) -> str:
    """Render an outcome's line.

    In it, `state` is from after the action, and `let` names are from before it.
    """
    action = scene.world.spec.actions[name]
    if outcome not in action.lines:
        return scene.line(outcome, label=scene.label(name, action.label))
    names = scene.variables(action, args)
    if after is not None:
        now = replace(scene, state=after).globals
        names |= {key: now[key] for key in now.keys() - action.params.keys() - action.let.keys()}
    return scene.say(action.lines[outcome], names)


def offer_parts(scene: Scene, name: str, options: list[Option]) -> tuple[str, str]:
    """Return a costly offer's opening with each option's terms, and then its question."""
    action = scene.world.spec.actions[name]
    values = [
        scene.variables_without_lets(action, option.args).get(action.options or "")
        for option in options
    ]
    names = scene.variables(action, options[0].args) | {"options": values}
    opening = scene.say(action.lines.get("offer", {}), names)
    if len(options) == 1:
        stop = "." * options[0].terms[-1:].isalnum()
        terms, question = f"{opening} {options[0].terms}{stop}", scene.line("confirm")
        question = scene.say(action.lines.get("confirm", {}), names) or question
    else:
        listed = (f"{number}. {option.terms}" for number, option in enumerate(options, 1))
        terms, question = "\n".join([opening, *listed]), scene.line("choose")
    source = action.lines.get("offer") or action.lines.get("option")
    id = getattr(source, "id", f"actions.{name}.lines.offer")
    return Spoken.of(terms.strip(), id, getattr(source, "emotion", None)), question


def joined(texts: Sequence[str]) -> str:
    """Return lines as one reply. From a list onwards, each is on a row of its own.

    A further line only adds to the result, so a stream can send the reply piece by piece.
    """
    reply = ""
    for text in texts:
        separator = "\n" if "\n" in reply + text else " "
        reply = reply + separator + text if reply else text
    return reply
