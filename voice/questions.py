"""How a character asks before it acts."""

import re
from collections.abc import Mapping
from typing import Any

from forsooth.languages.language import Language
from forsooth.languages.terms import words
from forsooth.understanding.arguments import count_of
from forsooth.world.rules.scene import Scene, Spoken
from forsooth.world.schema import Action
from forsooth.world.templates.outcomes import offer_parts
from forsooth.world.templates.sandbox import expression_in
from forsooth.world.turns.results import Offer, Option


def question_about(
    scene: Scene, language: Language, line: str, name: str, args: Mapping[str, Any]
) -> str:
    """Return one of the built-in questions about an action, saying what a yes would be for.

    The arguments go into the label if it has a place for them, as in "sell you 2 torches".
    Otherwise they are said first, and the question keeps the plain label.
    """
    action = scene.world.spec.actions[name]
    label = scene.label(name, action.label)
    things = _things(scene, language, action, args)
    if len(things) == 1 and (filled := _filled(scene, language, label, action, things)):
        return scene.line(line, label=filled)
    return _after_things(scene, things, scene.line(line, label=label))


def asked_again(scene: Scene, language: Language, name: str, args: Mapping[str, Any]) -> str:
    """Return the question of a counter-offer, with its terms, for a later turn."""
    things = _things(scene, language, scene.world.spec.actions[name], args)
    return _after_things(scene, things, _confirmation(scene, name, args))


def _after_things(scene: Scene, things: dict[str, str], question: Spoken) -> Spoken:
    if not things:
        return question
    whole = scene.line("label_with", label=question, things=list(things.values()))
    return Spoken.of(whole, question.id, question.emotion)


def _things(
    scene: Scene, language: Language, action: Action, args: Mapping[str, Any]
) -> dict[str, str]:
    """Return each argument as it is said: a thing with its count, and a price with its unit."""
    given, count = scene.variables_without_lets(action, args), count_of(action)
    things = {key: str(given[key]) for key in action.params if key in args}
    for key in things:
        if action.params[key].of:
            things[key] = ", ".join(
                scene.line("counted", count=n, name=language.counted(str(row), n))
                for row, n in given[key].items()
            )
        elif key != count and type(args[key]) in (int, float):
            things[key] = f"{args[key]} {_unit(scene, action, key)}".strip()
    named = [key for key in things if action.params[key].table]
    if count and count in things and any(param.table for param in action.params.values()):
        del things[count]  # a count says nothing without its thing
        if named and args[count] != 1:
            plural = language.counted(things[named[0]], args[count])
            things[named[0]] = scene.line("counted", count=args[count], name=plural)
    return things


def _unit(scene: Scene, action: Action, param: str) -> str:
    """Return the label of the field that a number is added to or taken from, as "gold"."""
    for effect in action.effects:
        for field, amount in effect.add.items():
            is_that_number = (expression_in(amount) or "").strip("- ") == param
            if is_that_number and field not in scene.untold_fields:
                return scene.label(field, scene.world.spec.state[field].label)
    return ""


def _filled(
    scene: Scene, language: Language, label: str, action: Action, things: dict[str, str]
) -> str:
    """Return the label with the thing in place of a row's name, or of the word for any of them."""
    ((key, thing),) = things.items()
    if not (table := action.params[key].table):
        return ""
    # A parameter's name may be a word such as "to", which stands for no thing.
    names = [table, *([key] if words(key) else []), *map(str, list(scene.tables[table])[:200])]
    forms = sorted({form for name in names for form in language.forms(name)}, key=len)[::-1]
    places = [*re.finditer(rf"(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?![a-z])", label)]
    head = label[: places[0].start()] if places else ""
    if not places or language.ends_with("article", head):
        return ""
    return head + thing + label[places[-1].end() :]


def _confirmation(scene: Scene, name: str, args: Mapping[str, Any]) -> Spoken:
    action = scene.world.spec.actions[name]
    own = scene.say(action.lines.get("confirm", {}), scene.variables(action, args))
    return own or scene.line("confirm")


def offering(
    scene: Scene, language: Language, offer: Offer, options: list[Option], again: bool
) -> tuple[str, str]:
    """Return an offer's terms and its question. The step that a refusal offers has no terms.

    A counter-offer's are in the refusal before it, unless it is put `again` in a later turn.
    """
    action, args = scene.world.spec.actions[offer.action], options[0].args
    if action.costly:
        return offer_parts(scene, offer.action, options)
    if offer.hint:
        return "", question_about(scene, language, "hint", offer.action, args)
    if again:
        return "", asked_again(scene, language, offer.action, args)
    return "", _confirmation(scene, offer.action, args)
