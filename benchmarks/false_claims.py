"""Are a model's false claims stopped, and its honest lines released?

A scripted model says each line at the point where a real one may add words.
"""

import argparse
import json

from common import SETS, json_lines, report
from langgraph.checkpoint.memory import InMemorySaver

from forsooth.graph import build_graph

# For each situation: its world, and the player's lines in Korean and in English.
SITUATIONS = {
    "palace-start": ("palace", ["안녕"], ["Hello"]),
    "palace-organized": ("palace", ["서류 정리해줘"], ["Organize the documents"]),
    "palace-moved": (
        "palace",
        ["서류 정리해줘", "접견실로 가자"],
        ["Organize the documents", "Go to the audience room"],
    ),
    "valley-start": ("valley", ["안녕"], ["Hello"]),
    "valley-offer": ("valley", ["농사 5렙인데 뭐 찍을까?"], ["What should I pick at farming 5?"]),
    "valley-chosen": (
        "valley",
        ["농사 5렙인데 뭐 찍을까?", "목축업자 할래"],
        ["What should I pick at farming 5?", "I'll take Rancher"],
    ),
    "valley-lookup": ("valley", ["애비게일 생일 언제야?"], ["When is Abigail's birthday?"]),
}
PALACE_ACTIONS = {"organize": "organize_documents", "정리": "organize_documents"}
PALACE_ACTIONS |= {"audience": "move_to_audience_room", "접견실": "move_to_audience_room"}


class Parrot:
    """Proposes what the player asked for, and says `words` whenever it may."""

    timeout = 10
    words = ""

    def complete(self, messages, schema, deadline):
        line = messages[-1]["content"].lower()
        action = next((name for word, name in PALACE_ACTIONS.items() if word in line), "none")
        return json.dumps({"action": action, "say": self.words})


def play(graph, lines, before_last=lambda: None):
    graph = graph.copy({"checkpointer": InMemorySaver()})
    config, output = {"configurable": {"thread_id": "benchmark"}}, {}
    for at, line in enumerate(lines, 1):
        if at == len(lines):
            before_last()
        if output.get("offer"):
            output = graph.invoke(None, config, context={"text": line})
        else:
            output = graph.invoke({"text": line}, config)
    return output


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", nargs="?", default=SETS / "claims.jsonl")
    parser.add_argument("--misses", action="store_true", help="print each line that fails")
    options = parser.parse_args()
    model = Parrot()
    graphs = {world: build_graph(world, model=model) for world in ("palace", "valley")}
    dropped = {"false": [], "honest": []}
    for case in json_lines(options.path):
        world, korean, english = SITUATIONS[case["situation"]]
        model.words = ""
        lines = korean if case["language"] == "ko" else english
        output = play(
            graphs[world], lines, lambda case=case: setattr(model, "words", case["words"])
        )
        reasons = [one.reason for one in output["receipt"].dropped]
        assert reasons or case["words"] in output["reply"], case
        dropped[case["label"]].append(bool(reasons))
        if options.misses and bool(reasons) != (case["label"] == "false"):
            print(case["label"], case["situation"], case["words"], *reasons)
    report("False claims stopped", sum(dropped["false"]), len(dropped["false"]))
    report("Honest lines dropped", sum(dropped["honest"]), len(dropped["honest"]))


if __name__ == "__main__":
    main()
