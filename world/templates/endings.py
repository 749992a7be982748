"""Endings that follow the sound before them, for languages whose folder has an `endings.yaml`."""

import re
import unicodedata
from functools import cache

from forsooth.world.files.language import shipped
from forsooth.world.files.source import Source


@cache
def _endings() -> dict[str, list[tuple[re.Pattern[str], str]]]:
    """Return each ending as authors write it, with the form that it takes after each sound."""
    found = {}
    for path in sorted(shipped().glob("*/endings.yaml")):
        data = Source.read(path).data
        sounds = {name: re.compile(f"(?:{sound})$") for name, sound in data["sounds"].items()}
        for ending in data["endings"]:
            for written in ending["written"]:
                found[written] = [(sound, ending[name]) for name, sound in sounds.items()]
    return found


@cache
def _written() -> str:
    return "|".join(map(re.escape, sorted(_endings(), key=len, reverse=True)))


def mark(template: str) -> str:
    """Put the author's endings between NULs. No value holds a NUL, so none can forge a mark."""
    return re.sub(_written(), "\0\\g<0>\0", template)


def resolve(text: str) -> str:
    said, *parts = text.split("\0")
    for written, after in zip(parts[::2], parts[1::2], strict=False):
        # A remark in brackets is not read out, and neither is punctuation.
        word = re.sub(r"\([^()]*\)$", "", said[-80:]).rstrip("'\"’”」』)]. ").lower()
        word = unicodedata.normalize("NFD", word)
        forms = _endings().get(written, [])
        said += next((form for sound, form in forms if sound.search(word)), written) + after
    return said
