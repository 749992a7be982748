"""What a line may be about, with its examples in one language, and what those share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal

from forsooth.languages.choosing import Languages
from forsooth.languages.clauses import HELD_BACK, Clause, Name, Word
from forsooth.languages.language import Language
from forsooth.languages.terms import asking, words
from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.schema import ANY_LANGUAGE, Guarded, Intent, Text, all_wordings

_STAND_INS = 5  # taught lines that serve as the examples of an action whose author gave none

Kind = Literal["action", "lookup", "state", "talk", "topic", "none"]


@dataclass(eq=False)
class Target:
    """Something that a line can be about: an action, a look-up, a field, a topic or small talk."""

    kind: Kind
    name: str
    language: Language
    texts: list[str]
    intent: Intent = field(default_factory=Intent)
    labels: list[str] = field(default_factory=list)  # learned from, but no example of a request
    taught: list[str] = field(default_factory=list)  # from taught.yaml, for the classifier alone

    @cached_property
    def tables(self) -> frozenset[str]:
        """A name from one of these stands for any other."""
        return frozenset(param.table for param in self.intent.params.values() if param.table)

    @cached_property
    def examples(self) -> list[list[Clause]]:
        """The author's, and then any label that does not take the other side from them."""
        read = [self.language.read(text, typos=False) for text in self.labels]
        return self._own + [
            example for example in read if example and not self.is_opposed(example[-1])
        ]

    @cached_property
    def _own(self) -> list[list[Clause]]:
        return self.read(self.texts or (self.taught[:_STAND_INS] if self.kind == "action" else []))

    def read(self, texts: list[str]) -> list[list[Clause]]:
        read = [clauses for text in texts if (clauses := self.language.read(text, typos=False))]
        for table in self.tables & self.language.vocabulary.open_tables:
            for example in read:
                _name_the_object(example[-1], table)
        return read

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for example in self.examples for clause in example]

    @cached_property
    def moods(self) -> set[str]:
        return {clause.mood for example in self._own for clause in example}

    @cached_property
    def marks(self) -> set[str]:
        return {mark for clause in self.clauses for mark in clause.marks}

    def is_held_back_like(self, clause: Clause) -> bool:
        """Is an example negated or postponed in the same way? "Stop digging" asks for `stop`.

        A verb that asks for the action as it stands never does so when it is negated.
        """
        forbids = "negation" in clause.marks and self.has_verb(clause, negated=False)
        return clause.marks & HELD_BACK <= self.marks and not forbids

    def has_verb(self, clause: Clause, negated: bool) -> bool:
        concept = self.language.vocabulary.concept
        alike = (example for example in self.clauses if ("negation" in example.marks) == negated)
        return concept(clause.verb) in {concept(example.verb) for example in alike}

    @cached_property
    def units(self) -> set[str]:
        """The units that its examples count in, such as "hour" in "Wait 2 hours".

        Money is not one.
        """
        pairs = (pair for clause in self.clauses for pair in pairwise(clause.words))
        after = (word for number, word in pairs if number.role == "number")
        return {w.base for w in after if w.role == "content" and "money" not in w.cues}

    @cached_property
    def is_open(self) -> bool:
        """Does each example have words of its own? Then a new word in a line means little."""
        said = [
            term for example in self._own for clause in example for term in self.terms_in(clause)
        ]
        return 2 < len(self._own) <= sum(said.count(term) == 1 for term in said) / 2

    @cached_property
    def terms(self) -> set[str]:
        return {term for clause in self.clauses for term in self.terms_in(clause)}

    @cached_property
    def term_sets(self) -> list[set[str]]:
        """The words of each example that has enough of them to be known by."""
        sets = ({t for clause in example for t in self.terms_in(clause)} for example in self._own)
        return [terms for terms in sets if len(terms) > 1]

    @cached_property
    def searched(self) -> set[str]:
        """The search terms of its examples."""
        text = " ".join(self.texts)
        return {*words(text), *asking(text)}

    @cached_property
    def sides(self) -> set[tuple[int, int]]:
        """The side that most of its examples take, for each pair of opposites."""
        taken = [
            side
            for example in self._own
            for clause in example
            for side in self.language.sides(clause)
        ]
        return {side for side in taken if taken.count(side) > taken.count((side[0], 1 - side[1]))}

    def is_opposed(self, clause: Clause) -> bool:
        taken = self.language.sides(clause)
        against = any((pair, 1 - side) in self.sides for pair, side in taken)
        return against and not taken & self.sides

    def term(self, word: Word, clause: Clause) -> str:
        """Return the form in which a word is compared: its table, its row or its first synonym."""
        if word.names:
            taken = [name.table for name in word.names if name.table in self.tables]
            return f"§{taken[0]}" if taken else word.names[0].id.lower()
        if word.role == "number":
            return "#"
        heads = word.base == clause.verb.partition(" ")[0]
        return self.language.vocabulary.concept(clause.verb if heads else word.base)

    def terms_in(self, clause: Clause) -> list[str]:
        verb = [self.language.vocabulary.concept(clause.verb)] if clause.verb else []
        terms = dict.fromkeys(verb + [self.term(word, clause) for word in clause.content])
        # "Stop following me" has nothing in common with "follow me".
        return [f"¬{term[::-1]}" for term in terms] if "negation" in clause.marks else list(terms)

    def wording(self, clauses: Iterable[Clause]) -> str:
        """Return the words in order, with names and numbers masked."""
        return " ".join(
            self.term(word, clause) if word.role in ("name", "number") else word.text.lower()
            for clause in clauses
            for word in clause.words
            if word.role != "stop" and word.text != ","
        )

    def gist(self, clauses: Iterable[Clause]) -> list[str]:
        """Return the words in order, as their first synonyms and without polite words."""
        found = []
        for clause in clauses:
            for word in clause.words:
                term = self.term(word, clause)
                if word.role == "grammar" and word.cues & {"manners", "request"} and clause.content:
                    continue
                if word.text not in ",.":
                    plain = (
                        word.role != "number"
                        and term[0] != "§"
                        and (word.names or term == word.base)
                    )
                    found.append(word.text.lower() if plain or word.role == "grammar" else term)
        return found

    @cached_property
    def _wordings(self) -> set[tuple[str, str]]:
        return {(self.wording(example), example[-1].mood) for example in self._own}

    @cached_property
    def _typed(self) -> set[str]:
        return set(map(as_typed, self.texts))

    def has_example(self, text: str, clauses: list[Clause]) -> bool:
        """Is this one of the author's own lines, but for its names and numbers?"""
        if as_typed(text) in self._typed:
            return True
        return bool(clauses) and (self.wording(clauses), clauses[-1].mood) in self._wordings


