"""The sentence encoder that helps the matcher and the search. It is local, and may be absent."""

import logging
import threading
import time
from concurrent.futures import Future, wait
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from forsooth.models.embeddings import LocalModel
from forsooth.world.deadline import run_in_thread

_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")  # 23 MB
TURN_WAIT = 4.0  # seconds of a download that turns wait for; after that they go on without it

_lock = threading.Lock()
_downloads: dict[str, tuple[Future[list[Path] | None], float]] = {}  # each with its start time
_loaded: dict[str, LocalModel | None] = {}


def is_disabled(setting: str | None) -> bool:
    """Does FORSOOTH_EMBEDDINGS turn the encoder off?

    `setting` is None when it is not set at all.
    """
    return setting is not None and setting.strip().lower() in ("", "off")


def encoder(name: str, patience: float = TURN_WAIT) -> LocalModel | None:
    """Return the encoder `owner/model@revision`, or None while it is not on this machine.

    The first call starts its download in the background. No call waits past `patience` seconds
    from that moment, and a later call gets the encoder once it has arrived.
    """
    with _lock:
        if name not in _loaded and name not in _downloads:
            if cached := cached_files(name):
                _loaded[name] = _load(name, cached)
            else:
                _downloads[name] = run_in_thread(partial(_download, name)), time.monotonic()
        if name in _loaded:
            return _loaded[name]
        download, began = _downloads[name]
    if not wait([download], max(began + patience - time.monotonic(), 0)).done:
        return None
    with _lock:
        if name not in _loaded:
            files = download.result()
            _loaded[name] = _load(name, files) if files else None
        return _loaded[name]


@lru_cache(maxsize=8192)
def vector(model: LocalModel, text: str) -> Any:
    """Return a text's unit vector.

    Texts are encoded one at a time, because a quantised model's output depends on the rest of its
    batch.
    """
    import numpy

    found = numpy.array(model.embed([text])[0], numpy.float32)
    return found / numpy.linalg.norm(found)


def cached_files(name: str) -> list[Path] | None:
    from huggingface_hub import try_to_load_from_cache

    repository, _, revision = name.partition("@")
    found = [try_to_load_from_cache(repository, file, revision=revision or None) for file in _FILES]
    paths = [Path(path) for path in found if isinstance(path, str)]
    return paths if len(paths) == len(_FILES) else None


def _download(name: str) -> list[Path] | None:
    from huggingface_hub import hf_hub_download

    repository, _, revision = name.partition("@")
    try:
        return [
            Path(hf_hub_download(repository, file, revision=revision or None)) for file in _FILES
        ]
    except Exception as error:  # the hub's errors have no common base
        _warn(name, "fetched", error)
        return None


def _load(name: str, files: list[Path]) -> LocalModel | None:
    weights, vocabulary = files
    try:
        return LocalModel(weights, vocabulary, threads=1)
    except Exception as error:  # the runtime's errors have no common base
        _warn(name, "loaded", error)
        return None


def _warn(name: str, step: str, error: Exception) -> None:
    logging.getLogger("forsooth").warning(
        "The encoder %s could not be %s (%s), so lines are matched by their letters alone. "
        "FORSOOTH_EMBEDDINGS=off stops the attempt.",
        name.partition("@")[0],
        step,
        type(error).__name__,
    )
