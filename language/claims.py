"""What kind of claim a clause makes."""

import re
from dataclasses import dataclass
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
    korean = bool(re.search("[가-힣]", sentence))
    morphemes = kiwi().tokenize(text, compatible_jamo=True) if korean else []
    # "했지요?" asks for agreement, not for an answer.
    leading = re.search(
        r"((?<!는)지요|죠|잖아요?|거든요?)\?|(know|see|notice|hear)\w* that", sentence
    )
    opening = re.escape("".join(text.split()[:1]))
    given = re.search(rf"\b(since|because|now that) {opening}", sentence)
    asks = clause.mood == "question" and "?" in sentence and not (leading or given)
    condition = re.search(rf"\b(if|once|when|whenever|until|after|as soon as) {opening}", sentence)
    condition = condition or re.search("as soon as", text)
    foretells = not re.search(r"\b(was|were|had|did)\b", sentence) and (
        re.search(r"\b(will|shall|can|may|would|could|do)\b|'ll|'d\b", sentence)
    )
    if korean:
        unreal = bool(wording.UNREAL.search(" ".join(f"{one.form}/{one.tag}" for one in morphemes)))
        leads_on = text.rstrip(",. ").endswith(("고", "서", "며")) and not re.search(
            "[았었했]", text
        )
        unreal |= leads_on and clause.mood != "statement"
    else:
        commands = clause.mood in ("request", "intent") and not re.match(
            "welcome|enjoy|take this", text
        )
        unreal = bool(commands or wording.UNREAL.search(text) or (condition and foretells))
    imagined = wording.COUNTERFACTUAL.search(sentence) or (
        clause.mood == "fragment" and re.search(r"would|'d\b", sentence)
    )
    unreal |= bool(imagined)
    asserted = not asks and (not unreal or bool(wording.STILL_REPORTS.search(text)))
    did = _did_in_korean(text, morphemes) if korean else _did_in_english(text)
    deed = asserted and (did or bool(wording.DONE.search(text)))
    if not imagined and not condition and _presupposes_a_deed(text):
        asserted = deed = True
    return Claim(clause, asserted, deed, numbers_in(clause), bool(imagined))


def _presupposes_a_deed(text: str) -> bool:
    """Even a question takes "the files I sorted" for granted."""
    for found in wording.DEED_IN_PASSING.finditer(text):
        verb = found["verb"]
        if not verb or (is_past(verb) and lemma(verb, True) not in wording.HARMLESS_VERBS):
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
    verb = None
    recent = re.search(r"방금|아까|지난|어제|조금 전", text)
    for at, token in enumerate(tokens):
        tag = token.tag.split("-")[0]
        if tag == "XSV" or (tag == "VV" and token.form in ("하", "되")):
            verb = [one.form for one in tokens[:at] if one.tag in ("NNG", "XR")][-1:] or ["하다"]
        elif tag in ("VV", "VA", "XSA", "VCP"):
            verb = [token.form + "다"] if tag == "VV" else None
        past = token.form in ("었", "았", "였") or (recent and token.form in ("ㄴ", "은"))
        if verb and past and verb[0] not in wording.HARMLESS_VERBS:
            return True
    return bool(wording.DEED_WITHOUT_TENSE.search(text))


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
