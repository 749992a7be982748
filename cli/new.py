"""`forsooth new`: a small working world to start from."""

import os
import re
import shlex
from argparse import Namespace
from pathlib import Path

from forsooth.cli.schema import schema_text
from forsooth.world.errors import InputError
from forsooth.world.files.loader import bundled
from forsooth.world.text import clean

SCHEMA_LINE = "# yaml-language-server: $schema=world.schema.json"

_STARTER = Path(__file__).with_name("starter")


def run(options: Namespace) -> int:
    folder = Path(os.path.expanduser(options.name))
    name, files = name_for(folder), {}
    for path in _STARTER.rglob("*.yaml"):
        text = path.read_text("utf-8").replace("name: starter", f'name: "{name}"')
        files[path.relative_to(_STARTER)] = text
    make_folder(folder, files)
    return 0


def name_for(folder: Path) -> str:
    name = re.sub(r"[^\w-]+", "-", clean(folder.name)).strip("-")[:64]
    if not name:
        raise InputError(f"{str(folder)!r} cannot name a world. Use letters, digits and dashes.")
    if name in bundled():
        raise InputError(
            f"{name} is a bundled world, and they would share threads. Pick another name."
        )
    return name


def make_folder(folder: Path, files: dict[Path, str]) -> None:
    files = files | {Path("world.schema.json"): schema_text()}
    try:
        folder.mkdir(parents=True, exist_ok=folder.is_dir() and not os.listdir(folder))
        for path, text in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(text, "utf-8")
    except FileExistsError:
        raise InputError(f"{folder} exists, and is left as it is. Pick another name.") from None
    except OSError as error:
        raise InputError(f"{folder} cannot be made: {error.strerror}.") from None
    made = ", ".join(sorted(path.as_posix() for path in files if path.suffix == ".yaml"))
    print(f"Made {folder} with {made}. Try: forsooth chat {shlex.quote(str(folder))} --reload")
