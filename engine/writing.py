"""Stores one turn: first its outcome, whole or not at all, and then the words that follow."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

from forsooth.graph import remembering
from forsooth.graph.channels import LONGEST_KEPT, marks_of
from forsooth.graph.earshot import heard_lines, heard_reply, marked_exchange
from forsooth.graph.exchanges import was_addressed, with_renames
from forsooth.graph.turn import ActiveTurn, offer_in
from forsooth.learning import Learning
from forsooth.models.calls import Calls
from forsooth.models.chat import is_scripted
from forsooth.storage import ledger
from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.requests import Request
from forsooth.storage.saver import TurnSaver
from forsooth.storage.timeline import SNAPSHOT_EVERY
from forsooth.store import ThreadStore
from forsooth.summaries import sum_up, tie_to_memories
from forsooth.voice.speech import Speech
from forsooth.world.deadline import run_in_thread
from forsooth.world.errors import BusyError, ForsoothError
from forsooth.world.turns.events import Event
from forsooth.world.turns.records import TurnRecord, authors_lines
from forsooth.world.values.changes import applied, patched, scene_patch


@dataclass
class TurnWriter:
    """The next turn of a thread whose row and checkpoint were read under its lock."""

    store: ThreadStore
    row: ThreadRow
    saver: TurnSaver
    holds_lock: bool = True
    _learning: Learning | None = None

    def __post_init__(self) -> None:
        self._state_before = self.saver.values.get("state", {})
        self._talk_before = self.saver.values.get("messages", [])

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

        An undo, a load or a reset has no `turn`. `head` is the turn that undo takes back next, if
        that is not this one.
        """
        values, row = self.saver.values, self.row
        for exchange in values["messages"][-1:]:
            exchange["reply"] = exchange["reply"][:LONGEST_KEPT]
        marks = self._mark_exchange(record, turn) if turn else {}
        # The `moment` is what `storage.timeline` needs to bring the thread back to this turn.
        moment = {"parent": row.head, "focus": values["focus"]}
        moment |= {"orders": values["orders"]} if values.get("orders") else {}
        moment |= {"marks": marks} if marks else {}
        patch = scene_patch(self._state_before, turn.opening_state) if turn else {}
        # A replay cannot cross a rewind, nor an upgrade of the world that dropped a field.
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
            self._learning = Learning(self.store, row, record, turn)
            self._learning.write(connection)

    def sum_up_what_left(self, record: TurnRecord, turn: ActiveTurn) -> None:
        """Start a summary of the talk that this turn has pushed out, for each who was addressed."""
        model, kept = turn.deps.model, {e.get("id") for e in self.saver.values["messages"]}
        # A server that has refused a line would refuse it again.
        if not model or is_scripted(model) or "since_refusal" in self.saver.values["focus"]:
            return
        left = [exchange for exchange in self._talk_before if exchange.get("id") not in kept]
        left = [*with_renames(left, self.store.world.renamed_characters)]
        for character in self.store.world.spec.characters if len(left) > 1 else ():
            theirs = [e for e in left if e["character"] and was_addressed(e, character)]
            if len(theirs) > 1:
                ask = partial(Calls(charge=turn.run.calls.charge).ask, model)
                arguments = (self.store, ask, self.row, record, character, theirs, turn.state)
                run_in_thread(partial(sum_up, *arguments))

    def amend(self, record: TurnRecord, turn: ActiveTurn, speech: Speech) -> TurnRecord | None:
        """Store the reply as it now stands, with what it cost and what the model noted.

        Returns None, and stores nothing, if another turn has begun or the database fails.
        """
        turn.add_calls()
        lines, events = speech.lines, [*turn.events, *filter(None, [speech.checked()])]
        spoken = None if lines == authors_lines(events) else lines
        amended = record.model_copy(update={"events": events, "spoken": spoken})
        notes, learning = remembering.models_notes(turn), self._learning
        is_retold = learning is not None and notes not in (None, learning.told)
        if amended == record and not is_retold:
            return record
        with suppress(ForsoothError), ExitStack() as stack:
            if not self.holds_lock:
                stack.enter_context(self.store.locks.hold(self.store.name(self.row.id), _give_up))
            connection = stack.enter_context(self.store.database.transaction())
            self._revise_conversation(record, turn, amended)
            marks, talk = self._mark_exchange(amended, turn), self.saver.values["messages"]
            if not ledger.amend(connection, self.row, amended, talk, marks):
                return None
            self.saver.write_messages(connection)
            if learning and is_retold:
                learning.tell(connection, notes or [])
            return amended
        return None

    def _mark_exchange(self, record: TurnRecord, turn: ActiveTurn) -> dict[str, Any]:
        """Tie the turn's exchange to the memories in it, and return all its marks."""
        talk = self.saver.values["messages"]
        if not (talk and heard_reply(turn, record.lines)):
            return {}  # the last exchange is an earlier turn's
        tie_to_memories(talk, turn, record.number)
        return marks_of(talk[-1])

    def _revise_conversation(self, old: TurnRecord, turn: ActiveTurn, new: TurnRecord) -> None:
        talk, lines = self.saver.values["messages"], heard_lines(turn, new.lines)
        exchange = marked_exchange(turn, lines)
        exchange["reply"] = exchange["reply"][:LONGEST_KEPT]
        if talk and heard_reply(turn, old.lines):
            talk[-1].pop("parts", None)
            talk[-1] |= {key: exchange.get(key) for key in ("reply", "parts") if key in exchange}
        elif exchange["reply"]:  # a trigger with no line of its own was improvised on
            talk.append(exchange | {"id": f"turn-{new.number}"})


def _give_up() -> None:
    raise BusyError("Another turn has begun.")
