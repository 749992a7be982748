"""Documents from a file or a folder."""

import hashlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from forsooth.recall import passages
from forsooth.recall.passages import Section
from forsooth.world.errors import InputError
from forsooth.world.text import clean, decode

MAX_BYTES = 5_000_000

_MARKDOWN = (".md", ".markdown")
_HTML = (".html", ".htm")
_TEXT = (".txt", ".text", "")


class SkippedError(Exception):
    """One document cannot be read. The message says why, and the rest go on."""


@dataclass
class Document:
    """A document that has been found. It is read only if its version has changed."""

    id: str  # the same whichever way it was reached
    source: str  # as it is shown
    title: str
    version: Callable[[], str]  # cheap, and different whenever the content is
    sections: Callable[[], list[Section]]


def in_path(given: Path, under: str | None = None) -> tuple[str, list[Document]]:
    """Return the prefix of the documents' ids, and the documents.

    `under` gives a folder a name that does not depend on where it lies.
    """
    given = given.expanduser()
    if not os.path.exists(given):
        raise InputError(f"There is no file or folder {str(given)!r}, and it is not a wiki's URL.")
    root = given.resolve()
    if not root.is_dir():
        return "", [_document(root, str(root), str(given))]
    prefix = clean(f"{under or root}{os.sep}")
    names = [str(path.relative_to(root)) for path in _walk(root)]
    return prefix, [
        _document(root / name, prefix + name, Path(under or given, name).as_posix())
        for name in names
    ]


def _walk(root: Path) -> Iterator[Path]:
    def stop(error: OSError) -> None:  # a folder that cannot be read must not count as emptied
        raise InputError(f"{error.filename} cannot be read: {error.strerror}.")

    for folder, folders, files in os.walk(root, onerror=stop):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(files) if not name.startswith("."))


def _document(path: Path, id: str, source: str) -> Document:
    suffix = path.suffix.lower()

    def text() -> str:
        try:
            if suffix not in (*_MARKDOWN, *_HTML, *_TEXT) or not path.is_file():
                raise ValueError("it is not a Markdown, text or HTML file")
            if path.stat().st_size > MAX_BYTES:
                raise ValueError(f"it is over {MAX_BYTES:,} bytes")
            return decode(path.read_bytes())
        except (OSError, ValueError) as error:
            raise SkippedError(getattr(error, "strerror", None) or str(error)) from None

    def sections() -> list[Section]:
        if suffix in _HTML:
            return from_html(text())
        return passages.from_markdown(text()) if suffix in _MARKDOWN else passages.from_text(text())

    title = clean(path.stem).replace("_", " ")
    return Document(
        clean(id),
        clean(source),
        title,
        lambda: hashlib.sha256(text().encode()).hexdigest(),
        sections,
    )


def from_html(html: str) -> list[Section]:
    from forsooth.recall.pages import to_markdown  # slow to import, and seldom needed

    try:
        return passages.from_markdown(clean(to_markdown(html)))
    except RecursionError:
        raise SkippedError("its HTML is nested too deeply") from None