def _name_the_object(clause: Clause, table: str) -> None:
    """Mark an example's object as a row of a scene's table.

    No scene has come yet, so in "Attack the left goblin" the thing is known only by its place.
    """
    others = [
        word
        for word in clause.content
        if word.role == "content" and word.base != clause.verb.partition(" ")[0]
    ]
    head = (
        clause.object if clause.object and not clause.object.names else next(reversed(others), None)
    )
    if not head or head not in clause.words:
        return
    start = end = clause.words.index(head)
    while start and clause.words[start - 1] in others:
        start -= 1
    head.role, head.names = "name", (Name(table, "?"),)
    del clause.words[start:end]


def as_typed(text: str) -> str:
    return re.sub(r"[^\w?]", "", text.casefold())


def targets(world: Rulebook, language: Language, languages: Languages) -> Iterator[Target]:
    spec, taught = world.spec, world.taught

    def written(text: Text | None) -> list[str]:
        return languages.written(text or {}, language.tag)

    def many(text: Text | None) -> list[str]:
        """Return the lines in this language. A world with only one need not tell them apart."""
        is_only_one = text and spec.languages == [language.tag]
        return all_wordings(text or {}) if is_only_one else written(text)

    for name, action in spec.actions.items():
        texts, more = written(action.examples), many(taught.actions.get(name))
        if texts or more:
            labels = [language.as_request(label) for label in written(action.label)[:1]]
            if "_" in name:
                labels += written({ANY_LANGUAGE: [name.replace("_", " ")]})
            yield Target("action", name, language, texts, action, labels, more)
    for name, lookup in spec.lookups.items():
        texts, more = written(lookup.examples), many(taught.lookups.get(name))
        if texts or more:
            yield Target("lookup", name, language, texts, lookup, taught=more)
    for name, declared in spec.state.items():
        texts, more = written(declared.examples), many(taught.state.get(name))
        if texts or more:
            yield Target("state", name, language, texts, _guard_of(declared), taught=more)
    for name, topic in spec.topics.items():
        if more := many(topic.examples):
            yield Target("topic", name, language, [], _guard_of(topic), taught=more)
    if more := many(taught.none):
        yield Target("none", "none", language, [], taught=more)
    for kind, phrases in language.data.talk.items():
        yield Target("talk", kind, language, phrases)


def _guard_of(part: Guarded) -> Intent:
    return Intent.model_construct(**{key: getattr(part, key) for key in Guarded.model_fields})
