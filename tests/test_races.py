"""Our own calls, at once and interrupted; and databases as users have them."""

import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta, timezone

import psycopg
import pytest

from forsooth import BusyError, ConflictError, DatabaseError, InputError, NotFoundError


def test_no_race_between_our_own_calls_is_a_database_error(tavern, new_id):
    player, id = new_id(), new_id()
    chat, memory, alone = (
        tavern.thread(id, player=player),
        tavern.memory(player),
        tavern.thread(new_id()),
    )
    chat.say("My horse is Bolt.")
    export = chat.export()
    calls = [
        *(lambda: memory.add("Likes tea."), memory.forget, lambda: tavern.erase_player(player)),
        *(lambda: chat.save("slot"), chat.delete, lambda: chat.say("I live in Busan.", to="wick")),
        *(lambda: tavern.restore(export, id), lambda: alone.memory().add("Hm."), alone.delete),
    ]

    def play(seed):
        rng, ended = random.Random(seed), []
        for _ in range(60):
            try:
                rng.choice(calls)()
            except (InputError, BusyError) as error:
                ended += [error] * ("same data" in str(error))  # a deadlock
        return ended

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(play, range(8))) == [[]] * 8


def test_a_line_that_waited_does_not_bring_an_erased_player_back(open_engine, new_id):
    running, erased, player = threading.Event(), threading.Event(), new_id()
    engine = open_engine(
        "palace", tools={"organize_documents": lambda: running.set() or erased.wait(9)}
    )
    chat, looked = engine.thread(new_id(), player=player), threading.Event()
    row = engine.store.row
    engine.store.row = lambda id: (row(id), looked.set())[0]  # it looks when it starts to wait
    with ThreadPoolExecutor(2) as pool:
        pool.submit(chat.act, "organize_documents")
        running.wait()
        waiting = pool.submit(chat.say, "I live in Busan.")
        looked.wait()
        engine.erase_player(player)
        erased.set()
    assert isinstance(waiting.exception(), NotFoundError)
    assert engine.export_player(player)["threads"] == []


@pytest.fixture
def ctrl_c():
    """A shell starts a background job with SIGINT ignored, and Python keeps it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
    signal.signal(signal.SIGINT, before)


@pytest.mark.unix
def test_ctrl_c_in_mid_turn_stores_nothing_and_frees_the_thread(
    open_engine, palace, new_id, ctrl_c
):
    stopped = threading.Event()

    def organize_documents():
        ctrl_c()
        return stopped.wait(9)

    chat = open_engine("palace", tools=[organize_documents]).thread(new_id())
    with pytest.raises(KeyboardInterrupt):
        chat.say("서류 정리해줘")
    stopped.set()
    assert palace.thread(chat.id).say("서류 정리해줘").number == 1


def test_a_stale_handle_deletes_no_one_elses_thread_and_keys_do_not_repeat(open_engine, new_id):
    keys, slot = [], new_id()
    engine = open_engine("palace", tools={"organize_documents": lambda key: keys.append(key)})
    ann = engine.thread(slot, player="ann")
    ann.act("organize_documents", request_id="1")
    ann.delete()
    bob = engine.thread(slot, player="bob")
    bob.act("organize_documents", request_id="1")
    with pytest.raises(ConflictError):
        ann.delete()
    assert (len(bob.history()), len(set(keys))) == (1, 2)


def test_a_hint_does_not_depend_on_the_clock(secretary, monkeypatch):
    clock = iter(range(0, 10**9, 60))
    monkeypatch.setattr(
        "forsooth.world.search.states.time", type("T", (), {"monotonic": clock.__next__})
    )
    assert secretary.act("move_to_audience_room").pending.action == "organize_documents"


def test_a_zone_with_seconds_in_its_offset_is_stored_and_read(tavern, new_id, sql):
    memory, at = (
        tavern.memory(new_id()),
        datetime(1850, 5, 1, tzinfo=timezone(timedelta(seconds=30472))),
    )
    kept = memory.add("Met the king.", at=at)
    sql.execute(
        "UPDATE forsooth_entries SET details = details || %s WHERE id = %s",
        [f'{{"at": "{at.isoformat()}"}}', kept.id],
    )
    times = [entry.at for entry in (kept, *memory.list())]
    assert [(time, time.tzinfo) for time in times] == [(at, UTC)] * 2


@pytest.mark.parametrize(
    "setup",
    [
        "CREATE PUBLICATION everything FOR ALL TABLES",
        "ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'",
        "CREATE TABLE checkpoints (level integer); CREATE SCHEMA forsooth;"
        " ALTER DATABASE {name} SET search_path = forsooth, public",
    ],
)
def test_it_starts_plays_and_erases_on_such_a_database(open_engine, empty_database, setup):
    with psycopg.connect(empty_database, autocommit=True) as sql:
        sql.execute(setup.format(name=sql.info.dbname))
    engine = open_engine("palace", postgres_uri=empty_database)
    engine.thread("t", player="ada").save("slot", request_id="1")
    assert engine.thread("t").say("서류 정리해줘").results[0].success
    engine.erase_player("ada")
    assert engine.export_player("ada")["threads"] == []


def test_a_games_own_table_and_an_unknown_parameter_are_named(open_engine, empty_database):
    with pytest.raises(DatabaseError, match="parameter 'pgbouncer'"):
        open_engine("palace", postgres_uri=empty_database + "&pgbouncer=true")
    with psycopg.connect(empty_database, autocommit=True) as sql:
        sql.execute("CREATE TABLE checkpoints (level integer)")
    with pytest.raises(DatabaseError, match="table 'checkpoints'"):
        open_engine("palace", postgres_uri=empty_database)


def test_the_uris_own_timeout_is_kept(open_engine, empty_database):
    engine = open_engine("palace", postgres_uri=empty_database + "&connect_timeout=17")
    with engine.store.database.connection() as connection:
        assert connection.info.get_parameters()["connect_timeout"] == "17"
