"""Embedding models: an OpenAI-compatible endpoint, or a local one that needs no PyTorch."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import httpx

from forsooth.world.errors import ModelError

_TIMEOUT = 10.0
_LONGEST = 256  # tokens


class Embedder(Protocol):
    name: str  # vectors are stored under it, so that those of two models never meet

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]: ...


def embedder(setting: str, key: str | None, url: str | None) -> Embedder:
    """A folder or a hub name (`owner/model`) is local. Any other name is the endpoint's."""
    named = "/" in setting or Path(setting).expanduser().is_dir()
    if named and not setting.startswith("openai:"):
        return LocalModel.named(setting)
    if not (key or url):
        raise ModelError(
            f"FORSOOTH_EMBEDDINGS={setting} needs OPENAI_API_KEY or OPENAI_BASE_URL. "
            "A local model is named as owner/model, or by its folder."
        )
    return Endpoint(setting.removeprefix("openai:"), key, url or "https://api.openai.com/v1")


class Endpoint:
    def __init__(self, model: str, key: str | None, url: str) -> None:
        self._model, self._url = model, f"{url.rstrip('/')}/embeddings"
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {key or 'unused'}"}, timeout=_TIMEOUT
        )
        self.name = f"openai:{model}"

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]:
        response = self._client.post(self._url, json={"model": self._model, "input": list(texts)})
        if response.is_error:
            raise ModelError(f"The embedding server answered {response.status_code}.")
        return [
            one["embedding"]
            for one in sorted(response.json()["data"], key=lambda one: one["index"])
        ]


class LocalModel:
    """A sentence-embedding model's ONNX export, run by ONNX Runtime."""

    def __init__(self, weights: Path, vocabulary: Path, threads: int = 0) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.enable_truncation(_LONGEST)
        self._tokenizer.enable_padding()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self._first_token = self._prefixed = False
        self.name = ""

    @classmethod
    def named(cls, name: str) -> "LocalModel":
        weights = find_file(name, "onnx/model.onnx") or find_file(name, "model.onnx")
        vocabulary = find_file(name, "tokenizer.json")
        if not weights or not vocabulary:
            raise ModelError(
                f"FORSOOTH_EMBEDDINGS={name}: onnx/model.onnx and tokenizer.json were not"
                " both found, "
                "in such a folder or on the Hugging Face hub. Check the name and the connection."
            )
        model, pooling = cls(weights, vocabulary), find_file(name, "1_Pooling/config.json")
        model._first_token = bool(
            pooling and json.loads(pooling.read_text()).get("pooling_mode_cls_token")
        )
        model._prefixed = "e5" in Path(name).name.lower()  # that family was trained with prefixes
        with weights.open("rb") as file:  # by content, since a folder can be given another model
            model.name = f"local:{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}"
        return model

    def embed(self, texts: Sequence[str], query: bool = False) -> list[list[float]]:
        import numpy

        prefix = ("query: " if query else "passage: ") if self._prefixed else ""
        encoded = self._tokenizer.encode_batch([prefix + text for text in texts])
        fields = {
            "input_ids": "ids",
            "attention_mask": "attention_mask",
            "token_type_ids": "type_ids",
        }
        inputs: dict[str, Any] = {
            one.name: numpy.array(
                [getattr(each, fields[one.name]) for each in encoded], numpy.int64
            )
            for one in self._session.get_inputs()
        }
        tokens, mask = self._session.run(None, inputs)[0], inputs["attention_mask"][:, :, None]
        pooled = tokens[:, 0] if self._first_token else (tokens * mask).sum(1) / mask.sum(1)
        return list(pooled.tolist())


def find_file(model: str, file: str) -> Path | None:
    from huggingface_hub import hf_hub_download

    if (folder := Path(model).expanduser()).is_dir():
        return folder / file if (folder / file).is_file() else None
    try:
        return Path(hf_hub_download(model, file))
    except Exception:  # the hub's errors have no common base
        return None
