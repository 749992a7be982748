"""One turn on a thread that it holds: what it read, what it will write, and two ways to get there.

It either runs the graph, or jumps to how the thread stood at another turn.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, cast

from langchain_core.runnables.config import RunnableConfig, var_child_runnable_config

from forsooth.graph.build import Graph
from forsooth.graph.channels import LONGEST_KEPT, exchange
from forsooth.graph.events import Learned
from forsooth.graph.offers import new_offer
from forsooth.graph.orders import reopened
from forsooth.graph.state import EngineContext, Input, offer_in
from forsooth.graph.updates import put_state
from forsooth.graph.view import Dependencies
from forsooth.recall.knowledge import Knowledge
from forsooth.recall.memories import Memories, entry_for
from forsooth.storage import index, ledger, timeline
from forsooth.storage.database import Connection
from forsooth.storage.index import Collection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.requests import Request
from forsooth.storage.saver import TurnSaver
from forsooth.storage.timeline import SNAPSHOT_EVERY, Past
from forsooth.tools.built_in import Recall
from forsooth.voice.lines import authored
from forsooth.voice.questions import offering
from forsooth.world.changes import applied
from forsooth.world.errors import WorldError
from forsooth.world.outcomes import joined
from forsooth.world.privacy import is_secret, is_unheard
from forsooth.world.results import Change, Offer, Receipt, Turn
from forsooth.world.rules import judge
from forsooth.world.upgrades import followed, upgraded

_OUTCOME = ("reply", "lines", "results", "order", "receipt", "sources")


def put_values(graph: Graph, saver: TurnSaver, values: Mapping[str, Any]) -> None:
    """Replace all that the graph keeps."""
    saver.clear()
    update = {"messages": [], "offer": None, "orders": [], "focus": {}, **values}
    _apart(lambda: put_state(graph.copy({"checkpointer": saver}), saver.config, update))


def _apart(call: Callable[[], Any]) -> Any:
    """A caller's callbacks and tags come along. If it is itself a graph, its checkpoints do not."""
    if not (config := var_child_runnable_config.get()):
        return call()
    context, kept = copy_context(), ("callbacks", "tags", "metadata")
    own = cast(RunnableConfig, {key: value for key, value in config.items() if key in kept})
    context.run(var_child_runnable_config.set, own)
    return context.run(call)


def collection_of(row: ThreadRow, character: str) -> Collection:
    """A thread with no player has memories of its own, which no player id can name."""
    shared = row.player and not row.own_memories
    return Collection(row.world, character, row.player, None if shared else row.key)


