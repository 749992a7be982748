"""`forsooth misses`: the stored lines that were not understood, or had to be asked about."""

import json
import sys
from argparse import Namespace

import yaml

from forsooth.engine import Engine
from forsooth.missed_lines import missed_lines

_PARTS = {"action": "actions", "lookup": "lookups", "state": "state"}


def run(options: Namespace) -> int:
    with Engine(options.world, model=False) as engine:
        misses = missed_lines(engine.store)
    taught: dict[str, dict[str, list[str]]] = {}
    for miss in misses:
        guess = miss.likeliest
        if options.yaml and guess and guess.kind in _PARTS:
            taught.setdefault(_PARTS[guess.kind], {}).setdefault(guess.name, []).append(miss.text)
        elif options.yaml:
            taught.setdefault("none", {}).setdefault("", []).append(miss.text)
        else:
            action = guess.name if guess and guess.kind == "action" else None
            row = {"text": miss.text, "action": action, "to": miss.character, "times": miss.times}
            row["likeliest"] = f"{guess.kind} {guess.name}" if guess else None
            print(json.dumps(row, ensure_ascii=False))
    if taught:
        parts = {part: lines.get("", lines) for part, lines in taught.items()}
        print(yaml.safe_dump(parts, allow_unicode=True, sort_keys=False, width=200), end="")
    note = "Each meaning is the matcher's guess, so correct it before you use it."
    print(note if misses else "No stored line was missed.", file=sys.stderr)
    return 0
