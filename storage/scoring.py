"""BM25 over the word index, inside PostgreSQL."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from forsooth.storage.database import Connection
from forsooth.storage.index import IS_LIVE, Collection, array

K1, B = 1.2, 0.75
EXTRA_WEIGHT = 0.5  # a Korean word has about two pairs of syllables
MAX_TERMS = 40
# Entries that one search scores. Below this BM25 is exact. Above it, entries that hold only
# the query's commonest words are passed over, and they would have ranked last.
BUDGET = 4000


@dataclass
class Hit:
    """An entry that a search found."""

    id: int
    position: int
    text: str
    details: dict[str, Any]
    score: float
    close: bool = False  # near enough in meaning to be relevant with no word in common


@dataclass
class _Term:
    hash: int
    entries: int
    weight: float


def _inverse_frequency(holding: int, total: int) -> float:
    """Return BM25's standard weight for a term that `holding` of `total` entries have."""
    return math.log(1 + (total - holding + 0.5) / (holding + 0.5))


class Scoring:
    """One query's BM25 scores in one collection."""

    def __init__(
        self,
        connection: Connection,
        collection: Collection,
        totals: dict[str, Any],
        words: Sequence[str],
        extras: Sequence[str],
    ) -> None:
        """Call it in a transaction. `extras` count for less: syllable pairs, and related words."""
        # With stale statistics, as after a big ingest, the planner would scan every row.
        connection.execute("SET LOCAL enable_seqscan = off; SET LOCAL jit = off")
        self.connection, self.key = connection, totals["key"]
        self.average = max(totals["length"] / totals["entries"], 1)
        wanted = list(dict.fromkeys([*words, *extras]))[: 10 * MAX_TERMS]
        hashes = collection.hashes(wanted)
        rows = connection.execute(
            "SELECT term, entries FROM forsooth_terms WHERE collection = %s"
            " AND term = ANY(%s::bigint[])",
            [self.key, array(hashes)],
        )
        counts = {row["term"]: row["entries"] for row in rows}
        every = []
        for text, hash in zip(wanted, hashes, strict=True):
            count, is_word = counts.get(hash, 0), text in words
            # A word that no entry has counts as much as the rarest, against an entry's cover.
            rarity = _inverse_frequency(max(count, 1), totals["entries"])
            every.append(_Term(hash, count, rarity * (1 if is_word else EXTRA_WEIGHT)))
        self.rarity = {text: term.weight for text, term in zip(wanted, every, strict=True)}
        self.terms = sorted(
            (term for term in every if term.entries), key=lambda term: term.entries
        )[:MAX_TERMS]
        self.small = totals["entries"] <= BUDGET

    def best(self, depth: int) -> list[Hit]:
        if not self.terms:
            return []
        rare, total = [], 0
        for term in self.terms:
            total += term.entries
            rare += [term.hash] if self.small or total <= BUDGET else []
        select = "SELECT * FROM forsooth_entries WHERE terms"
        if rare:
            return self._score(f"{select} && '{array(rare)}'::bigint[]", depth)
        # Even the rarest word is everywhere: take the newest entries that hold the most of them.
        hits: dict[int, Hit] = {}
        hashes = [term.hash for term in self.terms]
        counts = {len(hashes), min(3, len(hashes)), min(2, len(hashes)), 1}
        for count in sorted(counts, reverse=True):
            holding = f"{select} @> '{array(hashes[:count])}'::bigint[]"
            holding += f" ORDER BY id + 0 DESC LIMIT {BUDGET}"  # `+ 0` keeps it off the id index
            hits |= {hit.id: hit for hit in self._score(holding, depth)}
            if len(hits) >= depth:
                break
        return sorted(hits.values(), key=lambda hit: -hit.score)

    def these(self, ids: set[int], positions: set[int]) -> list[Hit]:
        if not ids and not positions:
            return []
        chosen = f"""SELECT * FROM forsooth_entries WHERE id = ANY('{array(list(ids))}')
            OR collection = {self.key} AND position = ANY('{array(list(positions))}')"""
        return self._score(chosen, len(ids) + len(positions))

    def _score(self, candidates: str, limit: int) -> list[Hit]:
        """Return the best candidates by BM25.

        Only numbers that we computed are formatted into the query.
        """
        counts = "".join(
            f", cardinality(array_positions(terms, '{term.hash}'::bigint))::float8 AS n{at}"
            for at, term in enumerate(self.terms)
        )
        numbered = list(enumerate(self.terms))
        score = [
            f"{weighted.weight * (K1 + 1)} * n{at} / (n{at} + norm)" for at, weighted in numbered
        ]
        rows = self.connection.execute(
            f"""WITH candidates AS MATERIALIZED (
                SELECT id, collection, thread, turn {counts},
                    {K1} * ({1 - B} + {B / self.average}::float8 * cardinality(terms)) AS norm
                FROM ({candidates}) AS entries
            ), best AS (
                SELECT id, {" + ".join(score) or 0} AS score
                FROM candidates e WHERE collection = {self.key} AND {IS_LIVE}
                ORDER BY score DESC, id DESC LIMIT {limit}
            )
            SELECT id, position, text, details, score
            FROM best JOIN forsooth_entries USING (id) ORDER BY score DESC, id DESC"""
        )
        return [Hit(**row) for row in rows]
