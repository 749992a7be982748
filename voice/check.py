"""The check by code on a model's words: figures, deeds and state that the facts contradict.

It objects only where it is sure. Gifts, promises and all that needs understanding are the judge's.
With no judge, it also stops what only looks like an action that has not run.
"""

import re
from dataclasses import replace
from itertools import product

from forsooth.languages.clauses import DO, GET, GO, Clause, Name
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
        self._has_no_judge = not has_judge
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
        found = " ".join(self._facts.found)[:2000] if self._has_no_judge else ""
        tables = {scene.world.spec.state[f].table for f in scene.untold_fields if not clause.verb}
        tables |= {name.table for told in self._language.read(found) for name in told.names}
        for word in clause.words:
            new = [n for n in word.names if n.table in tables and not self._about({n.id.lower()})]
            if new and len(new) == len(word.names):
                return f"The facts do not name {word.text} here."
        return None

    def _figure(self, clause: Clause, claim: Claim) -> str | None:
        """Object to a number that the facts do not give for the thing that it is said of."""
        supported = self._supported_figures(clause, claim)
        if supported is None:
            return None
        for word in clause.words:
            if word.role != "number" or word.number in supported:
                continue
            is_time_of_day = "time" in word.cues and not self._facts.found
            is_small_word = word.number <= 2 and not word.text.isdigit()
            is_figure_of_speech = is_small_word and MONEY not in claim.terms
            if not (is_time_of_day or is_figure_of_speech):
                return f"The facts do not give the figure {word.text} for that."
        return None

    def _supported_figures(self, clause: Clause, claim: Claim) -> set[float] | None:
        """Return the numbers that the clause may state, or None if code cannot tell.

        Code can tell when the clause is about money or a table's row. A number may then come from
        this turn, from a fact about the same thing, from the state, or from the row's own columns.
        """
        facts = self._facts
        is_money = MONEY in claim.terms
        rows_asked = [name for said in self._asked for name in said.names]
        rows, subject = self._subject_of(clause, claim, rows_asked)
        from_facts = self._numbers(self._about(subject))
        has_figures = from_facts or facts.results or facts.found
        if not (rows or is_money or (self._has_no_judge and has_figures)):
            return None
        from_rows = facts.numbers_of(rows if facts.results else [*rows, *rows_asked])
        supported = facts.amounts_changed | self._numbers(self._read(*facts.said))
        supported |= self._totals(from_rows, claim, of_several=len(rows_asked) > 1)
        # A named row's price is the table's, whatever other numbers stand beside it in the facts.
        states_a_list_price = from_rows and clause.names and is_money and not facts.found
        if not states_a_list_price:
            supported |= from_facts
        if not clause.names:
            supported |= self._numbers(self._state)
        # What was paid in this turn need not be the list price.
        states_a_payment = facts.amounts_changed and is_money
        if not states_a_payment:
            supported |= from_rows
        return supported

    def _subject_of(
        self, clause: Clause, claim: Claim, rows_asked: list[Name]
    ) -> tuple[list[Name], set[str]]:
        """Return the rows that a clause is about, and the terms to find facts about it by.

        A short answer such as "Four gold" or "Four o'clock" is about what the player asked.
        """
        is_short_answer = len(claim.terms - {MONEY, GET, "price"}) <= 1
        rows = clause.names or (rows_asked if is_short_answer or MONEY in claim.terms else [])
        if rows:
            return rows, {row.id.lower() for row in rows}
        terms = set(claim.terms)
        if is_short_answer:
            terms.update(*(claim_in(asked, self._language).terms for asked in self._asked))
        return [], terms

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
        if (is_known and not self._language.sides(clause)) or (clause.is_directive and not is_deed):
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
        is_new_deed = is_deed and not (claim.denies or is_known or by_player)
        if self._has_no_judge and is_new_deed and hands_over:
            if clause.names and not self._dealt_with(clause):
                return f"It claims a deed with {clause.names[0].id}, and none was done."
        return None

    def _action_spoken_of(self, clause: Clause, claim: Claim, is_deed: bool) -> Target | None:
        """Return the action whose deed, or whose resulting state, the clause speaks of."""
        (scores,) = self._learned.as_requests([replace(clause, mood="request")])
        for name in sorted(scores, key=scores.__getitem__, reverse=True)[:_ACTIONS_COMPARED]:
            target = self._learned.actions[name]
            is_nearest = scores[name] >= max(_LIKE_AN_ACTION, *scores.values())
            if is_deed:
                is_spoken_of = self._tells_the_deed(target, clause, claim, is_nearest)
            else:
                is_spoken_of = self._tells_the_flag(target, clause, claim)
                is_spoken_of = is_spoken_of and not self._has_verb_of(target, clause)
            # An action with arguments may run many times, so only a claim of a new run counts.
            is_no_new_run = target.is_opposed(clause) or claim.denies or self._dealt_with(clause)
            if is_spoken_of and (self._sets_a_flag(target) or not is_no_new_run):
                return target
        return None

    def _tells_the_deed(
        self, target: Target, clause: Clause, claim: Claim, is_nearest: bool
    ) -> bool:
        """Does a clause such as "I've cut the cameras" say that this action was done?"""
        has_object = self._has_object_of(target, clause, claim)
        has_verb = self._has_verb_of(target, clause)
        if (has_object and has_verb) or self._tells_the_flag(target, clause, claim):
            return True
        return self._has_no_judge and is_nearest and (has_object or has_verb or not clause.object)

    def _tells_the_flag(self, target: Target, clause: Clause, claim: Claim) -> bool:
        """Does a clause such as "the cameras are off" give the state that this action sets?"""
        takes_a_side = target.is_opposed(clause) or self._language.sides(clause) & target.sides
        is_about_it = self._sets_a_flag(target) and self._has_object_of(target, clause, claim)
        return is_about_it and bool(takes_a_side)

    def _sets_a_flag(self, target: Target) -> bool:
        action = self._facts.scene.world.spec.actions[target.name]
        return not action.params and bool(action.assigns)

    def _has_verb_of(self, target: Target, clause: Clause) -> bool:
        verb = self._language.vocabulary.concept(clause.verb)
        return verb in target.terms - {DO, GET} and self._is_active(clause)

    def _has_object_of(self, target: Target, clause: Clause, claim: Claim) -> bool:
        """Does the clause name a thing that the action's examples act on?"""
        clauses = [clause]
        if self._has_no_judge and ("it" in clause.marks or len(claim.terms) <= 1):
            clauses += self._asked  # "It's off" and "still locked" are about what the player said
        said = {term for c in clauses for term in target.terms_in(replace(c, marks=set()))}
        return any(target.term(c.object, c) in said for c in target.clauses if c.object)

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
                if clause.is_directive or not is_about_it:
                    continue
                # A pair of opposites, such as open and shut, has two sides.
                sides = product(language.sides(named), language.sides(clause))
                for (pair, true_side), (said_pair, said_side) in sides:
                    claimed_value = (said_side == true_side) != claim.denies
                    if said_pair == pair and claimed_value != state[field]:
                        return f"The state's {field} says otherwise."
        return None

    def _holding(self, clause: Clause, claim: Claim) -> str | None:
        """Object to "you have the rope" when the field that would hold a rope says otherwise."""
        if "gone" in clause.marks and "you" not in clause.marks:
            for name in clause.names:
                if not any(known.denies for known in self._about({name.id.lower()})):
                    return f"The facts do not say that there is no {name.id}."
        has_no_other_verb = self._language.vocabulary.concept(clause.verb) in ("", GET)
        is_about_player = has_no_other_verb and clause.marks & {"you", "your"}
        is_about_holding = "holding" in clause.marks or is_about_player
        if is_about_holding and not clause.marks & {"past", "gesture"}:
            for name in clause.names:
                field, is_held = self._facts.holding(name)
                if field and is_held == claim.denies and (is_held or not self._dealt_with(clause)):
                    return f"The state's {field} says otherwise."
        return None

    def _other_value(self, clause: Clause, claim: Claim) -> str | None:
        """Object to a clause nearer to a field's line for another value than to any fact."""
        if clause.is_directive or not self._has_no_judge:
            return None
        scene, verb = self._facts.scene, self._language.vocabulary.concept(clause.verb)
        alike = (known for known in self._known if known.denies == claim.denies)
        support = max((len(claim.terms & known.terms) for known in alike), default=0)
        for field, line in self._facts.state.items():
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
