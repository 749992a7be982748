"""`forsooth serve`: the HTTP service and the playground."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from argparse import Namespace
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

import uvicorn

from forsooth.engine import Engine
from forsooth.service.access import is_loopback
from forsooth.settings import Settings
from forsooth.world.errors import InputError

_BACKLOG = 2048
_POLL_SECONDS = 0.5  # between checks that each worker is alive
_SWITCH_SECONDS = 0.05


def run(options: Namespace) -> int:
    if not (Settings.read().api_key or is_loopback(options.host)):
        raise InputError(
            f"Serving on {options.host} needs FORSOOTH_API_KEY. Set it to a long secret."
        )
    if options.workers < 1:
        raise InputError("--workers must be 1 or more.")
    sockets = _listen(options.host, options.port, options.workers)
    if options.workers == 1:
        server = _server(options)
        _announce(sockets[0])
        server.run(sockets)
        return 0
    Engine(options.world).close()  # a fault is told once, and clearly
    with tempfile.TemporaryDirectory(prefix="forsooth-metrics-") as shared:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
        _announce(sockets[0])
        _supervise(options, sockets)
    return 0


def _listen(host: str, port: int, count: int) -> list[socket.socket]:
    """Open the sockets that the workers listen on.

    On one shared socket, the first worker to wake would take every waiting connection. Linux deals
    connections out evenly among several sockets on one port.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        first = socket.create_server((host, port), family=family, backlog=_BACKLOG)
        sockets, address = [first] * count, (host, first.getsockname()[1])
        if count > 1 and sys.platform == "linux":
            first.close()  # it has shown that no one else has the port
            sockets = [
                socket.create_server(address, family=family, backlog=_BACKLOG, reuse_port=True)
                for _ in range(count)
            ]
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on port {port}: {error}. Try another --port.") from None
    for listening in sockets:
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets


def _supervise(options: Namespace, sockets: list[socket.socket]) -> None:
    """Keep a worker running on each socket until a signal comes, and then let them finish."""
    stopping, context = threading.Event(), multiprocessing.get_context("spawn")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    workers: dict[int, BaseProcess] = {}
    while not stopping.wait(_POLL_SECONDS if workers else 0):
        for at, listening in enumerate(sockets):
            if at not in workers or not workers[at].is_alive():
                workers[at] = context.Process(target=_work, args=(options, listening))
                workers[at].start()
    for worker in workers.values():
        worker.terminate()
    for worker in workers.values():
        worker.join()


def _work(options: Namespace, listening: socket.socket) -> None:
    server, parent = _server(options), multiprocessing.parent_process()

    def follow_parent() -> None:
        if parent:
            parent.join()
            server.should_exit = True

    threading.Thread(target=follow_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run([listening])


def _server(options: Namespace) -> uvicorn.Server:
    from forsooth.service.app import make_app  # after the metrics' folder has been named

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("forsooth").setLevel(logging.INFO)
    app = make_app(Engine(options.world), Settings.read(), options.reload)
    # Collect less often, since each collection scans the objects of every turn in flight.
    gc.freeze()
    gc.set_threshold(50_000)
    # Threads that wait for the GIL wake every 5 ms by default, which is costly with hundreds.
    sys.setswitchinterval(_SWITCH_SECONDS)
    quiet: dict[str, Any] = {"access_log": False, "log_level": "warning"}
    return uvicorn.Server(uvicorn.Config(app, timeout_keep_alive=65, backlog=_BACKLOG, **quiet))


def _announce(listening: socket.socket) -> None:
    host, port = listening.getsockname()[:2]
    print(f"The playground is at http://{f'[{host}]' if ':' in host else host}:{port}/", flush=True)
