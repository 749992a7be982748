"""Faults, done to real processes on a real PostgreSQL. Each run ends with an audit of the ledger.

`test_faults.py` runs them briefly, and `benchmarks/long_faults.py` at length.
"""

import logging
import multiprocessing
import random
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
from langchain_openai import ChatOpenAI
from model_server import BREAK, ModelServer, Reply

from forsooth import BusyError, DatabaseError, Engine, ForsoothError, Line
from forsooth.world.values.changes import upsert

WORLD = """\
format: 1
name: counter
languages: [en]
characters: {clerk: {name: Clerk}}
state:
  count: {type: int, default: 0}
  prizes: {type: int, default: 0}
actions:
  count: {params: {mark: text}, tool: note, effects: [{add: {count: 1}}]}
  tally: {examples: [Count one more], effects: [{add: {count: 1}}], lines: {completed: Counted.}}
  prize: {costly: true, effects: [{add: {prizes: 1}}]}
"""
TOOLS = """\
from pathlib import Path
from forsooth import tool

@tool
def note(mark, key):
    with Path(__file__).with_name("keys.log").open("a") as log:
        log.write(f"{mark} {key}\\n")
"""

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(
    ["forsooth.engine", "langchain_openai"]
)  # so that a worker starts in a moment


logging.getLogger("psycopg").setLevel(logging.ERROR)  # it would tell of every lost connection


def write_world(folder):
    Path(folder, "world.yaml").write_text(WORLD)
    Path(folder, "tools.py").write_text(TOOLS)
    return Path(folder)


def _serve(folder, uri, pipe, model_url):
    model = bool(model_url) and ChatOpenAI(
        model="any", base_url=model_url, api_key="none", timeout=1
    )
    with Engine(folder, postgres_uri=uri, model=model) as engine:
        pipe.send("ready")
        while True:
            id, method, args, request_id = pipe.recv()
            try:
                answer = getattr(engine.thread(id), method)(*args, request_id=request_id)
                for line in answer if method == "stream" else ():
                    pipe.send(line)
                pipe.send(answer.turn if method == "stream" else answer)
            except ForsoothError as error:
                pipe.send(error)


class Worker:
    def __init__(self, folder, uri, model_url=None):
        self.pipe, theirs = PROCESSES.Pipe()
        self.process = PROCESSES.Process(
            target=_serve, args=(folder, uri, theirs, model_url), daemon=True
        )
        self.process.start()
        theirs.close()

    def ready(self):
        assert self.pipe.recv() == "ready"
        return self

    def call(self, id, method, *args, request_id=None):
        """The turn, or the error."""
        self.pipe.send((id, method, args, request_id))
        return self.pipe.recv()

    def count(self, id, mark):
        """Retries under the same request id, as a client should."""
        deadline = time.monotonic() + 60
        while True:
            turn = self.call(id, "act", "count", {"mark": mark}, request_id=mark)
            if not isinstance(turn, DatabaseError | BusyError):
                return turn
            assert time.monotonic() < deadline, turn
            time.sleep(0.05)

    def kill(self):
        self.process.kill()
        self.process.join()


