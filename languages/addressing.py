"""Whom a line is for, where players have only words to say so."""

import re

from forsooth.languages.language import Language
from forsooth.languages.phrases import squash
from forsooth.world.schema import WorldFile, all_wordings


def named(spec: WorldFile, name: str) -> str | None:
    """By id, by name, or by a word of the name that no other character has."""
    said, found = set(name.lower().split()) - {"the"}, []
    for id, character in spec.characters.items():
        words = " ".join([id, *all_wordings(character.name)]).lower().split()
        found += [id] if said and said <= set(words) else []
    return found[0] if len(found) == 1 else None


def addressed(spec: WorldFile, language: Language, text: str) -> tuple[str | None, str]:
    """The character that it calls to or walks up to, and what is then said to them."""
    data = language.data
    for phrase in data.words.get("approach", []):
        form = re.escape(squash(phrase)).replace("§", r"(\w+?)")
        if found := re.fullmatch(rf"{form}\W*", squash(text)):
            if character := named(spec, found[1]):
                return character, ""
    polite = [*data.words.get("title", []), *data.talk.get("greeting", [])]
    around = "|".join(map(re.escape, sorted(polite, key=len, reverse=True))) or "(?!)"
    first, _, rest = text.partition(",")
    start, _, last = text.rpartition(",")
    for call, said in ((first, rest), (last.rstrip(".!? "), start + text[-1:] * (text[-1] == "?"))):
        name = re.sub(rf"(?i)^\s*({around})\s+|\s*({around})$", "", call.strip())
        if said.strip() and (character := named(spec, call) or named(spec, name)):
            return character, said
    return None, text
