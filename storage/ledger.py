"""Threads, and every turn that was taken on them. Only the latest turn's words can change."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from psycopg.types.json import Json

from forsooth.storage.database import Connection
from forsooth.storage.old_turns import read_record
from forsooth.storage.requests import Request
from forsooth.world.errors import BusyError, RequestConflictError
from forsooth.world.turns.events import AlsoAnswered, of_kind
from forsooth.world.turns.records import TurnRecord

_MISSED = (
    r'[{,]"missed":true'
    r'|^(?!.*"events":).*"id":"[\w.]*lines\.(not_understood|dont_know|did_you_mean)"'
)


@dataclass
class ThreadRow:
    """A thread's row in `forsooth_threads`."""

    key: int
    world: str
    id: str
    player: str | None
    initial: dict[str, Any]
    turns: int
    head: int  # the turn that undo would take back
    timeline: list[tuple[int, int | None]]  # the turns that still happened: [first, last] pairs
    seed: str  # the seed for its dice
    own_memories: bool

    def is_on_timeline(self, turn: int) -> bool:
        return any(first <= turn <= (last or turn) for first, last in self.timeline)


def _thread(row: dict[str, Any]) -> ThreadRow:
    timeline = [(span.lower, span.upper and span.upper - 1) for span in row.pop("timeline")]
    return ThreadRow(**row, timeline=timeline)


def threads_of(connection: Connection, world: str, player: str) -> list[ThreadRow]:
    query = "SELECT * FROM forsooth_threads WHERE world = %s AND player = %s ORDER BY key"
    return list(map(_thread, connection.execute(query, [world, player])))


def list_threads(
    connection: Connection, world: str, player: str | None, before: int | None, limit: int
) -> list[ThreadRow]:
    """Return a world's threads, the newest first. `before` is a thread's key."""
    rows = connection.execute(
        """SELECT * FROM forsooth_threads WHERE world = %(world)s
        AND (%(player)s::text IS NULL OR player = %(player)s)
        AND (%(before)s::bigint IS NULL OR key < %(before)s) ORDER BY key DESC LIMIT %(limit)s""",
        {"world": world, "player": player, "before": before, "limit": limit},
    )
    return list(map(_thread, rows))


def find_thread(connection: Connection, world: str, id: str) -> ThreadRow | None:
    query = "SELECT * FROM forsooth_threads WHERE world = %s AND id = %s"
    row = connection.execute(query, [world, id]).fetchone()
    return _thread(row) if row else None


def create_thread(
    connection: Connection,
    world: str,
    id: str,
    player: str | None,
    initial: dict[str, Any],
    own_memories: bool,
    seed: str | None = None,
) -> ThreadRow | None:
    """Create a thread's row, or return None if it exists.

    A copy of a thread takes its `seed`, so that it rolls the same dice.
    """
    row = connection.execute(
        "INSERT INTO forsooth_threads (world, id, player, initial, own_memories, seed)"
        " VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING RETURNING *",
        [world, id, player, Json(initial), own_memories, seed or secrets.token_hex(6)],
    ).fetchone()
    return _thread(row) if row else None


def lock_thread(connection: Connection, thread: ThreadRow) -> ThreadRow | None:
    """Lock its row, and read it again. Every writer takes that before any collection's."""
    query = "SELECT * FROM forsooth_threads WHERE key = %s FOR UPDATE"
    row = connection.execute(query, [thread.key]).fetchone()
    return _thread(row) if row else None


def delete_thread(connection: Connection, thread: ThreadRow) -> None:
    connection.execute("DELETE FROM forsooth_threads WHERE key = %s", [thread.key])


def earlier_turn(connection: Connection, thread: ThreadRow, request: Request) -> TurnRecord | None:
    """Return the turn that this request has made already, if it has."""
    query = "SELECT digest, turn FROM forsooth_turns WHERE thread = %s AND request_id = %s"
    row = connection.execute(query, [thread.key, request.id]).fetchone()
    if row and row["digest"] != request.digest:
        raise RequestConflictError(
            f"This request id made turn {row['turn']['number']} from other input. "
            "Use a new id for a new request."
        )
    return read_record(row["turn"]) if row else None


def append(
    connection: Connection,
    thread: ThreadRow,
    turn: TurnRecord,
    moment: dict[str, Any],
    request: Request | None,
) -> None:
    """Store the next turn.

    If the lock was lost and another turn got in first, this raises BusyError.
    """
    ranges = ",".join(f"[{first},{last or ''}]" for first, last in thread.timeline)
    added = connection.execute(
        """WITH moved AS (
            UPDATE forsooth_threads SET turns = turns + 1, head = %s, timeline = %s::int4multirange
            WHERE key = %s AND turns = %s RETURNING key, turns)
        INSERT INTO forsooth_turns SELECT key, turns, %s, %s, %s, %s FROM moved""",
        [
            *(thread.head, f"{{{ranges}}}", thread.key, turn.number - 1),
            *((request.id, request.digest) if request else (None, None)),
            *(_compact_json(turn.stored()), _compact_json(moment)),
        ],
    )
    if not added.rowcount:
        raise BusyError("The thread changed during this turn, which was not stored. Try again.")


