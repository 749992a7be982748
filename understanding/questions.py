"""Readings that only ask for an answer: a look-up, the state, or small talk."""

from dataclasses import replace

from forsooth.languages.clauses import Clause, Name, Word
from forsooth.languages.statements import read_statement
from forsooth.languages.terms import denies, related, words
from forsooth.understanding.arguments import arguments
from forsooth.understanding.examples import Target
from forsooth.understanding.learned import LearnedExamples
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.ranking import CLEAR_SCORE, MIN_ANSWER_SCORE
from forsooth.understanding.reading import (
    HEARSAY,
    LAST_TIME,
    SOURCE,
    Question,
    Reading,
    Request,
    Search,
    remark,
)

_ABOUT_THE_PAST = {"hearsay": HEARSAY, "who_told": SOURCE, "last_time": LAST_TIME}
_FRAMING = {"tell", "manners"}
_DOCUMENTS = Search(name="documents")

# A look-up's support, tuned against the documents' on the questions in benchmarks/sets/tuning.
_BASE_SUPPORT = 0.35  # added to the classifier's score
_KNOWN_WORD_BONUS = 0.15  # if the line has a word from the examples, beside its names
_MAX_PARTIAL_SUPPORT = 0.85  # so that a document which answers the whole question wins
_PER_UNKNOWN_WORD, _PER_UNKNOWN_WORD_ALONE = 0.09, 0.3  # beside a known word, and with none
_UNKNOWN_WORDS_COUNTED = 2
_PER_UNKNOWN_WORD_IN_RANKING = 0.25  # in choosing among look-ups that take the same names
# An unknown word is taken for a name if the line is somewhat like a look-up as it stands, and
# clearly the most like it with a name in that place.
_MIN_SCORE_WITHOUT_NAME, _GAIN_FROM_A_NAME = 0.15, 0.1


def small_talk(line: PlayerLine, kind: str, sure: bool = True) -> Reading:
    why = "It is small talk."
    if kind == "again" and (tried := line.focus.get("tried")):
        again = Request(**tried, doubt="" if line.language.talk_in(line.text) else "unsure")
        return Reading(why="It asks for the last action again.", requests=[again])
    if kind == "again" or (not sure and line.asks):
        return remark("not_understood", "It is not near enough to any example.")
    if kind in _ABOUT_THE_PAST:
        return remark("dont_know", why).replace(searches=[Search(name=_ABOUT_THE_PAST[kind])])
    if kind == "own_name":
        return remark("name_unknown", why).replace(searches=[Search(name="player_name")])
    return remark(kind if sure or kind in ("greeting", "thanks") else "small_talk", why)


def _unknown_words(line: PlayerLine, target: Target) -> list[Word]:
    """Return the line's words that none of the target's examples has."""
    return [
        word
        for clause in line.clauses
        for word in clause.content
        if target.term(word, clause) not in target.terms and not word.cues & _FRAMING
        if not any(target.searched & {term, *related(term)} for term in words(word.text))
    ]


def answer(line: PlayerLine, target: Target, score: float) -> Reading:
    """Return the reading for a question about a topic, a field of the state or a look-up.

    If the line says more than the examples do, a document may have the better answer.
    """
    why = f"It is most like {target.name}."
    if target.kind == "topic":
        searches = [_DOCUMENTS] if line.asks and score < CLEAR_SCORE else []
        return remark("topic", why, name=target.name).replace(searches=searches)
    unknown = _unknown_words(line, target) if score < CLEAR_SCORE or not target.taught else []
    read = _about_the_state if target.kind == "state" else _for_a_lookup
    return read(line, target, score, unknown, why)


def _about_the_state(
    line: PlayerLine, target: Target, score: float, unknown: list[Word], why: str
) -> Reading:
    is_fragment = all(clause.mood == "fragment" for clause in line.clauses)
    if score < 1 and not (line.asks or target.taught or is_fragment):
        return remark("small_talk", "It only mentions the state.")
    if len(unknown) > 1 and score < CLEAR_SCORE:
        return remark("not_understood", "It only mentions the state.")
    actions = line.scene.world.spec.actions
    setters = [name for name, action in actions.items() if target.name in action.writes]
    topic = setters[0] if len(setters) == 1 and line.scene.shows(actions[setters[0]]) else None
    return remark("state", why, field=target.name).replace(
        searches=[_DOCUMENTS] if unknown and score < CLEAR_SCORE else [],
        plain=score >= CLEAR_SCORE and not unknown,
        topic=topic,
    )


def _for_a_lookup(
    line: PlayerLine, target: Target, score: float, unknown: list[Word], why: str
) -> Reading:
    says_more = bool(unknown) and score < CLEAR_SCORE
    clauses = [clause for clause in line.clauses if "quote" not in clause.marks]
    found = arguments(target.intent, clauses, line.scene)
    if found.unclear:
        param, ids = found.unclear
        ask = Question(kind="lookup", name=target.name, args=found.values, param=param)
        asking = remark("which_value", why, ask, table=target.intent.params[param].table, ids=ids)
        return asking.replace(searches=[_DOCUMENTS] if says_more else [])
    # A fact about the wrong person is worse than a question: "Jenny" is not taken for Penny.
    for word in (word for clause in clauses for word in clause.words if word.typed):
        if any(name.table in target.tables for name in word.names):
            return _did_you_mean(line, target, word.typed)
    needs_a_name = any(p.table and not p.optional for p in target.intent.params.values())
    if says_more and needs_a_name and not found.values:
        return remark("not_understood", f"It is like {target.name}, but about something else.")
    plain = score >= CLEAR_SCORE and not unknown
    support = 1 if plain else _support(clauses, score, unknown)
    lookup = Search(name=target.name, args=found.values, support=round(support, 2))
    return Reading(why=why, searches=[lookup, _DOCUMENTS], plain=plain)


