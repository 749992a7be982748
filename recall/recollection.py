"""Which memories answer a question, and which of them a later one has replaced."""

from collections.abc import Sequence
from datetime import datetime

from forsooth.languages import statements
from forsooth.recall.query import RELATED, Query, held, terms_of
from forsooth.storage.scoring import Hit

ENOUGH = 0.3  # of `fit`
_AS_GOOD = 0.05  # so near to the best, a memory is told too
_TOLD = 3
# Likenesses by the encoder: two words for one thing, two of one kind, related ones, and a line
# that is about a thing.
_SAME, _ONE_KIND, _ALIKE, _SOMEWHAT = 0.7, 0.55, 0.42, 0.35
_AT_ALL = 0.27  # below this likeness, a line has nothing to do with a thing


def age(hit: Hit) -> tuple[datetime, int]:
    return datetime.fromisoformat(hit.details["at"]), hit.id


def answering(query: Query, hits: Sequence[Hit]) -> tuple[list[Hit], float]:
    """Oldest first, and how well the best fits. None is given without what may replace it."""
    fits = {hit.id: fit(query, hit) for hit in hits}
    best = max(fits.values(), default=0)
    near = [hit for hit in hits if fits[hit.id] >= max(ENOUGH, best - _AS_GOOD)]
    found = {current.id: current for hit in near for current in standing(query, hit, hits)}
    newest = {hit.text: hit for hit in sorted(found.values(), key=age)}
    return sorted(newest.values(), key=age)[-_TOLD:], best


def fit(query: Query, hit: Hit) -> float:
    """From 0 to 1."""
    found = terms_of(hit.text) | {*hit.details.get("topic", "").split()}
    asked = statements.asked_for(query.text)
    if not asked or not _same_person(query.text, hit.text, found):
        return 0
    weights = {term: 0.4 if statements.is_liking(term) else 1 for term in asked}
    covered = {
        term: weights[term] * (held(term, found) or _near(query, term, hit.text)) for term in asked
    }
    cover = sum(covered.values()) / sum(weights.values())
    if not any(n for term, n in covered.items() if weights[term] == 1) and len(asked) > 1:
        cover = 0  # a favourite flower is no favourite song
    named = statements.NAME in hit.details.get("topic", "").split() or statements.names(hit.text)
    cover += 0.15 * bool(cover and named and statements.names(query.text))
    # The question's frame, as "do you remember me telling you", is like any memory at all.
    if not cover and len(asked) <= 2 and query.likeness(hit.text, to=" ".join(asked)) < _SOMEWHAT:
        return 0
    meaning, alone = query.likeness(hit.text), 0.55 if min(weights.values()) < 1 else 1.1
    # The meaning of a whole line is blurred by its wording, so words must agree a little too.
    score = (cover + 1.2 * meaning) / 2 if meaning and cover else 0.7 * cover or alone * meaning
    return max(score, 0.5 * hit.close)


def _near(query: Query, term: str, text: str) -> float:
    """A cello is an instrument, by the encoder alone."""
    asked = statements.spelt(query.text).get(term, term)
    words = [*statements.spelt(text).values()][:12]
    best = max((query.likeness(word, to=asked) for word in words), default=0)
    if best >= _SAME:
        return RELATED
    # One related word is not enough: a line about a mare may name the coast, and is about no boat.
    is_related = best >= (_ONE_KIND + _ALIKE) / 2 and query.likeness(text, to=asked) >= _AT_ALL
    return best if is_related else 0


def _same_person(question: str, text: str, found: set[str] | frozenset[str]) -> bool:
    """What is true of the player's sister is not true of the player, nor the other way round."""
    asked, about = terms_of(question), statements.subject(text)
    if about and not any(held(term, asked) for term in about):
        return False
    return all(held(term, found) for term in statements.people(question))


def standing(query: Query, old: Hit, hits: Sequence[Hit]) -> list[Hit]:
    """The memory, or what has surely replaced it; with any later one that may have."""
    later = sorted((hit for hit in hits if age(hit) > age(old)), key=age)
    if new := next((hit for hit in later if replaces(query, hit, old)), None):
        return standing(query, new, later)
    return [old, *[hit for hit in later if _may_replace(query, hit, old)][-1:]]


def replaces(query: Query, new: Hit, old: Hit) -> bool:
    if age(new) <= age(old) or "happened" in (new.details["kind"], old.details["kind"]):
        return False
    topics = new.details.get("topic"), old.details.get("topic")
    if new.details.get("replaces") == old.text or (all(topics) and topics[0] == topics[1]):
        return True
    if "replaces" in new.details or not _may_replace(query, new, old):
        return False  # a model has read it, and saw no such thing
    if (
        topics[1]
        and not statements.is_bare_correction(new.text)
        and statements.people(new.text) != statements.people(old.text)
    ):
        return False  # "I moved my horse" is about the horse, and not about where the player lives
    if statements.is_change(new.text):
        return True
    # "Now" and "not" replace a fact only with another of its kind: black is not replaced by hungry.
    ours, theirs = statements.spelt(new.text), statements.spelt(old.text)
    added, dropped = (
        [word for term, word in own.items() if not held(term, other)]
        for own, other in ((ours, theirs), (theirs, ours))
    )
    return statements.is_correction(new.text) and (
        not (added and dropped) or any(_alike(query, a, b) for a in added for b in dropped)
    )


def _alike(query: Query, first: str, other: str) -> bool:
    kinds = (str.isdigit, str.istitle)
    if not first.isascii() or any(kind(first) and kind(other) for kind in kinds):
        return True
    return query.likeness(first, to=other) >= _ONE_KIND


def _may_replace(query: Query, new: Hit, old: Hit) -> bool:
    if "happened" in (new.details["kind"], old.details["kind"]) or new.text == old.text:
        return False
    ours, theirs = statements.spelt(new.text).keys(), statements.spelt(old.text).keys()
    subjects = statements.subject(new.text), statements.subject(old.text)
    if any(
        own_subject and own_subject.isdisjoint(said)
        for own_subject, said in zip(subjects, (theirs, ours), strict=True)
    ):
        return False
    shared = sum(bool(held(term, ours)) for term in theirs)
    if not statements.is_correction(new.text):
        topics = new.details.get("topic"), old.details.get("topic")
        goes_on = new.position == old.position + 1 and statements.refers_back(new.text)
        return goes_on or (not all(topics) and 2 * shared >= len(theirs) > 1)
    follows = new.position == old.position + 1 and statements.is_change(new.text)
    meaning = query.likeness(new.text, to=old.text)
    return bool(shared) or meaning >= _ALIKE or (follows and not 0 < meaning < _ALIKE / 2)
