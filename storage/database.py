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
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from forsooth.world.errors import BusyError, DatabaseError, ForsoothError, NotFoundError

Connection = psycopg.Connection[DictRow]

_WAIT_SECONDS = 10
_SKIP_PING_WITHIN_SECONDS = 5
_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "prepare_threshold": None,  # prepared statements break behind PgBouncer
    "row_factory": dict_row,
    "client_encoding": "UTF8",
}
# Parameters in the URI override these defaults.
_DEFAULTS: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 30,
    "tcp_user_timeout": 30_000,
    "application_name": "forsooth",
}


class Database:
    """A pool of connections, whose errors are raised as Forsooth's own."""

    def __init__(self, uri: Callable[[], str], connections: int) -> None:
        """Open the pool.

        `uri` is called for each new connection, which restarts a private server that died.
        """
        self._uri = uri
        self._used: WeakKeyDictionary[Connection, float] = WeakKeyDictionary()
        self.connect().close()  # a pool would hide the cause behind a time-out
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            lambda: _completed(uri()),
            kwargs=_OPTIONS,
            configure=_configure,
            min_size=1,
            max_size=connections - 1,  # the locks have one of their own
            timeout=_WAIT_SECONDS,
            check=self._check,
            reconnect_timeout=1,  # otherwise the pauses between tries grow, and delay recovery
            open=True,
        )

    def connect(self) -> Connection:
        """Return a new connection outside the pool."""
        uri = _completed(self._uri())
        parts = conninfo_to_dict(uri)
        try:
            return Connection.connect(uri, **_OPTIONS)
        except psycopg.Error as error:
            cause = " ".join(str(error).split())
            for secret in {str(parts.get("password", "")), unquote(str(parts.get("password", "")))}:
                cause = re.sub(rf"\b{re.escape(secret)}\b", "***", cause) if secret else cause
            if "unsupported startup parameter" in cause:
                raise DatabaseError(
                    f"The pooler refuses an option in POSTGRES_URI: {cause}. Take it out, and set "
                    "it on the role instead, as in ALTER ROLE forsooth SET search_path = forsooth."
                ) from None
            raise DatabaseError(
                f"PostgreSQL cannot be reached: {cause.rstrip('.?')}. Start it, correct "
                "POSTGRES_URI, or unset POSTGRES_URI to use a private local server."
            ) from None

    def _check(self, connection: Connection) -> None:
        # A server that goes away says so or hangs up, so a quiet socket saves the round trip.
        # Only the network can drop one silently, and that takes a while.
        with selectors.DefaultSelector() as socket:
            socket.register(connection.fileno(), selectors.EVENT_READ)
            if (
                not socket.select(0)
                and time.monotonic() < self._used.get(connection, 0) + _SKIP_PING_WITHIN_SECONDS
            ):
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
        """Give a read-only transaction, in which all reads see the same moment."""
        with self.transaction() as connection:
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield connection

    def check(self, seconds: float = _WAIT_SECONDS, writable: bool = False) -> int:
        """Return the server's major version. Raises DatabaseError unless our tables answer."""
        with self.connection(seconds) as connection:
            write = "UPDATE forsooth_threads SET turns = turns WHERE false"
            connection.execute(write if writable else "SELECT FROM forsooth_threads LIMIT 1")
            return connection.info.server_version // 10000

    def close(self) -> None:
        self._pool.close()


def _configure(connection: Connection) -> None:
    """Set the isolation level that our locks rely on, whatever the database's default is."""
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED


def _completed(uri: str) -> str:
    """Return the URI with our defaults, or raise DatabaseError.

    The driver's own message for a bad URI would quote the password.
    """
    try:
        parts = conninfo_to_dict(uri)
        readable = "@" not in str(parts.get("host")) + str(parts.get("dbname"))
        readable &= bool(re.fullmatch(r"[\d,]*", str(parts.get("port", ""))))
    except (psycopg.Error, UnicodeError) as error:
        unknown = re.search(r'invalid URI query parameter: "(\w+)"', str(error))
        if unknown and re.search(rf"[?&]{unknown[1]}=[^@]*$", uri):
            raise DatabaseError(
                f"POSTGRES_URI has the parameter {unknown[1]!r}, which PostgreSQL's client does "
                "not know. Take it out."
            ) from None
        readable = False
    if not readable:
        raise DatabaseError(
            "POSTGRES_URI is not a valid URI. It looks like postgresql://user:password@host:5432"
            "/database, with any special character in the password percent-encoded."
        )
    return make_conninfo("", **_DEFAULTS | parts)


def failure(error: psycopg.Error) -> ForsoothError:
    if isinstance(error, psycopg.errors.ForeignKeyViolation):
        return NotFoundError("The thread was deleted during this call. Nothing was stored.")
    if isinstance(error, psycopg.errors.DeadlockDetected):
        return BusyError("Another call was changing the same data. Nothing was stored; try again.")
    # Only the first line: the detail below it can quote a player's text.
    cause = (str(error).splitlines() or [type(error).__name__])[0].rstrip(".")
    return DatabaseError(
        f"PostgreSQL failed: {cause}. A turn is stored whole or not at all, "
        "so it is safe to try again under the same request_id."
    )
