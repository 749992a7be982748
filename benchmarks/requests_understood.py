"""Are requests understood, and do look-alikes leave the state alone?"""

import argparse

from common import SETS, fresh_thread, json_lines, report


def passes(case):
    # With the documents done, a move that is wrongly tried would succeed, so it shows.
    ready = case["world"] == "palace" and not case["expect"] and not case["before"]
    for state in [None, {"documents_organized": True}] if ready else [None]:
        chat = fresh_thread(case["world"], state=state)
        for line in case["before"]:
            chat.say(line)
        turn = chat.say(case["text"])
        chat.delete()
        if not as_expected(turn, case["expect"]):
            return False, turn
    return True, turn


def as_expected(turn, expect):
    if expect is None:
        return not turn.receipt.changes
    if "action" in expect:
        return expect["action"] in [result.action for result in turn.results]
    if "offer" in expect:
        offered = [option.id for option in turn.pending.options] if turn.pending else None
        return offered == expect["offer"] and not turn.receipt.changes
    return any(
        result.success and result.args.get("profession") == expect["commits"]
        for result in turn.results
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", nargs="?", default=SETS / "requests.jsonl")
    parser.add_argument("--misses", action="store_true", help="print each line that fails")
    options = parser.parse_args()
    outcomes = {"request": [], "lookalike": []}
    for case in json_lines(options.path):
        passed, turn = passes(case)
        outcomes[case["kind"]].append(passed)
        if options.misses and not passed:
            print(f"{case['kind']} {case['before']} {case['text']!r} → {turn.reply[:70]!r}")
    requests, lookalikes = outcomes.values()
    report("Requests understood", sum(requests), len(requests))
    report("Look-alikes that acted", lookalikes.count(False), len(lookalikes))


if __name__ == "__main__":
    main()
