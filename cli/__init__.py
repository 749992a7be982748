"""The `forsooth` command. Each command imports what it needs when it runs, so `--help` is quick."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from forsooth.world.errors import ForsoothError

_WORLD = "a bundled world (palace, valley), or a folder with a world.yaml"


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="forsooth", description="Characters whose words never get ahead of the world."
    )
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    chat = commands.add_parser("chat", help="talk to a world's character")
    chat.add_argument("world", help=_WORLD)
    chat.add_argument("--thread", help="the conversation to go on with (default: the player's own)")
    chat.add_argument("--player", help="whose thread it is, if it is new")

    ingest = commands.add_parser("ingest", help="read documents for a world to answer from")
    ingest.add_argument("world", help=_WORLD)
    ingest.add_argument("source", help="a file, a folder, or a MediaWiki site's URL")

    commands.add_parser("doctor", help="test the database, the model and the search")

    db = commands.add_parser("db", help="the private local PostgreSQL")
    db.add_argument("what", choices=["status", "stop", "uri"], help="uri starts it if need be")
    return root


def main(argv: Sequence[str] | None = None) -> int:
    options = parser().parse_args(argv)
    try:
        status: int = import_module(f"forsooth.cli.{options.command}").run(options)
        sys.stdout.flush()
    except ForsoothError as error:
        print(f"forsooth: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
