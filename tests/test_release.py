"""What was stored or written with a release still opens and runs. Never remake its files."""

from pathlib import Path

import psycopg
import pytest
from serving import KEY

RELEASE = Path(__file__).with_name("release")


@pytest.mark.parametrize(
    "source", ["dump.sql", "tables-4.sql", "tables-5.sql", "export.json", "export-2.json"]
)
def test_a_stored_thread_opens_whole(open_engine, empty_database, source):
    stored = (RELEASE / source).read_text("utf-8")
    if source.endswith(".sql"):
        with psycopg.connect(empty_database) as sql:
            sql.execute(stored)
    engine = open_engine(RELEASE / "world", postgres_uri=empty_database)
    chat = engine.thread("old") if source.endswith(".sql") else engine.restore(stored, "old")
    assert [turn.kind for turn in chat.history()[:4]] == ["say", "say", "say", "undo"]
    assert (chat.player, chat.state["gold"]) == ("ada", 32)
    assert chat.confirm(chat.pending.id).results[0].success
    assert chat.report(chat.orders[0].id, success=True).results[0].success
    assert "나비" in chat.say("내 고양이 이름이 뭐야?", to="mira").reply
    assert engine.memory("ada").search("Busan") == []
    chat.load("early")
    assert chat.state["gold"] == 40
    assert engine.memory("ada").search("horse")[0].text == "My horse is Bolt."


@pytest.mark.parametrize("path", sorted(RELEASE.glob("examples-*/*")), ids=lambda path: path.stem)
def test_the_examples_in_a_releases_docs_run(path, empty_database, service, monkeypatch, tmp_path):
    monkeypatch.setenv("POSTGRES_URI", empty_database)
    monkeypatch.chdir(tmp_path)
    program = path.read_text("utf-8").replace("http://127.0.0.1:8000", service.url)
    exec(compile(program.replace('"KEY"', repr(KEY)), path.name, "exec"), {})
