"""What was stored or written with a release still opens and runs. Never remake its files."""

import runpy
from pathlib import Path

import psycopg
import pytest

RELEASE = Path(__file__).with_name("release")


@pytest.mark.parametrize("source", ["dump.sql", "tables-4.sql", "export.json"])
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


def test_a_program_runs(empty_database, monkeypatch):
    monkeypatch.setenv("POSTGRES_URI", empty_database)
    assert runpy.run_path(RELEASE / "program.py")["kept"].text == "Likes rain."
