"""A world's stored threads: finding, making, reading and erasing them."""

import threading
from collections.abc import Callable, Mapping
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from langchain_core.runnables.config import RunnableConfig, var_child_runnable_config
from langgraph.types import StateSnapshot

from forsooth.graph.build import compile_graph
from forsooth.graph.turn import Dependencies
from forsooth.recall.knowledge import Knowledge
from forsooth.recall.memories import Memories
from forsooth.recall.retriever import Retriever
from forsooth.storage import index, ledger, players
from forsooth.storage.database import Connection
from forsooth.storage.index import Collection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.locks import Locks
from forsooth.storage.saver import TurnSaver
from forsooth.tools.built_in import Recall
from forsooth.world.deadline import run_uninterrupted
from forsooth.world.errors import ConflictError
from forsooth.world.text import checked_id
from forsooth.world.turns.records import TurnRecord
from forsooth.world.values.changes import State

T = TypeVar("T")


@dataclass(frozen=True)
class Address:
    """Which thread, and how to make it if it is not there."""

    id: str
    player: str | None = None
    initial: State | None = None
    own_memories: bool = False


class ThreadStore:
    """All that an engine's threads share: the world, its graph, the database and the locks."""

    def __init__(self, deps: Dependencies, retriever: Retriever, locks: Locks) -> None:
        self.deps = deps
        self.world = deps.world
        self.graph = compile_graph(deps, None)
        self.retriever, self.database = retriever, retriever.database
        self.knowledge = Knowledge(retriever, self.world)
        self.locks, self._blank = locks, TurnSaver("")
        self.replace_values(self._blank, {"state": self.world.initial_state()})

    def name(self, id: str) -> str:
        """Return the thread's name in the checkpoints and the locks.

        A world's name has no colon.
        """
        return f"{self.world.name}:{id}"

    def row(self, id: str) -> ThreadRow | None:
        """Return the thread's row, whichever player owns it. Does not create the thread."""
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
            initial, world = address.initial or self.world.initial_state(), self.world.name
            with connection.transaction():
                if row := ledger.create_thread(
                    connection, world, address.id, address.player, initial, address.own_memories
                ):
                    self._fresh(address).write(connection)
                    break
        return row

    def _fresh(self, address: Address) -> TurnSaver:
        state = address.initial or self.world.initial_state()
        return self._blank.copy_as(self.name(address.id), state=state)

    def read(self, address: Address) -> TurnSaver:
        """Return the thread's checkpoint, or a fresh one.

        This never creates the thread, so one that was erased stays erased.
        """
        with self.database.connection() as connection:
            if self.find(connection, address):
                if (saver := TurnSaver(self.name(address.id)).read(connection)).values:
                    return saver
        return self._fresh(address)

    def snapshot(self, address: Address) -> StateSnapshot:
        saver = self.read(address)
        return self.graph.copy({"checkpointer": saver}).get_state(saver.config)

    def replace_values(self, saver: TurnSaver, values: Mapping[str, Any]) -> None:
        """Replace all that the graph keeps. As `dialogue`, so that an open offer pauses again."""
        saver.clear()
        update = {"messages": [], "offer": None, "orders": [], "focus": {}, **values}
        graph = self.graph.copy({"checkpointer": saver})
        outside_any_graph(lambda: graph.update_state(saver.config, update, "dialogue"))

    def recall(self, row: ThreadRow, character: str) -> Recall:
        """Return a character's memories and documents for this thread.

        A thread with no player has memories of its own, which no player id can name.
        """
        shared = row.player and not row.own_memories
        collection = Collection(row.world, character, row.player, None if shared else row.key)

        def last_talk() -> list[TurnRecord]:
            with self.database.connection() as connection:
                return ledger.last_talk(connection, row, character)

        return Recall(Memories(self.retriever, collection), self.knowledge, last_talk)

    def delete(self, address: Address) -> None:
        def delete(_: threading.Event) -> None:
            with self.locks.hold(self.name(address.id)), self.database.transaction() as connection:
                if row := self.find(connection, address):
                    self.erase(connection, row)

        run_uninterrupted(delete)

    def erase(self, connection: Connection, row: ThreadRow) -> None:
        players.lock_player(connection, row.world, row.player)
        if ledger.lock_thread(connection, row):
            index.remove_learned(connection, row.key)
            ledger.delete_thread(connection, row)
            TurnSaver(self.name(row.id)).erase(connection)

    def erase_player(self, player: str) -> None:
        with self.database.transaction() as connection:
            players.lock_player(connection, self.world.name, player)
            threads = ledger.threads_of(connection, self.world.name, player)
            for thread in threads:
                ledger.lock_thread(connection, thread)
            players.erase_player(connection, self.world.name, player)
            for thread in threads:
                self.erase(connection, thread)

    def erase_world(self) -> None:
        with self.database.transaction() as connection:
            players.erase_world(connection, self.world.name)
            for thread in ledger.list_threads(connection, self.world.name, None, None, 2**31):
                self.erase(connection, thread)


def outside_any_graph(call: Callable[[], T]) -> T:
    """Run a call so that it does not become a subgraph of the caller's graph.

    The caller's callbacks and tags are kept, and its checkpointer is not.
    """
    if not (config := var_child_runnable_config.get()):
        return call()
    context, kept = copy_context(), ("callbacks", "tags", "metadata")
    own = cast(RunnableConfig, {key: value for key, value in config.items() if key in kept})
    context.run(var_child_runnable_config.set, own)
    return context.run(call)
