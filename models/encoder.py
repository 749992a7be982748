"""The sentence encoder that helps the matcher and the search. It is local, and may be absent."""

import logging
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from forsooth.models.embeddings import LocalModel, find_file
from forsooth.world.deadline import within
from forsooth.world.errors import ModelError

_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")  # 23 MB
_HUB_SECONDS = 3.0

_loading = threading.Lock()


def is_refused(setting: str | None) -> bool:
    """Takes FORSOOTH_EMBEDDINGS, which is None when it is not set at all."""
    return setting is not None and setting.strip().lower() in ("", "off")


def encoder(name: str) -> LocalModel | None:
    """Fetched once, with the hub's progress bar, and then read from the hub's cache."""
    with _loading:
        return _load(name)


@lru_cache(maxsize=8192)
def vector(model: LocalModel, text: str) -> Any:
    """Of length 1. One at a time: a quantised model's numbers depend on the rest of a batch."""
    import numpy

    found = numpy.array(model.embed([text])[0], numpy.float32)
    return found / numpy.linalg.norm(found)


@cache
def _load(name: str) -> LocalModel | None:
    try:
        weights, vocabulary = (_fetch(name, file) for file in _FILES)
        return LocalModel(weights, vocabulary, threads=1)
    except Exception as error:  # the hub's and the runtime's errors have no common base
        logging.getLogger("forsooth").warning(
            "The encoder %s could not be fetched (%s), "
            "so lines are matched by their letters alone. "
            "FORSOOTH_EMBEDDINGS=off stops the attempt.",
            name,
            type(error).__name__,
        )
        return None


def _fetch(name: str, file: str) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(name, file), str):
        return Path(cached)
    # A download may take long, but the hub must answer soon.
    within(_HUB_SECONDS, lambda: get_hf_file_metadata(hf_hub_url(name, file)))
    if not (path := find_file(name, file)):
        raise ModelError(f"{file} was not downloaded.")
    return path
