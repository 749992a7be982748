"""The HTTP service, through a real server process."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from model_server import ModelServer, proposal
from serving import KEY, Service, eventually


def code(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.fixture
def path(service, new_id):
    path = f"/v1/threads/{new_id()}"
    service.game.put(path, json={"state": {"gold": 30, "quest": 3}}).raise_for_status()
    return path


def test_a_refusal_is_a_200_and_a_stale_offer_a_409(service, path):
    post = service.game.post
    assert (
        post(f"{path}/act", json={"action": "fly"}).json()["results"][0]["reason"]
        == "unknown_action"
    )
    offer = post(f"{path}/act", json={"action": "buy_lantern"}).json()["pending"]["id"]
    assert service.game.get(path).json()["pending"]["id"] == offer
    assert post(f"{path}/confirm", json={"offer": offer}).json()["results"][0]["success"]
    assert code(post(f"{path}/confirm", json={"offer": offer})) == (409, "stale_offer")
    assert service.game.get(path).json()["state"]["gold"] == 8


def test_retries_under_one_key_make_one_turn_even_at_once(service, path):
    def buy(text="Buy an ale"):
        return service.game.post(
            f"{path}/say", json={"text": text}, headers={"Idempotency-Key": "k"}
        )

    with ThreadPoolExecutor(8) as pool:
        assert len({answer.text for answer in pool.map(lambda _: buy(), range(8))}) == 1
    assert service.game.get(path).json()["state"]["gold"] == 26
    assert code(buy("Buy bread")) == (409, "key_reused")


def test_a_retried_save_or_memory_is_not_made_again(service, path, new_id):
    def again(path, **body):
        return service.game.post(path, json=body, headers={"Idempotency-Key": "k"}).json()

    first = again(f"{path}/save", name="a")
    service.game.post(f"{path}/say", json={"text": "Hello"})
    assert again(f"{path}/save", name="a") == first == {"name": "a", "turn": 0}
    memories = f"/v1/players/{new_id()}/memories"
    assert again(memories, text="Likes rain.") == again(memories, text="Likes rain.")
    assert again(memories, text="Likes sun.")["error"]["code"] == "key_reused"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", 422),
        (b"\xff\xfe\x00", 422),
        (b'{"text": " "}', 422),
        (b'{"text": NaN}', 422),
        (b'{"text": "hi", "state": {}}', 422),
        (b'{"text": "hi", "player": "\\ud800"}', 422),
        (b'{"text": "hi", "to": "nobody"}', 404),
        pytest.param(b"[" * 100_000, 422, id="nested"),
        pytest.param(json.dumps({"text": "a" * 4001}).encode(), 422, id="long"),
        pytest.param(b" " * 300_000, 413, id="large"),
    ],
)
def test_bad_input_gets_the_one_error_form_and_stores_nothing(service, path, body, expected):
    assert code(service.game.post(f"{path}/say", content=body))[0] == expected
    assert service.game.get(f"{path}/history").json()["items"] == []


@pytest.mark.parametrize("id", ["a/b", "a%2Fb", "a/say", "한 글?#", "%"])
def test_any_text_is_an_id(service, new_id, id):
    id = new_id() + id
    path = f"/v1/threads/{quote(id, safe='')}"
    assert code(service.game.get(path)) == (404, "not_found")
    service.game.post(f"{path}/say", content=b'{"text": "hi \\u0000\\ud800"}').raise_for_status()
    assert service.game.get(path).json()["id"] == id


def test_lists_are_paged(service, path):
    for _ in range(5):
        service.game.post(f"{path}/act", json={"action": "none"})
    pages, query = [], {"limit": 2}
    while query.get("cursor", True):
        page = service.game.get(f"{path}/history", params=query).json()
        pages.append([turn["number"] for turn in page["items"]])
        query["cursor"] = page["next"]
    assert pages == [[4, 5], [2, 3], [1]]


def test_an_export_restores_over_http(service, path):
    service.game.post(f"{path}/say", json={"text": "Buy an ale"})
    export = service.game.get(f"{path}/export").json()
    copy = service.game.post(f"{path}-copy/restore", json={"export": export}).json()
    assert copy["state"]["gold"] == 26


def test_logs_have_the_request_id_and_no_key_or_text(service, new_id):
    player = service.player("private-name")
    player.post(f"/v1/threads/{new_id()}/say", json={"text": "My password is swordfish"})
    player.get("/v1/knowledge/search?q=swordfish", headers={"X-Request-Id": "find-me"})
    eventually(lambda: "find-me GET /v1/knowledge/search 200" in service.log)
    assert not re.search(f"swordfish|private-name|{KEY}|eyJ", service.log)


def test_cors_is_for_the_listed_origins(service):
    def allowed(origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return (
            service.client()
            .options("/v1/tokens", headers=headers)
            .headers.get("access-control-allow-origin")
        )

    assert [allowed("https://game.example"), allowed("https://other.example")] == [
        "https://game.example",
        None,
    ]


def test_with_no_key_it_will_not_leave_loopback():
    command = [sys.executable, "-m", "forsooth", "serve", "palace", "--host", "0.0.0.0"]
    assert (
        "needs FORSOOTH_API_KEY" in subprocess.run(command, capture_output=True, text=True).stderr
    )


@pytest.fixture(scope="module")
def with_model(server):
    """The palace with a model and no key."""
    with ModelServer() as model, Service("palace", OPENAI_BASE_URL=model.url) as service:
        service.model = model
        yield service


@pytest.mark.parametrize(
    "headers", [{"Host": "evil.example"}, {"Origin": "https://evil.example"}, {"Origin": "null"}]
)
def test_with_no_key_foreign_headers_are_refused(with_model, headers):
    assert code(with_model.game.get("/v1/threads", headers=headers)) == (403, "forbidden")
    assert with_model.game.get("/v1/threads", headers={"Origin": with_model.url}).is_success


def test_a_stream_gives_stages_then_the_turn_and_metrics_count_it(with_model, new_id):
    with_model.model.script = [proposal(say="I have organized the documents.")]
    stream = with_model.game.post(
        f"/v1/threads/{new_id()}/say",
        json={"text": "Hello"},
        headers={"Accept": "text/event-stream"},
    )
    *stages, outcome, line, (event, turn) = re.findall(r"event: (\w+)\ndata: (.*)\n\n", stream.text)
    assert [json.loads(data)["stage"] for _, data in stages] == [
        "agent",
        "validate",
        "dialogue",
        "committed",
    ]
    assert [outcome[0], line[0], event] == ["outcome", "line", "turn"]
    assert "organized" not in json.loads(turn)["reply"]
    assert "forsooth_dropped_words_total 1.0" in with_model.game.get("/metrics").text


@pytest.mark.slow
@pytest.mark.unix
@pytest.mark.parametrize("accept", ["application/json", "text/event-stream"])
def test_sigterm_finishes_a_turn_whose_client_has_left(palace, new_id, model_server, accept):
    release, id, body = threading.Event(), new_id(), b'{"text": "Organize the documents"}'
    model_server.script = [lambda _: release.wait() and proposal(action="organize_documents")]
    with Service("palace") as service:
        with socket.create_connection(("127.0.0.1", int(service.url.rsplit(":")[-1]))) as client:
            head = f"POST /v1/threads/{id}/say HTTP/1.1\r\nHost: localhost\r\nAccept: {accept}\r\n"
            client.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
            eventually(lambda: model_server.requests)
        service.process.terminate()
        threading.Timer(0.5, release.set).start()
    assert palace.thread(id).state["documents_organized"]


@pytest.mark.slow
def test_workers_share_a_database_and_health_follows_it(empty_database, sql):
    name = empty_database.split("?")[0].rsplit("/", 1)[1]
    settings = {
        "POSTGRES_URI": empty_database,
        "FORSOOTH_API_KEY": KEY,
        "FORSOOTH_TURNS_PER_MINUTE": "6",
    }
    with Service("palace", "--workers", "2", **settings) as service:
        token = service.token("p")

        def act(key):
            return service.client(key).post("/v1/threads/t/act", json={"action": "none"})

        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(act, [token] * 8))
        numbers = [answer.json().get("number", 0) for answer in answers]
        assert sorted(numbers) == [0, 0, 1, 2, 3, 4, 5, 6]
        assert all(
            answer.is_success or 0 < int(answer.headers["Retry-After"]) <= 60 for answer in answers
        )
        assert act(KEY).is_success
        assert 'forsooth_turns_total{kind="act"} 7.0' in service.game.get("/metrics").text
        sql.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        sql.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name]
        )
        down = service.client().get("/healthz")
        assert (*code(down), down.headers["Retry-After"]) == (503, "database_unavailable", "1")
        sql.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        eventually(lambda: act(KEY).is_success)


@pytest.mark.slow
@pytest.mark.parametrize("world", ["valley", "tavern"])
def test_schemathesis_finds_nothing(empty_database, tmp_path, world):
    with Service(world, POSTGRES_URI=empty_database, FORSOOTH_API_KEY=KEY) as service:
        command = [os.path.join(os.path.dirname(sys.executable), "schemathesis"), "run"]
        command += [f"{service.url}/openapi.json", "--header", f"Authorization: Bearer {KEY}"]
        command += [
            "--checks",
            "all",
            "--seed",
            "1",
            "--max-examples",
            os.environ.get("EXAMPLES", "15"),
        ]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-9000:]
