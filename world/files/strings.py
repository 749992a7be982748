"""Every text that an author wrote, by its id; and `strings.yaml`, which holds translations."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError, nodes
from pydantic import ConfigDict, Field

from forsooth.world.files.language import always_read
from forsooth.world.files.loader import validate
from forsooth.world.files.source import Source, Where
from forsooth.world.schema import (
    ANY_LANGUAGE,
    Character,
    Need,
    Part,
    Row,
    ScriptLine,
    Tag,
    Word,
    Wordings,
    WorldFile,
    all_wordings,
)
from forsooth.world.templates.sandbox import SANDBOX

FILE = "strings.yaml"


class Translation(Part):
    """One text's entry in the file: its wordings by language tag."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Tag, list[Word]] = Field(init=False)

    made_from: dict[Tag, Word] = {}  # for each language, the `revision` of the original back then

    @property
    def wordings(self) -> dict[str, list[str]]:
        return self.__pydantic_extra__


@dataclass
class Authored:
    """A text as `world.yaml` has it, until `add` lays a translation over it."""

    id: str
    speakers: list[str]  # none, if anyone may say it
    text: Wordings
    first_language: str
    stale: list[str] = field(default_factory=list)  # translations of an earlier original

    def __post_init__(self) -> None:
        self._original = dict(self.text)

    def written(self, tag: str) -> list[str]:
        """Return its wordings in one language, translations included."""
        return self._in(self.text, tag)

    def original(self, tag: str) -> list[str]:
        """Return its wordings in one language, as `world.yaml` has them."""
        return self._in(self._original, tag)

    def basis(self, tag: str) -> str:
        """Return the revision of what an imported wording replaces, or else is translated from."""
        return revision(self.original(tag) or self.written(self.first_language))

    def add(self, tag: str, wordings: list[str]) -> None:
        self.text[tag] = wordings

    def _in(self, text: dict[str, list[str]], tag: str) -> list[str]:
        return text.get(tag) or (text.get(ANY_LANGUAGE, []) if tag == self.first_language else [])


@dataclass
class Aliases(Authored):
    """Other names of a row or a character. Players may use those of any language."""

    names: list[str] = field(default_factory=list)  # the world's own list

    def add(self, tag: str, wordings: list[str]) -> None:
        super().add(tag, wordings)
        self.names.extend(name for name in wordings if name not in self.names)


@dataclass
class Cell(Authored):
    """A table's text, or a character's `data`, that some line speaks."""

    row: dict[str, Any] = field(default_factory=dict)
    column: str = ""

    def add(self, tag: str, wordings: list[str]) -> None:
        super().add(tag, wordings)
        cell = self.row[self.column]
        by_language = cell if isinstance(cell, dict) else {self.first_language: cell}
        is_list = any(isinstance(value, list) for value in by_language.values())
        self.row[self.column] = by_language | {tag: wordings if is_list else wordings[0]}


def revision(wordings: Sequence[str]) -> str:
    """Return a short digest, by which a later change to a text is noticed."""
    return hashlib.sha256("\0".join(text.strip() for text in wordings).encode()).hexdigest()[:8]


def lines_of(spec: WorldFile) -> list[Authored]:
    """Return all texts but cells and aliases. One with no id is given one here, from its place."""
    return lines_in(spec, spec.languages[0])


def lines_in(part: Part, first_language: str) -> list[Authored]:
    """Return the texts in a world, or in one part of a world whose texts have their ids."""
    return list(_texts(part, (), [], first_language))


def _texts(value: object, where: Where, speakers: list[str], first: str) -> Iterator[Authored]:
    if isinstance(value, Wordings):
        value.id = value.id or ".".join(map(str, where))
        yield Authored(value.id, speakers, value, first)
    elif isinstance(value, Row):
        yield from _texts(value.name, (*where, "name"), [], first)
    elif isinstance(value, Part):
        own = getattr(value, "known_to", None) or getattr(value, "who", None)
        own = [own] if isinstance(own, str) else own
        own = [str(where[1])] if isinstance(value, Character) else own
        for key, item in value:
            unnamed = key == "rows" or (isinstance(value, Need) and key == "line")
            yield from _texts(item, where if unnamed else (*where, key), own or speakers, first)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, (*where, key), [key] if where[-1] == "by" else speakers, first)
    elif isinstance(value, list):
        for name, item in _named(value):
            yield from _texts(item, (*where, name), speakers, first)


