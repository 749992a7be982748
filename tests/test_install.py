"""Installed outside the checkout, the package runs its worlds."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_runs_its_worlds(tmp_path, new_id, source):
    uv = os.environ.get("UV") or shutil.which("uv")

    def run(*command, **options):
        return subprocess.check_output(command, cwd=tmp_path, text=True, **options)

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--quiet", "--out-dir", "dist", ROOT)
        (package,) = tmp_path.glob("dist/*.whl")
    run(uv, "venv", "--quiet", "--python", sys.executable, "env")
    run(uv, "pip", "install", "--quiet", "--python", "env", "-c", ROOT / "constraints.txt", package)
    for world, line, reply in [
        ("palace", "서류 정리해줘", "서류 정리를 마쳤어요."),
        ("valley", "What should I plant in summer?", "Starfruit"),
    ]:
        assert reply in run("env/bin/forsooth", "chat", world, "--thread", new_id(), input=line)
    run("env/bin/forsooth", "new", "ferry")
    assert "1 passed" in run("env/bin/forsooth", "test", "ferry")
    assert list(tmp_path.glob("env/lib/*/site-packages/forsooth/service/page/main.js"))
    names = "import importlib.util as u; print([u.find_spec(n) for n in ('graph', 'tools')])"
    assert run("env/bin/python", "-c", names) == "[None, None]\n"
