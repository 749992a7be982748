"""A language's file: the one that is shipped, and what a world's `languages/` folder adds to it."""

import re
from functools import cache
from importlib import resources
from itertools import product
from math import prod
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from forsooth.world.errors import WorldError
from forsooth.world.files.loader import validate
from forsooth.world.files.source import Source
from forsooth.world.schema import Part, Text

MAX_FORMS = 5000  # the most forms that one phrase may expand to

# docs/languages.md says what each list is for.
Cue = Literal[
    "yes", "okay", "go_ahead", "no", "unsure", "pick", "neutral", "other", "last", "not_next",
    "not_last", "so", "doubt",
    "manners", "request", "intent", "question", "statement", "past", "negation", "later", "time",
    "condition", "quote", "refusal", "retraction", "correction", "exception", "own",
    "and", "or", "then", "link", "common", "it", "mine", "article", "counter", "vague", "minus",
    "money", "source", "tell", "for_me", "you", "modal", "stative", "gone", "title", "approach",
    "navigation", "person", "change", "all", "everything", "single", "except_next", "except_last",
    "your", "holding", "none", "long_ago", "preposition", "zero", "vocative", "closing",
]  # fmt: skip
Talk = Literal[
    "greeting", "how_are_you", "thanks", "farewell", "introduction", "can_do", "why", "again",
    "own_name", "small_talk", "insult", "praise", "sigh", "hearsay", "who_told", "last_time",
]  # fmt: skip
MemoryCue = Literal[
    "question", "about_self", "own_life", "advice", "framing", "remember", "forget", "everything",
    "said_before", "correction", "back_reference", "naming", "introduction", "weak_introduction",
    "name_before", "idiom", "live", "job", "age", "has_one_value", "joke", "earnest", "wish",
    "abuse", "opinion_of_listener", "changes_with_life", "asks_source", "asks_what_was_said",
    "emphasis", "someone", "origin", "asks_who", "asks_for_a_detail",
]  # fmt: skip


def _written_out(given: Any) -> Any:
    """Expand phrases, so that "a, b (c|d)" gives a, b c and b d."""
    entries = given if isinstance(given, list) else [given]
    if not all(isinstance(entry, str | int) for entry in entries):
        raise ValueError("this must be phrases with commas between them")
    forms = []
    for phrase in ",".join(map(str, entries)).split(","):
        parts = [part.split("|") for part in re.split(r"\(([^()]*)\)", phrase)]
        if re.search(r"[()|]", re.sub(r"\([^()]*\)", "", phrase)):
            raise ValueError(f"the brackets in {phrase.strip()!r} must pair up, as in (a|b)")
        if prod(map(len, parts)) > MAX_FORMS:
            raise ValueError(f"{phrase.strip()[:60]!r} stands for over {MAX_FORMS:,} phrases")
        forms += [" ".join("".join(choice).split()) for choice in product(*parts)]
    return [form for form in forms if form]


Phrases = Annotated[list[str], BeforeValidator(_written_out)]


class LanguageFile(Part):
    """The contents of a `language.yaml`. docs/languages.md explains each key."""

    name: str = ""  # in English, for a model
    encoder: str | None = None  # a small sentence encoder on the hub, as owner/model@revision
    words: dict[Cue, Phrases] = {}
    ordinals: list[Phrases] = []
    numbers: dict[str, int] = {}
    multipliers: dict[str, int] = {}
    spelling: dict[str, Phrases] = {}
    synonyms: list[Phrases] = []
    opposites: list[Phrases] = []
    mutual: list[Phrases] = []  # opposites that change places when it is done for the speaker
    related: list[Phrases] = []  # for search; only a shipped file's are read
    # For memory: a cello is an instrument. Only a shipped file's are read.
    kinds: dict[str, Phrases] = {}
    memory: dict[MemoryCue, Phrases] = {}  # only a shipped file's are read
    talk: dict[Talk, Phrases] = {}
    lines: dict[str, Text] = {}

    def extended(self, other: "LanguageFile") -> "LanguageFile":
        """Return this file with another's additions.

        Word lists grow, while lines, numbers and ordinals are replaced.
        """
        new: dict[str, Any] = {
            "name": other.name or self.name,
            "encoder": other.encoder or self.encoder,
            "ordinals": other.ordinals or self.ordinals,
        }
        for key in ("words", "spelling", "kinds", "memory", "talk"):
            ours, theirs = getattr(self, key), getattr(other, key)
            new[key] = ours | {name: ours.get(name, []) + more for name, more in theirs.items()}
        for key in ("numbers", "multipliers", "lines"):
            new[key] = getattr(self, key) | getattr(other, key)
        for key in ("synonyms", "opposites", "mutual", "related"):
            new[key] = getattr(self, key) + getattr(other, key)
        return LanguageFile.model_construct(**new)


def shipped() -> Path:
    return Path(str(resources.files("forsooth.languages")))


@cache
def _index() -> dict[str, Any]:
    return dict(Source.read(shipped() / "index.yaml").data)


def fallback() -> str:
    return str(_index()["fallback"])


def always_read() -> list[str]:
    return list(_index()["always"])


def base_of(tag: str) -> str:
    """Return a tag's language, such as pt for pt-BR."""
    return tag.partition("-")[0]


@cache
def shipped_file(tag: str) -> LanguageFile:
    path = shipped() / base_of(tag) / "language.yaml"
    return _parse(Source.read(path)) if path.is_file() else LanguageFile()


def read_language(tag: str, folder: Path) -> tuple[LanguageFile, Source | None]:
    """Return a language's data, and the source of the world's own file for it if there is one."""
    if not (path := folder / "languages" / f"{tag}.yaml").is_file():
        return shipped_file(tag), None
    source = Source.read(path)
    return shipped_file(tag).extended(_parse(source)), source


def _parse(source: Source) -> LanguageFile:
    faults: list[str] = []
    parsed = validate(LanguageFile, source, faults)
    if faults:
        raise WorldError("\n".join(faults))
    return parsed
