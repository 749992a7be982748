"""One call's way to the engine: only what its caller may reach, and only what they may read."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from forsooth.engine import Engine
from forsooth.reloading import Reloader
from forsooth.service import access, metrics
from forsooth.service.access import Caller, Level
from forsooth.service.errors import forbidden
from forsooth.service.gate import log
from forsooth.service.shapes import About, Character, ThreadView, WithScene
from forsooth.store import Address
from forsooth.thread import Thread
from forsooth.turns import TurnOptions
from forsooth.world.errors import NotFoundError
from forsooth.world.files.language import base_of
from forsooth.world.rules.scene import Scene
from forsooth.world.schema import wordings
from forsooth.world.text import checked_id
from forsooth.world.turns.audience import visible_orders, visible_possibilities
from forsooth.world.turns.results import Turn


@dataclass
class Call:
    request: Request
    engine: Engine
    caller: Caller

    @property
    def is_player(self) -> bool:
        return self.caller.player is not None

    def enforce_rate_limit(self) -> None:
        if self.caller.player is not None:
            limit = self.request.app.state.settings.turns_per_minute
            access.count_call(
                self.engine.store.database, self.engine.world.name, self.caller.player, limit
            )

    def authorized_scene(self, body: WithScene) -> dict[str, Any] | None:
        if body.scene is not None and self.caller.player is not None:
            raise forbidden("Only the game's key may send a scene.")
        return body.scene

    def request_id(self, key: str | None) -> str | None:
        """Return the request id for an idempotency key.

        A player's gets a mark that no header can hold, so it never collides with the game's.
        """
        if key and self.caller.player is not None:
            return f"\x1f{hashlib.sha256(key.encode()).hexdigest()[:32]}"
        return key or None

    def thread(
        self,
        id: str,
        may_be_new: bool = False,
        player: str | None = None,
        on_stage: Callable[[str], None] | None = None,
    ) -> Thread:
        """Return the thread, if this caller may reach it. A new one is made by its first turn."""
        player = self.caller.resolve_player(player)
        self.caller.require_thread(id)
        row = self.engine.store.row(id)
        if row is None and not may_be_new:
            raise NotFoundError(f"There is no thread {id!r}. A first say or act makes it.")
        if row and self.caller.player not in (None, row.player):
            raise forbidden("This thread is not this player's.")
        if player is not None:
            checked_id(player, "player id")
        if reloader := self.request.app.state.reloader:
            reloader.note(id)
        began = time.perf_counter()
        options = TurnOptions(
            is_player=self.is_player,
            on_stage=on_stage,
            on_end=lambda turn: metrics.count(turn, time.perf_counter() - began),
        )
        owner = player or (row.player if row else None)
        return Thread(self.engine.store, Address(id, owner), options)

    def language(self, asked: str | None) -> str:
        """Return the world's tag for the language that was asked for, whatever its case."""
        tags = {tag.lower(): tag for tag in self.engine.world.languages}
        wanted = (asked or "").lower()
        return tags.get(wanted, base_of(wanted))

    def about(self, language: str | None) -> About:
        world = self.engine.world
        scene = world.scene(
            world.initial_state(), self.language(language), character=world.character(None)
        )
        listed = visible_possibilities(scene)
        intents = [world.spec.actions[possibility.action] for possibility in listed]
        said = [
            wordings(intent.examples, scene.language)
            for intent in (*intents, *world.spec.lookups.values())
            if scene.tells(intent)
        ]
        return About(
            name=world.name,
            languages=world.spec.languages,
            characters=[Character(id=id, name=scene.name_of(id)) for id in world.spec.characters],
            examples=[candidates[0] for candidates in said if candidates][:6],
            player=self.caller.player,
            thread=self.caller.thread,
            may_rewind=self.caller.player is None or world.spec.players_may_rewind,
        )

    def view(self, thread: Thread) -> ThreadView:
        view = thread.view()
        hidden = view.scene.hidden_fields if self.is_player else set()
        return ThreadView(
            id=thread.id,
            player=thread.player,
            state={name: value for name, value in view.state.items() if name not in hidden},
            opening=thread.opening,
            pending=view.pending,
            orders=visible_orders(view.orders, view.scene) if self.is_player else view.orders,
        )

    def players_scene(self, thread: Thread) -> Scene | None:
        """Return the scene by which a token's turns are filtered. The game reads them whole."""
        return thread.view().scene if self.is_player else None

    def history(self, thread: Thread, limit: int, before: int | None = None) -> list[Turn]:
        scene = self.players_scene(thread)
        return [record.as_turn(scene) for record in thread.records(limit, before)]


async def follow(reloader: Reloader) -> None:
    if news := await run_in_threadpool(reloader.refresh):
        log.warning("%s", news)


def _call_for(level: Level) -> Any:
    """Return the dependency that gives a route its `Call`, if the caller has this `level`."""

    async def call(request: Request) -> Call:
        if reloader := request.app.state.reloader:
            await follow(reloader)
        engine, caller = request.app.state.engine, request.state.caller
        caller.require(level, engine.world)
        return Call(request, engine, caller)

    return Depends(call)


PlayerCall = Annotated[Call, _call_for("player")]
RewindCall = Annotated[Call, _call_for("rewind")]
GameCall = Annotated[Call, _call_for("game")]
