"""Many threads at once over HTTP: behind a model that takes a second, and with no model."""

import asyncio
import json
import statistics
import sys
import time
from pathlib import Path

from common import scratch_database, sentences

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from model_server import ModelServer, proposal
from serving import Service


async def talk(url, thread, lines):
    """A bare client, since it shares the cores with what it measures."""
    reader, writer = await asyncio.open_connection("127.0.0.1", int(url.rpartition(":")[2]))
    times = []
    for line in lines:
        body, began = json.dumps({"text": line}).encode(), time.perf_counter()
        head = f"POST /v1/threads/{thread}/say HTTP/1.1\r\nHost: localhost\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        answer = await reader.readexactly(int(head.partition("content-length: ")[2].split()[0]))
        assert " 200 " in head[:16], answer
        assert not json.loads(answer)["receipt"]["faults"], answer
        times.append(time.perf_counter() - began)
    writer.close()
    return times


def crowd(service, name, count, lines):
    async def together():
        return await asyncio.gather(*(talk(service.url, f"{name}{n}", lines) for n in range(count)))

    return [seconds for times in asyncio.run(together()) for seconds in times]


def slow_model(workers):
    with scratch_database() as uri, ModelServer() as model:
        model.default = lambda request: time.sleep(1) or proposal(say="Good day to you.")
        settings = {"POSTGRES_URI": uri, "FORSOOTH_CONNECTIONS": str(10 // int(workers))}
        settings["FORSOOTH_JUDGE"] = "off"  # so that a turn is one call
        with Service(
            "palace", "--workers", workers, OPENAI_BASE_URL=model.url, **settings
        ) as service:
            crowd(service, "warm", 10, ["Hello"])
            once = [seconds for name in "abc" for seconds in crowd(service, name, 200, ["Hello"])]
            again = crowd(service, "d", 200, ["Hello", "Nice weather today", "Thank you"])
    assert len(model.requests) == 10 + len(once + again)
    for name, times in (("a turn each", once), ("three turns each, with no pause", again)):
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"{workers} worker(s), 200 threads at once, {name}: p95 {p95:.1f} s, no errors")


def throughput(workers):
    with (
        scratch_database() as uri,
        Service("valley", "--workers", workers, POSTGRES_URI=uri) as service,
    ):
        crowd(service, "warm", 16, list(sentences(20)))
        began = time.perf_counter()
        turns = len(crowd(service, "t", 16, list(sentences(100))))
        print(f"{workers} worker(s): {turns / (time.perf_counter() - began):.0f} turns a second")


if __name__ == "__main__":
    for workers in "12":
        slow_model(workers)
        throughput(workers)
