"""`Thread`: one conversation, with its own state. It holds nothing itself; the database does."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from langgraph.types import StateSnapshot

from forsooth import exports
from forsooth.awaiting import awaitable
from forsooth.recall.memories import Memories
from forsooth.saves import Saves
from forsooth.storage import ledger
from forsooth.store import Address, ThreadStore
from forsooth.streams import AsyncTurnStream, TurnStream
from forsooth.turns import TurnOptions, Turns
from forsooth.views import View
from forsooth.voice.lines import opening_lines
from forsooth.world.errors import ConflictError, InputError, NotFoundError
from forsooth.world.rules.upgrades import upgraded
from forsooth.world.rules.validation import possibilities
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


class Thread:
    """One playthrough, with its own state, history and open offer. `Engine.thread` opens it.

    A character's refusal is a turn like any other, and is not an error. A call whose `request_id`
    was used before returns the first answer, and does nothing more.

    Every call that makes a turn may raise InputError for a fault in its arguments, WorldError for
    one in the world's rules, BusyError if too many turns are waiting, and DatabaseError. Nothing is
    stored then.
    """

    def __init__(
        self, store: ThreadStore, address: Address, options: TurnOptions | None = None
    ) -> None:
        self._store = store
        self._world = store.world
        self._address = address
        self._saves = Saves(store, address)
        self.id = address.id
        self.player = address.player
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
        """Return the thread, making it if it is new. `Engine.thread` describes the arguments."""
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
        """Take a line from the player.

        Args:
            text: The line, of up to 4,000 characters. It may answer an open offer.
            to: The id of the character who is addressed. With a list, each answers, and only the
                first may act. By default, a name in the line decides, or else the last one
                addressed.
            scene: The fields and tables that the game owns, as they are now.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The committed turn, with its whole reply.

        Raises:
            ModelError: The model's key or name was refused.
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
        """Take a line as `say` does, but return at the commit, before the reply's lines.

        Args:
            text: The player's line.
            to: The character or characters who are addressed.
            scene: The fields and tables that the game owns, as they are now.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            An iterator that gives each line as soon as it may be spoken.

        Raises:
            ModelError: The model's key or name was refused.
        """
        return self.turns.take(Say(text, to, scene), request_id, streams=True)

    def astream(
        self,
        text: str,
        *,
        to: str | Sequence[str] | None = None,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> AsyncTurnStream:
        """Take a line as `stream` does, for use with `async for`.

        Args:
            text: The player's line.
            to: The character or characters who are addressed.
            scene: The fields and tables that the game owns, as they are now.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            An async iterator of the lines. The turn is taken when it is first iterated or awaited.
        """
        return AsyncTurnStream(
            partial(self.stream, text, to=to, scene=scene, request_id=request_id)
        )

    def reword(self, *, request_id: str | None = None) -> Turn:
        """Speak the latest turn in new words, which replace its old ones. No action runs again.

        Args:
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            That turn, with its new reply.

        Raises:
            ConflictError: The thread has no turn yet.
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
        """Ask for an action as the game, with no language.

        It is validated as a player's request is, so a bad one is refused and a costly one offered.

        Args:
            action: The action's id.
            args: Its arguments, by the names of its parameters.
            to: The id of the character who is asked.
            scene: The fields and tables that the game owns, as they are now.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The committed turn.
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
        """Tell of an event in the game, which fires the triggers that are `on` it.

        Args:
            event: The event's name.
            to: The id of the character whom it concerns.
            scene: The fields and tables that the game owns, as they are now.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The committed turn. If no trigger fired, its reply is empty.
        """
        return self.turns.take(Notify(event, to, scene), request_id).turn

    def report(self, order: str, success: bool, *, request_id: str | None = None) -> Turn:
        """Tell whether the game carried out an order.

        Args:
            order: The order's id.
            success: If true, the action is validated again and its effects are applied.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The committed turn.

        Raises:
            StaleOrderError: The order is not open.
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
        """Say yes to an offer.

        Args:
            offer: The offer's id.
            option: The chosen option's id. It may be left out if there is only one.
            scene: The fields and tables that the game owns, as they are now.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The committed turn.

        Raises:
            StaleOfferError: The offer is not the open one.
            ConflictError: The offer has no such option.
        """
        return self.turns.take(Confirm(offer, option, scene), request_id).turn

    def decline(self, offer: str, *, request_id: str | None = None) -> Turn:
        """Say no to an offer.

        Args:
            offer: The offer's id.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The committed turn.

        Raises:
            StaleOfferError: The offer is not the open one.
        """
        return self.turns.take(Decline(offer), request_id).turn

    def reset(self, *, request_id: str | None = None) -> Turn:
        """Go back to how the thread began. The history stays.

        Args:
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The turn that records the reset, which can be undone.
        """
        return self.turns.take(Rewind("reset"), request_id).turn

    def undo(self, *, request_id: str | None = None) -> Turn:
        """Take back the last turn that still stands. What a tool did outside is not reversed.

        Args:
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The turn that records the undo.
        """
        return self.turns.take(Rewind("undo"), request_id).turn

    def load(self, name: str, *, request_id: str | None = None) -> Turn:
        """Go to a save: its state, conversation, open offer and memories.

        Args:
            name: The save's name.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The turn that records the load, which can be undone.

        Raises:
            NotFoundError: There is no such save.
        """
        return self.turns.take(Rewind("load", name), request_id).turn

    def save(self, name: str, *, request_id: str | None = None) -> int:
        """Mark this point, to `load` it later. This is not a turn.

        Args:
            name: The save's name. If it is in use, that save moves here.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The number of the turn that the save follows.
        """
        return self._saves.add(name, request_id)

    def saves(self) -> dict[str, int]:
        """Return each save's name, with the number of the turn that it follows."""
        return self._saves.turns()

    def slots(self) -> list[Slot]:
        """Return the saves as a load menu shows them, the newest first."""
        return self._saves.slots()

    def delete_save(self, name: str) -> None:
        """Delete a save.

        Args:
            name: The save's name.

        Raises:
            NotFoundError: There is no such save.
        """
        self._saves.delete(name)

    def fork(self, id: str, *, request_id: str | None = None) -> "Thread":
        """Copy the thread, for the same player. The copy then goes on by itself.

        Args:
            id: The copy's id.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The copy.

        Raises:
            ConflictError: A thread has that id already.
        """
        exports.restore(self._store, self.export(), id, None, "fork", request_id)
        return Thread.open(self._store, id)

    def export(self) -> dict[str, Any]:
        """Export the whole thread, for `Engine.restore`.

        Returns:
            Versioned JSON. It holds the world's secrets.

        Raises:
            NotFoundError: The thread was deleted.
        """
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
        """Read the turns that were taken, including those that were undone.

        Args:
            limit: How many of the latest turns to read. By default, all of them.
            before: A turn's number. Only earlier turns are read.

        Returns:
            The turns, oldest first.
        """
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
        """Open the memories that this thread draws on.

        Args:
            character: The character's id. By default, the world's first.

        Returns:
            What the character remembers of the thread's player, or with no player, of this thread.

        Raises:
            NotFoundError: There is no such character.
        """
        with self._store.database.connection() as connection:
            row = self._store.find_or_make(connection, self._address)
        return self._store.recall(row, self._world.character(character)).memories

    def actions(self) -> list[Possibility]:
        """Return what a player may ask for: whether each is possible now, and if not, why."""
        return possibilities(self.view().scene)

    def view(self) -> View:
        """Return the thread as it is now. This is for the service, and is not public."""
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
    afork = awaitable(fork)
    areword = awaitable(reword)

    def __repr__(self) -> str:
        return f"<Thread {self.id!r} in {self._world.name}>"
