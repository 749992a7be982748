"""Whether: the reasons to think that a clause does not ask for the action that it is most like."""

from collections.abc import Iterator

from forsooth.languages.clauses import DO, GET, Clause
from forsooth.understanding.examples import Target

# What each takes off the action's score. They were set on the worlds in benchmarks/sets/tuning.
WEIGHTS = {
    "a question": 0.7,
    "another question": 0.4,
    "a remark": 0.7,
    "no verb": 0.2,
    "the player's own deed": 0.2,
    "in the past": 0.5,
    "for another time": 0.75,
    "the player will do it": 0.8,
    "another verb": 0.36,
    "other news": 0.55,
    "a vague verb": 0.05,
    "another object": 0.5,
    "no object": 0.35,
    "the opposite": 0.6,
}


def doubts(target: Target, clause: Clause, line: list[Clause]) -> Iterator[str]:
    """Nothing is doubted that the action's own examples do."""
    unusual = clause.marks - target.marks
    if clause.mood != "request" and clause.mood not in target.moods:
        yield {
            "question": "a question",
            "statement": "a remark",
            "fragment": "no verb",
            "intent": "the player's own deed",
        }[clause.mood]
    elif clause.asks and clause.asks not in {one.asks for one in target.clauses}:
        yield "another question"
    # "The hot spring, it was lovely" names a thing only to remark on it.
    topic = not clause.verb and "request" not in clause.marks and "statement" not in target.moods
    if topic and clause.mood != "statement" and line[-1].mood == "statement":
        yield "a remark"
    if clause.mood == "fragment" and "fragment" not in target.moods and len(clause.content) > 1:
        counted = any(word.role == "number" for word in clause.words)
        if not (counted or target.is_open or target.terms.issuperset(target.terms_in(clause))):
            yield "a remark"  # "nice apples"
    if "past" in unusual:
        yield "in the past"
    if "time" in unusual and clause.orders:
        yield "for another time"
    if "own" in unusual and clause.mood != "request":
        yield "the player will do it"
    if target.is_opposed(clause):
        yield "the opposite"
    if target.is_open:
        return
    verb = target.language.vocabulary.concept(clause.verb)
    if verb and verb not in target.terms:
        orders = clause.orders
        yield "a vague verb" if verb in (DO, GET) else "another verb" if orders else "other news"
    said = {term for one in line for term in target.terms_in(one)} - {verb}
    if clause.object and target.term(clause.object, clause) not in target.terms:
        if _has_fixed_object(target):
            yield "another object"
    elif not said & target.terms and all(one.object for one in target.clauses[: len(target.texts)]):
        yield "no object"


def _has_fixed_object(target: Target) -> bool:
    """ "Build a house", "build a wall" and "build a pool" show that anything may be built."""
    objects = [target.term(one.object, one) for one in target.clauses if one.object]
    return len(set(objects)) < 3 or any(one[0] == "§" for one in objects)
