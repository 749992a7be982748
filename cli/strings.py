"""`forsooth strings`: a world's texts as a spreadsheet, for translators and voice actors."""

import csv
import io
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import yaml
from jinja2 import TemplateSyntaxError, meta, nodes

from forsooth.cli.terminal import show
from forsooth.world.errors import InputError, WorldError
from forsooth.world.files import strings
from forsooth.world.files.sheets import read_rows
from forsooth.world.files.strings import Authored, Translations
from forsooth.world.schema import ANY_LANGUAGE, all_wordings
from forsooth.world.templates import SANDBOX
from forsooth.world.world import World

_OURS = ["id", "speaker", "variant", "emotion"]
_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r]")  # a spreadsheet would run it


def run(options: Namespace) -> int:
    world = World.load(options.world)
    if options.direction == "import":
        if not options.file:
            raise InputError("Name the CSV file to import.")
        show(f"{_import(world, Path(options.file))} texts changed, in {strings.FILE}.")
        return 0
    sheet = io.StringIO()
    csv.writer(sheet).writerows([*map(_safe, row)] for row in _rows(world))
    data = sheet.getvalue().encode("utf-8-sig")  # or Excel would guess another encoding
    try:
        Path(options.file).write_bytes(data) if options.file else sys.stdout.buffer.write(data)
    except OSError as error:
        raise InputError(f"{options.file}: {error.strerror}.") from None
    return 0


def _safe(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _texts(world: World) -> dict[str, Authored]:
    return {one.id: one for one in strings.authored(world.spec)}


def _written(world: World, one: Authored, tag: str) -> list[str]:
    return one.text.get(tag) or one.text.get(ANY_LANGUAGE, []) * (tag == world.language)


def _rows(world: World) -> Iterator[list[str]]:
    cast = list(world.spec.characters)
    yield [*_OURS, *world.spec.languages]
    for id, one in _texts(world).items():
        columns = [_written(world, one, tag) for tag in world.spec.languages]
        speaker = " ".join(one.speakers or cast * (len(cast) == 1))
        for at in range(max(map(len, columns))):
            cells = ("".join(column[at : at + 1]) for column in columns)
            yield [id, speaker, str(at + 1), one.text.emotion or "", *cells]


def _import(world: World, path: Path) -> int:
    """All or nothing. Gives how many texts differ from the world's."""
    texts, given, faults = _texts(world), Translations(), list[str]()
    others = dict[str, None]()  # a translator's notes, or a language by its name
    for line, cells in read_rows(path):
        row = {key.lower() if "-" not in key else key: cell for key, cell in cells.items()}
        if not (one := texts.get(id := row.get("id", ""))):
            faults.append(f"{path}:{line}: the world has no text {id!r}.")
            continue
        for tag in (key for key, cell in row.items() if key not in _OURS and cell):
            if not _TAG.fullmatch(tag):
                others[tag] = None
                continue
            text = row[tag][1:] if row[tag][0] == "'" and _FORMULA.match(row[tag]) else row[tag]
            given.setdefault(id, {}).setdefault(tag, []).append(text)
            if cause := _mismatch(text, one, tag):
                faults.append(f"{path}:{line}: {id}, in {tag}: {cause}")
    if faults:
        raise InputError("\n".join([*faults, "Nothing was imported."]))
    for name in others:
        show(f"The column {name!r} is left out: it is no language tag, as fr or pt-BR is.")
    kept, changed = strings.read_translations(world.folder, []), 0
    for id, by_language in given.items():
        for tag, variants in by_language.items():
            if variants != [one.strip() for one in _written(world, texts[id], tag)]:
                kept.setdefault(id, {})[tag] = variants
                changed += 1
    if changed:
        _write(world.folder, kept)
    return changed


def _mismatch(text: str, one: Authored, tag: str) -> str:
    try:
        found = _placeholders(text)
    except TemplateSyntaxError as error:
        return f"its braces cannot be read ({error.message})."
    wanted = [_placeholders(wording) for wording in all_wordings(one.text)]
    if found in wanted:
        return ""
    theirs, ours = (", ".join(sorted(names)) or "none" for names in (found, wanted[0]))
    return f"its placeholders are {theirs}, and the original's are {ours}."


def _placeholders(text: str) -> set[str]:
    """The names that it reads, as `state.gold`. Their order and the words around them are free."""
    tree = SANDBOX.parse(text)
    names = meta.find_undeclared_variables(tree)
    dotted = (
        f"{one.node.name}.{one.attr}"
        for one in tree.find_all(nodes.Getattr)
        if isinstance(one.node, nodes.Name) and one.node.name in names
    )
    return {*names, *dotted} - {"state", "tables"}


def _write(folder: Path, translations: Translations) -> None:
    path = folder / strings.FILE
    before = path.read_bytes() if path.exists() else None
    text = yaml.safe_dump(translations, allow_unicode=True, sort_keys=False, default_style='"')
    try:
        path.write_text(f"# Written by `forsooth strings import`.\n{text}", "utf-8")
        World.load(folder)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except WorldError:
        path.write_bytes(before) if before is not None else path.unlink()
        raise
