"""One turn's hold on a thread: what it read, what it will write, and the two ways to get there.

It either runs the graph, or jumps to how the thread stood at another turn.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from forsooth.graph.build import Graph
from forsooth.graph.orders import reopened
from forsooth.graph.state import Context, Input, Learned, as_message, offer_in
from forsooth.recall import index
from forsooth.recall.index import Collection
from forsooth.recall.memories import Memories, entry_for
from forsooth.storage import ledger, timeline
from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.requests import Request
from forsooth.storage.saver import TurnSaver
from forsooth.storage.timeline import SNAPSHOT_EVERY, Past
from forsooth.tools.built_in import Recall
from forsooth.world.changes import upsert
from forsooth.world.errors import WorldError
from forsooth.world.outcomes import offer_lines
from forsooth.world.privacy import is_secret
from forsooth.world.results import Change, Offer, Receipt, Turn
from forsooth.world.rules import judge
from forsooth.world.upgrades import upgraded

if TYPE_CHECKING:
    from forsooth.turns import Turns


_OUTCOME = ("reply", "results", "order", "receipt", "sources")


def put_values(graph: Graph, saver: TurnSaver, values: Mapping[str, Any]) -> None:
    """Replace all that the graph keeps. As `dialogue`, so that an open offer pauses again."""
    saver.clear()
    changes = [{"field": name, "after": value} for name, value in values["state"].items()]
    update = {"messages": [], "offer": None, "orders": [], "focus": {}, **values, "state": changes}
    graph.copy({"checkpointer": saver}).update_state(saver.config, update, as_node="dialogue")


def collection_of(row: ThreadRow, character: str) -> Collection:
    """A thread with no player has memories of its own, which no player id can name."""
    return Collection(row.world, character, row.player, None if row.player else row.key)


@dataclass
class Sitting:
    turns: "Turns"
    row: ThreadRow
    saver: TurnSaver
    call: dict[str, Any]
    key: str = ""
    outcome: dict[str, Any] = field(default_factory=dict)
    learned: Learned = field(default_factory=Learned)
    whole: bool = False  # the ledger keeps the whole thread beside this turn

    def __post_init__(self) -> None:
        self.number, self.parent = self.row.turns + 1, self.row.head
        self.row.head = self.number
        self.character = self.turns.world.character(None)

    def recall(self, character: str) -> Recall:
        memories = Memories(self.turns.retriever, collection_of(self.row, character))
        return Recall(memories, self.turns.knowledge)

    @property
    def offer(self) -> Offer | None:
        return offer_in(self.saver.values)

    def run(self, input: Input | None, **answer: Any) -> None:
        """New input starts at the agent. None resumes at the pause."""
        stored = self.saver.values["state"]
        context = Context(key=self.key, recall=self.recall, **answer)
        graph = self.turns.graph.copy({"checkpointer": self.saver})
        output = graph.invoke(input, self.saver.config, context=context, durability="exit")
        self.outcome = {name: output[name] for name in _OUTCOME}
        self.learned, self.character = output["learned"], output["character"]
        # The ledger has only actions' changes, so a replay could not cross a world's upgrade.
        self.whole = upsert(stored, map(vars, output["receipt"].changes)) != output["state"]

    def past(self, number: int) -> Past:
        with self.turns.database.connection() as connection:
            return timeline.at(connection, self.row, number)

    def jump(self, past: Past, line: str) -> None:
        world, now = self.turns.world, self.saver.values
        state = upgraded(world, past.state)
        language = now.get("focus", past.focus).get("language")
        scene = world.scene(state, language)
        reply = scene.line(line)
        offer = past.turn.pending if past.turn else None
        verdict = offer and judge(scene, {"action": offer.action, "args": offer.args})
        if offer and verdict and verdict.options:
            # Under a new id: a yes meant for the old one belongs to another past.
            anew = {"id": secrets.token_hex(6), "options": verdict.previews(scene)}
            offer = offer.model_copy(update=anew)
            reply += "\n" + offer_lines(scene, offer.action, verdict.options)
            self.character = offer.character
        else:
            offer = None
        orders, given = reopened(world, past.orders, now.get("orders", []))
        asking = {"language": scene.language, "question": None, "lean": None, "asked_yes": True}
        asking |= {"character": offer.character} if offer else {}
        heard = [
            as_message(one.character, one.text, one.reply)
            for one in past.since
            if not is_secret(scene, one.results)
        ]
        values = {"state": state, "messages": past.messages + heard, "focus": past.focus | asking}
        values["orders"] = [order.model_dump(mode="json") for order in orders]
        before = now.get("state", state)
        with suppress(WorldError):  # going back is the way out of a state that no longer fits
            before = upgraded(world, before)
        put_values(self.turns.graph, self.saver, values | {"offer": offer and offer.model_dump()})
        changes = [
            Change(field=name, before=before.get(name), after=value)
            for name, value in state.items()
            if before.get(name) != value
        ]
        self.outcome = {"reply": reply, "receipt": Receipt(changes=changes), "order": given}
        self.row.timeline, self.whole = [*past.timeline, (self.number, None)], True

    def commit(self, connection: Connection, request: Request | None) -> Turn:
        """The ledger's row, the checkpoint and the memories, in the caller's transaction."""
        turn = Turn(
            number=self.number,
            kind=self.call["kind"],
            at=datetime.now(UTC),
            character=self.character,
            text=self.call.get("text"),
            pending=self.offer,
            **self.outcome,
        )
        values = self.saver.values
        moment = {"parent": self.parent, "focus": values["focus"]}
        moment |= {"orders": values["orders"]} if values.get("orders") else {}
        if self.whole or self.number % SNAPSHOT_EVERY == 0:
            moment |= {"state": values["state"], "messages": values["messages"]}
            moment["timeline"] = self.row.timeline
        ledger.append(connection, self.row, turn, moment, request)
        self.saver.write(connection)
        learned, memories = self.learned, self.recall(self.character).memories
        if learned.forget != []:
            memories.erase(connection, learned.forget)
        entries = [
            entry_for(text, kind, turn.at, learned.date, topic)
            for kind, text, topic in learned.keep
        ]
        for entry in entries:
            entry.thread, entry.turn = self.row.key, self.number
        index.add(connection, memories.collection, entries)
        return turn
