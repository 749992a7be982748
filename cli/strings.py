"""`forsooth strings`: a world's texts as a spreadsheet, for translators and voice actors."""

import csv
import io
import locale
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from jinja2 import TemplateSyntaxError, meta, nodes

from forsooth.cli.terminal import show
from forsooth.world.errors import InputError, WorldError
from forsooth.world.files import strings
from forsooth.world.files.language import base_of
from forsooth.world.files.loader import find_world, read_world
from forsooth.world.files.sheets import read_rows
from forsooth.world.files.strings import Authored, Translation, revision
from forsooth.world.files.taught import read_taught
from forsooth.world.schema import all_wordings
from forsooth.world.templates.sandbox import SANDBOX
from forsooth.world.text import detect
from forsooth.world.world import World

_BEFORE, _AFTER = ["id", "speaker", "variant", "emotion"], ["stale", "revision"]
_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
# Those that Windows has a locale for. Nearly any two letters name some language, as `vo` does.
_USUAL_LANGUAGES = {name.partition("_")[0] for name in locale.windows_locale.values()}
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r]")  # a spreadsheet would run it


def run(options: Namespace) -> int:
    world = World.load(options.world)
    texts = _texts_of(world)
    if options.direction == "import":
        if not options.file:
            raise InputError("Name the CSV file to import.")
        changed = SheetImport(world, texts, Path(options.file)).run()
        show(f"{changed} texts changed, in {strings.FILE}.")
        return 0
    sheet = io.StringIO()
    csv.writer(sheet).writerows([*map(_escaped, row)] for row in _rows(world, texts))
    data = sheet.getvalue().encode("utf-8-sig")  # without a BOM, Excel guesses another encoding
    try:
        Path(options.file).write_bytes(data) if options.file else sys.stdout.buffer.write(data)
    except OSError as error:
        raise InputError(f"{options.file}: {error.strerror}.") from None
    return 0


def _texts_of(world: World) -> dict[str, Authored]:
    """Read the world again, so that each text knows both its original and its translations."""
    spec, _ = read_world(find_world(world.folder))
    read_taught(world.folder, spec, [])
    translations = strings.read_translations(world.folder, [])
    texts = dict[str, Authored]()
    for text in strings.translate(spec, translations, all_texts=True):
        if texts.setdefault(text.id, text).text != text.text:
            raise WorldError(f"Two different texts have the id {text.id!r}. Give each its own.")
    return texts


