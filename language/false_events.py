"""Objections to a sentence's places, possessions and deeds. Each gives its reason, or None."""

import re

from forsooth.language import claim_words as wording
from forsooth.language.claims import Claim
from forsooth.language.hearing import Hearing
from forsooth.language.reading import LIGHT_VERB, MOTION

_HANDING = {MOTION, "give", "buy", "sell", "bring"}


def wrong_place(heard: Hearing, claim: Claim) -> str | None:
    there = (
        claim.asserted and not claim.denied and claim.clause.mood not in ("fragment", "supposition")
    )
    there = (
        there
        or bool(wording.HERE.search(heard.sentence.lower()) and not claim.negative)
        or "here" in claim.clause.text.split()
    )
    places = [word for word in claim.places if word in heard.strange(claim)]
    return f"The state puts no one in {places[0].text!r}." if there and places else None


def possession(heard: Hearing, claim: Claim, about_state: bool, claims: list[Claim]) -> str | None:
    has = claim.asserted and not claim.negative and claim.says(wording.HAS)
    has = has and not re.search(r"수\s?있|는지|신지", claim.clause.text)
    granted = claim.says(wording.TAKEN_FOR_GRANTED) and claim.clause.mood != "question"
    if not (has or granted):
        return None
    things = heard.strange(claim)
    if about_state:
        things = [word for word in things if word in claim.clause.objects]
    elif heard.facts.looked_up and not claim.concepts & heard.lookup_words:
        things += [word for word in claim.things if word.names and "you" in claim.clause.text]
    if not claim.things and claim.clause.subject != "speaker":  # "A sword, is yours"
        things = [
            word for one in claims if one.clause.mood == "fragment" for word in heard.strange(one)
        ]
    return f"The state holds no {things[0].text!r}." if things else None


def goings_on(heard: Hearing, claim: Claim, claims: list[Claim]) -> str | None:
    if not claim.asserted or claim.denied or not claim.says(wording.UNDER_WAY):
        return None
    if claim.numbers and heard.facts.offer:
        return "The offer has not been taken."
    things = [word for one in claims for word in heard.strange(one) if not heard.is_ours(word)]
    someone = any(one.clause.subject for one in claims) or claim.says(wording.HAS)
    plain = not heard.sentence.isascii() or len(things) > 1 or claim.clause.subject == "speaker"
    return f"The state holds no {things[0].text!r}." if things and someone and plain else None


def against_the_turn(heard: Hearing, claim: Claim) -> str | None:
    offer, ours = heard.facts.offer, claim.concepts & heard.rule_words
    offered = {one.id for one in offer.options} if offer else set()
    if claim.says(wording.CANNOT) and ours and not claim.imagined:
        if any(name.id in offered for word in claim.clause.words for name in word.names):
            return "It denies what is offered."
    if len(offered) > 1 and claim.says(wording.BOTH) and not claim.denied:
        if "?" not in heard.sentence:
            return "Only one option can be taken."
    hangs = heard.facts.done and wording.STILL_HANGS.search(heard.sentence.lower())
    if hangs and claim.concepts & {"record", "choose"} and not claim.numbers:
        return "It denies what was done."
    return None


def deed(heard: Hearing, claim: Claim, about_state: bool) -> str | None:
    """What the world does not hold did not happen; what it does hold may not be denied."""
    patterns = heard.facts.matcher.patterns(heard.language)
    done = set().union(
        *(patterns.targets["action", one.action].vocabulary for one in heard.facts.done)
    )
    verbs = {word.concept for word in claim.clause.words if word.role == "verb"} - {LIGHT_VERB}
    if claim.negative and (
        claim.denied or about_state or not claim.deed or not heard.strange(claim)
    ):
        named = any(word.names for word in claim.clause.words)
        unfinished = done and claim.says(wording.UNDONE) and not heard.strange(claim)
        if (
            unfinished
            and claim.asserted
            and not about_state
            and not claim.concepts & heard.rule_words
        ):
            return "It denies what was done."
        denies = claim.asserted and not about_state and not named and verbs & done
        return "It denies what was done." if denies and not heard.strange(claim) else None
    if not claim.deed or (
        not claim.things
        and any(w.role == "noun" for w in claim.clause.words)
        and not verbs - heard.rule_words
        and not claim.says(wording.DONE)
    ):
        return None
    verb = claim.clause.verb
    foreign = verb and verb.concept not in {
        LIGHT_VERB,
        "find",
        "tell",
        "leave",
        *heard.rule_words,
    }
    foreign = (
        foreign
        and verb
        and verb.concept not in wording.HARMLESS_VERBS
        and verb.text not in wording.HARMLESS_VERBS
    )
    strange = heard.strange(claim)
    echoes = claim.says(wording.DONE) or (
        claim.concepts & done and claim.clause.subject != "speaker"
    )
    if done and echoes and not strange and not (verbs - done) & (heard.rule_words | _HANDING):
        return None  # what was done, in other words
    if about_state:
        moves = claim.says(wording.LEAVES) or not claim.clause.objects
        backed = not any(word in strange for word in claim.clause.objects) and (
            not foreign or moves
        )
    else:
        moved = claim.says(wording.LEAVES) and MOTION in done
        moved |= MOTION in done and verbs <= {MOTION, "have"}
        backed = bool(done) and not strange and (verbs <= done | {"tell", "find"} or moved)
    return None if backed else "It claims a deed that was not done."


def anecdote(heard: Hearing, claims: list[Claim]) -> str | None:
    """However its clauses were read, a sentence in the past may hold only the turn's things."""
    lower = heard.sentence.lower()
    dated = wording.OCCASION.search(lower) and not re.match(r"(did|have|were) you", lower)
    told = any(one.clause.past and not one.imagined for one in claims) and "?" not in lower
    if not (dated or told) or any(one.denied and one.clause.past for one in claims):
        return None
    for claim in claims:
        for word in claim.things if dated and heard.facts.looked_up else heard.strange(claim):
            if not heard.is_ours(word) and (
                dated or (claim.asserted and (claim.clause.past or word.names))
            ):
                return f"Nothing in this turn happened to {word.text!r}."
    return None
