"""`Thread`: one conversation, with its own state. It holds nothing itself; the database does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any

from langgraph.types import StateSnapshot

from forsooth import exports
from forsooth.awaiting import awaitable
from forsooth.graph.turn import offer_in, orders_in
from forsooth.recall.memories import Memories
from forsooth.storage import ledger, timeline
from forsooth.storage.requests import as_request, once
from forsooth.store import Address, ThreadStore
from forsooth.streams import AsyncTurnStream, TurnStream
from forsooth.turns import TurnOptions, Turns
from forsooth.voice.lines import opening_lines
from forsooth.world.errors import ConflictError, InputError, NotFoundError
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.upgrades import upgraded, with_current_ids
from forsooth.world.rules.validation import possibilities
from forsooth.world.schema import NEWS
from forsooth.world.text import checked_id
from forsooth.world.turns.display import ShownState
from forsooth.world.turns.inputs import (
    Act,
    Confirm,
    Decline,
    GameScene,
    Notify,
    Report,
    Rewind,
    Say,
)
from forsooth.world.turns.records import TurnRecord
from forsooth.world.turns.results import Line, Offer, Order, Possibility, Slot, Turn
from forsooth.world.world import World


class Thread:
    """One playthrough, with its own state, history and open offer. `Engine.thread` opens it.

    Every call that makes a turn returns the committed `Turn`; a character's refusal is one too.
    These calls share three arguments. `to` is the id of the character who is addressed. `scene` has
    the fields and tables that the game owns, as they are now. A `request_id` that is sent again
    returns the first turn and does nothing more.

    They raise InputError for a fault in their arguments, WorldError for one in the world's rules,
    BusyError if too many turns are waiting, and DatabaseError. Nothing was stored then.
    """

    def __init__(
        self, store: ThreadStore, address: Address, options: TurnOptions | None = None
    ) -> None:
        self._store = store
        self._world = store.world
        self._address = address
        self.id, self.player = address.id, address.player
        # For the service and the commands, and no part of the public interface.
        self.turns = Turns(store, address, options or TurnOptions())

    @classmethod
    def open(
        cls,
        store: ThreadStore,
        id: str,
        player: str | None = None,
        state: Mapping[str, Any] | None = None,
        own_memories: bool = False,
    ) -> "Thread":
        """Make the thread if it is new. Raises ConflictError if it began in some other way."""
        player = None if player is None else checked_id(player, "player id")
        initial = None if state is None else store.world.initial_state(state)
        address = Address(checked_id(id, "thread id"), player, initial, own_memories)
        with store.database.connection() as connection:
            row = store.find_or_make(connection, address)
        began = upgraded(store.world, row.initial, reset_invalid=True) if state else {}
        if initial and any(began[k] != initial[k] for k in state or {} if k in row.initial):
            raise ConflictError(
                f"The thread {id!r} exists, and began in another state. "
                "Leave state= out to go on with it, or delete() it first."
            )
        if own_memories and row.player and not row.own_memories:
            raise ConflictError(f"The thread {id!r} exists, and shares its player's memories.")
        return cls(store, Address(id, row.player, initial, row.own_memories))

    def say(
        self,
        text: str,
        *,
        to: str | Sequence[str] | None = None,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """Take a line from the player, of up to 4,000 characters. It may answer an open offer.

        With several in `to`, each answers, and only the first may act. With no `to`, a name in the
        line turns to that character. Raises ModelError if the model's key or name is refused.
        """
        return self.turns.take(Say(text, to, scene), request_id).turn

    def stream(
        self,
        text: str,
        *,
        to: str | Sequence[str] | None = None,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> TurnStream:
        """Take a line as `say` does, but return at the commit, before the reply's lines."""
        return self.turns.take(Say(text, to, scene), request_id, streams=True)

    def astream(
        self,
        text: str,
        *,
        to: str | Sequence[str] | None = None,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> AsyncTurnStream:
        """Take a line as `stream` does, for use with `async for`."""
        return AsyncTurnStream(
            partial(self.stream, text, to=to, scene=scene, request_id=request_id)
        )

    def reword(self, *, request_id: str | None = None) -> Turn:
        """Return the latest turn in new words, which replace its old ones. No action runs again.

        Raises ConflictError if the thread has no turn yet.
        """
        return self.turns.reword(request_id).finish().turn

    def act(
        self,
        action: str,
        args: Mapping[str, Any] | None = None,
        *,
        to: str | None = None,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """Ask for an action with these `args`, as the game and with no language.

        It is validated as a player's request is, so a bad one is refused and a costly one offered.
        """
        return self.turns.take(Act(action, args, to, scene), request_id).turn

    def notify(
        self,
        event: str,
        to: str | None = None,
        *,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """Tell of an `event` in the game. Triggers `on` it fire; with none, the reply is empty."""
        return self.turns.take(Notify(event, to, scene), request_id).turn

    def report(self, order: str, success: bool, *, request_id: str | None = None) -> Turn:
        """Tell whether the game carried out an order. On `success`, its effects are applied.

        They are validated again. Raises StaleOrderError unless `order` is an open order's id.
        """
        return self.turns.take(Report(order, success), request_id).turn

    def confirm(
        self,
        offer: str,
        option: str | None = None,
        *,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """Say yes to an offer. `option` is an option's id, and may be left out if there is one.

        Raises StaleOfferError unless `offer` is the open offer's id.
        """
        return self.turns.take(Confirm(offer, option, scene), request_id).turn

    def decline(self, offer: str, *, request_id: str | None = None) -> Turn:
        """Say no to an offer. Raises StaleOfferError unless `offer` is the open offer's id."""
        return self.turns.take(Decline(offer), request_id).turn

    def reset(self, *, request_id: str | None = None) -> Turn:
        """Go back to how the thread began. This is a turn, so the history stays."""
        return self.turns.take(Rewind("reset"), request_id).turn

    def undo(self, *, request_id: str | None = None) -> Turn:
        """Take back the last turn that still stands. What a tool did outside is not reversed."""
        return self.turns.take(Rewind("undo"), request_id).turn

    def load(self, name: str, *, request_id: str | None = None) -> Turn:
        """Go to the save called `name`: its state, conversation, open offer and memories.

        Raises NotFoundError if there is no such save.
        """
        return self.turns.take(Rewind("load", name), request_id).turn

    def save(self, name: str, *, request_id: str | None = None) -> int:
        """Mark this point, to `load` later, and give its turn's number. A name in use is moved."""
        request = as_request(request_id, {"kind": "save", "name": checked_id(name, "save's name")})
        with self._store.database.transaction() as connection:
            row = None
            while not row:  # the thread may be deleted between finding and locking it
                row = ledger.lock_thread(
                    connection, self._store.find_or_make(connection, self._address)
                )
            save = partial(timeline.save, connection, row, name, row.turns, datetime.now(UTC))
            return once(connection, "thread", row.key, request, save)

    def saves(self) -> dict[str, int]:
        """Return each save's name, with the number of the turn that it follows."""
        with self._store.database.connection() as connection:
            row = self._store.find(connection, self._address)
            return timeline.saves(connection, row) if row else {}

    def slots(self) -> list[Slot]:
        """Return the saves as a load menu shows them, the newest first."""
        with self._store.database.snapshot() as connection:
            if not (row := self._store.find(connection, self._address)):
                return []
            saves = timeline.dated_saves(connection, row)
            dated = (save["turn"] for save in saves if self._world.spec.date)
            dates = {n: self._date(past) for n, past in timeline.at_each(connection, row, dated)}
        return [Slot(**save, game_date=dates.get(save["turn"])) for save in saves]

    def _date(self, past: timeline.Past) -> str | None:
        state = upgraded(self._world, past.state, reset_invalid=True)
        scene = self._world.scene(state, past.focus.get("language"))
        return str(scene.say(self._world.spec.date)) or None

    def delete_save(self, name: str) -> None:
        """Delete the save called `name`. Raises NotFoundError if there is none."""
        with self._store.database.transaction() as connection:
            row = self._store.find(connection, self._address)
            if not (row and timeline.delete_save(connection, row, checked_id(name, "save's name"))):
                raise NotFoundError(f"This thread has no save {name!r}.")

    def fork(self, id: str, *, request_id: str | None = None) -> "Thread":
        """Return a copy under a new `id`, for the same player, which goes on by itself.

        Raises ConflictError if a thread has that id.
        """
        exports.restore(self._store, self.export(), id, None, "fork", request_id)
        return Thread.open(self._store, id)

    def export(self) -> dict[str, Any]:
        """Return the whole thread as versioned JSON, for `Engine.restore`. It holds secrets."""
        with self._store.database.snapshot() as connection:
            if not (row := self._store.find(connection, self._address)):
                raise NotFoundError(f"The thread {self.id!r} was deleted.")
            return exports.export(connection, row)

    def delete(self) -> None:
        """Erase the thread, its history and what was learned in it. Its id is then free."""
        self._store.delete(self._address)

    @property
    def state(self) -> dict[str, Any]:
        """A copy of the state, secrets included. Changing it changes nothing."""
        return ShownState(self.view().state)

    @property
    def opening(self) -> list[Line]:
        """The world's opening lines, as of the state that the thread began in. They are no turn."""
        row, scene = self._store.row(self.id), self.view().scene
        began = upgraded(self._world, row.initial, reset_invalid=True) if row else scene.state
        return opening_lines(self._world.scene(began, scene.language))

    @property
    def pending(self) -> Offer | None:
        """The offer that waits for the player's answer, if there is one."""
        return self.view().pending

    @property
    def orders(self) -> list[Order]:
        """The orders that the game has yet to report on."""
        return self.view().orders

    def snapshot(self) -> StateSnapshot:
        """Return LangGraph's own view. `.next` is `("commit_choice",)` during an offer."""
        return self._store.snapshot(self._address)

    def history(self, limit: int | None = None, *, before: int | None = None) -> list[Turn]:
        """Return every turn, or the latest `limit`, oldest first. `before` is a turn's number."""
        return [record.as_turn() for record in self.records(limit, before)]

    def records(self, limit: int | None = None, before: int | None = None) -> list[TurnRecord]:
        """Return the history as it is stored. This is for the service, and is not public."""
        for name, value in (("limit", limit), ("before", before)):
            if value is not None and (type(value) is not int or not 0 <= value < 2**31):
                raise InputError(f"{name} must be a whole number from 0 up, not {value!r}.")
        with self._store.database.connection() as connection:
            row = self._store.find(connection, self._address)
            return ledger.history(connection, row, limit, before) if row else []

    def memory(self, character: str | None = None) -> Memories:
        """Return a character's memories: of the thread's player, or with none of this thread."""
        with self._store.database.connection() as connection:
            row = self._store.find_or_make(connection, self._address)
        return self._store.recall(row, self._world.character(character)).memories

    def actions(self) -> list[Possibility]:
        """Return what a player may ask for: whether each is possible now, and if not, why."""
        return possibilities(self.view().scene)

    def view(self) -> "View":
        """Return the thread as it is now.

        This is for the service and the commands, and is not public.
        """
        return View(self._world, self._store.read(self._address).values)

    asay = awaitable(say)
    aact = awaitable(act)
    areport = awaitable(report)
    aconfirm = awaitable(confirm)
    adecline = awaitable(decline)
    anotify = awaitable(notify)
    areset = awaitable(reset)
    aundo = awaitable(undo)
    aload = awaitable(load)
    afork, areword = awaitable(fork), awaitable(reword)

    def __repr__(self) -> str:
        return f"<Thread {self.id!r} in {self._world.name}>"


@dataclass
class View:
    """A thread at one moment."""

    world: World
    values: Mapping[str, Any]

    @cached_property
    def scene(self) -> Scene:
        """The stored state, fitted to today's world, in the language last spoken."""
        state = upgraded(self.world, self.values["state"])
        return self.world.scene(state, self.values.get("focus", {}).get("language"))

    @property
    def state(self) -> dict[str, Any]:
        """The state without the news, which only rules read."""
        return {name: value for name, value in self.scene.state.items() if name != NEWS}

    @property
    def pending(self) -> Offer | None:
        """The open offer, without its hidden changes."""
        offer = offer_in(self.values)
        return offer and with_current_ids(self.world, offer).public

    @property
    def orders(self) -> list[Order]:
        """The orders that are open and have not expired."""
        orders = (with_current_ids(self.world, order).public for order in orders_in(self.values))
        return [order for order in orders if order.expires_at > datetime.now(UTC)]
