"""A question, and two measures of how well a text answers it: by its words, and by its meaning."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from forsooth.languages import terms
from forsooth.models.embeddings import LocalModel
from forsooth.models.encoder import vector

RELATED = 0.8  # what a related word is worth, beside the word itself
_ENCODED = 240  # characters


@lru_cache(maxsize=20_000)
def terms_of(text: str) -> frozenset[str]:
    return frozenset(terms.words(text) + terms.pairs(text))


_pairs = lru_cache(maxsize=20_000)(terms.pairs)


def term_match(word: str, found: Collection[str]) -> float:
    """Return 1 if a term is among those `found`, RELATED if a related one is, and otherwise 0."""
    pairs = _pairs(word)  # a compound is cut in many ways
    if word in found or (pairs and all(pair in found for pair in pairs)):
        return 1
    return 0 if terms.related(word).isdisjoint(found) else RELATED


@dataclass
class Query:
    """A question, with the weight of each of its terms in the collection that was searched."""

    text: str
    rarity: dict[str, float]  # the weight of each term
    encoder: LocalModel | None
    among: int = 0  # entries

    def cover(self, found: Collection[str], without: Collection[str] = ()) -> float:
        """Return the share of the question's terms that are among those `found`, weighted by
        rarity.
        """
        wanted = {word: weight for word, weight in self.rarity.items() if word not in without}
        total = sum(wanted.values())
        return (
            sum(n * term_match(word, found) for word, n in wanted.items()) / total if total else 0
        )

    def likeness(self, text: str, to: str | None = None) -> float:
        """Return a text's similarity to the question or `to` another text, from about 0 to 1.

        It is always 0 in a language that no encoder knows.
        """
        return _likeness(self.encoder, text, to or self.text) if self.encoder else 0


@lru_cache(maxsize=20_000)
def _likeness(encoder: LocalModel, text: str, to: str) -> float:
    if not terms.encoder_for(text):
        return 0
    return float(vector(encoder, to[:_ENCODED]) @ vector(encoder, text[:_ENCODED]))
