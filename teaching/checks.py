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
    """Keeps the lines that could be a player's, in the right language, and that are new."""

    def __init__(self, matcher: Matcher, tag: str) -> None:
        self._languages, self._tag = matcher.languages, tag
        targets = matcher.learned_in(self._languages[tag]).targets
        self._seen = {squash(text) for t in targets for text in (*t.texts, *t.taught)}

    def keep(self, given: Any, target: Target | None = None) -> list[str]:
        kept = []
        if isinstance(given, list):
            for text in given:
                text = " ".join(clean(text).split()) if isinstance(text, str) else ""
                is_line = 1 < len(text) <= _LONGEST_EXAMPLE and not _DEBRIS.search(text)
                if is_line and squash(text) not in self._seen and self._asks_for(text, target):
                    self._seen.add(squash(text))
                    kept.append(text)
        return kept

    def _asks_for(self, text: str, target: Target | None) -> bool:
        """Can the line be a request? It needs a clause that is not negated, quoted or postponed."""
        if not self._languages.is_in(text, self._tag):
            return False
        clauses = self._languages[self._tag].read(text, typos=False)
        is_action = target and target.kind == "action"
        return any(not is_action or clause.is_live for clause in clauses)
