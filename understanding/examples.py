"""What a line may be about, with its examples in one language, and what those share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from forsooth.languages.choosing import Languages
from forsooth.languages.clauses import Clause, Name, Word
from forsooth.languages.language import Language
from forsooth.languages.terms import asking, words
from forsooth.world.schema import ANY_LANGUAGE, Intent, Text, WorldFile

Kind = Literal["action", "lookup", "state", "talk"]


@dataclass(eq=False)
class Target:
    kind: Kind
    name: str
    language: Language
    texts: list[str]
    intent: Intent = field(default_factory=Intent)
    labels: list[str] = field(default_factory=list)  # learned from, but no example of a request

    @cached_property
    def tables(self) -> frozenset[str]:
        """A name from one of these stands for any other."""
        return frozenset(one.table for one in self.intent.params.values() if one.table)

    @cached_property
    def examples(self) -> list[list[Clause]]:
        """The author's, and then any label that does not take the other side from them."""
        read = [self.language.read(text, typos=False) for text in self.labels]
        return self._own + [one for one in read if one and not self.is_opposed(one[-1])]

    @cached_property
    def _own(self) -> list[list[Clause]]:
        read = [one for text in self.texts if (one := self.language.read(text, typos=False))]
        for table in self.tables & self.language.vocabulary.open_tables:
            for example in read:
                _name_the_object(example[-1], table)
        return read

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for example in self.examples for clause in example]

    @cached_property
    def moods(self) -> set[str]:
        return {one.mood for example in self._own for one in example}

    @cached_property
    def marks(self) -> set[str]:
        return {mark for one in self.clauses for mark in one.marks}

    @cached_property
    def is_open(self) -> bool:
        """Does each example have words of its own? Then a new word in a line means little."""
        said = [term for example in self._own for one in example for term in self.terms_in(one)]
        return 2 < len(self._own) <= sum(said.count(one) == 1 for one in said) / 2

    @cached_property
    def terms(self) -> set[str]:
        return {term for one in self.clauses for term in self.terms_in(one)}

    @cached_property
    def searched(self) -> set[str]:
        """Its examples' words as search has them."""
        text = " ".join(self.texts)
        return {*words(text), *asking(text)}

    @cached_property
    def sides(self) -> set[tuple[int, int]]:
        """Of each pair of opposites, the side that most of its examples take."""
        taken = [
            side for example in self._own for one in example for side in self.language.sides(one)
        ]
        return {one for one in taken if taken.count(one) > taken.count((one[0], 1 - one[1]))}

    def is_opposed(self, clause: Clause) -> bool:
        taken = self.language.sides(clause)
        against = any((pair, 1 - side) in self.sides for pair, side in taken)
        return against and not taken & self.sides

    def term(self, word: Word, clause: Clause) -> str:
        """A word as it is compared: by its table, its row or its synonyms."""
        if word.names:
            taken = [one.table for one in word.names if one.table in self.tables]
            return f"§{taken[0]}" if taken else word.names[0].id.lower()
        if word.role == "number":
            return "#"
        heads = word.base == clause.verb.partition(" ")[0]
        return self.language.vocabulary.concept(clause.verb if heads else word.base)

    def terms_in(self, clause: Clause) -> list[str]:
        verb = [self.language.vocabulary.concept(clause.verb)] if clause.verb else []
        terms = dict.fromkeys(verb + [self.term(one, clause) for one in clause.content])
        # "Stop following me" has nothing in common with "follow me".
        return [f"¬{one[::-1]}" for one in terms] if "negation" in clause.marks else list(terms)

    def wording(self, clauses: Iterable[Clause]) -> str:
        """The words in order, with what may vary masked."""
        return " ".join(
            self.term(word, clause) if word.role in ("name", "number") else word.text.lower()
            for clause in clauses
            for word in clause.words
            if word.role != "stop" and word.text != ","
        )

    def gist(self, clauses: Iterable[Clause]) -> list[str]:
        """The words in order, by their synonyms, and without those that only make it polite."""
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
        return {(self.wording(one), one[-1].mood) for one in self._own}

    @cached_property
    def _typed(self) -> set[str]:
        return set(map(_plain, self.texts))

    def has_example(self, text: str, clauses: list[Clause]) -> bool:
        """Is this one of the author's own lines, but for its names and numbers?"""
        if _plain(text) in self._typed:
            return True
        return bool(clauses) and (self.wording(clauses), clauses[-1].mood) in self._wordings


def _name_the_object(clause: Clause, table: str) -> None:
    """No scene has come yet, so in "Attack the left goblin" the thing is known by its place."""
    others = [
        one
        for one in clause.content
        if one.role == "content" and one.base != clause.verb.partition(" ")[0]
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


def _plain(text: str) -> str:
    return re.sub(r"[^\w?]", "", text.casefold())


def targets(spec: WorldFile, language: Language, languages: Languages) -> Iterator[Target]:
    def written(text: Text) -> list[str]:
        shared = text.get(ANY_LANGUAGE, [])
        ours = [one for one in shared if language.tag in (languages.tell(one) or [language.tag])]
        return text.get(language.tag, []) + ours

    for name, action in spec.actions.items():
        if texts := written(action.examples):
            labels = [language.as_request(one) for one in written(action.label)[:1]]
            labels += written({ANY_LANGUAGE: [name.replace("_", " ")]}) * ("_" in name)
            yield Target("action", name, language, texts, action, labels)
    for name, lookup in spec.lookups.items():
        if texts := written(lookup.examples):
            yield Target("lookup", name, language, texts, lookup)
    for name, one in spec.state.items():
        if texts := written(one.examples):
            yield Target("state", name, language, texts)
    for kind, phrases in language.data.talk.items():
        yield Target("talk", kind, language, phrases)