class Crew:
    """Workers that all start at once, and an engine from which to audit them."""

    def __init__(self, folder, uri, size, seed=0):
        self.folder, self.uri, self.rng = folder, uri, random.Random(seed)
        started = [Worker(folder, uri) for _ in range(size)]
        self.workers = [worker.ready() for worker in started]
        self.engine = Engine(folder, postgres_uri=uri, model=False)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for worker in self.workers:
            worker.kill()
        self.engine.close()

    def audit(self, id, acknowledged):
        thread = self.engine.thread(id)
        history, state = thread.history(), self.engine.world.initial_state()
        assert [turn.number for turn in history] == list(range(1, len(history) + 1))
        assert [history[turn.number - 1] for turn in acknowledged] == acknowledged
        marks = Counter(result.args.get("mark") for turn in history for result in turn.results)
        assert all(times == 1 for mark, times in marks.items() if mark)
        for turn in history:
            assert all(state[change.field] == change.before for change in turn.receipt.changes)
            state = upsert(state, map(vars, turn.receipt.changes))
        assert state == thread.state
        return state

    def write_together(self, each, meanwhile=lambda: None):
        id = uuid.uuid4().hex

        def write(worker):
            return [worker.count(id, uuid.uuid4().hex) for _ in range(each)]

        with ThreadPoolExecutor(len(self.workers)) as pool:
            writing = pool.map(write, self.workers)
            while not self.engine.thread(id).history(1):
                time.sleep(0.01)
            meanwhile()
            turns = [turn for turns in writing for turn in turns]
        assert self.audit(id, turns)["count"] == len(turns) == each * len(self.workers)
        return len(turns)

    def race(self, rivals):
        """Sixteen answers to one offer at once. Gives how many of them committed it."""
        id = uuid.uuid4().hex
        offer = self.engine.thread(id).act("prize").pending.id
        calls = [("confirm", offer)] * (16 - len(rivals))
        calls += [(rival, offer) if rival == "decline" else (rival,) for rival in rivals]
        self.rng.shuffle(calls)
        for at, (method, *args) in enumerate(calls):
            self.workers[at % len(self.workers)].pipe.send((id, method, args, None))
        answers = [self.workers[at % len(self.workers)].pipe.recv() for at in range(16)]
        turns = [answer for answer in answers if not isinstance(answer, ForsoothError)]
        self.audit(id, turns)
        return sum(result.success for turn in turns for result in turn.results)

    def kill_in_mid_turn(self, times):
        """Gives how many of the retried turns had been stored before the kill."""
        id, turns, stored = uuid.uuid4().hex, [], 0
        for _ in range(times):
            victim, mark = Worker(self.folder, self.uri).ready(), uuid.uuid4().hex
            began = time.monotonic()
            turns.append(victim.count(id, uuid.uuid4().hex))
            victim.pipe.send((id, "act", ("count", {"mark": mark}), mark))
            time.sleep(self.rng.random() * (time.monotonic() - began) / 2)
            victim.kill()
            stored += len(self.engine.thread(id).history()) > len(turns)
            turns.append(self.workers[0].count(id, mark))
        assert self.audit(id, turns)["count"] == 2 * times
        calls = set((self.folder / "keys.log").read_text().splitlines())
        assert set(Counter(call.split()[0] for call in calls).values()) == {1}  # one key for a mark
        return stored

    def break_in_mid_speech(self, times):
        """Stall or break a model's stream anywhere, and perhaps kill the process that waits on it.

        Gives how many of the turns had released a line by then.
        """
        id, spoke = uuid.uuid4().hex, 0
        answer = '{"action": "tally", "args": {}, "then": [], "say": "Aha. Well now. Good."}'
        with ModelServer() as model:
            for number in range(1, times + 1):
                fault, mark = self.rng.choice(["kill", "timeout", "break"]), uuid.uuid4().hex
                cut = answer[: self.rng.randint(len(answer) // 2, len(answer))]
                model.script = [
                    Reply(pieces=[cut, BREAK if fault == "break" else threading.Event()])
                ]
                victim, heard = Worker(self.folder, self.uri, model.url).ready(), []
                victim.pipe.send((id, "stream", ("Count one more",), mark))
                while model.script:
                    time.sleep(0.005)
                while victim.pipe.poll(self.rng.random() / 5 if fault == "kill" else 30):
                    if not isinstance(sent := victim.pipe.recv(), Line):
                        break
                    heard.append(sent)
                victim.kill()
                turn = self.workers[0].call(id, "say", "Count one more", request_id=mark)
                assert (turn.number, turn.lines[: len(heard)]) == (number, heard)
                assert turn.lines[0].text == "Counted."
                spoke += bool(heard)
        assert self.audit(id, [])["count"] == times
        return spoke

    def cut_the_locks(self, times):
        with psycopg.connect(self.uri, autocommit=True) as sql:
            for _ in range(times):
                time.sleep(self.rng.random() / 20)
                sql.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database d"
                    " ON d.oid = database WHERE locktype = 'advisory'"
                    " AND datname = current_database()"
                )


def crash(server):
    """SIGKILL for the server and all its processes, and then a start."""
    postmaster = server.process()
    for process in [*postmaster.children(), postmaster][::-1]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    server.start()
