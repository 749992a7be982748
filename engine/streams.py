"""A committed turn's reply, line by line."""

import threading
from collections.abc import Callable, Generator, Iterator
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any, Self

from forsooth.awaiting import awaitable
from forsooth.graph.turn import ActiveTurn
from forsooth.voice.speech import Speech
from forsooth.world.deadline import run_in_thread
from forsooth.world.turns.records import TurnRecord
from forsooth.world.turns.results import Line, Turn
from forsooth.writing import TurnWriter


@dataclass(frozen=True)
class Speaking:
    """A turn whose words are still to come, and where they are to be stored."""

    turn: ActiveTurn
    speech: Speech
    writer: TurnWriter


class TurnStream:
    """Iterate over it for each `Line`, as soon as it may be spoken. The turn is already stored.

    A model's line is stored before it is given out. So however the stream ends, the stored turn
    has the lines that were given out, and the author's lines for the rest.
    """

    def __init__(
        self,
        record: TurnRecord,
        speaking: Speaking | None = None,
        on_end: Callable[[Turn], None] | None = None,
    ) -> None:
        self._stored = record
        self._speaking = speaking
        self._on_end = on_end
        self._speech: Iterator[Line] = iter(speaking.speech if speaking else ())
        self._given, self._ended = 0, False
        self._lock, self._context = threading.Lock(), copy_context()

    @property
    def record(self) -> TurnRecord:
        """The turn as it is stored. This is for the service, and is not public."""
        if self._ended:
            return self._stored
        return self._stored.model_copy(update={"spoken": self._stored.lines[: self._given]})

    @property
    def turn(self) -> Turn:
        """The committed turn. Its reply has the lines so far, and is whole at the end."""
        return self.record.as_turn()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Line:
        with self._lock:
            if not self._ended and self._speaking:
                self._context.run(self._advance, self._speaking)
            if self._ended or self._given == len(self._stored.lines):
                self._end()
                raise StopIteration
            self._given += 1
            return self._stored.lines[self._given - 1]

    def finish(self) -> Self:
        """Speak the whole reply, and store it once."""
        if speaking := self._speaking:
            for _ in self._speech:
                pass
            self._wait_for_the_rest(speaking)
        self._end()
        return self

    def close(self) -> None:
        """Stop the model's call. The turn keeps the author's lines and the words given out."""
        if speaking := self._speaking:
            speaking.turn.run.calls.cancel()
        with self._lock:
            self._end()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _advance(self, speaking: Speaking) -> None:
        """Make sure that the next line to give out is stored, and is final."""
        line = next(self._speech, None)
        if speaking.turn.run.calls.cancelled:
            self._speaking, self._ended = None, True
        elif line is None:
            self._wait_for_the_rest(speaking)
        elif [line] != self._stored.lines[self._given : self._given + 1]:
            self._store(speaking)

    def _wait_for_the_rest(self, speaking: Speaking) -> None:
        """Wait for the model to finish, and store the turn.

        The facts to remember come after its words, and the token counts come last.
        """
        speaking.turn.run.calls.wait_for_all()
        self._store(speaking)
        self._speaking = None

    def _store(self, speaking: Speaking) -> None:
        if amended := speaking.writer.amend(self._stored, speaking.turn, speaking.speech):
            self._stored = amended
        else:  # another turn has begun, which ends the speech
            speaking.turn.run.calls.cancel()
            self._speaking = None

    def _end(self) -> None:
        self._ended = True
        self._speaking = None
        on_end = self._on_end
        self._on_end = None
        if on_end:
            on_end(self.turn)


class AsyncTurnStream:
    """The async twin of `TurnStream`. The turn is taken when it is first iterated or awaited."""

    def __init__(self, start: Callable[[], TurnStream]) -> None:
        self._start = start
        self._stream: TurnStream | None = None

    @property
    def turn(self) -> Turn:
        """The committed turn, from the first line on."""
        if not self._stream:
            raise AttributeError("The turn is taken when the stream is first iterated or awaited.")
        return self._stream.turn

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> Self:
        await self._started()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Line:
        stream = await self._started()
        try:
            line = await awaitable(lambda: next(stream, None))()
        except BaseException:
            run_in_thread(stream.close)  # cancelled, and no longer able to wait
            raise
        if line is None:
            raise StopAsyncIteration
        return line

    async def aclose(self) -> None:
        """Stop the model's call, as `TurnStream.close` does."""
        if self._stream:
            await awaitable(self._stream.close)()

    async def _started(self) -> TurnStream:
        self._stream = self._stream or await awaitable(self._start)()
        return self._stream
