"""What kind of claim a clause makes."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from forsooth.language import claim_words as wording
from forsooth.language.english_words import is_past, lemma, lemmas
from forsooth.language.korean_words import kiwi
from forsooth.language.numbers import value_of
from forsooth.language.reading import Clause, Word


@dataclass
class Claim:
    """One clause of a model's words."""

    clause: Clause
    asserted: bool  # not a question, an offer or a condition
    deed: bool  # something is said to have been done
    numbers: list[float]
    imagined: bool = False  # what would have been

    def says(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self.clause.text.lower()))

    @property
    def negative(self) -> bool:
        """ "Not sorted", and also "still a mess"; but not "no longer a mess"."""
        text = self.clause.text.lower()
        count = len(wording.NOT.findall(text)) + self.says(wording.UNDONE)
        cancelled = self.says(wording.OVER) and (count > 1 or self.says(wording.UNDONE))
        return bool(count or self.clause.negated) and not (cancelled and "면목" not in text)

    @property
    def denied(self) -> bool:
        """Negative by its grammar, and not only by such a word as "mess"."""
        thanked = self.says(wording.NO_NEED)
        return self.negative and self.says(wording.NOT) and not thanked

    @property
    def concepts(self) -> set[str]:
        return {word.concept for word in self.clause.words}

    @property
    def things(self) -> list[Word]:
        """Its nouns, but for those that no world keeps track of."""
        ignored = wording.ABSTRACT | wording.TITLES | set(wording.ORDINALS)
        return [
            word
            for word in self.clause.words
            if word.role == "noun"
            and not {word.text.lower(), word.concept} & ignored
            and (word.names or "ADJ" not in lemmas(word.text) if word.text.isascii() else True)
            and not re.search("|".join(wording.DAYS), word.text)
        ]

    @property
    def places(self) -> list[Word]:
        """Places that the world does not name, where someone is said to be."""
        return [
            word
            for word in self.things
            if not word.names
            and (word.concept in wording.PLACES or wording.KOREAN_PLACE.match(word.text))
            and (
                self.clause.mood == "fragment"
                or re.search(wording.AT.format(re.escape(word.text)), self.clause.text, re.I)
            )
        ]


def claim_of(clause: Clause, sentence: str) -> Claim:
    text, sentence = clause.text.lower(), sentence.lower()
    # "했지요?" asks for agreement, not for an answer.
    leading = re.search(
        r"((?<!는)지요|죠|잖아요?|거든요?)\?|(know|see|notice|hear)\w* that", sentence
    )
    given = re.search(rf"\b(since|because|now that) {_opening(text)}", sentence)
    asks = clause.mood == "question" and "?" in sentence and not (leading or given)
    imagined = bool(wording.COUNTERFACTUAL.search(sentence)) or (
        clause.mood == "fragment" and bool(re.search(r"would|'d\b", sentence))
    )
    read = _in_korean if re.search("[가-힣]", sentence) else _in_english
    unreal, did, presupposed = read(clause, text, sentence)
    asserted = not asks and (not (unreal or imagined) or bool(wording.STILL_REPORTS.search(text)))
    deed = asserted and (did or bool(wording.DONE.search(text)))
    if presupposed and not imagined:  # even a question takes "the files I sorted" for granted
        asserted = deed = True
    return Claim(clause, asserted, deed, numbers_in(clause), imagined)


def _opening(text: str) -> str:
    return re.escape("".join(text.split()[:1]))


def _in_english(clause: Clause, text: str, sentence: str) -> tuple[bool, bool, bool]:
    """Is it unreal; does it tell of a deed; does it take one for granted?"""
    links = "if|once|when|whenever|until|after|before|as soon as"
    condition = re.search(rf"\b({links}) {_opening(text)}", sentence) or "as soon as" in text
    foretells = not re.search(r"\b(was|were|had|did)\b", sentence) and (
        re.search(
            r"\b(will|shall|can|may|would|could|do|must|needs?|let|wait)\b|'ll|'d\b|\?|n't",
            sentence,
        )
    )
    commands = clause.mood in ("request", "intent") and not re.match(
        "welcome|enjoy|take this", text
    )
    unreal = bool(commands or wording.UNREAL.search(text) or (condition and foretells))
    return unreal, _did_in_english(text), not condition and _presupposes_a_deed(text)


