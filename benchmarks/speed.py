"""Forsooth beside a textbook LangGraph graph, on one PostgreSQL, with no model and fsync on.

Each measure gets an empty database on the server in the settings, which is dropped afterwards.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Annotated, TypedDict

import psutil
import psycopg
from common import scratch_database, sentences
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.graph import START, StateGraph, add_messages

from forsooth import Engine

PLOT = Path(__file__).parents[1] / "docs/turns.svg"


def ms(call, *args):
    began = time.perf_counter()
    call(*args)
    return (time.perf_counter() - began) * 1000


def stored(uri):
    with psycopg.connect(uri) as sql:
        tables = [table for (table,) in sql.execute("SELECT relname FROM pg_stat_user_tables")]
        size = (
            "SELECT coalesce(sum(pg_column_size(t)), 0), pg_total_relation_size('{0}') FROM {0} t"
        )
        sizes = [sql.execute(size.format(table)).fetchone() for table in tables]
    rows, disk = (sum(column) / 1e6 for column in zip(*sizes, strict=True))
    return f"{rows:.1f} MB of rows, {disk:.1f} MB on disk"


@contextmanager
def langgraph(uri, tuned):
    def window(old, new):
        return add_messages(old, new)[-20:]

    state = TypedDict("State", {"messages": Annotated[list, window if tuned else add_messages]})  # noqa: UP013
    graph, names = StateGraph(state), ["agent", "validate", "execute", "dialogue"]
    for name in names[:3]:
        graph.add_node(name, lambda state: {})
    graph.add_node("dialogue", lambda state: {"messages": [("ai", "All right.")]})
    for edge in pairwise([START, *names]):
        graph.add_edge(*edge)
    with PostgresSaver.from_conn_string(uri) as saver:
        saver.setup()
        app, config = graph.compile(saver), {"configurable": {"thread_id": "t"}}
        options = {"durability": "exit"} if tuned else {}

        yield lambda text: app.invoke({"messages": [("user", text)]}, config, **options)


def around(times, turn):
    """The mean of the hundred turns up to this one, since turns are of many kinds."""
    return statistics.mean(times[max(turn - 100, 20) : turn])


def turns(options):
    with ExitStack() as stack:
        names = ("Textbook graph", "Tuned graph", "Forsooth")
        uris = {name: stack.enter_context(scratch_database()) for name in names}
        engine = stack.enter_context(Engine("valley", postgres_uri=uris["Forsooth"], model=False))
        chat, curves = engine.thread("t", player="p"), {name: [] for name in names}
        says = {
            name: stack.enter_context(langgraph(uris[name], "Tuned" in name)) for name in names[:2]
        }
        lines = list(sentences(10_000))
        # Twenty turns each in rotation, so that the machine's own drift falls on all alike.
        for end in range(20, len(lines) + 1, 20):
            for name, say in ((says if end <= 1000 else {}) | {"Forsooth": chat.say}).items():
                curves[name] += [ms(say, text) for text in lines[end - 20 : end]]
                if end in (100, 1000, 10_000):
                    mean = around(curves[name], end)
                    print(f"{name} at turn {end:,}: {mean:.1f} ms; {stored(uris[name])}")
        young = engine.thread("young", player="q")
        for text in sentences(100):
            young.say(text)
        pairs = [(ms(young.say, text), ms(chat.say, text)) for text in sentences(100, seed=1)]
        print("Side by side, turn 100 and 10,000: {:.1f}, {:.1f} ms".format(*means(pairs)))
        for thread in (young, chat):
            thread.save("here")
        pairs = [(ms(young.undo), ms(chat.undo)) for _ in range(50)]
        print("undo: {:.1f}, {:.1f} ms".format(*means(pairs)))
        pairs = [(ms(young.load, "here"), ms(chat.load, "here")) for _ in range(50)]
        print("load: {:.1f}, {:.1f} ms".format(*means(pairs)))
    if options.plot:
        plot(curves)


def fresh_lines(options):
    """English lines that were not said before, so that no cache of readings can help."""
    rng = random.Random(0)
    people, things = ["my aunt", "the miller", "a stranger", "our cook"], ["boat", "cart", "field"]
    forms = [
        "Did {who} ever tell you about day {n}?",
        "I saw {who} beside the {thing} at milestone {n}.",
        "An ale for table {n}, please",
        "What a night, and only {n} stars over the {thing}",
        "How much is bread for {n} guests?",
    ]
    lines = [
        rng.choice(forms).format(who=rng.choice(people), thing=rng.choice(things), n=number)
        for number in range(1000)
    ]
    with (
        scratch_database() as ours,
        scratch_database() as theirs,
        langgraph(theirs, False) as say,
        Engine("tavern", postgres_uri=ours, model=False) as engine,
    ):
        chat = engine.thread("t", player="p")
        pairs = [(ms(say, line), ms(chat.say, line)) for line in lines]
    textbook, forsooth = means(pairs[-100:])
    print(
        f"New lines at turn 1,000: {textbook:.1f} and {forsooth:.1f} ms, {textbook / forsooth:.1f}x"
    )


def means(pairs):
    return [statistics.mean(column) for column in zip(*pairs, strict=True)]


def plot(curves):
    from matplotlib import pyplot

    pyplot.rcParams["svg.fonttype"] = "none"
    figure, axes = pyplot.subplots(figsize=(7, 3.2), layout="constrained")
    for name, times in curves.items():
        marks = [*range(100, 1000, 100), *range(1000, len(times) + 1, 500)]
        axes.plot(marks, [around(times, turn) for turn in marks], label=name)
    axes.set(xscale="log", xlabel="Turn", ylabel="Milliseconds a turn", ylim=0)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(PLOT, metadata={"Date": None, "Creator": None})


def threads(options):
    """The other threads are copies of a real one's rows."""
    with scratch_database() as few, scratch_database() as many:
        engines = [Engine("valley", postgres_uri=uri, model=False) for uri in (few, many)]
        for engine, uri, count in zip(engines, (few, many), (100, 100_000), strict=True):
            engine.thread("0").say("Hello")
            with psycopg.connect(uri, autocommit=True) as sql:
                sql.execute(_COPIES.format(count - 1))
        pairs = [
            [
                ms(lambda engine=engine, n=n, text=text: engine.thread(str(n)).say(text))
                for engine in engines
            ]
            for at, text in enumerate(sentences(520))
            for n in [at % 100]
        ]
        print("100 and 100,000 stored threads: {:.1f}, {:.1f} ms".format(*means(pairs[20:])))
        for engine in engines:
            engine.close()


