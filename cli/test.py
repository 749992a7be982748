"""`forsooth test`: runs a world's conversations, with no model."""

from argparse import Namespace
from textwrap import indent

from forsooth.cli.recording import record
from forsooth.cli.scratch import scratch_engine
from forsooth.cli.terminal import show
from forsooth.engine import Engine
from forsooth.rehearsal import rehearsing
from forsooth.world.errors import InputError
from forsooth.world.world import World


def run(options: Namespace) -> int:
    world = World.load(options.world)
    if options.record is not None:
        with Engine(world, model=False) as engine:
            if not engine.store.row(options.record):
                raise InputError(f"{world.name} has no thread {options.record!r}.")
            path = record(engine, engine.thread(options.record), options.record)
        show(f"Written to {path}.")
        return 0
    passed = failed = 0
    with scratch_engine(world, False) as engine, rehearsing(engine.store) as rehearsal:
        for report in rehearsal.run_tests():
            if report.faults:
                failed += 1
                show(f"FAIL  {report.name}", "warning")
                show(indent("\n".join([report.place, *report.faults]), " " * 6))
            else:
                passed += 1
                show(f"ok    {report.name}")
    show(f"{passed} passed, {failed} failed.")
    return int(bool(failed))
