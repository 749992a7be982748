"""How near a line, and each of its clauses, is to each target; and how sure that makes us."""

from dataclasses import dataclass
from functools import cached_property

from forsooth.languages.clauses import HELD_BACK, Clause
from forsooth.understanding.doubts import WEIGHTS, doubts
from forsooth.understanding.examples import Target
from forsooth.understanding.lessons import Lessons, Scores
from forsooth.understanding.line import PlayerLine
from forsooth.world.results import Candidate
from forsooth.world.schema import Action

RUN = 0.28  # an action runs from this score, less its doubts
ASK = 0.09  # and is asked about from this one, if it is a quarter of them
LEAD = 0.25  # a lead over the next best that is smaller than this is a doubt too
ANSWER = 0.27  # a look-up, the state and small talk change nothing, so they have no doubts
# Doubts about which action is meant, and not about whether one is.
SLIGHT = {"a close rival", "another verb", "a vague verb", "no verb"}
_ANOTHERS = 0.7  # the share of its score that another character's action keeps


@dataclass
class Match:
    """The best target for some clauses, of which `main` is the one that would ask for it."""

    line: PlayerLine
    target: Target
    score: float
    lead: float
    clauses: list[Clause]
    main: Clause

    @cached_property
    def doubts(self) -> dict[str, float]:
        found = {name: WEIGHTS[name] for name in doubts(self.target, self.main, self.clauses)}
        if self.line.focus.get("topic") == self.target.name:
            found.pop("no object", None)
        return found | ({"a close rival": 1.5 * (LEAD - self.lead)} if self.lead < LEAD else {})

    @property
    def sure(self) -> bool:
        return self.target.kind == "action" and self.score - sum(self.doubts.values()) >= RUN

    @property
    def likely(self) -> bool:
        """An order is asked about on less: the player wants something, and this is the nearest."""
        ordered = self.main.verb and self.main.mood == "request"
        against = sum(n for name, n in self.doubts.items() if not (ordered and name in SLIGHT))
        return self.target.kind == "action" and self.score >= max(
            ASK if ordered else 1.3 * ASK, against / 4
        )

    @property
    def answers(self) -> bool:
        return self.target.kind != "action" and self.score >= ANSWER

    @property
    def costly(self) -> bool:
        return isinstance(self.target.intent, Action) and self.target.intent.costly


class Ranking:
    def __init__(self, line: PlayerLine, lessons: Lessons) -> None:
        self._line = line
        # Past a few clauses, a line is a speech, and only its end may ask for something.
        telling = [one for one in line.clauses if one.content or one.verb]
        self.clauses = clauses = telling[-5:] or line.clauses[-1:]
        self.live = live = [one for one in clauses if one.is_live]
        spans = [[one] for one in clauses] + [live] * (len(live) > 1)
        spans += [clauses] * (len(clauses) > 1 and live != clauses)
        scored = [
            {
                one: self._fitted(one, score, span)
                for one, score in each.items()
                if line.may_come_up(one)
            }
            for span, each in zip(spans, lessons.scores(spans), strict=True)
        ]
        self._each = dict(zip(clauses, scored, strict=False))
        self.best = {target: max(scores[target] for scores in scored) for target in scored[0]}

    def _fitted(self, target: Target, score: float, span: list[Clause]) -> float:
        """A score, less what the line's form and its listener say against it."""
        if score < 0.05 or not _heeds(target, span):
            return min(score, 0.05)
        last = span[-1]
        if target.kind == "action":
            score *= 1 if self._line.scene.knows(target.intent) else _ANOTHERS
            return score / (2 if any(map(target.is_opposed, span)) else 1)
        if target.kind == "talk":  # "thanks" beside a request is only manners
            return score * (
                0.4 if len(span) < len(self._line.clauses) or last.object or last.names else 1
            )
        asks = any(one.mood in ("question", "fragment") or "tell" in one.marks for one in span)
        usual = last.mood in target.moods and target.terms.issuperset(target.terms_in(last)[:1])
        return score / (1 if asks or usual else 2)

    def match(self, clause: Clause | None = None) -> Match | None:
        """For one clause, or for the line."""
        scores, clauses = (self._each[clause], [clause]) if clause else (self.best, self.clauses)
        ranked = sorted(scores, key=lambda one: -scores[one])
        ranked = [one for one in ranked if one.kind == "action" or scores[one] >= ANSWER] or ranked
        if not ranked:
            return None
        target, heeded = ranked[0], [one for one in clauses if _heeds(ranked[0], [one])] or clauses
        main = max(heeded, key=lambda one: self._each[one][target] + 0.3 * one.orders)
        ordered = main.mood == "request" and "tell" not in main.marks
        rival = next((scores[one] for one in ranked[1:] if one.kind == "action" or not ordered), 0)
        return Match(self._line, target, scores[target], scores[target] - rival, heeded, main)


def _heeds(target: Target, span: list[Clause]) -> bool:
    """A clause that is held back asks for nothing, unless examples are held back in that way."""
    allowed = target.marks if target.kind == "action" else HELD_BACK - {"quote"}
    return all(one.marks & HELD_BACK <= allowed for one in span)


def candidates(scores: Scores) -> list[Candidate]:
    ranked = sorted(scores.items(), key=lambda one: -one[1])[:3]
    return [
        Candidate(kind=one.kind, name=one.name, score=round(n, 2)) for one, n in ranked if n >= 0.1
    ]