def amend(
    connection: Connection,
    thread: ThreadRow,
    turn: TurnRecord,
    messages: list[Any],
    marks: dict[str, Any],
) -> bool:
    """Store the latest turn with the words spoken since. Return False if it is no longer that.

    `messages` is the conversation, for a moment that holds the whole thread. `marks` are those
    of the turn's own exchange.
    """
    row = connection.execute(
        """UPDATE forsooth_turns SET turn = %(turn)s WHERE thread = %(key)s AND number = (
            SELECT turns FROM forsooth_threads
            WHERE key = %(key)s AND turns = %(number)s FOR UPDATE)
        RETURNING moment""",
        {"turn": _compact_json(turn.stored()), "key": thread.key, "number": turn.number},
    ).fetchone()
    if not row:
        return False
    moment = row["moment"] | ({"messages": messages} if "messages" in row["moment"] else {})
    moment |= {"marks": marks} if marks != moment.get("marks", {}) else {}
    if moment != row["moment"]:
        connection.execute(
            "UPDATE forsooth_turns SET moment = %s WHERE thread = %s AND number = %s",
            [_compact_json(moment), thread.key, turn.number],
        )
    return True


def _compact_json(data: dict[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def history(
    connection: Connection, thread: ThreadRow, limit: int | None, before: int | None = None
) -> list[TurnRecord]:
    """Return the latest turns, oldest first."""
    rows = connection.execute(
        "SELECT turn FROM forsooth_turns WHERE thread = %s AND number < %s"
        " ORDER BY number DESC LIMIT %s",
        [thread.key, thread.turns + 1 if before is None else before, limit],
    ).fetchall()
    return [read_record(row["turn"]) for row in reversed(rows)]


def rows(connection: Connection, thread: ThreadRow) -> list[dict[str, Any]]:
    query = "SELECT turn, moment FROM forsooth_turns WHERE thread = %s ORDER BY number"
    return connection.execute(query, [thread.key]).fetchall()


def copy_in(
    connection: Connection, thread: ThreadRow, steps: Iterable[tuple[TurnRecord, dict[str, Any]]]
) -> None:
    """Give a new thread the past of another."""
    columns = "COPY forsooth_turns (thread, number, turn, moment) FROM STDIN"
    with connection.cursor() as cursor, cursor.copy(columns) as copy:
        for turn, moment in steps:
            thread.turns = turn.number
            copy.write_row(
                [
                    thread.key,
                    turn.number,
                    _compact_json(turn.stored()),
                    _compact_json(moment),
                ]
            )
    connection.execute(
        "UPDATE forsooth_threads SET turns = %s WHERE key = %s", [thread.turns, thread.key]
    )


def missed_lines(connection: Connection, world: str, limit: int) -> list[dict[str, Any]]:
    """Return each missed line's `text`, a `character` who heard it, and how many `times`.

    A turn that an earlier release stored has no such mark, and is known by the ids of its lines.
    """
    return connection.execute(
        """SELECT mode() WITHIN GROUP (ORDER BY text) AS text, count(*) AS times,
            mode() WITHIN GROUP (ORDER BY turn::json ->> 'character') AS character
        FROM forsooth_turns JOIN forsooth_threads ON key = thread,
            LATERAL (SELECT turn::json ->> 'text') AS said (text)
        WHERE world = %s AND turn::text ~ %s AND text IS NOT NULL
        GROUP BY lower(text) ORDER BY times DESC, 1 LIMIT %s""",
        [world, _MISSED, limit],
    ).fetchall()


def last_talk(connection: Connection, thread: ThreadRow, character: str) -> list[TurnRecord]:
    """Return the end of the player's talk with a character in their last other thread, or this."""
    rows = connection.execute(
        """SELECT thread, turn FROM (
            SELECT key, turns, timeline FROM forsooth_threads WHERE key = %(key)s OR (
                world = %(world)s AND player = %(player)s AND NOT own_memories AND %(shares)s)
            ORDER BY key = %(key)s DESC, key DESC LIMIT 20
        ) t JOIN forsooth_turns ON thread = key AND number > turns - 40 AND timeline @> number
        WHERE turn::text LIKE %(pattern)s ORDER BY thread, number""",
        {"key": thread.key, "world": thread.world, "player": thread.player}
        | {"shares": not thread.own_memories, "pattern": f'%"{character}"%'},
    )
    talks: dict[int, list[TurnRecord]] = {}
    for row in rows:
        record = read_record(row["turn"])
        others = [event.who for event in of_kind(record.events, AlsoAnswered)]
        if record.text and character in (record.character, *others):
            talks.setdefault(row["thread"], []).append(record)
    own = talks.pop(thread.key, [])
    return max(talks.values(), key=lambda talk: talk[-1].at, default=own)
