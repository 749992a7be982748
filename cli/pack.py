"""`forsooth pack`: one folder that runs a world's service with no Python and no network."""

from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from forsooth.cli.terminal import show
from forsooth.world.errors import InputError
from forsooth.world.world import World


def run(options: Namespace) -> int:
    if not find_spec("PyInstaller"):
        raise InputError("Packing needs the `pack` extra: uv run --extra pack forsooth pack …")
    from forsooth.shipping.packing import NOTICES, PROGRAM, pack

    world, folder = World.load(options.world), Path(options.folder)
    show(f"Packing {world.name}. This takes a minute or two.")
    try:
        notices = pack(world, folder)
    except OSError as error:
        raise InputError(f"{folder} could not be written: {error}.") from None
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    size = sum(path.stat().st_size for path in files)
    show(f"Wrote {folder} ({size / 1e6:.0f} MB). Your game starts {PROGRAM} in it.")
    show(f"Ship {NOTICES} with it. These parts are copyleft, and docs/shipping.md says what to do:")
    for notice in notices:
        if notice.is_copyleft:
            show(f"  {notice.name}: {notice.licence}")
    return 0
