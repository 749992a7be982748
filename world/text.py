"""Text is cleaned once, at the door, so that nothing further in has to care."""

import unicodedata

from charset_normalizer import from_bytes

from forsooth.world.errors import InputError

MAX_TEXT = 4000
MAX_ID = 200
_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]


def clean(text: str) -> str:
    """Drop NUL, mend broken surrogates and compose Hangul. PostgreSQL rejects the first two."""
    if text.isascii():
        return text.replace("\0", "")
    whole = text.replace("\0", "").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unicodedata.normalize("NFC", whole)


def checked_text(text: object) -> str:
    """A player's line, cleaned, or an error that says what is wrong with it."""
    if not isinstance(text, str):
        raise InputError(f"The text must be a string, not {type(text).__name__}.")
    line = clean(text).strip()
    if not line.strip("\u200b\u200c\u200d\ufeff \t\r\n"):
        raise InputError("The line is empty. Say something.")
    if len(line) > MAX_TEXT:
        raise InputError(f"The line has {len(line):,} characters; the limit is {MAX_TEXT:,}.")
    return line


def checked_id(value: object, what: str) -> str:
    """Ids are compared exactly and never cleaned: cleaning could make two of them one."""
    if not isinstance(value, str) or not value:
        raise InputError(f"The {what} must be non-empty text, not {value!r}.")
    if len(value) > MAX_ID:
        raise InputError(f"The {what} has {len(value):,} characters; the limit is {MAX_ID}.")
    if any(char == "\0" or "\ud800" <= char <= "\udfff" for char in value):
        raise InputError(f"The {what} holds a NUL or a broken surrogate: {value!r}.")
    return value


def decode(data: bytes) -> str:
    """Read a file as editors save it. Raises ValueError if it is no text."""
    # The defaults expect prose: they misread YAML that has only a few letters outside ASCII.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, language_threshold=1)
    text = min(found, key=lambda one: one.encoding != "utf_8", default=None)
    if text is None or "\0" in str(text):
        raise ValueError(
            "this is not text in UTF-8, UTF-16, CP949 or Windows-1252; save it as UTF-8"
        )
    return clean(str(text)).replace("\r\n", "\n").replace("\r", "\n")
