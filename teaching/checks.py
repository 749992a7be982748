"""What a model's examples and answers must pass before they are written down."""

import re
from dataclasses import replace
from functools import cached_property
from typing import Any

from forsooth.languages.phrases import squash
from forsooth.models.calls import Calls
from forsooth.models.chat import Model
from forsooth.understanding.examples import Target
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.matcher import Matcher
from forsooth.voice.facts import Facts
from forsooth.voice.prompts import Prompts
from forsooth.voice.screening import Screening
from forsooth.voice.words import text_and_gesture
from forsooth.world.files.source import read_text
from forsooth.world.rules.privacy import guards_on
from forsooth.world.schema import Voice
from forsooth.world.text import clean
from forsooth.world.turns.results import Possibility
from forsooth.world.world import World

_LONGEST_EXAMPLE, _LONGEST_ANSWER = 160, 400  # characters
_DEBRIS = re.compile(r"[{}\[\]<>\n]|\w_\w")  # leftovers of JSON, templates or the prompt


class LastingFacts(Facts):
    """What a character knows at every point of the game: all of its lore, and no state."""

    @cached_property
    def state(self) -> dict[str, str]:
        return {}

    @cached_property
    def brief(self) -> str:
        return ""

    @cached_property
    def possibilities(self) -> list[Possibility]:
        return []

    @cached_property
    def entries(self) -> list[str]:
        return [self.prose(entry.text) for entry in self._entries if not entry.constant]

    @property
    def voice(self) -> Voice:
        never = [*super().voice.never, "states something that play can change"]
        return super().voice.model_copy(update={"never": never})

    def answers(self, changing: bool) -> list[str]:
        return [] if changing else super().answers(changing)


def lasting_prompts(world: World, matcher: Matcher, character: str, tag: str) -> Prompts:
    scene = world.scene(world.initial_state(), tag, character=character)
    paths = sorted(
        path for kind in ("md", "txt") for path in world.folder.glob(f"knowledge/**/*.{kind}")
    )
    documents = [
        read_text(path)
        for path in paths
        if all(
            scene.tells(guard) and not guard.revealed_when
            for guard in guards_on(world, path.relative_to(world.folder).as_posix())
        )
    ]
    facts = LastingFacts(scene, found=documents)
    return Prompts(facts, PlayerLine("", matcher.languages[tag], scene, {}))


def checked_answer(
    given: object, question: str, prompts: Prompts, matcher: Matcher, judge: Model, calls: Calls
) -> str:
    """Return the answer if all of it passes the checks on live words, and otherwise nothing."""
    if not isinstance(given, str) or len(given) > _LONGEST_ANSWER or _DEBRIS.search(given):
        return ""
    prompts = replace(prompts, line=replace(prompts.line, text=question))
    sentences = prompts.word_reader.read({"say": given}).sentences
    kept = Screening(prompts, matcher, judge, calls).passing_whole(sentences)
    return text_and_gesture(kept)[0]


class ExampleFilter:
    """Keeps the lines that could be a player's, in the right language, and that are new.

    A line that is negated, quoted or postponed is not taught as a request, since a model's slip
    would then make "don't buy it" buy. Such lines are added to `held_back`, for the author to see.
    """

    def __init__(self, matcher: Matcher, tag: str, held_back: dict[str, list[str]]) -> None:
        self._languages = matcher.languages
        self._tag = tag
        self._held_back = held_back
        targets = matcher.learned_in(self._languages[tag]).targets
        self._seen = {squash(text) for t in targets for text in (*t.texts, *t.taught)}

    def keep(self, given: Any, target: Target | None = None) -> list[str]:
        """Return the usable lines in a model's list, which may be anything at all."""
        if not isinstance(given, list):
            return []
        kept = []
        for text in (" ".join(clean(text).split()) for text in given if isinstance(text, str)):
            is_line = 1 < len(text) <= _LONGEST_EXAMPLE and not _DEBRIS.search(text)
            is_new = squash(text) not in self._seen
            if not (is_line and is_new and self._languages.is_in(text, self._tag)):
                continue
            if not (clauses := self._languages[self._tag].read(text, typos=False)):
                continue
            if target and target.kind == "action" and not any(c.is_live for c in clauses):
                self._held_back.setdefault(target.name, []).append(text)
            else:
                self._seen.add(squash(text))
                kept.append(text)
        return kept
