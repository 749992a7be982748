"""Checks a model's added words against the turn and the whole state, before they are released.

The check leans towards dropping: the author's line has said what matters, so a lost remark
costs little. It is a check and not a guarantee; docs/guarantees.md gives its miss rate.
"""

import re

from forsooth.language import false_events, false_facts
from forsooth.language.claims import claim_of
from forsooth.language.facts import Facts
from forsooth.language.hearing import Hearing
from forsooth.language.patterns import read
from forsooth.language.state_claims import verdicts
from forsooth.world.results import Dropped

MAX_WORDS = 400  # characters

_SENTENCE = re.compile(r"\S.*?(?:[.!?…~]+[\"'”’)]*(?=\s|$)|$)", re.M)


def check(words: str, facts: Facts) -> tuple[str, list[Dropped]]:
    """The sentences that may be released, unchanged, and those that may not."""
    kept: list[str] = []
    dropped = []
    for sentence in _SENTENCE.findall(words[: 4 * MAX_WORDS]):
        too_long = len("".join(kept) + sentence) > MAX_WORDS
        if reason := "It is too long." if too_long else _objection(Hearing(facts, sentence)):
            dropped.append(Dropped(words=sentence[:MAX_WORDS], reason=reason))
        else:
            kept.append(sentence)
    return " ".join(kept) if dropped or len(words) > 2 * MAX_WORDS else words, dropped


def _objection(heard: Hearing) -> str | None:
    if not heard.facts.looked_up and any(heard.sentence in line for line in heard.facts.said):
        return "It repeats the author's line."
    if reason := false_facts.unreadable(heard) or false_facts.invented_term(heard):
        return reason
    claims = [claim_of(one, heard.sentence) for one in read(heard.sentence, heard.lexicon, False)]
    heard.numbers = {number for claim in claims for number in claim.numbers}
    mentioned = {name for one in claims for word in one.clause.words for name in word.names}
    # With no look-up to keep to, a figure may also come from the named row itself.
    heard.outside = set() if heard.facts.looked_up else mentioned - heard.facts.names
    if re.search(r"\*\w[^*]+\*", heard.sentence) and claims and heard.strange(claims[0]):
        return "Its gesture involves a thing that the state does not hold."
    for claim in claims:
        named = {name for word in claim.clause.words for name in word.names}
        heard.topic = named & heard.facts.names or heard.topic
        about = verdicts(claim, heard.facts, heard.language, heard.usual_numbers(claim))
        for field, true in about.items():
            if field in heard.facts.scene.untold_fields:  # a lucky guess would tell it too
                return f"The character may not speak of {field}."
            if not true:
                return f"The state's {field} says otherwise."
        reason = (
            false_facts.wrong_number(heard, claim)
            or false_facts.wrong_name(heard, claim, bool(about))
            or false_facts.misattributed(heard, claim)
            or false_events.wrong_place(heard, claim)
            or false_events.possession(heard, claim, bool(about), claims)
            or false_events.goings_on(heard, claim, claims)
            or false_events.against_the_turn(heard, claim)
            or false_facts.beyond_the_lookup(heard, claim)
            or false_events.deed(heard, claim, bool(about))
        )
        if reason:
            return reason
    return false_events.anecdote(heard, claims)
