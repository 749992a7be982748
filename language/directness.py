"""How plainly one clause asks for an action. Only a plain request acts."""

from typing import Literal

from forsooth.language.line import Line
from forsooth.language.patterns import Target, fit
from forsooth.language.reading import LIGHT_VERB, MOTION, Clause, Word

# asked      it is a request for the action
# nearly     it may be one, so the player is asked
# mentioned  it is about the action, and is no request
Directness = Literal["asked", "nearly", "mentioned"]

# Doing these first is no reason to wait.
_PRELUDES = {
    LIGHT_VERB,
    "leave",
    "stand",
    "놔두다",
    "두다",
    "놓다",
    "일어나다",
    "서두르다",
    "제치다",
}


def directness(target: Target, clause: Clause, line: Line) -> Directness | None:
    if target.kind != "action":
        return None
    if line.is_costly(target):
        meant = clause.mood in ("request", "intent") and clause.is_live
        return "asked" if meant and fit(target, [clause]) else None

    def is_its(word: Word) -> bool:
        return any(one in target.objects or one[0] == "@" for one in target.meanings(word))

    verb = clause.verb.concept if clause.verb else None
    its_verb = verb in target.verbs and verb != LIGHT_VERB
    named_here = any(map(is_its, clause.words))
    named = line.focus.get("topic") == target.name or any(map(is_its, line.words))
    moods = target.verbs.get(verb or "", {"request"})
    if verb == LIGHT_VERB and any("intent" in some for some in target.verbs.values()):
        moods = moods | {"intent"}  # "I'll do the dishes", where the example is "I'll wash" them
    # "Handle the papers" can only mean one thing; "handle the tower" does not mean going there.
    light = verb == LIGHT_VERB and named and not (named_here and MOTION in target.verbs)
    if (target.features([clause]), clause.mood) in target.examples and clause.is_live:
        return "nearly" if _waits(clause, line) else "asked"
    asking = [one for one, mood in target.examples if mood == clause.mood == "question"]
    if asking and clause.is_live and not clause.past and all(map(target.knows, clause.words)):
        if any(one <= target.features([clause]) for one in asking):  # as in "Any work?"
            return "asked"
    if not (named_here or ((its_verb or light) and not clause.objects)):
        return None
    if not clause.is_live or clause.past or clause.subject == "other":
        return "mentioned" if named_here or (named and its_verb) else None
    known = all(map(target.knows, clause.words))
    fitting = any(map(is_its, clause.objects)) if clause.objects else named or not target.objects
    wanted = clause.mood in moods and (clause.subject is None or clause.mood != "request")
    wanted |= clause.mood == "intent" and MOTION in target.verbs and clause.subject is None
    terse = clause.mood == "fragment" and known and its_verb
    if fitting and (its_verb or light) and (wanted or terse) and not _waits(clause, line):
        return "asked"
    if clause.mood == "question" and not (its_verb and clause.marks & {"can", "should"}):
        return "mentioned" if named_here else None
    if its_verb or (named_here and (light or (verb is None and known))):
        own_plan = clause.subject == "speaker" and clause.mood != "question"
        own_plan = own_plan and not (target.tables and its_verb and clause.mood == "intent")
        return "mentioned" if own_plan and MOTION not in target.verbs else "nearly"
    return "mentioned" if named_here and clause.mood != "request" else None


def _waits(clause: Clause, line: Line) -> bool:
    """ "Have lunch and then go" waits on something that is not the character's to do."""
    at = line.clauses.index(clause)
    if "then" not in clause.marks or not at:
        return False
    before = line.clauses[at - 1]
    if not before.verb or before.verb.concept in _PRELUDES or before.mood != clause.mood:
        return False
    return before.is_live and not any(directness(one, before, line) for one in line.targets)
