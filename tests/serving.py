"""`forsooth serve`, as a real process on a free port."""

import os
import subprocess
import sys
import tempfile
import time

import httpx

KEY = "the-games-own-key"


class Service:
    def __init__(self, world, *options, **settings):
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-m", "forsooth", "serve", str(world), "--port", "0", *options],
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        announced = self.process.stdout.readline()
        assert announced, self.log
        self.url = announced.split()[-1].rstrip("/")
        self.game = self.client(settings.get("FORSOOTH_API_KEY"))

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return httpx.Client(base_url=self.url, headers=headers, timeout=60, verify=False)

    def token(self, player, **more):
        return self.game.post("/v1/tokens", json={"player": player, **more}).json()["token"]

    def player(self, player, **more):
        return self.client(self.token(player, **more))

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def as_player(chat, turn):
    """Return a stored turn as a player's token reads it."""
    (record,) = chat.records(1, before=turn.number + 1)
    return record.as_turn(chat.view().scene)
