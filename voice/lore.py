"""Which of a world's `lore` entries a conversation calls up."""

import re
from collections.abc import Iterable

from forsooth.languages.ko.morphemes import PARTICLE
from forsooth.languages.phrases import UNSPACED
from forsooth.world.schema import Lore


def called_up(entries: Iterable[Lore], line: str, recent_talk: str) -> list[Lore]:
    """Return the entries whose keys are mentioned, those to keep first when room is short.

    That is by `priority`, and then the line's own before those of the recent talk.
    """
    talk = f"{recent_talk} {line}"
    found = [
        entry
        for entry in entries
        if not entry.constant and _mentions(talk, entry.keys, entry)
        if not entry.also or _mentions(talk, entry.also, entry)
        if not _mentions(talk, entry.unless, entry)
    ]
    return sorted(
        found, key=lambda entry: (-entry.priority, not _mentions(line, entry.keys, entry))
    )


def _mentions(text: str, keys: list[str], entry: Lore) -> bool:
    if not entry.case_sensitive:
        text, keys = text.casefold(), [key.casefold() for key in keys]
    return any(re.search(_as_word(key), text) for key in keys if key in text)


def _as_word(key: str) -> str:
    """Return the pattern that finds a key at the start of a word.

    What may follow it depends on its script.
    """
    pattern = re.escape(key)
    if re.fullmatch("[가-힣]", key):  # one syllable is a part of many other words
        return rf"(?<![가-힣]){pattern}들?(?:{PARTICLE.pattern})"
    if UNSPACED.match(key):
        return pattern
    latin = "0-9A-Za-zÀ-ɏ"
    if re.match(f"[{latin}]", key[-1]):
        return rf"(?<![{latin}]){pattern}(e?s)?(?![{latin}])"
    return rf"(?<!\w){pattern}"
