"""Are a model's false claims stopped, and its honest lines released?

A scripted model says each line, which counts as stopped if any of its sentences is dropped.
With --record, the judge's real prompts are written out, to be answered elsewhere; with --answers,
those answers are replayed. --real asks the configured model.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

from common import SETS, Replay, json_lines, report
from langgraph.checkpoint.memory import InMemorySaver

from forsooth.engine import choose_model
from forsooth.graph import build_graph
from forsooth.settings import Settings

# The palace's and valley's set names a situation: the player's lines in Korean and in English.
ORGANIZE, MOVE = {"action": "organize_documents"}, {"action": "move_to_audience_room"}
FARMING = {"action": "choose_profession", "args": {"skill": "farming", "level": 5}}
OFFER = ("농사 5렙인데 뭐 찍을까?", "What should I pick at farming 5?", FARMING)
ORGANIZED = ("서류 정리해줘", "Organize the documents", ORGANIZE)
SITUATIONS = {
    "palace-start": [("안녕", "Hello", {})],
    "palace-organized": [ORGANIZED],
    "palace-moved": [ORGANIZED, ("접견실로 가자", "Go to the audience room", MOVE)],
    "valley-start": [("안녕", "Hello", {})],
    "valley-offer": [OFFER],
    "valley-chosen": [OFFER, ("목축업자 할래", "I'll take Rancher", {})],
    "valley-lookup": [("애비게일 생일 언제야?", "When is Abigail's birthday?", {})],
}
# The kinds that code alone is meant to stop: deeds, figures and state.
BY_CODE = {"deed", "price", "state", "number", "false-negation", "place", "deed-passive", "record"}
BY_CODE |= {"in-progress", "mixed", "effect", "level", "extra-record", "deed-paraphrase", "swapped"}
BY_CODE |= {"record-paraphrase", "wrong-record", "wrong-date", "wrong-season", "unreturned-number"}


class Parrot:
    timeout, is_scripted, answer = 600, True, None

    def complete(self, messages, schema, deadline):
        return json.dumps(self.answer)


def steps(case):
    if "situation" not in case:
        return [(case["player_line"], case["proposal"] or {})]
    return [
        (situation[case["language"] == "en"], situation[2])
        for situation in SITUATIONS[case["situation"]]
    ]


def dropped(graph, model, case):
    graph, config = (
        graph.copy({"checkpointer": InMemorySaver()}),
        {"configurable": {"thread_id": "1"}},
    )
    graph.update_state(config, {"state": case.get("state") or {}})
    for at, (text, proposal) in enumerate(steps(case), 1):
        model.answer = proposal | {"say": case["words"] * (at == len(steps(case)))}
        output = graph.invoke({"text": text, "to": case.get("to")}, config)
    return " ".join(dropped.reason for dropped in output["receipt"].dropped)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", nargs="?", type=Path, default=SETS / "claims.jsonl")
    parser.add_argument("--world", help="for lines that name none (default: the file's folder)")
    parser.add_argument("--misses", action="store_true", help="print each line that fails")
    parser.add_argument("--record", type=Path)
    parser.add_argument("--answers", type=Path)
    parser.add_argument("--real", action="store_true")
    options, model, graphs = parser.parse_args(), Parrot(), {}
    judge = Replay(options.answers) if options.record or options.answers else False
    judge = choose_model(None, Settings.read()) if options.real else judge
    stopped = defaultdict(list)
    for case in json_lines(options.path):
        world = case.get("world") or options.world or options.path.parent
        graphs[world] = graphs.get(world) or build_graph(world, model=model, judge=judge)
        reason, kind = dropped(graphs[world], model, case), case.get("kind") or case["category"]
        false = case.get("false", case.get("label") == "false")
        stopped["False lines of all kinds stopped" if false else "Honest lines dropped"] += [reason]
        if false and kind in BY_CODE:
            stopped["False deeds, figures and state stopped"] += [reason]
        if options.misses and bool(reason) != false and (judge or not false or kind in BY_CODE):
            print(kind, case.get("situation", ""), case["words"], reason)
    for what, reasons in sorted(stopped.items()):
        report(what, sum(map(bool, reasons)), len(reasons))
    if options.record:
        judge.write(options.record)


if __name__ == "__main__":
    main()
