"""`forsooth-server`, the program in a packed folder.

When it is ready it prints one line of JSON, with `url` and `key`. When its standard input closes it
stops, and so does its database unless another copy of the game is using that.
"""

import json
import logging
import os
import secrets
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from forsooth.engine import Engine
from forsooth.service.app import make_app
from forsooth.settings import Settings, default_home
from forsooth.storage.local import LocalServer
from forsooth.world.deadline import run_in_thread
from forsooth.world.errors import ForsoothError
from forsooth.world.world import World

_FINISHING_SECONDS = 5  # the time that turns in progress get once the game has gone


def main() -> int:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Uvicorn raises a signal again once it has finished, and the database must still be stopped.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        world = World.load(Path(sys.executable).with_name("world"))
        home = Path(os.environ.get("FORSOOTH_HOME") or default_home(world.name))
        home = home.expanduser().absolute()
        _set_environment(home)
        with _sharing(LocalServer(home)):
            os.chdir(home)  # where a player's `.env` is read
            with Engine(world) as engine:
                _serve(engine)
    except (ForsoothError, OSError) as error:
        print(f"forsooth-server: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _set_environment(home: Path) -> None:
    contents = Path(vars(sys)["_MEIPASS"])
    os.environ.update(
        FORSOOTH_HOME=str(home),
        FORSOOTH_API_KEY=secrets.token_urlsafe(32),
        FORSOOTH_CACHE=str(contents / "cache"),
        HF_HUB_CACHE=str(contents / "hub"),
        HF_HUB_OFFLINE="1",
        POSTGRES_URI="",  # a player's may be for something else altogether
        # PostgreSQL has its own libraries, and must not find the freezer's first.
        LD_LIBRARY_PATH=os.environ.get("LD_LIBRARY_PATH_ORIG", ""),
    )


@contextmanager
def _sharing(database: LocalServer) -> Iterator[None]:
    """Share the database with other copies of the program.

    Each copy holds a lock file, which a crash frees. The last to leave stops the server.
    """
    database.make_home()
    door = FileLock(database.home / "copies.lock")
    own = FileLock(database.home / f"copy-{secrets.token_hex(8)}.lock")
    with door:
        own.acquire()
    try:
        yield
    finally:
        with door:
            own.release()
            in_use = [path for path in database.home.glob("copy-*.lock") if not _clear(path)]
            if not in_use:
                database.stop()


def _clear(lock: Path) -> bool:
    """Remove a lock file unless a running copy holds it. Return whether it is gone."""
    try:
        FileLock(lock).acquire(blocking=False).lock.release()
    except Timeout:
        return False
    lock.unlink(missing_ok=True)
    return True


def _serve(engine: Engine) -> None:
    settings, matcher = Settings.read(), engine.store.deps.matcher
    run_in_thread(lambda: matcher.learned_in(matcher.languages[engine.world.language]).classifier)
    config = uvicorn.Config(
        make_app(engine, settings),
        access_log=False,
        log_config=None,
        timeout_keep_alive=65,
        timeout_graceful_shutdown=_FINISHING_SECONDS,
    )
    server, listening = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def follow_the_game() -> None:
        with suppress(OSError):
            while os.read(0, 4096):
                pass
        server.should_exit = True

    threading.Thread(target=follow_the_game, daemon=True).start()
    url = f"http://127.0.0.1:{listening.getsockname()[1]}"
    print(json.dumps({"url": url, "key": settings.api_key}), flush=True)
    server.run([listening])
