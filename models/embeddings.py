"""Embedding models: an OpenAI-compatible endpoint, or a local one that needs no PyTorch."""

import hashlib
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from forsooth.world.errors import ModelError

_PREFIXES = {"e5": ("passage: ", "query: "), "nomic": ("search_document: ", "search_query: ")}
_LONGEST = 256  # tokens


class TextRefusedError(ModelError):
    """The server is up, and would not take some text of these, such as one that is too long."""


class Embedder(Protocol):
    """What vector search needs of an embedding model."""

    name: str  # vectors are stored under it, so that those of two models never meet

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]: ...


def embedder(setting: str, key: str | None, url: str | None, timeout: float) -> Embedder:
    """Return the model that a setting names.

    A folder or a hub name (`owner/model`) is local. Any other name is the endpoint's.
    """
    named = "/" in setting or Path(setting).expanduser().is_dir()
    if named and not setting.startswith("openai:"):
        return LocalModel.named(setting)
    if not (key or url):
        raise ModelError(
            f"FORSOOTH_EMBEDDINGS={setting} needs FORSOOTH_EMBEDDINGS_KEY or "
            "FORSOOTH_EMBEDDINGS_URL, or else OPENAI_API_KEY or OPENAI_BASE_URL. "
            "A local model is named as owner/model, or by its folder."
        )
    model = setting.removeprefix("openai:")
    return Endpoint(model, key, url or "https://api.openai.com/v1", timeout)


def _prefixes(name: str) -> tuple[str, str]:
    """Return the prefixes for a passage and for a query, in the families that expect them."""
    words = re.split(r"[^a-z0-9]", Path(name).name.lower())
    return next((_PREFIXES[word] for word in words if word in _PREFIXES), ("", ""))


class Endpoint:
    """A model behind an OpenAI-compatible `/embeddings` route."""

    def __init__(self, model: str, key: str | None, url: str, timeout: float) -> None:
        from openai import OpenAI  # slow to import, so only when it is wanted

        self._model = model
        self._client = OpenAI(api_key=key or "unused", base_url=url, timeout=timeout, max_retries=0)
        self._prefixes = _prefixes(model)
        self.name = f"openai:{model}{self._prefixes[0]}"

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]:
        from openai import APIStatusError

        inputs = [self._prefixes[query] + text for text in texts]
        try:
            # The client would otherwise ask for base64, which some compatible servers refuse.
            answer = self._client.embeddings.create(
                model=self._model, input=inputs, encoding_format="float"
            )
        except APIStatusError as error:
            kind = TextRefusedError if error.status_code in (400, 413, 422, 500) else ModelError
            raise kind(f"The embedding server answered {error.status_code}.") from None
        # Some servers leave out an index of 0, and some every index.
        return [item.embedding for item in sorted(answer.data, key=lambda item: item.index or 0)]


class LocalModel:
    """A sentence-embedding model's ONNX export, run by ONNX Runtime."""

    def __init__(self, weights: Path, vocabulary: Path, threads: int = 0) -> None:
        # The runtime reads this as it loads. Its official builds would upload usage events.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()  # in case the host program loaded it first
        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.enable_truncation(_LONGEST)
        self._tokenizer.enable_padding()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self._prefixes = ("", "")
        self._pooling = ""
        self.name = ""

    @classmethod
    def named(cls, name: str) -> "LocalModel":
        weights = find_file(name, "onnx/model.onnx") or find_file(name, "model.onnx")
        vocabulary = find_file(name, "tokenizer.json")
        if not weights or not vocabulary:
            raise ModelError(
                f"FORSOOTH_EMBEDDINGS={name}: onnx/model.onnx and tokenizer.json were not both "
                "found, in such a folder or on the Hugging Face hub. "
                "Check the name and the connection."
            )
        find_file(
            name, "onnx/model.onnx_data" if weights.parent.name == "onnx" else "model.onnx_data"
        )
        model = cls(weights, vocabulary)
        pooling = _config(name, "1_Pooling/config.json")
        chosen = [key for key, value in pooling.items() if value is True]
        modes = f"{pooling.get('pooling_mode')} {chosen}"
        model._pooling = next((mode for mode in ("cls", "lasttoken", "max") if mode in modes), "")
        prompts = _config(name, "config_sentence_transformers.json").get("prompts") or {}
        own = prompts.get("document") or prompts.get("passage") or "", prompts.get("query") or ""
        model._prefixes = own if any(own) else _prefixes(name)
        with weights.open("rb") as file:  # by content, since a folder can be given another model
            model.name = f"local:{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}"
        model.name += model._pooling + own[0]
        return model

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]:
        import numpy

        encoded = self._tokenizer.encode_batch([self._prefixes[query] + text for text in texts])
        fields = {
            "input_ids": "ids",
            "attention_mask": "attention_mask",
            "token_type_ids": "type_ids",
        }
        inputs: dict[str, Any] = {
            feed.name: numpy.array(
                [getattr(text, fields[feed.name]) for text in encoded], numpy.int64
            )
            for feed in self._session.get_inputs()
        }
        tokens, mask = self._session.run(None, inputs)[0], inputs["attention_mask"][:, :, None]
        match self._pooling:
            case "cls":
                pooled = tokens[:, 0]
            case "lasttoken":
                pooled = tokens[range(len(texts)), mask.sum((1, 2)) - 1]
            case "max":
                pooled = numpy.where(mask, tokens, -numpy.inf).max(1)
            case _:
                pooled = (tokens * mask).sum(1) / mask.sum(1)
        return list(pooled.tolist())


def _config(model: str, file: str) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes())) if (path := find_file(model, file)) else {}


def find_file(model: str, file: str) -> Path | None:
    from huggingface_hub import hf_hub_download

    if (folder := Path(model).expanduser()).is_dir():
        return folder / file if (folder / file).is_file() else None
    try:
        return Path(hf_hub_download(model, file))
    except Exception:  # the hub's errors have no common base
        return None
