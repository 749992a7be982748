"""Waits for a call no longer than it is allowed."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def within(seconds: float, call: Callable[[], T]) -> T:
    """Raises TimeoutError. Python cannot stop the call, so it runs on and its result is ignored.

    Each call has a thread of its own: in a pool, a few hung calls would starve the rest.
    """
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)
        except BaseException as error:  # sys.exit() in a tool must not end the game
            future.set_exception(RuntimeError(repr(error)))

    threading.Thread(target=run, daemon=True).start()
    return future.result(max(seconds, 0))
