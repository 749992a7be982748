"""What the benchmarks share."""

import json
import uuid
from functools import cache
from pathlib import Path

from forsooth import Engine

SETS = Path(__file__).with_name("sets")


@cache
def engine(world):
    return Engine(world, model=False)


def fresh_thread(world, **options):
    return engine(world).thread(f"benchmark-{uuid.uuid4().hex}", **options)


def json_lines(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines() if line]


def report(what, count, total):
    print(f"{what}: {count:,} of {total:,} ({count / max(total, 1):.1%})")
