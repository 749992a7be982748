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
    """
    -- `head` is the turn that undo takes back. `timeline` holds the turns that still happened.
    ALTER TABLE forsooth_threads
        ADD head integer NOT NULL DEFAULT 0,
        ADD timeline int4multirange NOT NULL DEFAULT '{[1,)}';
    CREATE TABLE forsooth_saves (
        thread bigint NOT NULL REFERENCES forsooth_threads ON DELETE CASCADE,
        name   text NOT NULL,
        turn   integer NOT NULL,
        PRIMARY KEY (thread, name)
    );
    -- What one search runs over: a world's documents, or one character's memories of a player.
    CREATE TABLE forsooth_collections (
        key     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        name    text NOT NULL UNIQUE,
        world   text NOT NULL,
        player  text,
        thread  bigint REFERENCES forsooth_threads ON DELETE CASCADE,
        added   integer NOT NULL DEFAULT 0,
        entries integer NOT NULL DEFAULT 0,
        length  bigint NOT NULL DEFAULT 0
    );
    CREATE INDEX ON forsooth_collections (world, player);
    CREATE INDEX ON forsooth_collections (thread) WHERE thread IS NOT NULL;
    CREATE TABLE forsooth_documents (
        key    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        world  text NOT NULL,
        id     text NOT NULL,
        digest text NOT NULL,
        UNIQUE (world, id)
    );
    CREATE TABLE forsooth_entries (
        id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        collection bigint NOT NULL REFERENCES forsooth_collections ON DELETE CASCADE,
        position   integer NOT NULL,
        text       text NOT NULL,
        terms      bigint[] NOT NULL,
        details    jsonb NOT NULL,
        document   bigint REFERENCES forsooth_documents ON DELETE CASCADE,
        thread     bigint REFERENCES forsooth_threads ON DELETE CASCADE,
        turn       integer,
        UNIQUE (collection, position)
    ) WITH (toast_tuple_target = 8160);
    CREATE INDEX ON forsooth_entries USING gin (terms) WITH (gin_pending_list_limit = 256);
    CREATE INDEX ON forsooth_entries (document) WHERE document IS NOT NULL;
    CREATE INDEX ON forsooth_entries (thread) WHERE thread IS NOT NULL;
    CREATE TABLE forsooth_terms (
        collection bigint NOT NULL REFERENCES forsooth_collections ON DELETE CASCADE,
        term       bigint NOT NULL,
        entries    integer NOT NULL,
        PRIMARY KEY (collection, term)
    );
    """,
    """
    -- Requests that make no turn: a thread's saves, and changes to a collection of memories.
    CREATE TABLE forsooth_requests (
        thread     bigint REFERENCES forsooth_threads ON DELETE CASCADE,
        collection bigint REFERENCES forsooth_collections ON DELETE CASCADE,
        id         text NOT NULL,
        digest     text NOT NULL,
        answer     bigint NOT NULL,
        UNIQUE (thread, id),
        UNIQUE (collection, id)
    );
    -- Each token holder's calls in the current minute. Losing them in a crash does no harm.
    CREATE UNLOGGED TABLE forsooth_rates (
        world  text NOT NULL,
        player text NOT NULL,
        since  timestamptz NOT NULL DEFAULT now(),
        calls  integer NOT NULL DEFAULT 1,
        PRIMARY KEY (world, player)
    );
    """,
    """
    -- Logical replication refuses to delete from a table that has no primary key.
    ALTER TABLE forsooth_requests ADD key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY;
    ALTER TABLE forsooth_threads
        ADD seed text NOT NULL DEFAULT left(gen_random_uuid()::text, 13),
        ADD own_memories boolean NOT NULL DEFAULT false;
    -- An earlier save has no time of its own, and is given its turn's.
    ALTER TABLE forsooth_saves ADD at timestamptz;
    """,
    """
    -- For a document of a world's own knowledge/, the copies of the world that have this version.
    ALTER TABLE forsooth_documents ADD folders text[] NOT NULL DEFAULT '{}';
    -- From here on a turn is stored as its events. Earlier rows stay as they are: see `old_turns`.
    -- The model tokens that each player has used on their latest day of play, in UTC.
    CREATE TABLE forsooth_spending (
        world  text NOT NULL,
        player text NOT NULL,
        day    date NOT NULL,
        tokens bigint NOT NULL,
        PRIMARY KEY (world, player)
    );
    """,
]

_IS_ANOTHERS = """
    SELECT FROM pg_class c WHERE relname = %s
    AND relnamespace = to_regnamespace(quote_ident(current_schema()))
    AND NOT EXISTS (
        SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'checkpoint_ns')"""
_LOCK = (0x666F7273, 1)  # the two-key form never collides with a thread's one-key lock


def migrate(database: Database) -> None:
    with database.connection() as connection:
        if _is_current(connection):
            return
        # LangGraph's saver runs CREATE INDEX CONCURRENTLY, which cannot be in a transaction and
        # waits for all other active ones. So the lock has a connection of its own, and is polled,
        # with the transaction ended after each try. A blocking wait would deadlock.
        with database.connection() as holder:
            while True:
                with holder.transaction():
                    if holder.execute(f"SELECT WHERE pg_try_advisory_xact_lock{_LOCK}").rowcount:
                        _upgrade(connection)
                        return
                time.sleep(0.05)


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
    for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes"):
        if connection.execute(_IS_ANOTHERS, [table]).rowcount:
            raise DatabaseError(
                f"The database has a table {table!r} that is not LangGraph's, "
                "which needs that name. "
                "Give Forsooth a schema of its own: see docs/operations.md."
            )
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
