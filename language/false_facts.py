"""Objections to a sentence's terms, numbers and names. Each gives its reason, or None."""

import re

from forsooth.language import claim_words as wording
from forsooth.language.claims import Claim, numbers_in
from forsooth.language.english_words import STOP, lemmas
from forsooth.language.hearing import Hearing
from forsooth.language.numbers import value_of
from forsooth.language.reading import LIGHT_VERB, Word
from forsooth.world.schema import all_wordings

# Words that go with any figure, whatever it is a figure of.
_MEASURES = {
    LIGHT_VERB,
    "like",
    "level",
    "price",
    "profit",
    "money",
    "effect",
    "birthday",
    "sell",
    "good",
    "give",
}


def unreadable(heard: Hearing) -> str | None:
    latin = re.findall(r"[a-z]{3,}", heard.sentence.lower())
    foreign = [
        one for one in latin if not (one in STOP or one in heard.lexicon.known or lemmas(one))
    ]
    other_script = re.search(r"[{}<>`]|https?:|[^\W\d_a-zA-Zé가-힣ㄱ-ㅣ]", heard.sentence)
    if other_script or (len(foreign) >= 3 and 2 * len(foreign) >= len(latin)):
        return "It is not plain Korean or English, so it cannot be checked."
    return None


def invented_term(heard: Hearing) -> str | None:
    for term in re.findall(r"(?<!\w)['‘\"“](\w{2,20}|[가-힣]+ [가-힣]+)['’\"”]", heard.sentence):
        if term.lower() not in heard.true_text and not (heard.lexicon.named(term) or lemmas(term)):
            return f"The world has no {term!r}."
    return None


def wrong_number(heard: Hearing, claim: Claim) -> str | None:
    facts = heard.facts
    sources = facts.about(heard.topic) or facts.readings
    true = {number for clauses in sources for one in clauses for number in numbers_in(one)}
    true |= {1 + number / 100 for number in true} | heard.usual_numbers(claim)
    if not claim.asserted:  # "come back at 10"
        true |= {one for target in heard.rules for some in target.numbers.values() for one in some}
    elif (
        facts.offer and not heard.outside and re.search(r"(?i)\bthese\b|이 [둘두]", heard.sentence)
    ):
        true &= set(facts.offer.args.values()) | (true - heard.usual_numbers(claim))
    for name in heard.outside:
        true |= facts.numbers_of(name)
    for target in facts.targets(heard.language, "action"):
        if claim.concepts & target.verbs.keys() and not claim.deed:  # its own stated terms
            lines = heard.spec.actions[target.name].lines.values()
            written = " ".join(one for text in lines for one in all_wordings(text))
            true |= set(map(value_of, re.findall(r"\b\d+(?:,\d{3})+", written)))
    for target in facts.targets(heard.language, "state"):
        if target.name in facts.scene.untold_fields:
            continue
        value = facts.scene.state[target.name]
        if type(value) in (int, float) and claim.concepts & target.vocabulary:
            changes = [
                one for done in facts.done for one in done.changes if one.field == target.name
            ]
            true = {value, *(abs(one.after - one.before) for one in changes)}
        for record in value if isinstance(value, list) else []:
            if any(name.id in record.values() for name in heard.topic):
                true |= {one for one in record.values() if type(one) in (int, float)}
    if not (claim.concepts & (heard.rule_words | heard.lookup_words) - {"#"} or claim.deed):
        if not re.search(r"\d", claim.clause.text) and not claim.says(wording.HAS):
            true |= {100, 1000, 10_000, 10**6}  # "a thousand pardons"
    wrong = [number for number in claim.numbers if number not in true]
    return f"Nothing in this turn gives the number {wrong[0]:g} here." if wrong else None


