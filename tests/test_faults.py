"""A short run of the fault harness."""

import getpass
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import faults
import psycopg
import pytest
from conftest import make_open_folder
from psycopg.conninfo import conninfo_to_dict
from serving import eventually

from forsooth import BusyError
from forsooth.storage.local import LocalServer
from forsooth.storage.locks import MAX_WAITING

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def crew(tmp_path_factory):
    """Eight processes, which start together on an empty server of their own."""
    server = LocalServer(make_open_folder())
    with faults.Crew(faults.write_world(tmp_path_factory.mktemp("w")), server.start(), 8) as crew:
        crew.server = server
        yield crew
    server.stop()
    shutil.rmtree(server.home)


def test_eight_writers_on_one_thread_lose_nothing(crew):
    assert crew.write_together(25) == 200


def test_an_offer_commits_once_however_it_is_raced(crew):
    assert crew.race([]) == 1
    assert (
        max(crew.race(rivals) for rivals in (["decline"], ["undo"], ["undo", "decline"] * 4)) <= 1
    )


def test_a_killed_worker_loses_and_doubles_nothing(crew):
    assert crew.kill_in_mid_turn(8) <= 8


def test_a_fault_in_a_models_stream_leaves_one_whole_turn(crew):
    assert crew.break_in_mid_speech(8) > 0


def test_it_recovers_from_a_killed_database(crew):
    assert crew.write_together(8, meanwhile=lambda: faults.crash(crew.server)) == 64


def test_a_lock_that_is_cut_in_mid_turn_lets_no_turn_be_overwritten(crew):
    assert crew.write_together(8, meanwhile=lambda: crew.cut_the_locks(20)) == 64


def test_a_hung_tool_and_a_flood_stop_no_other_thread(open_engine, new_id):
    release = threading.Event()
    engine = open_engine("palace", tools={"organize_documents": lambda: release.wait()})
    flooded = engine.thread(new_id())
    with ThreadPoolExecutor(MAX_WAITING + 2) as pool:
        turns = [pool.submit(flooded.act, "organize_documents") for _ in range(MAX_WAITING + 2)]
        assert isinstance(next(as_completed(turns)).exception(), BusyError)
        assert engine.thread(new_id()).act("none").number == 1
        release.set()
    assert len(flooded.history()) == MAX_WAITING + 1


@pytest.mark.skipif(not shutil.which("pgbouncer"), reason="PgBouncer is not installed")
def test_it_is_correct_behind_pgbouncer_in_transaction_mode(server, empty_database, open_folder):
    database = conninfo_to_dict(empty_database)
    open_folder.chmod(0o777)
    (open_folder / "users").write_text('"forsooth" ""')
    (open_folder / "pool.ini").write_text(
        f"[databases]\npooled = host={database['host']} dbname={database['dbname']}\n"
        f"[pgbouncer]\nunix_socket_dir = {open_folder}\nlisten_port = 6432\nauth_type = trust\n"
        f"auth_file = {open_folder}/users\npool_mode = transaction\nserver_round_robin = 1\n"
    )
    account = ["--user", server.folder.owner()] if getpass.getuser() == "root" else []
    uri = f"postgresql://forsooth@/pooled?host={open_folder}&port=6432"
    with subprocess.Popen(["pgbouncer", "--quiet", *account, open_folder / "pool.ini"]) as pooler:
        try:
            eventually((open_folder / ".s.PGSQL.6432").exists)
            with faults.Crew(faults.write_world(open_folder), uri, 4) as crew:
                assert crew.write_together(15) == 60
                crew.kill_in_mid_turn(4)
            with psycopg.connect(empty_database, autocommit=True) as sql:
                eventually(
                    lambda: (
                        not sql.execute("SELECT FROM pg_locks WHERE locktype = 'advisory'").rowcount
                    )
                )
        finally:
            pooler.kill()
