"""From a world's name or folder to its checked contents."""

import os
from importlib import resources
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from forsooth.world import schema
from forsooth.world.errors import WorldError, suggest
from forsooth.world.schema import Row, WorldFile
from forsooth.world.source import Source, Where

T = TypeVar("T")

_WORLD = TypeAdapter(WorldFile)
_ROWS = TypeAdapter(list[Row])
_KEYS = {
    key
    for part in vars(schema).values()
    if isinstance(part, type) and issubclass(part, schema.Part)
    for key in part.model_fields
}
_CAUSES = {
    "missing": "this is required.",
    "model_type": "this must be a mapping of names to values.",
    "dict_type": "this must be a mapping of names to values.",
    "string_pattern_mismatch": "a name is made of letters, digits and underscores.",
}


def find_folder(name: str | os.PathLike[str]) -> Path:
    """A bare name is a bundled world before it is a folder; `./name` is always the folder."""
    root = Path(str(resources.files("forsooth.worlds")))
    bundled = sorted(path.parent.name for path in root.glob("*/world.yaml"))
    if name in bundled:
        return root / name
    if not isinstance(name, str | os.PathLike):
        raise WorldError(f"A world is a bundled name or a folder, not {type(name).__name__}.")
    folder = Path(os.path.expanduser(name))
    if folder.name == "world.yaml":
        folder = folder.parent
    if not os.path.isfile(folder / "world.yaml"):
        raise WorldError(
            f"There is no world {os.fspath(name)!r}. Give a folder that holds a world.yaml, "
            f"or a bundled world: {', '.join(bundled)}."
        )
    return folder.resolve()


def read_world(folder: Path) -> tuple[WorldFile, Source]:
    """The world's file, with the rows of its tables' files filled in."""
    source = Source.read(folder / "world.yaml")
    version = source.data.get("format") if isinstance(source.data, dict) else None
    if isinstance(version, int) and version > 1:
        raise WorldError(source.fault(("format",), f"{version} needs a newer Forsooth."))
    spec = _validate(_WORLD, source)
    origins: dict[str, tuple[Source, Where]] = {}
    for name, table in spec.tables.items():
        inline: Where = ("tables", name, "rows")
        origins[name] = source, inline if inline in source.lines else inline[:2]
        if table.file:
            path = Path(os.path.normpath(folder / table.file))
            if table.rows or not path.is_relative_to(folder) or not os.path.isfile(path):
                cause = f"{table.file!r} must be a file in the world's folder, in place of `rows`."
                raise WorldError(source.fault(("tables", name, "file"), cause))
            origins[name] = Source.read(path), ()
            table.rows.extend(_validate(_ROWS, origins[name][0]))
    ids = {name: {row.id for row in table.rows} for name, table in spec.tables.items()}
    faults = [
        source.fault(("tables", name, "links", column), f"no such table. {suggest(target, ids)}")
        for name, table in spec.tables.items()
        for column, target in table.links.items()
        if target not in ids
    ] or [fault for name in ids for fault in _row_faults(spec.tables[name], ids, *origins[name])]
    if faults:
        raise WorldError("\n".join(faults))
    return spec, source


def _row_faults(
    table: schema.Table, ids: dict[str, set[str]], source: Source, where: Where
) -> list[str]:
    faults, seen = [], set()
    for at, row in enumerate(table.rows):
        if row.id in seen:
            faults.append(source.fault((*where, at, "id"), f"the id {row.id!r} is used twice."))
        seen.add(row.id)
        for column, target in table.links.items():
            cell = (row.model_extra or {}).get(column)
            for id in cell if isinstance(cell, list) else [cell]:
                if id is not None and str(id) not in ids[target]:
                    cause = f"{target} has no {id!r}. {suggest(id, ids[target])}"
                    faults.append(source.fault((*where, at, column), cause))
    return faults


def _validate(adapter: TypeAdapter[T], source: Source) -> T:
    try:
        return adapter.validate_python(source.data)
    except ValidationError as error:
        raise WorldError("\n".join(_fault(source, one) for one in error.errors())) from None


def _fault(source: Source, error: Any) -> str:
    where = tuple(part for part in error["loc"] if part not in ("[key]", schema.ANY_LANGUAGE))
    if error["type"] == "extra_forbidden":
        return source.fault(where, f"this is not a setting here. {suggest(where[-1], _KEYS)}")
    cause = _CAUSES.get(error["type"]) or error["msg"].replace("Input should", "this must") + "."
    if error["type"] == "string_type" and isinstance(error["input"], dict):
        cause += " Text with a colon in it needs quotes."
    return source.fault(where, cause)
