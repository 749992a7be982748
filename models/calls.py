"""One turn's calls to models: a shared deadline, JSON out of whatever comes back, and the cost."""

import json
import logging
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from forsooth.models.chat import ChatModel, Messages, Model, ModelFaultError
from forsooth.world.deadline import run_in_thread
from forsooth.world.text import clean
from forsooth.world.turns.results import Fault, Usage

_LONGEST = 50_000  # characters of an answer that are searched for its object
_BYTES_A_TOKEN = 4
_OPENING = re.compile(r"\s*+(?:```(?:json)?\s*+)?(?=\{)")


class Calls:
    """One turn's model calls: their shared deadline, usage and faults. `cancel` is thread-safe."""

    def __init__(self, streams: bool = False, charge: Callable[[int], None] | None = None) -> None:
        self.charge = charge  # told each call's tokens as it ends
        self.streams = streams  # whether answers are read as they arrive
        self.waited = 0.0  # seconds that the turn has already lost to an embedding server
        self.failed = self.cancelled = False
        self.changed = threading.Condition()
        self._deadline: float | None = None  # set by the first call
        self._usage, self._faults = Usage(), list[Fault]()
        self.in_progress = 0

    def ask(
        self, model: Model, messages: Messages, shape: dict[str, Any], plain_text_key: str = ""
    ) -> "Answer":
        """Start a call.

        `shape` maps the expected JSON keys to their schemas. If the model answers in plain text,
        that text is returned under `plain_text_key`.
        """
        self._deadline = self._deadline or time.monotonic() + model.timeout - self.waited
        answer = Answer(self, shape, plain_text_key, self._deadline)
        if not self.cancelled:
            with self.changed:
                self.in_progress += 1
                self.spend(Usage(calls=1))
            if self.streams:
                run_in_thread(lambda: answer.receive(model, messages))
            else:
                answer.receive(model, messages)
        return answer

    def wait_for_all(self) -> None:
        """Wait until every call has ended, or the deadline has passed."""
        with self.changed:
            seconds = (self._deadline or 0) - time.monotonic()
            self.changed.wait_for(lambda: self.cancelled or not self.in_progress, seconds)

    def cancel(self) -> None:
        """Stop every call in progress, and start no other."""
        with self.changed:
            self.cancelled = True
            self.changed.notify_all()

    def spend(self, usage: Usage) -> None:
        with self.changed:
            self._usage += usage

    def fail(self, fault: Fault) -> None:
        logging.getLogger("forsooth").warning("Model fault, %s: %r", fault.kind, fault.detail)
        with self.changed:
            self.failed = True
            self._faults.append(fault)

    def take_report(self) -> tuple[Usage, list[Fault]]:
        """Return what was spent and what went wrong since the last report."""
        with self.changed:
            report = self._usage, self._faults
            self._usage, self._faults = Usage(), []
        return report


class Answer:
    """One call's JSON object, which may still be arriving."""

    def __init__(
        self, calls: Calls, shape: dict[str, Any], plain_text_key: str, deadline: float
    ) -> None:
        self._calls = calls
        self._shape = shape
        self._plain_text_key = plain_text_key
        self._deadline = deadline
        self._text = ""
        self._error: Exception | None = None
        self.values: dict[str, Any] = {}  # so far; the last may be cut short
        self.is_whole = False

    def wait_until(self, is_enough: Callable[["Answer"], bool] = lambda answer: False) -> bool:
        """Wait until enough of it is here, or all. Return False after a fault or a cancellation.

        Raises ModelError if the server refuses the key or the model's name.
        """
        calls = self._calls
        with calls.changed:
            calls.changed.wait_for(
                lambda: self.is_whole or self._error or calls.cancelled or is_enough(self),
                self._deadline - time.monotonic(),
            )
            if calls.cancelled or self.is_whole or (is_enough(self) and not self._was_refused):
                return not calls.cancelled
            if self._error and not isinstance(self._error, ModelFaultError):
                raise self._error
            self.reject(ModelFaultError("timeout", "The answer did not come in time."))
            return False

    def has_all_of(self, key: str) -> bool:
        """Has this key's value arrived to its end?"""
        return self.is_whole or key in _partial_object(self._text, cut_strings=False)

    def reject(self, error: ModelFaultError) -> None:
        """Give the call up, and report why. Only its first fault is reported."""
        with self._calls.changed:
            if not self._error:
                self._error = error
                self._calls.fail(error.fault)

    def receive(self, model: Model, messages: Messages) -> None:
        began = time.monotonic()
        text = ""
        schema = strict_object(self._shape)
        try:
            if self._calls.streams and isinstance(model, ChatModel):
                text = model.complete(messages, schema, self._deadline, self._listen)
            else:
                text = model.complete(messages, schema, self._deadline)
            values = _object_in(text, self._shape, self._plain_text_key)
            with self._calls.changed:
                self.values, self.is_whole = values, not self._error
        except ModelFaultError as error:
            text = text or error.spent
            if not self._calls.cancelled:
                self.reject(error)
        except Exception as error:  # `wait_until` raises it, in the thread that is waiting
            self._error = error
        finally:
            tokens = {name: getattr(text, name, 0) for name in ("input_tokens", "output_tokens")}
            self._charge(messages, text, sum(tokens.values()))
            with self._calls.changed:
                self._calls.spend(Usage(**tokens, seconds=time.monotonic() - began))
                self._calls.in_progress -= 1
                self._calls.changed.notify_all()

    def _charge(self, messages: Messages, text: str, counted: int) -> None:
        """Count a call against the player's limit.

        Tokens are estimated if the server gave no count, as for a stream that was cut short.
        """
        if self._calls.charge and (answer := text or self._text):
            sent = "".join(message["content"] for message in messages)
            self._calls.charge(counted or len((sent + answer).encode()) // _BYTES_A_TOKEN)

    @property
    def _was_refused(self) -> bool:
        """A stream that merely broke off leaves what came before it usable."""
        return isinstance(self._error, ModelFaultError) and self._error.fault.kind == "refusal"

    def _listen(self, piece: str) -> None:
        with self._calls.changed:
            if self._calls.cancelled or self._error or time.monotonic() > self._deadline:
                raise ModelFaultError("timeout", "The answer did not come in time.")
            if piece and len(self._text) < _LONGEST:
                self._text += piece
                self.values = _partial_object(self._text, cut_strings=True) or self.values
                self._calls.changed.notify_all()


def _partial_object(text: str, cut_strings: bool) -> dict[str, Any]:
    """Parse the JSON object that has arrived so far.

    An answer that opens with anything else may still be thinking aloud, and gives nothing yet.
    """
    text = text.rpartition("</think>")[2]
    with suppress(ValueError):
        if opening := _OPENING.match(text):
            mode: Any = "trailing-strings" if cut_strings else True
            return dict(from_json(clean(text[opening.end() :]), allow_partial=mode))
    return {}


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    """Return an object's schema for strict mode: every field required, and no other allowed."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _object_in(text: str, shape: dict[str, Any], plain_text_key: str) -> dict[str, Any]:
    """Return the JSON object in a whole answer, or raise ModelFaultError.

    Compatible servers may leave think tags, code fences or a preface around it.
    """
    text = clean(text).rpartition("</think>")[2].strip()[:_LONGEST]
    if not text or text.startswith("<think>"):
        raise ModelFaultError("empty", "The answer is empty.")
    if plain_text_key and not re.search(r'\{\s*"|^\[\s*["{\d]|```', text):
        return {plain_text_key: text}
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
