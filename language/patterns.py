"""What a world's examples teach: each becomes a set of concepts, with its names as slots."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from forsooth.language import english, korean
from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import LIGHT_VERB, Clause, Mood, Word, language_of
from forsooth.world.schema import Intent, StateField, all_wordings

Kind = Literal["action", "lookup", "state"]

# Features that say how something is said count for less than those that say what.
_WEIGHTS = {"?": 0.3, "!": 0.6, "#": 0.6, "should": 0.3, "what": 0.4, "how": 0.4, "can": 0.3}
_WEIGHTS |= {"when": 0.6, "where": 0.6, "good": 0.7}
_GRAMMAR = {"?", "!", "should", "my", "can", "did?", "what", "how"}
_COVER = 0.72  # of an example, that a line must hold
_EXPLAINED = 0.45  # of a line, that a target's examples must account for


def read(text: str, lexicon: Lexicon, typos: bool = True) -> list[Clause]:
    return (korean.read if language_of(text) == "ko" else english.read)(text, lexicon, typos)


@dataclass(eq=False)
class Target:
    """An action, a look-up or a state field, as the words that ask for it."""

    kind: Kind
    name: str
    tables: set[str]  # names from these are its arguments; any other name is just a word
    examples: list[tuple[frozenset[str], Mood]] = field(default_factory=list)
    vocabulary: set[str] = field(default_factory=set)
    verbs: dict[str, set[Mood]] = field(default_factory=dict)
    objects: set[str] = field(default_factory=set)
    numbers: dict[str, set[float]] = field(default_factory=dict)  # by the word beside them

    def meanings(self, word: Word) -> set[str]:
        slots = {f"@{name.table}" for name in word.names if name.table in self.tables}
        return slots or {f"{name.table}:{name.id}" for name in word.names[:1]} or {word.concept}

    def features(self, clauses: Iterable[Clause]) -> frozenset[str]:
        found: set[str] = set()
        names = set()
        for clause in clauses:
            found |= clause.marks - {"it", "then"}
            for word in clause.words:
                found |= self.meanings(word)
                names |= {name for name in word.names if name.table in self.tables}
            telling = clause.verb is not None and clause.verb.concept in ("tell", "explain")
            if clause.mood == "question" or telling:
                found |= {"?", "did?"} if clause.past else {"?"}
            elif clause.mood in ("request", "intent") or (
                clause.past and clause.subject != "other"
            ):
                found.add("!")
        counts = Counter(name.table for name in names)
        found |= {f"@{table}+" for table, count in counts.items() if count > 1}
        return frozenset(found - {LIGHT_VERB, "tell"})

    def knows(self, word: Word) -> bool:
        known = self.vocabulary | {f"@{table}" for table in self.tables} | {LIGHT_VERB, "tell"}
        return not known.isdisjoint(self.meanings(word))

    def learn(self, clauses: list[Clause]) -> None:
        self.examples += [(self.features(clauses), last.mood) for last in clauses[-1:]]
        self.vocabulary |= self.features(clauses)
        for pair in (pair for clause in clauses for pair in pairwise(clause.words)):
            for unit, count in (pair, pair[::-1]):
                if count.number is not None and unit.role == "noun" and not unit.names:
                    self.numbers.setdefault(unit.concept, set()).add(count.number)
        for clause in clauses[-1:]:
            if clause.verb:
                self.verbs.setdefault(clause.verb.concept, {"request"}).update(
                    {clause.mood} - {"fragment"}
                )
            for word in clause.objects:
                self.objects |= self.meanings(word)


@dataclass
class Fit:
    target: Target
    score: float
    explained: float  # 1 when the line says nothing that the target's examples do not


def weight(features: Iterable[str]) -> float:
    return sum(_WEIGHTS.get(feature, 1.0) for feature in features)


def fit(target: Target, clauses: list[Clause], assume: Iterable[str] = ()) -> Fit | None:
    """How well the line fits the target's nearest example. `assume` fills slots it lacks."""
    said = target.features(clauses) | set(assume)
    content = said - _GRAMMAR
    known = target.vocabulary | {f"@{table}{more}" for table in target.tables for more in ("", "+")}
    explained = weight(content & known) / weight(content) if content else 1.0
    best = 0.0
    for pattern, _ in target.examples:
        shared = pattern & said
        cover = weight(shared) / (weight(pattern) or 1)
        slots_filled = all(one in said for one in pattern if one[0] == "@" or one in ("my", "did?"))
        if cover >= _COVER and slots_filled and (shared - _GRAMMAR or pattern == said):
            best = max(best, cover * (1 + weight(shared) / 4))
    if explained < _EXPLAINED - 0.15 * (best >= 1.6):
        best = 0.0
    # However much else is said, an action's own verb beside one of its names is a fit.
    own_verb = said & target.verbs.keys() - {"tell", "good"}
    if not best and target.kind == "action" and own_verb and any(one[0] == "@" for one in said):
        best = 1.0
    if not best:
        return None
    return Fit(target, best * (0.4 + 0.6 * explained), explained)


class Patterns:
    """A world's targets, as taught by its examples in one language."""

    def __init__(self, lexicon: Lexicon, language: str) -> None:
        self.targets: dict[tuple[str, str | None], Target] = {}
        self._by_word: dict[str, list[Target]] = defaultdict(list)
        for kind, name, declared in _declared(lexicon):
            values = declared.params if isinstance(declared, Intent) else declared.fields
            target = Target(kind, name, {one.table for one in values.values() if one.table})
            examples = all_wordings(declared.examples)
            if kind != "lookup":
                examples += all_wordings(declared.label) or [name.replace("_", " ")]
            for example in examples:
                if (language_of(example) or "en") == language:
                    target.learn(read(example, lexicon, typos=False))
            self.targets[kind, name] = target
            for feature in target.vocabulary | {f"@{table}" for table in target.tables}:
                self._by_word[feature].append(target)
        self._order = {target: at for at, target in enumerate(self.targets.values())}

    def touched_by(
        self, clauses: list[Clause], topic: str | None, recent: Iterable[str]
    ) -> list[Target]:
        """The targets that share a word with the line or the last one. The rest cost nothing."""
        words = [word for clause in clauses for word in (*clause.words, clause.verb) if word]
        keys = {word.concept for word in words} | {f"@{table}" for table in recent}
        for name in (name for word in words for name in word.names):
            keys |= {f"@{name.table}", f"{name.table}:{name.id}"}
        touched = {target for key in keys for target in self._by_word.get(key, ())}
        touched |= {self.targets[key] for key in [("action", topic)] if key in self.targets}
        return sorted(touched, key=self._order.__getitem__)


def _declared(lexicon: Lexicon) -> Iterator[tuple[Kind, str, Intent | StateField]]:
    spec = lexicon.world.spec
    yield from (("action", name, action) for name, action in spec.actions.items())
    yield from (("lookup", name, lookup) for name, lookup in spec.lookups.items())
    yield from (("state", name, one) for name, one in spec.state.items())
