"""A thread as it stood at any turn, rebuilt from the ledger alone.

Beside each turn the ledger keeps a `moment`. Most hold only the focus and the turn before.
Every so often, and after every jump, one holds the whole thread; so a replay is short, and never
has to cross a jump.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.world.changes import State, applied
from forsooth.world.results import Turn

SNAPSHOT_EVERY = 50

# The turns that still happened, as [first, last] pairs. The last pair has no end.
Timeline = list[tuple[int, int | None]]


@dataclass
class Past:
    state: State
    messages: list[Any]  # as of the last whole moment
    since: list[Turn]  # the turns after that
    turn: Turn | None
    focus: dict[str, Any]
    timeline: Timeline  # closed at this turn
    orders: list[dict[str, Any]] = field(default_factory=list)


def at(connection: Connection, thread: ThreadRow, number: int) -> Past:
    """Turn 0 is the thread as it began."""
    rows = connection.execute(
        "SELECT turn, moment FROM forsooth_turns WHERE thread = %s AND number BETWEEN %s AND %s"
        " ORDER BY number",
        [thread.key, number - number % SNAPSHOT_EVERY, number],
    ).fetchall()
    past = Past(thread.initial, [], [], None, {}, [(1, None)])
    for row in rows:
        turn, moment = Turn.model_validate(row["turn"]), row["moment"]
        past.turn, past.focus, past.orders = turn, moment["focus"], moment.get("orders", [])
        if "state" in moment:
            past.state, past.messages, past.since = moment["state"], moment["messages"], []
            past.timeline = moment["timeline"]
        else:
            past.state = applied(past.state, turn.receipt.changes)
            past.since.append(turn)
    past.timeline = [(first, last or number) for first, last in past.timeline if first <= number]
    return past


def parent(connection: Connection, thread: ThreadRow, number: int) -> int:
    """The turn that the thread stood at when this one was taken."""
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
