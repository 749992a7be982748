"""A dry run of the matcher's best guess, so that a model can write around the author's line.

It rolls no dice and runs no tool, and gives up at anything that could tell a secret.
"""

from collections.abc import Sequence
from dataclasses import replace

from forsooth.understanding.reading import Request
from forsooth.voice.facts import quoted
from forsooth.world.errors import WorldError
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import validate_action
from forsooth.world.schema import NEWS, all_wordings
from forsooth.world.templates.outcomes import joined, offer_parts, outcome_line
from forsooth.world.values.changes import applied


def forecast(scene: Scene, requests: Sequence[Request]) -> tuple[str, list[str]]:
    """Return a paragraph for the prompt, and the author's lines that it foresees."""
    told, lines = [], []
    for request in requests:
        if not _may_be_tried(scene, request.action):
            break
        try:
            outcome, line, after = _try(scene, request)
        except WorldError:  # it is reported if the action is really asked for
            break
        call = f"{request.action} {quoted(request.args)}"
        told.append(f"If you choose {call}, {outcome}. The author's line is then: {quoted(line)}")
        lines.append(str(line))
        if not after:
            break
        scene = after
    return "\n".join(told), lines


def _try(scene: Scene, request: Request) -> tuple[str, str, Scene | None]:
    name, action = request.action, scene.world.spec.actions[request.action]
    verdict = validate_action(scene, {"action": name, "args": request.args}, by_player=True)
    if verdict.reason:
        return (
            "it is refused" + (" with a counter-offer" if verdict.counter else ""),
            verdict.line,
            None,
        )
    option = verdict.options[0]
    if action.costly:
        return "it is only offered", joined(offer_parts(scene, name, verdict.options)), None
    if action.performed_by == "game":
        return "it is begun", outcome_line(scene, name, option.args, "ordered"), None
    after = applied(scene.state, option.changes)
    line = outcome_line(scene, name, option.args, "completed", after)
    return "it is done", line, replace(scene, state=after)


def _may_be_tried(scene: Scene, name: str) -> bool:
    world, spec = scene.world, scene.world.spec
    action = spec.actions[name]
    texts = [*action.lines.values(), *(need.line for need in action.needs)]
    wordings = [wording for text in texts for wording in all_wordings(text)]
    values = [*wordings, *(value for effect in action.effects for value in effect.templates)]
    involved = world.fields_behind(action, wordings).union(action.writes, *world.fields_read(name))
    tested = world.fields_behind(action, [*values, *(need.check for need in action.needs)])
    involved -= {NEWS} - tested  # making news tells no secret
    # The line of an action that reveals something is likely to be that secret itself.
    parts = (*spec.state.values(), *spec.actions.values(), *spec.lookups.values())
    unrevealed = [part for part in (*parts, *spec.documents.values()) if not scene.shows(part)]
    keys = (world.fields[part.revealed_when] for part in unrevealed if part.revealed_when)
    reveals = action.writes & set().union(*keys)
    return not (involved & scene.untold_fields or reveals or world.rolls_behind(action, values))
