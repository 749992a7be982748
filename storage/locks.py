"""Turns on one thread queue: first within the process, then across processes.

The second stage is a PostgreSQL advisory lock, so a process that dies frees its threads at once.
All of a process's locks share one connection; a blocking wait there would stall every unlock,
so they are polled.
"""

import hashlib
import random
import threading
import time
from collections.abc import Iterator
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
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queues: dict[str, _Queue] = {}
        self._queues_guard = threading.Lock()
        self._connection: Connection | None = None
        self._connection_guard = threading.Lock()
        self._closed = False

    @contextmanager
    def hold(self, name: str) -> Iterator[None]:
        key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        deadline = time.monotonic() + WAIT_SECONDS
        with self._first_in_line(name):
            try:
                while not self._call("pg_try_advisory_lock", key):
                    if time.monotonic() > deadline:
                        raise _still_busy()
                    time.sleep(random.uniform(0.002, 0.02))
                yield
            finally:
                with suppress(DatabaseError):  # a lost connection has let go already
                    self._call("pg_advisory_unlock", key, reconnect=False)

    @contextmanager
    def _first_in_line(self, name: str) -> Iterator[None]:
        with self._queues_guard:
            queue = self._queues.setdefault(name, _Queue())
            if queue.members > MAX_WAITING:
                raise BusyError(f"{MAX_WAITING} turns are waiting on this thread. Try again soon.")
            queue.members += 1
        try:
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

    def _call(self, function: str, key: int, reconnect: bool = True) -> bool:
        query = f"SELECT WHERE {function}(%s)"
        with self._connection_guard:
            if self._closed:
                raise DatabaseError("This engine is closed. Open a new one.")
            if self._connection:
                try:
                    return bool(self._connection.execute(query, [key]).rowcount)
                except psycopg.Error:
                    self._connection.close()
                    self._connection = None
            if not reconnect:
                return False
            self._connection = self._database.connect()
            try:
                return bool(self._connection.execute(query, [key]).rowcount)
            except psycopg.Error as error:
                raise failure(error) from error

    def close(self) -> None:
        with self._connection_guard:
            self._closed = True
            if self._connection:
                self._connection.close()


def _still_busy() -> BusyError:
    return BusyError(f"The thread was busy for {WAIT_SECONDS} seconds. Try again soon.")
