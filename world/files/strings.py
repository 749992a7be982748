"""Every text that an author wrote, by its id; and `strings.yaml`, which holds translations."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from forsooth.world.files.loader import validate
from forsooth.world.files.source import Source, Where
from forsooth.world.schema import Need, Part, Row, Tag, Word, Wordings, WorldFile

FILE = "strings.yaml"
Translations = dict[str, dict[Tag, list[Word]]]  # by id, then by language

_SHAPE = TypeAdapter(Translations)


@dataclass
class Authored:
    id: str
    speakers: list[str]  # none, if anyone may say it
    text: Wordings


def authored(spec: WorldFile) -> Iterator[Authored]:
    """A text with no id of the author's is given one here, from its place."""
    return _texts(spec, (), [])


def _texts(value: object, where: Where, speakers: list[str]) -> Iterator[Authored]:
    if isinstance(value, Wordings):
        value.id = value.id or ".".join(str(one) for one in where)
        yield Authored(value.id, speakers, value)
    elif isinstance(value, Row):
        yield from _texts(value.name, (*where, "name"), [])
    elif isinstance(value, Part):
        own = getattr(value, "known_to", None) or getattr(value, "who", None)
        own = [str(where[1])] if len(where) == 2 and where[0] == "characters" else own
        for key, item in value:
            unnamed = key == "rows" or (isinstance(value, Need) and key == "line")
            yield from _texts(item, where if unnamed else (*where, key), own or speakers)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, (*where, key), speakers)
    elif isinstance(value, list):
        for item in value:
            name = item.id if isinstance(item, Row) else getattr(item, "reason", "")
            yield from _texts(item, (*where, name), speakers) if name else ()


def read_translations(folder: Path, faults: list[str]) -> Translations:
    if not (folder / FILE).is_file():
        return {}
    source = Source.read(folder / FILE)
    return validate(_SHAPE, source, faults) if source.data else {}


def translate(spec: WorldFile, translations: Translations) -> None:
    """A language that only the translations have is added to the world's."""
    for one in authored(spec):
        one.text.update(translations.get(one.id, {}))
    tags = dict.fromkeys(tag for text in translations.values() for tag in text)
    spec.languages.extend(tag for tag in tags if tag not in spec.languages)
