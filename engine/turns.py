"""Takes a turn: wait for the thread, run the graph, commit the outcome, and then speak."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from forsooth.graph.dialogue import build_speech
from forsooth.graph.earshot import heard_reply
from forsooth.graph.exchanges import with_renames
from forsooth.graph.turn import ActiveTurn, Run, offer_in, orders_in
from forsooth.models.calls import Calls
from forsooth.rewinding import rewind
from forsooth.spending import Allowance
from forsooth.storage import ledger
from forsooth.storage.requests import Request, as_request, once
from forsooth.storage.saver import TurnSaver
from forsooth.store import Address, ThreadStore, outside_any_graph
from forsooth.streams import Speaking, TurnStream
from forsooth.world.deadline import run_uninterrupted
from forsooth.world.errors import ConflictError, DatabaseError, ForsoothError, NotFoundError
from forsooth.world.rules.upgrades import upgraded
from forsooth.world.turns.events import Event, FaultMet, WordsChecked
from forsooth.world.turns.inputs import Confirm, Decline, Rewind, Say, TurnInput, as_call
from forsooth.world.turns.records import TurnRecord, is_unheard, reply_of
from forsooth.world.turns.results import Turn
from forsooth.world.world import pick
from forsooth.writing import TurnWriter


class ThreadMovedError(ConflictError):
    """Another turn came between the caller's look at the thread and its own turn."""


@dataclass(frozen=True)
class TurnOptions:
    """Who takes the turns, and what they want to be told along the way."""

    is_player: bool = False  # a player may not ask for the game's own actions
    on_stage: Callable[[str], None] | None = None  # each node's name, and then "committed"
    on_end: Callable[[Turn], None] | None = None  # not told of a turn that a retry gives again
    rolls: tuple[int, ...] = ()  # dice values that a test has fixed