def _support(clauses: list[Clause], score: float, unknown: list[Word]) -> float:
    """Return how much of a question a look-up accounts for.

    To name a thing is not yet to ask this about it, so each unknown word counts against it.
    """
    said = [word for clause in clauses for word in clause.content if not word.cues & _FRAMING]
    if not any(not word.names and word not in unknown for word in said):
        penalty = _PER_UNKNOWN_WORD_ALONE * min(len(unknown), _UNKNOWN_WORDS_COUNTED)
        return min(_BASE_SUPPORT + score, _MAX_PARTIAL_SUPPORT) - penalty
    asking = [clause for clause in clauses if clause.mood == "question"] or clauses
    count = sum(any(word in clause.words for clause in asking) for word in unknown)
    if not count:
        return 1
    penalty = _PER_UNKNOWN_WORD * min(count, _UNKNOWN_WORDS_COUNTED)
    return min(_BASE_SUPPORT + score + _KNOWN_WORD_BONUS, _MAX_PARTIAL_SUPPORT) - penalty


def unknown_name(
    line: PlayerLine,
    best: dict[Target, float],
    learned: LearnedExamples,
) -> Reading | None:
    """Read a look-up's question that has an unknown word in the place of its name."""
    lookups = [target for target in best if target.kind == "lookup" and len(target.tables) == 1]
    target = max(lookups, key=best.__getitem__, default=None)
    is_one_question = line.asks and len(line.clauses) <= 1
    if not target or not is_one_question or best[target] < _MIN_SCORE_WITHOUT_NAME:
        return None
    (clause,), unknown = line.clauses, _unknown_words(line, target)
    if clause.names or not 0 < len(unknown) <= 2 or "mine" in clause.marks:
        return None
    if any(word.base == clause.verb or word.tag[:1] == "V" for word in unknown):
        return None
    name = replace(unknown[0], role="name", names=(Name(min(target.tables), "?"),))
    named = [
        name if word is unknown[0] else word for word in clause.words if word not in unknown[1:]
    ]
    score = learned.scores([[replace(clause, words=named)]])[0][target]
    if score < max(CLEAR_SCORE, max(best.values()) + _GAIN_FROM_A_NAME):
        return None
    return _did_you_mean(line, target, " ".join(word.typed or word.text for word in unknown))


def _did_you_mean(line: PlayerLine, target: Target, name: str) -> Reading:
    param, table = next(
        (key, param.table) for key, param in target.intent.params.items() if param.table
    )
    ids = [row_name.id for row_name in line.language.vocabulary.near(name, table)]
    ask = Question(kind="lookup", name=target.name, args={}, param=param)
    if len(ids) == 1:  # so a yes is an answer
        ask |= {"args": {param: ids[0]}, "param": None}
    why = f"It asks for {target.name}, with a name that no table has."
    reading = remark(
        "unknown_name", why, ask if ids else None, name=name[:60], table=table, ids=ids
    )
    return reading.replace(searches=[_DOCUMENTS])


def by_label(line: PlayerLine) -> Reading | None:
    """Read a question that names only the label of a field with no examples."""
    content = [word for clause in line.clauses for word in clause.content]
    if content and line.asks:
        for name, field in line.scene.world.spec.state.items():
            if not field.examples and name not in line.scene.untold_fields:
                label = line.language.read(line.scene.label(name, field.label), typos=False)
                named = {word.base for clause in label for word in clause.content}
                said = {word.base for word in content if word.base in named or not word.cues}
                if named and said == named:
                    return remark("state", f"It names {name}.", field=name)
    return None


def by_name(line: PlayerLine, best: dict[Target, float]) -> Reading | None:
    """Read a question by the things that it names.

    Of the look-ups that take those, the one that accounts for most of its other words is chosen.
    """
    named = [
        {name.table for name in word.names} for clause in line.clauses for word in clause.content
    ]
    asks = (
        line.asks
        or read_statement(line.text).seems_to_ask
        or all(clause.mood == "fragment" for clause in line.live)
    )

    def takes(target: Target) -> bool:
        params = target.intent.params.values()
        needed = [param.table for param in params if param.table and not param.optional]
        enough = all(sum(table in row for row in named) >= needed.count(table) for table in needed)
        agrees = "negation" in target.marks or not denies(line.text)
        return target.kind == "lookup" and bool(needed) and enough and agrees

    def fit(target: Target) -> float:
        return best[target] - _PER_UNKNOWN_WORD_IN_RANKING * len(_unknown_words(line, target))

    if not asks or not (takers := [*filter(takes, best)]):
        return None
    target = max(takers, key=fit)
    reading = answer(line, target, max(best[target], MIN_ANSWER_SCORE))
    return reading if reading.searches or reading.question else None
