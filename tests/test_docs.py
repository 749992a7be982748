"""The docs' Python, the README's transcript and the notebooks all run."""

import io
import re
import sys
from pathlib import Path

import nbclient
import nbformat
import pytest
import yaml
from psycopg.conninfo import conninfo_to_dict

from forsooth.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.fixture(autouse=True)
def own_database(empty_database, monkeypatch, tmp_path):
    monkeypatch.setenv("POSTGRES_URI", empty_database)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "page", [one for one in PAGES if blocks(one, "python")], ids=lambda one: one.name
)
def test_a_pages_python_runs_and_its_assertions_hold(page):
    program = "\n".join(blocks(page, "python"))
    assert "assert " in program
    exec(compile(program, page.name, "exec"), {})


def test_the_readmes_transcript_is_real(monkeypatch, capsys):
    transcript = blocks(PAGES[0], "text")[0]
    typed = "\n".join(re.findall(r"^> (.*)", transcript, re.M))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    main(["chat", "valley"])
    assert capsys.readouterr().out == transcript


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda one: one.name)
def test_a_notebook_runs(path):
    notebook = nbclient.execute(nbformat.read(path, as_version=4), cwd=str(path.parent))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("text/html" in output.get("data", {}) for output in outputs)


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"


def test_the_example_settings_are_complete_and_match_the_compose_file():
    example = dict(re.findall(r"^#? ?([A-Z_]+)=(.*)", (ROOT / ".env.example").read_text(), re.M))
    read = re.findall(r'values\.get\("(\w+)"\)', (ROOT / "engine/settings.py").read_text())
    assert set(read) <= set(example)
    service = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["postgres"]
    uri = conninfo_to_dict(example["POSTGRES_URI"])
    assert service["environment"] == {
        "POSTGRES_USER": uri["user"],
        "POSTGRES_PASSWORD": f"${{POSTGRES_PASSWORD:-{uri['password']}}}",
        "POSTGRES_DB": uri["dbname"],
    }
    assert service["ports"] == [f"{uri['host']}:${{POSTGRES_PORT:-{uri['port']}}}:5432"]
