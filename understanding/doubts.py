"""Estimates the probability that a line really asks for the action that it is most like.

The evidence is weighed by logistic regression. `benchmarks/fit_weights.py` learned the weights.
"""

import math
from collections.abc import Iterator, Mapping

from forsooth.languages.clauses import Clause
from forsooth.understanding.examples import Target

_WELL_TAUGHT = 10  # lines

# For each piece of evidence, its weight for an untaught action and for a taught one.
WEIGHTS = {
    "bias": (-1.7, -1.6),
    "score": (1.5, 0.8),
    "lead over other actions": (5.1, 5.5),
    "lead over other talk": (3.4, 2.2),
    "no grammar": (-0.3, -0.3),
    "a question": (-3.0, -2.9),
    "a remark": (-1.8, -1.4),
    "no verb": (-1.1, -0.3),
    "in the past": (-2.9, -2.6),
    "for another time": (-1.0, -1.0),
    "the player will do it": (-2.2, -1.9),
    "another verb": (-0.2, 0.0),
    "another object": (-0.1, 0.0),
    "no object": (-0.7, 0.0),
    "the opposite": (-1.8, -2.1),
}


def is_taught(target: Target) -> bool:
    return len(target.taught) >= _WELL_TAUGHT


def likelihood(target: Target, evidence: Mapping[str, float]) -> float:
    column = is_taught(target)
    total = sum(WEIGHTS[name][column] * value for name, value in evidence.items())
    return 1 / (1 + math.exp(-WEIGHTS["bias"][column] - total))


def doubts(target: Target, terms: set[str], clause: Clause, line: list[Clause]) -> Iterator[str]:
    """Yield what is unusual about a clause as a request. `terms` are the action's known words.

    Nothing is doubted that the author's own examples do.
    """
    unusual, is_usual_mood = clause.marks - target.marks, clause.mood in target.moods
    # "What is my job?" is not "What is the job?".
    alike = (e for e in target.clauses if "mine" in e.marks or "mine" not in clause.marks)
    is_new_question = clause.asks and clause.asks not in {example.asks for example in alike}
    if is_new_question or (clause.mood == "question" and not is_usual_mood):
        yield "a question"
    if clause.mood == "fragment" and not is_usual_mood:
        yield "no verb"
    # "The hot spring, it was lovely" names a thing only to remark on it.
    main = clause if clause.verb or "request" in clause.marks else line[-1]
    is_usual = "statement" in target.moods and terms.issuperset(target.terms_in(main))
    if "statement" in (clause.mood, main.mood) and not is_usual:
        yield "a remark"
    if "past" in unusual:
        yield "in the past"
    if "time" in unusual and clause.is_directive:
        yield "for another time"
    if "own" in unusual and clause.mood != "request":
        yield "the player will do it"
    says_not = any("negation" in word.cues for word in clause.words)
    if target.is_opposed(clause) or (says_not and not target.has_verb(clause, negated=True)):
        yield "the opposite"
    if target.is_open:
        return
    verb = target.language.vocabulary.concept(clause.verb)
    if verb and verb not in terms:
        yield "another verb"
    said = {term for part in line for term in target.terms_in(part)} - {verb}
    if clause.object and target.term(clause.object, clause) not in terms:
        if _has_fixed_object(target):
            yield "another object"
    elif not said & terms and all(
        example.object for example in target.clauses[: len(target.texts)]
    ):
        yield "no object"


def is_object_ruled_out(target: Target, line: list[Clause]) -> bool:
    """Does the line ask for something else in place of what the author's examples act on?"""
    authors = target.clauses[: len(target.texts)]
    usual = {target.term(clause.object, clause) for clause in authors if clause.object}
    return not target.intent.params and any(
        target.term(clause.object, clause) in usual
        for clause in line[:-1]
        if clause.object and {"negation", "except_last"} <= clause.marks
    )


def _has_fixed_object(target: Target) -> bool:
    """Do the examples agree on an object?

    "Build a house", "build a wall" and "build a pool" show that anything may be built.
    """
    objects = [target.term(clause.object, clause) for clause in target.clauses if clause.object]
    return len(set(objects)) < 3 or any(term[0] == "§" for term in objects)
