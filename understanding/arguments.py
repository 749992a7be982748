"""With what? An action's or a look-up's arguments, from the names and numbers in a line."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, Literal

from forsooth.languages.clauses import Clause, Word
from forsooth.understanding.baskets import asks_for_all, basket, items_in, split_exception
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import with_defaults
from forsooth.world.schema import Action, Intent

Unit = Literal["count", "money", "time", "bare"]


@dataclass
class Arguments:
    """The arguments that were read from a line, and what could not be placed."""

    values: dict[str, Any] = field(default_factory=dict)
    unclear: tuple[str, list[str]] | None = None  # a parameter, and the several rows named for it
    spare: set[Unit] = field(default_factory=set)  # numbers that no parameter took


def count_of(intent: Intent) -> str | None:
    """Return the parameter that says how many, which is a whole number whose default is 1."""
    params = intent.params.items()
    counts = (name for name, param in params if param.type == "int" and param.default == 1)
    return next(counts, None)


def arguments(
    intent: Intent, clauses: list[Clause], scene: Scene, units: Collection[str] = ()
) -> Arguments:
    """Read an intent's arguments from some clauses.

    Later clauses come first: in "I took A at 5, what about 10?" the question is about 10. `units`
    are the words that the examples count in, such as "hour".
    """
    found = Arguments()
    named = [name for name, param in intent.params.items() if param.table and not param.of]
    for name, param in intent.params.items():
        if (
            param.of
            and clauses
            and (things := basket(clauses, param.of, _count_in, bool(param.all)))
        ):
            found.values[name] = things
    for clause in reversed(clauses):
        _take_numbers(intent, clause, found, units)
        for table in {intent.params[name].table for name in named}:
            takers = [name for name in named if intent.params[name].table == table]
            ids = ids_in(clause, table, sources=len(takers) > 1)
            if len(takers) == 1 and takers[0] not in found.values and len(ids) > 1:
                rows = scene.tables[table or ""]
                # Things in a scene that share a name are interchangeable.
                are_alike = rows.is_open and len({str(rows.row_or_id(id)) for id in ids}) == 1
                if not are_alike:
                    found.unclear = found.unclear or (takers[0], ids)
            if len(takers) > 1:  # they may be named in several clauses
                ids = [
                    *dict.fromkeys(id for clause in clauses for id in ids_in(clause, table, True))
                ]
            for name, id in zip(takers, ids, strict=False):
                found.values.setdefault(name, id)
    if isinstance(intent, Action) and intent.options and intent.options in found.values:
        _widen(intent, intent.options, clauses, found, scene)
    count = count_of(intent)
    if count and intent.params[count].all and asks_for_all(clauses):
        table = intent.params[named[0]].table if named else None
        spared = [
            word.number
            for word in split_exception(clauses, table)[1].words
            if word.role == "number"
        ]
        found.values[count] = f"all-{spared[0]}" if spared else found.values.get(count, "all")
        found.spare.clear()
    if found.unclear:
        del found.values[found.unclear[0]]
    found.values = {name: found.values[name] for name in intent.params if name in found.values}
    return found


def _take_numbers(intent: Intent, clause: Clause, found: Arguments, units: Collection[str]) -> None:
    count = count_of(intent)
    others = [name for name, param in intent.params.items() if param.type in ("int", "number")]
    others = [name for name in others if name != count]
    numbers = [(word, unit) for word in clause.words if (unit := _unit(word, clause, units))]
    if len(numbers) > 1:  # "the red one" and "one of those" give no number
        numbers = [pair for pair in numbers if (pair[0].number, pair[1]) != (1, "bare")] or numbers
    in_basket = any(param.of for param in intent.params.values())
    for word, unit in numbers:
        counts = unit == "count" or (unit == "bare" and not others and _stands_alone(word, clause))
        if counts and in_basket and clause.names:
            continue
        if counts and count and count not in found.values:
            found.values[count] = word.number
        elif others and not (unit == "count" and any(kind == "money" for _, kind in numbers)):
            found.values.setdefault(others.pop(0), word.number)
        elif not (counts and word.number == 1):
            found.spare.add(unit)


def _stands_alone(number: Word, clause: Clause) -> bool:
    """Is the number a count?

    In "buy 3" the number counts. In "at 5" and "table 7" it belongs to another word.
    """
    at, verb = clause.words.index(number), clause.verb.partition(" ")[0]
    before = [word for word in clause.words[max(at - 1, 0) : at] if word.base != verb]
    after = [word for word in clause.words[at + 1 : at + 2] if word.base != verb and not word.tag]
    is_attached = any(word.role == "content" and not word.cues for word in before + after)
    return not (is_attached or _is_price(clause) or any("preposition" in w.cues for w in before))


def _count_in(item: Clause) -> float | None:
    for word in item.words:
        if (unit := _unit(word, item)) == "count" or (unit == "bare" and _stands_alone(word, item)):
            return word.number
    return None


def _is_price(clause: Clause) -> bool:
    """Is the number a price?

    In "a torch for 4", a word of its own stands between the thing and the number.
    """
    roles = [
        word.role for word in clause.words if "counter" not in word.cues and word.tag[:1] != "J"
    ]
    return "name" in roles and roles.index("number") > roles.index("name") + 1


def _unit(word: Word, clause: Clause, units: Collection[str] = ()) -> Unit | None:
    if word.role != "number":
        return None
    at = clause.words.index(word)
    before, after = clause.words[max(at - 1, 0) : at], clause.words[at + 1 : at + 4]
    if any(following.base in units for following in after[:1]):
        return "count"
    if "time" in word.cues or any("time" in word.cues for word in after[:1]):
        return "time"
    # The thing may itself be named after a coin, as a silver ring is.
    is_coin_next = any("money" in word.cues for word in after[:1])
    if is_coin_next and not any(word.names for word in after[1:2]):
        return "money"
    if any(word.text == "$" for word in before):
        return "money"
    for next_word in after:
        if next_word.names or "counter" in next_word.cues:
            return "count"
        is_linking_word = next_word.key in ("of", "more", "my", "your")
        if next_word.role not in ("content", "number") and not is_linking_word:
            break
    is_word_one = word.number == 1 and not word.text.isdigit()
    if is_word_one and any(word.role == "grammar" for word in before):
        return None  # "that one"
    return "count" if any(word.names or "counter" in word.cues for word in before) else "bare"


def ids_in(clause: Clause, table: str | None, sources: bool = False) -> list[str]:
    """Return the ids of a table's rows that a clause names.

    "From A to B" is about B, unless there is a parameter for each.
    """
    words = clause.words
    places = [
        at for at, word in enumerate(words) if any(name.table == table for name in word.names)
    ]
    goals = [at for at in places if not is_source(words, at)]
    ordered = sorted(places, key=goals.__contains__) if sources else goals or places
    ids = (name.id for at in ordered for name in words[at].names if name.table == table)
    return list(dict.fromkeys(ids))


def is_source(words: list[Word], at: int) -> bool:
    marks = [word for word in words[at + 1 : at + 2] if word.tag[:1] == "J"]  # a particle
    if not words[at].tag:
        marks += [word for word in words[:at] if "article" not in word.cues][-1:]
    return any("source" in word.cues for word in marks)


def listed(clause: Clause, table: str | None) -> tuple[list[Clause], list[str]]:
    """Split "two ropes and a lamp" into a clause for each thing.

    Also return the items that name no row of the table.
    """
    if any(word.role == "joint" and "or" in word.cues for word in clause.words):
        return [clause], []
    things, strange = list[Clause](), list[str]()
    for words in items_in(clause, table):
        numbers = any(word.role == "number" for word in words)
        if any(name.table == table for word in words for name in word.names):
            things.append(replace(clause, words=words))
        elif numbers or any("article" in word.cues or word.names for word in words):
            nouns = [word for word in words if word.role in ("content", "name")]
            strange += [" ".join(word.text for word in nouns if word.base != clause.verb)]
    return (things, list(filter(None, strange))) if things else ([clause], [])


def unknown_things_beside(clause: Clause, line: list[Clause]) -> list[str]:
    """Return the things that are listed with a clause's own, and name nothing in the world.

    Such a thing is read as a clause of its own, as "a steak" is in "a steak and an ale".
    """
    at = line.index(clause) if clause in line else -1
    beside = [after for after in line[at + 1 : at + 2] if at >= 0 and _continues_a_list(after)]
    if at > 0 and _continues_a_list(clause):
        before = line[at - 1]
        if before.is_directive or "article" in before.words[0].cues:
            beside.insert(0, before)
    things = (_counted_thing(other) for other in beside if other.is_live and not other.names)
    return list(filter(None, things))


def _continues_a_list(clause: Clause) -> bool:
    return not clause.verb and "and" in clause.words[0].cues


def _counted_thing(clause: Clause) -> str:
    """Return the words after a clause's article or number, if they end it."""
    words = [word for word in clause.words if word.role != "stop" and "manners" not in word.cues]
    thing = list(takewhile(lambda word: word.role == "content" and not word.cues, reversed(words)))
    counts = [w for w in words[: -len(thing)][-1:] if w.role == "number" or "article" in w.cues]
    return " ".join(word.text for word in reversed(thing)) if counts else ""


def _widen(
    action: Action, option: str, clauses: list[Clause], found: Arguments, scene: Scene
) -> None:
    """Offer every option when the line weighs several, or names one only as background."""
    table = action.params[option].table
    others = {name: value for name, value in found.values.items() if name != option}
    weighed = [clause for clause in clauses if clause.mood in ("question", "fragment")]
    several = len({id for clause in weighed for id in ids_in(clause, table, sources=True)}) > 1
    several |= found.unclear is not None and found.unclear[0] == option
    last = clauses[-1]
    asks = last.asks or any(word.role == "number" for word in last.words)
    if several or (asks and "past" not in last.marks and not ids_in(last, table)):
        implied = with_defaults(scene, action, {option: found.values[option]})
        found.values = {name: value for name, value in implied.items() if name != option} | others
        found.unclear = None if found.unclear and found.unclear[0] == option else found.unclear
