"""Vectors on pgvector. Not every server has it, so their table is not among the migrations."""

from collections.abc import Sequence
from typing import Any

import psycopg

from forsooth.storage.database import Connection
from forsooth.storage.index import IS_LIVE

_TABLE = """
    SELECT pg_advisory_xact_lock(1718579827, 2);  -- "fors" in ASCII, as in the lock for migrations
    CREATE EXTENSION IF NOT EXISTS vector;
    CREATE TABLE IF NOT EXISTS forsooth_vectors (
        entry      bigint NOT NULL REFERENCES forsooth_entries ON DELETE CASCADE,
        model      text NOT NULL,
        collection bigint NOT NULL,
        vector     vector NOT NULL,
        PRIMARY KEY (entry, model)
    );
    CREATE INDEX IF NOT EXISTS forsooth_vectors_collection ON forsooth_vectors (collection, model)
"""


def is_available(connection: Connection) -> bool:
    return bool(
        connection.execute("SELECT FROM pg_available_extensions WHERE name = 'vector'").rowcount
    )


def make_table(connection: Connection) -> str | None:
    """Create the table if it is missing. Return the reason if that fails."""
    if not connection.execute("SELECT WHERE to_regclass('forsooth_vectors') IS NOT NULL").rowcount:
        try:
            with connection.transaction():
                connection.execute(_TABLE)
        except psycopg.Error as error:
            return str(error.diag.message_primary)
    return None


def missing(
    connection: Connection, collection: int, model: str, limit: int | None
) -> list[dict[str, Any]]:
    """Return the entries that lack a vector from this model, newest first."""
    return connection.execute(
        """SELECT id, text FROM forsooth_entries WHERE collection = %(key)s
        AND (SELECT entries FROM forsooth_collections WHERE key = %(key)s) >
            (SELECT count(*) FROM forsooth_vectors WHERE collection = %(key)s AND model = %(model)s)
        AND NOT EXISTS (SELECT FROM forsooth_vectors WHERE entry = id AND model = %(model)s)
        ORDER BY position DESC LIMIT %(limit)s""",
        {"key": collection, "model": model, "limit": limit},
    ).fetchall()


def put(connection: Connection, vectors: Sequence[tuple[str, list[float], int]]) -> None:
    """Store vectors, each given with its model and its entry. An entry that is gone is skipped."""
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO forsooth_vectors SELECT id, %s, collection, %s::vector"
            " FROM forsooth_entries WHERE id = %s FOR KEY SHARE SKIP LOCKED ON CONFLICT DO NOTHING",
            [(model, str(vector), entry) for model, vector, entry in vectors],
        )


def nearest(
    connection: Connection, collection: int, model: str, vector: list[float], limit: int
) -> dict[int, float]:
    rows = connection.execute(
        f"""SELECT entry, -(vector <#> %s::vector) AS similarity
        FROM forsooth_vectors v JOIN forsooth_entries e ON id = entry
        WHERE v.collection = %s AND model = %s AND {IS_LIVE} ORDER BY 2 DESC LIMIT %s""",
        [str(vector), collection, model, limit],
    )
    return {row["entry"]: row["similarity"] for row in rows}
