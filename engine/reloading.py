"""Follows a world as it is edited, and keeps the last good one when it is broken."""

import threading
import time
from contextlib import suppress

from forsooth.engine import Engine
from forsooth.store import Address
from forsooth.world.errors import WorldError
from forsooth.world.rules.triggers import true_conditions
from forsooth.world.rules.upgrades import upgraded
from forsooth.world.rules.validation import possibilities
from forsooth.world.world import World

_LOOK_SECONDS = 0.2  # between two looks at the files
_IN_PLAY_SECONDS = 60  # after its last call, a thread no longer holds a new world back


class Reloader:
    """A new world is taken once it loads, and its rules run on each thread that is in play."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._lock = engine, threading.Lock()
        self._seen, self._looked = self._files(), 0.0
        self._waiting: World | None = None  # it loads, but does not fit a thread
        self._in_play: dict[str, float] = {}
        self.fault: str | None = None  # what is wrong with the files as they are now

    def note(self, thread: str) -> None:
        """Count a thread as in play."""
        self._in_play[thread] = time.monotonic()

    def refresh(self, at_once: bool = False) -> str | None:
        """Reload if there is cause to, and return what happened."""
        with self._lock:
            if not at_once and time.monotonic() < self._looked + _LOOK_SECONDS:
                return None
            seen = self._seen
            self._seen = self._files()
            self._looked = time.monotonic()
            try:
                if seen != self._seen:
                    self._waiting = self.fault = None
                    self._waiting = self._load()
                if self._waiting is None:
                    return None
                self._try_out(self._waiting)
                new, self._waiting = self._waiting, None
                self._engine.follow(new)
            except WorldError as error:
                is_new, self.fault = self.fault != str(error), str(error)
                notice = f"The world was not reloaded, so the last good one goes on.\n{error}"
                return notice if is_new else None
            self.fault = None
            return f"Reloaded {new.name}."

    def _load(self) -> World:
        world = World.load(self._engine.world.folder)
        if world.name != self._engine.world.name:
            raise world.fault(("name",), "a new name is a new world; restart for it.")
        return world

    def _try_out(self, world: World) -> None:
        """Raise the WorldError that the next turn would meet."""
        since = time.monotonic() - _IN_PLAY_SECONDS
        self._in_play = {id: at for id, at in self._in_play.copy().items() if at > since}
        store = self._engine.store
        stored = [store.read(Address(id)).values["state"] for id in [*self._in_play]]
        for state in (world.initial_state(), *stored):
            scene = world.scene(upgraded(world, state))
            possibilities(scene)
            true_conditions(scene)

    def _files(self) -> set[tuple[str, int, int]]:
        found = set()
        for path in self._engine.world.folder.rglob("*"):
            with suppress(OSError):  # an editor is in the middle of saving it
                if path.is_file() and not path.name.startswith("."):
                    found.add((str(path), path.stat().st_mtime_ns, path.stat().st_size))
        return found
