"""How a turn is taken: wait for the thread, read it, run the graph, and commit all or nothing."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from langgraph.types import StateSnapshot

from forsooth.graph.build import Graph
from forsooth.graph.progress import announce
from forsooth.recall import index
from forsooth.recall.knowledge import Knowledge
from forsooth.recall.retriever import Retriever
from forsooth.sitting import Sitting, put_values
from forsooth.storage import ledger
from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.locks import Locks
from forsooth.storage.requests import as_request
from forsooth.storage.saver import TurnSaver
from forsooth.world.changes import State
from forsooth.world.errors import ConflictError
from forsooth.world.results import Turn
from forsooth.world.world import World


@dataclass(frozen=True)
class Address:
    """Which thread, and how to make it if it is not there."""

    id: str
    player: str | None
    initial: State | None


class Turns:
    def __init__(self, world: World, graph: Graph, retriever: Retriever, locks: Locks) -> None:
        self.world, self.graph, self.retriever = world, graph, retriever
        self.database, self.knowledge = retriever.database, Knowledge(retriever, world)
        self.locks, self._blank = locks, TurnSaver("")
        put_values(graph, self._blank, {"state": world.initial_state()})

    def name(self, id: str) -> str:
        """The thread's name in the checkpoints and the locks. A world's name has no colon."""
        return f"{self.world.name}:{id}"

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
                    connection, self.world.name, address.id, address.player, initial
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
                return TurnSaver(self.name(address.id)).read(connection)
        return self._fresh(address)

    def snapshot(self, address: Address) -> StateSnapshot:
        saver = self.read(address)
        return self.graph.copy({"checkpointer": saver}).get_state(saver.config)

    def take(
        self,
        address: Address,
        call: dict[str, Any],
        request_id: str | None,
        play: Callable[[Sitting], None],
    ) -> Turn:
        """`call` is what was asked, which tells a retry from another request."""
        name, request = self.name(address.id), as_request(request_id, call)
        with self.locks.hold(name):
            with self.database.connection() as connection:
                row = self.find_or_make(connection, address)
                if request and (earlier := ledger.earlier_turn(connection, row, request)):
                    return earlier
                saver = TurnSaver(name).read(connection)
            key = json.dumps([name, request.id]) if request else secrets.token_hex()
            sitting = Sitting(self, row, saver, call, key)
            play(sitting)
            with self.database.transaction() as connection:
                turn = sitting.commit(connection, request)
        announce("committed")
        return turn

    def delete(self, id: str) -> None:
        with self.locks.hold(self.name(id)), self.database.transaction() as connection:
            if row := ledger.find_thread(connection, self.world.name, id):
                self.erase(connection, row)

    def erase(self, connection: Connection, row: ThreadRow) -> None:
        ledger.hold_thread(connection, row)
        index.remove(connection, "thread = %s", [row.key])
        ledger.delete_thread(connection, row)
        TurnSaver(self.name(row.id)).erase(connection)
