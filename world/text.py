"""Text is cleaned once, at the door, so that nothing further in has to care."""

import re
import unicodedata

import chardet

from forsooth.world.errors import InputError

MAX_TEXT = 4000
MAX_ID = 200
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp949", "cp1252", "cp932"]


def clean(text: str) -> str:
    """Drop NUL, mend broken surrogates and compose Hangul. PostgreSQL rejects the first two."""
    if text.isascii():
        return text.replace("\0", "")
    whole = text.replace("\0", "").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unicodedata.normalize("NFC", whole)


def checked_text(text: object) -> str:
    """Return a player's line, cleaned. Raises InputError if it is not text, empty or too long."""
    if not isinstance(text, str):
        raise InputError(f"The text must be a string, not {type(text).__name__}.")
    line = clean(text).strip()
    if not line.strip("\u200b\u200c\u200d\ufeff \t\r\n"):
        raise InputError("The line is empty. Say something.")
    if len(line) > MAX_TEXT:
        raise InputError(f"The line has {len(line):,} characters; the limit is {MAX_TEXT:,}.")
    return line


def checked_id(value: object, what: str) -> str:
    """Return an id, or raise InputError.

    Ids are never cleaned, since that could make two of them equal.
    """
    if not isinstance(value, str) or not value:
        raise InputError(f"The {what} must be non-empty text, not {value!r}.")
    if len(value) > MAX_ID:
        raise InputError(f"The {what} has {len(value):,} characters; the limit is {MAX_ID}.")
    if any(char == "\0" or "\ud800" <= char <= "\udfff" for char in value):
        raise InputError(f"The {what} holds a NUL or a broken surrogate: {value!r}.")
    return value


def detect(data: bytes) -> "chardet.DetectionDict":
    """Return the likeliest `encoding` and `language` of a file's bytes. Either may be None."""
    # ASCII reads alike in every code page, and would drown out the few words that tell them apart.
    sample = b" ".join(word for word in re.split(rb'[\s,;"]', data) if not word.isascii())
    return chardet.detect(sample, include_encodings=_ENCODINGS)


def decode(data: bytes) -> str:
    """Read a file as editors save it. Raises ValueError if it is no text."""
    encoding = detect(data)["encoding"]
    if not encoding or "\0" in (text := data.decode(encoding)):
        raise ValueError("this is not text in an encoding that can be read; save it as UTF-8")
    return clean(text).replace("\r\n", "\n").replace("\r", "\n")