def _escaped(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _rows(world: World, texts: dict[str, Authored]) -> Iterator[list[str]]:
    cast, tags = list(world.spec.characters), world.spec.languages
    yield [*_BEFORE, *tags, *_AFTER]
    for id, text in texts.items():
        columns = [text.written(tag) for tag in tags]
        speaker = " ".join(text.speakers or (cast if len(cast) == 1 else []))
        revisions = " ".join(f"{tag}:{revision(text.written(tag))}" for tag in tags)
        for at in range(max(map(len, columns))):
            cells = ("".join(column[at : at + 1]) for column in columns)
            about = [id, speaker, str(at + 1), text.text.emotion or ""]
            yield [*about, *cells, " ".join(text.stale), revisions]


@dataclass
class SheetText:
    """What the rows of a sheet give for one text."""

    line: int
    cells: dict[str, dict[int, str]] = field(default_factory=dict)  # by language, then by variant
    exported: dict[str, str] = field(default_factory=dict)  # each language's revision at export
    still_stale: bool = False
    numbered: bool = False  # its rows say which variant they are

    def wordings(self, tag: str, present: list[str]) -> list[str]:
        """Return the text's variants. One whose row is missing from the sheet stays as it is."""
        kept = dict(enumerate(present, 1)) if self.numbered else {}
        variants = sorted((kept | self.cells.get(tag, {})).items())
        return [wording.strip() for _, wording in variants if wording]


class SheetImport:
    """Writes what a translator changed in a sheet to `strings.yaml`, all of it or nothing."""

    def __init__(self, world: World, texts: dict[str, Authored], path: Path) -> None:
        self._world = world
        self._texts = texts
        self._path = path
        self._translations = strings.read_translations(world.folder, [])
        self._faults: list[str] = []
        self._notes: list[str] = []

    def run(self) -> int:
        """Return how many texts changed. Raises InputError, and then nothing was imported."""
        changed = sum(
            self._take(self._texts[id], given, tag)
            for id, given in self._read().items()
            for tag in sorted(given.cells, key=lambda tag: tag != self._world.language)
        )
        if self._faults:
            raise InputError("\n".join([*self._faults, "Nothing was imported."]))
        for note in dict.fromkeys(self._notes):
            show(note)
        if changed:
            self._write()
        return changed

    def _read(self) -> dict[str, SheetText]:
        rows = read_rows(self._path)
        tags = self._language_columns(rows)
        self._check_encoding(rows, tags)
        sheet: dict[str, SheetText] = {}
        for line, cells in rows:
            row = {column.lower(): cell for column, cell in cells.items()}
            if (id := row.get("id", "")) not in self._texts:
                self._faults.append(f"{self._path}:{line}: the world has no text {id!r}.")
                continue
            given = sheet.setdefault(id, SheetText(line))
            given.exported |= re.findall(r"(?<!\S)([\w-]+):(\w+)", row.get("revision", ""))
            # Only clearing the cell confirms a translation. Deleting the column does not.
            given.still_stale |= "stale" not in row or bool(row["stale"])
            number = re.fullmatch(r"(\d{1,6})([.,]0+)?", row.get("variant", ""))
            given.numbered |= bool(number)
            for column, tag in tags.items():
                variants = given.cells.setdefault(tag, {})
                at = int(number[1]) if number else max(variants, default=0) + 1
                if variants.get(at) and cells.get(column):
                    cause = f"{id} has variant {at} twice. Give this row the next number."
                    self._faults.append(f"{self._path}:{line}: {cause}")
                variants[at] = variants.get(at) or _unescaped(cells.get(column, ""))
        return sheet

    def _language_columns(self, rows: list[tuple[int, dict[str, str]]]) -> dict[str, str]:
        """Return the tag of each filled column that is a language, and note the others."""
        known = {tag.lower(): tag for tag in self._world.spec.languages}
        filled = dict.fromkeys(name for _, row in rows for name, cell in row.items() if cell)
        tags = {}
        for column in filled:
            language, dash, region = column.replace("_", "-").partition("-")
            tag = language.lower() + dash + region
            if tag.lower() in known:
                tags[column] = known[tag.lower()]
            elif _TAG.fullmatch(tag) and base_of(tag) in _USUAL_LANGUAGES - {"id"}:
                tags[column] = tag
            elif column.lower() not in (*_BEFORE, *_AFTER):
                self._notes.append(
                    f"The column {column.lower()!r} is left out: it is no usual language tag, as "
                    "fr or pt-BR is. If it is a language, add it to the world's `languages`."
                )
        return tags

    def _check_encoding(self, rows: list[tuple[int, dict[str, str]]], tags: dict[str, str]) -> None:
        """Refuse a guessed code page unless the text then reads as its column's language."""
        guess = detect(self._path.read_bytes())
        languages = {
            base_of(tag)
            for column, tag in tags.items()
            if not all(row.get(column, "").isascii() for _, row in rows)
        }
        is_unicode = str(guess["encoding"]).lower().startswith("utf")
        if languages and not is_unicode and languages != {guess["language"]}:
            raise InputError(
                f"{self._path} is not in UTF-8, and its code page cannot be told for certain. "
                'Save it as "CSV UTF-8". Nothing was imported.'
            )

    def _take(self, text: Authored, given: SheetText, tag: str) -> bool:
        """Take one language of one text, if the sheet changes it. Return whether it did."""
        present = [wording.strip() for wording in text.written(tag)]
        wordings, exported = given.wordings(tag, present), given.exported.get(tag)
        untouched = revision(given.wordings(tag, [])) == exported
        confirmed = tag in text.stale and not given.still_stale
        if not wordings or (wordings == present and not confirmed):
            return False
        if wordings != present and untouched:
            return False  # the world has moved on, and the sheet only repeats what it had
        is_first = tag == self._world.language
        if exported != revision(present) and (exported or is_first) and present:
            self._notes.append(
                f"{text.id}, in {tag}: the sheet's wording is left out, because the world's may be "
                "newer. Export again, and make the change in that sheet."
            )
            return False
        for wording in wordings:
            if cause := _mismatch(wording, text):
                self._faults.append(f"{self._path}:{given.line}: {text.id}, in {tag}: {cause}")
        entry = self._translations.setdefault(text.id, Translation())
        entry.wordings[tag] = wordings
        entry.made_from[tag] = text.basis(tag)
        text.add(tag, wordings)
        source = given.wordings(self._world.language, text.written(self._world.language))
        if source and not text.original(tag) and revision(source) != text.basis(tag):
            entry.made_from[tag] = revision(source)
            self._notes.append(f"{text.id}, in {tag}: its original has changed since the export.")
        return True

    def _write(self) -> None:
        path = self._world.folder / strings.FILE
        before = path.read_bytes() if path.exists() else None
        data = {
            id: entry.wordings | ({"made_from": entry.made_from} if entry.made_from else {})
            for id, entry in self._translations.items()
        }
        text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_style='"')
        try:
            path.write_text(f"# Written by `forsooth strings import`.\n{text}", "utf-8")
            World.load(self._world.folder)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}.") from None
        except WorldError:
            path.write_bytes(before) if before is not None else path.unlink()
            raise


def _mismatch(wording: str, text: Authored) -> str:
    if isinstance(text, strings.Cell | strings.Aliases):  # they are no templates
        return ""
    try:
        found = _placeholders(wording)
    except TemplateSyntaxError as error:
        return f"its braces cannot be read ({error.message})."
    wanted = [_placeholders(original) for original in all_wordings(text.text)]
    if found in wanted:
        return ""
    theirs, ours = (", ".join(sorted(names)) or "none" for names in (found, wanted[0]))
    return f"its placeholders are {theirs}, and the original's are {ours}."


def _placeholders(text: str) -> set[str]:
    """Return the names that a line reads, such as `state.gold`, in no particular order."""
    tree = SANDBOX.parse(text)
    names = meta.find_undeclared_variables(tree)
    dotted = (
        f"{node.node.name}.{node.attr}"
        for node in tree.find_all(nodes.Getattr)
        if isinstance(node.node, nodes.Name) and node.node.name in names
    )
    return {*names, *dotted} - {"state", "tables"}
