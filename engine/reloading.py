"""Follows a world as it is edited, and keeps the last good one when it is broken."""

import threading
import time
from contextlib import suppress

from forsooth.engine import Engine
from forsooth.world.errors import WorldError
from forsooth.world.world import World

_EVERY = 0.2  # seconds between two looks at the files


class Reloader:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._lock = engine, threading.Lock()
        self._seen, self._looked = self._files(), 0.0
        self.fault: str | None = None  # of the files as they are now

    def refresh(self) -> str | None:
        """Says what happened, if the files have changed."""
        with self._lock:
            if time.monotonic() < self._looked + _EVERY:
                return None
            seen, self._seen, self._looked = self._seen, self._files(), time.monotonic()
            if seen == self._seen:
                return None
            old = self._engine.world
            try:
                new = World.load(old.folder)
                if new.name != old.name:
                    raise new.fault(("name",), "a new name is a new world; restart for it.")
                self._engine.follow(new)
            except WorldError as error:
                self.fault = str(error)
                return f"The world was not reloaded, so the last good one goes on.\n{error}"
            self.fault = None
            return f"Reloaded {old.name}."

    def _files(self) -> set[tuple[str, int, int]]:
        found = set()
        for path in self._engine.world.folder.rglob("*"):
            with suppress(OSError):  # an editor is in the middle of saving it
                if path.is_file() and not path.name.startswith("."):
                    found.add((str(path), path.stat().st_mtime_ns, path.stat().st_size))
        return found
