"""Our tables. The list only grows: a released migration is never edited."""

import time

from langgraph.checkpoint.postgres import PostgresSaver

from forsooth.storage.database import Connection, Database
from forsooth.world.errors import DatabaseError

# Documents are `json`, not `jsonb`, which would reorder a record's fields.
MIGRATIONS = [
    """
    CREATE TABLE forsooth_threads (
        key     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        world   text NOT NULL,
        id      text NOT NULL,
        player  text,
        initial json NOT NULL,
        turns   integer NOT NULL DEFAULT 0,
        UNIQUE (world, id)
    );
    CREATE INDEX ON forsooth_threads (world, player);
    CREATE TABLE forsooth_turns (
        thread     bigint NOT NULL REFERENCES forsooth_threads ON DELETE CASCADE,
        number     integer NOT NULL,
        request_id text,
        digest     text,
        turn       json NOT NULL,
        moment     json NOT NULL,
        PRIMARY KEY (thread, number)
    );
    CREATE UNIQUE INDEX ON forsooth_turns (thread, request_id) WHERE request_id IS NOT NULL;
    """,
]

_LOCK = (0x666F7273, 1)  # the two-key form never collides with a thread's one-key lock


def migrate(database: Database) -> None:
    with database.connection() as connection:
        if _is_current(connection):
            return
        # Polled, since a blocking wait would deadlock with the saver's concurrent index build.
        take = "SELECT WHERE pg_try_advisory_lock(%s, %s)"
        while not connection.execute(take, _LOCK).rowcount:
            time.sleep(0.05)
        try:
            _upgrade(connection)
        finally:
            connection.execute("SELECT pg_advisory_unlock(%s, %s)", _LOCK)


def _applied(connection: Connection, table: str, column: str) -> int:
    if not connection.execute("SELECT WHERE to_regclass(%s) IS NOT NULL", [table]).rowcount:
        return 0
    return connection.execute(f"SELECT {column} FROM {table}").rowcount


def _is_current(connection: Connection) -> bool:
    ours = _applied(connection, "forsooth_migrations", "version")
    if ours > len(MIGRATIONS):
        raise DatabaseError(
            f"The database is at version {ours} and this Forsooth knows {len(MIGRATIONS)}. "
            "Upgrade Forsooth."
        )
    savers = _applied(connection, "checkpoint_migrations", "v")
    return ours == len(MIGRATIONS) and savers >= len(PostgresSaver.MIGRATIONS)


def _upgrade(connection: Connection) -> None:
    if not connection.execute("SELECT WHERE current_setting('server_encoding') = 'UTF8'").rowcount:
        raise DatabaseError("The database must be in UTF-8. Create one with ENCODING 'UTF8'.")
    PostgresSaver(connection).setup()
    connection.execute(
        "CREATE TABLE IF NOT EXISTS forsooth_migrations"
        " (version integer PRIMARY KEY, at timestamptz NOT NULL DEFAULT now())"
    )
    done = _applied(connection, "forsooth_migrations", "version")
    for version, statements in enumerate(MIGRATIONS[done:], done + 1):
        with connection.transaction():
            connection.execute(statements)
            connection.execute("INSERT INTO forsooth_migrations VALUES (%s)", [version])
