"""Faults in a world's words: what is missing, untranslated, or taken for something else."""

import re
from collections.abc import Iterator

from forsooth.language.matcher import Matcher, fitting
from forsooth.language.reading import language_of
from forsooth.world.scene import Scene
from forsooth.world.schema import ANY_LANGUAGE, Guarded, Part, Row, Text, all_wordings
from forsooth.world.source import Where
from forsooth.world.world import World

_TEXTS = {"line", "ask", "label", "examples", "date"}
_LANGUAGES = {"ko": "Korean", "en": "English"}


def proofread(world: World, examples_too: bool) -> list[str]:
    found = [*_missing(world), *_untranslated(world), *(_overlaps(world) if examples_too else ())]
    return [str(world.fault(where, cause)) for where, cause in found]


def _missing(world: World) -> Iterator[tuple[Where, str]]:
    for name, action in world.spec.actions.items():
        if action.asked_by == "player" and not action.examples and not action.hidden:
            yield ("actions", name), "it has no `examples`. Add a line that a player would say."
        wanted = ["completed"] * (action.asked_by == "player")
        wanted += ["ordered"] * (action.performed_by == "game")
        for line in set(wanted) - set(action.lines):
            yield (
                ("actions", name, "lines"),
                f"the `{line}` line is missing. Add what is said then.",
            )
    # An English id can stand in for a label or a question in English, but not in Korean.
    for kind in ("actions", "lookups") if "ko" in world.spec.languages else ():
        for name, intent in getattr(world.spec, kind).items():
            if intent.examples and not intent.label and name.isascii():
                yield (kind, name), "it has no `label`, so Korean lines would show its id. Add one."
            for key, param in intent.params.items() if intent.examples else ():
                needed = (
                    param.default is None
                    and not param.optional
                    and key != getattr(intent, "options", None)
                )
                if needed and not param.ask and key.isascii():
                    yield (kind, name, "params", key), "it has no `ask`. Add the question for it."
    for name, lookup in world.spec.lookups.items():
        if not lookup.examples:
            yield ("lookups", name), "it has no `examples`. Add a question that a player would ask."


def _texts(value: object, where: Where) -> Iterator[tuple[Where, Text]]:
    if isinstance(value, Row):
        return
    if isinstance(value, Part):
        value = {name: item for name, item in value if name not in ("effects", "default")}
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            worded = isinstance(item, dict) and all(type(one) is list for one in item.values())
            if worded and (key in _TEXTS or where[-1:] == ("lines",)):
                yield (*where, key), item
            else:
                yield from _texts(item, (*where, key))


def _untranslated(world: World) -> Iterator[tuple[Where, str]]:
    for where, text in _texts(world.spec, ()):
        shared = (re.sub(r"(?s)\{[{%].*?[%}]\}", "", one) for one in text.get(ANY_LANGUAGE, []))
        written = set(text) | {language_of(one) for one in shared}
        for language in world.spec.languages if text and None not in written else []:
            if language not in written:
                yield (
                    where,
                    f"there is none in {_LANGUAGES[language]}. Add one under `{language}:`.",
                )


def _overlaps(world: World) -> Iterator[tuple[Where, str]]:
    """Each example is read as a player's line would be, with every secret revealed."""
    matcher, state = Matcher(world), world.initial_state()
    for name, action in world.spec.actions.items():
        scene = _Revealed(
            world, state, world.language, 0, world.character([*action.known_to, None][0])
        )
        for example in all_wordings(action.examples) if action.asked_by == "player" else []:
            if others := [one for one in fitting(matcher.read(example, scene, {})) if one != name]:
                cause = f"{example!r} also fits {others[0]}. Reword one of their examples."
                yield ("actions", name, "examples"), cause


class _Revealed(Scene):
    def shows(self, part: Guarded) -> bool:
        return not part.always_hidden
