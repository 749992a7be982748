"""Faults in a world's words: what is missing, untranslated, or taken for something else."""

import re
from collections.abc import Iterator

from forsooth.languages.choosing import Languages
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.matcher import Matcher
from forsooth.world.files.language import base_of, fallback
from forsooth.world.files.source import Where
from forsooth.world.rules.scene import RevealedScene
from forsooth.world.schema import ANY_LANGUAGE, Part, Row, Text, all_wordings
from forsooth.world.world import World

_TEXTS = {"line", "ask", "label", "examples", "date"}
_PLACEHOLDER = re.compile(r"(?s)\{[{%].*?(?:[%}]\}|$)")
_NAMED_GAPS = 3


def proofread(world: World, examples_too: bool) -> list[str]:
    found = [*_missing(world), *_untranslated(world), *_stale(world)]
    found += _overlaps(world) if examples_too else ()
    return [str(world.fault(where, cause)) for where, cause in found]


def _missing(world: World) -> Iterator[tuple[Where, str]]:
    for name, action in world.spec.actions.items():
        unasked = action.hidden or any(
            trigger.do == name for trigger in world.spec.triggers.values()
        )
        if action.asked_by == "player" and not action.examples and not unasked:
            yield ("actions", name), "it has no `examples`. Add a line that a player would say."
        wanted = ["completed"] if action.asked_by == "player" else []
        if action.performed_by == "game":
            wanted.append("ordered")
        for line in set(wanted) - set(action.lines):
            yield (
                ("actions", name, "lines"),
                f"the `{line}` line is missing. Add what is said then.",
            )
    for tag, data in world.languages.items():
        if not {"yes", "no"} <= data.words.keys():
            yield ("languages",), f"{tag} has no words for yes and no. Add languages/{tag}.yaml."
    # An id can stand in for a label or a question only in the language that ids are written in.
    other = next(
        (file.name or tag for tag, file in world.languages.items() if base_of(tag) != fallback()),
        None,
    )
    if other:
        yield from _unlabelled(world, other)
    advisers = {action.advice for action in world.spec.actions.values()}
    for name, lookup in world.spec.lookups.items():
        if not lookup.examples and name not in advisers:
            yield ("lookups", name), "it has no `examples`. Add a question that a player would ask."


def _unlabelled(world: World, language: str) -> Iterator[tuple[Where, str]]:
    """Find the ids that would be spoken in a language in which they mean nothing."""
    for kind in ("actions", "lookups"):
        for name, intent in getattr(world.spec, kind).items():
            if not intent.examples:
                continue
            if not intent.label and name.isascii():
                cause = f"it has no `label`, so {language} lines would show its id. Add one."
                yield (kind, name), cause
            for key, param in intent.params.items():
                is_offered = key == getattr(intent, "options", None)
                is_asked_for = param.default is None and not param.optional and not is_offered
                if is_asked_for and not param.ask and key.isascii():
                    yield (kind, name, "params", key), "it has no `ask`. Add the question for it."


def _texts(value: object, where: Where) -> Iterator[tuple[Where, Text]]:
    if isinstance(value, Row):
        return
    if isinstance(value, Part):
        value = {name: item for name, item in value if name not in ("effects", "default", "topics")}
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            worded = isinstance(item, dict) and all(
                type(example) is list for example in item.values()
            )
            if worded and (key in _TEXTS or where[-1:] == ("lines",)):
                yield (*where, key), item
            else:
                yield from _texts(item, (*where, key))


def _untranslated(world: World) -> Iterator[tuple[Where, str]]:
    """Yield the texts that lack a language.

    A few gaps are named one by one. More are a translation under way, which is summed up.
    """
    languages, gaps = Languages(world), dict[str, list[Where]]()
    if len(world.languages) > 1:
        for where, text in _texts(world.spec, ()):
            shared = (_PLACEHOLDER.sub("", wording) for wording in text.get(ANY_LANGUAGE, []))
            written = set(text) | {
                tag for wording in shared for tag in languages.detect(wording) or world.languages
            }
            if not text:
                continue
            for tag in world.spec.languages:
                if tag not in written:
                    gaps.setdefault(tag, []).append(where)
    for tag, places in gaps.items():
        name = world.languages[tag].name or tag
        if len(places) <= _NAMED_GAPS:
            yield from ((at, f"there is none in {name}. Add one under `{tag}:`.") for at in places)
            continue
        first = ", ".join(".".join(map(str, where)) for where in places[:_NAMED_GAPS])
        cause = f"{len(places)} texts have none in {name} yet, such as {first}."
        yield ("languages",), f"{cause} `forsooth strings export` lists them all."


def _stale(world: World) -> Iterator[tuple[Where, str]]:
    for tag in world.spec.languages:
        if ids := [id for id, tags in world.stale_translations.items() if tag in tags]:
            more = f" and {len(ids) - _NAMED_GAPS} more" if len(ids) > _NAMED_GAPS else ""
            cause = f"the original has changed since {tag} was translated"
            advice = "`forsooth strings export` marks them as stale."
            yield ("languages",), f"{cause}: {', '.join(ids[:_NAMED_GAPS])}{more}. {advice}"


def _overlaps(world: World) -> Iterator[tuple[Where, str]]:
    """Yield each example that also fits another action of the same character."""
    matcher, state = Matcher(world, encodes=False), world.initial_state()
    for name, action in world.spec.actions.items():
        character = world.character([*action.known_to, None][0])
        scene = RevealedScene(world, state, world.language, 0, character)
        if action.asked_by != "player":
            continue
        for example in all_wordings(action.examples):
            line = PlayerLine(example, matcher.languages.of(example), scene, {})
            fits = [
                target
                for target in matcher.learned_in(line.language).examples_of(line)
                if scene.knows(target.intent)
            ]
            actions = (target.name for target in fits if target.kind == "action")
            if others := [other for other in actions if other != name]:
                cause = f"{example!r} also fits {others[0]}. Reword one of their examples."
                yield ("actions", name, "examples"), cause
