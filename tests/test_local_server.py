import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from serving import eventually

from forsooth import DatabaseError
from forsooth.storage import binaries
from forsooth.storage.local import LocalServer

pytestmark = pytest.mark.unix

as_root = pytest.mark.skipif(not binaries.is_root(), reason="only root borrows an account")


def ask(uri, query):
    with psycopg.connect(uri) as connection:
        return connection.execute(query).fetchone()[0]


def test_two_processes_start_it_at_once_in_an_awkward_path(open_folder):
    home = open_folder / "내 문서" / ("a, 'b' $c " * 9) / "집"
    env = os.environ | {"FORSOOTH_HOME": str(home)}
    command = [sys.executable, "-m", "forsooth", "db", "uri"]
    with ThreadPoolExecutor() as pool:
        (uri,) = set(pool.map(lambda _: subprocess.check_output(command, env=env, text=True), "ab"))
    assert ask(uri.strip(), "SHOW listen_addresses") == ""
    sockets = ask(uri.strip(), "SHOW unix_socket_directories")
    assert stat.S_IMODE(os.stat(sockets).st_mode) == 0o700
    assert stat.S_IMODE(open_folder.stat().st_mode) == 0o755


@pytest.mark.slow
def test_it_comes_back_after_a_crash_with_nothing_lost(open_folder, open_engine, monkeypatch):
    monkeypatch.setenv("FORSOOTH_HOME", str(open_folder / "my 집"))
    chat = open_engine("palace").thread("t")
    chat.act("organize_documents")
    process = LocalServer(open_folder / "my 집").process()
    for member in [process, *process.children()]:
        member.kill()
    eventually(lambda: not LocalServer(open_folder / "my 집").process())
    assert chat.act("move_to_audience_room").results[0].success


def test_as_on_windows_it_has_a_loopback_port_and_a_password(open_folder, open_engine, monkeypatch):
    monkeypatch.setattr(LocalServer, "over_tcp", True)
    monkeypatch.setattr(binaries, "_on_this_machine", list)
    monkeypatch.setenv("FORSOOTH_HOME", str(open_folder / "my 집"))
    chat, server = open_engine("palace").thread("t"), LocalServer(open_folder / "my 집")
    chat.act("organize_documents")
    assert ask(server.start(), "SHOW listen_addresses") == "127.0.0.1"
    assert ask(server.start(), "SHOW unix_socket_directories") == ""
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(server.start(), password="a guess")
    assert server.stop()
    assert chat.act("move_to_audience_room").results[0].success  # on another port


def test_the_wheels_programs_serve_when_the_machine_has_none(open_folder, monkeypatch):
    monkeypatch.setattr(binaries, "_on_this_machine", list)
    server = LocalServer(open_folder)
    assert ask(server.start(), "SELECT count(*) FROM pg_available_extensions WHERE name = 'vector'")
    assert (server.stop(), server.stop(), server.process()) == (True, False, None)


def test_data_from_a_version_that_is_not_installed_is_left_alone(open_folder):
    (open_folder / "postgres" / "data").mkdir(parents=True)
    (open_folder / "postgres" / "data" / "PG_VERSION").write_text("9\n")
    with pytest.raises(DatabaseError, match="needs PostgreSQL 9"):
        LocalServer(open_folder).start()


@as_root
def test_a_home_that_the_servers_account_cannot_reach(open_folder):
    open_folder.chmod(0o700)
    with pytest.raises(DatabaseError, match=r"cannot enter.*FORSOOTH_HOME"):
        LocalServer(open_folder / "home").start()
    assert (stat.S_IMODE(open_folder.stat().st_mode), os.listdir(open_folder)) == (0o700, [])


def test_a_home_that_is_a_file(open_folder):
    (open_folder / "file").touch()
    with pytest.raises(DatabaseError, match="FORSOOTH_HOME"):
        LocalServer(open_folder / "file").start()
