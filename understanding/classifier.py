"""Which target is a line about? Learned from the examples, by kernel ridge regression.

A score is near 1 for an example itself and near 0 for a line like none of them. Unlike a
probability, it does not have to go to some target, so unrelated talk scores low everywhere.

It is on NumPy alone: importing scikit-learn for it would add over a second to the first reply.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy

from forsooth.languages.clauses import DO, Clause
from forsooth.languages.phrases import UNSPACED
from forsooth.models.embeddings import LocalModel
from forsooth.models.encoder import vector
from forsooth.understanding.examples import Target

# How much two lines' likeness owes to their content words, their whole wording and the encoder.
CONTENT = 0.5
WORDING = 0.45
MEANING = 0.9
NAME_WEIGHT = 1.2  # a masked name has no letters to add to its weight
MOOD_WEIGHT = 2.0  # beside one run of letters
RIDGE = 0.35
AUTHORS_RIDGE = 0.05  # among taught lines, the author's own examples are held to more closely
LONGEST = 300  # characters of a line that are compared

_PARTS = ("names", "starts", "examples", "weights")

Arrays = dict[str, Any]
Features = list[tuple[str, float]]
Sample = tuple[Target, Sequence[Clause]]  # the target says which names are masked


def _grams(text: str, sizes: Sequence[int]) -> list[str]:
    return [text[at : at + size] for size in sizes for at in range(len(text) - size + 1)]


def _content(target: Target, clauses: Sequence[Clause]) -> Features:
    """Return features for the content words.

    Each term weighs the same, half of it whole and half by its letters.
    """
    found = []
    for term in [term for clause in clauses for term in target.terms_in(clause)][:40]:
        if term == DO:  # "see to the papers" is about the papers
            continue
        sizes = (1, 2) if UNSPACED.match(term) else (3, 4)
        grams = (
            [] if term[0] == "§" else _grams(f" {term[:20]} " if sizes[0] > 1 else term[:20], sizes)
        )
        found += [
            (f"={term}", 1.0 if grams else NAME_WEIGHT),
            *((gram, len(grams) ** -0.5) for gram in grams),
        ]
    return found + [(f"?{clause.asks}", 1.0) for clause in clauses if clause.asks]


def _wording(target: Target, clauses: Sequence[Clause]) -> Features:
    text = " ".join(term[0] if term[0] == "§" else term for term in target.gist(clauses))[:LONGEST]
    unspaced = UNSPACED.search(text)
    grams = _grams(text.replace(" ", ""), (1, 2, 3)) if unspaced else _grams(f" {text} ", (2, 3, 4))
    return [(gram, 1.0) for gram in dict.fromkeys(grams)] + [(f"={clauses[-1].mood}", MOOD_WEIGHT)]


def _sentence(target: Target, clauses: Sequence[Clause]) -> str:
    return " ".join(target.gist(clauses)).replace("§", "").replace("#", "2")[:LONGEST]


class _Grams:
    """Cosine likeness to each example, by TF-IDF. A line's unknown features count too.

    For each feature in `names`, `starts` gives the run of `examples` and `weights` that have it.
    """

    def __init__(self, features: Callable[..., Features], size: int, arrays: Arrays) -> None:
        self._features = features
        self._size = size
        self.arrays = arrays
        starts = arrays["starts"].tolist()
        self._runs = dict(zip(arrays["names"].tolist(), pairwise(starts), strict=True))

    @classmethod
    def learn(cls, features: Callable[..., Features], samples: list[Sample]) -> "_Grams":
        counted = [_counts(features(*sample)) for sample in samples]
        spread = Counter(name for counts in counted for name in counts)
        postings = defaultdict(list)
        for at, counts in enumerate(counted):
            for name, weight in _unit(counts, len(samples), spread.__getitem__).items():
                postings[name].append((at, weight))
        examples, weights = numpy.array([pair for run in postings.values() for pair in run]).T
        starts = numpy.cumsum([0, *map(len, postings.values())])
        arrays = {"names": numpy.array([*postings]), "starts": starts}
        arrays |= {"examples": examples.astype("int32"), "weights": weights.astype("float32")}
        return cls(features, len(samples), arrays)

    def _spread(self, name: str) -> int:
        start, end = self._runs.get(name, (0, 0))
        return int(end - start)

    def likeness(self, samples: list[Sample]) -> Any:
        found = numpy.zeros((len(samples), self._size), "float32")
        examples, weights = self.arrays["examples"], self.arrays["weights"]
        for row, sample in zip(found, samples, strict=True):
            own = _unit(_counts(self._features(*sample)), self._size, self._spread)
            if runs := [(slice(*self._runs[k]), n) for k, n in own.items() if k in self._runs]:
                places = numpy.concatenate([examples[run] for run, _ in runs])
                products = numpy.concatenate([weights[run] * weight for run, weight in runs])
                row += numpy.bincount(places, products, self._size)
        return found


def _counts(features: Features) -> dict[str, float]:
    counts = defaultdict[str, float](float)
    for name, weight in features:
        counts[name] += weight
    return counts


def _unit(counts: dict[str, float], size: int, spread: Callable[[str], int]) -> dict[str, float]:
    weights = {k: n * (1 + math.log((1 + size) / (1 + spread(k)))) for k, n in counts.items()}
    length = math.hypot(*weights.values())
    return {name: weight / length for name, weight in weights.items()}


_VIEWS = {"content": _content, "wording": _wording}


class Classifier:
    """All that it has learned is in `arrays`, from which it can be made again at once."""

    def __init__(self, targets: list[Target], encoder: LocalModel | None, arrays: Arrays) -> None:
        self.targets = targets
        self.encoder = encoder
        self.arrays = arrays
        self._grams = {
            view: _Grams(features, int(arrays["size"]), {k: arrays[f"{view}_{k}"] for k in _PARTS})
            for view, features in _VIEWS.items()
        }
        # The words of each target's examples, taught ones included.
        self.terms = dict(zip(targets, map(set, json.loads(str(arrays["terms"]))), strict=True))
        self._all_terms = set().union(*self.terms.values())

    @classmethod
    def learn(cls, targets: list[Target], encoder: LocalModel | None) -> "Classifier":
        samples: list[Sample] = []
        classes: list[Target] = []
        ridges: list[float] = []
        terms, masking = [], Target("none", "", targets[0].language, [])
        masking.tables = frozenset().union(*(target.tables for target in targets))
        for target in targets:
            examples = target.examples + target.read(target.taught)
            # An action sees a line with its names masked, so it needs to see such near-misses too.
            masked = [e for e in examples if target.kind == "none" and any(c.names for c in e)]
            samples += [(target, example) for example in examples]
            samples += [(masking, example) for example in masked]
            classes += [target] * (len(examples) + len(masked))
            ridges += [AUTHORS_RIDGE if target.taught else RIDGE] * len(target.examples)
            ridges += [RIDGE] * (len(samples) - len(ridges))
            terms.append(sorted({t for e in examples for c in e for t in target.terms_in(c)}))
        arrays: Arrays = {
            "size": numpy.array(len(samples)),
            "terms": numpy.array(json.dumps(terms)),
        }
        for view, features in _VIEWS.items():
            arrays |= {f"{view}_{k}": v for k, v in _Grams.learn(features, samples).arrays.items()}
        classifier = cls(targets, encoder, arrays)
        if encoder:
            arrays["vectors"] = classifier._embed(samples)
        alike = classifier._likeness(samples, arrays.get("vectors"))
        wanted = numpy.array([[own is target for target in targets] for own in classes], float)
        weights = numpy.linalg.solve(alike + numpy.diag(ridges), wanted)
        arrays["weights"] = weights.astype("float32")
        return classifier

    def _embed(self, samples: list[Sample]) -> Any:
        assert self.encoder
        return numpy.array([vector(self.encoder, _sentence(*sample)) for sample in samples])

    def _likeness(self, samples: list[Sample], vectors: Any) -> Any:
        total = CONTENT * self._grams["content"].likeness(samples)
        total += WORDING * self._grams["wording"].likeness(samples)
        if vectors is None:
            return total / (CONTENT + WORDING)
        meaning = (vectors @ self.arrays["vectors"].T) ** 2
        return (total + MEANING * meaning) / (CONTENT + WORDING + MEANING)

    def scores(self, spans: Sequence[Sequence[Clause]]) -> list[dict[Target, float]]:
        """Return every target's score, for each run of clauses."""
        samples: list[Sample] = []
        meant: list[Sample] = []
        rows: list[list[int]] = []
        for span in spans:
            named = {name.table for clause in span for name in clause.names}
            first = len(samples)
            seen: dict[frozenset[str], int] = {}
            for target in self.targets:
                if seen.setdefault(target.tables & named, len(samples)) == len(samples):
                    samples.append((target, span))
            rows.append([seen[target.tables & named] for target in self.targets])
            # A name that no example has as such means nothing to the encoder, so one run will do.
            own = samples[first:]
            if not any(name.id.lower() in self._all_terms for c in span for name in c.names):
                own = [max(own, key=lambda sample: len(sample[0].tables & named))] * len(own)
            meant += own
        vectors = self._embed(meant) if self.encoder else None
        scores = self._likeness(samples, vectors) @ self.arrays["weights"]
        return [
            dict(zip(self.targets, scores[row, range(len(row))].tolist(), strict=True))
            for row in rows
        ]
