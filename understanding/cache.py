"""Keeps a taught world's classifier on disk, because learning it takes several seconds."""

import hashlib
import os
import secrets
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from zipfile import BadZipFile

import numpy
from platformdirs import user_cache_path

from forsooth.models.embeddings import LocalModel
from forsooth.understanding import classifier
from forsooth.understanding.classifier import Classifier
from forsooth.understanding.examples import Target

_WORTH_KEEPING = 100  # taught lines
_FILES_KEPT = 64


def cache_folder() -> Path:
    return Path(os.environ.get("FORSOOTH_CACHE") or user_cache_path("forsooth")) / "learned"


def classifier_for(targets: list[Target], encoder: LocalModel | None) -> Classifier:
    """Return it from the cache, or else learn it. A cache that fails only costs time."""
    if sum(len(target.taught) for target in targets) < _WORTH_KEEPING:
        return Classifier.learn(targets, encoder)
    path = cache_folder() / f"{_digest(targets, bool(encoder))}.npz"
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), numpy.load(path) as stored:
        return Classifier(targets, encoder, dict(stored))
    learned = Classifier.learn(targets, encoder)
    with suppress(OSError):
        store_in(path.parent, learned)
    return learned


def store_in(folder: Path, learned: Classifier) -> None:
    """Write a classifier whole or not at all, and remove the oldest that are past the limit."""
    path = folder / f"{_digest(learned.targets, bool(learned.encoder))}.npz"
    folder.mkdir(parents=True, exist_ok=True)
    numpy.savez(draft := path.with_stem(secrets.token_hex(8)), **learned.arrays)
    draft.replace(path)
    for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-_FILES_KEPT]:
        old.unlink()


def _digest(targets: list[Target], encodes: bool) -> str:
    """Return a digest of all that learning depends on."""
    language = targets[0].language
    weights = [value for value in vars(classifier).values() if type(value) is float]
    sources = [version("forsooth"), weights, encodes, language.data, language.vocabulary.sources]
    sources += [(t.kind, t.name, sorted(t.tables), t.texts, t.labels, t.taught) for t in targets]
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:24]
