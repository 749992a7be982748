"""Async calls, thin over the one synchronous core."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from forsooth.tools.toolbox import callers_loop
from forsooth.world.deadline import run_in_thread

P = ParamSpec("P")
T = TypeVar("T")


def awaitable(call: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Return an async version of a function.

    The call runs to its end in a thread, so a cancelled call leaves a whole turn or none.
    """

    @wraps(call)
    async def run(*args: P.args, **kwargs: P.kwargs) -> T:
        token = callers_loop.set(asyncio.get_running_loop())
        try:
            future = run_in_thread(partial(call, *args, **kwargs), daemon=False)
        finally:
            callers_loop.reset(token)
        return await asyncio.wrap_future(future)

    return run
