"""A figure that the facts do not give for that thing."""

import re
from itertools import product

from forsooth.languages.clauses import GET, Clause, Name
from forsooth.voice.claims import MONEY, Claim, Known, claim_in
from forsooth.world.results import Option, Result


def figure(clause: Clause, known: Known) -> str | None:
    claim, facts = claim_in(clause, known.language), known.facts
    if not claim.numbers:
        return None
    # "Fifteen a bottle" is about what the player named.
    bare = not claim.terms - {MONEY, GET, "price"}
    asked = [name for one in known.asked for name in one.names]
    names = clause.names or (asked if bare or MONEY in claim.terms else [])
    subject = {one.id.lower() for one in names} or claim.terms - {MONEY}
    figures = [one for one in (*known.claims, *_fixed_amounts(known)) if one.numbers]
    about = [one for one in figures if one.terms & subject]
    cells = {cell for name in names for cell in _cells(name, known)}
    allowed = cells.union(*(one.numbers for one in about or (() if cells else figures)))
    allowed |= {cell * count for cell in cells - {1} for count in claim.numbers}
    changed, args = _changed(known), [v for one in facts.results for v in one.args.values()]
    if (
        changed
        and all(one.id in args for one in names)
        and (names or MONEY in claim.terms)
        and GET not in claim.terms
    ):
        # In a deal only its own figures hold: a thing may have one price to buy, and one to sell.
        counts = {one for one in args if type(one) is int and one > 0}
        allowed = {one / count for one in changed for count in counts} | counts
        cells = set()
    allowed |= changed
    if not clause.names and (MONEY in claim.terms or (bare and "you" in clause.marks)):
        # It may be the player's purse, or the sum of what they asked about.
        allowed = allowed.union(*(one.numbers for one in known.read(*facts.state.values())))
        allowed |= _totals(asked, known) if not facts.results else set()
    # "It is 80 at the smith's" is about what the player named too, if no other of its kind is.
    meant = [one for one in asked if one.table not in {name.table for name in clause.names}]
    allowed = allowed.union(*(_cells(name, known) for name in meant if not facts.results))
    if not (cells and clause.names):
        allowed = allowed.union(*(one.numbers for one in known.read(*facts.said)))

    past = "past" in clause.marks
    addressed = bool(clause.marks & {"you", "your"} or facts.results)
    worldly = bool(about or cells) or any(subject & one.terms for one in known.lessons.targets)
    worldly = (
        addressed or "other" in clause.marks
        if past
        else worldly or (addressed and "you" in clause.marks)
    )
    asks = clause.mood in ("question", "request")
    stated = not asks and not clause.marks & {"long_ago", "condition"}
    for word, after in zip(clause.words, [*clause.words[1:], None], strict=True):
        if word.role != "number" or word.number in allowed:
            continue
        priced = after and ("money" in after.cues or after.text == "%")
        idle = word.number <= 2 and not word.text.isdigit() and not (about and GET in claim.terms)
        idle |= "time" in word.cues and not (about and clause.names and facts.found)
        ends_offer = word.number > 2 and after is None and facts.offer
        if priced or (stated and worldly and not idle) or ends_offer:
            return f"The facts do not give the figure {word.text} for that."
    return None


def _fixed_amounts(known: Known) -> list[Claim]:
    facts, targets = known.facts, known.lessons.actions
    return [
        Claim(frozenset(one.terms), frozenset(map(abs, facts.amounts(action).values())), False)
        for name, one in targets.items()
        if (action := facts.actions.get(name))
    ]


def _cells(name: Name, known: Known) -> set[float]:
    """The numbers in a row, also those inside its text."""
    row = known.facts.scene.globals["tables"][name.table][name.id]
    return set(map(float, re.findall(r"\d+(?:\.\d+)?", str(row.columns).replace(",", ""))))


def _totals(asked: list[Name], known: Known) -> set[float]:
    """For each column of numbers, what the player's counts of those things may come to."""
    rows = [known.facts.scene.tables[one.table][one.id].columns for one in asked[:4]]
    counts = [word.number for one in known.asked for word in one.words if word.role == "number"]
    return {
        sum(row[column] * count for row, count in zip(rows, each, strict=True))
        for column in (rows[0] if rows else ())
        if all(type(row.get(column)) in (int, float) for row in rows)
        for each in product({1, *counts[:4]}, repeat=len(rows))
    }


def _changed(known: Known) -> set[float]:
    """By how much this turn changed each number, or its offer would."""
    facts = known.facts
    done: list[Result | Option] = [*facts.results, *(facts.offer.options if facts.offer else [])]
    changes = facts.scene.shown([change for one in done for change in one.changes])
    pairs = [(one.before, one.after) for one in changes]
    return {abs(a - b) for a, b in pairs if {type(a), type(b)} <= {int, float}}
