"""Connections, and the one place where psycopg's errors become ours."""

import re
import selectors
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import unquote
from weakref import WeakKeyDictionary

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from forsooth.world.errors import DatabaseError

Connection = psycopg.Connection[DictRow]

_WAIT_SECONDS = 10
_FRESH = 5  # seconds
_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "prepare_threshold": None,  # prepared statements break behind PgBouncer
    "row_factory": dict_row,
    "connect_timeout": 5,
    "keepalives_idle": 30,
    "tcp_user_timeout": 30_000,
    "client_encoding": "UTF8",
    "application_name": "forsooth",
}


class Database:
    def __init__(self, uri: Callable[[], str], connections: int) -> None:
        """`uri` is called for each new connection, which restarts a private server that died."""
        self._uri = uri
        self._used: WeakKeyDictionary[Connection, float] = WeakKeyDictionary()
        self.connect().close()  # a pool would hide the cause behind a time-out
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            uri,
            kwargs=_OPTIONS,
            min_size=1,
            max_size=connections - 1,  # the locks have one of their own
            timeout=_WAIT_SECONDS,
            check=self._check,
            reconnect_timeout=1,  # or its pauses between tries would grow, and delay recovery
            open=True,
        )

    def connect(self) -> Connection:
        """A connection outside the pool."""
        uri = self._uri()
        try:
            parts = conninfo_to_dict(uri)
            readable = "@" not in str(parts.get("host")) + str(parts.get("dbname"))
            readable &= bool(re.fullmatch(r"[\d,]*", str(parts.get("port", ""))))
        except (psycopg.Error, UnicodeError):
            readable = False
        if not readable:  # libpq's own message would quote the password
            raise DatabaseError(
                "POSTGRES_URI is not a valid URI. It looks like postgresql://user:password@host:5432"
                "/database, with any special character in the password percent-encoded."
            )
        try:
            return Connection.connect(uri, **_OPTIONS)
        except psycopg.Error as error:
            cause = " ".join(str(error).split())
            for secret in {str(parts.get("password", "")), unquote(str(parts.get("password", "")))}:
                cause = re.sub(rf"\b{re.escape(secret)}\b", "***", cause) if secret else cause
            raise DatabaseError(
                f"PostgreSQL cannot be reached: {cause.rstrip('.?')}. Start it, correct "
                "POSTGRES_URI, or unset POSTGRES_URI to use a private local server."
            ) from None

    def _check(self, connection: Connection) -> None:
        # A server that goes away says so or hangs up, so a quiet socket saves the round trip.
        # Only the network can drop one silently, and that takes a while.
        with selectors.DefaultSelector() as socket:
            socket.register(connection.fileno(), selectors.EVENT_READ)
            if not socket.select(0) and time.monotonic() < self._used.get(connection, 0) + _FRESH:
                return
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.Error:
            # After a restart they are all dead, and the pool would back off between each two.
            self._pool.check()
            raise

    def _take(self, seconds: float) -> Connection:
        for wait in (min(1, seconds), seconds):
            with suppress(PoolTimeout):
                return self._pool.getconn(wait)
            self.connect().close()  # raises with the cause if the server is gone
        raise DatabaseError("No database connection came free in time. Try again.")

    @contextmanager
    def connection(self, seconds: float = _WAIT_SECONDS) -> Iterator[Connection]:
        try:
            connection = self._take(seconds)
            try:
                yield connection
            finally:
                self._used[connection] = time.monotonic()
                self._pool.putconn(connection)
        except PoolClosed:
            raise DatabaseError("This engine is closed. Open a new one.") from None
        except psycopg.Error as error:
            raise failure(error) from error

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, connection.transaction():
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reads that must all see the same moment."""
        with self.transaction() as connection:
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield connection

    def close(self) -> None:
        self._pool.close()


def failure(error: psycopg.Error) -> DatabaseError:
    # Only the first line: the detail below it can quote a player's text.
    cause = (str(error).splitlines() or [type(error).__name__])[0].rstrip(".")
    return DatabaseError(
        f"PostgreSQL failed: {cause}. A turn is stored whole or not at all, "
        "so it is safe to try again under the same request_id."
    )
