"""What the folders may know. import-linter holds their layers, as pyproject.toml gives them."""

import inspect
import os
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from forsooth import Engine, Thread, World, lookup, tool
from forsooth.graph import build_graph
from forsooth.recall.knowledge import Knowledge
from forsooth.recall.memories import Memories
from forsooth.testing import ScriptedModel
from forsooth.world.files.loader import bundled

ROOT = Path(__file__).parents[1]
FOLDERS = """cli engine graph languages models recall service shipping storage teaching tools
    understanding voice world"""


def sources(folder):
    return "".join(path.read_text("utf-8") for path in (ROOT / folder).rglob("*.py"))


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("forsooth", cache_dir=None)
    graph.remove_module("forsooth")  # it names what it imports on first use
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_all_sql_is_in_storage():
    assert [
        folder for folder in FOLDERS.split() if re.search(r"\.execute(many)?\(", sources(folder))
    ] == ["storage"]


@pytest.mark.parametrize("name", bundled())
def test_no_engine_code_names_a_worlds_content(name):
    spec = World.load(name).spec
    code = "".join(map(sources, FOLDERS.split()))
    assert [name for name in (*spec.actions, *spec.state) if "_" in name[1:] and name in code] == []


def documented_calls():
    """Yield each function that the Python reference names, and each public constructor."""
    reference = (ROOT / "docs/python.md").read_text("utf-8")
    for owner in (Engine, Thread):
        for name, function in inspect.getmembers(owner, inspect.isfunction):
            if f"`{name}(" in reference:
                yield function
    yield from (Engine, ScriptedModel, build_graph, tool, lookup, World.load, World.apply)
    yield from (Memories.add, Memories.search, Memories.forget, Memories.list)
    yield from (Knowledge.ingest, Knowledge.search)


def test_each_public_call_documents_its_arguments():
    """Ruff checks a docstring's list of arguments only where there is a list."""
    undocumented = [
        (function.__qualname__, name)
        for function in documented_calls()
        for name in inspect.signature(function).parameters
        if name != "self" and f"\n    {name}: " not in inspect.getdoc(function)
    ]
    assert undocumented == []


def test_english_play_never_loads_koreans_analyser(empty_database):
    program = """
import sys
from forsooth import Engine
from forsooth.languages.en.words import _dictionary
assert not _dictionary.cache_info().currsize
engine = Engine("tavern")
for line in ("A drink, please", "Who built this inn?", "My cat is Nabi", "What is my cat called?"):
    engine.thread("t", player="p").say(line)
assert "kiwipiepy" not in sys.modules
assert engine.knowledge.search("울음소리가 언제 시작됐나")
"""
    env = os.environ | {"POSTGRES_URI": empty_database}
    subprocess.run([sys.executable, "-c", program], env=env, check=True)
