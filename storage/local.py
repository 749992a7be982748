"""The private PostgreSQL that runs under FORSOOTH_HOME when POSTGRES_URI is unset.

Its socket is in a folder that only its own account can enter. On Windows it listens on a loopback
port instead, and that folder holds its password.
"""

import hashlib
import os
import secrets
import shutil
import socket
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from urllib.parse import quote

import psutil
from filelock import FileLock

from forsooth.storage.binaries import Account, find_programs
from forsooth.world.errors import DatabaseError

_LONGEST_SOCKET_FOLDER = 80  # bytes; the whole path may have about 100
_WAIT_SECONDS = 120


class LocalServer:
    """Starts and stops the private server. Any number of processes may share it."""

    over_tcp = sys.platform == "win32"

    def __init__(self, home: Path, wants_vectors: bool = False) -> None:
        self._wants_vectors = wants_vectors
        self.home = Path(os.path.realpath(home))
        self.folder = self.home / "postgres"
        self.data, self._password = self.folder / "data", self.folder / "password"

    def start(self) -> str:
        """Start the server unless it is running, and give its URI."""
        with self._errors():
            if self._status() != "ready":
                self.make_home()
                with FileLock(self.home / "postgres.lock", timeout=_WAIT_SECONDS):
                    self._wait_while("starting", "stopping")
                    if self._status() is None:
                        self._launch()
            port, socket_folder = self._pid_file()[3:5]
            if self.over_tcp:
                password = self._password.read_text("ascii")
                return f"postgresql://forsooth:{password}@127.0.0.1/postgres?port={port}"
            return f"postgresql://forsooth@/postgres?host={quote(socket_folder, safe='')}&port=5432"

    def stop(self) -> bool:
        """Shut down cleanly. False if it was not running."""
        with self._errors():
            if self._status() is None:
                return False
            with FileLock(self.home / "postgres.lock", timeout=_WAIT_SECONDS):
                if process := self.process():
                    # INT is PostgreSQL's fast shutdown, and only pg_ctl can send it on Windows.
                    account = Account.for_folder(self.folder)
                    account.run(self._programs(account) / "pg_ctl", "kill", "INT", str(process.pid))
                    self._wait_while("ready", "starting", "stopping")
            return True

    def process(self) -> psutil.Process | None:
        """Return the server's process, if it is running.

        After a crash, the pid file may name a zombie or an unrelated process.
        """
        with self._errors():
            pid = "".join(self._pid_file()[:1])
        try:
            process = psutil.Process(int(pid))
            return process if self._is_ours(process) else None
        except (ValueError, psutil.Error):
            return None

    def _is_ours(self, process: psutil.Process) -> bool:
        try:
            if Path(process.name()).stem != "postgres" or process.status() == psutil.STATUS_ZOMBIE:
                return False
            return Path(process.cwd()) == self.data
        except psutil.AccessDenied:
            # In a container even root may not see another account's working folder.
            return str(self.data) in process.cmdline()

    def _pid_file(self) -> list[str]:
        try:
            path = self.data / "postmaster.pid"
            return path.read_text(sys.getfilesystemencoding(), "surrogateescape").split("\n")
        except FileNotFoundError:
            return []

    def _status(self) -> str | None:
        if not self.process():
            return None
        return "".join(self._pid_file()[7:8]).strip() or "starting"

    def _wait_while(self, *statuses: str) -> None:
        deadline = time.monotonic() + _WAIT_SECONDS
        while (status := self._status()) in statuses:
            if time.monotonic() > deadline:
                raise DatabaseError(f"PostgreSQL is still {status}. See {self.folder}/server.log.")
            time.sleep(0.05)

    def make_home(self) -> None:
        """Create the home folder.

        Only folders that are made here get a mode; others are left as they are.
        """
        account = Account.for_folder(self.folder)
        missing = [path for path in (self.home, *self.home.parents) if not path.exists()]
        if not account.can_enter(missing[-1].parent if missing else self.home):
            raise DatabaseError(
                f"PostgreSQL does not run as root, and its account ({account.name}) cannot enter "
                f"{self.home}. Set FORSOOTH_HOME to a folder that it can reach, such as "
                "/var/lib/forsooth, or set POSTGRES_URI."
            )
        for path in reversed(missing):
            path.mkdir(exist_ok=True)
            path.chmod(0o700 if account.uid == -1 else 0o755)

    def _programs(self, account: Account) -> Path:
        made_by = self.data / "PG_VERSION"
        version = int(made_by.read_text("ascii")) if made_by.exists() else None
        return find_programs(account, self.home, version, self._wants_vectors)

    def _launch(self) -> None:
        account = Account.for_folder(self.folder)
        if not self.folder.exists():
            account.make_private(self.folder)
        programs = self._programs(account)
        if not (self.data / "PG_VERSION").exists():
            self._create(account, programs)
        (self.data / "postmaster.pid").unlink(missing_ok=True)
        # A crashed server's children keep its shared memory until they notice and leave.
        for pause in (0.2, 1, 3, 0):
            options, env = self._on_a_port() if self.over_tcp else self._on_a_socket(account)
            command: list[str | Path] = [programs / "pg_ctl", "start", "-w", "-l", "server.log"]
            # On Windows the server would inherit a pipe, and so keep this call waiting.
            done = account.run(*command, *options, cwd=self.folder, env=env, output=DEVNULL)
            if done.returncode == 0:
                return
            time.sleep(pause)
        log = (self.folder / "server.log").read_text("utf-8", "replace").splitlines()[-5:]
        raise DatabaseError("\n".join([f"PostgreSQL did not start in {self.folder}:", *log]))

    def _on_a_port(self) -> tuple[list[str], dict[str, str]]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        return [
            "-D",
            str(self.data),
            "-o",
            f"-h 127.0.0.1 -p {port} -c unix_socket_directories=",
        ], {}

    def _on_a_socket(self, account: Account) -> tuple[list[str], dict[str, str]]:
        sockets = self._socket_folder(account)
        (sockets / ".s.PGSQL.5432.lock").unlink(missing_ok=True)
        # pg_ctl hands its arguments to a shell, so paths go in the environment, which it quotes.
        options = '-D "$PGDATA" -h "" -p 5432 -k "$SOCKETS" -c unix_socket_permissions=0700'
        return ["-o", options], {"PGDATA": str(self.data), "SOCKETS": str(sockets)}

    def _create(self, account: Account, programs: Path) -> None:
        """Run initdb in a temporary folder and rename it, so that a crash spoils nothing."""
        partial = self.folder / "partial"
        shutil.rmtree(partial, ignore_errors=True)
        options = ["--auth-local=trust", "--auth-host=reject"]
        if self.over_tcp:
            self._password.write_text(secrets.token_hex(24), "ascii")
            account.take(self._password)
            options = ["--auth=scram-sha-256", "--pwfile=password"]
        options += ["--username=forsooth", "--encoding=UTF8", "--locale=C", "--pgdata=partial"]
        done = account.run(programs / "initdb", *options, cwd=self.folder)
        if done.returncode:
            raise DatabaseError(f"initdb failed in {self.folder}: {done.stderr.strip()}")
        partial.rename(self.data)

    def _socket_folder(self, account: Account) -> Path:
        path = os.fsencode(self.folder)
        if len(path) <= _LONGEST_SOCKET_FOLDER and b"," not in path:  # a comma separates hosts
            return self.folder
        folder = Path("/tmp", f"forsooth-{hashlib.sha256(path).hexdigest()[:16]}")
        if not os.path.lexists(folder):
            account.make_private(folder)
        found = folder.lstat()
        if found.st_uid != self.folder.stat().st_uid or found.st_mode != stat.S_IFDIR | 0o700:
            raise DatabaseError(f"{folder} is not private to the server's account. Remove it.")
        return folder

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DatabaseError(
                f"The private PostgreSQL cannot use {self.home}: {error}. "
                "Set FORSOOTH_HOME to a folder of your own, or set POSTGRES_URI."
            ) from None
