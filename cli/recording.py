"""Writes a played thread as a conversation test."""

import re
from pathlib import Path

from forsooth.engine import Engine
from forsooth.recording import as_test
from forsooth.thread import Thread
from forsooth.world.errors import InputError


def record(engine: Engine, thread: Thread, name: str) -> Path:
    """Write the turns that still stand as a new file in the world's `tests/`."""
    text = as_test(engine, thread, name)
    path = engine.world.folder / "tests" / (re.sub(r"[^\w-]+", "-", name)[:80] + ".yaml")
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    return path
