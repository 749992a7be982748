"""A world's documents: reading them in, and searching them."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from forsooth.languages import terms
from forsooth.recall import files, passages
from forsooth.recall.files import Document, SkippedError
from forsooth.recall.mediawiki import Wiki
from forsooth.recall.passages import Section
from forsooth.recall.query import Query
from forsooth.recall.quotes import Quote, best_quotes
from forsooth.recall.retriever import Retriever, checked_count
from forsooth.storage import documents as stored_documents
from forsooth.storage import index
from forsooth.storage.index import Collection, Entry
from forsooth.storage.scoring import Hit
from forsooth.world.errors import InputError
from forsooth.world.privacy import guards_on
from forsooth.world.results import Passage
from forsooth.world.schema import Guarded
from forsooth.world.text import checked_text
from forsooth.world.world import World

Allows = Callable[[Guarded], bool]

HEADING_REPEATS = 2  # a word in a heading counts as this many in the text
FROM_PAGE = 0.05  # of its page's second-best passage, a passage gains this much
REPEAT = 0.75  # each further passage from one page counts for less
_LONGEST_QUESTION = 500  # characters; a long line ends in what it asks
SHOWN = 6  # passages, to a model


@dataclass
class Ingested:
    """Counts of documents. `skipped` gives each one's name and the reason."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    removed: int = 0
    skipped: dict[str, str] = field(default_factory=dict)


class Knowledge:
    """Public: `ingest` and `search`."""

    def __init__(self, retriever: Retriever, world: World) -> None:
        self.retriever, self._database = retriever, retriever.database
        self._world, self.collection = world, Collection(world.name)

    def ingest(self, source: str | os.PathLike[str], *, progress: bool = True) -> Ingested:
        """Read a file, a folder or a MediaWiki site. Each document commits by itself, so an
        interrupted run goes on where it stopped. What is gone from the source is dropped."""
        if not isinstance(source, str | os.PathLike) or not os.fspath(source).strip("\0"):
            raise InputError(f"The source must be a path or a wiki's URL, not {source!r}.")
        if isinstance(source, str) and source.startswith(("http://", "https://")):
            with closing(Wiki(source)) as wiki:
                return self._sync(*wiki.documents(), progress)
        if Path(source).resolve() == self._world.folder / "knowledge":
            return self.ingest_own(progress)
        return self._sync(*files.in_path(Path(source)), progress)

    def ingest_own(self, progress: bool = False) -> Ingested:
        """The world's `knowledge/` folder, which keeps its ids when the world is moved."""
        folder = self._world.folder / "knowledge"
        found = (
            files.in_path(folder, "knowledge") if folder.is_dir() else (f"knowledge{os.sep}", [])
        )
        return self._sync(*found, progress)

    def search(self, query: str, k: int = 6) -> list[Passage]:
        """The best passages, secret ones too: the caller is the game."""
        return self.search_among(query, k, lambda guard: True)

    def search_among(self, query: str, k: int, allows: Allows) -> list[Passage]:
        text, k = checked_text(query), checked_count(k)
        if terms.encoder_for(text):
            return [_passage(one.hit, one.score) for one in self._quotes(text, k, allows)[:k]]
        # With no encoder, choosing among sentences orders the passages no better.
        _, hits = self._hits(text, k, allows, related=False)
        pages: dict[str, list[Hit]] = {}
        for hit in hits:
            pages.setdefault(hit.details["source"], []).append(hit)
        scored = [
            (hit, (hit.score + FROM_PAGE * sum(one.score for one in page[1:2])) * REPEAT**rank)
            for page in pages.values()
            for rank, hit in enumerate(page)
        ]
        return [_passage(*one) for one in sorted(scored, key=lambda one: -one[1])[:k]]

    def answering(self, question: str, allows: Allows) -> tuple[Quote | None, list[Passage]]:
        """The sentence or row that answers it best, and the passages that may hold an answer."""
        found = self._quotes(question[-_LONGEST_QUESTION:], SHOWN, allows)[:SHOWN]
        return next(iter(found), None), [_passage(one.hit, one.score) for one in found]

    def _quotes(self, text: str, k: int, allows: Allows) -> list[Quote]:
        query, hits = self._hits(text, k, allows, related=True)
        # Other scripts are slow to cut into words, so fewer of their passages are looked into.
        return best_quotes(query, hits[: k + (30 if text.isascii() else 8)])

    def _hits(self, text: str, k: int, allows: Allows, related: bool) -> tuple[Query, list[Hit]]:
        depth = 3 * k + (200 if self._world.spec.documents else 40)
        query, hits = self.retriever.search(self.collection, text, depth, related=related)
        guards = (guards_on(self._world, one.details["source"]) for one in hits)
        return query, [one for one, its in zip(hits, guards, strict=True) if all(map(allows, its))]

    def _sync(self, prefix: str, documents: list[Document], progress: bool) -> Ingested:
        with self._database.connection() as connection:
            stored = stored_documents.digests(
                connection, self._world.name, prefix or documents[0].id
            )
        counts, skipped = Counter[str](), {}
        for document in tqdm(documents, unit=" documents", disable=not progress, mininterval=0.5):
            try:
                counts[self._update(document, stored.pop(document.id, None))] += 1
            except SkippedError as error:
                skipped[document.source] = str(error)
        for id in stored if prefix else []:
            with self._database.transaction() as connection:
                stored_documents.drop(connection, self._world.name, id)
            counts["removed"] += 1
        if documents and self.retriever.vectors:
            with self._database.transaction() as connection:
                key, _ = index.lock(connection, self.collection)
            self.retriever.vectors.fill_all(key, progress)
        return Ingested(**counts, skipped=skipped)

    def _update(self, document: Document, stored: str | None) -> str:
        described = f"{terms.VERSION} {passages.VERSION} {document.title} {document.version()}"
        digest = hashlib.sha256(described.encode()).hexdigest()
        if digest == stored:
            return "unchanged"
        sections = document.sections()
        one_title = len({section.headings[:1] for section in sections}) == 1 < len(sections)
        entries = [_entry(document, section, one_title) for section in sections]
        with self._database.transaction() as connection:
            stored_documents.put(connection, self._world.name, document.id, digest, entries)
        return "changed" if stored else "added"


def _entry(document: Document, section: Section, one_title: bool) -> Entry:
    headings = section.headings
    titled = bool(headings) and (
        one_title or set(terms.words(headings[0])) & set(terms.words(document.title))
    )
    path = " > ".join(
        headings if titled or not headings else (document.title.split(" / ")[0], *headings)
    )
    # With no headings, a number in a file's name is most likely a serial number.
    title = document.title if headings else re.sub(r"\d+", " ", document.title)
    named = " ".join(dict.fromkeys([title.lower(), *map(str.lower, headings)]))
    words = (terms.words(named) + terms.pairs(named)) * HEADING_REPEATS
    words += terms.words(section.text) + terms.pairs(section.text)
    details = {
        "source": document.source,
        "section": headings[-1] if headings[bool(titled) :] else "",
    }
    details |= {"title": document.title} if not path else {}
    return Entry(f"{path}\n{section.text}" if path else section.text, words, details)


def _passage(hit: Hit, score: float) -> Passage:
    section = hit.details["section"].replace(" ", "_")
    source = hit.details["source"] + (f"#{section}" if section else "")
    return Passage(source=source, text=hit.text, score=score)
