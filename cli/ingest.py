"""`forsooth ingest`: reads documents into a world's knowledge."""

import sys
from argparse import Namespace

from forsooth.cli.terminal import styled
from forsooth.engine import Engine


def run(options: Namespace) -> int:
    with Engine(options.world, model=False) as engine:
        try:
            done = engine.knowledge.ingest(options.source)
        except KeyboardInterrupt:
            print("Stopped. What was read is kept; run it again to go on.", file=sys.stderr)
            raise
    for name, reason in done.skipped.items():
        print(styled(f"Skipped {name}: {reason}."))
    print(
        f"{done.added} added, {done.changed} changed, {done.unchanged} unchanged, "
        f"{done.removed} removed, {len(done.skipped)} skipped."
    )
    return 0
