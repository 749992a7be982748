"""Memories as rows: of one collection, of one thread, or of one player."""

import json
from collections.abc import Sequence
from typing import Any

from forsooth.storage.database import Connection
from forsooth.storage.index import IS_LIVE, Collection, array

Rows = list[dict[str, Any]]

# A fork's copy is the same memory, and so is a fact that was told again in another thread.
# Each has to go before a limit is applied, or it would turn up on another page.
# `+ 0` keeps the planner off those columns' indexes, so that it uses the index on `terms`.
_NO_COPY = """(e.thread IS NULL OR NOT EXISTS (
    SELECT FROM forsooth_entries o JOIN forsooth_threads t ON t.key = o.thread
    WHERE o.terms @> e.terms AND o.text = e.text AND CASE WHEN o.details = e.details
        THEN o.id + 0 < e.id
        ELSE o.id + 0 > e.id AND e.details::json ->> 'kind' IN ('told', 'heard') END
    AND o.collection + 0 = e.collection AND t.timeline @> o.turn))"""
_OURS = "collection = (SELECT key FROM forsooth_collections WHERE name = %s)"
_WITH_CHARACTER = """name::json->>1 AS character
    FROM forsooth_entries e JOIN forsooth_collections c ON c.key = e.collection"""


def list_live(
    connection: Connection,
    collection: Collection,
    *,
    id: int | None = None,
    before: int | None = None,
    term: str | None = None,
    limit: int | None = None,
) -> Rows:
    """Return the memories that have not been undone, the newest first.

    Only numbers that we computed are formatted into the query.
    """
    conditions = [IS_LIVE]
    conditions += [f"id = {id:d}"] if id is not None else []
    conditions += [f"id < {before:d}"] if before is not None else []
    conditions += [f"terms @> '{array(collection.hashes([term]))}'::bigint[]"] if term else []
    conditions += [_NO_COPY] if id is None else []
    return connection.execute(
        f"""SELECT id, text, details FROM forsooth_entries e
        WHERE {_OURS}
        AND {" AND ".join(conditions)} ORDER BY position DESC LIMIT %s""",
        [collection.name, limit],
    ).fetchall()


def latest(connection: Connection, collection: Collection, limit: int) -> Rows:
    query = f"""SELECT id, position, text, details FROM forsooth_entries e WHERE {_OURS}
        AND {IS_LIVE} ORDER BY position DESC LIMIT %s"""
    return connection.execute(query, [collection.name, limit]).fetchall()


def facts_with_terms(connection: Connection, collection: Collection, terms: Sequence[str]) -> Rows:
    """Return what was told, heard or added with all of these terms, even in undone turns."""
    query = f"""SELECT id, text, details FROM forsooth_entries WHERE {_OURS}
        AND terms @> %s::bigint[] AND details::json ->> 'kind' NOT IN ('happened', 'summary')"""
    return connection.execute(query, [collection.name, array(collection.hashes(terms))]).fetchall()


def of_thread(connection: Connection, thread: int) -> Rows:
    query = f"SELECT turn, text, details, {_WITH_CHARACTER} WHERE e.thread = %s ORDER BY id"
    return connection.execute(query, [thread]).fetchall()


def of_player(connection: Connection, world: str, player: str) -> Rows:
    """Return all of a player's memories, including those from turns that were undone."""
    query = (
        f"SELECT id, text, details, {_WITH_CHARACTER} WHERE world = %s AND player = %s ORDER BY id"
    )
    return connection.execute(query, [world, player]).fetchall()


def collections_of(
    connection: Connection, world: str, characters: Sequence[str]
) -> list[Collection]:
    query = "SELECT name FROM forsooth_collections WHERE world = %s AND name::json->>1 = ANY(%s)"
    rows = connection.execute(query, [world, [*characters]])
    return [Collection(*json.loads(row["name"])) for row in rows]


