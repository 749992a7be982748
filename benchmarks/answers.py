"""Does the reply, with no model, hold the answer? In the valley, with a wiki ingested.

A question's line has `question` and `any_of`, which is empty if the guide should not know.
One with `told` is about the player: those lines are said first, and `never` must not be given.
"""

import argparse
import statistics
import time
import uuid
from pathlib import Path

from common import json_lines, report

from forsooth import Engine


def holds(text, parts):
    return any(part.lower() in text.lower() for part in parts)


def measure(engine, cases, misses):
    right, wrong, found, lengths, times = [], [], [], [], []
    for case in cases:
        player = uuid.uuid4().hex
        for line in case.get("told", []):
            engine.thread(f"{player}-told", player=player).say(line)
        chat, began = engine.thread(player, player=player), time.perf_counter()
        turn = chat.say(case["question"])
        times += [time.perf_counter() - began] * bool(turn.sources)
        engine.erase_player(player)
        unknown, wanted = holds(turn.reply, ["don't know", "모르겠"]), case["any_of"]
        good = (holds(turn.reply, wanted) if wanted else unknown) and not holds(
            turn.reply, case.get("never", [])
        )
        right += [good] * bool(wanted or "told" in case)
        wrong.append(not good and not unknown)
        lengths.append(len(turn.reply))
        if wanted and str(case.get("page")).endswith(".md"):
            passages = engine.knowledge.search(case["question"], k=6)
            found.append(any(holds(passage.text, wanted) for passage in passages))
        if misses and not good:
            print(*case.get("told", []), case["question"], wanted, "→", repr(turn.reply[:200]))
    report("Right replies", sum(right), len(right))
    report("Replies that gave something else", sum(wrong), len(wrong))
    if len(times) > 1:
        report("Answers in the top six passages", sum(found), len(found))
        print(f"Nine in ten are under {statistics.quantiles(lengths, n=10)[-1]:.0f} characters")
        print(f"A document's answer, p95: {statistics.quantiles(times, n=20)[-1] * 1000:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, nargs="+")
    parser.add_argument("--wiki", action="append", default=[], help="use a scratch FORSOOTH_HOME")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    with Engine("valley", model=False) as engine:
        for folder in options.wiki:
            engine.knowledge.ingest(folder)
        for line in ("Where is the well?", "우물 어디 있어?"):  # so that loading is not timed
            engine.thread(uuid.uuid4().hex).say(line)
        for path in options.questions:
            print(path.name)
            measure(engine, json_lines(path), options.misses)


if __name__ == "__main__":
    main()
