"""Damaged worlds and exports, and jumbled lines, give a result or one of our own errors.

EXAMPLES=5000 makes it a long run.
"""

import copy
import json
import os
import random
import uuid

import yaml

from forsooth import ForsoothError, World, WorldError
from forsooth.exports import _checksum
from forsooth.graph import build_graph
from forsooth.understanding.proofreading import proofread
from forsooth.world.files.loader import bundled, find_world
from forsooth.world.search.findings import explore

EXAMPLES = int(os.environ.get("EXAMPLES", 30))
JUNK = [None, True, -1, 0, 2**70, 1.5, "", "x", "{{", "{{ 1 / 0 }}", "{{ [] }}", "state", "gold"]
JUNK += ["a\0", "\ud800", [], {}, [[]], [None], {"en": []}, {"x": 1}, [1, 0], "records"]


def damaged(data, rng):
    data = copy.deepcopy(data)
    holders = [data]
    for holder in holders:
        items = holder.values() if isinstance(holder, dict) else holder
        holders += [item for item in items if item and isinstance(item, dict | list)]
    for holder in rng.sample(holders, rng.choice([1, 1, 2])):
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if rng.random() < 0.25:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(rng.choice(JUNK))
    return data


def test_the_world_loader_and_the_check(tmp_path):
    rng, loaded = random.Random(0), 0
    whole = yaml.safe_load((bundled()["tavern"] / "world.yaml").read_text("utf-8"))
    for _ in range(EXAMPLES):
        (tmp_path / "world.yaml").write_text(
            json.dumps(damaged(whole, rng), ensure_ascii=False), "utf-8", "replace"
        )
        try:
            proofread(World(find_world(tmp_path), faults := []), examples_too=False)
            if not faults:
                explore(World.load(tmp_path), limit=20, seconds=1)
                loaded += 1
        except WorldError as error:
            assert "world.yaml:" in str(error)  # noqa: PT017
    assert 0 < loaded < EXAMPLES


def test_the_export_reader(tavern, new_id):
    inn, rng, restored = (
        tavern.thread(new_id(), state={"quest": 3, "gold": 40}),
        random.Random(0),
        0,
    )
    for text, to in [("My cat is Nabi.", None), ("Open the cellar", "wick"), ("Buy an ale", None)]:
        inn.say(text, to=to)
    inn.undo()
    inn.save("slot")
    inn.act("buy_lantern")
    whole = inn.export()
    del whole["checksum"]
    for _ in range(EXAMPLES):
        data = damaged(whole, rng)
        try:  # with a right checksum, so that the damage gets past it
            thread = tavern.restore(data | {"checksum": _checksum(data)}, uuid.uuid4().hex)
            for call in (lambda: thread.say("again"), thread.undo, thread.undo, thread.reset):  # noqa: B023
                call()
            restored += 1
        except ForsoothError as error:
            assert "PostgreSQL" not in str(error)  # noqa: PT017
    assert 0 < restored < EXAMPLES


def test_no_talk_makes_goods_from_nothing():
    words = """buy sell give me I'll take two -3 0 1.5 million ale ales bread pelt pelts lantern and
    free please not ? , yes again
    맥주 빵 모피 두 개 잔 줘 살게 팔게 공짜 마이너스 랑 응 {{7*7}} §1 \ue000"""
    graph, rng, acted = build_graph("tavern"), random.Random(0), 0
    for _ in range(5 * EXAMPLES):
        text = " ".join(rng.choices(words.split(), k=rng.randint(1, 6)))
        state = graph.invoke({"text": text, "to": rng.choice(["mira", "bram"])})["state"]
        worth = sum(
            record["count"] * {"ale": 4, "bread": 2, "pelt": 6}[record["item"]]
            for record in state["inventory"]
        )
        assert state["gold"] + worth == 34, text
        acted += state["gold"] != 16
    assert acted
