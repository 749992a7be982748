"""Installed outside the checkout, the package runs its worlds."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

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
    assert list(tmp_path.glob("env/lib/*/site-packages/forsooth/service/playground/page/main.js"))
    names = "import importlib.util as u; print([u.find_spec(n) for n in ('graph', 'tools')])"
    assert run("env/bin/python", "-c", names) == "[None, None]\n"


PLATFORMS = ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "x86_64-pc-windows-msvc"]
PLATFORMS += ["x86_64-apple-darwin", "aarch64-apple-darwin"]


@pytest.mark.slow
def test_uv_finds_wheels_on_every_usual_machine(tmp_path):
    def uv(*arguments):
        program = os.environ.get("UV") or shutil.which("uv")
        done = subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    uv("lock")
    for platform in PLATFORMS:
        target = ["--python", sys.executable, "--python-platform", platform]
        uv("sync", "--frozen", "--dry-run", "--no-install-project", *target)
    # With no Python on the machine, uv fetches the newest that is allowed.
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    newest = max(minor for minor in range(11, 30) if f"3.{minor}" in SpecifierSet(allowed))
    wheels = ["--only-binary", ":all:", "--no-binary", "kiwipiepy-model"]  # which is only data
    uv("pip", "compile", "pyproject.toml", "--python-version", f"3.{newest}", *wheels)
