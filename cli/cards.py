"""Reads character cards (V1, V2 and V3, as PNG, JSON or CHARX) and lorebooks."""

import base64
import json
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import png
from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    ValidationError,
    model_validator,
)

from forsooth.world.errors import InputError
from forsooth.world.text import clean, decode

MAX_FILE = 64_000_000  # bytes, with its pictures
MAX_JSON = 8_000_000


def _either(*names: str, default: Any) -> Any:
    """Return a field by the specifications' name, or else by SillyTavern's or an older one."""
    return Field(default, validation_alias=AliasChoices(*names))


Prose = Annotated[str, AfterValidator(lambda text: clean(text).replace("\r\n", "\n").strip())]
Keys = Annotated[
    list[Prose], BeforeValidator(lambda keys: keys.split(",") if isinstance(keys, str) else keys)
]


class Loose(BaseModel):
    """The base of a card's parts. Cards come from many editors, so unknown keys are kept."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class Entry(Loose):
    """One entry of a lorebook."""

    content: Prose = ""
    keys: Keys = _either("keys", "key", default=[])
    secondary_keys: Keys = _either("secondary_keys", "keysecondary", default=[])
    title: Prose = _either("name", "comment", default="")
    order: FiniteFloat = _either("insertion_order", "order", default=0)
    priority: FiniteFloat | None = None
    selective: bool = False
    constant: bool = False
    enabled: bool = True
    disable: bool = False
    use_regex: bool = False
    extensions: dict[str, Any] = {}


class Book(Loose):
    """A lorebook, inside a card or by itself."""

    entries: Annotated[
        list[Entry],
        BeforeValidator(lambda given: [*given.values()] if isinstance(given, dict) else given),
    ] = []


class Card(Loose):
    """A character card, in any version of the format."""

    name: Annotated[Prose, Field(min_length=1, max_length=200)] = _either(
        "name", "char_name", default=...
    )
    nickname: Prose = ""
    description: Prose = _either("description", "char_persona", default="")
    personality: Prose = ""
    scenario: Prose = _either("scenario", "world_scenario", default="")
    greeting: Prose = _either("first_mes", "char_greeting", default="")
    example: Prose = _either("mes_example", "example_dialogue", default="")
    character_book: Book = Book()


def read(path: Path) -> Card | Book:
    try:
        if path.stat().st_size > MAX_FILE:
            raise InputError(f"{path} is over {MAX_FILE:,} bytes, the limit for a card.")
        if len(text := _json_in(path)) > MAX_JSON:
            raise InputError(f"The JSON in {path} is over {MAX_JSON:,} bytes, the limit.")
        data = json.loads(decode(text))
        if isinstance(data, dict) and isinstance(data.get("data"), dict):
            data = data["data"]
        kinds = {"entries", "first_mes", "description", "personality", "char_name"}
        if not isinstance(data, dict) or not kinds & data.keys():
            raise InputError(f"{path} is neither a character card nor a lorebook.")
        return Book.model_validate(data) if "entries" in data else Card.model_validate(data)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    except (png.Error, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        cause = str(error).rstrip(".")
    raise InputError(f"{path} is damaged, or is no card in PNG, JSON or CHARX: {cause}.")


def _json_in(path: Path) -> bytes:
    data = path.read_bytes()
    if data.startswith(png.signature):
        texts = dict(_card_chunks(data))
        if not (card := texts.get(b"ccv3") or texts.get(b"chara")):
            raise InputError(f"{path} is a picture with no card in it. Editing one can strip it.")
        return base64.b64decode(card)
    if data.startswith(b"PK") or zipfile.is_zipfile(path):  # a CHARX may follow a JPEG
        with zipfile.ZipFile(path) as archive:
            if "card.json" not in archive.namelist():
                raise InputError(f"{path} is a zip file with no card.json in it.")
            with archive.open("card.json") as card_file:
                return card_file.read(MAX_JSON + 1)
    return data


def _card_chunks(picture: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the keyword and the text of each card, from any of PNG's three kinds of text chunk."""
    for kind, body in png.Reader(bytes=picture).chunks():
        keyword, _, text = body.partition(b"\0")
        if kind not in (b"tEXt", b"zTXt", b"iTXt") or keyword.lower() not in (b"chara", b"ccv3"):
            continue
        compressed = kind == b"zTXt" or (kind == b"iTXt" and text.startswith(b"\1"))
        if kind == b"zTXt":
            text = text[1:]
        elif kind == b"iTXt":  # after two flags, a language and a translated keyword
            text = text[2:].split(b"\0", 2)[-1]
        if compressed:  # the bound is past the JSON's limit, and a whole number of base64 groups
            text = zlib.decompressobj().decompress(text, 2 * MAX_JSON)
        yield keyword.lower(), text
