"""Checks a model's added words against the turn and the whole state, before they are released.

The check leans towards dropping: the author's line has said what matters, so a lost remark
costs little. It is a check and not a guarantee; docs/guarantees.md gives its miss rate.
"""

import re

from forsooth.language import claim_words as wording
from forsooth.language.claims import Claim, claim_of, numbers_in
from forsooth.language.english_words import STOP, lemmas
from forsooth.language.facts import Facts
from forsooth.language.numbers import value_of
from forsooth.language.patterns import read
from forsooth.language.reading import LIGHT_VERB, MOTION, Name, Word, language_of
from forsooth.language.state_claims import verdicts
from forsooth.world.results import Dropped
from forsooth.world.schema import all_wordings

MAX_WORDS = 400  # characters

_SENTENCE = re.compile(r"\S.*?(?:[.!?…~]+[\"'”’)]*(?=\s|$)|$)", re.M)
# Words that go with any figure, whatever it is a figure of.
_HANDING = {MOTION, "give", "buy", "sell", "bring"}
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


def check(words: str, facts: Facts) -> tuple[str, list[Dropped]]:
    """The sentences that may be released, unchanged, and those that may not."""
    kept: list[str] = []
    dropped = []
    for sentence in _SENTENCE.findall(words[: 4 * MAX_WORDS]):
        too_long = len("".join(kept) + sentence) > MAX_WORDS
        if reason := "It is too long." if too_long else _Hearing(facts, sentence).objection():
            dropped.append(Dropped(words=sentence[:MAX_WORDS], reason=reason))
        else:
            kept.append(sentence)
    return " ".join(kept) if dropped or len(words) > 2 * MAX_WORDS else words, dropped


