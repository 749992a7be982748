"""`Thread`: one conversation, with its own state. It holds nothing itself; the database does."""

from collections.abc import Mapping
from typing import Any

from langgraph.types import StateSnapshot

from forsooth.graph.choice import open_offer
from forsooth.storage import ledger
from forsooth.turns import Address, Sitting, Turns
from forsooth.world.display import ShownState
from forsooth.world.errors import InputError
from forsooth.world.results import Offer, Possibility, Turn
from forsooth.world.rules import possibilities
from forsooth.world.scene import Scene
from forsooth.world.text import checked_id, checked_text


class Thread:
    """Every call that makes a turn takes `request_id`: sent again, it returns the first turn."""

    def __init__(
        self, turns: Turns, id: str, player: str | None, state: Mapping[str, Any] | None
    ) -> None:
        self._turns, self._world = turns, turns.world
        self.id = checked_id(id, "thread id")
        player = None if player is None else checked_id(player, "player id")
        initial = None if state is None else self._world.initial_state(state)
        with turns.database.connection() as connection:
            row = turns.row(connection, Address(id, player, initial))
        if initial is not None and any(row.initial.get(k, v) != v for k, v in initial.items()):
            raise InputError(
                f"The thread {id!r} exists, and began in another state. "
                "Leave state= out to go on with it, or delete() it first."
            )
        self.player = row.player
        self._address = Address(id, row.player, initial)

    def say(self, text: str, *, to: str | None = None, request_id: str | None = None) -> Turn:
        """A line from the player. While an offer is open, it may be the answer."""
        line, character = checked_text(text), self._world.character(to)

        def play(sitting: Sitting) -> dict[str, Any]:
            if sitting.offer:
                return sitting.run(None, text=line, to=character)
            return sitting.run({"text": line, "to": character})

        call = {"kind": "say", "text": line, "to": character}
        return self._turns.take(self._address, call, request_id, play)

    def act(
        self, action: str, args: Mapping[str, Any] | None = None, *, request_id: str | None = None
    ) -> Turn:
        """Propose an action for the game. It meets the same validator; a costly one is offered."""
        proposal = {"action": action, "args": args}
        call = {"kind": "act", "action": action, "args": args or {}}
        return self._turns.take(
            self._address, call, request_id, lambda sitting: sitting.run({"proposal": proposal})
        )

    def confirm(
        self, offer: str, option: str | None = None, *, request_id: str | None = None
    ) -> Turn:
        """Say yes to the open offer. `option` may be left out when there is only one."""
        return self._answer(offer, True, option, request_id)

    def decline(self, offer: str, *, request_id: str | None = None) -> Turn:
        return self._answer(offer, False, None, request_id)

    def _answer(self, offer: str, accept: bool, option: str | None, request_id: str | None) -> Turn:
        checked_id(offer, "offer id")

        def play(sitting: Sitting) -> dict[str, Any]:
            open_offer(sitting.offer, offer)
            return sitting.run(None, offer=offer, accept=accept, option=option)

        call = {"kind": "confirm" if accept else "decline", "offer": offer, "option": option}
        return self._turns.take(self._address, call, request_id, play)

    def reset(self, *, request_id: str | None = None) -> Turn:
        """Go back to the state that the thread began in. This is a turn, so the history stays."""

        def play(sitting: Sitting) -> dict[str, Any]:
            scene = self._scene(sitting.saver.values)
            state = self._world.initial_state() | sitting.row.initial
            sitting.jump({"state": state, "focus": {"language": scene.language}})
            return {"reply": scene.line("reset")}

        return self._turns.take(self._address, {"kind": "reset"}, request_id, play)

    def delete(self) -> None:
        """Erase the thread and its history. Using its id again starts a new one."""
        self._turns.delete(self.id)

    @property
    def state(self) -> dict[str, Any]:
        """A copy: changing it changes nothing."""
        return ShownState(self._scene(self._turns.read(self._address).values).state)

    @property
    def pending(self) -> Offer | None:
        offer = self._turns.read(self._address).values.get("offer")
        return Offer.model_validate(offer) if offer else None

    def snapshot(self) -> StateSnapshot:
        """LangGraph's own view. `.next` is `("commit_choice",)` while an offer is open."""
        return self._turns.snapshot(self._address)

    def history(self, limit: int | None = None) -> list[Turn]:
        """Every turn, or the latest `limit` of them, oldest first."""
        if limit is not None and (type(limit) is not int or not 0 <= limit < 2**31):
            raise InputError(f"The limit must be a whole number from 0 up, not {limit!r}.")
        with self._turns.database.connection() as connection:
            return ledger.history(connection, self._turns.row(connection, self._address), limit)

    def actions(self) -> list[Possibility]:
        """What a player may ask for: whether each is possible now, and if it is not, why."""
        return possibilities(self._scene(self._turns.read(self._address).values))

    def _scene(self, values: Mapping[str, Any]) -> Scene:
        state = self._world.initial_state() | values.get("state", {})
        return self._world.scene(state, values.get("focus", {}).get("language"))

    def __repr__(self) -> str:
        return f"<Thread {self.id!r} in {self._world.name}>"
