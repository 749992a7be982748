"""The check by code on a model's words. It is small, and stops only what is plainly false.

Gifts, promises and all that needs understanding are left to the judge.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

from forsooth.languages.clauses import DO, GET, GO, Clause, Name
from forsooth.languages.language import Language
from forsooth.understanding.examples import Target
from forsooth.understanding.lessons import Lessons
from forsooth.understanding.matcher import Matcher
from forsooth.voice.facts import Facts
from forsooth.world.errors import WorldError
from forsooth.world.search.hints import is_done

LONGEST = 800  # characters
_LIKE_AN_ACTION = 0.3
_DONE = {"past", "ongoing"}
_MONEY = "money"  # its first synonym in each language


@dataclass(frozen=True)
class Claim:
    """A clause, as far as code can compare two."""

    terms: frozenset[str]
    numbers: frozenset[float]
    denies: bool


def objection(words: str, gesture: str | None, facts: Facts, matcher: Matcher) -> str | None:
    if len(words) + len(gesture or "") > LONGEST:
        return f"It is over {LONGEST} characters."
    language = matcher.languages[facts.scene.language]
    if re.search(r"[^\W\d]{2}", words) and not matcher.languages.is_in(words, language.tag):
        return f"It is not in {language.name}."
    check = _Check(facts, matcher, language)
    # A gesture is something that the character is doing.
    shown = [
        replace(one, mood="statement", marks={"ongoing"})
        for one in language.read(gesture or "", False)
    ]
    for clause in language.read(words, typos=False) + shown:
        for rule in (
            check.secret,
            check.figure,
            check.name,
            check.quotation,
            check.state,
            check.deed,
        ):
            if reason := rule(clause):
                return reason
    return None


def _claim(clause: Clause, language: Language) -> Claim:
    plain = Target("talk", "", language, [])
    terms = plain.terms_in(replace(clause, marks=set()))
    terms += [_MONEY] * any("money" in word.cues for word in clause.words)
    denies = bool(clause.marks & {"negation", "gone"}) or (
        "later" in clause.marks and not clause.verb
    )
    numbers = frozenset(word.number for word in clause.words if word.role == "number")
    return Claim(frozenset(terms) - {DO, "be"}, numbers, denies)


@lru_cache(maxsize=4096)
def _claims(text: str, language: Language) -> list[Claim]:
    parts = re.findall(r"\S.{0,400}?(?:[.!?](?=\s)|$)", text, re.M)[:60]
    return [_claim(one, language) for part in parts for one in language.read(part, typos=False)]


def _is_stated(clause: Clause) -> bool:
    return clause.mood in ("statement", "fragment") and not clause.marks & {"condition", "modal"}


@dataclass
class _Check:
    facts: Facts
    matcher: Matcher
    language: Language

    def _read(self, *texts: str) -> list[Claim]:
        return [claim for text in texts for claim in _claims(str(text), self.language)]

    @cached_property
    def _now(self) -> list[Claim]:
        return self._read(*self.facts.state.values(), *self.facts.said, *self.facts.found)

    @cached_property
    def _known(self) -> list[Claim]:
        facts = self.facts
        texts = [facts.persona, facts.setting, facts.brief, *facts.lore, *facts.entries]
        texts += facts.constant_entries
        texts += [one.text for one in facts.memories if one.kind != "told"]
        texts += [one.terms for one in facts.offer.options] if facts.offer else []
        texts += [one.line or "" for one in facts.possibilities]
        # "I have 500 gold" is remembered, and proves nothing about the gold.
        state = {_MONEY}.union(*(one.terms for one in self._read(*facts.state.values()))) - {GET}
        told = self._read(*(one.text for one in facts.memories if one.kind == "told"))
        return self._now + self._read(*texts) + [one for one in told if not one.terms & state]

    @cached_property
    def _lessons(self) -> Lessons:
        return self.matcher.lessons(self.language)

    @cached_property
    def _stative(self) -> set[str]:
        """Verbs that tell of no deed."""
        return set(self.language.data.words.get("stative", ()))

    @cached_property
    def _actions(self) -> list[Target]:
        return list(self._lessons.actions.values())

    def _cells(self, name: Name) -> set[float]:
        """The numbers in a row, also those inside its text."""
        row = self.facts.scene.globals["tables"][name.table][name.id]
        cells = re.findall(r"\d+(?:\.\d+)?", str(row.columns).replace(",", ""))
        return set(map(float, cells))

    def secret(self, clause: Clause) -> str | None:
        """A guess at a secret is dropped, right or wrong, or the dropping would tell."""
        scene = self.facts.scene
        tables = {scene.world.spec.state[name].table for name in scene.untold_fields}
        spoken = {term for one in self._known for term in one.terms}
        named = [
            one for one in clause.names if one.table in tables and one.id.lower() not in spoken
        ]
        guesses = named and _is_stated(clause) and not clause.verb
        return "It guesses at a secret." if guesses else None

    def figure(self, clause: Clause) -> str | None:
        claim = _claim(clause, self.language)
        fixed = [
            Claim(
                frozenset(one.terms),
                frozenset(map(abs, self.facts.amounts(action).values())),
                False,
            )
            for one in self._actions
            if (action := self.facts.actions.get(one.name))
        ]
        facts = [one for one in (*self._known, *fixed) if one.numbers]
        subject = {one.id.lower() for one in clause.names} or claim.terms - {_MONEY}
        about = [one for one in facts if one.terms & subject]
        cells = {cell for name in clause.names for cell in self._cells(name)}
        allowed = cells.union(*(one.numbers for one in about or (() if cells else facts)))
        allowed |= {cell * count for cell in cells - {1} for count in claim.numbers}
        allowed |= (
            {one for claim in self._read(*self.facts.said) for one in claim.numbers}
            if not cells
            else set()
        )
        worldly = bool(about or cells) or any(subject & one.terms for one in self._actions)
        did = bool(clause.marks & _DONE) and clause.verb not in self._stative
        for word, after in zip(clause.words, [*clause.words[1:], None], strict=True):
            if word.role != "number" or word.number in allowed:
                continue
            priced = after and ("money" in after.cues or after.text == "%")
            idle = (
                word.number <= 2 and not word.text.isdigit() and not (about and GET in claim.terms)
            )
            told = _is_stated(clause) and not idle and (worldly or did) and "time" not in word.cues
            if priced or told or (word.number > 2 and after is None and self.facts.offer):
                return f"The facts do not give the figure {word.text} for that."
        return None

    def name(self, clause: Clause) -> str | None:
        """An answer or an offer is about certain rows, and the words put another in their place."""
        if not (self.facts.found or self.facts.offer) or not _is_stated(clause):
            return None
        said = self.language.read(" ".join((*self.facts.said, *self.facts.found))[:2000], False)
        tables = {name.table for one in said for name in one.names}
        known = {term for one in self._known for term in one.terms}
        for word in clause.words if clause.is_live else ():
            if word.names and all(
                one.table in tables and one.id.lower() not in known for one in word.names
            ):
                return f"The facts do not name {word.text} here."
        return None

    def quotation(self, clause: Clause) -> str | None:
        if not {"quote", "you", "past"} <= clause.marks or clause.mood == "question":
            return None
        heard = self._read(*(text for text, _ in self.facts.heard)) + self._known
        terms = _claim(clause, self.language).terms - {
            self.language.vocabulary.concept(clause.verb)
        }
        unheard = terms and not any(terms & one.terms for one in heard)
        return "It puts words in the player's mouth." if unheard else None

    def state(self, clause: Clause) -> str | None:
        """It is nearer to what a field's line would say of another value than to any fact."""
        claim = _claim(clause, self.language)
        if not _is_stated(clause) or not claim.terms:
            return None
        alike = (one for one in self._known if one.denies == claim.denies)
        support = max((len(claim.terms & one.terms) for one in alike), default=0)
        verb = self.language.vocabulary.concept(clause.verb)
        for field, false in self._untrue:
            shared = claim.terms & false.terms
            enough = len(shared) >= min(2, len(false.terms)) and shared - {GET, _MONEY}
            # "We have left the office" is not "we are in the office".
            same = verb in ("", DO, GO, *false.terms) or (
                verb in self._stative and not claim.denies
            )
            if false.denies == claim.denies and enough and same and len(shared) > support:
                return f"The state's {field} says otherwise."
        return self._holdings(clause, claim)

    @cached_property
    def _untrue(self) -> list[tuple[str, Claim]]:
        found = []
        for field, sentence in self.facts.state.items():
            true = self._read(sentence)
            others = self._read(*self._otherwise(field))
            flipped = [
                replace(one, denies=not one.denies) for one in true if others and not one.numbers
            ]
            found += [(field, one) for one in (*others, *flipped) if one not in true]
        return found

    def _otherwise(self, name: str) -> Iterator[str]:
        scene, field = self.facts.scene, self.facts.scene.world.spec.state[name]
        values: list[object] = [True, False] if field.type == "bool" and field.line else []
        if field.table and not field.of:
            values = [row.id for row in islice(scene.globals["tables"][field.table], 30)]
        elif field.type == "int" and field.min is not None and (field.max or 99) - field.min <= 10:
            values = list(range(int(field.min), int(field.max or 0) + 1))
        for value in values:
            try:
                value = scene.state[name] | {scene.me: value} if field.per else value
                yield replace(scene, state=scene.state | {name: value}).describe(name)
            except WorldError:  # the author never meant this state
                continue

    def _holdings(self, clause: Clause, claim: Claim) -> str | None:
        """ "You have the rope", against the records that would hold a rope."""
        spec, state = self.facts.scene.world.spec, self.facts.scene.state
        verb = self.language.vocabulary.concept(clause.verb)
        if "gone" not in clause.marks and (verb not in ("", GET) or "you" not in clause.marks):
            return None
        for name in clause.names:
            places = [
                (field, key)
                for field in self.facts.state
                for key, column in spec.state[field].fields.items()
                if column.table == name.table
            ]
            held = any(one[key] == name.id for field, key in places for one in state[field])
            bags = [one for one in self.facts.state if spec.state[one].of == name.table]
            if len(bags) == 1 and not (places or spec.state[bags[0]].per):
                places, held = [(bags[0], "")], name.id in state[bags[0]]
            if "gone" in clause.marks and "you" not in clause.marks:
                if not any(one.denies and name.id.lower() in one.terms for one in self._known):
                    return f"The facts do not say that there is no {name.id}."
            elif places and held == claim.denies:
                return f"The state's {places[0][0]} says otherwise."
        return None

    def deed(self, clause: Clause) -> str | None:
        if not _is_stated(clause) or not clause.marks & _DONE or not clause.content:
            return None
        claim, verb = _claim(clause, self.language), self.language.vocabulary.concept(clause.verb)
        earlier = self._read(*(reply for _, reply in self.facts.heard))
        facts = [one for one in self._known + earlier if one.denies == claim.denies]
        if any(claim.terms <= one.terms for one in facts) or clause.verb in self._stative:
            return None
        ran = {one.action: one.args for one in self.facts.results if one.success}
        (scores,) = self._lessons.as_requests([replace(clause, mood="request")])
        name = max(scores, key=scores.__getitem__, default="")
        target, actions = self._lessons.actions.get(name), self.facts.scene.world.spec.actions
        like = (
            target
            and scores[name] >= _LIKE_AN_ACTION
            and (verb in (DO, *target.terms) or not (clause.names or clause.object))
        )
        values = [value for args in ran.values() for value in args.values()]
        handled = {id for one in values for id in (one if isinstance(one, dict) else [one])}
        handled |= {value for value in self.facts.scene.state.values() if isinstance(value, str)}
        strays = [one.id for one in clause.names if one.id not in handled]
        if claim.denies:
            same = like and name in ran and not (claim.numbers or strays)
            return f"It denies {name}, which ran." if same else None
        if like and not (name in ran or is_done(self.facts.scene, actions[name])):
            if strays or not (
                clause.names or any(scores[one or ""] > 0.1 for one in ran if one in scores)
            ):
                return f"It claims {name}, which did not run."
        if "other" in clause.marks or any("you" in one.cues for one in clause.words[:2]):
            return None
        if (
            strays
            and "past" in clause.marks
            and not any({verb, strays[0].lower()} <= one.terms for one in facts)
        ):
            return f"It claims a deed with {strays[0]}, and none was done."
        known = any(verb in one.terms for one in facts) or verb in ("", DO)
        known |= any(verb in self._lessons.actions[one].terms for one in scores if one in ran)
        if "result" in clause.marks and not known and not (ran and not clause.object):
            return "It claims a deed that is none of this turn's."
        return None
