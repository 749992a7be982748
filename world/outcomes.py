"""The author's line for each way that an action can end. No other words state an outcome."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from forsooth.world.changes import State
from forsooth.world.results import Option
from forsooth.world.scene import Scene
from forsooth.world.schema import ActionLine


def outcome_line(
    scene: Scene,
    name: str,
    args: Mapping[str, Any],
    outcome: ActionLine,
    after: State | None = None,
) -> str:
    """In the line, `state` is the state after the action and `let` names are from before it."""
    action = scene.world.spec.actions[name]
    if outcome not in action.lines:
        return scene.line(outcome, label=scene.label(name, action.label))
    names = scene.names(action, args)
    if after is not None:
        names |= replace(scene, state=after).globals
    return scene.say(action.lines[outcome], names)


def label_with(scene: Scene, name: str, args: Mapping[str, Any]) -> str:
    """An action's label, with the arguments that a yes would be for."""
    action = scene.world.spec.actions[name]
    given, label = scene.arguments(action, args), scene.label(name, action.label)
    return f"{label} ({', '.join(str(given[key]) for key in args)})" if args else label


def offer_lines(scene: Scene, name: str, options: list[Option]) -> str:
    """The offer's opening, each option's terms, and the question."""
    action = scene.world.spec.actions[name]
    if not action.costly:  # the step that a refusal offers
        return scene.line("hint", label=label_with(scene, name, options[0].args))
    values = [scene.arguments(action, one.args).get(action.options or "") for one in options]
    names = scene.names(action, options[0].args) | {"options": values}
    opening = scene.say(action.lines.get("offer", {}), names)
    if len(options) == 1:
        stop = "." * options[0].terms[-1:].isalnum()
        return " ".join(filter(None, [opening, options[0].terms + stop, scene.line("confirm")]))
    terms = [f"{number}. {option.terms}" for number, option in enumerate(options, 1)]
    return "\n".join(filter(None, [opening, *terms, scene.line("choose")]))
