"""A world's vocabulary: its names, its synonyms over the general ones, and near spellings."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from forsooth.language.reading import Mention, Name
from forsooth.world.schema import all_wordings
from forsooth.world.source import Source
from forsooth.world.world import World

# Words whose typos are worth correcting in any world.
_COMMON = """please could would should which what where when confirm correct right that yeah cancel
never later tomorrow"""


@cache
def _general() -> dict[str, list[list[str]]]:
    return dict(Source.read(Path(__file__).with_name("words.yaml")).data)


def squash(text: str) -> str:
    """Names are compared without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", text.lower())


def letters(text: str) -> str:
    """Hangul as single letters, since a typo is one wrong letter, not one wrong syllable."""
    return unicodedata.normalize("NFD", text)


class Lexicon:
    def __init__(self, world: World) -> None:
        self.world = world
        self.verbs = {word: group[0] for group in _general()["verbs"] for word in group}
        self.nouns = {word: group[0] for group in _general()["nouns"] for word in group}
        for group in world.spec.synonyms:
            head = group[0].lower()
            concept = self.nouns.get(head) or self.verbs.get(head, head)
            for word in map(str.lower, group):
                self.verbs[word] = self.nouns[word] = concept
        self.characters = {
            word
            for id, character in world.spec.characters.items()
            for name in (id, *all_wordings(character.name))
            for word in name.lower().split()
        }
        self._names: dict[str, dict[Name, None]] = defaultdict(dict)
        self._spellings: dict[str, dict[str, Name]] = defaultdict(dict)
        known = {word for word in (*self.verbs, *self.nouns) if " " not in word}
        known |= set(_COMMON.split())
        for name, spelling in self._all_names():
            for form in _forms(squash(spelling)):
                self._names[form][name] = None
            self._spellings[name.table][letters(squash(spelling))] = name
            known |= {*spelling.lower().split(), squash(spelling)}
        for intent in (*world.spec.actions.values(), *world.spec.lookups.values()):
            known.update(re.findall(r"[a-z]+", " ".join(all_wordings(intent.examples)).lower()))
        self._starts = {key[:end] for key in self._names for end in range(1, len(key) + 1)}
        self.known = known
        self._by_letters = {letters(word): word for word in sorted(known)}
        self._lettered = list(self._by_letters)

    def _all_names(self) -> Iterator[tuple[Name, str]]:
        for table, declared in self.world.spec.tables.items():
            for row in declared.rows:
                # An id is often a surname or an order's number. A short one would be a count.
                usable = not row.name or (len(row.id) > 2 and row.id not in self.verbs)
                for spelling in (*all_wordings(row.name), *row.aliases, *[row.id] * usable):
                    yield Name(table, row.id), spelling

    def concept(self, lemma: str, verb: bool) -> str:
        first, second = (self.verbs, self.nouns) if verb else (self.nouns, self.verbs)
        return first.get(lemma) or second.get(lemma, lemma)

    def named(self, text: str) -> tuple[Name, ...]:
        return tuple(self._names.get(squash(text), ()))

    def mentions(self, text: str) -> list[Mention]:
        """The names in a line. The longest wins: "iron sword" is not "iron" and "sword"."""
        found, start = [], 0
        while start < len(text):
            mention = self._longest_at(text, start) if text[start].isalnum() else None
            found += [mention] if mention else []
            start = mention.end if mention else start + 1
        return found

    def _longest_at(self, text: str, start: int) -> Mention | None:
        if start and text[start - 1 : start + 1].isdigit():
            return None
        inside_word = text[start - 1 : start].isalpha()
        if inside_word and text[start].isascii() and text[start - 1].isascii():
            return None
        key, longest = "", None
        for end, char in enumerate(text[start : start + 80], start + 1):
            if not char.isalnum():
                if inside_word or char not in " -'’.,_" or text[end - 2] == char:
                    break
                continue
            key += char.lower()
            if key not in self._starts:
                break
            runs_on = char.isascii() and re.match(
                r"[A-Za-z\d]" if char.isdigit() else r"[A-Za-z]", text[end : end + 1]
            )
            if key in self._names and not runs_on:
                longest = Mention(start, end, tuple(self._names[key]))
        return longest

    def correct(self, word: str, slips: int = 1) -> str | None:
        """The one known word that is nearest, within so many slips of the hand."""
        near = process.extract(
            letters(word), self._lettered, scorer=OSA.distance, score_cutoff=slips, limit=4
        )
        best = [self._by_letters[one] for one, distance, _ in near if distance == near[0][1]]
        meanings = {self.concept(one.removesuffix("s"), verb=False) for one in best}
        return best[0] if len(meanings) == 1 else None

    def near(self, text: str, table: str) -> list[Name]:
        """Up to three of a table's names that look like this one."""
        spellings = self._spellings[table]
        found = process.extract(
            letters(squash(text)), list(spellings), scorer=fuzz.ratio, score_cutoff=62, limit=6
        )
        close = (spellings[one] for one, score, _ in found if score >= found[0][1] - 12)
        return list(dict.fromkeys(close))[:3]


def _forms(key: str) -> list[str]:
    """A name, and its English plural."""
    if not (key.isascii() and key.isalpha()) or len(key) < 3:
        return [key]
    if re.search(r"[^aeiou]y$", key):
        return [key, key + "s", key[:-1] + "ies"]
    return [key, key + "s", key + "es"] if key.endswith(("o", "h", "s", "x")) else [key, key + "s"]
