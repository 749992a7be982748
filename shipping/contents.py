"""Which installed packages a world's pack needs."""

import ast
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from forsooth.languages.terms import has_korean
from forsooth.world.files.language import base_of
from forsooth.world.text import decode
from forsooth.world.world import World

# They serve the terminal, teaching and downloads, and no turn.
_UNUSED = {"hf-xet", "prompt-toolkit", "pypng"}
_KOREAN = {"kiwipiepy", "kiwipiepy-model"}
_TEXT_FILES = (".yaml", ".csv", ".md", ".txt", ".html")


def uses_korean(world: World) -> bool:
    """Return whether the world is in Korean, or has any in its tables or documents."""
    files = (path for path in world.folder.rglob("*") if path.suffix in _TEXT_FILES)
    return "ko" in map(base_of, world.spec.languages) or any(map(_holds_korean, files))


def _holds_korean(path: Path) -> bool:
    try:
        return has_korean(decode(path.read_bytes()))
    except ValueError:  # It is not text, so the world cannot be reading it.
        return False


def distributions(world: World) -> dict[str, metadata.Distribution]:
    """Return what Forsooth and the world's `tools.py` depend on, by canonical name."""
    left_out = _UNUSED if uses_korean(world) else _UNUSED | _KOREAN
    found: dict[str, metadata.Distribution] = {}
    waiting = [Requirement(name) for name in ("forsooth", *_imported_by_tools(world))]
    seen = set()
    while waiting:
        wanted = waiting.pop()
        name, extras = canonicalize_name(wanted.name), ("", *sorted(wanted.extras))
        if name in left_out or (name, extras) in seen:
            continue
        seen.add((name, extras))
        found[name] = metadata.distribution(name)
        for needed in map(Requirement, found[name].requires or []):
            if not needed.marker or any(needed.marker.evaluate({"extra": e}) for e in extras):
                waiting.append(needed)
    return found


def unwanted_modules(wanted: dict[str, metadata.Distribution]) -> list[str]:
    """Return every other installed package, since optional imports would bring those along."""
    return [
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier() and wanted.keys().isdisjoint(map(canonicalize_name, owners))
    ]


def tools_imports(world: World) -> list[str]:
    """Return the modules that the world's `tools.py` imports."""
    path, modules = world.folder / "tools.py", list[str]()
    if path.is_file():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
    return modules


def _imported_by_tools(world: World) -> list[str]:
    owners = metadata.packages_distributions()
    return [
        name for module in tools_imports(world) for name in owners.get(module.split(".")[0], [])
    ]
