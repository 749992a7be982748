"""Calls that run in a thread of their own, so that the wait for them can end first."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")


def run_in_thread(call: Callable[[], T], daemon: bool = True) -> Future[T]:
    """Start a call in a new thread, and return its future.

    In a pool, a few hung calls would starve the rest.
    """
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)
        except BaseException as error:  # sys.exit() in a tool must not end the game
            future.set_exception(RuntimeError(repr(error)))

    threading.Thread(target=copy_context().run, args=[run], daemon=daemon).start()
    return future


def run_within(seconds: float, call: Callable[[], T]) -> T:
    """Return a call's result, or raise TimeoutError.

    Python cannot stop the call, so it runs on and its result is ignored.
    """
    return run_in_thread(call).result(max(seconds, 0))


def run_uninterrupted(call: Callable[[threading.Event], T]) -> T:
    """Run a call where Ctrl-C cannot interrupt it, and return its result.

    In the main thread, Ctrl-C could land between taking a lock and noting that. The call is given
    an event, which is set when its caller has gone.
    """
    gone = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        return call(gone)
    try:
        return run_in_thread(lambda: call(gone)).result()
    finally:
        gone.set()