_COPIES = """
    INSERT INTO forsooth_threads (world, id, initial, turns, head)
    SELECT world, n, initial, turns, head FROM forsooth_threads, generate_series(1, {0}) n;
    INSERT INTO forsooth_turns (thread, number, turn, moment)
    SELECT key, number, turn, moment FROM forsooth_turns, forsooth_threads WHERE id <> '0';
    INSERT INTO checkpoints
    SELECT 'valley:' || n, '', checkpoint_id, NULL, NULL, checkpoint, metadata
    FROM checkpoints, generate_series(1, {0}) n;
    INSERT INTO checkpoint_blobs SELECT 'valley:' || n, '', channel, version, type, blob
    FROM checkpoint_blobs, generate_series(1, {0}) n;
    ANALYZE"""


def big_world(folder, actions, names):
    def word(number):
        return "".join(
            "bdfgklmnpr"[int(digit)] + "aiu"[at % 3] for at, digit in enumerate(f"{number:04}")
        )

    world = {
        "format": 1,
        "name": f"big-{actions}",
        "languages": ["en"],
        "characters": {"clerk": {"name": "Clerk"}},
        "tables": {"goods": [{"id": f"z{word(n)}"} for n in range(names)]},
        "state": {f"count_{n}": {"type": "int", "default": 0} for n in range(actions)},
        "actions": {
            f"stock_{n}": {
                "examples": [f"Put z{word(0)} on the x{word(n)}"],
                "params": {"item": "goods"},
                "needs": [{"reason": "full", "check": f"state.count_{n} < 99", "line": "Full."}],
                "effects": [{"add": {f"count_{n}": 1}}],
                "lines": {"completed": f"{{{{ item }}}} is on shelf {n}."},
            }
            for n in range(actions)
        },
    }
    Path(folder, "world.yaml").write_text(json.dumps(world, indent=1))
    return [f"Put z{word(n * 7 % names)} on the x{word(n % actions)}" for n in range(100)]


def worlds(options):
    with scratch_database() as uri:
        Engine("palace", postgres_uri=uri, model=False).thread("warm").say("Sort the papers")
        for actions, names in ((20, 500), (200, 5000)):
            with tempfile.TemporaryDirectory() as folder:
                lines, began = big_world(folder, actions, names), time.perf_counter()
                with Engine(folder, postgres_uri=uri, model=False) as engine:
                    chat = engine.thread("t")
                    assert chat.say(lines[0]).results[0].success
                    loaded = time.perf_counter() - began
                    turn = statistics.mean(ms(chat.say, line) for line in lines)
            print(f"{actions} actions, {names:,} names: {loaded:.2f} s to load, {turn:.1f} ms")


