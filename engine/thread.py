"""`Thread`: one conversation, with its own state. It holds nothing itself; the database does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any

from langgraph.types import StateSnapshot

from forsooth import exports
from forsooth.awaiting import awaitable
from forsooth.graph.offers import open_offer
from forsooth.graph.state import Input, offer_in
from forsooth.recall.memories import Memories
from forsooth.storage import ledger, timeline
from forsooth.storage.requests import as_request, once
from forsooth.turn_run import TurnRun, collection_of
from forsooth.turns import Address, Turns, Viewer
from forsooth.world.display import ShownState
from forsooth.world.errors import ConflictError, InputError, NotFoundError, suggest
from forsooth.world.results import Offer, Order, Possibility, Slot, Turn
from forsooth.world.rules import possibilities
from forsooth.world.scene import Scene
from forsooth.world.text import checked_id, checked_text
from forsooth.world.upgrades import followed, upgraded
from forsooth.world.world import World

GameScene = Mapping[str, Any] | None  # the fields and tables that the game owns, as they are now


class Thread:
    """Every call that makes a turn takes `request_id`: sent again, it returns the first turn."""

    def __init__(
        self,
        turns: Turns,
        viewer: Viewer,
        id: str,
        player: str | None,
        state: Mapping[str, Any] | None,
        own_memories: bool = False,
    ) -> None:
        self._turns, self._world, self.viewer = turns, turns.world, viewer
        self.id = checked_id(id, "thread id")
        player = None if player is None else checked_id(player, "player id")
        initial = None if state is None else self._world.initial_state(state)
        with turns.database.connection() as connection:
            row = turns.find_or_make(connection, Address(id, player, initial, own_memories))
        began = upgraded(self._world, row.initial, mend=True) if state else {}
        if initial and any(began[k] != initial[k] for k in state or {} if k in row.initial):
            raise ConflictError(
                f"The thread {id!r} exists, and began in another state. "
                "Leave state= out to go on with it, or delete() it first."
            )
        if own_memories and row.player and not row.own_memories:
            raise ConflictError(f"The thread {id!r} exists, and shares its player's memories.")
        self.player = row.player
        self._address = Address(id, row.player, initial, row.own_memories)

    def _take(
        self,
        call: dict[str, Any],
        request_id: str | None,
        play: Callable[[TurnRun], None],
        scene: GameScene = None,
    ) -> Turn:
        call = call if scene is None else call | {"scene": scene}
        return self._turns.take(self._address, self.viewer, call, request_id, play)

    def say(
        self,
        text: str,
        *,
        to: str | None = None,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """A line from the player. While an offer is open, it may be the answer."""
        line, character = checked_text(text), None if to is None else self._world.character(to)

        def play(turn: TurnRun) -> None:
            if turn.offer:
                turn.run(None, text=line, to=character)
            else:
                turn.run({"text": line, "to": character})

        call = {"kind": "say", "text": line, "to": character}
        return self._take(call, request_id, play, scene)

    def act(
        self,
        action: str,
        args: Mapping[str, Any] | None = None,
        *,
        to: str | None = None,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """Propose an action for the game. It meets the same validator; a costly one is offered."""
        input = Input(proposal={"action": action, "args": args})
        input["to"] = None if to is None else self._world.character(to)
        call = {"kind": "act", "action": action, "args": args or {}, "to": to}

        def play(turn: TurnRun) -> None:
            turn.run(input, by_player=self.viewer.is_player)

        return self._take(call, request_id, play, scene)

    def notify(
        self,
        event: str,
        to: str | None = None,
        *,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """Tell of something in the game. Triggers `on` it fire; with none, the reply is empty."""
        input = Input(
            event=checked_id(event, "event"), to=None if to is None else self._world.character(to)
        )
        return self._take(
            {"kind": "notify", **input}, request_id, lambda turn: turn.run(input), scene
        )

    def report(self, order: str, success: bool, *, request_id: str | None = None) -> Turn:
        """Tell how an order went, once. On success, its effects are validated again and applied."""
        if not isinstance(success, bool):
            raise InputError(f"success must be True or False, not {success!r}.")
        report = {"order": checked_id(order, "order id"), "success": success}
        call = {"kind": "report", **report}
        return self._take(call, request_id, lambda turn: turn.run({"report": report}))

    def confirm(
        self,
        offer: str,
        option: str | None = None,
        *,
        scene: GameScene = None,
        request_id: str | None = None,
    ) -> Turn:
        """Say yes to the open offer. `option` may be left out when there is only one."""
        return self._answer(offer, True, option, request_id, scene)

    def decline(self, offer: str, *, request_id: str | None = None) -> Turn:
        return self._answer(offer, False, None, request_id)

    def _answer(
        self,
        offer: str,
        accept: bool,
        option: str | None,
        request_id: str | None,
        scene: GameScene = None,
    ) -> Turn:
        checked_id(offer, "offer id")

        def play(turn: TurnRun) -> None:
            options = open_offer(turn.offer, offer).options
            chosen = (one.label for one in options if accept and option in (None, one.id))
            turn.label = next(chosen, None)
            turn.run(None, offer=offer, accept=accept, option=option)

        call = {"kind": "confirm" if accept else "decline", "offer": offer, "option": option}
        return self._take(call, request_id, play, scene)

    def reset(self, *, request_id: str | None = None) -> Turn:
        """Go back to how the thread began. This is a turn, so the history stays."""

        def play(turn: TurnRun) -> None:
            turn.jump(turn.past(0), "reset")

        return self._take({"kind": "reset"}, request_id, play)

    def undo(self, *, request_id: str | None = None) -> Turn:
        """Take back the last turn that still stands. What a tool did outside is not reversed."""

        def play(turn: TurnRun) -> None:
            if not turn.parent:
                raise ConflictError("There is no turn to undo.")
            with self._turns.database.connection() as connection:
                before = timeline.parent(connection, turn.row, turn.parent)
            turn.jump(turn.past(before), "undone")
            turn.row.head, turn.label = before, str(turn.parent)

        return self._take({"kind": "undo"}, request_id, play)

    def save(self, name: str, *, request_id: str | None = None) -> int:
        """Mark this point, to `load` later, and give its turn's number. A name in use is moved."""
        request = as_request(request_id, {"kind": "save", "name": checked_id(name, "save's name")})
        with self._turns.database.transaction() as connection:
            row = None
            while not row:  # or it was deleted between the two
                row = ledger.hold_thread(
                    connection, self._turns.find_or_make(connection, self._address)
                )
            save = partial(timeline.save, connection, row, name, row.turns, datetime.now(UTC))
            return once(connection, "thread", row.key, request, save)

    def saves(self) -> dict[str, int]:
        """Each save's name, and the number of the turn that it follows."""
        with self._turns.database.connection() as connection:
            row = self._turns.find(connection, self._address)
            return timeline.saves(connection, row) if row else {}

    def slots(self) -> list[Slot]:
        """The saves as a load menu shows them, the newest first."""
        with self._turns.database.snapshot() as connection:
            if not (row := self._turns.find(connection, self._address)):
                return []
            saves = timeline.dated_saves(connection, row)
            pasts = [timeline.at(connection, row, one["turn"]) for one in saves]
        scenes = (
            self._world.scene(
                upgraded(self._world, one.state, mend=True), one.focus.get("language")
            )
            for one in pasts
        )
        dates = (str(one.say(self._world.spec.date)) or None for one in scenes)
        return [Slot(**one, game_date=date) for one, date in zip(saves, dates, strict=True)]

    def delete_save(self, name: str) -> None:
        with self._turns.database.transaction() as connection:
            row = self._turns.find(connection, self._address)
            if not (row and timeline.delete_save(connection, row, checked_id(name, "save's name"))):
                raise NotFoundError(f"This thread has no save {name!r}.")

    def load(self, name: str, *, request_id: str | None = None) -> Turn:
        """Go to a save: its state, conversation, open offer and memories."""
        checked_id(name, "save's name")

        def play(turn: TurnRun) -> None:
            if name not in (saves := self.saves()):
                raise NotFoundError(f"This thread has no save {name!r}. {suggest(name, saves)}")
            turn.jump(turn.past(saves[name]), "loaded")
            turn.label = name

        return self._take({"kind": "load", "name": name}, request_id, play)

    def fork(self, id: str, *, request_id: str | None = None) -> "Thread":
        """A new thread for the same player, which goes on from here by itself."""
        exports.restore(self._turns, self.export(), id, None, "fork", request_id)
        return Thread(self._turns, self.viewer, id, None, None)

    def export(self) -> dict[str, Any]:
        """The whole thread as versioned JSON, for `Engine.restore`."""
        with self._turns.database.snapshot() as connection:
            if not (row := self._turns.find(connection, self._address)):
                raise NotFoundError(f"The thread {self.id!r} was deleted.")
            return exports.export(connection, row)

    def delete(self) -> None:
        """Erase the thread, its history and what was learned in it. Its id is then free."""
        self._turns.delete(self._address)

    @property
    def state(self) -> dict[str, Any]:
        """A copy: changing it changes nothing."""
        return ShownState(self.view().scene.state)

    @property
    def pending(self) -> Offer | None:
        return self.view().pending

    @property
    def orders(self) -> list[Order]:
        """Those that the game has yet to report on."""
        return self.view().orders

    def snapshot(self) -> StateSnapshot:
        """LangGraph's own view. `.next` is `("commit_choice",)` while an offer is open."""
        return self._turns.snapshot(self._address)

    def history(self, limit: int | None = None, *, before: int | None = None) -> list[Turn]:
        """Every turn, or the latest `limit` of them, oldest first. `before` is a turn's number."""
        for name, value in (("limit", limit), ("before", before)):
            if value is not None and (type(value) is not int or not 0 <= value < 2**31):
                raise InputError(f"{name} must be a whole number from 0 up, not {value!r}.")
        with self._turns.database.connection() as connection:
            row = self._turns.find(connection, self._address)
            return ledger.history(connection, row, limit, before) if row else []

    def memory(self, character: str | None = None) -> Memories:
        """The memories that this thread draws on: its player's, or with no player its own."""
        with self._turns.database.connection() as connection:
            row = self._turns.find_or_make(connection, self._address)
        return Memories(self._turns.retriever, collection_of(row, self._world.character(character)))

    def actions(self) -> list[Possibility]:
        """What a player may ask for: whether each is possible now, and if it is not, why."""
        return possibilities(self.view().scene)

    def view(self) -> "View":
        """For the service and the commands, and no part of the public interface."""
        return View(self._world, self._turns.read(self._address).values)

    asay, aact, areport = awaitable(say), awaitable(act), awaitable(report)
    aconfirm, adecline, anotify = awaitable(confirm), awaitable(decline), awaitable(notify)
    areset, aundo, aload, afork = (
        awaitable(reset),
        awaitable(undo),
        awaitable(load),
        awaitable(fork),
    )

    def __repr__(self) -> str:
        return f"<Thread {self.id!r} in {self._world.name}>"


@dataclass
class View:
    """A thread at one moment."""

    world: World
    values: Mapping[str, Any]

    @cached_property
    def scene(self) -> Scene:
        state = upgraded(self.world, self.values["state"])
        return self.world.scene(state, self.values.get("focus", {}).get("language"))

    @property
    def pending(self) -> Offer | None:
        offer = offer_in(self.values)
        return offer and followed(self.world, offer)

    @property
    def orders(self) -> list[Order]:
        orders = map(Order.model_validate, self.values.get("orders", []))
        return [
            followed(self.world, order) for order in orders if order.expires_at > datetime.now(UTC)
        ]
