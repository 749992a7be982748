"""The docs' examples, the README's transcript and the notebooks all run."""

import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat
import pytest
import yaml
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from serving import KEY

from forsooth.cli import main
from forsooth.graph import build_graph
from forsooth.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.fixture(autouse=True)
def own_database(empty_database, monkeypatch, tmp_path):
    monkeypatch.setenv("POSTGRES_URI", empty_database)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda path: path.name
)
def test_a_pages_python_runs_and_its_assertions_hold(page, service):
    program = "\n".join(blocks(page, "python"))
    assert "assert " in program
    program = program.replace("http://127.0.0.1:8000", service.url).replace('"KEY"', repr(KEY))
    exec(compile(program, page.name, "exec"), {})


@pytest.mark.parametrize(
    "transcript", [block for page in PAGES[:2] for block in blocks(page, "text")], ids=["ko", "en"]
)
def test_a_readmes_transcript_is_real(monkeypatch, capsys, transcript):
    typed = "\n".join(re.findall(r"^> (.*)", transcript, re.M))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    main(["chat", "tavern"])
    assert capsys.readouterr().out == transcript


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.name)
def test_a_notebook_runs(path):
    notebook = nbclient.execute(nbformat.read(path, as_version=4), cwd=str(path.parent))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("text/html" in output.get("data", {}) for output in outputs)


def shell(script, **settings):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path} | settings
    return subprocess.check_output(["bash", "-euo", "pipefail", "-c", script], env=env, text=True)


@pytest.mark.slow
def test_the_tutorial_goes_as_it_says(tmp_path):
    page, said = (ROOT / "docs/tutorial.md").read_text("utf-8"), ""
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.S | re.M):
        world = tmp_path / "ferry/world.yaml"
        if language == "sh":
            said = shell(block)
        elif language == "yaml":
            world.write_text(world.read_text().replace("\nactions:\n", f"\nactions:\n{block}"))
        else:
            assert block in said
    assert "2 passed, 0 failed" in said


@pytest.mark.slow
def test_a_card_becomes_a_character_with_rules(tmp_path):
    page = (ROOT / "docs/cards.md").read_text("utf-8")
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.S | re.M):
        if language == "sh":
            said = shell(block)
        elif language == "yaml":
            with (tmp_path / "lighthouse/world.yaml").open("a") as world:
                world.write(block)
        else:
            assert block.strip() in said


@pytest.mark.parametrize(
    ("language", "program"),
    [("csharp", "csharp/Example/Program.cs"), ("js", "typescript/example.mjs")],
)
def test_a_clients_lines_are_from_the_program_that_is_run(language, program):
    (shown,) = blocks(ROOT / "docs/clients.md", language)
    run = (ROOT / "clients" / program).read_text("utf-8")
    assert [line for line in shown.splitlines() if line not in run] == []


def test_the_strings_example():
    assert "0 texts changed" in shell(blocks(ROOT / "docs/games.md", "sh")[0])


def test_the_eval_example():
    said = shell(blocks(ROOT / "docs/understanding.md", "sh")[0])
    assert re.search(r"Reached +100.0%.*\nWrong +0.0%", said)


def test_the_french_file_is_enough_for_an_offer(write_world, open_engine, tmp_path):
    (tmp_path / "languages").mkdir()
    french = blocks(ROOT / "docs/languages.md", "yaml")[0]
    (tmp_path / "languages/fr.yaml").write_text(french, "utf-8")
    world = """{format: 1, name: bac, languages: [fr], characters: {luc: {name: Luc}},
        actions: {cross: {costly: true, examples: [Traverse la rivière]}}}"""
    chat = open_engine(write_world(world)).thread("t")
    assert chat.say("Ne traverse pas la rivière").results == []
    assert chat.say("Peux-tu traverser la rivière ?").reply.endswith("On fait comme ça ?")
    assert chat.say("Oui, merci").results[0].success


def test_the_diagram_is_the_compiled_graphs():
    drawn = build_graph("palace").get_graph().draw_mermaid(with_styles=False)
    assert blocks(ROOT / "docs/architecture.md", "mermaid")[0].strip() == drawn.strip()


def test_the_exchange_with_curl(service):
    script = "\n".join(blocks(ROOT / "docs/http.md", "sh"))
    assert "event: turn" in shell(script, URL=service.url, FORSOOTH_API_KEY=KEY)
    state = service.game.get("/v1/threads/inn").json()["state"]
    assert (state["gold"], state["quest"]) == (8, 4)


@pytest.mark.skipif(not shutil.which("pg_dump"), reason="pg_dump is not installed")
def test_a_backup_restores(open_engine, empty_database, sql, new_id):
    if int(re.search(r"\d+", shell("pg_dump --version"))[0]) < sql.info.server_version // 10_000:
        pytest.skip("pg_dump is older than the server")
    open_engine("palace").thread("kept").say("Organize the documents")
    sql.execute(f"CREATE DATABASE {(name := f'restored_{new_id()}')}")
    restored = make_conninfo(empty_database, dbname=name)
    shell(blocks(ROOT / "docs/operations.md", "sh")[0], EMPTY_DATABASE_URI=restored)
    chat = open_engine("palace", postgres_uri=restored).thread("kept")
    assert chat.say("Go to the audience room").results[0].success


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8"))
        for path, anchor in links:
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else [""]
            anchors = [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
            assert anchor in anchors, f"{page.name} links to {path}#{anchor}"


def test_the_example_settings_are_complete_and_match_the_compose_file():
    example = dict(re.findall(r"^#? ?([A-Z_]+)=(.*)", (ROOT / ".env.example").read_text(), re.M))
    read = re.findall(r'_setting\(\s*"(\w+)"', (ROOT / "engine/settings.py").read_text())
    assert read
    assert set(read) <= set(example)
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert set(read) - set(services["forsooth"]["environment"]) == {"FORSOOTH_HOME"}
    service = services["postgres"]
    uri = conninfo_to_dict(example["POSTGRES_URI"])
    assert service["environment"] == {
        "POSTGRES_USER": uri["user"],
        "POSTGRES_PASSWORD": f"${{POSTGRES_PASSWORD:-{uri['password']}}}",
        "POSTGRES_DB": uri["dbname"],
    }
    assert service["ports"] == [f"{uri['host']}:${{POSTGRES_PORT:-{uri['port']}}}:5432"]


@pytest.mark.parametrize(
    ("given", "used"),
    [("127.0.0.1:11434", "gateway:11434"), ("localhost", "gateway"), ("localhost.ai",) * 2],
)
def test_in_a_container_a_loopback_model_is_the_hosts(monkeypatch, given, used):
    monkeypatch.setenv("FORSOOTH_LOCALHOST", "gateway")
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://{given}/v1")
    assert Settings.read().openai_url == f"http://{used}/v1"