def _in_korean(clause: Clause, text: str, sentence: str) -> tuple[bool, bool, bool]:
    tokens = kiwi().tokenize(text, compatible_jamo=True)
    morphemes = " ".join(f"{one.form}/{one.tag}" for one in tokens)
    did = _did_in_korean(text, tokens)
    leads_on = text.rstrip(",. ").endswith(("고", "서", "며", "뒤", "후", "다음", "뒤에", "후에"))
    ahead = clause.mood != "statement" or wording.LOOKS_AHEAD.search(sentence)
    unreal = bool(wording.UNREAL.search(morphemes)) and not re.search(r"계세요\W*$", text)
    unreal |= leads_on and bool(ahead) and not re.search("[았었했]|주셔서", text)
    if did and not wording.GUESSES.search(morphemes):
        unreal = False  # whatever else the clause holds, its past tense is a report
    conditional = re.search(r"(면|거든)\b", sentence)
    return (
        unreal,
        did,
        not conditional and bool(wording.JUST_DONE.search(text) or _presupposes_in_korean(tokens)),
    )


def _presupposes_in_korean(tokens: list[Any]) -> bool:
    """A verb in the past that describes a noun, as in 가져온 차."""
    for at, (token, after) in enumerate(pairwise(tokens)):
        if token.tag == "ETM" and token.form in ("ㄴ", "은") and after.tag[0] == "N":
            verb = _verb_before(tokens[:at])
            if verb and after.form not in wording.NOT_YET | wording.ABSTRACT:
                return True
    return False


def _verb_before(tokens: list[Any]) -> str | None:
    """The last predicate, if it is a verb whose doing could matter."""
    verb = None
    for at, token in enumerate(tokens):
        tag = token.tag.split("-")[0]
        if tag == "XSV" or (tag == "VV" and token.form in ("하", "되")):
            verb = [*(one.form for one in tokens[:at] if one.tag in ("NNG", "XR"))][-1:] or ["하다"]
        elif tag in ("VV", "VA", "XSA", "VCP", "VCN") or token.form in ("싶", "않"):
            verb = [token.form + "다"] if tag == "VV" else None
    return verb[0] if verb and verb[0] not in wording.HARMLESS_VERBS else None


def _presupposes_a_deed(text: str) -> bool:
    for found in wording.DEED_IN_PASSING.finditer(text):
        verb = found["verb"] or found["doing"]
        if (is_past(verb) or verb in ("run", "come", "put", "set") or found["doing"]) and lemma(
            verb, True
        ) not in wording.HARMLESS_VERBS:
            return True
    return False


def _did_in_english(text: str) -> bool:
    """A verb in the past, or one that is under way."""
    if re.search(r"\b(made|given|put) (my (day|thoughts|mind)|it some thought)", text):
        return False
    tokens = text.split()
    for at, token in enumerate(tokens):
        before = " ".join(tokens[:at])
        past = is_past(token) and not re.search(r"\b(an?|the|your|my|her|his|well)$", before)
        if token in ("put", "set", "cut", "shut", "read"):
            past = bool(re.search(r"\b(i|we|have|has|just|already|also)$", before))
        doing = re.search(r"\b(i am|we are|been|i was)( \w+ly| now| just| already)?$", before)
        if (past or (doing and token.endswith("ing"))) and lemma(
            token, True
        ) not in wording.HARMLESS_VERBS:
            return True
    return False


def _did_in_korean(text: str, tokens: list[Any]) -> bool:
    pasts = (at for at, token in enumerate(tokens) if token.form in ("었", "았", "였"))
    if any(_verb_before(tokens[:at]) for at in pasts):
        return True
    tenseless = wording.DEED_WITHOUT_TENSE.search(text)
    return bool(
        tenseless and _verb_before([one for one in tokens if one.start <= tenseless.start()])
    )


def numbers_in(clause: Clause) -> list[float]:
    """ "One" is left out: it is as often an article as a count."""
    text = clause.text.lower()
    found = [
        word.number
        for word in clause.words
        if word.number and (word.number != 1 or word.text == "1")
    ]
    found += [value for value, pattern in wording.MULTIPLES.items() if pattern.search(text)]
    found += [
        n for n, word in enumerate(wording.ORDINALS, 3) if re.search(rf"(?<!\ba )\b{word}\b", text)
    ]
    if wording.COUNTS_WHAT_WAS_NAMED.search(text):
        found = [number for number in found if number not in (2, 3)]
    found += [
        n for n, day in enumerate(wording.DAYS, 1) if n > 1 and re.search(f"(?<!열){day}", text)
    ]
    for units, day in enumerate(wording.DAYS, 1):
        if date := re.search(rf"(열|스무){day}", text):
            tens = value_of(date[1])
            found = [*(number for number in found if number != tens), tens + units]
    return found
