"""Is a model followed when it is right, and stopped when it is rash? And what does it then say?

Each line is as `forsooth eval` takes it, with its `world` if that is not the file's folder.
A line that should do nothing may give `rash`, the action and arguments to propose all the same.
With --record and --answers, a model stands in for a hosted one, as in false_claims.py.
"""

import argparse
import json
import uuid
from functools import cache
from pathlib import Path

from common import Replay, json_lines, report

from forsooth import Engine


class Proposer:
    timeout, is_scripted, answer = 600, True, None

    def complete(self, messages, schema, deadline):
        return json.dumps({"say": ""} | self.answer)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--rash", metavar="KIND", help="on such lines, propose the nearest action")
    parser.add_argument("--record", type=Path)
    parser.add_argument("--answers", type=Path)
    options = parser.parse_args()
    replays = options.record or options.answers
    model = Replay(options.answers) if replays else Proposer()
    engine = cache(lambda world, model: Engine(world, model=model))
    followed, acted, calls = [], [], []
    for case in json_lines(options.path):
        world, id = case.get("world") or options.path.parent, uuid.uuid4().hex
        plain = engine(world, False).thread(id, state=case.get("state"))
        for line in case.get("earlier", []):
            plain.say(line, to=case.get("to"))
        model.answer = {key: case.get(key) for key in ("action", "args", "then")}
        rash = case.get("rash")
        if options.rash and case.get("kind") == options.rash:
            rash = {"action": nearest(engine(world, False), case)}
        model.answer = rash or model.answer
        turn = engine(world, model).thread(id).say(case["text"], to=case.get("to"))
        plain.delete()
        tried = [result.action for result in turn.results]
        if case["action"] and (replays or case["action"] not in tried):
            print(case["action"] in tried, case["text"], "→", repr(turn.reply))
        elif replays:
            print(
                not tried,
                case["text"],
                "→",
                repr(turn.reply),
                *(dropped.reason for dropped in turn.receipt.dropped),
            )
        followed += [case["action"] in tried] * bool(case["action"])
        acted += [bool(tried)] * bool(rash)
        if rash and tried:
            print("Acted:", case["text"], "→", *tried)
        calls.append(turn.receipt.usage.calls)
    report("Right actions tried", sum(followed), len(followed))
    if acted:
        report("Rash proposals that acted", sum(acted), len(acted))
    report("Turns with at most two calls", sum(count <= 2 for count in calls), len(calls))
    if options.record:
        model.write(options.record)


def nearest(engine, case):
    matcher = engine.store.deps.matcher
    language = matcher.languages.of(case["text"])
    scores = matcher.learned_in(language).as_requests(language.read(case["text"]))
    return max((score, name) for by_action in scores for name, score in by_action.items())[1]


if __name__ == "__main__":
    main()
