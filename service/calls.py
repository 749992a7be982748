"""One call's way to the engine: only what its caller may reach, and only what they may read."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response, StreamingResponse

from forsooth.engine import Engine
from forsooth.reloading import Reloader
from forsooth.service import access, metrics
from forsooth.service.access import Caller, Level
from forsooth.service.errors import forbidden
from forsooth.service.gate import explain, log
from forsooth.service.shapes import About, Character, ThreadView, WithScene
from forsooth.thread import Thread
from forsooth.turns import Viewer
from forsooth.world.errors import NotFoundError
from forsooth.world.files.language import base_of
from forsooth.world.privacy import possibilities_for_player, turn_for_player
from forsooth.world.results import Turn
from forsooth.world.schema import wordings

_KEEP_ALIVE = 10  # seconds

Take = Callable[[Thread], Turn]


@dataclass
class Call:
    request: Request
    engine: Engine
    caller: Caller

    def count(self) -> None:
        if self.caller.player is not None:
            limit = self.request.app.state.settings.turns_per_minute
            access.count_call(
                self.engine.turns.database, self.engine.world.name, self.caller.player, limit
            )

    def scene(self, body: WithScene) -> dict[str, Any] | None:
        if body.scene is not None and self.caller.player is not None:
            raise forbidden("Only the game's key may send a scene.")
        return body.scene

    def request_id(self, key: str | None) -> str | None:
        """A player's keys are set apart, by a mark that no header can hold, from the game's."""
        if key and self.caller.player is not None:
            return f"\x1f{hashlib.sha256(key.encode()).hexdigest()[:32]}"
        return key or None

    def thread(
        self,
        id: str,
        make: bool = False,
        player: str | None = None,
        state: Any = None,
        own_memories: bool = False,
    ) -> Thread:
        player = self.caller.own(player)
        self.caller.reach(id)
        if self.caller.player is not None or not make:
            row = self.engine.turns.row(id)
            if row is None and not make:
                raise NotFoundError(f"There is no thread {id!r}. A first say or act makes it.")
            if row and self.caller.player not in (None, row.player):
                raise forbidden("This thread is not this player's.")
        return Thread(
            self.engine.turns,
            Viewer(self.caller.player is not None),
            id,
            player,
            state,
            own_memories,
        )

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
        listed = possibilities_for_player(scene)
        intents = [world.spec.actions[one.action] for one in listed]
        said = [
            wordings(one.examples, scene.language)
            for one in (*intents, *world.spec.lookups.values())
            if scene.tells(one)
        ]
        return About(
            name=world.name,
            languages=world.spec.languages,
            characters=[Character(id=id, name=scene.name_of(id)) for id in world.spec.characters],
            examples=[one[0] for one in said if one][:6],
            player=self.caller.player,
            thread=self.caller.thread,
            may_rewind=self.caller.player is None or world.spec.players_may_rewind,
        )

    def view(self, thread: Thread) -> ThreadView:
        view = thread.view()
        hidden = view.scene.hidden_fields if thread.viewer.is_player else set()
        actions = view.world.spec.actions
        return ThreadView(
            id=thread.id,
            player=thread.player,
            state={name: value for name, value in view.scene.state.items() if name not in hidden},
            pending=view.pending,
            orders=[
                one
                for one in view.orders
                if not thread.viewer.is_player
                or (one.action in actions and view.scene.shows(actions[one.action]))
            ],
        )

    def readable(self, thread: Thread, turns: list[Turn]) -> list[Turn]:
        if not thread.viewer.is_player:
            return turns
        scene = thread.view().scene
        return [turn_for_player(scene, turn) for turn in turns]

    def _opened(self, open: Callable[[], Thread]) -> Thread:
        self.count()
        return open()

    def _play(self, thread: Thread, take: Take, tell: Callable[[str], None] | None = None) -> Turn:
        began = time.perf_counter()

        def committed(turn: Turn) -> None:
            metrics.count(turn, time.perf_counter() - began)
            if tell:
                tell("committed")

        thread.viewer = Viewer(thread.viewer.is_player, tell, committed)
        return self.readable(thread, [take(thread)])[0]

    async def played(self, open: Callable[[], Thread], take: Take) -> Turn:
        """The turn runs in a thread of its own to its end, whether or not the client stays."""
        return await run_in_threadpool(lambda: self._play(self._opened(open), take))

    async def turn(self, open: Callable[[], Thread], take: Take) -> Response:
        """As JSON, or as a stream of its stages."""
        if "text/event-stream" not in self.request.headers.get("accept", ""):
            turn = await self.played(open, take)
            return Response(turn.model_dump_json(), media_type="application/json")
        loop, stages = asyncio.get_running_loop(), asyncio.Queue[str | None]()

        def tell(stage: str) -> None:
            loop.call_soon_threadsafe(stages.put_nowait, stage)

        thread = await run_in_threadpool(self._opened, open)
        task = asyncio.create_task(run_in_threadpool(self._play, thread, take, tell))
        running = self.request.app.state.running  # which shutdown waits for
        running.add(task)
        task.add_done_callback(lambda _: (running.discard(task), task.exception()))
        task.add_done_callback(lambda _: stages.put_nowait(None))
        return StreamingResponse(
            self._events(task, stages),
            media_type="text/event-stream",
            headers={"X-Accel-Buffering": "no"},
        )

    async def _events(
        self, task: "asyncio.Task[Turn]", stages: "asyncio.Queue[str | None]"
    ) -> AsyncIterator[str]:
        while True:
            try:
                stage = await asyncio.wait_for(stages.get(), _KEEP_ALIVE)
            except TimeoutError:
                yield ": waiting\n\n"
                continue
            if stage is None:
                break
            yield f'event: progress\ndata: {{"stage": "{stage}"}}\n\n'
        try:
            yield f"event: turn\ndata: {task.result().model_dump_json()}\n\n"
        except Exception as error:
            yield f"event: error\ndata: {explain(error, self.request.scope).body}\n\n"


async def follow(reloader: Reloader) -> None:
    if news := await run_in_threadpool(reloader.refresh):
        log.warning("%s", news)


def _call_for(level: Level) -> Any:
    """Every route takes its call through one of these, so each states who may use it."""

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
