"""A world's own words: its names in every language, its synonyms, and near spellings of them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from forsooth.languages.clauses import Name
from forsooth.languages.phrases import Phrasebook, squash
from forsooth.world.schema import WorldFile, all_wordings

Things = tuple[tuple[str, str, tuple[str, ...]], ...]  # a table, an id, and what it is called
# For suggesting a name, on RapidFuzz's scale of 0 to 100.
_MIN_LIKENESS = 62
_MAX_GAP_FROM_BEST = 12


def _letters(text: str) -> str:
    """Return a text as single letters, so that a typo in a Hangul syllable is one wrong letter."""
    return unicodedata.normalize("NFD", squash(text))


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", " ".join(texts).lower()))


class Vocabulary:
    """A world's names, synonyms and known words, for finding them and for correcting typos.

    `forms` returns the ways in which a name may be typed, such as its plural.
    """

    def __init__(
        self, spec: WorldFile, synonyms: list[list[str]], forms: Callable[[str], list[str]]
    ) -> None:
        self.names = Phrasebook[Name]()
        self._spellings: dict[str, dict[str, Name]] = defaultdict(dict)
        self.concepts = {word: group[0] for group in synonyms for word in group}
        self.general = set(self.concepts)
        for group in spec.synonyms:
            group = [word.lower() for word in group]
            self.concepts |= dict.fromkeys(group, self.concepts.get(group[0], group[0]))
        self.known = _words(self.concepts)
        self.open_tables = frozenset(spec.scene_tables)
        for table, declared in spec.tables.items():
            if table in self.open_tables:
                continue
            for row in declared.rows:
                # An id is often a surname. One that is a number would be taken for a count.
                is_word = len(row.id) > 2 and not row.id.isdigit() and row.id not in self.concepts
                usable = not row.name or is_word
                ids = [row.id] if usable else []
                for spelling in (*all_wordings(row.name), *row.aliases, *ids):
                    for form in forms(spelling):
                        self.names.add(form, Name(table, row.id))
                    self._spellings[table][_letters(spelling)] = Name(table, row.id)
                    self.known |= {*spelling.lower().split(), squash(spelling)}
        self.characters = _words(
            name
            for id, character in spec.characters.items()
            for name in (id, *all_wordings(character.name))
        )
        for examples in spec.examples:
            self.known |= _words(all_wordings(examples))
        self._by_letters = {_letters(word): word for word in sorted(self.known)}
        self._lettered = list(self._by_letters)

    @property
    def sources(self) -> object:
        """The world's words that affect how a line is read, for use as a cache key."""
        return (
            self.concepts,
            {k: v for k, v in self._spellings.items() if v},
            self._lettered,
            sorted(self.characters),
        )

    def among(self, things: Things, forms: Callable[[str], list[str]]) -> "Vocabulary":
        """Return a copy with the names of a scene's things.

        "Goblin" then names every thing whose name ends in that word.
        """
        wider = copy(self)
        wider.names, wider.known = self.names.copy(), set(self.known)
        for table, id, spellings in things:
            for spelling in {*spellings, *(spelling.split()[-1] for spelling in spellings)}:
                if not spelling.isdigit():
                    for form in forms(spelling):
                        wider.names.add(form, Name(table, id))
                wider.known.update(spelling.lower().split())
        return wider

    def concept(self, base: str) -> str:
        return self.concepts.get(base, base)

    def correct(self, word: str, slips: int = 1) -> str | None:
        """Return the nearest known word within so many `slips`, unless several are equally near."""
        near = process.extract(
            _letters(word), self._lettered, scorer=OSA.distance, score_cutoff=slips, limit=4
        )
        best = [
            self._by_letters[candidate] for candidate, distance, _ in near if distance == near[0][1]
        ]
        same = all(key.startswith(min(best, key=len)) for key in best)
        return best[0] if best and (same or len(set(map(self.concept, best))) == 1) else None

    def near(self, text: str, table: str) -> list[Name]:
        """Return up to three of a table's names that look like this one."""
        spellings = self._spellings[table]
        found = process.extract(
            _letters(text), list(spellings), scorer=fuzz.ratio, score_cutoff=_MIN_LIKENESS, limit=6
        )
        least = max((score for _, score, _ in found), default=0) - _MAX_GAP_FROM_BEST
        close = (spellings[spelling] for spelling, score, _ in found if score >= least)
        return list(dict.fromkeys(close))[:3]