def _named(items: list[Any]) -> Iterator[tuple[str, Part]]:
    """Yield a list's items with the names that their ids use.

    Of several needs with one reason, the last is named by it and the others are numbered.
    """
    for at, item in enumerate(items):
        if isinstance(item, Row):
            yield item.id, item
        elif isinstance(item, ScriptLine):
            yield str(at + 1), item
        elif isinstance(item, Need):
            same = [place for place, need in enumerate(items) if need.reason == item.reason]
            yield item.reason if at == same[-1] else f"{item.reason}.{same.index(at) + 1}", item


def _row_texts(spec: WorldFile, lines: list[Authored]) -> Iterator[Authored]:
    """Yield the aliases and the spoken cells of each row and each character."""
    first, spoken = spec.languages[0], _spoken_columns(spec, lines)
    rows = [
        (f"characters.{id}", character.aliases, character.data, spoken)
        for id, character in spec.characters.items()
    ]
    rows += [
        (f"tables.{name}.{row.id}", row.aliases, row.model_extra or {}, spoken - table.links.keys())
        for name, table in spec.tables.items()
        for row in table.rows
        if row.id not in spec.characters or row.name is not spec.characters[row.id].name
    ]
    tags = {*spec.languages, *always_read()}
    for place, aliases, cells, columns in rows:
        if aliases:
            text = Wordings({ANY_LANGUAGE: [*aliases]})
            yield Aliases(f"{place}.aliases", [], text, first, names=aliases)
        for column in sorted(columns & cells.keys()):
            cell = cells[column]
            translated = isinstance(cell, dict) and cell.keys() <= tags
            given = cell.items() if translated else [(ANY_LANGUAGE, cell)]
            text = Wordings({tag: [*v] if isinstance(v, list) else [v] for tag, v in given})
            if {*map(type, all_wordings(text))} == {str}:
                yield Cell(f"{place}.{column}", [], text, first, row=cells, column=column)


def _spoken_columns(spec: WorldFile, lines: list[Authored]) -> set[str]:
    """Return the columns that lines read. One that they compare or look up by holds ids."""
    intents = [*spec.actions.values(), *spec.lookups.values()]
    templates = {wording for line in lines for wording in all_wordings(line.text)}
    templates |= {"{{ " + value + " }}" for intent in intents for value in intent.let.values()}
    read, keys = set[str](), set[str]()
    for template in templates:
        try:
            tree = SANDBOX.parse(template)
        except (TemplateSyntaxError, RecursionError):  # the review reports it
            continue
        read |= {node.attr for node in tree.find_all(nodes.Getattr)}
        operands = [node.arg for node in tree.find_all(nodes.Getitem)]
        operands += [node.expr for node in tree.find_all(nodes.Compare)]
        operands += [node.expr for node in tree.find_all(nodes.Operand)]
        keys |= {node.attr for node in operands if isinstance(node, nodes.Getattr)}
    return read - keys


def read_translations(folder: Path, faults: list[str]) -> dict[str, Translation]:
    if not (folder / FILE).is_file():
        return {}
    source = Source.read(folder / FILE)
    return validate(dict[str, Translation], source, faults) if source.data else {}


def translate(
    spec: WorldFile, translations: dict[str, Translation], all_texts: bool = False
) -> list[Authored]:
    """Lay the translations over a world, which gains any language that only they have.

    Returns the world's texts. Cells and aliases take time to find, so they are among them only
    with `all_texts` or when there are translations.
    """
    texts = lines_of(spec)
    if translations or all_texts:
        texts += _row_texts(spec, texts)
    for text in texts:
        if translation := translations.get(text.id):
            _lay_over(text, translation)
    tags = dict.fromkeys(tag for entry in translations.values() for tag in entry.wordings)
    spec.languages.extend(tag for tag in tags if tag not in spec.languages)
    return texts


def _lay_over(text: Authored, translation: Translation) -> None:
    # The first language goes first, because the others are translated from it.
    for tag in sorted(translation.wordings, key=lambda tag: tag != text.first_language):
        outdated = translation.made_from.get(tag) not in (None, text.basis(tag))
        if outdated and text.original(tag):
            continue  # the author has rewritten this very wording since, and the newer one wins
        if translation.wordings[tag]:
            text.add(tag, translation.wordings[tag])
            if outdated:
                text.stale.append(tag)
