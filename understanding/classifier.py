"""Which target is a line about? Learned from the examples, by kernel ridge regression.

A score is near 1 for an example itself and near 0 for a line like none of them. Unlike a
probability, it does not have to go to some target, so unrelated talk scores low everywhere.

It is on NumPy alone: importing scikit-learn for it would add over a second to the first reply.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy

from forsooth.languages.clauses import DO, Clause
from forsooth.languages.phrases import UNSPACED
from forsooth.models.embeddings import LocalModel
from forsooth.models.encoder import vector
from forsooth.understanding.examples import Target

# How much two lines' likeness owes to their content words, their whole wording and the encoder.
CONTENT, WORDING, MEANING = 0.5, 0.45, 0.9
RIDGE = 0.35
LONGEST = 300  # characters of a line that are compared

Features = list[tuple[str, float]]
Sample = tuple[Target, Sequence[Clause]]  # the target says which names are masked


def _grams(text: str, sizes: Sequence[int]) -> list[str]:
    return [text[at : at + size] for size in sizes for at in range(len(text) - size + 1)]


def _content(target: Target, clauses: Sequence[Clause]) -> Features:
    """Each term weighs the same, half of it whole and half by its letters."""
    found = []
    for term in [term for clause in clauses for term in target.terms_in(clause)][:40]:
        if term == DO:  # "see to the papers" is about the papers
            continue
        sizes = (1, 2) if UNSPACED.match(term) else (3, 4)
        grams = (
            [] if term[0] == "§" else _grams(f" {term[:20]} " if sizes[0] > 1 else term[:20], sizes)
        )
        found += [
            (f"={term}", 1.0 if grams else 1.2),
            *((one, len(grams) ** -0.5) for one in grams),
        ]
    return found + [(f"?{clause.asks}", 1.0) for clause in clauses if clause.asks]


def _wording(target: Target, clauses: Sequence[Clause]) -> Features:
    text = " ".join(one[0] if one[0] == "§" else one for one in target.gist(clauses))[:LONGEST]
    unspaced = UNSPACED.search(text)
    grams = _grams(text.replace(" ", ""), (1, 2, 3)) if unspaced else _grams(f" {text} ", (2, 3, 4))
    return [(one, 1.0) for one in dict.fromkeys(grams)] + [(f"={clauses[-1].mood}", 2.0)]


def _sentence(target: Target, clauses: Sequence[Clause]) -> str:
    return " ".join(target.gist(clauses)).replace("§", "").replace("#", "2")[:LONGEST]


class _Grams:
    """Cosine likeness to each example, by TF-IDF. A line's unknown features count too."""

    def __init__(self, features: Callable[..., Features], samples: list[Sample]) -> None:
        self._features, self._size = features, len(samples)
        counted = [self._counts(one) for one in samples]
        self._spread = Counter(name for counts in counted for name in counts)
        postings = defaultdict(list)
        for at, counts in enumerate(counted):
            for name, weight in self._unit(counts).items():
                postings[name].append((at, weight))
        self._postings = {name: numpy.array(one) for name, one in postings.items()}

    def _counts(self, sample: Sample) -> dict[str, float]:
        counts = defaultdict[str, float](float)
        for name, weight in self._features(*sample):
            counts[name] += weight
        return counts

    def _unit(self, counts: dict[str, float]) -> dict[str, float]:
        weights = {
            name: count * (1 + math.log((1 + self._size) / (1 + self._spread[name])))
            for name, count in counts.items()
        }
        length = math.hypot(*weights.values())
        return {name: weight / length for name, weight in weights.items()}

    def likeness(self, samples: list[Sample]) -> Any:
        found = numpy.zeros((len(samples), self._size))
        for row, sample in zip(found, samples, strict=True):
            known = [
                one for one in self._unit(self._counts(sample)).items() if one[0] in self._postings
            ]
            if postings := [self._postings[name] for name, _ in known]:
                places, theirs = numpy.concatenate(postings).T
                ours = numpy.repeat([weight for _, weight in known], list(map(len, postings)))
                row += numpy.bincount(places.astype(int), ours * theirs, self._size)
        return found


class Classifier:
    def __init__(self, targets: list[Target], encoder: LocalModel | None) -> None:
        self._targets, self.encoder = targets, encoder
        samples: list[Sample] = [(one, example) for one in targets for example in one.examples]
        self._terms = {term for one in targets for term in one.terms}
        self._content, self._wording = _Grams(_content, samples), _Grams(_wording, samples)
        self._vectors: Any = self._embed(samples) if encoder else None
        wanted = numpy.array([[one is target for one in targets] for target, _ in samples], float)
        alike = self._likeness(samples, self._vectors)
        self._weights = numpy.linalg.solve(alike + RIDGE * numpy.eye(len(samples)), wanted)

    def _embed(self, samples: list[Sample]) -> Any:
        assert self.encoder
        return numpy.array([vector(self.encoder, _sentence(*one)) for one in samples])

    def _likeness(self, samples: list[Sample], vectors: Any) -> Any:
        total = CONTENT * self._content.likeness(samples) + WORDING * self._wording.likeness(
            samples
        )
        if vectors is None:
            return total / (CONTENT + WORDING)
        return (total + MEANING * (vectors @ self._vectors.T) ** 2) / (CONTENT + WORDING + MEANING)

    def scores(self, spans: Sequence[Sequence[Clause]]) -> list[dict[Target, float]]:
        """For each run of clauses, every target's score."""
        samples: list[Sample] = []
        meant: list[Sample] = []
        rows: list[list[int]] = []
        for span in spans:
            named = {name.table for clause in span for name in clause.names}
            first = len(samples)
            seen: dict[frozenset[str], int] = {}
            for target in self._targets:
                if seen.setdefault(target.tables & named, len(samples)) == len(samples):
                    samples.append((target, span))
            rows.append([seen[target.tables & named] for target in self._targets])
            # A name that no example has as such means nothing to the encoder, so one run will do.
            own = samples[first:]
            literal = any(name.id.lower() in self._terms for one in span for name in one.names)
            meant += (
                own
                if literal
                else [max(own, key=lambda one: len(one[0].tables & named))] * len(own)
            )
        vectors = self._embed(meant) if self.encoder else None
        scores = self._likeness(samples, vectors) @ self._weights
        return [
            dict(zip(self._targets, scores[row, range(len(row))].tolist(), strict=True))
            for row in rows
        ]