def pop_collection(connection: Connection, collection: Collection) -> Rows:
    """Delete a collection, and give what it held, oldest first."""
    return connection.execute(
        """WITH gone AS (DELETE FROM forsooth_collections WHERE name = %s RETURNING key)
        SELECT text, details, thread, turn FROM forsooth_entries
        WHERE collection = (SELECT key FROM gone) ORDER BY position""",
        [collection.name],
    ).fetchall()


def player_statements(
    connection: Connection, collection: Collection, ids: Sequence[str] | None
) -> list[str]:
    """Return the texts of these memories, or of all, that are the player's own words."""
    rows = connection.execute(
        f"""SELECT DISTINCT text FROM forsooth_entries WHERE {_OURS}
        AND details::json ->> 'kind' IN ('told', 'heard')
        AND (%s::numeric[] IS NULL OR id = ANY(%s::numeric[]))""",
        [collection.name, ids and [*ids], ids and [*ids]],
    )
    return [row["text"] for row in rows]


def copies_of(
    connection: Connection, collection: Collection, texts: Sequence[str]
) -> dict[Collection, list[str]]:
    """Return the ids of other characters' copies of these texts.

    A copy keeps the time of its telling, whether it was told, overheard or passed on. One that was
    heard later counts too, since a fact that is told twice is stored with its first time alone.
    """
    rows = connection.execute(
        f"""WITH original AS (SELECT thread, turn, text, details::json ->> 'at' AS at
            FROM forsooth_entries WHERE {_OURS} AND text = ANY(%s))
        SELECT name, array_agg(e.id::text) AS ids
        FROM forsooth_entries e JOIN forsooth_collections c ON c.key = e.collection
        WHERE e.thread IN (SELECT thread FROM original) AND name <> %s AND EXISTS (
            SELECT FROM original o WHERE o.thread = e.thread AND o.text = e.text
            AND (o.at = e.details::json ->> 'at'
                OR (e.details::json ->> 'kind' = 'heard' AND o.turn <= e.turn)))
        GROUP BY name ORDER BY name""",
        [collection.name, [*texts], collection.name],
    )
    return {Collection(*json.loads(row["name"])): row["ids"] for row in rows}


def summaries_near(connection: Connection, collection: Collection, texts: Sequence[str]) -> Rows:
    """Return the summaries that could hold these texts: this character's, and its threads' others.

    Each has its `collection`, and in `told_in` the turns of its thread that told one of the texts.
    """
    rows = connection.execute(
        f"""WITH original AS (
            SELECT thread FROM forsooth_entries WHERE {_OURS} AND text = ANY(%s))
        SELECT name, e.id, text, details, ARRAY(SELECT turn FROM forsooth_entries telling
            WHERE telling.thread = e.thread AND telling.text = ANY(%s)) AS told_in
        FROM forsooth_entries e JOIN forsooth_collections c ON c.key = e.collection
        WHERE e.details::json ->> 'kind' = 'summary'
        AND (e.{_OURS} OR e.thread = ANY(ARRAY(SELECT thread FROM original))) ORDER BY name""",
        [collection.name, [*texts], [*texts], collection.name],
    )
    return [row | {"collection": Collection(*json.loads(row["name"]))} for row in rows]


def of_thread_in(connection: Connection, collection: Collection, thread: int) -> Rows:
    """Return what one character learned in one thread, and that still stands, oldest first."""
    query = f"""SELECT turn, text, details FROM forsooth_entries e
        WHERE {_OURS} AND thread = %s AND {IS_LIVE} ORDER BY position"""
    return connection.execute(query, [collection.name, thread]).fetchall()


def last_with_terms(
    connection: Connection, collection: Collection, terms: Sequence[str], thread: int
) -> str | None:
    """Return the text of the thread's last memory that stands and has these terms.

    Another thread's does not count, since that thread may be rewound or deleted.
    """
    query = f"""SELECT text FROM forsooth_entries e WHERE {_OURS} AND terms @> %s::bigint[]
        AND thread = %s AND {IS_LIVE}
        ORDER BY (details::json ->> 'at')::timestamptz DESC, position DESC LIMIT 1"""
    values = [collection.name, array(collection.hashes(terms)), thread]
    row = connection.execute(query, values).fetchone()
    return row["text"] if row else None
