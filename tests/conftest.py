"""Tests run on a real PostgreSQL: a private server in a folder that is thrown away after."""

import gc
import os
import shutil
import tempfile
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
from hypothesis import settings
from model_server import ModelServer
from serving import KEY, Service

from forsooth import Engine
from forsooth.models.encoder import encoder
from forsooth.storage.local import LocalServer
from forsooth.world.files.language import shipped_file

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The suite keeps many engines alive, and at the usual threshold the collector walks them too often.
gc.set_threshold(50_000, 20, 100)
# Dozens of tests start a Python, which would otherwise compile every library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The workers fill the cores already, so NumPy's own threads would only wait for one another.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Set and empty, so that a developer's .env cannot send the tests to a real service.
UNSET = ["POSTGRES_URI", "OPENAI_API_KEY", "OPENAI_BASE_URL", "FORSOOTH_MODEL"]
UNSET += ["FORSOOTH_MODEL_TIMEOUT", "FORSOOTH_EMBEDDINGS_URL", "FORSOOTH_EMBEDDINGS_KEY"]
UNSET += [
    "FORSOOTH_CONNECTIONS",
    "FORSOOTH_MODEL_OPTIONS",
    "FORSOOTH_PROMPT_CHARS",
    "FORSOOTH_JUDGE",
]
UNSET += ["FORSOOTH_API_KEY", "FORSOOTH_CORS_ORIGINS", "FORSOOTH_TURNS_PER_MINUTE"]
UNSET += ["FORSOOTH_DAILY_TOKENS"]


def pytest_runtest_setup(item):
    if os.name == "nt" and item.get_closest_marker("unix"):
        pytest.skip("It needs Unix signals, sockets or terminals.")


def make_open_folder():
    """As root, the server's account must be able to enter it, which pytest's own folders bar."""
    folder = Path(tempfile.mkdtemp(prefix="forsooth-test-"))
    folder.chmod(0o755)
    return folder


class OutsideServer:
    """A database of the tests' own on another server, for where the private one cannot run."""

    def __init__(self, uri):
        self._uri, self._name = uri, f"test_{uuid.uuid4().hex}"
        self._execute(f"CREATE DATABASE {self._name}")

    def _execute(self, statement):
        with psycopg.connect(self._uri, autocommit=True) as connection:
            connection.execute(statement)

    def start(self):
        return with_database(self._uri, self._name)

    def stop(self):
        self._execute(f"DROP DATABASE {self._name} WITH (FORCE)")


def with_database(uri, name):
    return urlsplit(uri)._replace(path=f"/{name}").geturl()


@pytest.fixture(scope="session", autouse=True)
def server():
    home = make_open_folder()
    os.environ.update(dict.fromkeys(UNSET, ""), FORSOOTH_HOME=str(home))
    # Shared by the workers, and kept between runs, so that each bundled world is learned once.
    os.environ["FORSOOTH_CACHE"] = str(Path(__file__).parents[1] / "build/cache")
    os.environ.pop("FORSOOTH_EMBEDDINGS", None)  # so the matcher has its encoder
    encoder(shipped_file("en").encoder, patience=120)  # a turn would not wait for the download
    if outside := os.environ.get("FORSOOTH_TEST_POSTGRES"):
        os.environ["POSTGRES_URI"] = (server := OutsideServer(outside)).start()
    else:
        server = LocalServer(home)
        with psycopg.connect(server.start(), autocommit=True) as connection:
            connection.execute("ALTER SYSTEM SET fsync = off")  # its data is thrown away
            connection.execute("SELECT pg_reload_conf()")
    yield server
    server.stop()
    shutil.rmtree(home)


@pytest.fixture
def open_folder():
    folder = make_open_folder()
    yield folder
    for pid_file in folder.rglob("postmaster.pid"):
        LocalServer(pid_file.parents[2]).stop()
    shutil.rmtree(folder)


@pytest.fixture
def sql(server):
    with psycopg.connect(server.start(), autocommit=True) as connection:
        yield connection


@pytest.fixture
def empty_database(server, sql):
    name = f"test_{uuid.uuid4().hex}"
    sql.execute(f"CREATE DATABASE {name}")
    return with_database(server.start(), name)


@pytest.fixture(scope="session")
def palace():
    with Engine("palace") as engine:
        yield engine


@pytest.fixture(scope="session")
def valley():
    with Engine("valley") as engine:
        yield engine


@pytest.fixture(scope="session")
def tavern():
    with Engine("tavern") as engine:
        yield engine


@pytest.fixture(scope="session")
def service(server):
    """The tavern, behind a key."""
    with Service(
        "tavern", FORSOOTH_API_KEY=KEY, FORSOOTH_CORS_ORIGINS="https://game.example"
    ) as service:
        yield service


@pytest.fixture
def new_id():
    return lambda: uuid.uuid4().hex


@pytest.fixture
def secretary(palace, new_id):
    return palace.thread(new_id())


@pytest.fixture
def guide(valley, new_id):
    return valley.thread(new_id())


@pytest.fixture
def open_engine():
    engines = []

    def open_engine(*args, **options):
        engines.append(Engine(*args, **options))
        return engines[-1]

    yield open_engine
    for engine in engines:
        engine.close()


@pytest.fixture
def write_world(tmp_path):
    def write_world(text, **files):
        (tmp_path / "world.yaml").write_text(text, "utf-8")
        for name, content in files.items():
            (tmp_path / ".".join(name.rsplit("_", 1))).write_text(content, "utf-8")
        return tmp_path

    return write_world


@pytest.fixture
def model_server(monkeypatch):
    with ModelServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-test-secret")
        yield server
