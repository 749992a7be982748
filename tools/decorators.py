"""`@tool` and `@lookup` mark the functions in a world's `tools.py`, and leave them callable."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, overload

F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_TIMEOUT = 10.0


@dataclass(frozen=True)
class Mark:
    """What a decorator notes on a function."""

    kind: Literal["tool", "lookup"]
    timeout: float = DEFAULT_TIMEOUT


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(*, timeout: float = ...) -> Callable[[F], F]: ...
def tool(function: Any = None, /, *, timeout: float = DEFAULT_TIMEOUT) -> Any:
    """Mark a function as an action's outside work.

    It fails by returning False, raising or timing out. It is passed whichever of these it names:
    the action's parameters, `state` (a copy), `tables`, `language`, `thread`, `player`,
    `character`, and `key`, which a retry keeps.

    Args:
        function: The function, when this is used with no arguments.
        timeout: Seconds after which the call counts as failed.

    Returns:
        The same function, or a decorator that returns it.
    """
    return _marking(Mark("tool", timeout), function)


@overload
def lookup(function: F, /) -> F: ...
@overload
def lookup(*, timeout: float = ...) -> Callable[[F], F]: ...
def lookup(function: Any = None, /, *, timeout: float = DEFAULT_TIMEOUT) -> Any:
    """Mark a read-only function for a look-up, whose line gets the result as `found`.

    It is passed whichever of these it names: the look-up's parameters, `state`, `tables`,
    `language`, and `memories`, the texts of what the player has told.

    Args:
        function: The function, when this is used with no arguments.
        timeout: Seconds after which the call counts as failed.

    Returns:
        The same function, or a decorator that returns it.
    """
    return _marking(Mark("lookup", timeout), function)


def _marking(mark: Mark, function: Any) -> Any:
    def apply(function: Any) -> Any:
        function.__forsooth__ = mark
        return function

    return apply if function is None else apply(function)
