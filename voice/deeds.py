"""A deed that is claimed, as done or under way, and did not happen."""

from dataclasses import replace
from itertools import pairwise

from forsooth.languages.clauses import DO, GET, Clause
from forsooth.voice.claims import Known, claim_in, is_stated
from forsooth.world.search.hints import is_done

_LIKE_AN_ACTION = 0.3
_VERY_LIKE = 0.35  # enough for a gesture, even with another verb
_GIVE = "give"  # its first synonym in each language


def deed(clause: Clause, known: Known) -> str | None:
    if not is_stated(clause) or not clause.marks & {"past", "ongoing"}:
        return None
    if "long_ago" in clause.marks or not known.is_deed(clause):
        return None
    facts, claim, verb = known.facts, claim_in(clause, known.language), known.verb_of(clause)
    ran = {one.action: one.args for one in facts.results if one.success}
    only_offered = facts.offer and not ran and not claim.denies
    if only_offered and verb == DO and "past" in clause.marks and not claim.terms:
        return "It claims to have done what is only offered."
    earlier = known.read(*(reply for _, reply in facts.heard))
    alike = [one for one in known.claims + earlier if one.denies == claim.denies]
    targets, actions = known.lessons.actions, facts.scene.world.spec.actions
    if only_offered and facts.offer and (offered := targets.get(facts.offer.action)):
        if verb in offered.terms - {DO} and not clause.marks & {"you", "other"}:
            return f"It claims {offered.name}, which is only offered."
    if not clause.content or any(claim.terms <= one.terms for one in alike):
        return None

    (scores,) = known.lessons.as_requests([replace(clause, mood="request")])
    name = max(scores, key=scores.__getitem__, default="")
    like = scores.get(name, 0) >= _LIKE_AN_ACTION and (
        verb in (DO, *targets[name].terms)
        or not (clause.names or clause.object)
        or (scores[name] >= _VERY_LIKE and "ongoing" in clause.marks and not ran)
    )
    values = [value for args in ran.values() for value in args.values()]
    handled = {id for one in values for id in (one if isinstance(one, dict) else [one])}
    handled |= {value for value in facts.scene.state.values() if isinstance(value, str)}
    strays = [one.id for one in clause.names if one.id not in handled]
    if claim.denies:
        same = like and name in ran and not (claim.numbers or strays)
        return f"It denies {name}, which ran." if same else None
    if like and not (name in ran or is_done(facts.scene, actions[name])):
        if strays or not (clause.names or any(scores.get(one or "", 0) > 0.1 for one in ran)):
            return f"It claims {name}, which did not run."
    if "other" in clause.marks or any("you" in one.cues for one in clause.words[:2]):
        return None
    hands_over = verb in (GET, _GIVE) or bool(clause.marks & {"you", "your"})
    if strays and ("past" in clause.marks or hands_over or "gesture" not in clause.marks):
        if not any({verb, strays[0].lower()} <= one.terms for one in alike):
            return f"It claims a deed with {strays[0]}, and none was done."
    told = verb in ("", DO) or any(verb in one.terms for one in alike)
    told |= any(verb in targets[one].terms for one in scores if one in ran)
    # "I cracked it" is about what the player spoke of.
    pointed = any(a.base == clause.verb and "it" in b.cues for a, b in pairwise(clause.words))
    added = "and" in clause.marks and "past" in clause.marks and clause.object
    if not told and (added if ran else pointed or "result" in clause.marks):
        return "It claims a deed that is none of this turn's."
    return None