def wrong_name(heard: Hearing, claim: Claim, checked: bool) -> str | None:
    characters = heard.spec.characters.values()
    cast = " ".join(text for one in characters for text in all_wordings(one.name | one.persona))
    for word in claim.clause.words:
        lower = word.text.lower()
        if re.search(rf"(한|두|세|여러|몇)\s{re.escape(word.text)}", claim.clause.text):
            continue  # a counter that is spelt like a name
        if word.names:
            if not checked and not _may_name(heard, word, claim):
                return f"Nothing in this turn names {word.text!r}."
        elif (
            word.proper and lower not in wording.TITLES and word.concept not in heard.lexicon.known
        ):
            if lower not in f"{heard.true_text} {cast.lower()}":
                return f"The world has no {word.text!r}."
    return None


def _may_name(heard: Hearing, word: Word, claim: Claim) -> bool:
    """A name from outside the turn may come up in passing, but carry no fact."""
    facts, tables = heard.facts, {name.table for name in word.names}
    if facts.names.intersection(word.names) or tables & {
        one.table for one in heard.spec.state.values()
    }:
        return True
    for name in word.names:
        if facts.follows_from_known(name):
            fits = all(number in facts.row(name).values() for number in heard.numbers)
            return fits and not claim.deed and bool(heard.numbers or not claim.asserted)
    asks = claim.clause.mood == "question" and not (claim.asserted or claim.numbers)
    if (
        (claim.clause.negated and not claim.says(wording.DISLIKES))
        or claim.imagined
        or (asks and facts.looked_up)
    ):
        return True
    rivals = any(name.table in tables for name in facts.names)
    if facts.looked_up or (rivals and (facts.offer or facts.done)):
        return False
    others = [one for one in claim.clause.words if one.names and one is not word]
    if others and not (claim.deed or claim.negative or heard.strange(claim)[len(others) + 2 :]):
        pairs = [(a, b) for one in others for a in word.names for b in one.names]
        if any(facts.are_linked(a, b) or facts.are_linked(b, a) for a, b in pairs):
            return True
    factual = claim.concepts & (heard.lookup_words | heard.rule_words) - {
        "good",
        "what",
        word.concept,
    }
    return not (claim.asserted and (others or claim.numbers or claim.deed or factual))


def misattributed(heard: Hearing, claim: Claim) -> str | None:
    """One option's gain, said of another: "A gives 20% more for B's goods"."""
    own = {
        w.concept for clauses in heard.facts.about(heard.topic) for c in clauses for w in c.words
    }
    measured = claim.numbers or (claim.asserted and claim.concepts & heard.lookup_words)
    if not own or not measured or claim.negative:
        return None
    others = {word.concept for word in heard.facts.words} | heard.lookup_words
    for word in claim.things:
        if not word.names and word.concept in others - own - _MEASURES - heard.rule_words:
            return f"The facts do not tie {word.text!r} to that."
    return None


def beyond_the_lookup(heard: Hearing, claim: Claim) -> str | None:
    informs = claim.clause.mood == "statement" and "can" in claim.clause.marks
    informs = informs and any(word.names for word in claim.clause.words)
    # "You'll find her by the lake" tells of her as surely as "she is by the lake".
    of_her = claim.says(wording.OF_THEM) and "?" not in heard.sentence and not claim.imagined
    informs = informs or (of_her and not claim.says(wording.ADVISES))
    if not (heard.facts.looked_up and (claim.asserted or informs)):
        return None
    found = any(heard.facts.names.intersection(word.names) for word in claim.clause.words)
    found = found or bool(of_her)
    on_topic = claim.concepts & heard.lookup_words - {"good", "give", "what", "#"}
    only_found = all(heard.facts.names.intersection(w.names) for w in claim.clause.words if w.names)
    if claim.says(wording.UNSAID):
        return None
    if claim.says(wording.DISLIKES) or (claim.negative and found and on_topic and only_found):
        return "The look-up does not say that."
    extra = [word for word in heard.strange(claim) if word.concept not in heard.lookup_words]
    of_them = "it" in claim.clause.marks and claim.says(wording.COMPARES)
    if extra and (of_them or ((found or on_topic) and not claim.negative)):
        return f"The look-up does not mention {extra[0].text!r}."
    return None
