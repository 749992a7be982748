"""Checks a model's added words against the turn and the whole state, before they are released.

The check leans towards dropping: the author's line has said what matters, so a lost remark
costs little. It is a check and not a guarantee; docs/guarantees.md gives its miss rate.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from forsooth.language.claims import TITLES, Claim, claim_of, numbers_in
from forsooth.language.english_words import STOP, lemmas
from forsooth.language.matcher import Matcher
from forsooth.language.patterns import Target, read
from forsooth.language.reading import LIGHT_VERB, MOTION, Name, Word, language_of
from forsooth.world.results import Dropped, Offer, Result
from forsooth.world.scene import Scene
from forsooth.world.schema import StateField, all_wordings

MAX_WORDS = 400  # characters

_SENTENCE = re.compile(r"\S.*?(?:[.!?…~]+[\"'”’)]*(?=\s|$)|$)", re.M)
_KEEPING = {"choose", "record", "change", "have", "buy", "give"}


@dataclass
class Facts:
    """What is true in this turn."""

    scene: Scene
    results: Sequence[Result] = ()
    offer: Offer | None = None
    said: Sequence[str] = ()  # the author's lines, and what look-ups returned
    looked_up: bool = False
    known: Sequence[str] = ()  # other text whose names and numbers may be repeated


class Voice:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher

    def check(self, words: str, facts: Facts) -> tuple[str, list[Dropped]]:
        """The sentences that may be released, unchanged, and those that may not."""
        kept: list[str] = []
        dropped = []
        for sentence in _SENTENCE.findall(words[: 4 * MAX_WORDS]):
            too_long = len("".join(kept) + sentence) > MAX_WORDS
            reason = "It is too long." if too_long else _Hearing(self._matcher, facts, sentence).objection()
            if reason:
                dropped.append(Dropped(words=sentence[:MAX_WORDS], reason=reason))
            else:
                kept.append(sentence)
        return words if not dropped and len(words) <= 2 * MAX_WORDS else " ".join(kept), dropped


class _Hearing:
    """One sentence, held against the facts."""

    def __init__(self, matcher: Matcher, facts: Facts, sentence: str) -> None:
        self.facts, self.sentence, self.lexicon = facts, sentence, matcher.lexicon
        self.spec, self.state = facts.scene.world.spec, facts.scene.state
        self.language = language_of(sentence) or facts.scene.language
        self.targets = matcher.patterns(self.language).targets
        self.done = [result for result in facts.results if result.success]
        self.truths = [(text, read(text, self.lexicon, typos=False)) for text in self._true_texts()]
        self.words = [word for _, clauses in self.truths for clause in clauses for word in clause.words]
        self.names = {name for word in self.words for name in word.names} | set(self._held())

    def _true_texts(self) -> Iterator[str]:
        """Each is about one thing, so that a number can be tied to the name beside it."""
        scene, offer = self.facts.scene, self.facts.offer
        terms = [option.terms for option in offer.options] if offer else []
        for result in self.done:
            action = self.spec.actions[result.action or ""]
            terms.append(scene.say(action.lines.get("option", {}), scene.names(action, result.args)))
        for text in (*terms, *self.facts.said, *self.facts.known):
            yield from (re.sub(r"^\d+\. ", "", line) for line in text.splitlines() if line)

    def _held(self) -> Iterator[Name]:
        for name, field in self.spec.state.items():
            for record, columns in self._records(name, field):
                yield from (Name(one.table, record[key]) for key, one in columns.items() if one.table)

    def _records(self, name: str, field: StateField) -> list[tuple[dict[str, Any], dict[str, Any]]]:
        if field.type == "records":
            return [(record, field.fields) for record in self.state[name]]
        return [({name: self.state[name]}, {name: field})]

    def objection(self) -> str | None:
        if not self._is_readable():
            return "It is not plain Korean or English, so it cannot be checked."
        texts = " ".join(text for text, _ in self.truths)
        for term in re.findall(r"(?<!\w)['‘\"“](\w{2,20})['’\"”]", self.sentence):
            if term not in texts and not self.lexicon.named(term) and not lemmas(term):
                return f"The world has no {term!r}."
        clauses = read(self.sentence, self.lexicon, typos=False)
        self.topic: set[Name] = set()
        for claim in (claim_of(clause, self.sentence) for clause in clauses):
            about = self._about_state(claim) if claim.asserted else {}
            wrong = [name for name, true in about.items() if not true]
            if wrong:
                return f"The state's {wrong[0]} says otherwise."
            reason = self._wrong_number(claim) or self._wrong_name(claim, bool(about))
            if reason := reason or (self._unfounded(claim, about) if claim.asserted else None):
                return reason
        return None

    def _is_readable(self) -> bool:
        if re.search(r"[{}<>`]|https?:|[^\W\d_a-zA-Zé가-힣ㄱ-ㅣ]", self.sentence):
            return False
        latin = re.findall(r"[a-z]{3,}", self.sentence.lower())
        foreign = [word for word in latin if not (word in STOP or lemmas(word) or word in self.lexicon.known)]
        return len(foreign) < 3 or len(foreign) * 2 < len(latin)

    def _about_state(self, claim: Claim) -> dict[str, bool]:
        """For each field that the clause speaks of, whether it speaks truly."""
        verdicts = {}
        for name, field in self.spec.state.items():
            target = self.targets["state", name]
            if field.type == "bool":
                verdict = self._of_flag(claim, name, target)
            elif field.type == "records":
                verdict = self._of_records(claim, name, field, target)
            else:
                verdict = self._of_value(claim, name, field)
            if verdict is not None:
                verdicts[name] = verdict
        return verdicts

    def _of_flag(self, claim: Claim, name: str, target: Target) -> bool | None:
        concepts = {one for word in claim.clause.words for one in target.meanings(word)}
        topic = concepts & target.vocabulary - {LIGHT_VERB, "what", "where"}
        verbs = set(self.lexicon.verbs.values()) - set(self.lexicon.nouns.values())
        # Its verb alone counts when nothing else could be meant: "I've sorted them."
        if not topic - verbs and not (topic and not claim.things and (claim.deed or claim.negative)):
            return None
        return bool(self.state[name]) != claim.negative

    def _of_value(self, claim: Claim, name: str, field: StateField) -> bool | None:
        named = {one.id for word in claim.clause.words for one in word.names if one.table == field.table}
        if not named:
            return None
        if claim.leaves and len(named) == 1:
            return None if claim.negative else self.state[name] not in named
        return (self.state[name] in named) != claim.negative

    def _of_records(self, claim: Claim, name: str, field: StateField, target: Target) -> bool | None:
        words = claim.clause.words
        named = {one for word in words for one in word.names if one.table in target.tables}
        keeps = bool({word.concept for word in words} & _KEEPING) and (claim.deed or claim.negative)
        own = {one.table for key, one in field.fields.items() if key not in field.key} - {None}
        valued = any(one.table in (own or target.tables) for one in named)
        if not (keeps or valued and (claim.holds or claim.deed or claim.has or claim.negative and not self.facts.looked_up)):
            return None
        if not named and not claim.negative and claim.things:
            return None
        numbers = {record[key] for record in self.state[name] for key in field.key}
        levels = [number for number in claim.numbers if number in numbers | self._usual_numbers(claim)]

        def has(record: dict[str, Any], one: Name) -> bool:
            return any(value.table == one.table and record[key] == one.id for key, value in field.fields.items())

        held = any(
            all(has(record, one) for one in named) and all(number in record.values() for number in levels)
            for record in self.state[name]
        )
        return held != claim.negative

    def _usual_numbers(self, claim: Claim) -> set[float]:
        """The numbers that the world's examples put beside a word that this clause has too."""
        concepts = {word.concept for word in claim.clause.words}
        usual: set[float] = set()
        for target in self.targets.values():
            for unit in concepts & target.numbers.keys():
                usual |= target.numbers[unit]
        return usual

    def _wrong_number(self, claim: Claim) -> str | None:
        named = {name for word in claim.clause.words for name in word.names}
        named = self.topic = named & self.names or self.topic
        about = [clauses for _, clauses in self.truths if any(named.intersection(w.names) for c in clauses for w in c.words)]
        sources = about or [clauses for _, clauses in self.truths]
        true = {number for clauses in sources for clause in clauses for number in numbers_in(clause)}
        true |= {1 + number / 100 for number in true} | self._usual_numbers(claim)
        for name, field in self.spec.state.items():
            concepts = {word.concept for word in claim.clause.words}
            if field.type in ("int", "number") and concepts & self.targets["state", name].vocabulary:
                true = {self.state[name], *(abs(c.after - c.before) for r in self.done for c in r.changes if c.field == name)}
            for record in self.state[name] if field.type == "records" else []:
                if any(one.id in record.values() for one in named):
                    true |= {value for value in record.values() if type(value) in (int, float)}
        for number in claim.numbers:
            if number not in true:
                return f"Nothing in this turn gives the number {number:g} here."
        if claim.numbers and about:
            return self._borrowed(claim, {w.concept for clauses in about for c in clauses for w in c.words})
        return None

    def _borrowed(self, claim: Claim, own: set[str]) -> str | None:
        """A true number, said of another row's thing: "A gives 20% more for B's goods"."""
        for word in claim.things:
            is_world_word = any(word.concept in target.vocabulary for target in self.targets.values())
            if not word.names and word.concept not in own and is_world_word and word.concept not in ("level", "price", "profit", "effect", "birthday"):
                if not any(word.concept in t.vocabulary for t in self.targets.values() if t.kind != "lookup"):
                    return f"The facts do not tie {word.text!r} to that number."
        return None

    def _wrong_name(self, claim: Claim, checked: bool) -> str | None:
        texts = " ".join(text for text, _ in self.truths).lower()
        cast = " ".join(n for one in self.spec.characters.values() for n in (*all_wordings(one.name), *all_wordings(one.persona))).lower()
        single = {field.table for field in self.spec.state.values()}
        for word in claim.clause.words:
            if word.names and not self.names.intersection(word.names) and not checked:
                if self.facts.looked_up or claim.asserted and word.names[0].table not in single:
                    if self.facts.looked_up or claim.numbers or claim.deed or self._states_a_fact(claim, word) or self.facts.offer:
                        return f"Nothing in this turn names {word.text!r}."
            elif word.proper and not word.names and word.text.lower() not in TITLES:
                if word.text.lower() not in f"{texts} {cast}" and word.concept not in self.lexicon.known:
                    return f"The world has no {word.text!r}."
        return None

    def _states_a_fact(self, claim: Claim, name: Word) -> bool:
        """Does it say what only a look-up could know?"""
        concepts = {word.concept for word in claim.clause.words if word is not name}
        others = sum(bool(word.names) for word in claim.clause.words) > 1
        tables = {one.table for one in name.names}
        return others or any(
            target.kind != "state" and target.tables & tables and concepts & target.vocabulary - {"good", "what"}
            for target in self.targets.values()
        )

    def _unfounded(self, claim: Claim, about: dict[str, bool]) -> str | None:
        """A claim on which the state is silent. What the world does not hold did not happen."""
        true = {word.concept for word in self.words}
        strange = [
            word
            for word in claim.things
            if not self.names.intersection(word.names) and word.concept not in true
            and not any(word.concept in target.vocabulary for target in self.targets.values() if target.kind != "lookup")
        ]
        places = [word for word in claim.places if word in strange and word.concept not in ("room", "방")]
        if places and claim.is_there and not claim.negative:
            return f"The state does not put anyone in {places[0].text!r}."
        if self.facts.looked_up and (reason := self._beyond_the_lookup(claim, strange)):
            return reason
        if claim.negative:
            verb = claim.clause.verb.concept if claim.clause.verb else None
            denies = not about and any(verb in self.targets["action", one.action or ""].verbs for one in self.done)
            return "It denies what was done." if denies and not strange and not any(w.names for w in claim.clause.words) else None
        things = [word for word in claim.things if word in strange or word.names and not about]
        if claim.has and things and (not about or set(map(id, things)) & set(map(id, claim.clause.objects))):
            return f"The state holds no {things[0].text!r}."
        if claim.deed and not self._is_backed(claim, about, strange):
            return "It claims a deed that was not done."
        return None

    def _is_backed(self, claim: Claim, about: dict[str, bool], strange: list[Word]) -> bool:
        verbs = {word.concept for word in claim.clause.words if word.role == "verb"} - {LIGHT_VERB}
        if about:
            objects = [word for word in claim.clause.objects if word in strange]
            own = {verb for target in self.targets.values() if target.kind != "lookup" for verb in target.vocabulary}
            return not objects or not verbs - own - {MOTION, "find"}
        own = {verb for one in self.done for verb in self.targets["action", one.action or ""].vocabulary}
        return bool(self.done) and not strange and (verbs <= own | {"tell"} or claim.leaves and MOTION in own)

    def _beyond_the_lookup(self, claim: Claim, strange: list[Word]) -> str | None:
        concepts = {word.concept for word in claim.clause.words}
        lookups = [target for target in self.targets.values() if target.kind == "lookup"]
        named = any(word.names for word in claim.clause.words)
        asked = set().union(*(target.vocabulary for target in lookups))
        if claim.dislikes or (claim.negative and named and concepts & asked and not claim.deed):
            return "The look-up does not say that."
        extra = [word for word in strange if word.concept not in asked]
        if extra and (named or concepts & asked - {"good", "give"}):
            return f"The look-up does not mention {extra[0].text!r}."
        return None
