import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph.checkpoint.postgres import PostgresSaver
from shop import SHOP

from forsooth import (
    DatabaseError,
    Engine,
    InputError,
    RequestConflictError,
    StaleOfferError,
    WorldError,
)
from forsooth.graph import build_graph
from forsooth.world.values.changes import upsert


def test_a_repeated_request_returns_the_first_turn(secretary):
    first = secretary.say("서류 정리해줘", request_id="r")
    secretary.say("접견실로 가자")
    assert secretary.say("서류 정리해줘", request_id="r") == first
    with pytest.raises(RequestConflictError, match="turn 1"):
        secretary.say("접견실로 가자", request_id="r")
    assert len(secretary.history()) == 2


def test_a_repeated_confirmation_is_not_stale(guide):
    offer = guide.act("choose_profession", {"profession": "miner"}).pending
    assert guide.confirm(offer.id, request_id="r") == guide.confirm(offer.id, request_id="r")


def test_writers_on_one_thread_queue(open_engine, write_world, new_id):
    folder, id = write_world(SHOP), new_id()
    chats = [open_engine(folder).thread(id) for _ in range(2)]
    with ThreadPoolExecutor(8) as pool:
        turns = list(pool.map(lambda n: chats[n % 2].act("payday"), range(60)))
    assert sorted(turn.number for turn in turns) == list(range(1, 61))
    changes = [
        change.model_dump() for turn in chats[0].history() for change in turn.receipt.changes
    ]
    assert chats[0].state == upsert(chats[0]._world.initial_state(), changes)
    assert chats[0].state["gold"] == 20 + 60 * 5


def test_racing_confirmations_commit_once(guide):
    offer = guide.act("choose_profession", {"profession": "miner"}).pending
    with ThreadPoolExecutor(8) as pool:
        errors = [
            future.exception()
            for future in [pool.submit(guide.confirm, offer.id) for _ in range(8)]
        ]
    assert errors.count(None) == 1
    assert sum(isinstance(error, StaleOfferError) for error in errors) == 7


@pytest.mark.parametrize("table", ["checkpoints", "forsooth_turns"])
def test_a_turn_lands_whole_or_not_at_all(open_engine, sql, new_id, table):
    keys = []
    chat = open_engine("palace", tools={"organize_documents": lambda key: keys.append(key)}).thread(
        new_id()
    )
    sql.execute(f"ALTER TABLE {table} ADD CONSTRAINT refuse CHECK (false) NOT VALID")
    try:
        with pytest.raises(DatabaseError, match="whole or not at all"):
            chat.say("서류 정리해줘", request_id="r")
    finally:
        sql.execute(f"ALTER TABLE {table} DROP CONSTRAINT refuse")
    assert (chat.history(), chat.state["documents_organized"]) == ([], False)
    assert chat.say("서류 정리해줘", request_id="r").number == 1
    assert keys[0] == keys[1]


