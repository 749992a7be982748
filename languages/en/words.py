"""English word forms, from LemmInflect's dictionary."""

import gzip
import re
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from importlib.resources import files

AUXILIARIES = frozenset(
    "am is are was were do does did has have had can could will would shall should may might must"
    .split()
)  # fmt: skip


@cache
def _dictionary() -> list[str]:
    """Return the dictionary's lines, as "geese,noun,goose", sorted by their words.

    LemmInflect's own loader holds the same in 60 MB; this takes 7. An override sorts last.
    """
    package = files("lemminflect") / "resources"
    text = gzip.decompress((package / "lemma_lu.csv.gz").read_bytes()).decode()
    overrides = (package / "lemma_overrides.csv").read_text("utf-8")
    return sorted(f"{text}\n{overrides}".splitlines(), key=_headword)


def _headword(line: str) -> str:
    return line.partition(",")[0]


@lru_cache(maxsize=20_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """Return a word's lemmas by part of speech; none for a word that is not in the dictionary."""
    lines, word = _dictionary(), word.lower()
    first = bisect_left(lines, word, key=_headword)
    end = bisect_right(lines, word, key=_headword)
    entries = (line.split(",") for line in lines[first:end] if line.count(",") == 2)
    return {
        "AUX" if part == "modal" else part.upper(): tuple(forms.lower().split("/"))
        for _, part, forms in entries
    }


def lemma(word: str, verb: bool) -> str:
    found = lemmas(word)
    for part in ("VERB", "NOUN", "ADJ") if verb else ("NOUN", "VERB", "ADJ"):
        if part in found:
            return found[part][0]
    if found or len(word) <= 3:
        return word
    return re.sub(r"(?<=(.))\1?(ed|ing)$|s$", "", word) if verb else word.removesuffix("s")


def is_past(word: str) -> bool:
    """Is the word a past tense or a past participle?"""
    forms = lemmas(word).get("VERB", ())
    inflected = bool(forms) and word not in forms and word not in AUXILIARIES
    also_a_verb = word in ("found", "saw", "felt")  # each is listed as a verb of its own
    return also_a_verb or (inflected and not word.endswith(("s", "ing")))


def plural(noun: str) -> str:
    """Return a noun's plural, for saying it with a count."""
    import lemminflect

    known = lemminflect.getAllInflections(noun, upos="NOUN").get("NNS")
    return str((known or (plurals(noun) if noun[-1:] != "s" else []) or [noun])[0])


def plurals(name: str) -> list[str]:
    """Return the plurals that a player may type for a name, right or wrong."""
    if len(name) < 3 or not re.search("[a-z]$", name):
        return []
    if re.search("[^aeiou]y$", name):
        return [name[:-1] + "ies", name + "s"]
    if re.search("(s|x|[cs]h)$", name):
        return [name + "es"]
    return (
        [name + "s", re.sub("fe?$", "v", name) + "es"]
        if re.search("(o|fe?)$", name)
        else [name + "s"]
    )
