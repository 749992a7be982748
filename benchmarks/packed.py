"""A packed world's size, its memory, and the seconds from its start to its first reply."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil


def first_reply(program, home):
    began, pipes = time.perf_counter(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([program], env={"FORSOOTH_HOME": str(home)}, **pipes) as server:
        ready = json.loads(server.stdout.readline())
        httpx.post(
            f"{ready['url']}/v1/threads/save/say",
            json={"text": "got any rope for sale, friend?"},
            headers={"Authorization": f"Bearer {ready['key']}"},
            timeout=60,
        ).raise_for_status()
        return time.perf_counter() - began, psutil.Process(server.pid).memory_info().rss


def main():
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)  # as root, the database's account must be able to enter it
        folder = Path(scratch, "pack")
        subprocess.run([sys.executable, "-m", "forsooth", "pack", "village", folder], check=True)
        for start in ("First", "Second", "Third"):
            seconds, memory = first_reply(folder / "forsooth-server", Path(scratch, "saves"))
            print(f"{start} start: a reply after {seconds:.1f} s, in {memory / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
