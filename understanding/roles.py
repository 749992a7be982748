"""The rule that keeps the matcher from guessing: each name and number must have a clear role."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from forsooth.languages.clauses import Clause
from forsooth.understanding.arguments import Arguments, count_of, is_source
from forsooth.understanding.baskets import split_exception
from forsooth.understanding.examples import Target
from forsooth.understanding.line import PlayerLine

# Words that change what the names and numbers beside them are for.
_QUALIFIERS = {"or", "minus", "none", "negation", "correction", "retraction"}


def are_roles_clear(
    line: PlayerLine, target: Target, clauses: list[Clause], readings: Sequence[Arguments]
) -> bool:
    """Do the arguments that were read from `clauses` account for all that the line names?"""
    # Another order in the line is read by itself. What is left may qualify this one.
    near = [
        c for c in line.clauses if c in clauses or not (c.is_live and c.is_directive and c.verb)
    ]
    marks = {mark for clause in near for mark in clause.marks}
    return (
        _are_numbers_used(target, readings)
        and _are_names_used(target, near, [reading.values for reading in readings])
        and not ("exception" in marks - target.marks and not target.intent.params)
        and not _is_qualified(target, near, readings)
        and not _is_owner_in_doubt(target, clauses)
    )


def _are_numbers_used(target: Target, readings: Sequence[Arguments]) -> bool:
    """Does each number have a role?

    An action with no arguments ignores numbers, if its examples have some or vary freely.
    """
    ignores_them = not target.intent.params and (target.is_open or "#" in target.terms)
    return ignores_them or not any(reading.spare for reading in readings)


def _are_names_used(target: Target, clauses: list[Clause], values: list[dict[str, Any]]) -> bool:
    """Does each name have a role?

    A row must be an argument. If the action takes none, its examples must name that row.
    """
    given = [value for arguments in values for value in arguments.values()]
    used = {id for value in given for id in (value if isinstance(value, dict) else [value])}
    fixed = {n for clause in target.clauses for n in clause.names if n.table not in target.tables}
    tables = target.tables | {name.table for name in fixed} - {"characters"}
    for clause in clauses:
        for at, word in enumerate(clause.words):
            names = [name for name in word.names if name.table in tables]
            has_role = any(name.id in used or name in fixed for name in names)
            if names and not (has_role or is_source(clause.words, at) or _offers_all(target)):
                return False
    return True


def _offers_all(target: Target) -> bool:
    return bool(getattr(target.intent, "options", None))


def _is_qualified(target: Target, clauses: list[Clause], readings: Sequence[Arguments]) -> bool:
    """Is there an "or", a "not" or an "except" among the things, which no argument reflects?"""
    with_things = [c for c in clauses if any(name.table in target.tables for name in c.names)]
    if _offers_all(target) or not any(reading.values for reading in readings):
        return False
    marks = {mark for clause in with_things for mark in clause.marks} - target.marks
    # A correction matters when it stands between two mentions, and a "no" when it is a count.
    marks |= {"correction" for c in clauses[1:] if "correction" in c.marks and len(with_things) > 1}
    marks -= {"correction"} if len(with_things) < 2 else set()
    is_negative = any(word.number < 0 for clause in with_things for word in clause.words)
    marks -= {"minus"} if is_negative else set()
    denied = _marks_a_name("zero", with_things)
    left_out = split_exception(clauses, None)[1].words
    is_unread = any(word.role == "content" and not word.cues for word in left_out)
    takes_all = any(param.all for param in target.intent.params.values())
    return bool(marks & _QUALIFIERS) or denied or (takes_all and is_unread)


def _is_owner_in_doubt(target: Target, clauses: list[Clause]) -> bool:
    """Is it unclear whose the thing is?

    With a price, "my apple" may turn a purchase into a sale.
    """
    params = target.intent.params
    numbers = {name for name, param in params.items() if param.type in ("int", "number")}
    has_price = numbers - {count_of(target.intent)} and any("money" in c.marks for c in clauses)
    return bool(has_price) and _marks_a_name("mine", clauses) > _marks_a_name(
        "mine", target.clauses
    )


def _marks_a_name(cue: str, clauses: list[Clause]) -> bool:
    pairs = (pair for clause in clauses for pair in pairwise(clause.words))
    return any(thing.names and cue in word.cues for word, thing in pairs)
