"""One turn's calls to models: a shared deadline, JSON out of whatever comes back, and the cost."""

import json
import logging
import re
import time
from collections.abc import Callable
from typing import Any, TypeVar

from forsooth.models.chat import Messages, Model, ModelFaultError
from forsooth.world.results import Fault, Usage
from forsooth.world.text import clean

T = TypeVar("T")

_LONGEST = 50_000  # characters of an answer that are searched for its object


class Calls:
    def __init__(self) -> None:
        self._deadline: float | None = None  # from the first call
        self.waited = 0.0  # seconds that the turn has already lost to an embedding server

    def ask(
        self,
        model: Model,
        messages: Messages,
        shape: dict[str, Any],
        parse: Callable[[dict[str, Any]], T],
        prose: str = "",
    ) -> tuple[T | None, Usage, Fault | None]:
        """`shape` is the answer's properties. An answer with no JSON is the value of `prose`."""
        began, text = time.monotonic(), ""
        self._deadline = self._deadline or began + model.timeout - self.waited
        try:
            text = model.complete(messages, strict_object(shape), self._deadline)
            value, fault = parse(_object_in(text, shape, prose)), None
        except ModelFaultError as error:
            value, fault, text = None, error.fault, text or error.spent
            logging.getLogger("forsooth").warning("Model fault, %s: %r", fault.kind, fault.detail)
        usage = Usage(
            calls=1,
            input_tokens=getattr(text, "input_tokens", 0),
            output_tokens=getattr(text, "output_tokens", 0),
            seconds=round(time.monotonic() - began, 3),
        )
        return value, usage, fault


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    """As strict mode needs it: every field required, and no other allowed."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _object_in(text: str, shape: dict[str, Any], prose: str) -> dict[str, Any]:
    """Compatible servers leave on think tags, code fences and a preface."""
    text = clean(text).rpartition("</think>")[2].strip()[:_LONGEST]
    if not text or text.startswith("<think>"):
        raise ModelFaultError("empty", "The answer is empty.")
    if prose and not re.search(r'\{\s*"|^\[\s*["{\d]|```', text):
        return {prose: text}
    if not (start := re.search(r'\{\s*["}]', text)):
        raise ModelFaultError("off_schema", "The answer is not JSON.")
    try:
        found, end = json.JSONDecoder().raw_decode(text, start.start())
    except (ValueError, RecursionError):
        kind = "off_schema" if text.rstrip("` \n").endswith("}") else "cut"
        raise ModelFaultError(kind, "The answer is not whole JSON.") from None
    if re.search(r'\{\s*"', text[end:]) or (found and not found.keys() & shape.keys()):
        raise ModelFaultError("off_schema", "The answer is not the one object that was asked for.")
    return dict(found)
