"""How much a world has gained by its `taught.yaml`, on lines that the matcher is not shown."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field

from forsooth.understanding.line import PlayerLine
from forsooth.understanding.matcher import Matcher
from forsooth.world.rules.scene import RevealedScene
from forsooth.world.schema import Taught, Text, Wordings, all_wordings
from forsooth.world.world import World

_KEPT_BACK = 5  # one line in so many


@dataclass
class Figures:
    """How well the matcher read the lines that were held back from it."""

    requests: int = 0
    others: int = 0  # lines that ask for nothing
    run: int = 0
    reached: int = 0  # run, or asked about
    wrong: int = 0
    in_vain: int = 0
    confused: Counter[tuple[str, str]] = field(default_factory=Counter)  # meant, and taken for


def before_and_after(world: World, encodes: bool) -> tuple[Figures, Figures]:
    """Return the figures with nothing taught, and with all but the lines that are kept back."""
    mostly_taught, lines = with_lines_kept_back(world)
    return _measure(untaught(world), lines, encodes), _measure(mostly_taught, lines, encodes)


def untaught(world: World) -> World:
    plain = copy(world)
    plain.taught, plain.spec = Taught(), world.spec.model_copy(update={"topics": {}})
    return plain


def with_lines_kept_back(world: World) -> tuple[World, list[tuple[str, str]]]:
    """Return the world without some taught lines; and those, each after its action or ""."""
    taught, rest = world.taught, copy(world)
    shown = {name: _shown(text) for name, text in taught.actions.items()}
    rest.taught = taught.model_copy(update={"actions": shown, "none": _shown(taught.none)})
    return rest, [
        (name, line)
        for name, text in (taught.actions | {"": taught.none}).items()
        for line in sorted(set(all_wordings(text)) - set(all_wordings(_shown(text))))
    ]


def as_line(world: World, matcher: Matcher, meant: str, text: str) -> PlayerLine:
    """Return a text as if it were said to a character who does the action that is meant."""
    language, action = matcher.languages.of(text), world.spec.actions.get(meant)
    listener = action.known_to[0] if action and action.known_to else None
    scene = RevealedScene(world, world.initial_state(), language.tag, 0, listener)
    return PlayerLine(text, language, scene, {})


def _shown(text: Text) -> Text:
    return Wordings(
        {
            tag: [line for number, line in enumerate(lines, 1) if number % _KEPT_BACK]
            for tag, lines in text.items()
        }
    )


def _measure(world: World, lines: list[tuple[str, str]], encodes: bool) -> Figures:
    matcher, figures = Matcher(world, encodes), Figures()
    for meant, text in lines:
        reading = matcher.read(as_line(world, matcher, meant, text))
        figures.requests += bool(meant)
        figures.others += not meant
        for request in reading.requests[:1]:
            asks = bool(request.doubt) or world.spec.actions[request.action].costly
            if request.action == meant:
                figures.run += not request.doubt
                figures.reached += 1
            else:
                figures.wrong += not asks
                figures.in_vain += asks and not meant
                figures.confused.update([(meant, request.action)] if meant else [])
    return figures
