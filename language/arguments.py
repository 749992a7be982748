"""Takes an action's or a look-up's arguments from the names and numbers in a line."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from forsooth.language.reading import Clause
from forsooth.world.rules import with_defaults
from forsooth.world.scene import Scene
from forsooth.world.schema import Action, Intent

_AND = re.compile(r"\band\b|랑|하고|[와과]\s|그리고")
_OR = re.compile(r"\bor\b|이나|아니면|또는|중에")


@dataclass
class Arguments:
    values: dict[str, Any] = field(default_factory=dict)
    # A parameter for which the line names several rows, and those rows.
    unclear: tuple[str, list[str]] | None = None


def arguments(intent: Intent, clauses: list[Clause], scene: Scene) -> Arguments:
    """Later clauses come first: in "I took A at 5, what about 10?" the question is about 10."""
    found = Arguments()
    numeric = [name for name, param in intent.params.items() if param.type in ("int", "number")]
    named = [name for name, param in intent.params.items() if param.table]
    for clause in reversed(clauses):
        numbers = [word.number for word in clause.words if word.role == "number"]
        for name, number in zip(numeric, numbers, strict=False):
            found.values.setdefault(name, number)
        for table in {intent.params[name].table for name in named}:
            takers = [name for name in named if intent.params[name].table == table]
            ids = _ids(clause, table)
            if len(takers) == 1 and takers[0] not in found.values and len(ids) > 1:
                found.unclear = found.unclear or (takers[0], ids)
            for name, id in zip(takers, ids, strict=False):
                found.values.setdefault(name, id)
    if isinstance(intent, Action) and intent.options in found.values and intent.options:
        _widen(intent, intent.options, clauses, found, scene)
    if found.unclear:
        del found.values[found.unclear[0]]
    found.values = {name: found.values[name] for name in intent.params if name in found.values}
    return found


def listed(intent: Intent, clause: Clause, param: str) -> list[Clause]:
    """ "Two ropes and a lamp" as a clause for each thing, with the number that goes with it."""
    table, words = intent.params[param].table, clause.words
    things = [at for at, one in enumerate(words) if any(name.table == table for name in one.names)]
    if len(things) < 2 or not _AND.search(clause.text) or _OR.search(clause.text):
        return []
    # English counts before the thing, and Korean mostly after it.
    counted_first = clause.text.isascii() or any(one.role == "number" for one in words[: things[0]])
    cuts = [at + 1 for at in things[:-1]] if counted_first else things[1:]
    return [replace(clause, words=words[a:b]) for a, b in pairwise([0, *cuts, len(words)])]


def _ids(clause: Clause, table: str | None) -> list[str]:
    words = [word for word in clause.words if any(name.table == table for name in word.names)]
    if len(words) > 1:
        # "from A to B" and "A에서 B로" are about B.
        left = r"\b(?:from|over) (?:an? |the )?{0}|{0}\s?(?:에서|보다)"
        words = [
            word for word in words if not re.search(left.format(re.escape(word.text)), clause.text)
        ] or words
    return list(dict.fromkeys(one.id for word in words for one in word.names if one.table == table))


def _widen(
    action: Action, option: str, clauses: list[Clause], found: Arguments, scene: Scene
) -> None:
    """Offer every option when the line weighs several, or names one only as background."""
    table = action.params[option].table
    others = {name: value for name, value in found.values.items() if name != option}
    weighed = [clause for clause in clauses if clause.mood in ("question", "fragment")]
    several = len({id for clause in weighed for id in _ids(clause, table)}) > 1
    several |= found.unclear is not None and found.unclear[0] == option
    last = next(clause for clause in reversed(clauses) if clause.words)
    background = (
        not last.past
        and not _ids(last, table)
        and any(word.role in ("ask", "number") for word in last.words)
    )
    if several or background:
        implied = with_defaults(scene, action, {option: found.values[option]})
        found.values = {name: value for name, value in implied.items() if name != option} | others
        found.unclear = None if found.unclear and found.unclear[0] == option else found.unclear
