"""What one character remembers of one player."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from forsooth.languages import terms
from forsooth.languages.statements import NAME, read_statement
from forsooth.recall import recollection
from forsooth.recall.query import Query
from forsooth.recall.recollection import time_order
from forsooth.recall.retriever import Retriever, checked_count
from forsooth.storage import index
from forsooth.storage import memories as stored
from forsooth.storage.database import Connection
from forsooth.storage.index import Collection, Entry
from forsooth.storage.players import lock_player
from forsooth.storage.requests import as_request, once
from forsooth.storage.scoring import Hit
from forsooth.world.errors import InputError
from forsooth.world.text import checked_text
from forsooth.world.turns.results import Memory
from forsooth.world.world import World

# A line's neighbours in a conversation often hold what it is about, or its answer.
FROM_BEFORE = 0.3
FROM_QUESTION = 0.6
FROM_AFTER = 0.25
# The encoder is slow, so it compares only the best matches by words and the newest memories.
_WEIGHED, _LATEST = 30, 60
_CHANCE_SIMILARITY = 0.3  # what the encoder gives to unrelated lines
# Among the top results, a correction is moved just above the memory that it corrects.
_CHECKED_FOR_CORRECTIONS, _SEARCHED_FOR_CORRECTIONS = 3, 12
_JUST_ABOVE = 1.01
_QUOTABLE = ("told", "happened", "added", "heard")
_SHOWN = 6  # memories that a search gives to a model
_FRAMING = 30  # characters that a prompt puts around each memory


def entry_for(
    text: str,
    kind: str,
    at: datetime,
    game_date: str = "",
    topic: str = "",
    replaces: str | None = None,
    source: str | None = None,
) -> Entry:
    """Prepare a memory for the index.

    Args:
        text: What is remembered.
        kind: One of the kinds of `Memory`.
        at: When it happened.
        game_date: The world's own date at that time.
        topic: What it is about. By default, this is read from the text.
        replaces: An earlier memory's text, or "" for none. Ids would differ in a fork.
        source: For hearsay, the character who told it.

    Returns:
        The entry.
    """
    topic = topic or (read_statement(text).topic if kind not in ("happened", "summary") else "")
    words = terms.words(text)
    # The topic is a term too, so that the latest word on it can be looked up.
    words += [word for word in topic.split() if word not in words] + (
        [f"={topic}"] if topic else []
    )
    details = {
        "kind": kind,
        "at": _readable(at).isoformat(),
        "game_date": game_date,
        "topic": topic,
        "source": source,
    }
    kept = {k: v for k, v in details.items() if v}
    kept |= {} if replaces is None else {"replaces": replaces}
    return Entry(text, words + terms.pairs(text), kept)


def restored(text: str, details: dict[str, Any], thread: int | None, turn: int | None) -> Entry:
    """Rebuild an entry from what was stored of it."""
    at = datetime.fromisoformat(details["at"])
    date = details.get("game_date", "")
    topic = details.get("topic", "")
    entry = entry_for(
        text, details["kind"], at, date, topic, details.get("replaces"), details.get("source")
    )
    if covers := details.get("covers"):
        entry.details["covers"] = covers
    return replace(entry, thread=thread, turn=turn)


def _readable(at: datetime) -> datetime:
    """Return a time that JSON readers accept. They refuse old zones, whose offsets have seconds."""
    offset = at.utcoffset() or timedelta()
    if not offset % timedelta(minutes=1):
        return at
    try:
        return at.astimezone(UTC)
    except OverflowError:  # the first or the last day that there is
        return at.replace(tzinfo=UTC)


def as_memory(id: int, text: str, details: dict[str, Any], score: float = 0) -> Memory:
    """Return a stored entry as the public type."""
    at = _readable(datetime.fromisoformat(details["at"]))
    return Memory.model_validate(details | {"id": str(id), "text": text, "score": score, "at": at})


def latest_name(lines: Sequence[str]) -> str | None:
    """Return the name that the player gave last in these lines, if any."""
    return next(filter(None, (read_statement(line).told_name for line in reversed(lines))), None)


class Memories:
    """What a character remembers of a player. `add`, `list`, `search` and `forget` are public."""

    def __init__(self, retriever: Retriever, collection: Collection) -> None:
        self._retriever, self._database = retriever, retriever.database
        self.collection = collection

    def add(
        self, text: str, at: datetime | str | None = None, *, request_id: str | None = None
    ) -> Memory:
        """Keep a memory, outside any thread's timeline.

        Args:
            text: What to remember.
            at: When it happened. By default now; a time with no zone is in UTC.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The stored memory.

        Raises:
            InputError: The text is empty or too long, or the time cannot be read.
        """
        entry = entry_for(checked_text(text), "added", _time(at))
        call = {"kind": "add", "text": entry.text, "at": at}
        id = self._once(
            request_id, call, lambda connection: index.add(connection, self.collection, [entry])[0]
        )
        # A retry returns the time of the first try.
        first = self._select(id=id) if request_id else []
        return first[0] if first else as_memory(id, entry.text, entry.details)

    def _once(
        self, request_id: str | None, call: dict[str, Any], work: Callable[[Connection], int]
    ) -> int:
        request = as_request(request_id, call)
        with self._database.transaction() as connection:
            key = index.lock(connection, self.collection)[0] if request else 0
            return once(connection, "collection", key, request, lambda: work(connection))

    def search(self, query: str, k: int = 10) -> Sequence[Memory]:
        """Search the memories. A correction ranks above what it corrects.

        Args:
            query: A question, or some words.
            k: The most memories to return.

        Returns:
            The memories, the most relevant first.

        Raises:
            InputError: The query is empty or too long, or `k` is out of range.
        """
        k = checked_count(k)
        hits = self._ranked(checked_text(query), k)[:k]
        return [as_memory(hit.id, hit.text, hit.details, hit.score) for hit in hits]

    def forget(self, id: str | None = None, *, request_id: str | None = None) -> int:
        """Erase memories, with the copies that other characters have of the same telling.

        Args:
            id: A memory's id. By default, all of them are erased.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            How many were erased.

        Raises:
            InputError: The id is not a memory's.
        """
        ids = None if id is None else [str(_number(id))]
        return self._once(
            request_id, {"kind": "forget", "id": id}, lambda connection: self.erase(connection, ids)
        )

    def erase(self, connection: Connection, ids: Sequence[str] | None) -> int:
        """Erase memories, with others' copies of them and any summary that may hold them."""
        index.lock_owner(connection, self.collection)
        told = stored.player_statements(connection, self.collection, ids)
        copies = stored.copies_of(connection, self.collection, told)
        for holder in (self.collection, *copies):
            for summary in stored.summaries_near(connection, holder, told):
                if _holds(summary, told):
                    index.remove_from(connection, summary["collection"], [str(summary["id"])])
        for holder, their_ids in copies.items():
            index.remove_from(connection, holder, their_ids)
        return index.remove_from(connection, self.collection, ids)

    def answering(self, question: str) -> tuple[Sequence[Memory], float]:
        """Return the memories that answer a question, and how well. An open one gets the latest."""
        asked = read_statement(question)
        if not asked.terms_asked:
            is_open = asked.asks_about_self and not asked.has("asks_for_a_detail")
            return (self.latest(3), 1) if is_open else ([], 0)
        query, hits = self._candidates(question, asked.terms_asked)
        if not asked.asks_about_self:
            hits = [hit for hit in hits if hit.details["kind"] != "happened"]
        hits = [hit for hit in hits if hit.details["kind"] != "summary"]  # those are for a model
        found, fit = recollection.answering(query, hits)
        return [as_memory(hit.id, hit.text, hit.details, hit.score) for hit in found], fit

    def about(self, what: str) -> Sequence[Memory]:
        """Return all that the player told with these words in it, even in undone turns."""
        wanted = read_statement(what).terms_asked
        terms = wanted or [f"={NAME}"] * read_statement(what).has("naming")
        with self._database.connection() as connection:
            rows = stored.facts_with_terms(connection, self.collection, terms) if terms else []
        return [as_memory(**row) for row in rows]

    def like(self, what: str) -> Sequence[Memory]:
        """Return what the player told of this in other words, after all that it replaced."""
        found = [memory for memory in self.answering(what)[0] if memory.kind != "happened"]
        topics = filter(None, (read_statement(memory.text).topic for memory in found))
        earlier = [memory for topic in topics for memory in self.on_topic(topic)]
        return [*{memory.id: memory for memory in (*earlier, *found)}.values()]

    def naming(self) -> Sequence[Memory]:
        """Return the last memory that gives the player's name, if there is one."""
        return self.on_topic(NAME)[-1:]

    def all_within(self, characters: int) -> Sequence[Memory] | None:
        """Return all that nothing has replaced, oldest first; or None if they are too long."""
        with self._database.connection() as connection:
            rows = stored.latest(connection, self.collection, _LATEST + 1)
        if len(rows) > _LATEST or sum(len(row["text"]) + _FRAMING for row in rows) > characters:
            return None
        standing: dict[str, Hit] = {}
        for hit in sorted((Hit(**row, score=0) for row in rows), key=time_order):
            topic, replaced = hit.details.get("topic"), hit.details.get("replaces")
            standing = {
                text: old
                for text, old in standing.items()
                if text != replaced and not _is_only_about(old, topic)
            }
            standing[hit.text] = hit
        return [as_memory(hit.id, hit.text, hit.details) for hit in standing.values()]

    def for_prompt(self, text: str) -> Sequence[Memory]:
        """Return the player's name, the last summaries, and the memories nearest to the line."""
        query, hits = self._candidates(text)
        near = sorted(hits, key=lambda hit: -hit.score)[:_SHOWN]
        standing = [
            current
            for hit in near
            if hit.score
            for current in recollection.current_versions(query, hit, hits)
        ]
        found = [as_memory(hit.id, hit.text, hit.details) for hit in standing][: _SHOWN + 2]
        always = (*self.naming(), *self.latest(2, ["summary"]))
        return [*{memory.id: memory for memory in (*always, *found)}.values()]

    def latest(
        self, limit: int, kinds: Sequence[str] = _QUOTABLE, since: datetime | None = None
    ) -> Sequence[Memory]:
        """Return the newest memories that nothing has corrected, oldest first."""
        with self._database.connection() as connection:
            hits = [
                Hit(**row, score=0)
                for row in stored.latest(connection, self.collection, 10 * limit)
            ]
        hits = [hit for hit in hits if hit.details["kind"] in kinds]
        hits = [hit for hit in hits if not since or time_order(hit)[0] >= since]
        newest = {
            read_statement(hit.text).topic or hit.text: hit for hit in sorted(hits, key=time_order)
        }
        kept = sorted(newest.values(), key=time_order)[-limit:]
        return [as_memory(hit.id, hit.text, hit.details) for hit in kept]

    def on_topic(self, topic: str) -> Sequence[Memory]:
        """Return the memories on a topic, oldest first."""
        return self._select(term=f"={topic}")

    def _candidates(
        self, text: str, words: Sequence[str] | None = None, depth: int = _WEIGHED
    ) -> tuple[Query, Sequence[Hit]]:
        """Return the best matches by words, with the latest memories, which may use other words."""
        query, hits = self._retriever.search(
            self.collection, text, depth, words, neighbours=True, related=depth == _WEIGHED
        )
        with self._database.connection() as connection:
            latest = stored.latest(connection, self.collection, _LATEST)
        found = {row["id"]: Hit(**row, score=0) for row in latest} | {hit.id: hit for hit in hits}
        top = max((hit.score for hit in hits), default=0) or 1
        weighed = {*(row["id"] for row in latest), *(hit.id for hit in hits[:_WEIGHED])}
        for hit in found.values():
            meaning = query.likeness(hit.text) if hit.id in weighed else 0
            hit.score = hit.score / top + max(meaning - _CHANCE_SIMILARITY, 0)
        return query, [*found.values()]

    def _ranked(self, text: str, k: int) -> Sequence[Hit]:
        query, hits = self._candidates(text, depth=3 * k + 100)
        own = {hit.position: (hit.score, "?" in hit.text) for hit in hits}
        for hit in hits:
            before, asked = own.get(hit.position - 1, (0, False))
            if hit.score or asked:
                hit.score += (FROM_QUESTION if asked else FROM_BEFORE) * before
                hit.score += FROM_AFTER * own.get(hit.position + 1, (0, False))[0]
        newest = {hit.text: hit for hit in sorted(hits, key=time_order) if hit.score}
        ranked = sorted(newest.values(), key=lambda hit: (-hit.score, -hit.id))
        for at, old in enumerate(ranked[:_CHECKED_FOR_CORRECTIONS]):
            for new in ranked[at + 1 : _SEARCHED_FOR_CORRECTIONS]:
                if new.details["kind"] == "told" or new.details.get("topic"):
                    if recollection.replaces(query, new, old):
                        new.score = max(new.score, old.score * _JUST_ABOVE)
        return sorted(ranked, key=lambda hit: (round(hit.score, 9), time_order(hit)), reverse=True)

    def _select(self, **which: Any) -> Sequence[Memory]:
        with self._database.connection() as connection:
            rows = stored.list_live(connection, self.collection, **which)
        return sorted(
            (as_memory(**row) for row in rows), key=lambda memory: (memory.at, int(memory.id))
        )

    def list(self, limit: int | None = None, *, before: str | None = None) -> Sequence[Memory]:
        """Read the memories.

        Args:
            limit: How many of the latest to read. By default, all of them.
            before: A memory's id. Only earlier ones are read.

        Returns:
            The memories, oldest first.
        """
        count = None if limit is None else checked_count(limit)
        return self._select(before=None if before is None else _number(before), limit=count)


