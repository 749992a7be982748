"""Readings that only ask for an answer: a look-up, the state, or small talk."""

from dataclasses import replace

from forsooth.languages.clauses import Name, Word
from forsooth.languages.statements import read_statement
from forsooth.languages.terms import denies, related, words
from forsooth.understanding.arguments import arguments
from forsooth.understanding.examples import Target
from forsooth.understanding.learned import LearnedExamples
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.ranking import ANSWER, PLAIN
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


def _strange(line: PlayerLine, target: Target) -> list[Word]:
    """Return the line's words that none of the target's examples has."""
    return [
        word
        for clause in line.clauses
        for word in clause.content
        if target.term(word, clause) not in target.terms and not word.cues & _FRAMING
        if not any(target.searched & {term, *related(term)} for term in words(word.text))
    ]


def answer(line: PlayerLine, target: Target, score: float) -> Reading:
    """Return the reading for a question about a target.

    If the line says more than the examples do, a document may have the better answer.
    """
    why = f"It is most like {target.name}."
    if target.kind == "topic":
        searches = [Search(name="documents")] * (line.asks and score < PLAIN)
        return remark("topic", why, name=target.name).replace(searches=searches)
    strange = _strange(line, target) if score < PLAIN or not target.taught else []
    searches = [Search(name="documents")] if strange and score < PLAIN else []
    plain = score >= PLAIN and not strange
    if target.kind == "state":
        if score < 1 and not (
            line.asks or target.taught or all(clause.mood == "fragment" for clause in line.clauses)
        ):
            return remark("small_talk", "It only mentions the state.")
        if len(strange) > 1 and score < PLAIN:
            return remark("not_understood", "It only mentions the state.")
        actions = line.scene.world.spec.actions
        setters = [name for name, action in actions.items() if target.name in action.writes]
        topic = setters[0] if len(setters) == 1 and line.scene.shows(actions[setters[0]]) else None
        return remark("state", why, field=target.name).replace(
            searches=searches, plain=plain, topic=topic
        )
    clauses = [clause for clause in line.clauses if "quote" not in clause.marks]
    found = arguments(target.intent, clauses, line.scene)
    if found.unclear:
        param, ids = found.unclear
        ask = Question(kind="lookup", name=target.name, args=found.values, param=param)
        table = target.intent.params[param].table
        return remark("which_value", why, ask, table=table, ids=ids).replace(searches=searches)
    # A fact about the wrong person is worse than a question: "Jenny" is not taken for Penny.
    for word in (word for clause in clauses for word in clause.words if word.typed):
        if any(name.table in target.tables for name in word.names):
            return _did_you_mean(line, target, word.typed)
    needs = {
        param.table for param in target.intent.params.values() if param.table and not param.optional
    }
    if strange and needs and not found.values and score < PLAIN:
        return remark("not_understood", f"It is like {target.name}, but about something else.")
    # Naming a thing is not asking this about it: each word that it cannot account for tells.
    said = (word for each in clauses for word in each.content if not word.cues & _FRAMING)
    known = [word for word in said if not word.names and word not in strange]
    asking = [clause for clause in clauses if clause.mood == "question"] or clauses
    strange = [word for word in strange if not known or any(word in each.words for each in asking)][
        :2
    ]
    support = (
        1 if plain or (known and not strange) else min(0.35 + score + 0.15 * bool(known), 0.85)
    )
    support -= (0.09 if known else 0.3) * len(strange)
    lookup = Search(name=target.name, args=found.values, support=round(support, 2))
    return Reading(why=why, searches=[lookup, Search(name="documents")], plain=plain)


def unknown_name(
    line: PlayerLine,
    best: dict[Target, float],
    learned: LearnedExamples,
) -> Reading | None:
    """Read a look-up's question that has an unknown word in the place of its name."""
    lookups = [target for target in best if target.kind == "lookup" and len(target.tables) == 1]
    target = max(lookups, key=best.__getitem__, default=None)
    if not target or best[target] < 0.15 or len(line.clauses) > 1 or not line.asks:
        return None
    (clause,), strange = line.clauses, _strange(line, target)
    if clause.names or not 0 < len(strange) <= 2 or "mine" in clause.marks:
        return None
    if any(word.base == clause.verb or word.tag[:1] == "V" for word in strange):
        return None
    name = replace(strange[0], role="name", names=(Name(min(target.tables), "?"),))
    named = [
        name if word is strange[0] else word for word in clause.words if word not in strange[1:]
    ]
    score = learned.scores([[replace(clause, words=named)]])[0][target]
    if score < max(PLAIN, max(best.values()) + 0.1):
        return None
    return _did_you_mean(line, target, " ".join(word.typed or word.text for word in strange))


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
    return reading.replace(searches=[Search(name="documents")])


def by_label(line: PlayerLine) -> Reading | None:
    """Read a question that names only the label of a field with no examples."""
    content = [word for clause in line.clauses for word in clause.content]
    for name, field in line.scene.world.spec.state.items() if content and line.asks else ():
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
    named = [{name.table for name in word.names} for each in line.clauses for word in each.content]
    asks = (
        line.asks
        or read_statement(line.text).seems_to_ask
        or all(clause.mood == "fragment" for clause in line.live)
    )

    def takes(target: Target) -> bool:
        params = target.intent.params.values()
        needed = [param.table for param in params if param.table and not param.optional]
        enough = all(sum(term in each for each in named) >= needed.count(term) for term in needed)
        agrees = "negation" in target.marks or not denies(line.text)
        return target.kind == "lookup" and bool(needed) and enough and agrees

    def fit(target: Target) -> float:
        return best[target] - 0.25 * len(_strange(line, target))

    if not asks or not (takers := [*filter(takes, best)]):
        return None
    target = max(takers, key=fit)
    reading = answer(line, target, max(best[target], ANSWER))
    return reading if reading.searches or reading.question else None
