"""A thread as it stood at any turn, rebuilt from the ledger alone.

Beside each turn the ledger keeps a `moment`. Most hold only the focus, the turn before, what the
game's scene changed, and the marks on the turn's exchange. Every so often, and after every jump,
one holds the whole thread; so a replay is short, and never has to cross a jump.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.old_turns import read_record
from forsooth.world.turns.records import TurnRecord
from forsooth.world.values.changes import State, applied, patched

SNAPSHOT_EVERY = 50

# The turns that still happened, as [first, last] pairs. The last pair has no end.
Timeline = list[tuple[int, int | None]]


@dataclass
class Past:
    """A thread as it stood after one turn."""

    state: State
    messages: list[Any] = field(default_factory=list)  # as of the last whole moment
    # The turns after that, each with the marks on its exchange.
    since: list[tuple[TurnRecord, dict[str, Any]]] = field(default_factory=list)
    turn: TurnRecord | None = None
    focus: dict[str, Any] = field(default_factory=dict)
    orders: list[dict[str, Any]] = field(default_factory=list)
    timeline: Timeline = field(default_factory=lambda: [(1, None)])  # closed at this turn


def at(connection: Connection, thread: ThreadRow, number: int) -> Past:
    """Return the thread as it stood after a turn. Turn 0 is the thread as it began."""
    return dict(at_each(connection, thread, [number]))[number]


def at_each(
    connection: Connection, thread: ThreadRow, numbers: Iterable[int]
) -> Iterator[tuple[int, Past]]:
    """Yield each of these turns' numbers with its past. No turn is read or replayed twice."""
    wanted = set(numbers)
    if 0 in wanted:
        yield 0, Past(thread.initial, timeline=[])
    stretches = {number - number % SNAPSHOT_EVERY: number for number in sorted(wanted)}
    for first, last in stretches.items():
        past = Past(thread.initial)
        for row in connection.execute(
            "SELECT turn, moment FROM forsooth_turns WHERE thread = %s AND number BETWEEN %s AND %s"
            " ORDER BY number",
            [thread.key, first, last],
        ).fetchall():
            turn = read_record(row["turn"])
            past = _after(past, turn, row["moment"])
            if turn.number in wanted:
                runs = [(a, b or turn.number) for a, b in past.timeline if a <= turn.number]
                yield turn.number, replace(past, timeline=[*runs])


def _after(past: Past, turn: TurnRecord, moment: dict[str, Any]) -> Past:
    focus, orders = moment["focus"], moment.get("orders", [])
    if "state" in moment:
        return Past(
            moment["state"], moment["messages"], [], turn, focus, orders, moment["timeline"]
        )
    state = applied(patched(past.state, moment.get("scene", {})), turn.changes)
    since = [*past.since, (turn, moment.get("marks", {}))]
    return Past(state, past.messages, since, turn, focus, orders, past.timeline)


def parent(connection: Connection, thread: ThreadRow, number: int) -> int:
    """Return the number of the turn that the thread stood at when this one was taken."""
    query = (
        "SELECT moment->'parent' AS parent FROM forsooth_turns WHERE thread = %s AND number = %s"
    )
    return int(connection.execute(query, [thread.key, number]).fetchall()[0]["parent"])


def save(
    connection: Connection, thread: ThreadRow, name: str, number: int, at: datetime | None
) -> int:
    connection.execute(
        "INSERT INTO forsooth_saves VALUES (%s, %s, %s, %s)"
        " ON CONFLICT (thread, name) DO UPDATE SET turn = excluded.turn, at = excluded.at",
        [thread.key, name, number, at],
    )
    return number


def delete_save(connection: Connection, thread: ThreadRow, name: str) -> bool:
    query = "DELETE FROM forsooth_saves WHERE thread = %s AND name = %s"
    return bool(connection.execute(query, [thread.key, name]).rowcount)


def dated_saves(connection: Connection, thread: ThreadRow) -> list[dict[str, Any]]:
    return connection.execute(
        """SELECT name, s.turn, coalesce(at, (t.turn->>'at')::timestamptz, 'epoch') AS at
        FROM forsooth_saves s LEFT JOIN forsooth_turns t
        ON t.thread = s.thread AND number = greatest(s.turn, 1)
        WHERE s.thread = %s ORDER BY 3 DESC, name""",
        [thread.key],
    ).fetchall()


def saves(connection: Connection, thread: ThreadRow) -> dict[str, int]:
    query = "SELECT name, turn FROM forsooth_saves WHERE thread = %s ORDER BY turn, name"
    return {row["name"]: row["turn"] for row in connection.execute(query, [thread.key])}
