"""Yeses, refusals and unrelated talk, from public data sets that people wrote and labelled.

The folder holds sgd-confirm.jsonl, clinc150.tsv and 3i4k.tsv; docs/guarantees.md describes them.
Lines go through the whole graph, with LangGraph's in-memory checkpointer.
"""

import argparse
from pathlib import Path

from common import json_lines, report
from langgraph.checkpoint.memory import InMemorySaver

from forsooth.graph import build_graph

CONFIG = {"configurable": {"thread_id": "benchmark"}}
ANSWERS = ("yes", "no", "maybe", "cancel")


def commits(graph, text):
    """Does this reply take an offer that has one option?"""
    graph = graph.copy({"checkpointer": InMemorySaver()})
    proposal = {"action": "choose_profession", "args": {"profession": "rancher"}}
    graph.invoke({"proposal": proposal}, CONFIG, durability="exit")
    output = graph.invoke(None, CONFIG, context={"text": text}, durability="exit")
    return bool(output["state"]["skill_choices"])


def acts(graph, text):
    """Counts any action tried, even a refused one: in another state it would have gone through."""
    return bool(graph.invoke({"text": text})["results"])


def labelled(path):
    rows = (line.split("\t", 1) for line in path.read_text("utf-8").splitlines())
    return [(row[0], row[1]) for row in rows if len(row) == 2 and row[1].strip()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["answers", "unrelated"])
    parser.add_argument("--misses", action="store_true", help="print each line that fails")
    options = parser.parse_args()

    def measure(what, lines, test, graph, wanted):
        hits = [test(graph, line) for line in lines]
        if options.misses:
            print(*(line for line, hit in zip(lines, hits, strict=True) if hit != wanted), sep="\n")
        report(what, sum(hits), len(lines))

    clinc = labelled(options.folder / "clinc150.tsv")
    if options.only != "unrelated":
        valley = build_graph("valley")
        sgd = json_lines(options.folder / "sgd-confirm.jsonl")
        plain = [row["user"] for row in sgd if set(row["acts"]) == {"AFFIRM"}]
        asking = [row["user"] for row in sgd if set(row["acts"]) == {"AFFIRM", "REQUEST"}]
        noes = [row["user"] for row in sgd if "AFFIRM" not in row["acts"]]
        measure("SGD plain yeses taken", plain, commits, valley, True)
        measure("SGD yeses with a question taken", asking, commits, valley, True)
        measure("SGD refusals and corrections taken as yes", noes, commits, valley, False)
        noes = [text for intent, text in clinc if intent in ANSWERS[1:]]
        measure("CLINC no, maybe and cancel taken as yes", noes, commits, valley, False)
    if options.only != "answers":
        palace = build_graph("palace")
        talk = [text for intent, text in clinc if intent not in ANSWERS]
        measure("CLINC unrelated lines that tried an action", talk, acts, palace, False)
        talk = [text for _, text in labelled(options.folder / "3i4k.tsv")]
        measure("3i4K lines that tried an action", talk, acts, palace, False)


if __name__ == "__main__":
    main()