@pytest.mark.slow
@pytest.mark.unix
def test_a_killed_process_leaves_no_turn_and_frees_its_thread(secretary):
    program = f"""
import os
from forsooth import Engine
engine = Engine("palace", tools={{"organize_documents": lambda: os.kill(os.getpid(), 9)}})
engine.thread({secretary.id!r}).act("organize_documents")
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -9
    assert secretary.act("organize_documents").number == 1


def test_cut_connections_are_replaced(secretary, sql):
    secretary.say("안녕")
    sql.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE application_name = 'forsooth'"
    )
    assert secretary.say("서류 정리해줘").number == 2


def test_the_stock_saver_reads_our_checkpoint(guide, server, sql):
    for _ in range(15):
        guide.say("I'll take Miner")
        guide.say("no")
    guide.say("I'll take Miner")
    name = f"valley:{guide.id}"
    with PostgresSaver.from_conn_string(server.start()) as saver:
        snapshot = build_graph("valley", saver).get_state({"configurable": {"thread_id": name}})
    assert snapshot.next == ("commit_choice",)
    assert [message.type for message in snapshot.values["messages"]] == ["human", "ai"] * 10
    assert sql.execute("SELECT FROM checkpoints WHERE thread_id = %s", [name]).rowcount == 1


def test_history_is_every_turn_oldest_first(guide):
    turns = [guide.say("hello"), guide.say("I'll take Miner"), guide.say("yes")]
    assert (guide.history(), guide.history(2), guide.history(0)) == (turns, turns[1:], [])


def test_reset_returns_to_the_threads_own_start_and_keeps_the_history(palace, new_id):
    chat = palace.thread(new_id(), state={"outfit_arranged": False})
    start = chat.state
    chat.say("서류 정리해줘")
    assert chat.reset().number == 2
    assert chat.state == start


def test_reset_closes_the_offer(guide):
    guide.say("I'll take Miner")
    guide.reset()
    assert (guide.pending, guide.snapshot().next) == (None, ())


def test_delete_erases_the_thread(secretary, sql):
    secretary.say("서류 정리해줘")
    secretary.delete()
    query = "SELECT FROM checkpoint_blobs WHERE thread_id = %s"
    assert sql.execute(query, [f"palace:{secretary.id}"]).rowcount == 0
    assert (secretary.history(), secretary.state["documents_organized"]) == ([], False)


def test_thread_ids_are_scoped_by_world_and_may_be_any_text(palace, valley, new_id):
    id = f"'; DROP TABLE x; %s 한글/{new_id()}"
    palace.thread(id).say("안녕")
    assert valley.thread(id).history() == []


def test_a_threads_player_and_first_state_are_fixed(palace, new_id):
    chat = palace.thread(new_id(), player="a", state={"activity": "회의"})
    assert palace.thread(chat.id).player == "a"
    assert palace.thread(chat.id, state={"activity": "회의"}).state["activity"] == "회의"
    with pytest.raises(InputError, match="another player"):
        palace.thread(chat.id, player="b")
    with pytest.raises(InputError, match="another state"):
        palace.thread(chat.id, state={"activity": "휴식"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" \n\0", "empty"),
        ("가" * 4001, "4,000"),
        (None, "string"),
        (b"hi", "string"),
    ],
)
def test_a_bad_line_is_an_error_and_no_turn(secretary, text, cause):
    with pytest.raises(InputError, match=cause):
        secretary.say(text)
    assert secretary.history() == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"id": ""}, "non-empty"),
        ({"id": "x" * 201}, "200"),
        ({"id": "a\0b"}, "NUL"),
        ({"id": "x", "player": 7}, "player id"),
        ({"id": "x", "state": {"documents_organized": "yes"}}, "must be true or false"),
        ({"id": "x", "state": {"locaton": "정원"}}, "Did you mean 'location'"),
        ({"id": "x", "state": []}, "mapping"),
    ],
)
def test_a_bad_thread_is_an_error(palace, options, cause):
    with pytest.raises(InputError, match=cause):
        palace.thread(**options)


def test_text_is_cleaned_at_the_door(secretary):
    decomposed = "\u1109\u1165\u1105\u1172"
    turn = secretary.say(f"{decomposed}\0 정리해줘 \ud83d")
    assert (turn.text, turn.results[0].success) == ("서류 정리해줘 \ufffd", True)
    assert secretary.act("x\0\ud83d", {"\0": "\ud83d"}).results[0].reason == "unknown_action"
    assert len(secretary.history()) == 2


def test_a_players_text_stays_text(guide):
    guide.say("My name is {{7*7}}<b>을(를)")
    turn = guide.say("What is my name?")
    assert "{{7*7}}<b>을(를)" in turn.reply
    assert "<b>을" not in turn._repr_html_()


def test_an_unknown_world_names_the_known_ones():
    with pytest.raises(WorldError, match=r"palace.*valley"):
        Engine("vally")


@pytest.mark.parametrize(
    "uri",
    [
        "postgresql://me:hunter2@/db?host={folder}",
        "postgresql://me:hunter2%zz@/db?host={folder}",
        "postgresql://me:x@hunter2@/db?host={folder}",
        "hunter2",
    ],
)
def test_an_unreachable_database_never_prints_the_password(uri, tmp_path):
    with pytest.raises(DatabaseError, match="POSTGRES_URI") as caught:
        Engine("palace", postgres_uri=uri.format(folder=tmp_path))
    assert "hunter2" not in str(caught.value)
    assert caught.value.__cause__ is None


def test_engines_may_start_together_on_an_empty_database(open_engine, empty_database):
    with ThreadPoolExecutor(6) as pool:
        engines = list(
            pool.map(lambda _: open_engine("palace", postgres_uri=empty_database), range(6))
        )
    assert [engine.thread("t").say("hello").number for engine in engines] == [1, 2, 3, 4, 5, 6]


def test_a_database_from_a_newer_release_is_left_alone(open_engine, empty_database):
    with open_engine("palace", postgres_uri=empty_database)._database.connection() as connection:
        connection.execute("INSERT INTO forsooth_migrations VALUES (999)")
    with pytest.raises(DatabaseError, match="Upgrade Forsooth"):
        Engine("palace", postgres_uri=empty_database)


def test_a_closed_engine_says_so(open_engine, new_id):
    engine = open_engine("palace")
    chat = engine.thread(new_id())
    engine.close()
    with pytest.raises(DatabaseError, match="closed"):
        chat.say("hello")
