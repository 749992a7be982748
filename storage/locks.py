"""Turns on one thread queue: first within the process, then across processes.

The second stage is a PostgreSQL advisory lock, so a process that dies frees its threads at once.
All of a process's locks share one connection; a blocking wait there would stall every unlock,
so they are polled. While any is held, that connection stays in an empty transaction, which makes
a pooler in transaction mode keep it on one server session, and end the session if we die.
"""

import hashlib
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import psycopg

from forsooth.storage.database import Connection, Database, failure
from forsooth.world.errors import BusyError, DatabaseError

MAX_WAITING = 64
WAIT_SECONDS = 120


@dataclass
class _Queue:
    lock: threading.Lock = field(default_factory=threading.Lock)
    members: int = 0


class Locks:
    """The locks that one process holds on threads."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._queues: dict[str, _Queue] = {}
        self._queues_guard = threading.Lock()
        self._connection: Connection | None = None
        self._connection_guard = threading.Lock()
        self._held: set[int] = set()
        self._closed = False

    @contextmanager
    def hold(self, name: str, on_wait: Callable[[], object] = lambda: None) -> Iterator[None]:
        """Hold a thread. `on_wait` is called before any wait, and may raise to give up."""
        key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        deadline = time.monotonic() + WAIT_SECONDS
        with self._first_in_line(name, on_wait):
            try:
                while not self._take(key):
                    on_wait()
                    if time.monotonic() > deadline:
                        raise _still_busy()
                    time.sleep(random.uniform(0.002, 0.02))
                yield
            finally:
                self._release(key)

    @contextmanager
    def _first_in_line(self, name: str, on_wait: Callable[[], object]) -> Iterator[None]:
        with self._queues_guard:
            queue = self._queues.setdefault(name, _Queue())
            if queue.members > MAX_WAITING:
                raise BusyError(f"{MAX_WAITING} turns are waiting on this thread. Try again soon.")
            queue.members += 1
        try:
            if not queue.lock.acquire(blocking=False):
                on_wait()
                if not queue.lock.acquire(timeout=WAIT_SECONDS):
                    raise _still_busy()
            try:
                yield
            finally:
                queue.lock.release()
        finally:
            with self._queues_guard:
                queue.members -= 1
                if not queue.members:
                    del self._queues[name]

    def _take(self, key: int) -> bool:
        with self._connection_guard:
            if self._closed:
                raise DatabaseError("This engine is closed. Open a new one.")
            if self._connection:
                with suppress(DatabaseError):  # lost while idle, so a new one is tried
                    return self._try(key)
            self._connection = self._database.connect()
            return self._try(key)

    def _try(self, key: int) -> bool:
        opening = "" if self._held else "BEGIN ISOLATION LEVEL READ COMMITTED;"
        if taken := self._run(f"{opening} SELECT WHERE pg_try_advisory_lock({key})"):
            self._held.add(key)
        elif not self._held:
            self._run("ROLLBACK")
        return taken

    def _release(self, key: int) -> None:
        with self._connection_guard, suppress(DatabaseError):  # a lost connection has let go
            if key in self._held:
                self._held.remove(key)
                self._run(f"SELECT pg_advisory_unlock({key});{'' if self._held else 'ROLLBACK'}")

    def _run(self, query: str) -> bool:
        """Run a query, and return whether it gave a row.

        It takes no parameters, because such a statement would keep its snapshot and hold back
        vacuum.
        """
        assert self._connection
        try:
            return any(cursor.rowcount > 0 for cursor in self._connection.execute(query).results())
        except psycopg.Error as error:
            self._connection.close()
            self._connection, self._held = None, set()
            raise failure(error) from error

    def close(self) -> None:
        with self._connection_guard:
            self._closed = True
            if self._connection:
                self._connection.close()


def _still_busy() -> BusyError:
    return BusyError(f"The thread was busy for {WAIT_SECONDS} seconds. Try again soon.")