@dataclass
class TurnRun:
    deps: Dependencies
    graph: Graph
    knowledge: Knowledge
    row: ThreadRow
    saver: TurnSaver
    call: dict[str, Any]
    key: str = ""
    rolls: tuple[int, ...] = ()
    on_stage: Callable[[str], None] | None = None
    outcome: dict[str, Any] = field(default_factory=dict)
    learned: Learned = field(default_factory=Learned)
    label: str | None = None
    whole: bool = False  # the ledger keeps the whole thread beside this turn

    def __post_init__(self) -> None:
        self.number, self.parent = self.row.turns + 1, self.row.head
        self.row.head = self.number
        self.character = self.deps.world.character(None)

    def recall(self, character: str) -> Recall:
        memories = Memories(self.knowledge.retriever, collection_of(self.row, character))
        return Recall(memories, self.knowledge)

    @property
    def offer(self) -> Offer | None:
        return offer_in(self.saver.values)

    def run(self, input: Input | None, **answer: Any) -> None:
        """New input starts at the agent. None resumes at the pause."""
        stored, row = self.saver.values["state"], self.row
        context = EngineContext(
            key=self.key, recall=self.recall, thread=row.id, player=row.player, **answer
        )
        context.scene, context.seed, context.rolls = self.call.get("scene"), row.seed, self.rolls
        output = _apart(lambda: self._output(input, context))
        self.outcome = {name: output[name] for name in _OUTCOME}
        self.learned, self.character = output["learned"], output["character"]
        # The ledger has only actions' changes, so a replay could not cross a world's upgrade.
        self.whole = applied(stored, output["receipt"].changes) != output["state"]

    def _output(self, input: Input | None, context: EngineContext) -> Any:
        graph = self.graph.copy({"checkpointer": self.saver})
        options: dict[str, Any] = {"context": context, "durability": "exit"}
        options["output_keys"] = [*_OUTCOME, "learned", "character", "state"]
        if not self.on_stage:
            return graph.invoke(input, self.saver.config, **options)
        chunks: Any = graph.stream(
            input, self.saver.config, stream_mode=["custom", "values"], **options
        )
        output: dict[str, Any] = {}
        for mode, chunk in chunks:
            if mode == "custom":
                self.on_stage(chunk["stage"])
            else:
                output |= chunk
        return output

    def past(self, number: int) -> Past:
        with self.knowledge.retriever.database.connection() as connection:
            return timeline.at(connection, self.row, number)

    def jump(self, past: Past, line: str) -> None:
        world, now = self.deps.world, self.saver.values
        state = upgraded(world, past.state, mend=not past.turn)
        scene = world.scene(state, now.get("focus", past.focus).get("language"))
        said: list[str] = [scene.line(line)]
        offer = followed(world, past.turn.pending) if past.turn and past.turn.pending else None
        scene = (
            replace(scene, character=offer.character)
            if offer and offer.character in world.spec.characters
            else scene
        )
        verdict = offer and judge(scene, {"action": offer.action, "args": offer.args})
        if offer and verdict and verdict.options:
            # Under a new id: a yes meant for the old one belongs to another past.
            offer = new_offer(scene, verdict, offer.character, offer.hint)
            language = self.deps.matcher.languages[scene.language]
            said += offering(scene, language, offer, verdict.options)
            self.character = offer.character
        else:
            offer = None
        orders, given = reopened(world, past.orders, now.get("orders", []))
        asking = {"language": scene.language, "question": None, "lean": None, "asked_yes": True}
        asking |= {"character": offer.character} if offer else {}
        heard = [
            exchange(one.character, one.text, one.reply)
            for one in past.since
            if one.reply and not (is_secret(scene, one.results) or is_unheard(one.results))
        ]
        values = {"state": state, "messages": past.messages + heard, "focus": past.focus | asking}
        values["orders"] = [order.model_dump(mode="json") for order in orders]
        before = now.get("state", state)
        with suppress(WorldError):  # going back is the way out of a state that no longer fits
            before = upgraded(world, before)
        put_values(self.graph, self.saver, values | {"offer": offer and offer.model_dump()})
        changes = [
            Change(field=name, before=before.get(name), after=value)
            for name, value in state.items()
            if before.get(name) != value
        ]
        lines = authored(self.character, *said)
        self.outcome = {
            "reply": joined([one.text for one in lines]),
            "lines": lines,
            "order": given,
        }
        self.outcome["receipt"] = Receipt(changes=changes)
        self.row.timeline, self.whole = [*past.timeline, (self.number, None)], True

    def commit(self, connection: Connection, request: Request | None) -> Turn:
        """The ledger's row, the checkpoint and the memories, in the caller's transaction."""
        turn = Turn(
            number=self.number,
            kind=self.call["kind"],
            at=datetime.now(UTC),
            character=self.character,
            text=self.call.get("text"),
            event=self.call.get("event"),
            label=self.label,
            pending=self.offer,
            **self.outcome,
        )
        values = self.saver.values
        for one in values["messages"][-1:]:
            one["reply"] = one["reply"][:LONGEST_KEPT]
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
            entry_for(one.text, one.kind, turn.at, learned.date, one.topic, one.replaces)
            for one in learned.keep
        ]
        for entry in entries:
            entry.thread, entry.turn = self.row.key, self.number
        index.add(connection, memories.collection, entries)
        return turn
