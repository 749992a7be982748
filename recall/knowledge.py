"""A world's documents: reading them in, and searching them."""

import hashlib
import os
import re
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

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
from forsooth.world.rules.privacy import guards_on
from forsooth.world.schema import Guarded
from forsooth.world.text import checked_text
from forsooth.world.turns.results import Passage
from forsooth.world.world import World

Allows = Callable[[Guarded], bool]

HEADING_REPEATS = 2  # a word in a heading counts as this many in the text
FROM_PAGE = 0.05  # the share of its page's second-best score that a passage gains
REPEAT = 0.75  # each further passage from one page counts for less
_LONGEST_QUESTION = 500  # characters; a long line ends in what it asks
SHOWN = 6  # passages, to a model
_PARTLY_READ = " without Korean"  # follows the digest of such a document
_OWN = "knowledge"  # the folder of a world's own documents


@dataclass
class Ingested:
    """Counts of documents. `skipped` gives each one's name and the reason."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    removed: int = 0
    skipped: dict[str, str] = field(default_factory=dict)


class Knowledge:
    """The documents that a world answers from. Only `ingest` and `search` are public."""

    def __init__(self, retriever: Retriever, world: World) -> None:
        self.retriever, self._database = retriever, retriever.database
        self._world, self.collection = world, Collection(world.name)
        # Two copies of a world may share a database. Each finds only its own `knowledge/`.
        self._own_digests: set[str] = set()
        self._others_have_documents = False
        # Korean's analyser takes 300 MB, so Korean in those documents waits for a Korean search.
        self._reads_korean, self._korean_lock = False, threading.Lock()

    def ingest(self, source: str | os.PathLike[str], *, progress: bool = True) -> Ingested:
        """Read documents in, and drop those that are gone from their source.

        Each document commits by itself, so an interrupted run goes on where it stopped.

        Args:
            source: A file, a folder or a MediaWiki's URL.
            progress: Whether to show a progress bar.

        Returns:
            The counts of documents, and those that were skipped.

        Raises:
            InputError: The source cannot be read.
        """
        if not isinstance(source, str | os.PathLike) or not os.fspath(source).strip("\0"):
            raise InputError(f"The source must be a path or a wiki's URL, not {source!r}.")
        if isinstance(source, str) and source.startswith(("http://", "https://")):
            with closing(Wiki(source)) as wiki:
                return self._sync(*wiki.documents(), progress)
        if Path(source).resolve() == self._world.folder / _OWN:
            return self.ingest_own(progress, korean=True)
        return self._sync(*files.in_path(Path(source)), progress)

    def ingest_own(self, progress: bool = False, korean: bool = False) -> Ingested:
        """Read the world's `knowledge/` folder. Each version of a document is stored once."""
        folder = self._world.folder / _OWN
        name = self._world.name
        prefix = _OWN + os.sep
        documents = files.in_path(folder, _OWN)[1] if folder.is_dir() else []
        holder = hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
        with self._database.connection() as connection:
            stored = stored_documents.digests(connection, name, prefix)
        done, digests = Ingested(), dict[str, str]()
        earlier = {id.rpartition("@")[0] for id in stored}
        for document in tqdm(documents, unit=" documents", disable=not progress, mininterval=0.5):
            try:
                digest = self._digest(document, document.id)
                id = f"{document.id}@{digest[:16]}"
                if stored.get(id) not in (digest, digest if korean else digest + _PARTLY_READ):
                    marks = {"own": digest[:16]}
                    self._store(replace(document, id=id), digest, marks, [holder], korean)
                done.unchanged += id in stored
                done.changed += id not in stored and document.id in earlier
                done.added += document.id not in earlier
                digests[id] = digest[:16]
            except SkippedError as error:
                done.skipped[document.source] = str(error)
        if stored or digests:
            with self._database.transaction() as connection:
                others = stored_documents.claim(connection, name, prefix, holder, [*digests])
                left = stored_documents.digests(connection, name, prefix)
            gone = {id.rpartition("@")[0] for id in stored.keys() - left.keys()}
            done.removed = len(gone - {document.id for document in documents})
            self._others_have_documents = bool(others)
        self._own_digests = set(digests.values())
        self._fill_vectors(documents, progress)
        return done

    def search(self, query: str, k: int = 6) -> list[Passage]:
        """Search the documents, including secret ones, since the caller is the game.

        Args:
            query: A question, or some words.
            k: The most passages to return.

        Returns:
            The passages, the best first.

        Raises:
            InputError: The query is empty or too long, or `k` is out of range.
        """
        return self.search_among(query, k, lambda guard: True)

    def search_among(self, query: str, k: int, allows: Allows) -> list[Passage]:
        """Search as `search` does, but only the documents whose guards `allows` accepts."""
        text, k = checked_text(query), checked_count(k)
        if terms.encoder_for(text):
            return [_passage(quote.hit, quote.score) for quote in self._quotes(text, k, allows)[:k]]
        # With no encoder, choosing among sentences orders the passages no better.
        _, hits = self._hits(text, k, allows, related=False)
        pages: dict[str, list[Hit]] = {}
        for hit in hits:
            pages.setdefault(hit.details["source"], []).append(hit)
        scored = [
            (hit, (hit.score + FROM_PAGE * sum(hit.score for hit in page[1:2])) * REPEAT**rank)
            for page in pages.values()
            for rank, hit in enumerate(page)
        ]
        return [
            _passage(hit, score) for hit, score in sorted(scored, key=lambda pair: -pair[1])[:k]
        ]

    def answering(self, question: str, allows: Allows) -> tuple[Quote | None, list[Passage]]:
        """Return the sentence or row that answers a question best, and the passages that may."""
        found = self._quotes(question[-_LONGEST_QUESTION:], SHOWN, allows)[:SHOWN]
        return next(iter(found), None), [_passage(quote.hit, quote.score) for quote in found]

    def _quotes(self, text: str, k: int, allows: Allows) -> list[Quote]:
        query, hits = self._hits(text, k, allows, related=True)
        # Other scripts are slow to cut into words, so fewer of their passages are looked into.
        return best_quotes(query, hits[: k + (30 if text.isascii() else 8)])

    def _hits(self, text: str, k: int, allows: Allows, related: bool) -> tuple[Query, list[Hit]]:
        if not self._reads_korean and terms.has_korean(text):
            with self._korean_lock:
                if not self._reads_korean:
                    self.ingest_own(korean=True)
                    self._reads_korean = True
        filtered = self._world.spec.documents or self._others_have_documents
        depth = 3 * k + (200 if filtered else 40)
        query, hits = self.retriever.search(self.collection, text, depth, related=related)
        return query, [hit for hit in hits if self._may_find(hit.details, allows)]

    def _may_find(self, details: dict[str, Any], allows: Allows) -> bool:
        guards = guards_on(self._world, details["source"])
        if "own" in details:
            return details["own"] in self._own_digests and all(map(allows, guards))
        # What another copy of the world took in as a secret is not told for want of its rule.
        return all(map(allows, guards)) and not (details.get("guarded") and not guards)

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
        if prefix:
            for id in stored:
                with self._database.transaction() as connection:
                    stored_documents.drop(connection, self._world.name, id)
                counts["removed"] += 1
        self._fill_vectors(documents, progress)
        return Ingested(**counts, skipped=skipped)

    def _fill_vectors(self, documents: list[Document], progress: bool) -> None:
        if documents and self.retriever.vectors:
            with self._database.transaction() as connection:
                key, _ = index.lock(connection, self.collection)
            self.retriever.vectors.fill_all(key, progress)

    def _update(self, document: Document, stored: str | None) -> str:
        marks = {"guarded": True} if guards_on(self._world, document.source) else {}
        digest = self._digest(document, *marks)
        if digest == stored:
            return "unchanged"
        self._store(document, digest, marks, [])
        return "changed" if stored else "added"

    def _digest(self, document: Document, *marks: str) -> str:
        parts = [terms.VERSION, passages.VERSION, document.title, document.version(), *marks]
        return hashlib.sha256(" ".join(map(str, parts)).encode()).hexdigest()

    def _store(
        self,
        document: Document,
        digest: str,
        marks: Mapping[str, Any],
        folders: list[str],
        korean: bool = True,
    ) -> None:
        sections = document.sections()
        one_title = len({section.headings[:1] for section in sections}) == 1 < len(sections)
        entries = [_entry(document, section, one_title, korean) for section in sections]
        if not korean and any(terms.has_korean(document.title + entry.text) for entry in entries):
            digest += _PARTLY_READ
        for entry in entries:
            entry.details |= marks
        with self._database.transaction() as connection:
            stored_documents.put(
                connection, self._world.name, document.id, digest, entries, folders
            )


def _entry(document: Document, section: Section, one_title: bool, korean: bool) -> Entry:
    headings, words_in = section.headings, partial(terms.words, korean=korean)
    titled = bool(headings) and (
        one_title or set(words_in(headings[0])) & set(words_in(document.title))
    )
    path = " > ".join(
        headings if titled or not headings else (document.title.split(" / ")[0], *headings)
    )
    # With no headings, a number in a file's name is most likely a serial number.
    title = document.title if headings else re.sub(r"\d+", " ", document.title)
    named = " ".join(dict.fromkeys([title.lower(), *map(str.lower, headings)]))
    words = (words_in(named) + terms.pairs(named)) * HEADING_REPEATS
    words += words_in(section.text) + terms.pairs(section.text)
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
