"""Vector search on pgvector. Vectors are derived: made after the commit, and remade at will."""

import logging
import math
import time
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cached_property

from tqdm import tqdm

from forsooth.models.embeddings import Embedder, TextRefusedError
from forsooth.storage import vectors as stored
from forsooth.storage.database import Database
from forsooth.world.deadline import run_within
from forsooth.world.errors import ModelError
from forsooth.world.text import clean
from forsooth.world.turns.results import Fault

log = logging.getLogger("forsooth")

# A turn sets a list here, to learn that its search went without vectors.
faults = ContextVar[list[Fault] | None]("faults", default=None)

_BATCH = 32
_SHORT, _LONGEST_QUERY = 200, 1000  # characters
_PER_SEARCH = 128  # missing vectors that a search waits for
_PAUSE = 5.0  # seconds without calls, after one has failed
# Models differ in how alike they find unrelated texts, so "close" is measured from these.
_UNRELATED = ["The train leaves at noon.", "What is your favourite soup?", "Copper conducts heat."]
_CLOSE = 0.42


def open_vectors(database: Database, embedder: Embedder, timeout: float) -> "Vectors | None":
    """Return the vector search, or None on a server without pgvector."""
    with database.connection() as connection:
        if reason := stored.make_table(connection):
            log.warning("pgvector cannot be used, so search is by words alone: %s", reason)
            return None
    return Vectors(database, embedder, timeout / 2)  # the rest is left for the chat model


class Vectors:
    """Makes missing vectors and finds near ones. After a failure it pauses its calls."""

    def __init__(self, database: Database, embedder: Embedder, timeout: float) -> None:
        self._database = database
        self._embedder = embedder
        self._timeout = timeout
        self._failed_at, self._failure = -_PAUSE, ""

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]:
        """Return a unit vector for each text. Raises ModelError, whatever went wrong."""
        try:
            vectors = self._embedder.embed(texts, query)
            sizes = [math.hypot(*vector) for vector in vectors]
            if len(vectors) != len(texts) or not all(0 < size < math.inf for size in sizes):
                raise ValueError("the answer is not one vector for each text")
        except TextRefusedError:
            raise
        except Exception as error:
            raise ModelError(
                f"The embedding call failed: {type(error).__name__}: {error}"
            ) from None
        return [[x / size for x in vector] for vector, size in zip(vectors, sizes, strict=True)]

    def _model(self, vector: list[float]) -> str:
        return f"{self._embedder.name}/{len(vector)}"

    @cached_property
    def _probes(self) -> list[list[float]]:
        return self.embed(_UNRELATED)

    def _embed_each(self, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text.

        One that the server refuses is shortened, and if that fails it gets a zero vector.
        """
        try:
            return self.embed(texts)
        except TextRefusedError:
            if len(texts) > 1:
                return [vector for text in texts for vector in self._embed_each([text])]
            if len(texts[0]) > _SHORT:
                return self._embed_each([texts[0][: len(texts[0]) // 2]])
            return [[0.0] * len(self.embed(_UNRELATED[:1])[0])]  # it raises if all is refused

    def fill(self, collection: int, limit: int | None = None, progress: bool = False) -> None:
        """Embed what lacks a vector from this model, newest first. Raises ModelError."""
        model = self._model(self._probes[0])
        with self._database.connection() as connection:
            missing = stored.missing(connection, collection, model, limit)
        missing.sort(key=lambda row: len(row["text"]))  # less padding in a batch
        title = "Vectors (questions can be asked meanwhile)"
        with tqdm(desc=title, total=len(missing), disable=not (progress and missing)) as bar:
            for start in range(0, len(missing), _BATCH):
                batch = missing[start : start + _BATCH]
                made = zip(batch, self._embed_each([row["text"] for row in batch]), strict=True)
                rows = [(self._model(vector), vector, row["id"]) for row, vector in made]
                with self._database.transaction() as connection:
                    stored.put(connection, rows)
                bar.update(len(batch))

    def fill_all(self, collection: int, progress: bool) -> None:
        try:
            self.fill(collection, progress=progress)
        except ModelError as error:
            self._failed(str(error))

    def nearest(self, collection: int, query: str, depth: int) -> dict[int, tuple[float, bool]]:
        """Return each near entry's similarity, and whether that counts as close.

        The result is empty while the model is failing.
        """
        if time.monotonic() < self._failed_at + _PAUSE:
            _report(self._failure)
            return {}

        def embedded() -> list[float]:
            self.fill(collection, _PER_SEARCH)
            return self.embed([query[:_LONGEST_QUERY]], query=True)[0]

        try:
            vector = run_within(self._timeout, embedded)
        except (ModelError, TimeoutError) as error:
            self._failed(str(error) or f"The embedding call took over {self._timeout:g} s.")
            return {}
        first, *others = self._probes
        usual = max(sum(a * b for a, b in zip(first, other, strict=True)) for other in others)
        with self._database.connection() as connection:
            found = stored.nearest(connection, collection, self._model(vector), vector, depth)
        close = usual + _CLOSE * (1 - usual)
        return {entry: (similarity, similarity > close) for entry, similarity in found.items()}

    def _failed(self, cause: str) -> None:
        self._failed_at, self._failure = time.monotonic(), cause
        _report(cause)
        log.warning("%s Search is by words alone for now, and the vectors are made later.", cause)


def _report(cause: str) -> None:
    if (told := faults.get()) is not None and not told:
        told.append(Fault(source="lookup", kind="embeddings", detail=clean(cause)[:300]))
