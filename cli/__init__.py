"""The `forsooth` command. Each command imports what it needs when it runs, so `--help` is quick."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from forsooth.world.errors import ForsoothError

_WORLD = "a bundled world (tavern, village, station, valley, palace), or a folder with a world.yaml"


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="forsooth", description="Characters whose words never get ahead of the world."
    )
    root.add_argument("--version", action="version", version=f"forsooth {version('forsooth')}")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    chat = commands.add_parser("chat", help="talk to a world's character")
    chat.add_argument("world", help=_WORLD)
    chat.add_argument("--thread", help="the conversation to go on with (default: the player's own)")
    chat.add_argument("--player", help="whose thread it is, if it is new")

    serve = commands.add_parser("serve", help="the HTTP service and the playground")
    serve.add_argument("world", help=_WORLD)
    serve.add_argument("--host", default="127.0.0.1", help="any other than loopback needs a key")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000")
    serve.add_argument("--workers", type=int, default=1, help="processes (default: 1)")
    for command in (chat, serve):
        command.add_argument(
            "--reload", action="store_true", help="follow the world as it is edited"
        )

    ingest = commands.add_parser("ingest", help="read documents for a world to answer from")
    ingest.add_argument("world", help=_WORLD)
    ingest.add_argument("source", help="a file, a folder, or a MediaWiki site's URL")

    new = commands.add_parser("new", help="make a small working world to start from")
    new.add_argument("name", help="the folder to make, which also names the world")

    card = commands.add_parser("import", help="make a world from a character card, or add lore")
    card.add_argument("card", help="a card as PNG, JSON or CHARX, or a lorebook as JSON")
    card.add_argument("folder", help="the folder to make; for a lorebook, the world to add it to")
    card.add_argument("--user", default="Player", help="what {{user}} becomes (default: Player)")
    card.add_argument("--language", help="the card's language, as ja (default: detected)")
    card.set_defaults(command="import_card")

    check = commands.add_parser("check", help="find a world's faults, dead actions and soft-locks")
    check.add_argument("world", help=_WORLD)
    check.add_argument("--states", type=int, default=200_000, help="the most states to search")
    check.add_argument("--seconds", type=float, default=50, help="the longest time to search")

    test = commands.add_parser("test", help="run the conversations in a world's tests/")
    test.add_argument("world", help=_WORLD)
    test.add_argument("--record", metavar="THREAD", help="write a played thread as a test instead")

    measure = commands.add_parser("eval", help="measure how well labelled lines are understood")
    measure.add_argument("world", help=_WORLD)
    measure.add_argument("lines", help='a JSON Lines file: {"text": …, "action": …, "args": …}')
    measure.add_argument(
        "--no-model", action="store_true", help="use the matcher, even with a model set"
    )

    teach = commands.add_parser("teach", help="have a model write examples and small talk, once")
    teach.add_argument("world", help="a folder with a world.yaml")
    teach.add_argument("--more", action="store_true", help="ask for another round of small talk")

    misses = commands.add_parser("misses", help="list the stored lines that were not understood")
    misses.add_argument("world", help=_WORLD)
    misses.add_argument("--yaml", action="store_true", help="print them as taught.yaml takes them")

    strings = commands.add_parser("strings", help="a world's texts as CSV, to translate or voice")
    strings.add_argument("direction", choices=["export", "import"])
    strings.add_argument("world", help=_WORLD)
    strings.add_argument("file", nargs="?", help="the CSV file (to export, default: the output)")

    pack = commands.add_parser("pack", help="write a folder that a game can start and ship")
    pack.add_argument("world", help=_WORLD)
    pack.add_argument("folder", help="a new folder, or an earlier pack to replace")

    commands.add_parser("schema", help="print the JSON Schema of world.yaml")
    doctor = commands.add_parser(
        "doctor", help="test the database, the model, the judge and the search"
    )
    doctor.add_argument(
        "world", nargs="?", default="tavern", help="to try the model on (default: tavern)"
    )

    db = commands.add_parser("db", help="the private local PostgreSQL")
    db.add_argument("what", choices=["status", "stop", "uri"], help="uri starts it if need be")
    return root


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows writes to a pipe in its ANSI code page, which lacks most characters.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    options = parser().parse_args(argv)
    try:
        gc.disable()  # importing makes many objects and no garbage
        command = import_module(f"forsooth.cli.{options.command}")
        gc.freeze()
        gc.enable()
        status: int = command.run(options)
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
