"""A packed folder, run as a game runs it: with no Python on the path and nothing to download."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest
from conftest import make_open_folder
from model_server import ModelServer, proposal
from serving import eventually
from test_clients import CLIENTS, PLAYED, run

from forsooth import World
from forsooth.shipping.contents import uses_korean
from forsooth.storage.local import LocalServer

pytestmark = pytest.mark.slow


def pack(world, folder):
    command = [sys.executable, "-m", "forsooth", "pack", str(world), str(folder)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def packed():
    root = make_open_folder()
    done = pack(CLIENTS / "camp", folder := root / "내 게임/camp pack")
    assert done.returncode == 0, done.stderr
    assert "psycopg " in done.stdout
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o555)
    yield folder
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o755)
    shutil.rmtree(root)


@contextmanager
def playing(folder: Path, home: Path, **settings):
    bare = {
        "PATH": str(home / "nothing"),
        "HOME": str(home),
        "FORSOOTH_HOME": str(home / "저장 폴더"),
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([folder / "forsooth-server"], env=bare | settings, **pipes) as process:
        ready = json.loads(process.stdout.readline() or pytest.fail(process.stderr.read().decode()))
        headers = {"Authorization": f"Bearer {ready['key']}"}
        with httpx.Client(base_url=f"{ready['url']}/v1/threads", headers=headers) as client:
            yield process, client


def database_of(home):
    return LocalServer(home / "저장 폴더").process()


def test_it_leaves_out_what_the_world_does_not_use(packed):
    names = {path.name for path in packed.rglob("*")}
    assert not names & {"kiwipiepy_model", "tavern", "pytest"}
    assert "GNU LESSER GENERAL PUBLIC" in (packed / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")


def test_it_plays_stops_with_its_last_game_and_keeps_its_saves(packed, open_folder):
    with playing(packed, open_folder) as (first, game):
        offer = game.post("/save/say", json={"text": "could you come work for me"}).json()[
            "pending"
        ]
        assert game.post("/other/say", json={"text": "안녕하세요, 저는 아다예요"}).json()["reply"]
        with playing(packed, open_folder) as (_, second_game):
            first.stdin.close()
            assert (first.wait(), first.stderr.read()) == (0, b"")
            turn = second_game.post("/save/confirm", json={"offer": offer["id"]}).json()
            assert turn["results"][0]["success"]
    assert database_of(open_folder) is None

    with playing(packed, open_folder) as (process, game):
        game.post("/save/say", json={"text": "Hello"})
        database = database_of(open_folder)
        for part in (process, database, *database.children()):  # as a power cut does
            with suppress(psutil.NoSuchProcess):
                part.kill()
    eventually(lambda: database_of(open_folder) is None)
    with playing(packed, open_folder) as (_, game):
        assert len(game.get("/save/history").json()["items"]) == 3
    assert database_of(open_folder) is None


def test_a_player_can_set_a_model(packed, open_folder):
    with (
        ModelServer() as model,
        playing(packed, open_folder, OPENAI_BASE_URL=model.url) as (_, game),
    ):
        model.default = proposal(say="A fine night for it.")
        turn = game.post("/save/say", json={"text": "Nice stars"}, timeout=30).json()
        assert turn["reply"] == "A fine night for it."


def test_the_csharp_host_starts_and_stops_it(packed, open_folder, tmp_path, monkeypatch):
    folder = shutil.copytree(CLIENTS / "csharp", tmp_path / "csharp")
    alone = ["--source", str(tmp_path), "--disable-build-servers"]
    run("dotnet", "build", "Example", "--output", "built", *alone, cwd=folder)
    monkeypatch.setenv("FORSOOTH_HOME", str(open_folder / "저장 폴더"))
    assert run("dotnet", "built/Example.dll", packed, cwd=folder) == PLAYED
    assert database_of(open_folder) is None


def test_a_folder_with_other_files_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds other files" in pack("tavern", tmp_path).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
def test_korean_in_a_document_brings_the_analyser(write_world, encoding):
    folder = write_world("format: 1\nname: w\nlanguages: [en]\ncharacters: {ann: {name: Ann}}\n")
    assert not uses_korean(World.load(folder))
    (folder / "knowledge").mkdir()
    (folder / "knowledge/well.md").write_text("우물은 마을 한가운데에 있습니다.", encoding)
    assert uses_korean(World.load(folder))