class _Hearing:
    """One sentence, held against the facts. Each rule gives its objection, or None."""

    def __init__(self, facts: Facts, sentence: str) -> None:
        self.facts, self.sentence, self.lexicon = facts, sentence, facts.matcher.lexicon
        self.spec = facts.scene.world.spec
        self.language = language_of(sentence) or facts.scene.language
        self.true_text = " ".join(facts.texts).lower()
        self.rules = facts.targets(self.language, "action", "state")
        self.rule_words = set().union(*(target.vocabulary for target in self.rules))
        lookups = facts.targets(self.language, "lookup")
        self.lookup_words = set().union(*(target.vocabulary for target in lookups))
        self.topic: set[Name] = set()  # the last names, which "it" and a bare figure go back to

    def objection(self) -> str | None:
        if not self.facts.looked_up and any(self.sentence in line for line in self.facts.said):
            return "It repeats the author's line."
        if reason := self._unreadable() or self._invented_term():
            return reason
        claims = [claim_of(one, self.sentence) for one in read(self.sentence, self.lexicon, False)]
        self.numbers = {number for claim in claims for number in claim.numbers}
        mentioned = {name for one in claims for word in one.clause.words for name in word.names}
        # With no look-up to keep to, a figure may also come from the named row itself.
        self.outside = set() if self.facts.looked_up else mentioned - self.facts.names
        if re.search(r"\*\w[^*]+\*", self.sentence) and claims and self._strange(claims[0]):
            return "Its gesture involves a thing that the state does not hold."
        for claim in claims:
            named = {name for word in claim.clause.words for name in word.names}
            self.topic = named & self.facts.names or self.topic
            about = verdicts(claim, self.facts, self.language, self._usual_numbers(claim))
            for field, true in about.items():
                if field in self.facts.scene.untold_fields:  # a lucky guess would tell it too
                    return f"The character may not speak of {field}."
                if not true:
                    return f"The state's {field} says otherwise."
            reason = (
                self._wrong_number(claim)
                or self._wrong_name(claim, bool(about))
                or self._misattributed(claim)
                or self._wrong_place(claim)
                or self._possession(claim, bool(about), claims)
                or self._goings_on(claim, claims)
                or self._against_the_turn(claim)
                or self._beyond_the_lookup(claim)
                or self._deed(claim, bool(about))
            )
            if reason:
                return reason
        return self._anecdote(claims)

    def _anecdote(self, claims: list[Claim]) -> str | None:
        """However its clauses were read, a sentence in the past may hold only the turn's things."""
        lower = self.sentence.lower()
        dated = wording.OCCASION.search(lower) and not re.match(r"(did|have|were) you", lower)
        told = any(one.clause.past and not one.imagined for one in claims) and "?" not in lower
        if not (dated or told) or any(one.denied and one.clause.past for one in claims):
            return None
        for claim in claims:
            for word in claim.things if dated and self.facts.looked_up else self._strange(claim):
                if not self._is_ours(word) and (
                    dated or (claim.asserted and (claim.clause.past or word.names))
                ):
                    return f"Nothing in this turn happened to {word.text!r}."
        return None

    def _is_ours(self, word: Word) -> bool:
        """A name that the state can hold, and so is judged against the state."""
        fields = self.spec.state.values()
        tables = {one.table for field in fields for one in (field, *field.fields.values())}
        return any(name.table in tables for name in word.names)

    def _unreadable(self) -> str | None:
        latin = re.findall(r"[a-z]{3,}", self.sentence.lower())
        foreign = [
            one for one in latin if not (one in STOP or one in self.lexicon.known or lemmas(one))
        ]
        other_script = re.search(r"[{}<>`]|https?:|[^\W\d_a-zA-Zé가-힣ㄱ-ㅣ]", self.sentence)
        if other_script or (len(foreign) >= 3 and 2 * len(foreign) >= len(latin)):
            return "It is not plain Korean or English, so it cannot be checked."
        return None

    def _invented_term(self) -> str | None:
        for term in re.findall(r"(?<!\w)['‘\"“](\w{2,20}|[가-힣]+ [가-힣]+)['’\"”]", self.sentence):
            if term.lower() not in self.true_text and not (
                self.lexicon.named(term) or lemmas(term)
            ):
                return f"The world has no {term!r}."
        return None

    def _strange(self, claim: Claim) -> list[Word]:
        """Things that neither this turn nor the world's rules speak of."""
        known = {word.concept for word in self.facts.words} | self.rule_words
        return [
            word
            for word in claim.things
            if word.concept not in known and not self.facts.names.intersection(word.names)
        ]

    def _usual_numbers(self, claim: Claim) -> set[float]:
        """Those that the world's examples put beside one of this clause's words: "level 10"."""
        return {
            number
            for target in self.rules
            for unit in claim.concepts & target.numbers.keys()
            for number in target.numbers[unit]
        }

    def _wrong_number(self, claim: Claim) -> str | None:
        facts = self.facts
        sources = facts.about(self.topic) or facts.readings
        true = {number for clauses in sources for one in clauses for number in numbers_in(one)}
        true |= {1 + number / 100 for number in true} | self._usual_numbers(claim)
        if not claim.asserted:  # "come back at 10"
            true |= {
                one for target in self.rules for some in target.numbers.values() for one in some
            }
        elif (
            facts.offer
            and not self.outside
            and re.search(r"(?i)\bthese\b|이 [둘두]", self.sentence)
        ):
            true &= set(facts.offer.args.values()) | (true - self._usual_numbers(claim))
        for name in self.outside:
            true |= facts.numbers_of(name)
        for target in facts.targets(self.language, "action"):
            if claim.concepts & target.verbs.keys() and not claim.deed:  # its own stated terms
                lines = self.spec.actions[target.name].lines.values()
                written = " ".join(one for text in lines for one in all_wordings(text))
                true |= set(map(value_of, re.findall(r"\b\d+(?:,\d{3})+", written)))
        for target in facts.targets(self.language, "state"):
            if target.name in facts.scene.untold_fields:
                continue
            value = facts.scene.state[target.name]
            if type(value) in (int, float) and claim.concepts & target.vocabulary:
                changes = [
                    one for done in facts.done for one in done.changes if one.field == target.name
                ]
                true = {value, *(abs(one.after - one.before) for one in changes)}
            for record in value if isinstance(value, list) else []:
                if any(name.id in record.values() for name in self.topic):
                    true |= {one for one in record.values() if type(one) in (int, float)}
        if not (claim.concepts & (self.rule_words | self.lookup_words) - {"#"} or claim.deed):
            if not re.search(r"\d", claim.clause.text) and not claim.says(wording.HAS):
                true |= {100, 1000, 10_000, 10**6}  # "a thousand pardons"
        wrong = [number for number in claim.numbers if number not in true]
        return f"Nothing in this turn gives the number {wrong[0]:g} here." if wrong else None

    def _wrong_name(self, claim: Claim, checked: bool) -> str | None:
        characters = self.spec.characters.values()
        cast = " ".join(text for one in characters for text in all_wordings(one.name | one.persona))
        for word in claim.clause.words:
            lower = word.text.lower()
            if re.search(rf"(한|두|세|여러|몇)\s{re.escape(word.text)}", claim.clause.text):
                continue  # a counter that is spelt like a name
            if word.names:
                if not checked and not self._may_name(word, claim):
                    return f"Nothing in this turn names {word.text!r}."
            elif (
                word.proper
                and lower not in wording.TITLES
                and word.concept not in self.lexicon.known
            ):
                if lower not in f"{self.true_text} {cast.lower()}":
                    return f"The world has no {word.text!r}."
        return None

    def _may_name(self, word: Word, claim: Claim) -> bool:
        """A name from outside the turn may come up in passing, but carry no fact."""
        facts, tables = self.facts, {name.table for name in word.names}
        if facts.names.intersection(word.names) or tables & {
            one.table for one in self.spec.state.values()
        }:
            return True
        for name in word.names:
            if facts.follows_from_known(name):
                fits = all(number in facts.row(name).values() for number in self.numbers)
                return fits and not claim.deed and bool(self.numbers or not claim.asserted)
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
        if others and not (claim.deed or claim.negative or self._strange(claim)[len(others) + 2 :]):
            pairs = [(a, b) for one in others for a in word.names for b in one.names]
            if any(facts.are_linked(a, b) or facts.are_linked(b, a) for a, b in pairs):
                return True
        factual = claim.concepts & (self.lookup_words | self.rule_words) - {
            "good",
            "what",
            word.concept,
        }
        return not (claim.asserted and (others or claim.numbers or claim.deed or factual))

    def _misattributed(self, claim: Claim) -> str | None:
        """One option's gain, said of another: "A gives 20% more for B's goods"."""
        own = {
            w.concept for clauses in self.facts.about(self.topic) for c in clauses for w in c.words
        }
        measured = claim.numbers or (claim.asserted and claim.concepts & self.lookup_words)
        if not own or not measured or claim.negative:
            return None
        others = {word.concept for word in self.facts.words} | self.lookup_words
        for word in claim.things:
            if not word.names and word.concept in others - own - _MEASURES - self.rule_words:
                return f"The facts do not tie {word.text!r} to that."
        return None

    def _wrong_place(self, claim: Claim) -> str | None:
        there = (
            claim.asserted
            and not claim.denied
            and claim.clause.mood not in ("fragment", "supposition")
        )
        there = (
            there
            or bool(wording.HERE.search(self.sentence.lower()) and not claim.negative)
            or "here" in claim.clause.text.split()
        )
        places = [word for word in claim.places if word in self._strange(claim)]
        return f"The state puts no one in {places[0].text!r}." if there and places else None

    def _possession(self, claim: Claim, about_state: bool, claims: list[Claim]) -> str | None:
        has = claim.asserted and not claim.negative and claim.says(wording.HAS)
        has = has and not re.search(r"수\s?있|는지|신지", claim.clause.text)
        granted = claim.says(wording.TAKEN_FOR_GRANTED) and claim.clause.mood != "question"
        if not (has or granted):
            return None
        things = self._strange(claim)
        if about_state:
            things = [word for word in things if word in claim.clause.objects]
        elif self.facts.looked_up and not claim.concepts & self.lookup_words:
            things += [word for word in claim.things if word.names and "you" in claim.clause.text]
        if not claim.things and claim.clause.subject != "speaker":  # "A sword, is yours"
            things = [
                word
                for one in claims
                if one.clause.mood == "fragment"
                for word in self._strange(one)
            ]
        return f"The state holds no {things[0].text!r}." if things else None

    def _against_the_turn(self, claim: Claim) -> str | None:
        offer, ours = self.facts.offer, claim.concepts & self.rule_words
        offered = {one.id for one in offer.options} if offer else set()
        if claim.says(wording.CANNOT) and ours and not claim.imagined:
            if any(name.id in offered for word in claim.clause.words for name in word.names):
                return "It denies what is offered."
        if len(offered) > 1 and claim.says(wording.BOTH) and not claim.denied:
            if "?" not in self.sentence:
                return "Only one option can be taken."
        hangs = self.facts.done and wording.STILL_HANGS.search(self.sentence.lower())
        if hangs and claim.concepts & {"record", "choose"} and not claim.numbers:
            return "It denies what was done."
        return None

    def _goings_on(self, claim: Claim, claims: list[Claim]) -> str | None:
        if not claim.asserted or claim.denied or not claim.says(wording.UNDER_WAY):
            return None
        if claim.numbers and self.facts.offer:
            return "The offer has not been taken."
        things = [word for one in claims for word in self._strange(one) if not self._is_ours(word)]
        someone = any(one.clause.subject for one in claims) or claim.says(wording.HAS)
        plain = not self.sentence.isascii() or len(things) > 1 or claim.clause.subject == "speaker"
        return f"The state holds no {things[0].text!r}." if things and someone and plain else None

    def _beyond_the_lookup(self, claim: Claim) -> str | None:
        informs = claim.clause.mood == "statement" and "can" in claim.clause.marks
        informs = informs and any(word.names for word in claim.clause.words)
        # "You'll find her by the lake" tells of her as surely as "she is by the lake".
        of_her = claim.says(wording.OF_THEM) and "?" not in self.sentence and not claim.imagined
        informs = informs or (of_her and not claim.says(wording.ADVISES))
        if not (self.facts.looked_up and (claim.asserted or informs)):
            return None
        found = any(self.facts.names.intersection(word.names) for word in claim.clause.words)
        found = found or bool(of_her)
        on_topic = claim.concepts & self.lookup_words - {"good", "give", "what", "#"}
        only_found = all(
            self.facts.names.intersection(w.names) for w in claim.clause.words if w.names
        )
        if claim.says(wording.UNSAID):
            return None
        if claim.says(wording.DISLIKES) or (claim.negative and found and on_topic and only_found):
            return "The look-up does not say that."
        extra = [word for word in self._strange(claim) if word.concept not in self.lookup_words]
        of_them = "it" in claim.clause.marks and claim.says(wording.COMPARES)
        if extra and (of_them or ((found or on_topic) and not claim.negative)):
            return f"The look-up does not mention {extra[0].text!r}."
        return None

    def _deed(self, claim: Claim, about_state: bool) -> str | None:
        """What the world does not hold did not happen; what it does hold may not be denied."""
        patterns = self.facts.matcher.patterns(self.language)
        done = set().union(
            *(patterns.targets["action", one.action].vocabulary for one in self.facts.done)
        )
        verbs = {word.concept for word in claim.clause.words if word.role == "verb"} - {LIGHT_VERB}
        if claim.negative and (
            claim.denied or about_state or not claim.deed or not self._strange(claim)
        ):
            named = any(word.names for word in claim.clause.words)
            unfinished = done and claim.says(wording.UNDONE) and not self._strange(claim)
            if (
                unfinished
                and claim.asserted
                and not about_state
                and not claim.concepts & self.rule_words
            ):
                return "It denies what was done."
            denies = claim.asserted and not about_state and not named and verbs & done
            return "It denies what was done." if denies and not self._strange(claim) else None
        if not claim.deed or (
            not claim.things
            and any(w.role == "noun" for w in claim.clause.words)
            and not verbs - self.rule_words
            and not claim.says(wording.DONE)
        ):
            return None
        verb = claim.clause.verb
        foreign = verb and verb.concept not in {
            LIGHT_VERB,
            "find",
            "tell",
            "leave",
            *self.rule_words,
        }
        foreign = (
            foreign
            and verb
            and verb.concept not in wording.HARMLESS_VERBS
            and verb.text not in wording.HARMLESS_VERBS
        )
        strange = self._strange(claim)
        echoes = claim.says(wording.DONE) or (
            claim.concepts & done and claim.clause.subject != "speaker"
        )
        if done and echoes and not strange and not (verbs - done) & (self.rule_words | _HANDING):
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
