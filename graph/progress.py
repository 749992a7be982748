"""Lets a caller hear how far a turn has got. Only a stage's name is told, never any text."""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def announce(stage: str) -> None:
    if hear := listener.get():
        hear(stage)
