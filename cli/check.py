"""`forsooth check`: all that can be found wrong with a world, with no database and no model."""

from argparse import Namespace

from forsooth import conversations
from forsooth.cli.terminal import show
from forsooth.tools.toolbox import Toolbox
from forsooth.understanding.proofreading import proofread
from forsooth.world.errors import WorldError
from forsooth.world.files.loader import find_folder, find_world
from forsooth.world.files.sheets import total_row
from forsooth.world.rules.privacy import leaks, preview_spoilers
from forsooth.world.search.findings import explore
from forsooth.world.world import World


def run(options: Namespace) -> int:
    folder, faults = find_folder(options.world), list[str]()
    try:
        world = World(find_world(folder), faults)
    except WorldError as error:
        return _end(str(error).splitlines())
    loads = not faults
    try:
        Toolbox(world)
    except WorldError as error:
        faults += str(error).splitlines()
    faults += proofread(world, examples_too=loads)
    if not loads:
        return _end(faults, "The states are searched once the world loads.")
    faults += map(str, leaks(world))
    for path in conversations.files(world):
        try:
            conversations.read(path)
        except WorldError as error:
            faults += str(error).splitlines()
    found = explore(world, options.states, options.seconds)
    for goal, way in found.ways.items():
        show(f"{goal}: {' → '.join(map(str, way)) or 'it is so at the start'}")
    notes = [f"Not settled: {doubt}" for doubt in found.doubts]
    notes += [f"Warning: {warning}" for warning in preview_spoilers(world)]
    for name, table in world.spec.tables.items():
        if id := total_row(table):
            notes.append(
                f"Warning: {table.file} ends in {id!r}, which looks like a total. "
                f"It is read as a row of {name}."
            )
    if found.gaps:
        gaps = ", and ".join(found.gaps)
        notes.append(f"Searched {found.states:,} states. The search was NOT complete: {gaps}.")
    else:
        notes.append(f"Searched all {found.states:,} reachable states. The search was complete.")
    notes.append(
        "It assumed that tools and orders succeed, that the game may ask for its own actions and "
        "send any scene at any time, that a line is said to one character at a time, that triggers "
        "may wait, and that the order of records does not matter."
    )
    return _end(faults + found.faults, *notes, proved=not found.gaps)


def _end(faults: list[str], *notes: str, proved: bool = True) -> int:
    for fault in faults:
        show(fault, "warning")
    for note in notes:
        show(note, "quiet")
    doubt = "" if proved or faults else " The search was not complete, so that proves nothing."
    show(f"{len(faults) or 'No'} fault{'' if len(faults) == 1 else 's'} found.{doubt}")
    return int(bool(faults))