@dataclass(frozen=True)
class Turns:
    """The turns of one thread."""

    store: ThreadStore
    address: Address
    options: TurnOptions = TurnOptions()

    def take(
        self,
        input: TurnInput | Rewind,
        request_id: str | None = None,
        streams: bool = False,
        after: int | None = None,
    ) -> TurnStream:
        """Take a turn, or give back the one that this request has made already.

        With `streams`, return at the commit and free the thread; otherwise speak the reply first.
        `after` is the number that the thread's last turn must have, or ThreadMovedError is raised.
        """
        request = as_request(request_id, as_call(input))
        return run_uninterrupted(partial(self._take, input, request, streams, after))

    def reword(self, request_id: str | None = None, after: int | None = None) -> TurnStream:
        """Speak the latest turn again, in new words. If none pass, it keeps those that it has."""
        return run_uninterrupted(
            partial(self._reword, as_request(request_id, {"kind": "reword"}), after)
        )

    def _take(
        self,
        input: TurnInput | Rewind,
        request: Request | None,
        streams: bool,
        after: int | None,
        abandoned: threading.Event,
    ) -> TurnStream:
        with self._holding() as writer:
            if request:
                with self.store.database.connection() as connection:
                    if earlier := ledger.earlier_turn(connection, writer.row, request):
                        return TurnStream(earlier) if streams else TurnStream(earlier).finish()
            _check_last_turn(writer, after)
            turn, head = None, None
            if isinstance(input, Rewind):
                with self.store.database.connection() as connection:
                    record, head = rewind(connection, writer, input)
            else:
                turn, record = self._play(writer, input, request, streams)
            if abandoned.is_set():
                raise InterruptedError
            with self.store.database.transaction() as connection:
                writer.commit(connection, record, request, turn, head)
            if self.options.on_stage:
                self.options.on_stage("committed")
            if turn:
                writer.sum_up_what_left(record, turn)
            speaking = (
                Speaking(turn, build_speech(turn), writer) if turn and turn.has_model else None
            )
            stream = TurnStream(record, speaking, self.options.on_end)
            writer.holds_lock = not streams
            return stream if streams else stream.finish()

    def _play(
        self, writer: TurnWriter, input: TurnInput, request: Request | None, streams: bool
    ) -> tuple[ActiveTurn, TurnRecord]:
        """Run the graph on a checkpointer that holds its write back, for the author's lines."""
        row = writer.row
        saver = writer.saver
        offer = offer_in(writer.saver.values)
        run = self._run(writer, streams)
        run.input = input
        run.key = json.dumps([self.store.name(row.id), row.key, request.id]) if request else ""
        # An answer resumes at the pause. Other input starts at the agent.
        resumes = offer and isinstance(input, Say | Confirm | Decline)
        graph = self.store.graph.copy({"checkpointer": saver})
        settings: dict[str, Any] = {
            "context": run,
            "durability": "exit",
            "output_keys": "character",
        }
        speaker: Any = outside_any_graph(
            partial(graph.invoke, None if resumes else {}, saver.config, **settings)
        )
        assert run.turn
        asked: dict[str, Any] = {"text": run.turn.text}
        if offer and isinstance(input, Confirm):
            asked["label"] = pick(offer.options, input.option).label
        if isinstance(input, Say):
            asked["earlier_lines"] = input.earlier_lines
        return run.turn, writer.record(input.kind, speaker, list(run.turn.events), **asked)

    def _reword(self, request: Request | None, after: int | None, _: threading.Event) -> TurnStream:
        with self._holding() as writer:
            _check_last_turn(writer, after)
            with self.store.database.transaction() as connection:
                if not (latest := ledger.history(connection, writer.row, 1)):
                    raise ConflictError("There is no turn to reword.")
                attempt = secrets.randbits(62)
                is_retry = (
                    once(connection, "thread", writer.row.key, request, lambda: attempt) != attempt
                )
            (record,) = latest
            if is_retry or not (record.has_all_lines and self.store.deps.model):
                return TurnStream(record)
            turn = self._as_it_ended(writer, record)
            if turn.run.is_over_limit:
                return TurnStream(record)
            speech = build_speech(turn, said_before=reply_of(record.lines))
            if any(line.by == "model" for line in list(speech)):
                record = writer.amend(record, turn, speech) or record
            return TurnStream(record)

    def _as_it_ended(self, writer: TurnWriter, record: TurnRecord) -> ActiveTurn:
        """Rebuild the latest turn from its events, without what its earlier words met with."""
        values = writer.saver.values
        turn = ActiveTurn(
            character=record.character,
            focus=values["focus"],
            text=record.text,
            events=[e for e in record.events if not _is_about_words(e)],
            deps=self.store.deps,
            run=self._run(writer, streams=False),
            state=upgraded(self.store.world, values["state"]),
            talk=with_renames(values["messages"], self.store.world.renamed_characters),
            offer=offer_in(values),
            orders=orders_in(values),
        )
        turn.is_aside = is_unheard(turn.results)
        turn.event = record.as_turn().event
        if heard_reply(turn, record.lines):
            *turn.talk, exchange = turn.talk
            turn.hearers = exchange.get("heard_by", [])
            turn.also_addressed = exchange.get("said_to", [])
        return turn

    def _run(self, writer: TurnWriter, streams: bool) -> Run:
        allowance = Allowance.of(self.store, writer.row.player, self.options.is_player)
        return Run(
            calls=Calls(streams, allowance.charge),
            is_over_limit=allowance.is_spent(),
            by_player=self.options.is_player,
            speaks_later=True,
            on_stage=self.options.on_stage,
            recall=partial(self.store.recall, writer.row),
            thread=writer.row.id,
            player=writer.row.player,
            seed=writer.row.seed,
            rolls=self.options.rolls,
        )

    @contextmanager
    def _holding(self) -> Iterator[TurnWriter]:
        """Wait for the thread, and read it. One that is made here goes again if the turn fails."""
        store, address = self.store, self.address
        has_waited = False
        earlier = None  # the thread's row from before the wait

        def before_waiting() -> None:
            nonlocal has_waited, earlier
            if not has_waited:
                earlier = store.row(address.id)
            has_waited = True

        with store.locks.hold(store.name(address.id), on_wait=before_waiting):
            with store.database.connection() as connection:
                found = store.find(connection, address)
                # A thread that was erased while this waited is not brought back.
                row = found if found or earlier else store.find_or_make(connection, address)
                saver = TurnSaver(store.name(address.id)).read(connection)
            if not row or not saver.values or (earlier and earlier.key != row.key):
                raise NotFoundError(f"The thread {address.id!r} was deleted while this waited.")
            try:
                yield TurnWriter(store, row, saver)
            except ForsoothError as error:
                if not found and not isinstance(error, DatabaseError):
                    with store.database.transaction() as connection:
                        store.erase(connection, row)
                raise


def _check_last_turn(writer: TurnWriter, number: int | None) -> None:
    if number not in (None, writer.row.turns):
        raise ThreadMovedError("Another turn came first.")


def _is_about_words(event: Event) -> bool:
    """Does the event concern only a model's words, which rewording replaces?

    A server's refusal stays, because the server would refuse the line again.
    """
    if isinstance(event, FaultMet):
        return event.fault.source == "model" and event.fault.kind != "refusal"
    return isinstance(event, WordsChecked)