def scene(options):
    """In every turn one of the things is new, as when a game spawns a creature."""
    with scratch_database() as uri, Engine("village", postgres_uri=uri, model=False) as engine:
        plain, busy = engine.thread("plain"), engine.thread("busy")
        lines = ["Attack the thin rat", "What is in my bag?", "Nice day, isn't it?"] * 70
        rat = {"id": "r1", "name": "thin rat", "armour": 5, "vermin": True}
        pairs = []
        for at, line in enumerate(lines):
            things = [rat | {"id": f"g{n}", "name": f"goblin {n}"} for n in range(at, at + 199)]
            sent = {"nearby": [rat, *things]}
            pairs.append((ms(plain.say, line), ms(partial(busy.say, line, scene=sent))))
    print("A plain turn, and a scene of 200 things: {:.1f}, {:.1f} ms".format(*means(pairs[9:])))


def cast(options):
    """A plain turn, when every character has heard every piece of news."""
    for characters, pieces in ((20, 100), (200, 1000)):
        world = {"format": 1, "name": "crowd", "languages": ["en"]}
        world["characters"] = {f"c{n}": {"name": f"Person {n}"} for n in range(characters)}
        tell = {"params": {"n": "int"}, "news": "you have {{ n }} goats", "asked_by": "game"}
        spread = {"effects": [{"gossip": {"to": "{{ tables.characters }}"}}], "asked_by": "game"}
        world["actions"] = {"tell": tell, "spread": spread}
        with scratch_database() as uri, Engine(world, postgres_uri=uri, model=False) as engine:
            chat = engine.thread("t")
            for number in range(pieces):
                chat.act("tell", {"n": number})
            chat.act("spread")
            times = [ms(chat.say, "Hello") for _ in range(100)]
        print(f"{characters} characters, {pieces} pieces of news: {statistics.mean(times):.1f} ms")


def start(options):
    def run(*arguments, **more):
        command = [sys.executable, "-m", "forsooth", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **more)

    with scratch_database() as uri:
        chat = {
            "input": b"What should I plant in spring?",
            "env": os.environ | {"POSTGRES_URI": uri},
        }
        for what, call in [
            ("--help", lambda: run("--help")),
            ("First reply", lambda: run("chat", "valley", **chat)),
        ]:
            print(f"{what}: {statistics.median(ms(call) for _ in range(5)) / 1000:.2f} s")


def search(options):
    """Five dials of ten places each, so 100,000 states with ten moves from each."""
    dials = [f"dial_{n}" for n in range(5)]
    world = {"format": 1, "name": "dials", "languages": ["en"], "characters": {"c": {"name": "C"}}}
    world["state"] = {dial: {"type": "int", "default": 0} for dial in dials}
    world["goals"] = {"open": " and ".join(f"state.{dial} == 7" for dial in dials)}
    world["actions"] = {
        f"{dial}_{step}": {
            "asked_by": "game",
            "effects": [{"set": {dial: f"{{{{ (state.{dial} + {step}) % 10 }}}}"}}],
        }
        for dial in dials
        for step in (1, 9)
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "world.yaml").write_text(json.dumps(world))
        for name in ("palace", "valley", "tavern", "village", folder):
            began = time.perf_counter()
            said = subprocess.check_output(
                [sys.executable, "-m", "forsooth", "check", name], text=True
            )
            seconds = time.perf_counter() - began
            print(f"check {Path(name).name} in {seconds:.1f} s: {said.splitlines()[-1]}")


def memory(options):
    """It runs first, so that nothing else has grown the process."""
    with scratch_database() as uri, Engine("valley", postgres_uri=uri, model=False) as engine:
        for number, text in enumerate(sentences(50_000), 1):
            engine.thread(str(number % 500), player=str(number % 500)).say(text)
            if number in (1000, 10_000, 30_000, 50_000):
                print(f"After {number:,} turns: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


def main():
    measures = {
        measure.__name__: measure
        for measure in (memory, turns, fresh_lines, threads, worlds, scene, cast, start, search)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=measures, action="append")
    parser.add_argument(
        "--plot", action="store_true", help="redraw docs/turns.svg; needs matplotlib"
    )
    options = parser.parse_args()
    for name in options.only or measures:
        measures[name](options)


if __name__ == "__main__":
    main()
