"""Clauses as code can compare them: a model's, and those of the facts that it was given."""

from dataclasses import dataclass, replace
from functools import lru_cache

from forsooth.languages.clauses import DO, Clause
from forsooth.languages.language import Language
from forsooth.understanding.examples import Target

MONEY = "money"  # its first synonym in each language


@dataclass(frozen=True)
class Claim:
    """A clause reduced to its terms and numbers, and whether it is negated."""

    terms: frozenset[str]
    numbers: frozenset[float]
    denies: bool


def claim_in(clause: Clause, language: Language) -> Claim:
    terms = Target("talk", "", language, []).terms_in(replace(clause, marks=set()))
    if any("money" in word.cues for word in clause.words):
        terms.append(MONEY)
    not_yet = "later" in clause.marks and not clause.verb
    denies = not_yet or bool(clause.marks & {"negation", "gone", "none"})
    numbers = frozenset(word.number for word in clause.words if word.role == "number")
    return Claim(frozenset(terms) - {DO, "be", "#"}, numbers, denies)


@lru_cache(maxsize=4096)
def claims_in(text: str, language: Language) -> list[Claim]:
    return [claim_in(clause, language) for clause in language.read(text[:2000], typos=False)]


def statements_in(text: str, gesture: str, language: Language) -> list[Clause]:
    """Return the clauses that tell of the game as it is now. A gesture is a deed under way."""
    clauses = language.read(text, typos=False)
    if any("long_ago" in clause.marks for clause in clauses):
        clauses = []
    told = [
        clause
        for clause in clauses
        if "condition" not in clause.marks and not (clause.mood == "question" and "?" in text)
    ]
    for clause in language.read(gesture, typos=False):
        told.append(replace(clause, marks={"ongoing", "gesture"} | clause.marks & {"you", "your"}))
    return told
