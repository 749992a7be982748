"""Which part of a need failed."""

from collections.abc import Iterator

from jinja2 import nodes

from forsooth.world.errors import WorldError
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import Verdict
from forsooth.world.templates.sandbox import SANDBOX, holds


def unmet_fields(scene: Scene, refused: Verdict) -> list[str]:
    """Return the fields that the failed parts of a need read.

    There are none if the need has only one part, or reads a secret.
    """
    world, action = scene.world, scene.world.spec.actions.get(refused.action or "")
    check = refused.checks[-1].detail if refused.checks else ""
    if not action or check not in (need.check for need in action.needs):
        return []
    behind = world.fields_behind(action, [check])
    whole = next(SANDBOX.parse("{{ " + check + " }}").find_all(nodes.Output)).nodes[0]
    if not isinstance(whole, nodes.And | nodes.Or) or behind & scene.untold_fields:
        return []
    try:
        names = scene.in_first_language.variables(action, refused.args)
    except WorldError:  # a `let` reads an argument that has not been given yet
        names = scene.in_first_language.variables_without_lets(action, refused.args)
    failed = _failed(whole, names)
    read = (expr for part in failed for expr in (part, *part.find_all(nodes.Getattr)))
    return list(
        dict.fromkeys(
            attribute.attr
            for attribute in read
            if isinstance(attribute, nodes.Getattr) and _is_field(attribute)
        )
    )


def _failed(part: nodes.Expr, names: dict[str, object]) -> Iterator[nodes.Expr]:
    """Yield the parts of a condition that are false.

    A part that cannot be evaluated, because it relies on the one before it, is skipped.
    """
    if isinstance(part, nodes.And | nodes.Or):
        if not _holds(part, names):
            yield from _failed(part.left, names)
            yield from _failed(part.right, names)
    elif _holds(part, names) is False:
        yield part


def _holds(part: nodes.Expr, names: dict[str, object]) -> bool | None:
    try:
        return holds(part, names)
    except WorldError:  # it relied on the part before it
        return None


def _is_field(node: nodes.Getattr) -> bool:
    return isinstance(node.node, nodes.Name) and node.node.name == "state"
