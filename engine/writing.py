"""Stores one turn: first its outcome, whole or not at all, and then the words that follow."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from forsooth.graph import remembering
from forsooth.graph.channels import LONGEST_KEPT
from forsooth.graph.dialogue import heard_reply
from forsooth.graph.turn import ActiveTurn, offer_in
from forsooth.recall.memories import entry_for
from forsooth.storage import index, ledger
from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.requests import Request
from forsooth.storage.saver import TurnSaver
from forsooth.storage.timeline import SNAPSHOT_EVERY
from forsooth.store import ThreadStore
from forsooth.understanding.reading import Note
from forsooth.voice.speech import Speech
from forsooth.world.changes import applied, patched, scene_patch
from forsooth.world.errors import BusyError, ForsoothError
from forsooth.world.events import Event, MemoriesForgotten, of_kind
from forsooth.world.records import TurnRecord, authors_lines


@dataclass
class TurnWriter:
    """The next turn of a thread whose row and checkpoint were read under its lock."""

    store: ThreadStore
    row: ThreadRow
    saver: TurnSaver
    holds_lock: bool = True
    _told: list[Note] = field(default_factory=list)  # what the player told, as it was stored
    _told_ids: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._state_before = self.saver.values.get("state", {})

    def record(self, kind: str, character: str, events: list[Event], **more: Any) -> TurnRecord:
        offer = offer_in(self.saver.values)
        return TurnRecord(
            number=self.row.turns + 1,
            kind=kind,
            at=datetime.now(UTC),
            character=character,
            pending=offer and offer.public,
            events=events,
            **more,
        )

    def commit(
        self,
        connection: Connection,
        record: TurnRecord,
        request: Request | None,
        turn: ActiveTurn | None = None,
        head: int | None = None,
    ) -> None:
        """Write the ledger's row, the checkpoint and the memories, in the caller's transaction.

        With no `turn` it is a jump. `head` is what undo takes back next, if not this very turn.
        """
        values, row = self.saver.values, self.row
        for exchange in values["messages"][-1:]:
            exchange["reply"] = exchange["reply"][:LONGEST_KEPT]
        moment = {"parent": row.head, "focus": values["focus"]}
        moment |= {"orders": values["orders"]} if values.get("orders") else {}
        patch = scene_patch(self._state_before, turn.opening_state) if turn else {}
        # A replay cannot cross a jump, nor an upgrade of the world that dropped a field.
        replayed = applied(patched(self._state_before, patch), record.changes)
        if not turn or replayed != values["state"] or record.number % SNAPSHOT_EVERY == 0:
            moment |= {"state": values["state"], "messages": values["messages"]}
            moment["timeline"] = row.timeline
        elif patch:
            moment["scene"] = patch
        row.head = record.number if head is None else head
        ledger.append(connection, row, record, moment, request)
        self.saver.write(connection)
        if turn:
            memories = self.store.recall(row, turn.character).memories
            for event in of_kind(record.events, MemoriesForgotten):
                if event.ids != []:
                    memories.erase(connection, event.ids)
            self._told = remembering.told(turn)
            ids = self._remember(connection, record, turn, self._told + remembering.happened(turn))
            self._told_ids = ids[: len(self._told)]

    def amend(self, record: TurnRecord, turn: ActiveTurn, speech: Speech) -> TurnRecord | None:
        """Store the reply as it now stands, with what it cost and what the model noted.

        Returns None, and stores nothing, if another turn has begun or the database fails.
        """
        turn.add_calls()
        lines, events = speech.lines, [*turn.events, *filter(None, [speech.checked()])]
        spoken = None if lines == authors_lines(events) else lines
        amended = record.model_copy(update={"events": events, "spoken": spoken})
        told = remembering.models_notes(turn) or self._told
        if amended == record and told == self._told:
            return record
        with suppress(ForsoothError), ExitStack() as stack:
            if not self.holds_lock:
                stack.enter_context(self.store.locks.hold(self.store.name(self.row.id), _give_up))
            connection = stack.enter_context(self.store.database.transaction())
            self._revise_conversation(record, turn, amended)
            if not ledger.amend(connection, self.row, amended, self.saver.values["messages"]):
                return None
            self.saver.write_messages(connection)
            if told != self._told:
                memories = self.store.recall(self.row, turn.character).memories
                memories.erase(connection, self._told_ids)
                self._told, self._told_ids = told, self._remember(connection, record, turn, told)
            return amended
        return None

    def _revise_conversation(self, old: TurnRecord, turn: ActiveTurn, new: TurnRecord) -> None:
        talk, reply = self.saver.values["messages"], heard_reply(turn, new.lines)[:LONGEST_KEPT]
        if talk and heard_reply(turn, old.lines):
            talk[-1]["reply"] = reply
        elif reply:  # a trigger with no line of its own was improvised on
            talk.append({"character": new.lines[0].speaker, "text": "…", "reply": reply})

    def _remember(
        self, connection: Connection, record: TurnRecord, turn: ActiveTurn, notes: Sequence[Note]
    ) -> list[str]:
        date = turn.scene.say(turn.deps.world.spec.date) if notes else ""
        entries = [
            entry_for(note.text, note.kind, record.at, date, note.topic, note.replaces)
            for note in notes
        ]
        for entry in entries:
            entry.thread, entry.turn = self.row.key, record.number
        collection = self.store.recall(self.row, turn.character).memories.collection
        return list(map(str, index.add(connection, collection, entries)))


def _give_up() -> None:
    raise BusyError("Another turn has begun.")
