"""Asks a model for what `taught.yaml` lacks, and writes each part down as soon as it has passed."""

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from forsooth.models.calls import Calls
from forsooth.models.chat import Model
from forsooth.teaching import prompts
from forsooth.teaching.checks import ExampleFilter, checked_answer, lasting_prompts
from forsooth.teaching.prompts import Request, key_of
from forsooth.teaching.taught_file import editing
from forsooth.understanding.examples import Target
from forsooth.understanding.matcher import Matcher
from forsooth.voice.facts import quoted
from forsooth.world.errors import ModelError
from forsooth.world.files.strings import revision
from forsooth.world.schema import Action, line_of, wordings
from forsooth.world.turns.results import Usage
from forsooth.world.world import World

T = TypeVar("T")

HEADING = """\
# A model wrote this file, through `forsooth teach`. Edit it freely: a later run only adds to it.
"""
_BATCH = 5  # targets whose examples are asked for in one call
_EXAM_LINES, _PASS_MARK = 12, 0.7
_FEWEST_EXAMPLES = 3  # examples that a topic needs, and that an answer needs to count


@dataclass
class Progress:
    """What a run has done so far."""

    usage: Usage = field(default_factory=Usage)
    examples: int = 0
    answers: int = 0
    dropped: list[str] = field(default_factory=list)  # the answers that failed their checks
    # By action, the lines that were left out because they are negated, quoted or postponed.
    held_back: dict[str, list[str]] = field(default_factory=dict)
    empty: list[str] = field(default_factory=list)  # the parts for which nothing usable came
    # Failed calls; the next run asks for their parts again.
    faults: list[str] = field(default_factory=list)


