"""How a turn is taken: wait for the thread, read it, run the graph, and commit all or nothing."""

import hashlib
import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from langgraph.types import StateSnapshot

from forsooth.graph.build import Graph
from forsooth.graph.state import Context, Input
from forsooth.storage import ledger
from forsooth.storage.database import Connection, Database
from forsooth.storage.ledger import Request, ThreadRow
from forsooth.storage.locks import Locks
from forsooth.storage.saver import TurnSaver
from forsooth.world.changes import State
from forsooth.world.errors import InputError
from forsooth.world.results import Offer, Turn
from forsooth.world.text import checked_id
from forsooth.world.world import World

SNAPSHOT_EVERY = 50  # turns between whole states in the ledger, which bounds a replay


@dataclass(frozen=True)
class Address:
    """Which thread, and how to make it if it is not there."""

    id: str
    player: str | None
    initial: State | None


@dataclass
class Sitting:
    """One turn's hold on a thread."""

    row: ThreadRow
    saver: TurnSaver
    graph: Graph
    key: str
    jumped: bool = False

    @property
    def offer(self) -> Offer | None:
        offer = self.saver.values.get("offer")
        return Offer.model_validate(offer) if offer else None

    def run(self, input: Input | None, **context: Any) -> dict[str, Any]:
        """New input starts at the agent. None resumes at the pause."""
        graph = self.graph.copy({"checkpointer": self.saver})
        given = Context(key=self.key, **context)
        output = graph.invoke(input, self.saver.config, context=given, durability="exit")
        return {name: output[name] for name in ("reply", "results", "receipt")}

    def jump(self, values: Mapping[str, Any]) -> None:
        """Put the thread in another state. As `dialogue`, so that an open offer pauses again."""
        self.saver.clear()
        changes = [{"field": name, "after": value} for name, value in values["state"].items()]
        update = {"messages": [], "offer": None, "focus": {}, **values, "state": changes}
        graph = self.graph.copy({"checkpointer": self.saver})
        graph.update_state(self.saver.config, update, as_node="dialogue")
        self.jumped = True


class Turns:
    def __init__(self, world: World, graph: Graph, database: Database) -> None:
        self.world, self.database = world, database
        self._graph, self._locks = graph, Locks(database)

    def name(self, id: str) -> str:
        """The thread's name in the checkpoints and the locks. A world's name has no colon."""
        return f"{self.world.name}:{id}"

    def row(self, connection: Connection, address: Address) -> ThreadRow:
        while not (row := ledger.find_thread(connection, self.world.name, address.id)):
            initial = address.initial or self.world.initial_state()
            with connection.transaction():
                if row := ledger.create_thread(
                    connection, self.world.name, address.id, address.player, initial
                ):
                    sitting = Sitting(row, TurnSaver(self.name(address.id)), self._graph, "")
                    sitting.jump({"state": initial})
                    sitting.saver.write(connection)
        if address.player not in (None, row.player):
            raise InputError(
                f"The thread {address.id!r} was made for another player, or for none. "
                "Use another thread id for this player."
            )
        return row

    def read(self, address: Address) -> TurnSaver:
        with self.database.connection() as connection:
            self.row(connection, address)
            return TurnSaver(self.name(address.id)).read(connection)

    def snapshot(self, address: Address) -> StateSnapshot:
        saver = self.read(address)
        return self._graph.copy({"checkpointer": saver}).get_state(saver.config)

    def take(
        self,
        address: Address,
        call: dict[str, Any],
        request_id: str | None,
        play: Callable[[Sitting], dict[str, Any]],
    ) -> Turn:
        """`call` is what was asked, which tells a retry from another request."""
        name = self.name(address.id)
        request = (
            None
            if request_id is None
            else Request(checked_id(request_id, "request id"), _digest(call))
        )
        with self._locks.hold(name):
            with self.database.connection() as connection:
                row = self.row(connection, address)
                if request and (earlier := ledger.earlier_turn(connection, row, request)):
                    return earlier
                saver = TurnSaver(name).read(connection)
            key = json.dumps([name, request.id]) if request else secrets.token_hex()
            sitting = Sitting(row, saver, self._graph, key)
            outcome = play(sitting)
            turn = Turn(
                number=row.turns + 1,
                kind=call["kind"],
                at=datetime.now(UTC),
                character=self.world.character(call.get("to")),
                text=call.get("text"),
                pending=sitting.offer,
                **outcome,
            )
            whole = sitting.jumped or turn.number % SNAPSHOT_EVERY == 0
            kept = ("focus", "state", "messages") if whole else ("focus",)
            moment = {part: saver.values[part] for part in kept}
            with self.database.transaction() as connection:
                ledger.append(connection, row, turn, moment, request)
                saver.write(connection)
            return turn

    def delete(self, id: str) -> None:
        with self._locks.hold(self.name(id)), self.database.transaction() as connection:
            if row := ledger.find_thread(connection, self.world.name, id):
                ledger.delete_thread(connection, row)
                TurnSaver(self.name(id)).erase(connection)

    def close(self) -> None:
        self._locks.close()


def _digest(call: dict[str, Any]) -> str:
    try:
        text = json.dumps(call, sort_keys=True, default=repr)
    except (TypeError, ValueError, RecursionError):  # not JSON, so the validator will refuse it
        text = call["kind"]
    return hashlib.sha256(text.encode()).hexdigest()[:24]
