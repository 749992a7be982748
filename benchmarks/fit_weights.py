"""Learns the weights in understanding/doubts.py, and prints them.

Each folder is a world with labelled `lines.jsonl`, a `taught.yaml`, or both. A taught world counts
twice, with and without its teaching, and some of its taught lines are kept back as further cases.
"""

import argparse
from pathlib import Path

import numpy
from common import json_lines

from forsooth import World
from forsooth.teaching.measuring import as_line, untaught, with_lines_kept_back
from forsooth.understanding.doubts import WEIGHTS, is_taught
from forsooth.understanding.matcher import Matcher
from forsooth.understanding.ranking import Ranking

NAMES = list(WEIGHTS)
# Evidence for a request, or of either sign. All else can only count against one.
FOR = {"score", "lead over other actions", "lead over other talk"}
OTHER_TALK = 2  # a line that is no such request counts double, as these sets are mostly requests
EITHER = {"bias", "no grammar"}


def cases(world, lines):
    """Yield whether each line's best action is taught, the evidence, and whether it is meant."""
    matcher = Matcher(world)
    for meant, text in lines:
        line = as_line(world, matcher, meant, text)
        match = line.clauses and Ranking(line, matcher.learned_in(line.language)).match()
        if match and match.likelihood:
            evidence = match.evidence | {"bias": 1}
            row = [evidence.get(name, 0) for name in NAMES]
            yield is_taught(match.target), row, match.target.name == meant


def fit(rows, answers, prior):
    """Logistic regression by gradient descent, with each weight drawn towards its prior."""
    rows, answers, weights = numpy.array(rows, float), numpy.array(answers, float), prior.copy()
    low = [0 if name in FOR else -numpy.inf for name in NAMES]
    high = [numpy.inf if name in FOR | EITHER else 0 for name in NAMES]
    importance = numpy.where(answers, 1, OTHER_TALK)
    for _ in range(20_000):
        errors = (1 / (1 + numpy.exp(-rows @ weights)) - answers) * importance
        slope = (rows.T @ errors + 0.5 * (weights - prior)) / len(rows)
        weights = numpy.clip(weights - slope, low, high)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    found = []
    for folder in parser.parse_args().folders:
        world, path = World.load(folder), folder / "lines.jsonl"
        labelled = json_lines(path) if path.exists() else []
        lines = [(case["action"] or "", case["text"]) for case in labelled]
        taught, kept_back = with_lines_kept_back(world)
        found += cases(untaught(world), lines + kept_back)
        found += cases(taught, lines + kept_back) if kept_back else []
    columns, prior = [], numpy.array([4.0 * (name in FOR) for name in NAMES])
    for wanted in (False, True):
        _, rows, answers = zip(*(case for case in found if case[0] == wanted), strict=True)
        columns.append(prior := fit(rows, answers, prior))
    for name, plain, taught in zip(NAMES, *columns, strict=True):
        print(f'    "{name}": ({plain:.1f}, {taught:.1f}),')


if __name__ == "__main__":
    main()
