"""Holds a claim against the fields of the state that it speaks of."""

import re
from typing import Any

from forsooth.language import claim_words as wording
from forsooth.language.claims import Claim
from forsooth.language.facts import Facts
from forsooth.language.patterns import Target
from forsooth.language.reading import LIGHT_VERB, Name
from forsooth.world.schema import StateField

_KEEPING = {"choose", "record", "change", "have", "buy", "give"}
_ABOUT_IT = _KEEPING | {"level", LIGHT_VERB}


def verdicts(claim: Claim, facts: Facts, language: str, usual: set[float]) -> dict[str, bool]:
    """For each field that the clause speaks of, whether it speaks truly."""
    found = {}
    for target in facts.targets(language, "state"):
        field, value = facts.scene.world.spec.state[target.name], facts.scene.state[target.name]
        if field.type == "bool":
            verdict = _of_flag(claim, facts, target, value)
        elif field.type == "records":
            verdict = _of_records(claim, facts, target, value, usual)
        else:
            verdict = _of_name(claim, field, value)
        if verdict is not None:
            found[target.name] = verdict
    return found


def _of_flag(claim: Claim, facts: Facts, target: Target, value: bool) -> bool | None:
    lexicon = facts.matcher.lexicon
    topic = claim.concepts & target.vocabulary - {LIGHT_VERB, "what", "where", "have"}
    has_noun = any(one in lexicon.nouns or one not in lexicon.verbs for one in topic)
    # Its verb alone counts when nothing else could be meant: "I've sorted them."
    other_noun = any(
        word.role == "noun" and word.concept not in topic for word in claim.clause.words
    )
    by_verb = topic and not other_noun and (claim.deed or claim.negative)
    if topic and claim.says(wording.PARTLY) and claim.asserted and not claim.denied:
        return False  # a flag has no halfway
    left_undone = claim.says(wording.UNDONE) and not claim.says(wording.OVER)
    if not (has_noun or by_verb) or not (
        claim.asserted or (left_undone and value and not claim.imagined)
    ):
        return None
    just_changed = any(one.field == target.name for done in facts.done for one in done.changes)
    if just_changed and claim.says(wording.ONCE) and claim.negative:
        return True
    return bool(value) != claim.negative


def _of_name(claim: Claim, field: StateField, value: Any) -> bool | None:
    named = {
        one.id for word in claim.clause.words for one in word.names if one.table == field.table
    }
    if not named:
        return None
    if value in named and _says_of_name(claim, wording.RETURNING) and not claim.imagined:
        return False  # one only goes back to where one is not
    denied = claim.clause.negated and claim.clause.mood != "question"
    if claim.says(wording.HERE) and not claim.says(wording.LEAVES) and not denied:
        if claim.asserted or claim.clause.mood == "question" or "here in" in claim.clause.text:
            return value in named
    if len(named) > 1 and claim.says(wording.NOT_BUT):
        return None
    if not claim.asserted:
        # Even an offer to leave a place takes being there for granted.
        leaves = _says_of_name(claim, wording.LEAVING)
        return False if leaves and value not in named and not claim.imagined else None
    if claim.says(wording.LEAVES) and len(named) == 1:
        return value not in named or claim.negative
    praises = "만큼" in claim.clause.text or "like" in claim.clause.text.split()
    return (value in named) != (claim.negative and not praises)


def _says_of_name(claim: Claim, form: str) -> bool:
    names = (re.escape(word.text) for word in claim.clause.words if word.names)
    return any(re.search(form.format(name), claim.clause.text, re.I) for name in names)


def _of_records(
    claim: Claim, facts: Facts, target: Target, records: list[dict[str, Any]], usual: set[float]
) -> bool | None:
    field = facts.scene.world.spec.state[target.name]
    tables = {one.table for one in field.fields.values()}
    if claim.denied and claim.says(wording.OUTSIDE):
        return None
    passed_over = r"\b(over|not|than) (the |an? )?{0}|{0}\s?(대신|말고|보다|[이가] 아니)"
    words = [
        word
        for word in claim.clause.words
        if not re.search(passed_over.format(re.escape(word.text)), claim.clause.text, re.I)
    ]
    named = {one for word in words for one in word.names if one.table in tables}
    # The key says which record; the other fields say what it holds.
    held_tables = {one.table for key, one in field.fields.items() if key not in field.key} - {None}
    valued = any(one.table in (held_tables or tables) for one in named)
    verbs = claim.concepts - {word.concept for word in claim.things if claim.clause.verb}
    keeps = bool((claim.concepts if claim.negative else verbs) & _KEEPING) and (
        claim.deed or claim.negative
    )
    keeps |= bool(named) and claim.says(wording.UNDONE)
    holds = claim.deed or claim.says(wording.HOLDS) or claim.says(wording.HAS)
    own = _ABOUT_IT | target.vocabulary
    others = [word for word in claim.things if not word.names and word.concept not in own]
    denies = claim.negative and not facts.looked_up and not others
    if not claim.asserted or not (keeps or (valued and (holds or denies))):
        return None
    if not named and (others if claim.negative else claim.things):
        return None  # about something else, which the other rules will see to
    keys = {record[key] for record in records for key in field.key}
    numbers = [number for number in claim.numbers if number in keys | usual]

    def has(record: dict[str, Any], name: Name) -> bool:
        return any(
            one.table == name.table and record[key] == name.id for key, one in field.fields.items()
        )

    held = any(
        all(has(record, name) for name in named) and all(n in record.values() for n in numbers)
        for record in records
    )
    return held != claim.negative
