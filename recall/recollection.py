"""Which memories answer a question, and which of them a later one has replaced."""

from collections.abc import Collection, Sequence
from datetime import datetime

from forsooth.languages.statements import NAME, read_statement
from forsooth.languages.terms import has_korean, is_liking, members, related
from forsooth.recall.query import RELATED, Query, term_match, terms_of
from forsooth.storage.scoring import Hit

_MIN_FIT = 0.3  # below this, a memory is no answer
_TIE_MARGIN = 0.05  # a memory that fits nearly as well as the best is told too
_MAX_TOLD = 3

# Thresholds on the encoder's similarity.
_SYNONYMS = 0.7  # two words for one thing
_SAME_KIND = 0.55  # two things of one kind, such as two colours
_CLOSE_WORDS = 0.485  # a thing and its kind, such as a cello and an instrument
_SAME_SUBJECT = 0.42  # two lines about one matter
_ABOUT = 0.35  # a line and the thing that it is about
_UNRELATED = 0.27  # below this, a line has nothing to do with a thing

# The weights of `fit`, which were tuned on the memory questions in benchmarks/sets/tuning.
_LIKING_WEIGHT = 0.4  # "favourite" says less about a question than its other words do
_NAME_BONUS = 0.15  # for a memory that gives a name, when a name is asked for
_MEANING_BESIDE_WORDS = 1.2
_WORDS_ALONE = 0.7
_MEANING_ALONE = 1.1
_MEANING_ALONE_FOR_A_LIKING = 0.55  # any two likings are alike to the encoder
_NEAR_BY_VECTOR = 0.5  # the least fit of a memory that vector search found close
_WORDS_COMPARED = 12  # words of a memory that the encoder compares with a question's term


def time_order(hit: Hit) -> tuple[datetime, int]:
    """Return a key that sorts memories from the oldest to the newest."""
    return datetime.fromisoformat(hit.details["at"]), hit.id


def answering(query: Query, hits: Sequence[Hit]) -> tuple[list[Hit], float]:
    """Return the memories that answer a question, oldest first, and how well the best fits."""
    fits = {hit.id: fit(query, hit) for hit in hits}
    question = read_statement(query.text)
    if question.people and question.has("naming"):  # "What is my horse called?"
        hits_with_names = [hit for hit in hits if fits[hit.id] >= _MIN_FIT and _gives_a_name(hit)]
        fits = {hit.id: fits[hit.id] for hit in hits_with_names or hits}
    best = max(fits.values(), default=0)
    near = [hit for hit in hits if fits.get(hit.id, 0) >= max(_MIN_FIT, best - _TIE_MARGIN)]
    found = {current.id: current for hit in near for current in current_versions(query, hit, hits)}
    newest = {hit.text: hit for hit in sorted(found.values(), key=time_order)}
    return sorted(newest.values(), key=time_order)[-_MAX_TOLD:], best


def fit(query: Query, hit: Hit) -> float:
    """Return how well a memory answers a question, from 0 to about 1."""
    found = terms_of(hit.text) | {*hit.details.get("topic", "").split()}
    found |= {*read_statement(hit.text).standard_topics}  # one line may tell of several
    asked = read_statement(query.text).terms_asked
    if not asked or not _is_about_the_same_person(query.text, hit.text, found):
        return 0
    words = _fit_by_words(query, hit, found)
    # A question's frame, such as "do you remember me telling you", is like any memory at all.
    if not words and len(asked) <= 2 and query.likeness(hit.text, to=" ".join(asked)) < _ABOUT:
        return 0
    meaning = query.likeness(hit.text)
    if words and meaning:
        score = (words + _MEANING_BESIDE_WORDS * meaning) / 2
    elif words:
        score = _WORDS_ALONE * words
    elif any(map(is_liking, asked)):
        score = _MEANING_ALONE_FOR_A_LIKING * meaning
    else:
        score = _MEANING_ALONE * meaning
    return max(score, _NEAR_BY_VECTOR if hit.close else 0)


def _fit_by_words(query: Query, hit: Hit, found: Collection[str]) -> float:
    """Return the weighted share of the question's terms that a memory has."""
    question = read_statement(query.text)
    coverage = {term: _coverage(query, term, hit.text, found) for term in question.terms_asked}
    if len(coverage) > 1 and not any(coverage[term] for term in coverage if not is_liking(term)):
        return 0  # a favourite flower is no favourite song
    weights = {term: _LIKING_WEIGHT if is_liking(term) else 1 for term in coverage}
    share = sum(weights[term] * coverage[term] for term in coverage) / sum(weights.values())
    return share + _NAME_BONUS if share and question.has("naming") and _gives_a_name(hit) else share


def _gives_a_name(hit: Hit) -> bool:
    return NAME in hit.details.get("topic", "").split() or read_statement(hit.text).has("naming")


def _coverage(query: Query, term: str, text: str, found: Collection[str]) -> float:
    """Return how far a memory has one term: itself, a related one, or a thing of its kind."""
    if directly := term_match(term, found):
        return directly
    if any(term_match(member, found) == 1 for member in members(term)):
        return RELATED
    asked = read_statement(query.text).spellings.get(term, term)
    words = [*read_statement(text).spellings.values()][:_WORDS_COMPARED]
    best = max((query.likeness(word, to=asked) for word in words), default=0)
    if best >= _SYNONYMS:
        return RELATED
    # One related word is not enough: a line about a mare may name the coast, and is about no boat.
    return best if best >= _CLOSE_WORDS and query.likeness(text, to=asked) >= _UNRELATED else 0


