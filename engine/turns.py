"""A world's stored threads. A turn waits for its thread, runs, and commits all or nothing."""

import json
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from langgraph.types import StateSnapshot

from forsooth.graph.build import compile_graph
from forsooth.graph.view import Dependencies
from forsooth.recall.knowledge import Knowledge
from forsooth.recall.retriever import Retriever
from forsooth.storage import index, ledger, players
from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.locks import Locks
from forsooth.storage.requests import as_request
from forsooth.storage.saver import TurnSaver
from forsooth.turn_run import TurnRun, put_values
from forsooth.world.changes import State
from forsooth.world.deadline import shielded
from forsooth.world.errors import ConflictError, NotFoundError
from forsooth.world.results import Turn
from forsooth.world.text import checked_id


@dataclass(frozen=True)
class Address:
    """Which thread, and how to make it if it is not there."""

    id: str
    player: str | None
    initial: State | None
    own_memories: bool = False


@dataclass(frozen=True)
class Transcript:
    """All that a chat client sent with a line. Only a digest of it is kept."""

    text: str
    may_repeat: bool  # if the latest turn was made from the same, that turn is given again


@dataclass(frozen=True)
class Viewer:
    """Who takes the turns. A player may not ask for the game's own actions, nor see secrets."""

    is_player: bool
    on_stage: Callable[[str], None] | None = None  # told each node's name as it starts
    on_commit: Callable[[Turn], None] | None = None  # not told of a turn that a retry gives again
    rolls: tuple[int, ...] = ()  # that a test fixes
    transcript: Transcript | None = None


GAME = Viewer(is_player=False)


class Turns:
    def __init__(self, deps: Dependencies, retriever: Retriever, locks: Locks) -> None:
        self.deps, self.world, self.graph = deps, deps.world, compile_graph(deps, None)
        self.retriever, self.database = retriever, retriever.database
        self.knowledge = Knowledge(retriever, self.world)
        self.locks, self._blank = locks, TurnSaver("")
        put_values(self.graph, self._blank, {"state": self.world.initial_state()})

    def name(self, id: str) -> str:
        """The thread's name in the checkpoints and the locks. A world's name has no colon."""
        return f"{self.world.name}:{id}"

    def row(self, id: str) -> ThreadRow | None:
        """Whosever it is. It is never made."""
        with self.database.connection() as connection:
            return ledger.find_thread(connection, self.world.name, checked_id(id, "thread id"))

    def find(self, connection: Connection, address: Address) -> ThreadRow | None:
        row = ledger.find_thread(connection, self.world.name, address.id)
        if row and address.player not in (None, row.player):
            raise ConflictError(
                f"The thread {address.id!r} was made for another player, or for none. "
                "Use another thread id for this player."
            )
        return row

    def find_or_make(self, connection: Connection, address: Address) -> ThreadRow:
        while not (row := self.find(connection, address)):
            initial = address.initial or self.world.initial_state()
            with connection.transaction():
                if row := ledger.create_thread(
                    connection,
                    self.world.name,
                    address.id,
                    address.player,
                    initial,
                    address.own_memories,
                ):
                    self._fresh(address).write(connection)
                    break
        return row

    def _fresh(self, address: Address) -> TurnSaver:
        state = address.initial or self.world.initial_state()
        return self._blank.copy_as(self.name(address.id), state=state)

    def read(self, address: Address) -> TurnSaver:
        """Reading never makes a thread, so one that was erased stays erased."""
        with self.database.connection() as connection:
            if self.find(connection, address):
                if (saver := TurnSaver(self.name(address.id)).read(connection)).values:
                    return saver
        return self._fresh(address)

    def snapshot(self, address: Address) -> StateSnapshot:
        saver = self.read(address)
        return self.graph.copy({"checkpointer": saver}).get_state(saver.config)

    def start(self, row: ThreadRow, saver: TurnSaver, call: dict[str, Any]) -> TurnRun:
        return TurnRun(self.deps, self.graph, self.knowledge, row, saver, call)

    def take(
        self,
        address: Address,
        viewer: Viewer,
        call: dict[str, Any],
        request_id: str | None,
        play: Callable[[TurnRun], None],
    ) -> Turn:
        """`call` is what was asked, which tells a retry from another request."""
        name, sent = self.name(address.id), viewer.transcript
        request = as_request(request_id, call | {"transcript": sent.text} if sent else call)
        by_content = bool(sent and sent.may_repeat)
        waited_for = cache(lambda: self.row(address.id))

        def take(abandoned: threading.Event) -> Turn:
            with self.locks.hold(name, on_wait=waited_for):
                was = waited_for() if waited_for.cache_info().currsize else None
                with self.database.connection() as connection:
                    find = self.find if was else self.find_or_make
                    row = find(connection, address)
                    if row and request:
                        if earlier := ledger.earlier_turn(connection, row, request, by_content):
                            return earlier
                    saver = TurnSaver(name).read(connection)
                if not row or not saver.values or (was and was.key != row.key):
                    raise NotFoundError(f"The thread {address.id!r} was deleted while this waited.")
                run = self.start(row, saver, call)
                run.key = (
                    json.dumps([name, row.key, request.id]) if request else secrets.token_hex()
                )
                run.on_stage, run.rolls = viewer.on_stage, viewer.rolls
                play(run)
                if abandoned.is_set():
                    raise InterruptedError
                with self.database.transaction() as connection:
                    turn = run.commit(connection, request)
            if viewer.on_commit:
                viewer.on_commit(turn)
            return turn

        return shielded(take)

    def delete(self, address: Address) -> None:
        def delete(_: threading.Event) -> None:
            with self.locks.hold(self.name(address.id)), self.database.transaction() as connection:
                if row := self.find(connection, address):
                    self.erase(connection, row)

        shielded(delete)

    def erase(self, connection: Connection, row: ThreadRow) -> None:
        players.hold_player(connection, row.world, row.player)
        if ledger.hold_thread(connection, row):
            index.remove_learned(connection, row.key)
            ledger.delete_thread(connection, row)
            TurnSaver(self.name(row.id)).erase(connection)

    def erase_player(self, player: str) -> None:
        with self.database.transaction() as connection:
            players.hold_player(connection, self.world.name, player)
            threads = ledger.threads_of(connection, self.world.name, player)
            for thread in threads:
                ledger.hold_thread(connection, thread)
            players.erase_player(connection, self.world.name, player)
            for thread in threads:
                self.erase(connection, thread)

    def erase_world(self) -> None:
        with self.database.transaction() as connection:
            players.erase_world(connection, self.world.name)
            for thread in ledger.list_threads(connection, self.world.name, None, None, 2**31):
                self.erase(connection, thread)
