"""A model for your own tests: it says what you tell it to, and needs no server."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from forsooth.models.chat import DEFAULT_TIMEOUT, Messages, ModelFaultError

__all__ = ["ScriptedModel"]

Reply = Mapping[str, Any] | str | Exception


class ScriptedModel:
    """A model that gives its replies in order, and keeps what it was sent in `prompts`.

    A success that came with no `say` makes a second call, to get one; words that were dropped make
    none. Once the script has run out, the model proposes nothing and says nothing.

    Args:
        replies: One for each call. A mapping is a proposal with any of `action`, `args`, `then`,
            `lookup`, `decline`, `say` and `emotion`. A string is raw output. An exception is a
            fault, such as `TimeoutError()`.
    """

    timeout = DEFAULT_TIMEOUT
    is_scripted = True

    def __init__(self, replies: Iterable[Reply] = ()) -> None:
        self._replies = iter(replies)
        self.prompts: list[Messages] = []

    def complete(self, messages: Messages, schema: dict[str, Any] | None, deadline: float) -> str:
        """Return the next reply, or raise it as a model's fault. The engine calls this."""
        self.prompts.append(messages)
        reply = next(self._replies, {})
        if isinstance(reply, Exception):
            kind = "timeout" if isinstance(reply, TimeoutError) else "server_error"
            raise ModelFaultError(kind, repr(reply))
        return (
            reply if isinstance(reply, str) else json.dumps({"action": "none", "say": "", **reply})
        )