def _is_about_the_same_person(question: str, text: str, found: Collection[str]) -> bool:
    """Are a question and a memory about one person?

    What is true of the player's sister is not true of the player, nor the other way round.
    """
    asked, memory = terms_of(question), read_statement(text)
    people = [_words_for(person) for person in read_statement(question).people]
    meant = asked.union(*people, *map(members, asked))
    is_named = any(term_match(term, meant) for term in memory.subject)
    if memory.is_only_about_another and not (is_named or read_statement(question).asks_who):
        return False
    is_anothers = memory.owner and not any(term_match(term, meant) for term in memory.owner)
    if is_anothers and people:
        return False  # "my mother's cat" is not "my cat"
    return all(any(term_match(term, found) for term in words) for words in people)


def _words_for(person: str) -> set[str]:
    """Return the words that may stand for a person or pet.

    Korean compounds such as 여자친구 are cut in many ways, so each synonym is tried apart.
    """
    synonyms = related(person) if has_korean(person) else ()
    return {person, *members(person), *synonyms}


def current_versions(query: Query, old: Hit, hits: Sequence[Hit]) -> list[Hit]:
    """Return a memory, or what has surely replaced it, with any later one that may have."""
    later = sorted((hit for hit in hits if time_order(hit) > time_order(old)), key=time_order)
    if new := next((hit for hit in later if replaces(query, hit, old)), None):
        if _is_about_another_of_its_facts(query, old, new):
            return [old]
        return current_versions(query, new, later)
    return [old, *[hit for hit in later if _may_replace(query, hit, old)][-1:]]


def _is_about_another_of_its_facts(query: Query, old: Hit, new: Hit) -> bool:
    """Is the question about a part of the `old` memory that the `new` one leaves true?

    A move does not cure the allergy in "I live in Denver, and I'm allergic to nuts".
    """
    topic = old.details.get("topic", "").split()
    if not topic or not read_statement(old.text).has_several_facts:
        return False
    asked = read_statement(query.text).terms_asked
    corrected = terms_of(new.text).union(topic)
    is_in_old = any(term_match(term, terms_of(old.text)) for term in asked)
    return is_in_old and not any(term_match(term, corrected) for term in asked)


def replaces(query: Query, new: Hit, old: Hit) -> bool:
    """Has the `new` memory surely made the `old` one untrue?"""
    kinds = (new.details["kind"], old.details["kind"])
    if time_order(new) <= time_order(old) or "happened" in kinds:
        return False
    old_topic = old.details.get("topic")
    has_same_topic = old_topic and old_topic == new.details.get("topic")
    if has_same_topic or new.details.get("replaces") == old.text:
        return True
    if "replaces" in new.details:
        return False  # a model has read it, and found that it does not replace this one
    if not _may_replace(query, new, old):
        return False
    later, earlier = read_statement(new.text), read_statement(old.text)
    is_about_others = later.people != earlier.people and not _continues(new, old)
    if old_topic and is_about_others and not later.is_bare_correction:
        return False  # "I moved my horse" is about the horse, and not about where the player lives
    if later.is_change or not later.is_correction:
        return later.is_change
    # "Now" and "not" replace a fact only with another of its kind: black is not replaced by hungry.
    added = [
        word for term, word in later.spellings.items() if not term_match(term, earlier.spellings)
    ]
    dropped = [
        word for term, word in earlier.spellings.items() if not term_match(term, later.spellings)
    ]
    if not (added and dropped):
        return True
    return any(_are_of_one_kind(query, word, other) for word in added for other in dropped)


def _are_of_one_kind(query: Query, word: str, other: str) -> bool:
    if not word.isascii():
        return True  # there is no encoder to tell
    if (word.isdigit() and other.isdigit()) or (word.istitle() and other.istitle()):
        return True
    return query.likeness(word, to=other) >= _SAME_KIND


def _continues(new: Hit, old: Hit) -> bool:
    """Is the `new` memory the very next one, and does it say "it" or "she" of the `old`?"""
    later = read_statement(new.text)
    return new.position == old.position + 1 and later.has("back_reference") and not later.subject


def _may_replace(query: Query, new: Hit, old: Hit) -> bool:
    if "happened" in (new.details["kind"], old.details["kind"]) or new.text == old.text:
        return False
    if _continues(new, old):
        return True
    later, earlier = read_statement(new.text), read_statement(old.text)
    if not later.may_correct(old.details.get("topic", "")):
        return False
    for statement, other in ((later, earlier), (earlier, later)):
        if statement.subject and statement.subject.isdisjoint(other.spellings):
            return False
    shared = sum(bool(term_match(term, later.spellings)) for term in earlier.spellings)
    if not later.is_correction:
        have_topics = new.details.get("topic") and old.details.get("topic")
        shares_half = 2 * shared >= len(earlier.spellings) > 1
        return shares_half and not have_topics
    meaning = query.likeness(new.text, to=old.text)
    is_next_change = new.position == old.position + 1 and later.is_change
    is_far_off = 0 < meaning < _SAME_SUBJECT / 2  # 0 means that there is no encoder
    return bool(shared) or meaning >= _SAME_SUBJECT or (is_next_change and not is_far_off)
