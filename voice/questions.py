"""How a character asks before it acts."""

import re
from collections.abc import Mapping
from typing import Any

from forsooth.languages.language import Language
from forsooth.understanding.arguments import count_of
from forsooth.world.outcomes import offer_parts
from forsooth.world.results import Offer, Option
from forsooth.world.scene import Scene


def label_with(scene: Scene, language: Language, name: str, args: Mapping[str, Any]) -> str:
    """An action's label with the arguments that a yes would be for: "sell you 2 torches"."""
    action = scene.world.spec.actions[name]
    label, given, count = (
        scene.label(name, action.label),
        scene.arguments(action, args),
        count_of(action),
    )
    things = {key: str(given[key]) for key in action.params if key in args}
    for key in [key for key in things if action.params[key].of]:
        items = (
            scene.line("counted", count=n, name=language.counted(str(row), n))
            for row, n in given[key].items()
        )
        things[key] = ", ".join(items)
    named = [key for key in things if action.params[key].table]
    if count and count in things and (named or any(one.table for one in action.params.values())):
        del things[count]  # a count says nothing without its thing
        if named and args[count] != 1:
            plural = language.counted(things[named[0]], args[count])
            things[named[0]] = scene.line("counted", count=args[count], name=plural)
    if len(things) == 1 and named:
        # The label may have a place for it: a row's name, or the word for any of them.
        table = action.params[named[0]].table or ""
        names = [table, named[0], *map(str, list(scene.globals["tables"][table])[:200])]
        forms = sorted({form for one in names for form in language.forms(one)}, key=len)[::-1]
        places = [*re.finditer(rf"(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?![a-z])", label)]
        head = label[: places[0].start()] if places else ""
        if places and not language.ends_with("article", head):
            return head + things[named[0]] + label[places[-1].end() :]
    return scene.line("label_with", label=label, things=list(things.values())) if things else label


def offering(
    scene: Scene, language: Language, offer: Offer, options: list[Option]
) -> tuple[str, str]:
    """An offer's terms and its question. The step that a refusal offers has no terms."""
    action, args = scene.world.spec.actions[offer.action], options[0].args
    if action.costly:
        return offer_parts(scene, offer.action, options)
    if offer.hint:
        return "", scene.line("hint", label=label_with(scene, language, offer.action, args))
    own = scene.say(action.lines.get("confirm", {}), scene.names(action, args))
    return "", own or scene.line("confirm")  # a counter-offer, whose terms the refusal has given
