"""An action that was matched, as one request for each thing named, or as the question it raises."""

from forsooth.languages.clauses import Clause
from forsooth.understanding.arguments import (
    Arguments,
    arguments,
    count_of,
    listed,
    unknown_things_beside,
)
from forsooth.understanding.baskets import asks_for_all
from forsooth.understanding.examples import Target
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.reading import MAX_STEPS, Doubt, Question, Reading, Request, remark
from forsooth.understanding.roles import are_roles_clear
from forsooth.world.schema import Action

_SPARING = {"exception", "except_next", "except_last"}


def _has_number(clauses: list[Clause]) -> bool:
    return any(word.role == "number" for clause in clauses for word in clause.words)


def requests(
    line: PlayerLine,
    target: Target,
    clauses: list[Clause],
    doubt: Doubt = "",
    exact: bool = False,
) -> Reading:
    action, name = target.intent, target.name
    assert isinstance(action, Action)
    marks = {mark for clause in line.clauses for mark in clause.marks} - target.marks
    baskets = [param for param in action.params.values() if param.of]
    takes_all = any(param.all for param in action.params.values())
    if takes_all and asks_for_all(line.clauses):
        # What is left out may stand in a clause of its own.
        clauses = [
            clause
            for clause in line.clauses
            if clause in clauses or not clause.verb or clause.marks & _SPARING
        ]
    elif "exception" in marks and any(clause.names for clause in line.clauses):
        return remark("exception", "The action cannot leave something out.").replace(topic=name)
    parts, missed = [clauses], list[str]()
    naming = [
        clause for clause in clauses if any(row.table in target.tables for row in clause.names)
    ]
    takers = [param.table for param in action.params.values() if param.table]
    if baskets:
        if naming and not asks_for_all(clauses):
            missed = listed(naming[-1], baskets[0].of)[1]
            missed += unknown_things_beside(naming[-1], line.clauses)
    elif len(takers) == 1 and naming and not action.costly and "exception" not in marks:
        things, missed = listed(naming[-1], takers[0])
        parts = [[clause] for clause in things] if len(things) > 1 or missed else parts
        missed += unknown_things_beside(naming[-1], line.clauses)
    reading = Reading(topic=name, missed=[] if exact else missed)
    readings = list[Arguments]()
    for part in parts[:MAX_STEPS]:
        count = count_of(action)
        found = arguments(action, part, line.scene, target.units if count else ())
        ask = Question(kind="action", name=name, args=found.values, param=None)
        if found.unclear:
            param, ids = found.unclear
            table = action.params[param].table
            asking = remark("which_value", "", ask | {"param": param}, table=table, ids=ids)
            return asking.replace(requests=reading.requests)
        vague = any("vague" in word.cues for clause in part for word in clause.words)
        vague |= asks_for_all(part) and not takes_all and not _has_number(part)
        if baskets and vague and not exact:
            param = next(key for key, declared in action.params.items() if declared.of)
            found.values.pop(param, None)
            return remark("how_many_of", "It gives no number.", ask | {"param": param})
        if count and vague and not doubt and not exact:
            found.values.pop(count, None)
            return remark("how_many", "", ask | {"param": count}).replace(requests=reading.requests)
        readings.append(found)
        reading.requests.append(Request(action=name, args=found.values, doubt=doubt))
    reading.missed.extend(clause.words[-1].text for (clause,) in parts[MAX_STEPS:])
    # A costly action's offer says what would be done, and asks.
    if doubt or exact or action.costly or are_roles_clear(line, target, clauses, readings):
        return reading
    return reading.replace(
        requests=[r.model_copy(update={"doubt": "unsure"}) for r in reading.requests]
    )
