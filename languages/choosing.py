"""A world's languages, and which of them a line is in."""

import re
import threading
from functools import cached_property
from importlib import import_module

from forsooth.languages.ko.morphemes import has_kiwi
from forsooth.languages.language import Language, script
from forsooth.languages.phrases import UNIT
from forsooth.world.files.language import (
    LanguageFile,
    always_read,
    base_of,
    fallback,
    shipped,
    shipped_file,
)
from forsooth.world.schema import ANY_LANGUAGE, WorldFile, all_wordings
from forsooth.world.world import World

_ANY = {"ok", "okay", "y", "n", "x", "lv", "g"}  # typed in any language
_CHARACTERS_READ = 400
_UNKNOWN_LATIN_WORD = 0.2  # its weight in a line of mixed scripts, where it is likely to be a name
_MIN_SCRIPT_SHARE = 1 / 12  # of a language's words, for a script to count as one of its own
_MIN_OWN_LETTERS = 1 / 4  # of a text's letters, for it to count as written in a language


def build_language(tag: str, data: LanguageFile, spec: WorldFile) -> Language:
    """Return a reader for a language: its grammar if one is shipped, or else the plain one."""
    has_grammar = (shipped() / base_of(tag) / "grammar.py").is_file()
    if not has_grammar or (base_of(tag) == "ko" and not has_kiwi()):
        return Language(tag, data, spec)
    grammar: type[Language] = import_module(f"forsooth.languages.{base_of(tag)}.grammar").Grammar
    return grammar(tag, data, spec)


class Languages:
    """A world's `Language` readers by tag, built lazily. It also detects a line's language."""

    def __init__(self, world: World) -> None:
        self._world, self._lock = world, threading.Lock()
        self._files = world.languages | {
            tag: shipped_file(tag) for tag in always_read() if tag not in world.languages
        }
        self._built: dict[str, Language] = {}

    def __getitem__(self, tag: str) -> Language:
        with self._lock:
            if tag not in self._built:
                data = self._files[tag]
                if "yes" not in data.words:  # with no file, an offer must still be answerable
                    spare = shipped_file(fallback())
                    words = {key: spare.words[key] for key in spare.words if key in ("yes", "no")}
                    data = data.model_copy(update={"words": words | data.words})
                self._built[tag] = build_language(tag, data, self._world.spec)
            return self._built[tag]

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        """For each language, the words of its file and of the examples that are given in it."""
        spec, found = self._world.spec, {}
        for tag, data in self._files.items():
            alone = spec.languages == [tag] and not data.words
            texts = [
                word for words in (*data.words.values(), *data.talk.values()) for word in words
            ]
            for examples in spec.examples:
                texts += all_wordings(examples) if alone else examples.get(tag, [])
            found[tag] = set(UNIT.findall(" ".join(texts).lower()))
        return found

    @cached_property
    def _scripts(self) -> dict[str, set[str]]:
        """For each language, the scripts of most of its words.

        Korean has "ok", but is not written in Latin letters.
        """
        found = {}
        for tag, words in self._words.items():
            scripts = [script(word[0]) for word in words if word.isalpha()]
            found[tag] = {
                name
                for name in set(scripts)
                if scripts.count(name) > len(scripts) * _MIN_SCRIPT_SHARE
            }
        return found

    def detect(self, text: str) -> list[str]:
        """Return the languages that fit a text best.

        There are none for "2" or "ok", and several when they share a word.
        """
        words = [
            word
            for word in re.findall(r"[^\W\d_]+", text[:_CHARACTERS_READ].lower())
            if word not in _ANY
        ]
        units = UNIT.findall(" ".join(words))

        def fit(tag: str) -> tuple[float, bool, int]:
            own = [
                word for word in words if self._scripts[tag] & {script(word[0]), script(word[-1])}
            ]
            if "LATIN" in self._scripts[tag] and len(own) < len(words):
                # Names in Latin letters stand in lines of any script, so they count for less.
                share = sum(1 if word in self._words[tag] else _UNKNOWN_LATIN_WORD for word in own)
            else:
                share = len(own)
            return (
                share,
                tag in self._world.languages,
                sum(unit in self._words[tag] for unit in units),
            )

        fits = {tag: fit(tag) for tag in self._files}
        best = max(fits.values())
        return [tag for tag, fit in fits.items() if fit == best and best[0]]

    def written(self, text: dict[str, list[str]], tag: str) -> list[str]:
        """Return a text's wordings in one language, with those under no tag that may be in it."""
        shared = [
            line for line in text.get(ANY_LANGUAGE, []) if tag in (self.detect(line) or [tag])
        ]
        return text.get(tag, []) + shared

    def is_in(self, text: str, tag: str) -> bool:
        """Is the text in this language's script? A few words alone may fit several languages."""
        scripts = [script(char) for char in text[:_CHARACTERS_READ] if char.isalpha()]
        own = sum(script in self._scripts[tag] for script in scripts)
        return not self._scripts[tag] or own >= len(scripts) * _MIN_OWN_LETTERS

    def of(self, text: str, last: str | None = None) -> Language:
        """Return a line's language.

        In doubt it is the language of the line before, or else the world's first.
        """
        fitting = self.detect(text)
        usual = last if last in self._files else self._world.language
        return self[usual if usual in fitting or not fitting else fitting[0]]
