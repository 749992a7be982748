"""The model client: one method, one deadline, and faults that have names."""

import re
import time
from typing import TYPE_CHECKING, Any, Protocol, cast

from forsooth.world.deadline import within
from forsooth.world.errors import InputError, ModelError
from forsooth.world.results import Fault
from forsooth.world.text import clean

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Messages = list[dict[str, str]]

DEFAULT_TIMEOUT = 20.0
_MAX_TOKENS = 400
_RETRY_PAUSE = 0.25
_LONGEST_RETRY_AFTER = 5.0  # past this, the matcher's answer now beats the model's later


class Model(Protocol):
    timeout: float  # seconds, for all of one turn's calls together

    def complete(self, messages: Messages, schema: dict[str, Any] | None, deadline: float) -> str:
        """The model's text, by `deadline` on the monotonic clock. Raises ModelFaultError."""


class ModelFaultError(Exception):
    """A passing fault. The turn goes on without the model, and its receipt says why."""

    def __init__(self, kind: str, detail: str) -> None:
        self.fault = Fault(source="model", kind=kind, detail=clean(detail)[:300])


class ChatModel:
    """Any LangChain chat model. Only an OpenAI-compatible one is sent the schema."""

    def __init__(self, chat: "BaseChatModel", timeout: float, secret: str = "") -> None:
        self.timeout = timeout
        self._chat, self._secret = chat, secret
        self._speaks_openai = hasattr(chat, "extra_body")
        self._takes_schema = self._speaks_openai

    @classmethod
    def openai(cls, name: str, key: str | None, url: str | None, timeout: float) -> "ChatModel":
        from langchain_openai import ChatOpenAI  # over a second, so only when it is wanted

        settings: dict[str, Any] = {
            "model": name,
            "api_key": key or "unused",
            "base_url": url or "https://api.openai.com/v1",
            "timeout": timeout,
            "max_retries": 0,
            "use_responses_api": False,
            # Compatible servers know only `max_tokens`, which OpenAI's reasoning models reject.
            "extra_body": {"max_tokens": _MAX_TOKENS} if url and "openai." not in url else None,
        }
        return cls(ChatOpenAI(**settings), timeout, key or "")

    def complete(self, messages: Messages, schema: dict[str, Any] | None, deadline: float) -> str:
        retried = False
        while True:
            structured = bool(schema and self._takes_schema)
            try:
                return self._ask(messages, schema if structured else None, deadline)
            except ModelFaultError:
                raise
            except Exception as error:
                status = getattr(error, "status_code", None)
                said = str(error).replace(self._secret, "***") if self._secret else str(error)
                self._raise_if_misconfigured(status, said)
                if structured and _rejects_schema(status, said):
                    text = self.complete(messages, None, deadline)
                    self._takes_schema = False  # the prompt describes the format as well
                    return text
                pause = _pause_before_retry(error, status)
                if retried or pause is None or time.monotonic() + pause >= deadline:
                    raise ModelFaultError(_kind(error, status), said or "No answer.") from error
                retried = True
                time.sleep(pause)

    def _ask(self, messages: Messages, schema: dict[str, Any] | None, deadline: float) -> str:
        seconds = deadline - time.monotonic()
        if seconds <= 0:
            raise ModelFaultError("timeout", f"The turn's {self.timeout:g} s were used up.")
        options: dict[str, Any] = {"timeout": seconds} if self._speaks_openai else {}
        if schema:
            # Sent raw: `with_structured_output` would repair cut JSON and hide what came back.
            shape = {"name": "reply", "strict": True, "schema": schema}
            own = getattr(self._chat, "extra_body", None) or {}
            options["extra_body"] = own | {
                "response_format": {"type": "json_schema", "json_schema": shape}
            }
        # No callbacks: a graph that streams messages must not see an unchecked proposal.
        reply = within(seconds, lambda: self._chat.invoke(messages, {"callbacks": []}, **options))
        finish = reply.response_metadata.get("finish_reason")
        if (refusal := reply.additional_kwargs.get("refusal")) or finish == "content_filter":
            raise ModelFaultError("refusal", str(refusal or "The content filter stopped it."))
        if finish == "length":
            raise ModelFaultError("cut", "The answer ran into the length limit.")
        return str(reply.text)

    def _raise_if_misconfigured(self, status: int | None, said: str) -> None:
        if status in (401, 403):
            raise ModelError(
                f"The model's server refused the key ({status}). Check OPENAI_API_KEY."
            )
        no_model = re.search(
            r"model.{0,80}(not found|not exist)|(invalid|unknown) model", said, re.I
        )
        if status == 404 or (status == 400 and no_model):
            name = getattr(self._chat, "model_name", "")
            raise ModelError(
                f"The server has no model {name!r} at this address ({status}). "
                "Check FORSOOTH_MODEL, and that OPENAI_BASE_URL ends in /v1."
            )


def as_model(given: Any, timeout: float = DEFAULT_TIMEOUT) -> Model | None:
    if given is None or given is False:
        return None
    if hasattr(given, "complete"):
        return cast(Model, given)
    if hasattr(given, "invoke"):
        return ChatModel(given, timeout)
    raise InputError(f"model= takes a LangChain chat model or a ScriptedModel, not {given!r:.60}.")


def _rejects_schema(status: int | None, said: str) -> bool:
    names_it = re.search(r"response_format|json_schema|grammar", said)
    return status in (400, 422, 501) or (status == 500 and bool(names_it))


def _pause_before_retry(error: Exception, status: int | None) -> float | None:
    if status is None or not (status == 429 or status >= 500):
        return None
    header = getattr(getattr(error, "response", None), "headers", {}).get("retry-after")
    try:
        pause = _RETRY_PAUSE if header is None else float(header)
    except ValueError:
        return None  # a date, which is never seconds away
    return pause if 0 <= pause <= _LONGEST_RETRY_AFTER else None


def _kind(error: Exception, status: int | None) -> str:
    if status:
        return "rate_limited" if status == 429 else "server_error"
    name = type(error).__name__
    return (
        "timeout" if "Timeout" in name else "unreachable" if "Connect" in name else "bad_response"
    )
