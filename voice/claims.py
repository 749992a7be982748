"""Clauses as code can compare them: a model's, and those of the facts that it was given."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from forsooth.languages.clauses import DO, GET, Clause
from forsooth.languages.language import Language
from forsooth.understanding.examples import Target
from forsooth.understanding.lessons import Lessons
from forsooth.voice.facts import Facts

MONEY = "money"  # its first synonym in each language


@dataclass(frozen=True)
class Claim:
    terms: frozenset[str]
    numbers: frozenset[float]
    denies: bool


def claim_in(clause: Clause, language: Language) -> Claim:
    plain = Target("talk", "", language, [])
    terms = plain.terms_in(replace(clause, marks=set()))
    terms += [MONEY] * any("money" in word.cues for word in clause.words)
    denies = bool(clause.marks & {"negation", "gone", "none"}) or (
        "later" in clause.marks and not clause.verb
    )
    numbers = frozenset(word.number for word in clause.words if word.role == "number")
    return Claim(frozenset(terms) - {DO, "be"}, numbers, denies)


def sentences(text: str) -> list[str]:
    return re.findall(r"\S.{0,400}?(?:[.!?](?=\s)|$)", text, re.M)[:60]


@lru_cache(maxsize=4096)
def _claims_in(text: str, language: Language) -> list[Claim]:
    read = (one for part in sentences(text) for one in language.read(part, typos=False))
    return [claim_in(one, language) for one in read]


def is_stated(clause: Clause) -> bool:
    return clause.mood in ("statement", "fragment") and not clause.marks & {"condition", "modal"}


@dataclass
class Known:
    """What a character's words are held against."""

    facts: Facts
    language: Language
    lessons: Lessons
    untrue: list[tuple[str, Claim]] | None = None  # by field; worked out when first needed

    def read(self, *texts: str) -> list[Claim]:
        return [claim for text in texts for claim in _claims_in(str(text), self.language)]

    def verb_of(self, clause: Clause) -> str:
        return self.language.vocabulary.concept(clause.verb)

    def is_deed(self, clause: Clause) -> bool:
        return clause.verb not in self.language.data.words.get("stative", ())

    @cached_property
    def claims(self) -> list[Claim]:
        facts = self.facts
        texts = [
            *facts.state.values(),
            *facts.said,
            *facts.found,
            *facts.answers(True),
            *facts.answers(False),
            *facts.entries,
        ]
        texts += [facts.persona, facts.setting, facts.brief, *facts.constant_entries]
        texts += [one.text for one in facts.memories if one.kind != "told"]
        texts += [one.terms for one in facts.offer.options] if facts.offer else []
        texts += [one.line or "" for one in facts.possibilities]
        # "I have 500 gold" is remembered, and proves nothing about the gold.
        state = {MONEY}.union(*(one.terms for one in self.read(*facts.state.values()))) - {GET}
        told = self.read(*(one.text for one in facts.memories if one.kind == "told"))
        return self.read(*texts) + [one for one in told if not one.terms & state]

    @cached_property
    def terms(self) -> set[str]:
        return {term for one in self.claims for term in one.terms}

    @cached_property
    def asked(self) -> list[Clause]:
        """The player's line, which says what a bare answer is about."""
        return self.language.read(self.facts.line[-300:])

    @cached_property
    def topic(self) -> frozenset[str]:
        return frozenset().union(*(claim_in(one, self.language).terms for one in self.asked))
