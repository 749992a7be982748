"""Answers a request with a turn: whole as JSON, or as events while it is taken and spoken."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass

from fastapi.sse import format_sse_event
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response, StreamingResponse

from forsooth.service.calls import Call
from forsooth.service.gate import explain
from forsooth.streams import TurnStream
from forsooth.thread import Thread
from forsooth.world.deadline import run_in_thread
from forsooth.world.rules.scene import Scene
from forsooth.world.turns.audience import visible_lines
from forsooth.world.turns.inputs import Rewind, TurnInput
from forsooth.world.turns.results import Line, Turn

_KEEP_ALIVE = 10  # seconds


@dataclass(frozen=True)
class VisibleTurn:
    """A committed turn, as its caller may read it."""

    stream: TurnStream
    players_scene: Scene | None

    @property
    def turn(self) -> Turn:
        return self.stream.record.as_turn(self.players_scene)

    def lines(self) -> Iterator[Line]:
        scene, events = self.players_scene, self.stream.record.events
        for line in self.stream:
            yield from visible_lines([line], events, scene) if scene else [line]


class EventStream:
    """Server-sent events that a worker thread produces. A client that leaves ends the speech."""

    def __init__(self, call: Call) -> None:
        self._call, self._loop = call, asyncio.get_running_loop()
        self._events = asyncio.Queue[bytes | None]()
        self._stream: TurnStream | None = None
        self._client_left = False

    def send(self, data: str, event: str | None = None) -> None:
        encoded = format_sse_event(data_str=data, event=event)
        self._loop.call_soon_threadsafe(self._events.put_nowait, encoded)

    def speak(self, turn: VisibleTurn) -> Iterable[Line]:
        """Yield the turn's lines for as long as the client listens."""
        self._stream = turn.stream
        with closing(turn.stream):
            if not self._client_left:
                yield from turn.lines()

    def response(self, produce: Callable[[], None], error_event: str | None) -> Response:
        task = asyncio.create_task(run_in_threadpool(self._produce, produce, error_event))
        running = self._call.request.app.state.running  # shutdown waits for these
        running.add(task)
        task.add_done_callback(running.discard)
        task.add_done_callback(lambda _: self._events.put_nowait(None))
        headers = {"X-Accel-Buffering": "no"}
        return StreamingResponse(self._body(), media_type="text/event-stream", headers=headers)

    def _produce(self, produce: Callable[[], None], error_event: str | None) -> None:
        try:
            produce()
        except Exception as error:
            answer = explain(error, self._call.request.scope)
            # The response has begun as a 200, so the status goes in the event.
            problem = json.loads(answer.body)["error"] | {"status": answer.status}
            self.send(json.dumps({"error": problem}), error_event)

    async def _body(self) -> AsyncIterator[bytes]:
        try:
            while event := await self._next_event():
                yield event
        except BaseException:
            self._client_left = True
            if self._stream:
                run_in_thread(self._stream.close)
            raise

    async def _next_event(self) -> bytes | None:
        try:
            return await asyncio.wait_for(self._events.get(), _KEEP_ALIVE)
        except TimeoutError:
            return format_sse_event(comment="waiting")


async def respond(
    call: Call,
    id: str,
    input: TurnInput | Rewind | None,
    key: str | None,
    may_be_new: bool = False,
    player: str | None = None,
) -> Response:
    """Take a turn, or with no `input` reword the latest. It commits even if the client leaves."""
    streams = "text/event-stream" in call.request.headers.get("accept", "")
    events = EventStream(call)

    def report_stage(stage: str) -> None:
        events.send(json.dumps({"stage": stage}), "progress")

    def open_thread() -> Thread:
        call.enforce_rate_limit()
        return call.thread(id, may_be_new, player, report_stage if streams else None)

    def take(thread: Thread) -> VisibleTurn:
        turns, request_id = thread.turns, call.request_id(key)
        stream = turns.take(input, request_id, streams) if input else turns.reword(request_id)
        return VisibleTurn(stream if streams else stream.finish(), call.players_scene(thread))

    if not streams:
        turn = await run_in_threadpool(lambda: take(open_thread()).turn)
        return Response(turn.model_dump_json(), media_type="application/json")

    def produce() -> None:
        taken = take(thread)
        events.send(taken.turn.model_dump_json(), "outcome")
        for line in events.speak(taken):
            events.send(line.model_dump_json(), "line")
        events.send(taken.turn.model_dump_json(), "turn")

    thread = await run_in_threadpool(open_thread)
    return events.response(produce, "error")
