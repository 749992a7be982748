"""`forsooth db`: the private local server."""

import sys
from argparse import Namespace

from forsooth.settings import Settings
from forsooth.storage.local import LocalServer


def run(options: Namespace) -> int:
    settings = Settings.read()
    server = LocalServer(settings.home, bool(settings.embeddings))
    if settings.postgres_uri:
        print("POSTGRES_URI is set, so the private server is not the one in use.", file=sys.stderr)
    if options.what == "uri":
        print(server.start())
    elif options.what == "stop":
        print("Stopped." if server.stop() else "It was not running.")
    elif process := server.process():
        print(f"Running as process {process.pid}, with its data in {server.data}.")
    else:
        print(f"Stopped. It starts when it is needed, with its data in {server.data}.")
    return 0
