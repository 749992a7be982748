"""`forsooth serve`: the HTTP service and the playground."""

import gc
import logging
import os
import socket
import sys
import tempfile
from argparse import Namespace
from typing import Any

import uvicorn

from forsooth.engine import Engine
from forsooth.settings import Settings
from forsooth.world.errors import InputError

# How a worker process is told what to serve.
_WORLD, _RELOAD = "_FORSOOTH_SERVE", "_FORSOOTH_RELOAD"


def run(options: Namespace) -> int:
    from forsooth.service.access import is_loopback

    if not (Settings.read().api_key or is_loopback(options.host)):
        raise InputError(
            f"Serving on {options.host} needs FORSOOTH_API_KEY. Set it to a long secret."
        )
    if options.workers < 1:
        raise InputError("--workers must be 1 or more.")
    try:
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        listening = socket.create_server((options.host, options.port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot listen on port {options.port}: {error}. Try another --port."
        ) from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    os.environ.update({_WORLD: options.world, _RELOAD: "1" * options.reload})
    settings: dict[str, Any] = {
        "access_log": False,
        "log_level": "warning",
        "timeout_keep_alive": 65,
    }
    with listening, tempfile.TemporaryDirectory(prefix="forsooth-metrics-") as shared:
        if options.workers == 1:
            server = uvicorn.Server(uvicorn.Config(worker(), **settings))
            _announce(listening)
            server.run([listening])
        else:
            Engine(options.world).close()  # a fault is told once, and clearly
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
            _announce(listening)
            target, fd = f"{__name__}:worker", listening.fileno()
            uvicorn.run(
                target,
                factory=True,
                fd=fd,
                workers=options.workers,
                timeout_worker_healthcheck=60,
                **settings,
            )
    return 0


def worker() -> Any:
    from forsooth.service.app import make_app  # after the metrics' folder has been named

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("forsooth").setLevel(logging.INFO)
    app = make_app(Engine(os.environ[_WORLD]), Settings.read(), bool(os.environ[_RELOAD]))
    # With hundreds of turns in flight, the collector would go through all of them again and again.
    gc.freeze()
    gc.set_threshold(50_000)
    sys.setswitchinterval(0.05)  # and each of them would wake every 5 ms, to ask for the GIL
    return app


def _announce(listening: socket.socket) -> None:
    host, port = listening.getsockname()[:2]
    print(f"The playground is at http://{f'[{host}]' if ':' in host else host}:{port}/", flush=True)
