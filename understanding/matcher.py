"""The reader that needs no model.

It acts when it is sure which action is meant, that it is asked for, and with what. It asks when it
is only sure which, and otherwise does nothing.
"""

import threading

from forsooth.languages.addressing import Addressing
from forsooth.languages.choosing import Languages
from forsooth.languages.clauses import HELD_BACK
from forsooth.languages.language import Language
from forsooth.understanding import follow_ups, memory_requests, questions
from forsooth.understanding.doubts import is_taught
from forsooth.understanding.examples import Target, targets
from forsooth.understanding.learned import LearnedExamples
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.ranking import (
    CLEAR_SCORE,
    MIN_ANSWER_SCORE,
    MIN_OFFER_LIKELIHOOD,
    Match,
    Ranking,
    candidates,
)
from forsooth.understanding.reading import Doubt, Reading, remark
from forsooth.understanding.requests import requests
from forsooth.world.world import World

# Small talk that a world's own topic or action answers better than a built-in line does.
_IDLE_TALK = {"small_talk", "insult", "praise", "sigh"}
_PLAIN_TALK = 0.5  # the score from which small talk is answered as its own kind
# Doubts about which action is meant, and not about whether one is.
_SLIGHT_DOUBTS = {"another verb", "no verb"}


class Matcher:
    """Turns a player's line into a `Reading`. It is safe to share between threads."""

    def __init__(self, world: World, encodes: bool = True) -> None:
        self.languages, self.addressing = Languages(world), Addressing(world.spec)
        self._world = world
        self._encodes = encodes
        self._lock = threading.Lock()
        self._learned: dict[str, LearnedExamples] = {}

    def learned_in(self, language: Language) -> LearnedExamples:
        with self._lock:
            if language.tag not in self._learned:
                own = self.languages[language.tag]  # without the names of any one scene
                known = list(targets(self._world, own, self.languages))
                encoder = language.data.encoder if self._encodes else None
                self._learned[language.tag] = LearnedExamples(known, encoder)
            return self._learned[language.tag]

    def read(self, line: PlayerLine) -> Reading:
        if plain := follow_ups.plain_answer(line, self.read):
            return plain
        reading = _alone(line, self.learned_in(line.language))
        return memory_requests.with_memory(line, follow_ups.in_context(line, reading) or reading)


def _alone(line: PlayerLine, learned: LearnedExamples) -> Reading:
    """Return what the line means without regard to the turns before it."""
    for target in learned.examples_of(line)[:1]:
        if line.scene.knows(target.intent):
            if target.kind == "action":
                reading = requests(line, target, line.clauses, exact=True)
            else:
                reading = questions.answer(line, target, 1)
            return reading.replace(
                why="It is one of the examples.", candidates=candidates({target: 1})
            )
    kind = line.language.talk_in(line.text)
    if kind and kind not in _IDLE_TALK:
        return questions.small_talk(line, kind)
    if taught := learned.taught_as(line):
        reading = _as_taught(line, taught)
        return reading.replace(
            why="It is one of the taught lines.", candidates=candidates({taught: 1})
        )
    if not line.clauses:
        return remark("not_understood", "It has no words.")
    ranking = Ranking(line, learned)
    if kind and not ranking.topic() and not ((match := ranking.match()) and match.sure):
        return questions.small_talk(line, kind)
    reading = _in_parts(line, ranking) or _as_a_whole(line, ranking, learned)
    return reading.replace(candidates=candidates(ranking.best))


def _as_taught(line: PlayerLine, target: Target) -> Reading:
    if target.kind == "action":
        return requests(line, target, line.live or line.clauses)
    if target.kind == "none":
        return remark("dont_know" if line.asks else "small_talk", "")
    return questions.answer(line, target, 1)


