"""Vector search on pgvector. Vectors are derived: made after the commit, and remade at will."""

import logging
import math
import time
from collections.abc import Sequence
from functools import cached_property

from forsooth.models.embeddings import Embedder
from forsooth.storage import vectors as stored
from forsooth.storage.database import Database
from forsooth.world.errors import ModelError

log = logging.getLogger("forsooth")

_BATCH = 32
_PER_SEARCH = 128  # missing vectors that a search waits for
_PAUSE = 5.0  # seconds without calls, after one has failed
# Models differ in how alike they find unrelated texts, so "close" is measured from these.
_UNRELATED = ["The train leaves at noon.", "What is your favourite soup?", "Copper conducts heat."]
_CLOSE = 0.42


def open_vectors(database: Database, embedder: Embedder) -> "Vectors | None":
    """None on a server without pgvector."""
    with database.connection() as connection:
        if reason := stored.make_table(connection):
            log.warning("pgvector cannot be used, so search is by words alone: %s", reason)
            return None
    return Vectors(database, embedder)


class Vectors:
    def __init__(self, database: Database, embedder: Embedder) -> None:
        self._database, self._embedder = database, embedder
        self._failed_at = -_PAUSE

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]:
        """Unit vectors. Raises ModelError, whatever went wrong."""
        try:
            vectors = self._embedder.embed(texts, query)
            sizes = [math.hypot(*vector) for vector in vectors]
            if len(vectors) != len(texts) or not all(0 < size < math.inf for size in sizes):
                raise ValueError("the answer is not one vector for each text")
        except Exception as error:
            raise ModelError(
                f"The embedding call failed: {type(error).__name__}: {error}"
            ) from None
        return [[x / size for x in one] for one, size in zip(vectors, sizes, strict=True)]

    def _model(self, vector: list[float]) -> str:
        return f"{self._embedder.name}/{len(vector)}"

    @cached_property
    def _probes(self) -> list[list[float]]:
        return self.embed(_UNRELATED)

    def fill(self, collection: int, limit: int | None = None) -> None:
        """Embed what lacks a vector from this model, newest first. Raises ModelError."""
        model = self._model(self._probes[0])
        with self._database.connection() as connection:
            missing = stored.missing(connection, collection, model, limit)
        missing.sort(key=lambda row: len(row["text"]))  # less padding in a batch
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            vectors = self.embed([row["text"] for row in batch])
            made = zip(batch, vectors, strict=True)
            with self._database.transaction() as connection:
                stored.put(connection, [(self._model(one), one, row["id"]) for row, one in made])

    def catch_up(self, collection: int, limit: int | None = _PER_SEARCH) -> bool:
        """`fill`, for callers that go on without vectors if it fails."""
        if time.monotonic() < self._failed_at + _PAUSE:
            return False
        try:
            self.fill(collection, limit)
        except ModelError as error:
            self._failed(error)
            return False
        return True

    def nearest(self, collection: int, query: str, depth: int) -> dict[int, tuple[float, bool]]:
        """By entry: its similarity, and whether that is close. Empty if the model is failing."""
        if not self.catch_up(collection):
            return {}
        try:
            (vector,) = self.embed([query], query=True)
        except ModelError as error:
            self._failed(error)
            return {}
        first, *others = self._probes
        usual = max(sum(a * b for a, b in zip(first, other, strict=True)) for other in others)
        with self._database.connection() as connection:
            found = stored.nearest(connection, collection, self._model(vector), vector, depth)
        close = usual + _CLOSE * (1 - usual)
        return {entry: (similarity, similarity > close) for entry, similarity in found.items()}

    def _failed(self, error: ModelError) -> None:
        self._failed_at = time.monotonic()
        log.warning("%s Search is by words alone for now, and the vectors are made later.", error)
