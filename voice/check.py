"""The check by code on a model's words. It is small, and stops only what is plainly false.

Gifts, promises and all that needs understanding are left to the judge.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from forsooth.languages.clauses import Clause
from forsooth.languages.language import Language
from forsooth.understanding.matcher import Matcher
from forsooth.voice.claims import Known, claim_in, is_stated, sentences
from forsooth.voice.deeds import deed
from forsooth.voice.facts import Facts
from forsooth.voice.figures import figure
from forsooth.voice.states import holding, state, switch
from forsooth.voice.words import Sentence

LONGEST = 800  # characters


class CodeCheck:
    def __init__(self, facts: Facts, matcher: Matcher, has_judge: bool) -> None:
        self._facts, self._matcher = facts, matcher
        self._language = matcher.languages[facts.scene.language]
        self._known = Known(facts, self._language, matcher.lessons(self._language))

    def objection(self, sentence: Sentence) -> str | None:
        language = self._language
        if re.search(r"[^\W\d]{2}", sentence.text) and not self._matcher.languages.is_in(
            sentence.text, language.tag
        ):
            return f"It is not in {language.name}."
        for clause in _clauses(sentence.text, sentence.gesture, language):
            for rule in (_secret, figure, _name, _quotation, state, switch, holding, deed):
                if reason := rule(clause, self._known):
                    return reason
        return None

    def missing_figure(self, words: str, line: str) -> str:
        return ""


def _clauses(words: str, gesture: str, language: Language) -> Iterator[Clause]:
    """The grammar expects a player. A character tells far more often than it asks or orders."""
    for sentence in sentences(words):
        clauses = language.read(sentence, typos=False)
        of_old = {mark for one in clauses for mark in one.marks} & {"long_ago"}
        for one in clauses:
            tells = one.mood == "question" and "?" not in sentence
            tells |= one.mood == "request" and bool(one.marks & {"past", "ongoing"})
            yield replace(one, mood="statement" if tells else one.mood, marks=one.marks | of_old)
    for one in language.read(gesture, typos=False):  # something that the character is doing
        yield replace(
            one, mood="statement", marks={"ongoing", "gesture"} | one.marks & {"you", "your"}
        )


def _secret(clause: Clause, known: Known) -> str | None:
    """A guess at a secret is dropped, right or wrong, or the dropping would tell."""
    scene = known.facts.scene
    tables = {scene.world.spec.state[name].table for name in scene.untold_fields}
    named = [one for one in clause.names if one.table in tables]
    unknown = any(one.id.lower() not in known.terms for one in named)
    return "It guesses at a secret." if unknown and is_stated(clause) and not clause.verb else None


def _name(clause: Clause, known: Known) -> str | None:
    """An answer or an offer is about certain rows, and the words put another in their place."""
    facts = known.facts
    if not (facts.found or facts.offer) or not is_stated(clause) or not clause.is_live:
        return None
    said = known.language.read(" ".join((*facts.said, *facts.found))[:2000], False)
    tables = {name.table for one in said for name in one.names}
    for word in clause.words:
        if word.names and all(
            one.table in tables and one.id.lower() not in known.terms for one in word.names
        ):
            return f"The facts do not name {word.text} here."
    return None


def _quotation(clause: Clause, known: Known) -> str | None:
    if not {"quote", "you", "past"} <= clause.marks or clause.mood == "question":
        return None
    heard = known.read(*(text for text, _ in known.facts.heard)) + known.claims
    terms = claim_in(clause, known.language).terms - {known.verb_of(clause)}
    unheard = terms and not any(terms & one.terms for one in heard)
    return "It puts words in the player's mouth." if unheard else None
