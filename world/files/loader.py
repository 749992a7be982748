"""From a world's name or folder to its checked contents."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from importlib import resources
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, NoReturn, TypeVar, cast, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from forsooth.world import schema
from forsooth.world.errors import WorldError, suggest
from forsooth.world.files.cast import complete
from forsooth.world.files.sheets import read_sheet
from forsooth.world.files.source import Source, Where
from forsooth.world.schema import Row, WorldFile

T = TypeVar("T")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_STAND_INS = {"type": "text", "check": "true"}
_CAUSES = {
    "list_type": "this must be a list, with a dash before each item.",
    "missing": "this is required.",
    "model_type": "this must be a mapping of names to values.",
    "dict_type": "this must be a mapping of names to values.",
    "string_pattern_mismatch": "a name is made of letters, digits and underscores.",
}
_MAX_REPAIR_PASSES = 6


def bundled() -> dict[str, Path]:
    root = Path(str(resources.files("forsooth.worlds")))
    return {path.parent.name: path.parent for path in sorted(root.glob("*/world.yaml"))}


def find_world(given: str | os.PathLike[str] | Mapping[str, Any]) -> Source:
    return (
        Source.of(given)
        if isinstance(given, Mapping)
        else Source.read(find_folder(given) / "world.yaml")
    )


def find_folder(name: str | os.PathLike[str]) -> Path:
    """Return a world's folder.

    A bare name is a bundled world before it is a folder; `./name` is always the folder.
    """
    if isinstance(name, str) and name in bundled():
        return bundled()[name]
    if not isinstance(name, str | os.PathLike):
        raise WorldError(
            f"A world is a bundled name, a folder or a mapping, not {type(name).__name__}."
        )
    folder = Path(os.path.expanduser(name))
    if folder.name == "world.yaml":
        folder = folder.parent
    if not os.path.isfile(folder / "world.yaml"):
        raise WorldError(
            f"There is no world {os.fspath(name)!r}. Give a folder that holds a world.yaml, "
            f"or a bundled world: {', '.join(bundled())}."
        )
    return folder.resolve()


def read_world(source: Source) -> tuple[WorldFile, list[str]]:
    """Return the world's file with its tables filled in, and the faults that did not stop that."""
    folder = source.path.parent
    version = source.data.get("format") if isinstance(source.data, dict) else None
    if isinstance(version, int) and version > 1:
        raise WorldError(source.fault(("format",), f"{version} needs a newer Forsooth."))
    faults: list[str] = []
    spec = validate(WorldFile, source, faults)
    origins: dict[str, tuple[Source, Where]] = {}
    for name, table in spec.tables.items():
        inline: Where = ("tables", name, "rows")
        origins[name] = source, inline if inline in source.lines else inline[:2]
        if table.file:
            path = Path(os.path.normpath(folder / table.file))
            if table.rows or not path.is_relative_to(folder) or not os.path.isfile(path):
                cause = f"{table.file!r} must be a file in the world's folder, in place of `rows`."
                _stop([*faults, source.fault(("tables", name, "file"), cause)])
            is_sheet = path.suffix.lower() in (".csv", ".tsv")
            origins[name] = read_sheet(path) if is_sheet else Source.read(path), ()
            table.rows.extend(validate(list[Row], origins[name][0], faults))
    complete(spec, source.data)
    ids = {name: {row.id for row in table.rows} for name, table in spec.tables.items()}
    broken = [
        source.fault(("tables", name, "links", column), f"no such table. {suggest(target, ids)}")
        for name, table in spec.tables.items()
        for column, target in table.links.items()
        if target not in ids
    ]
    if broken:
        _stop(faults + broken)
    faults += [
        fault for name in origins for fault in _row_faults(spec.tables[name], ids, *origins[name])
    ]
    return spec, faults


def _stop(faults: list[str]) -> NoReturn:
    raise WorldError("\n".join(faults)) from None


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
            for id in cell if isinstance(cell, list | dict) else [cell]:
                if id is not None and str(id) not in ids[target]:
                    cause = f"{target} has no {id!r}. {suggest(id, ids[target])}"
                    faults.append(source.fault((*where, at, column), cause))
    return faults


def validate(shape: type[T], source: Source, faults: list[str]) -> T:
    """Return a source's data as a `shape`.

    A faulty part is added to `faults` and left out, so that the faults behind it are found too.
    """
    for attempt in range(_MAX_REPAIR_PASSES):
        try:
            return cast(T, _adapter(shape).validate_python(source.data))
        except ValidationError as error:
            found = {_where(source.data, problem): problem for problem in reversed(error.errors())}
        if not attempt:
            faults += reversed([_fault(source, shape, *item) for item in found.items()])
        for where in sorted(found, key=lambda place: [*map(_sortable, place)], reverse=True):
            if not _leave_out(source.data, where, found[where]["type"]):
                _stop(faults)
            if found[where]["type"] == "missing":
                source.stand_ins.add(where)
    _stop(faults)


def _sortable(part: str | int) -> tuple[bool, Any]:
    return isinstance(part, str), part


def _where(data: Any, error: Any) -> Where:
    """Return an error's place in the file. Shorthands and unions add steps to pydantic's path."""
    where = []
    for part in error["loc"]:
        indexes = range(len(data)) if type(data) is list else ()
        if part in (data if isinstance(data, dict) else indexes):
            where.append(part)
            data = data[part]
    return (*where, error["loc"][-1]) if error["type"] == "missing" else tuple(where)


def _leave_out(data: Any, where: Where, kind: str) -> bool:
    if not where or (kind == "missing" and len(where) == 1):
        return False
    for part in where[:-1]:
        data = data[part]
    if kind != "missing":
        del data[where[-1]]
    elif isinstance(data, dict):
        data[where[-1]] = _STAND_INS.get(str(where[-1]), "missing")
    return True


def _fault(source: Source, shape: Any, where: Where, error: Any) -> str:
    if error["type"] == "extra_forbidden":
        advice = suggest(where[-1], _keys_at(shape, error["loc"][:-1]))
        if error["input"] is None:  # as in {line: No, sir}
            advice = "Inside { }, text with a comma in it needs quotes."
        return source.fault(where, f"this is not a setting here. {advice}")
    cause = _CAUSES.get(error["type"]) or error["msg"].replace("Input should", "this must") + "."
    cause = cause.removeprefix("Value error, ")
    if error["type"] == "string_type" and isinstance(error["input"], dict):
        cause += " Text with a colon in it needs quotes."
    if error["type"] == "bool_type":
        cause = "this must be true or false. `yes`, `no`, `on` and `off` are words here."
    return source.fault(where, cause)


def _keys_at(shape: Any, path: Sequence[str | int]) -> Collection[str]:
    """Return the keys of the part that pydantic's `path` leads to, starting from a type."""
    while get_origin(shape) is Annotated:
        shape = get_args(shape)[0]
    if isinstance(shape, type) and not get_origin(shape) and issubclass(shape, BaseModel):
        fields = {field.alias or name: field for name, field in shape.model_fields.items()}
        return _keys_at(fields[str(path[0])].annotation, path[1:]) if path else fields
    if NoneType in get_args(shape):  # an optional part adds no step to the path
        return _keys_at(get_args(shape)[0], path)
    return _keys_at(get_args(shape)[-1], path[1:]) if path else ()
