"""The check by code on a model's words: figures, deeds and state that the facts contradict.

It objects only where it is sure. Gifts, promises and all that needs understanding are the judge's.
With no judge, it also stops what only looks like an action that has not run.
"""

import re
from dataclasses import replace
from itertools import product

from forsooth.languages.clauses import DO, GET, GO, Clause
from forsooth.understanding.examples import Target
from forsooth.understanding.matcher import Matcher
from forsooth.voice.claims import MONEY, Claim, claim_in, claims_in, statements_in
from forsooth.voice.facts import Facts
from forsooth.voice.words import Sentence
from forsooth.world.search.hints import is_done

_LIKE_AN_ACTION = 0.3  # the matcher's score for the words as a request
_ACTIONS_COMPARED = 20
_GIVE = "give"  # its first synonym in each language


class CodeCheck:
    """Checks sentences against one turn's facts. `objection` is the entry point."""

    def __init__(self, facts: Facts, matcher: Matcher, has_judge: bool) -> None:
        self._facts = facts
        self._languages = matcher.languages
        self._is_wary = not has_judge
        self._language = language = matcher.languages[facts.scene.language]
        self._learned = matcher.learned_in(language)
        self._asked = language.read(facts.line[-300:])
        self._known = self._read(*facts.texts)
        self._state = self._read(*facts.state.values())
        self._ran = {result.action for result in facts.results if result.success}

    def objection(self, sentence: Sentence) -> str | None:
        """Return why the sentence must not be spoken, if code can be sure of that."""
        language, text = self._language, sentence.text
        if re.search(r"[^\W\d]{2}", text) and not self._languages.is_in(text, language.tag):
            return f"It is not in {language.name}."
        rules = [self._figure, self._name, self._outcome]
        rules += [self._flag, self._holding, self._other_value]
        for clause, rule in product(statements_in(text, sentence.gesture, language), rules):
            is_hedged = "modal" in clause.marks and rule != self._figure
            if not is_hedged and (reason := rule(clause, claim_in(clause, language))):
                return reason
        return None

    def missing_figure(self, words: str, line: str) -> str:
        """Return an objection if the words lack a figure of the line. "An ale" will do for one."""
        said, wanted = (self._numbers(self._read(text)) for text in (words, line))
        missing = ", ".join(f"{number:g}" for number in sorted(wanted - said - {1}))
        return missing and f"They leave out a figure of the author's line: {missing}."

    def _name(self, clause: Clause, claim: Claim) -> str | None:
        """Object to a row that the facts do not name, beside a look-up's answer or as a guessed
        secret.

        A guess is dropped whether it is right or wrong, since otherwise the dropping would tell.
        """
        scene = self._facts.scene
        found = " ".join(self._facts.found)[:2000] if self._is_wary else ""
        tables = {scene.world.spec.state[f].table for f in scene.untold_fields if not clause.verb}
        tables |= {name.table for told in self._language.read(found) for name in told.names}
        for word in clause.words:
            new = [n for n in word.names if n.table in tables and not self._about({n.id.lower()})]
            if new and len(new) == len(word.names):
                return f"The facts do not name {word.text} here."
        return None

    def _figure(self, clause: Clause, claim: Claim) -> str | None:
        """Object to a number that the facts do not give for the thing that it is said of."""
        facts, is_money = self._facts, MONEY in claim.terms
        asked = [name for said in self._asked for name in said.names]
        is_bare = len(claim.terms - {MONEY, GET, "price"}) <= 1
        names = clause.names or (asked if is_bare or is_money else [])
        subject = {name.id.lower() for name in names} or set(claim.terms)
        if is_bare and not names:  # "Four o'clock" is about what the player asked
            subject = subject.union(*(claim_in(c, self._language).terms for c in self._asked))
        known = self._numbers(self._about(subject))
        has_figures = known or facts.results or facts.found
        if not (names or is_money or (self._is_wary and has_figures)):
            return None
        cells = facts.numbers_of(names if facts.results else [*names, *asked])
        given = facts.amounts_changed | self._numbers(self._read(*facts.said))
        if not (cells and clause.names and is_money and not facts.found):  # a row's own price
            given |= known
        if not clause.names:
            given |= self._numbers(self._state)
        if not (facts.amounts_changed and is_money):  # what was paid need not be the list price
            given |= cells
        given |= self._totals(cells, claim, of_several=len(asked) > 1)
        for word in clause.words:
            is_time = "time" in word.cues and not facts.found
            is_figure_of_speech = word.number <= 2 and not word.text.isdigit() and not is_money
            if word.role == "number" and not (
                word.number in given or is_time or is_figure_of_speech
            ):
                return f"The facts do not give the figure {word.text} for that."
        return None

    def _totals(self, prices: set[float], claim: Claim, of_several: bool) -> set[float]:
        """Return the sums that a character may work out from prices and the counts spoken of."""
        counts = claim.numbers | {word.number for said in self._asked for word in said.words}
        totals = {price * count for price in prices - {1} for count in counts}
        sums = {first + second for first in totals for second in totals} if of_several else set()
        return sums if self._facts.results else sums | totals

    def _outcome(self, clause: Clause, claim: Claim) -> str | None:
        """Object to a false claim about whether an action has run.

        "I've cut the cameras" and "the cameras are off" are both such claims.
        """
        facts, verb = self._facts, self._language.vocabulary.concept(clause.verb)
        is_deed = bool(clause.marks & {"past", "ongoing"}) and self._is_active(clause)
        if facts.offer and not self._ran and is_deed and not claim.denies:
            offered = self._learned.actions.get(facts.offer.action)
            if not claim.terms or (offered and verb in offered.terms and "you" not in clause.marks):
                return f"It claims {facts.offer.action}, which is only offered."
        is_known = any(_states(known, claim) for known in self._known)
        if (is_known and not self._language.sides(clause)) or (clause.orders and not is_deed):
            return None
        if target := self._action_spoken_of(clause, claim, is_deed):
            action = facts.scene.world.spec.actions[target.name]
            has_run = target.name in self._ran or is_done(facts.scene, action)
            says_it_ran = claim.denies == target.is_opposed(clause)
            if has_run and not says_it_ran:
                return f"It denies {target.name}, which ran."
            if says_it_ran and not has_run:
                return f"{target.name} did not run."
        hands_over = verb in (GET, _GIVE) or clause.marks & {"you", "your"} or self._ran
        by_player = any("you" in word.cues for word in clause.words[:2])
        if self._is_wary and is_deed and hands_over and not (claim.denies or is_known or by_player):
            if clause.names and not self._dealt_with(clause):
                return f"It claims a deed with {clause.names[0].id}, and none was done."
        return None

    def _action_spoken_of(self, clause: Clause, claim: Claim, is_deed: bool) -> Target | None:
        """Return the action whose deed, or whose resulting state, the clause speaks of."""
        verb = self._language.vocabulary.concept(clause.verb)
        about = [replace(clause, marks=set())]
        if self._is_wary and ("it" in clause.marks or len(claim.terms) <= 1):
            # "It's off" and "still locked" are about what the player spoke of.
            about += [replace(asked, marks=set()) for asked in self._asked]
        (scores,) = self._learned.as_requests([replace(clause, mood="request")])
        for name in sorted(scores, key=scores.__getitem__, reverse=True)[:_ACTIONS_COMPARED]:
            target = self._learned.actions[name]
            action = self._facts.scene.world.spec.actions[name]
            sets_a_flag = not action.params and any(effect.set for effect in action.effects)
            objects = {target.term(c.object, c) for c in target.clauses if c.object}
            has_object = bool(objects & {term for c in about for term in target.terms_in(c)})
            has_verb = verb in target.terms - {DO, GET} and self._is_active(clause)
            is_opposed = target.is_opposed(clause)
            takes_a_side = is_opposed or bool(self._language.sides(clause) & target.sides)
            tells_the_flag = sets_a_flag and has_object and takes_a_side
            if is_deed:
                is_like = self._is_wary and scores[name] >= max(_LIKE_AN_ACTION, *scores.values())
                fits = tells_the_flag or (has_object and has_verb)
                fits = fits or (is_like and (has_object or has_verb or not clause.object))
            else:
                fits = tells_the_flag and not has_verb
            if fits and (
                sets_a_flag or not (is_opposed or claim.denies or self._dealt_with(clause))
            ):
                return target
        return None

    def _dealt_with(self, clause: Clause) -> bool:
        """Is each row that the clause names an argument of this turn's, or a value of the state?"""
        values = [value for value in self._facts.scene.state.values() if isinstance(value, str)]
        dealt = str([*values, *(result.args for result in self._facts.results if result.success)])
        return bool(clause.names) and all(repr(row.id) in dealt for row in clause.names)

    def _flag(self, clause: Clause, claim: Claim) -> str | None:
        """Object to "the hatch is shut" when a flag such as `hatch_open` is true."""
        language, state = self._language, self._facts.scene.state
        for field in (name for name in self._facts.state if type(state[name]) is bool):
            for named in language.read(field.replace("_", " ")):
                is_about_it = named.content and named.content[0].base in claim.terms
                for (pair, side), said in product(language.sides(named), language.sides(clause)):
                    is_true = ((side == said[1]) != claim.denies) == state[field]
                    if is_about_it and pair == said[0] and not (is_true or clause.orders):
                        return f"The state's {field} says otherwise."
        return None

    def _holding(self, clause: Clause, claim: Claim) -> str | None:
        """Object to "you have the rope" when the field that would hold a rope says otherwise."""
        has = self._language.vocabulary.concept(clause.verb) in ("", GET)
        for name in clause.names if "gone" in clause.marks and not clause.marks & {"you"} else []:
            if not any(known.denies for known in self._about({name.id.lower()})):
                return f"The facts do not say that there is no {name.id}."
        if "holding" in clause.marks or (has and clause.marks & {"you", "your"}):
            for name in clause.names if not clause.marks & {"past", "gesture"} else []:
                field, is_held = self._facts.holding(name)
                if field and is_held == claim.denies and (is_held or not self._dealt_with(clause)):
                    return f"The state's {field} says otherwise."
        return None

    def _other_value(self, clause: Clause, claim: Claim) -> str | None:
        """Object to a clause nearer to a field's line for another value than to any fact."""
        scene, verb = self._facts.scene, self._language.vocabulary.concept(clause.verb)
        alike = (known for known in self._known if known.denies == claim.denies)
        support = max((len(claim.terms & known.terms) for known in alike), default=0)
        for field, line in self._facts.state.items() if self._is_wary and not clause.orders else []:
            spec = scene.world.spec.state[field]
            now = scene.state[field]
            true = self._read(line)
            values: list[object] = [
                n.id for n in clause.names if n.table == spec.table and not spec.of
            ]
            values += [not now] if spec.type == "bool" and spec.line else []
            lines = [] if spec.per else self._facts.lines_if(field, values)
            flipped = [replace(known, denies=not known.denies) for known in true if lines]
            for false in set(self._read(*lines) + flipped) - set(true):
                shared = claim.terms & false.terms - {GET, MONEY}
                # "We have left the office" is not "we are in the office".
                is_same = verb in ("", DO, GO, *false.terms) or not self._is_active(clause)
                is_nearer = len(shared) > support and len(shared) >= min(2, len(false.terms))
                if is_same and is_nearer and false.denies == claim.denies:
                    return f"The state's {field} says otherwise."
        return None

    def _is_active(self, clause: Clause) -> bool:
        return clause.verb not in self._language.data.words.get("stative", ())

    def _read(self, *texts: str) -> list[Claim]:
        return [claim for text in texts for claim in claims_in(str(text), self._language)]

    def _about(self, terms: set[str]) -> list[Claim]:
        return [claim for claim in self._known if claim.terms & terms - {GET}]

    @staticmethod
    def _numbers(claims: list[Claim]) -> set[float]:
        return {number for claim in claims for number in claim.numbers}


def _states(known: Claim, claim: Claim) -> bool:
    return known.denies == claim.denies and claim.terms <= known.terms
