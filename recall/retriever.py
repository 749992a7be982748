"""Searches one collection: BM25 in PostgreSQL, fused with vector search when there is any."""

from collections.abc import Sequence

from forsooth.languages import terms
from forsooth.models.encoder import encoder
from forsooth.recall.query import Query
from forsooth.recall.vectors import Vectors
from forsooth.storage import index
from forsooth.storage.database import Database
from forsooth.storage.index import Collection
from forsooth.storage.scoring import Hit, Scoring
from forsooth.world.errors import InputError

MAX_RESULTS = 1000
VECTOR_WEIGHT = 0.5


class Retriever:
    """Runs the searches for both memories and documents."""

    def __init__(self, database: Database, vectors: Vectors | None, encodes: bool) -> None:
        self.database = database
        self.vectors = vectors
        self._encodes = encodes

    def sizes(self, *collections: Collection) -> list[int]:
        with self.database.connection() as connection:
            return index.sizes(connection, collections)

    def search(
        self,
        collection: Collection,
        text: str,
        depth: int,
        words: Sequence[str] | None = None,
        neighbours: bool = False,
        related: bool = False,
    ) -> tuple[Query, list[Hit]]:
        """Return the query, and its best `depth` or more entries in order.

        With `neighbours`, the entries beside those are added.
        """
        words = terms.words(text) if words is None else words
        with self.database.connection() as connection:
            row = index.totals(connection, collection)
        if not row or not row["entries"]:
            return Query(text, {}, None), []
        near = self.vectors.nearest(row["key"], text, depth) if self.vectors else {}
        extras = terms.pairs(text) + sorted(
            {term for word in words if related for term in terms.related(word)}
        )
        with self.database.transaction() as connection:
            scoring = Scoring(connection, collection, row, words, extras)
            hits = scoring.best(depth)
            beside = {hit.position + step for hit in hits[:30] for step in (-1, 1) if neighbours}
            hits += scoring.these(
                near.keys() - {hit.id for hit in hits}, beside - {hit.position for hit in hits}
            )
        if near:
            _fuse(hits, near)
        name = terms.encoder_for(text) if self._encodes else None
        rarity = {word: scoring.rarity.get(word, 0) * terms.worth(word) for word in words}
        query = Query(text, rarity, encoder(name) if name else None, row["entries"])
        return query, sorted(hits, key=lambda hit: (-hit.score, -hit.id))


def _fuse(hits: list[Hit], near: dict[int, tuple[float, bool]]) -> None:
    """Combine each hit's word score and vector score in place, after scaling both to one range."""
    top = max((hit.score for hit in hits), default=0) or 1
    low, high = (pick(similarity for similarity, _ in near.values()) for pick in (min, max))
    for hit in hits:
        similarity, hit.close = near.get(hit.id, (low, False))
        meaning = (similarity - low) / (high - low) if high > low else float(hit.id in near)
        hit.score = (1 - VECTOR_WEIGHT) * hit.score / top + VECTOR_WEIGHT * meaning


def checked_count(k: object) -> int:
    if type(k) is not int or not 1 <= k <= MAX_RESULTS:
        raise InputError(f"k must be a whole number from 1 to {MAX_RESULTS:,}, not {k!r}.")
    return k