def _in_parts(line: PlayerLine, ranking: Ranking) -> Reading | None:
    """Read each order or question in the line by itself, if there are several."""
    parts = [
        clause
        for clause in ranking.live
        if (clause.is_directive and (clause.verb or clause.names)) or clause.asks
    ]
    matches = [ranking.match(clause) for clause in parts]
    sure = [match for match in matches if match and match.sure and not match.costly]
    if len(parts) < 2 or not any(match.main.is_directive for match in sure):
        return None
    reading = Reading(why="Each part was read by itself.")
    for clause, match in zip(parts, matches, strict=True):
        if match and match.answers:
            part = _answer(match) if match.target.kind != "talk" else Reading()
            part = part.replace(
                searches=[search for search in part.searches if search.name != "documents"],
                plain=True,
            )
        elif not (match and match.likely and clause.is_directive):
            part = Reading(missed=[clause.text] if clause.object or clause.asks else [])
        elif not clause.names and any(r.action == match.target.name for r in reading.requests):
            continue  # it says the same thing again
        else:
            waits = reading.missed and "then" in clause.marks
            part = requests(
                line, match.target, [clause], "" if match.sure and not waits else "unsure"
            )
        reading = part.replace(
            why=reading.why,
            requests=reading.requests
            + [request for request in part.requests if request not in reading.requests[-1:]],
            searches=reading.searches + part.searches,
            missed=reading.missed + part.missed,
            remark=part.remark or reading.remark,
        )
        if part.question:
            break
    return reading


def _as_a_whole(line: PlayerLine, ranking: Ranking, learned: LearnedExamples) -> Reading:
    match, topic = ranking.match(), ranking.topic()
    if unknown := questions.unknown_name(line, ranking.best, learned):
        return unknown
    is_answer = match and match.answers and match.target.name not in _IDLE_TALK
    is_nearer = topic and match and (is_answer or match.likely) and match.score > topic[1]
    if topic and not is_nearer and not (match and match.sure):
        return questions.answer(line, *topic)
    if match and match.answers:
        reading, lookup = _answer(match), match.target.kind == "lookup"
        return (lookup and not reading.plain and questions.by_name(line, ranking.best)) or reading
    if match and (match.sure or match.likely):
        return _act(match)
    held = [clause for clause in ranking.clauses if not clause.is_live and clause.content]
    for clause, scores in zip(held, learned.as_requests(held), strict=True):
        shown = [name for name in scores if line.may_come_up(learned.actions[name])]
        name = max(shown, key=scores.__getitem__, default=None)
        if name and scores[name] >= MIN_ANSWER_SCORE:
            why = f"It holds {name} back: {min(clause.marks & HELD_BACK)}."
            # "Mind if I look?" has an "if", and is a request all the same.
            is_soft = clause.marks & HELD_BACK <= {"condition", "quote"}
            target = learned.actions[name]
            if is_soft and is_taught(target) and scores[name] >= CLEAR_SCORE:
                return requests(line, target, [clause], "unsure").replace(why=why)
            return _mention(line, name, why) if line.asks else remark("left_alone", why)
    if match and match.target.kind == "action" and match.score >= MIN_ANSWER_SCORE:
        return _mention(line, match.target.name, f"It only speaks of {match.target.name}.")
    lost = remark("not_understood", "It is not near enough to any example.")
    return questions.by_label(line) or questions.by_name(line, ranking.best) or lost


def _act(match: Match) -> Reading:
    name = match.target.name
    line = match.line
    doubts = set(match.doubts)
    why = f"It is most like {name}" + (f"; in doubt: {', '.join(match.doubts)}." if doubts else ".")
    may_be_offered = match.costly and match.likelihood >= MIN_OFFER_LIKELIHOOD
    if match.sure or (may_be_offered and doubts <= _SLIGHT_DOUBTS):
        return requests(line, match.target, match.clauses).replace(why=why)
    # "Shall I?" is no answer to "who…?".
    is_question = match.main.asks and "a question" in doubts
    if (
        is_question and match.likelihood < MIN_OFFER_LIKELIHOOD
    ) or "the player will do it" in doubts:
        return _mention(line, name, why)
    doubt: Doubt = "inquiry" if match.main.mood == "question" else "unsure"
    return requests(line, match.target, match.clauses, doubt).replace(why=why)


def _mention(line: PlayerLine, action: str, why: str) -> Reading:
    otherwise = "dont_know" if line.asks else "small_talk"
    return remark("about_action", why, action=action, otherwise=otherwise).replace(topic=action)


def _answer(match: Match) -> Reading:
    if match.target.kind == "talk":
        return questions.small_talk(match.line, match.target.name, sure=match.score > _PLAIN_TALK)
    return questions.answer(match.line, match.target, match.score)
