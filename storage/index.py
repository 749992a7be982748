"""The word index: entries, their terms, and the counts that BM25 needs.

A term is stored as a hash of it and its collection's name. So one GIN index serves every
collection, and a search never so much as reads another's rows.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from psycopg.types.json import Jsonb

from forsooth.storage.database import Connection

# An entry counts unless it was learned on a stretch of its thread that has been rewound.
IS_LIVE = """(e.thread IS NULL
    OR (SELECT timeline @> e.turn FROM forsooth_threads WHERE key = e.thread))"""


@dataclass(frozen=True)
class Collection:
    """A world's documents; or with a character, its memories of a player or of one thread."""

    world: str
    character: str | None = None
    player: str | None = None
    thread: int | None = None

    @property
    def name(self) -> str:
        return json.dumps(
            [self.world, self.character, self.player, self.thread], ensure_ascii=False
        )

    def hashes(self, terms: Sequence[str]) -> list[int]:
        salt = hashlib.sha256(self.name.encode()).digest()[:16]
        known = {
            term: int.from_bytes(
                hashlib.blake2b(term.encode(), digest_size=8, salt=salt).digest(), signed=True
            )
            for term in set(terms)
        }
        return [known[term] for term in terms]


@dataclass
class Entry:
    """A passage or a memory, with the terms that find it."""

    text: str
    terms: list[str]
    details: dict[str, Any] = field(default_factory=dict)
    document: int | None = None
    thread: int | None = None
    turn: int | None = None


def lock(connection: Connection, collection: Collection) -> tuple[int, int]:
    """Lock a collection's row, creating it if need be, and return its key and last position."""
    lock_owner(connection, collection)
    row = connection.execute(
        "INSERT INTO forsooth_collections (name, world, player, thread) VALUES (%s, %s, %s, %s)"
        " ON CONFLICT (name) DO UPDATE SET added = forsooth_collections.added RETURNING key, added",
        [collection.name, collection.world, collection.player, collection.thread],
    ).fetchall()[0]
    return row["key"], row["added"]


def lock_owner(connection: Connection, collection: Collection) -> None:
    """Lock the thread that owns a collection, if one does.

    A thread's row is always locked before a collection's.
    """
    if collection.thread is not None:
        query = "SELECT FROM forsooth_threads WHERE key = %s FOR KEY SHARE"
        connection.execute(query, [collection.thread])


def add(connection: Connection, collection: Collection, entries: Sequence[Entry]) -> list[int]:
    """Call it in a transaction. Gives the new entries' ids."""
    if not entries:
        return []
    key, last = lock(connection, collection)
    hashed = [collection.hashes(entry.terms) for entry in entries]
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO forsooth_entries (collection, position, text, terms, details,"
            " document, thread, turn)"
            " VALUES (%s, %s, %s, %s::bigint[], %s, %s, %s, %s) RETURNING id",
            [
                (
                    key,
                    last + at,
                    entry.text,
                    array(terms),
                    Jsonb(entry.details),
                    entry.document,
                    entry.thread,
                    entry.turn,
                )
                for at, (entry, terms) in enumerate(zip(entries, hashed, strict=True), 1)
            ],
            returning=True,
        )
        ids = [result.fetchall()[0]["id"] for result in cursor.results()]
    _count(connection, key, hashed, 1)
    return ids


def _remove(connection: Connection, condition: str, values: Sequence[Any]) -> int:
    """Delete the entries `e` that meet a condition, in a transaction. Gives how many."""
    connection.execute(
        "SELECT FROM forsooth_collections WHERE key IN"
        f" (SELECT collection FROM forsooth_entries e WHERE {condition}) ORDER BY key"
        " FOR NO KEY UPDATE",
        values,
    )
    query = f"DELETE FROM forsooth_entries e WHERE {condition} RETURNING collection, terms"
    rows = connection.execute(query, values).fetchall()
    for key in {row["collection"] for row in rows}:
        _count(connection, key, [row["terms"] for row in rows if row["collection"] == key], -1)
    return len(rows)


def remove_learned(connection: Connection, thread: int) -> None:
    _remove(connection, "thread = %s", [thread])


def remove_document(connection: Connection, document: int) -> None:
    _remove(connection, "document = %s", [document])


def remove_entries(connection: Connection, collection: Collection, ids: Sequence[str]) -> int:
    """Delete these entries alone, and return how many were still there."""
    lock(connection, collection)
    return _remove(connection, "id = ANY(%s::numeric[])", [[*ids]])


def remove_from(connection: Connection, collection: Collection, ids: Sequence[str] | None) -> int:
    """Delete these entries, or all if `ids` is None, and return how many went.

    Entries with the same text go too, since a fork has its own copy and a thing may have been said
    twice.
    """
    lock_owner(connection, collection)
    # Locked even while it is empty, or an entry that is added meanwhile would be met unlocked.
    query = "SELECT key FROM forsooth_collections WHERE name = %s FOR NO KEY UPDATE"
    if not (row := connection.execute(query, [collection.name]).fetchone()):
        return 0
    ours = f"collection = {row['key']}"
    if ids is None:
        return _remove(connection, ours, [])
    chosen = f"SELECT text FROM forsooth_entries WHERE {ours} AND id = ANY(%s::numeric[])"
    return _remove(connection, f"{ours} AND text IN ({chosen})", [[*ids]])


def totals(connection: Connection, collection: Collection) -> dict[str, Any] | None:
    query = "SELECT key, entries, length FROM forsooth_collections WHERE name = %s"
    return connection.execute(query, [collection.name]).fetchone()


def sizes(connection: Connection, collections: Sequence[Collection]) -> list[int]:
    names = [collection.name for collection in collections]
    query = "SELECT name, entries FROM forsooth_collections WHERE name = ANY(%s)"
    found = {row["name"]: row["entries"] for row in connection.execute(query, [names])}
    return [found.get(name, 0) for name in names]


def _count(connection: Connection, key: int, entries: list[list[int]], sign: int) -> None:
    counts = Counter(term for terms in entries for term in set(terms))
    connection.execute(
        """WITH totals AS (
            UPDATE forsooth_collections SET added = added + greatest(%(entries)s, 0),
                entries = entries + %(entries)s, length = length + %(length)s WHERE key = %(key)s)
        INSERT INTO forsooth_terms AS t
        SELECT %(key)s, * FROM unnest(%(terms)s::bigint[], %(counts)s::integer[])
        ON CONFLICT (collection, term) DO UPDATE SET entries = t.entries + excluded.entries""",
        {
            "key": key,
            "entries": sign * len(entries),
            "length": sign * sum(map(len, entries)),
            "terms": array(list(counts)),
            "counts": array([sign * count for count in counts.values()]),
        },
    )
    if sign < 0:
        connection.execute(
            "DELETE FROM forsooth_terms WHERE collection = %s AND term = ANY(%s::bigint[])"
            " AND entries = 0",
            [key, array(list(counts))],
        )


def array(numbers: Sequence[float]) -> str:
    """Return an array literal. This is many times quicker than psycopg's own adapter."""
    return "{" + ",".join(map(str, numbers)) + "}"
