"""What one character remembers of one player."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from forsooth.language import statements, terms
from forsooth.language.chatter import told_name
from forsooth.recall import index
from forsooth.recall.index import IS_LIVE, Collection, Entry
from forsooth.recall.retriever import Hit, Retriever, checked_count
from forsooth.storage.database import Connection
from forsooth.storage.requests import as_request, once
from forsooth.world.errors import InputError
from forsooth.world.results import Memory
from forsooth.world.text import checked_text

# A line's neighbours in a conversation often hold what it is about, or its answer.
FROM_BEFORE, FROM_QUESTION, FROM_AFTER = 0.3, 0.6, 0.25
_IN_COLLECTION = "collection = (SELECT key FROM forsooth_collections WHERE name = %s)"
# A fork's copy has to go before a limit is applied, or it would turn up on another page.
_NO_COPY = """(e.thread IS NULL OR NOT EXISTS (
    SELECT FROM forsooth_entries o JOIN forsooth_threads t ON t.key = o.thread
    WHERE o.terms @> e.terms AND (o.text, o.details) = (e.text, e.details)
    AND o.id + 0 < e.id AND o.collection + 0 = e.collection AND t.timeline @> o.turn))"""


def entry_for(text: str, kind: str, at: datetime, game_date: str = "", topic: str = "") -> Entry:
    topic = topic or (statements.topic_of(text) if kind != "happened" else "")
    words = terms.words(text)
    # The topic is a term too, so that the latest word on it can be looked up.
    words += [word for word in topic.split() if word not in words] + (
        [f"={topic}"] if topic else []
    )
    details = {"kind": kind, "at": at.isoformat(), "game_date": game_date, "topic": topic}
    return Entry(text, words + terms.pairs(text), {k: v for k, v in details.items() if v})


def as_memory(id: int, text: str, details: dict[str, Any], score: float = 0) -> Memory:
    return Memory(id=str(id), text=text, score=score, **details)


def latest_name(lines: Sequence[str]) -> str | None:
    return next(filter(None, map(told_name, reversed(lines))), None)


class Memories:
    """Public: `add`, `list`, `search` and `forget`."""

    def __init__(self, retriever: Retriever, collection: Collection) -> None:
        self._retriever, self._database = retriever, retriever.database
        self.collection = collection

    def add(
        self, text: str, at: datetime | str | None = None, *, request_id: str | None = None
    ) -> Memory:
        """Keep something, outside any thread's timeline. A time with no zone is UTC."""
        entry = entry_for(checked_text(text), "added", _time(at))
        call = {"kind": "add", "text": entry.text, "at": at}
        id = self._once(request_id, call, lambda one: index.add(one, self.collection, [entry])[0])
        stored = self._select(f"id = {id}", None) if request_id else []  # with the first try's time
        return stored[0] if stored else as_memory(id, entry.text, entry.details)

    def _once(
        self, request_id: str | None, call: dict[str, Any], work: Callable[[Connection], int]
    ) -> int:
        request = as_request(request_id, call)
        with self._database.transaction() as connection:
            key = index.lock(connection, self.collection)[0] if request else 0
            return once(connection, "collection", key, request, lambda: work(connection))

    def search(self, query: str, k: int = 10) -> Sequence[Memory]:
        """The most relevant first. A correction ranks above what it corrects."""
        k = checked_count(k)
        hits = self._ranked(checked_text(query), k)[:k]
        return [as_memory(hit.id, hit.text, hit.details, hit.score) for hit in hits]

    def forget(self, id: str | None = None, *, request_id: str | None = None) -> int:
        """Erase one memory, or all of them. Gives how many were erased."""
        ids = None if id is None else [str(_number(id))]
        return self._once(
            request_id, {"kind": "forget", "id": id}, lambda one: self.erase(one, ids)
        )

    def erase(self, connection: Connection, ids: Sequence[str] | None) -> int:
        """Copies go too: a fork has its own, and a thing may have been said twice."""
        name = self.collection.name
        if ids is None:
            return index.remove(connection, _IN_COLLECTION, [name])
        chosen = (
            f"SELECT text FROM forsooth_entries WHERE {_IN_COLLECTION} AND id = ANY(%s::numeric[])"
        )
        return index.remove(
            connection, f"{_IN_COLLECTION} AND text IN ({chosen})", [name, name, [*ids]]
        )

    def relevant(self, question: str, limit: int, current: bool = True) -> Sequence[Memory]:
        """Those that answer it, if any do. `current` leaves out what has been corrected."""
        wanted = statements.asked_for(question)
        hits = self._ranked(question, limit + 10, wanted) if wanted else []
        most = max((hit.cover for hit in hits), default=0)
        fitting = [hit for hit in hits if hit.cover >= max(0.6, most - 0.01)]
        fitting = fitting or [hit for hit in hits if hit.close][:1]
        standing = [
            one for one in fitting if not (current and any(_corrects(new, one) for new in hits))
        ]
        standing = (
            standing or [new for new in hits if any(_corrects(new, one) for one in fitting)][:1]
        )
        if {"name", "call", "이름"} & set(terms.words(question)):
            standing = [
                one
                for one in standing
                if {"name", "call", "이름"}
                & set(one.details.get("topic", "").split() + terms.words(one.text))
            ] or standing
        return [as_memory(hit.id, hit.text, hit.details, hit.score) for hit in standing[:limit]]

    def answering(self, question: str) -> Sequence[Memory]:
        """A question that names nothing, as "what do you remember?", gets the latest."""
        if statements.asked_for(question):
            return self.relevant(question, 2)
        return self.latest(3) if statements.is_about_self(question) else []

    def naming(self) -> Sequence[Memory]:
        """The last that gives the player's name, if any does."""
        return self.on_topic(statements.NAME)[-1:]

    def for_prompt(self, text: str) -> Sequence[Memory]:
        """The player's name, and the few memories nearest to the line that still stand."""
        hits = self._ranked(text, 5)[:8]
        standing = [one for one in hits if not any(_corrects(new, one) for new in hits)][:5]
        found = [as_memory(hit.id, hit.text, hit.details) for hit in standing]
        return [*{one.id: one for one in (*self.naming(), *found)}.values()]

    def latest(self, limit: int) -> Sequence[Memory]:
        """The newest that nothing has corrected, oldest first."""
        newest = {statements.topic_of(one.text) or one.text: one for one in self.list(10 * limit)}
        return sorted(newest.values(), key=lambda memory: memory.at)[-limit:]

    def on_topic(self, topic: str) -> Sequence[Memory]:
        """Oldest first."""
        term = index.array(self.collection.hashes([f"={topic}"]))
        return self._select(f"terms @> '{term}'::bigint[]", None)

    def _ranked(self, query: str, k: int, words: Sequence[str] | None = None) -> Sequence[Hit]:
        hits = self._retriever.search(self.collection, query, 3 * k + 100, words, neighbours=True)
        own = {hit.position: (hit.score, "?" in hit.text) for hit in hits}
        for hit in hits:
            before, asked = own.get(hit.position - 1, (0, False))
            if hit.score or asked:
                hit.score += (FROM_QUESTION if asked else FROM_BEFORE) * before
                hit.score += FROM_AFTER * own.get(hit.position + 1, (0, False))[0]
        newest = {hit.text: hit for hit in sorted(hits, key=_age) if hit.score}
        ranked = sorted(newest.values(), key=lambda hit: (-hit.score, -hit.id))
        for at, old in enumerate(ranked[:3]):
            for new in ranked[at + 1 : 12]:
                if _corrects(new, old):
                    new.score = max(new.score, old.score * 1.01)
        return sorted(ranked, key=lambda hit: (round(hit.score, 9), _age(hit)), reverse=True)

    def _select(self, condition: str, limit: int | None) -> Sequence[Memory]:
        with self._database.connection() as connection:
            rows = connection.execute(
                f"""SELECT id, text, details FROM forsooth_entries e
                WHERE {_IN_COLLECTION} AND {condition} AND {IS_LIVE}
                ORDER BY position DESC LIMIT %s""",
                [self.collection.name, limit],
            ).fetchall()
        # A fork's copy of a memory is the same memory.
        unique = {(row["text"], row["details"]["at"]): as_memory(**row) for row in rows}
        return sorted(unique.values(), key=lambda memory: (memory.at, int(memory.id)))

    def list(self, limit: int | None = None, *, before: str | None = None) -> Sequence[Memory]:
        """All of them, or the latest `limit`, oldest first. `before` is a memory's id."""
        earlier = "true" if before is None else f"id < {_number(before)}"
        if limit is None:
            return self._select(earlier, None)
        return self._select(f"{earlier} AND {_NO_COPY}", checked_count(limit))


def _number(id: object) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", str(id)):
        raise InputError(f"{id!r} is not a memory's id. Take one from list() or search().")
    return int(str(id))


def _age(hit: Hit) -> tuple[datetime, int]:
    return datetime.fromisoformat(hit.details["at"]), hit.id


def _corrects(new: Hit, old: Hit) -> bool:
    if _age(new) <= _age(old) or "happened" in (new.details["kind"], old.details["kind"]):
        return False
    topics = new.details.get("topic"), old.details.get("topic")
    return topics[0] == topics[1] if all(topics) else statements.corrects(new.text, old.text)


def _time(at: object) -> datetime:
    try:
        time = datetime.fromisoformat(at) if isinstance(at, str) else at or datetime.now(UTC)
    except ValueError:
        time = None
    if not isinstance(time, datetime):
        raise InputError(f"at must be a datetime, or text such as 2024-05-08T13:56, not {at!r}.")
    return time if time.tzinfo else time.replace(tzinfo=UTC)
