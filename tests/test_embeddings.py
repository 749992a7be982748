"""Vector search, on the wheel's PostgreSQL, which has pgvector."""

import json
import os
import shutil
import subprocess
import sys
import threading

import pytest
from conftest import make_open_folder
from model_server import Reply
from serving import eventually

from forsooth import ModelError
from forsooth.cli import main
from forsooth.models import encoder as encoders
from forsooth.storage.local import LocalServer
from forsooth.world.files.language import shipped_file

SMALL_MODEL = "Xenova/all-MiniLM-L6-v2"


@pytest.fixture(scope="module")
def vector_server():
    home = make_open_folder()
    yield LocalServer(home, True).start()
    LocalServer(home).stop()
    shutil.rmtree(home)


@pytest.fixture
def embedded(vector_server, open_engine, monkeypatch):
    def embedded(setting):
        monkeypatch.setenv("FORSOOTH_EMBEDDINGS", setting)
        return open_engine("valley", postgres_uri=vector_server, model=False)

    return embedded


def vectors(request):
    """The model `pets` puts all animals together. Any other has one more dimension, and differs."""

    def vector(text):
        animal = any(word in text for word in ("cat", "pet"))
        start = [animal, not animal] if request["model"] == "pets" else [0, 1, "Busan" in text]
        return start + [0] * 382  # only at a real length does pgvector use the CPU's wide registers

    data = [
        {"index": at, "embedding": list(map(float, vector(text)))}
        for at, text in enumerate(request["input"])
    ]
    return Reply(body=json.dumps({"data": data}).encode())


@pytest.mark.slow
def test_a_real_local_model_finds_what_shares_no_word(embedded, new_id):
    try:
        memory = embedded(SMALL_MODEL).memory(new_id())
    except ModelError as error:
        pytest.skip(f"The model cannot be downloaded here: {error}")
    for text in ("I work at a bank.", "I adopted a kitten.", "It rained on Sunday."):
        memory.add(text)
    assert memory.search("pet cat")[0].text == "I adopted a kitten."


def test_a_failed_call_loses_nothing_and_models_never_mix(embedded, model_server, new_id):
    model_server.default, player = Reply(status=500), new_id()
    chat = embedded("pets").thread(new_id(), player=player)
    chat.say("My cat is Nabi.")
    chat.say("I live in Busan.")
    assert "Nabi" in chat.say("What is my cat's name?").reply
    model_server.default = vectors
    assert embedded("pets").memory(player).search("pet")[0].text == "My cat is Nabi."
    assert embedded("towns").memory(player).search("Busan")[0].text == "I live in Busan."
    assert embedded("pets").memory(player).search("pet")[0].text == "My cat is Nabi."


def test_without_pgvector_words_still_work_and_doctor_says_so(
    empty_database, sql, model_server, monkeypatch, open_engine, capsys, new_id
):
    # An account that may not create the extension is as a server that lacks it.
    role, name = f"r{new_id()}", empty_database.split("?")[0].rsplit("/", 1)[1]
    sql.execute(f"CREATE ROLE {role}; ALTER DATABASE {name} OWNER TO {role}")
    monkeypatch.setenv("POSTGRES_URI", f"{empty_database}&options=-c%20role%3D{role}")
    monkeypatch.setenv("FORSOOTH_EMBEDDINGS", "pets")
    memory = open_engine("valley").memory("p")
    kept = memory.add("My cat is Nabi.")
    assert memory.search("cat")[0].id == kept.id
    main(["doctor"])
    assert "search is by words alone" in capsys.readouterr().out


def test_a_refused_text_and_a_missing_index_do_not_end_it(embedded, model_server, new_id):
    def picky(request):
        if any("river" in text for text in request["input"]):
            return Reply(status=400)
        return Reply(body=vectors(request).body.replace(b'"index": 0, ', b""))

    model_server.default = picky
    memory = embedded("pets").memory(new_id())
    for text in ("I walked along the river. " * 50, "A cat sleeps here."):
        memory.add(text)
    assert memory.search("carpet")[0].text == "A cat sleeps here."  # to this model, a pet


def test_a_failing_endpoint_shows_in_the_receipt(embedded, model_server, new_id):
    model_server.default = Reply(status=503)
    chat = embedded("openai:e5-small").thread(new_id())
    chat.say("My cat is Nabi.")
    turn = chat.say("What is my cat's name?")
    assert ("Nabi" in turn.reply, turn.receipt.faults[0].kind) == (True, "embeddings")
    assert model_server.requests[0]["input"][0].startswith("passage: ")


def test_the_runtimes_telemetry_is_off_before_it_loads():
    program = """if True:
        import os, sys
        sys.addaudithook(lambda event, args: event == "import" and args[0] == "onnxruntime"
            and print(os.environ.setdefault("ORT_DISABLE_TELEMETRY", "unset")))
        from forsooth.graph import build_graph
        build_graph("tavern").invoke({"text": "Something cold to drink"})"""
    settings = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    assert subprocess.check_output([sys.executable, "-c", program], env=settings).split() == [b"1"]


def test_a_stalled_download_is_not_waited_for_and_is_used_once_it_arrives(monkeypatch):
    files = encoders.cached_files(shipped_file("en").encoder)
    arrived = threading.Event()
    monkeypatch.setattr(encoders, "_download", lambda name: arrived.wait() and files)
    assert encoders.encoder("slow/encoder", patience=0.01) is None
    arrived.set()
    assert eventually(lambda: encoders.encoder("slow/encoder", patience=0.01))