class Teacher:
    """Teaches one world in one language. `on_step` is told of each part that is finished.

    With `more`, it asks for a further round of topics even though the world has not changed.
    """

    def __init__(
        self,
        world: World,
        tag: str,
        models: tuple[Model, Model],
        progress: Progress,
        on_step: Callable[[str], None],
        workers: int = 4,
        more: bool = False,
    ) -> None:
        self._world = world
        self._tag = tag
        self._model, self._judge = models
        self._progress = progress
        self._on_step = on_step
        self._workers = workers
        self._matcher, self._lock = Matcher(world, encodes=False), threading.RLock()
        self._language = self._matcher.languages[tag]
        self._scene = world.scene(world.initial_state(), tag)
        self._filter = ExampleFilter(self._matcher, tag, progress.held_back)
        self._is_trusted, self._more = False, more

    def run(self) -> None:
        """Teach all that is due.

        Raises ModelError if the model is too weak for the job, or cannot be used at all.
        """
        self._each(self._write_examples, self._batches())
        cast = self._world.spec.characters
        due = [id for id in cast if self._more or self._is_due(*self._character_mark(id))]
        if due and (common := self._common_topics()):
            self._each(partial(self._write_topics, common), due)
        elif due:
            self._progress.empty.append("small talk")

    def _batches(self) -> list[list[Target]]:
        """Group the targets that are due.

        Secret ones go apart, so that the near-misses for the others cannot mention them.
        """
        due = [target for target in self._targets() if self._is_due(*self._target_mark(target))]
        groups = (
            [t for t in due if self._scene.shows(t.intent) == shown] for shown in (True, False)
        )
        return [group[at : at + _BATCH] for group in groups for at in range(0, len(group), _BATCH)]

    def _targets(self) -> list[Target]:
        return [
            target
            for target in self._matcher.learned_in(self._language).targets
            if target.kind in ("action", "lookup", "state") and target.texts
            if not target.intent.always_hidden
            if not (isinstance(target.intent, Action) and target.intent.asked_by == "game")
        ]

    def _target_mark(self, target: Target) -> tuple[str, str]:
        return f"{key_of(target)}.{self._tag}", revision([*target.texts, *target.intent.params])

    def _character_mark(self, id: str) -> tuple[str, str]:
        facts = lasting_prompts(self._world, self._matcher, id, self._tag).facts
        sources = [facts.persona, facts.setting, *facts.entries, *facts.constant_entries]
        return f"characters.{id}.{self._tag}", revision([*sources, *facts.found])

    def _is_due(self, part: str, digest: str) -> bool:
        return self._world.taught.written.get(part) != f"r{digest}"

    def _write_examples(self, targets: list[Target]) -> None:
        answer = self._ask(prompts.for_examples(self._scene, self._language.name, targets))
        with self._lock:
            found = {
                target: self._filter.keep(answer.get(key_of(target)), target) for target in targets
            }
            found = {
                target: kept for target, kept in found.items() if len(kept) >= _FEWEST_EXAMPLES
            }
            self._progress.empty += [target.name for target in targets if target not in found]
            if not found:
                return
            with editing(self._world, HEADING) as file:
                for target, lines in found.items():
                    file.add_examples(key_of(target).split("."), self._tag, lines)
                    part, digest = self._target_mark(target)
                    file.mapping_at("written")[part] = f"r{digest}"
                file.add_examples(["none"], self._tag, self._filter.keep(answer.get("none")))
            self._progress.examples += sum(map(len, found.values()))
            self._on_step(", ".join(target.name for target in found))

    def _common_topics(self) -> dict[str, list[str]]:
        """Return the topics that every character answers, each with its examples."""
        topics = self._world.taught.topics
        names = [
            name for name in self._world.taught.written.get("common", "").split() if name in topics
        ]
        known = {
            name: self._matcher.languages.written(topics[name].examples, self._tag)
            for name in names
        }
        known = {name: examples for name, examples in known.items() if examples}
        is_first = self._tag == self._world.language
        if known and not self._more:
            return known
        lacking = [name for name in names if name not in known]
        abroad = {name: quoted(wordings(topics[name].examples, "")[0]) for name in lacking}
        if abroad:
            halves = [dict(list(abroad.items())[half::2]) for half in (0, 1)]
            requests = [
                prompts.for_known_topics(self._scene, self._language.name, h) for h in halves
            ]
        else:
            subjects = prompts.COMMON_TOPICS if is_first or not known else []
            requests = [
                prompts.for_new_topics(self._scene, self._language.name, about, [*topics])
                for about in subjects
            ]
        found = [
            topic for answer in self._each(self._ask, requests) for topic in _topics_in(answer)
        ]
        fits = (t for t in found if (t["name"] in abroad if abroad else t["name"] not in topics))
        common: dict[str, list[str]] = {}
        for topic in fits:  # two answers may name the same one
            common.setdefault(topic["name"], []).extend(self._filter.keep(topic.get("examples")))
        return known | {k: lines for k, lines in common.items() if len(lines) >= _FEWEST_EXAMPLES}

    def _write_topics(self, common: dict[str, list[str]], id: str) -> None:
        facts = lasting_prompts(self._world, self._matcher, id, self._tag)
        wanted, wants_own = self._wanted(id, common)
        examples, given = dict(common), dict[str, object]()
        answer = self._ask(prompts.for_answers(facts, wanted, wants_own))
        for topic in _topics_in(answer):
            name = topic["name"] if topic["name"] in wanted else f"{id}_{topic['name']}"
            if name in wanted or (wants_own and name not in self._world.spec.topics):
                with self._lock:
                    lines = common.get(name) or self._filter.keep(topic.get("examples"))
                if len(lines) >= _FEWEST_EXAMPLES:
                    examples[name], given[name] = lines, topic.get("answer")

        def check(name: str) -> tuple[str, bool]:
            calls = Calls()
            said = checked_answer(
                given[name], examples[name][0], facts, self._matcher, self._judge, calls
            )
            return said, self._settle(calls)

        verdicts = dict(zip(given, self._each(check, given), strict=True))
        if passed := {name: said for name, (said, _) in verdicts.items() if said}:
            with self._lock, editing(self._world, HEADING) as file:
                for name, said in passed.items():
                    if name not in common or not self._has_examples(name):
                        file.add_examples(("topics", name, "examples"), self._tag, examples[name])
                    file.add_answer(name, id, self._tag, said)
                written = file.mapping_at("written")
                shared = {*written.get("common", "").split(), *passed.keys() & common.keys()}
                written |= {"common": " ".join(sorted(shared))} if shared else {}
                if all(was_judged for _, was_judged in verdicts.values()):
                    part, digest = self._character_mark(id)
                    written[part] = f"r{digest}"
        with self._lock:
            self._progress.answers += len(passed)
            self._progress.empty += [self._scene.name_of(id)] if wanted and not given else []
            self._progress.dropped += [f"{id} on {name}" for name in given if name not in passed]
            self._on_step(self._scene.name_of(id))

    def _has_examples(self, name: str) -> bool:
        topic = self._world.taught.topics.get(name)
        return bool(topic and self._matcher.languages.written(topic.examples, self._tag))

    def _wanted(self, id: str, common: dict[str, list[str]]) -> tuple[dict[str, str], bool]:
        """Return the topics that a character has yet to answer, and whether to ask for new ones."""
        is_first = self._tag == self._world.language
        # After its first lesson, a topic that the character lacks is one that the author took out.
        is_new = self._character_mark(id)[0] not in self._world.taught.written
        own = {k: t for k, t in self._world.taught.topics.items() if id in t.known_to}
        wanted = {
            name: ", ".join(map(quoted, examples[:3]))
            for name, examples in common.items()
            if is_first and name not in own and (is_new or name not in self._world.taught.topics)
        }
        if not is_first:
            for name, topic in own.items():
                line = line_of(topic, id)
                if not (topic.revealed_when or self._matcher.languages.written(line, self._tag)):
                    asks = "" if name in common else " Give its examples."
                    question, answer = (
                        quoted(wordings(text, "")[0]) for text in (topic.examples, line)
                    )
                    wanted[name] = f"{question}. Keep the sense of its answer, {answer}.{asks}"
        return wanted, is_first and self._is_due(*self._character_mark(id))

    def _ask(self, request: Request) -> dict[str, Any]:
        with self._lock:
            if not self._is_trusted:
                self._examine()
        return self._call(request)

    def _examine(self) -> None:
        """Raise ModelError if the model cannot tell the author's own examples apart.

        Such a model would only teach mistakes.
        """
        targets = [t for t in self._targets() if self._scene.shows(t.intent)][:_EXAM_LINES]
        if len(targets) > 1:
            answer = self._call(prompts.for_exam(self._scene, self._language.name, targets))
            if not answer and self._progress.faults:
                raise ModelError(f"The model gave no usable answer: {self._progress.faults[-1]}")
            keys = [key_of(target) for target in sorted(targets, key=lambda t: t.texts[0])]
            given = answer["keys"] if isinstance(answer.get("keys"), list) else []
            if (right := sum(map(str.__eq__, keys, map(str, given)))) < _PASS_MARK * len(keys):
                raise ModelError(
                    f"The model recognised only {right} of {len(keys)} of the world's own "
                    f"{self._language.name} examples, so it was not asked to teach. "
                    "Use a stronger one."
                )
        self._is_trusted = True

    def _call(self, request: Request) -> dict[str, Any]:
        calls = Calls()
        answer = calls.ask(self._model, request.messages, request.shape)
        has_arrived = answer.wait_until()
        self._settle(calls)
        return answer.values if has_arrived else {}

    def _settle(self, calls: Calls) -> bool:
        """Count what some calls cost, and return whether they all had an answer."""
        usage, faults = calls.take_report()
        with self._lock:
            self._progress.usage += usage
            self._progress.faults += [fault.detail for fault in faults]
        return not faults

    def _each(self, job: Callable[[Any], T], items: Iterable[Any]) -> Sequence[T]:
        pool = ThreadPoolExecutor(self._workers)
        try:
            return list(pool.map(job, items))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _topics_in(answer: dict[str, Any]) -> list[dict[str, Any]]:
    topics = answer["topics"] if isinstance(answer.get("topics"), list) else []
    named = (t for t in topics if isinstance(t, dict) and isinstance(t.get("name"), str))
    return [topic for topic in named if re.fullmatch(r"[^\W\d]\w{0,59}", topic["name"])]
