"""Each folder imports only from those below it, and none knows a world's content."""

import re
from pathlib import Path

import pytest

from forsooth import World
from forsooth.world.loader import bundled

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "world": set(),
    "language": {"world"},
    "storage": {"world"},
    "recall": {"world", "storage", "language"},
    "tools": {"world", "recall"},
    "graph": {"world", "language", "storage", "recall", "tools"},
}
ENGINE = {path.stem for path in ROOT.glob("engine/*.py")}
MAY_IMPORT["engine"] = {*MAY_IMPORT, *ENGINE}
MAY_IMPORT["service"] = MAY_IMPORT["engine"]
MAY_IMPORT["cli"] = {*MAY_IMPORT["engine"], "service"}


def sources(folder):
    paths = (one for one in (ROOT / folder).glob("*.py") if one.stem != "__main__")
    return "".join(path.read_text("utf-8") for path in paths)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_one_way(folder):
    imported = set(re.findall(r"^\s*(?:from|import) forsooth\.(\w+)", sources(folder), re.M))
    assert imported - {folder} <= MAY_IMPORT[folder]


@pytest.mark.parametrize("name", bundled())
def test_no_engine_code_names_a_worlds_content(name):
    spec = World.load(name).spec
    code = "".join(map(sources, MAY_IMPORT))
    assert [one for one in (*spec.actions, *spec.state) if "_" in one and one in code] == []