def _is_only_about(memory: Hit, topic: str | None) -> bool:
    is_on_topic = bool(topic) and memory.details.get("topic") == topic
    return is_on_topic and not read_statement(memory.text).has_several_facts


def _holds(summary: dict[str, Any], facts: Sequence[str]) -> bool:
    """Does a summary cover a turn that told one of these facts, or have a word of one?"""
    if not set(summary["told_in"]).isdisjoint(summary["details"].get("covers", [])):
        return True
    said = set(terms.words(summary["text"]))
    return any(not said.isdisjoint(read_statement(fact).spellings) for fact in facts)


def follow_renames(retriever: Retriever, world: World) -> None:
    """Move the memories of characters that have another id now. Terms are hashed by collection."""
    if not (renamed := world.renamed_characters):
        return
    with retriever.database.connection() as connection:
        for old in stored.collections_of(connection, world.name, [*renamed]):
            with connection.transaction():
                lock_player(connection, world.name, old.player)
                entries = [
                    restored(row["text"], row["details"], row["thread"], row["turn"])
                    for row in stored.pop_collection(connection, old)
                ]
                index.add(connection, replace(old, character=renamed[old.character or ""]), entries)


def _number(id: object) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", str(id)):
        raise InputError(f"{id!r} is not a memory's id. Take one from list() or search().")
    return int(str(id))


def _time(at: object) -> datetime:
    try:
        time = datetime.fromisoformat(at) if isinstance(at, str) else at or datetime.now(UTC)
    except ValueError:
        time = None
    if not isinstance(time, datetime):
        raise InputError(f"at must be a datetime, or text such as 2024-05-08T13:56, not {at!r}.")
    return time if time.tzinfo else time.replace(tzinfo=UTC)
