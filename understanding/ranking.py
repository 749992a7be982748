"""How near a line, and each of its clauses, is to each target; and how sure that makes us."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from forsooth.languages.answers import read_answer
from forsooth.languages.clauses import Clause
from forsooth.understanding.doubts import doubts, is_object_ruled_out, is_taught, likelihood
from forsooth.understanding.examples import Target
from forsooth.understanding.learned import LearnedExamples, Scores
from forsooth.understanding.line import PlayerLine
from forsooth.world.schema import Action
from forsooth.world.turns.results import Candidate


class Thresholds(NamedTuple):
    """How likely a request must be for its action to run at once, or to be asked about."""

    run: float
    ask: float


TAUGHT = Thresholds(0.77, 0.12)
UNTAUGHT = Thresholds(0.68, 0.15)
WITHOUT_GRAMMAR = Thresholds(0.75, 0.25)
MIN_OFFER_LIKELIHOOD = 0.45  # an offer is itself a question, so it needs less than running does
# Thresholds on the classifier's score for a target.
CLEAR_SCORE = 0.55  # the line is about this target and nothing else
MIN_ANSWER_SCORE = 0.27  # enough for a look-up, the state or small talk, which change nothing
MIN_TAUGHT_SCORE = 0.15  # enough for a taught topic or action, whose answer is better than none
MIN_RELATED_SCORE = 0.09  # below this, the line has nothing to do with the target
_VETOED = 0.05  # the most that a target scores if the grammar rules it out
_WORTH_LISTING = 0.1  # the least score for a candidate in the receipt
_CLEAR_LEAD = 0.5  # a greater lead over a rival says no more
# With one of these doubts, the character asks before acting, however likely the request is.
_ALWAYS_CONFIRMED = {
    "the opposite",
    "for another time",
    "the player will do it",
    "another object",
    "no object",
}
_CONFIRMED_IF_UNTAUGHT = {"a question", "a remark", "in the past"}
_CLAUSES_READ = 5  # past these, a line is a speech, and only its end may ask for something
# The share of its score that a target keeps when the line's form is against it.
_ANOTHERS_ACTION = 0.7
_WRONG_FORM = 0.5
_ONLY_MANNERS = 0.4
_ORDER_BONUS = 0.3  # for a clause that gives an order, in choosing the one that asks for an action


@dataclass
class Match:
    """The best target for some clauses, of which `main` is the one that would ask for it."""

    line: PlayerLine
    learned: LearnedExamples
    target: Target
    scores: Scores
    clauses: list[Clause]
    main: Clause

    @property
    def score(self) -> float:
        return self.scores[self.target]

    @cached_property
    def doubts(self) -> list[str]:
        terms = self.learned.classifier.terms[self.target]
        found = [*doubts(self.target, terms, self.main, self.clauses)]
        if "another object" not in found and is_object_ruled_out(self.target, self.line.clauses):
            found.append("another object")
        is_spoken_of = self.line.focus.get("topic") == self.target.name
        return [doubt for doubt in found if not (is_spoken_of and doubt == "no object")]

    @property
    def evidence(self) -> dict[str, float]:
        target = self.target
        others = {other: score for other, score in self.scores.items() if other is not target}
        rival = max((t for t in others if t.kind == "action"), key=others.__getitem__, default=None)
        talk = max((score for t, score in others.items() if t.kind != "action"), default=0)
        return dict.fromkeys(self.doubts, 1.0) | {
            "score": self.score,
            "lead over other actions": min(
                self.score - (others[rival] if rival else 0), _CLEAR_LEAD
            ),
            "lead over other talk": min(self.score - talk, _CLEAR_LEAD),
            "no grammar": not self.line.language.has_grammar,
        }

    @property
    def _has_a_rivals_word(self) -> bool:
        """Does the line have a word of another action's?

        With no grammar to tell the verb, one word may be all that parts two actions.
        """
        terms, said = self.learned.classifier.terms, set(self.target.terms_in(self.main))
        rivals = (
            t
            for t, score in self.scores.items()
            if t.kind == "action" and score >= MIN_RELATED_SCORE
        )
        return any(said & terms[rival] - terms[self.target] for rival in rivals)

    @cached_property
    def likelihood(self) -> float:
        is_request = self.target.kind == "action" and _heeds(self.target, [self.main])
        return likelihood(self.target, self.evidence) if is_request and self.score > _VETOED else 0

    @property
    def _thresholds(self) -> Thresholds:
        if not self.line.language.has_grammar:
            return WITHOUT_GRAMMAR
        return TAUGHT if is_taught(self.target) else UNTAUGHT

    @property
    def sure(self) -> bool:
        """May the action run without the player being asked to confirm it?

        However likely, a request is asked about if it may be for another thing or time.
        """
        is_clear = _ALWAYS_CONFIRMED.isdisjoint(self.doubts)
        is_clear &= is_taught(self.target) or _CONFIRMED_IF_UNTAUGHT.isdisjoint(self.doubts)
        is_clear &= self.line.language.has_grammar or not self._has_a_rivals_word
        # It is one of the author's examples, but for its manners and its small words.
        is_restated = set(self.target.terms_in(self.main)) in self.target.term_sets
        is_restated &= self.likely and not self.doubts and self.line.language.has_grammar
        return is_clear and (is_restated or self.likelihood >= self._thresholds.run)

    @property
    def likely(self) -> bool:
        least = (
            MIN_TAUGHT_SCORE if is_taught(self.target) else 0
        )  # with many lines, a low score is chance
        return self.likelihood >= self._thresholds.ask and self.score >= least

    @property
    def answers(self) -> bool:
        return self.target.kind != "action" and self.score >= MIN_ANSWER_SCORE

    @property
    def costly(self) -> bool:
        return isinstance(self.target.intent, Action) and self.target.intent.costly


class Ranking:
    """Every target's score for a line, and for each of its clauses."""

    def __init__(self, line: PlayerLine, learned: LearnedExamples) -> None:
        self._line, self._learned = line, learned
        telling = [clause for clause in line.clauses if clause.content or clause.verb]
        while len(telling) > 1 and _is_only_agreement(line, telling[0]):
            telling.pop(0)
        self.clauses = clauses = telling[-_CLAUSES_READ:] or line.clauses[-1:]
        self.live = live = [clause for clause in clauses if clause.is_live]
        # Each clause is scored alone, then the live ones together, and then all of them together.
        spans = [[clause] for clause in clauses]
        if len(live) > 1:
            spans.append(live)
        if len(clauses) > 1 and live != clauses:
            spans.append(clauses)
        targets = [target for target in learned.targets if line.may_come_up(target)]
        scored = [
            {target: self._fitted(target, scores[target], span) for target in targets}
            for span, scores in zip(spans, learned.scores(spans), strict=True)
        ]
        self._each = dict(zip(clauses, scored, strict=False))
        self.best = {target: max(scores[target] for scores in scored) for target in targets}
        line_scores = scored[-1]
        live_scores = scored[len(clauses)] if len(live) > 1 else line_scores
        # What was taught is whole lines, so there one clause does not outweigh the rest.
        for target in filter(is_taught, targets):
            if target.kind in ("topic", "none"):
                self.best[target] = line_scores[target]
            elif len(live) > 1:
                self.best[target] = (self.best[target] + live_scores[target]) / 2

    def _fitted(self, target: Target, score: float, span: list[Clause]) -> float:
        """Return a score, reduced for what the line's form and its listener say against it."""
        if target.kind in ("topic", "none"):
            return score
        if score < _VETOED or not _heeds(target, span):
            return min(score, _VETOED)
        last = span[-1]
        if target.kind == "action":
            score *= 1 if self._line.scene.knows(target.intent) else _ANOTHERS_ACTION
            return score * (_WRONG_FORM if any(map(target.is_opposed, span)) else 1)
        if target.kind == "talk":  # "thanks" beside a request is only manners
            is_beside = len(span) < len(self._line.clauses) or last.object or last.names
            return score * (_ONLY_MANNERS if is_beside else 1)
        asks = any(c.mood in ("question", "fragment") or "tell" in c.marks for c in span)
        usual = last.mood in target.moods and target.terms.issuperset(target.terms_in(last)[:1])
        return score * (
            1 if asks or usual or (is_taught(target) and not last.is_directive) else _WRONG_FORM
        )

    def match(self, clause: Clause | None = None) -> Match | None:
        """Return the best action or answer, for one clause or for the line."""
        scores, clauses = (self._each[clause], [clause]) if clause else (self.best, self.clauses)
        targets = [target for target in scores if target.kind not in ("topic", "none")]
        targets = [
            t for t in targets if t.kind == "action" or scores[t] >= MIN_ANSWER_SCORE
        ] or targets
        if not (target := max(targets, key=scores.__getitem__, default=None)):
            return None
        heeded = [clause for clause in clauses if _heeds(target, [clause])] or clauses
        main = max(heeded, key=lambda c: self._each[c][target] + _ORDER_BONUS * c.is_directive)
        return Match(self._line, self._learned, target, scores, heeded, main)

    def topic(self) -> tuple[Target, float] | None:
        """Return the topic that the line is nearest to, with its score, if it is near enough."""
        spans = [self.best, *self._each.values()]
        scored = [(t, scores[t]) for scores in spans for t in scores if t.kind == "topic"]
        return max(
            (pair for pair in scored if pair[1] >= MIN_TAUGHT_SCORE),
            key=lambda p: p[1],
            default=None,
        )


def _is_only_agreement(line: PlayerLine, clause: Clause) -> bool:
    """Is the clause a mere yes, as the first is in "Fine. I'll take it"?"""
    is_short = len(clause.content) == 1 and not clause.names
    return is_short and read_answer(clause.text, [None], line.language).kind == "yes"


def _heeds(target: Target, span: list[Clause]) -> bool:
    """Can these clauses ask for the target?

    One that is held back cannot, unless the target's examples are held back in the same way.
    """
    if target.kind != "action":
        return not any("quote" in clause.marks for clause in span)
    return all(clause.is_live or target.is_held_back_like(clause) for clause in span)


def candidates(scores: Scores) -> list[Candidate]:
    ranked = sorted(scores.items(), key=lambda pair: -pair[1])[:3]
    return [
        Candidate(kind=target.kind, name=target.name, score=round(score, 2))
        for target, score in ranked
        if score >= _WORTH_LISTING
    ]
