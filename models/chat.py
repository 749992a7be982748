"""The model client: one deadline, faults that have names, and answers whole or as they come."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, Protocol, cast

from forsooth.world.deadline import run_within
from forsooth.world.errors import InputError, ModelError
from forsooth.world.text import clean
from forsooth.world.turns.results import Fault

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Messages = list[dict[str, str]]
Listener = Callable[[str], None]  # told each piece of an answer; it raises to stop the call

DEFAULT_TIMEOUT = 20.0
# The kinds of fault in which no model answered at all.
SERVER_FAULTS = ("unreachable", "timeout", "quota", "rate_limited", "server_error")
_MAX_TOKENS = 4096  # a thinking model spends most of them before it answers
_LIMITS = ("max_tokens", "max_completion_tokens")
_RETRY_PAUSE = 0.25
_LONGEST_RETRY_AFTER = 5.0  # past this, the matcher's answer now beats the model's later

# Providers differ on the status for each of these, and agree more on the words.
_REFUSED = re.compile(r"content.?(filter|policy|management)|moderation|flagged|safety", re.I)
_BAD_KEY = re.compile(
    r"api.?key.{0,40}(not valid|invalid|expired)|(invalid|incorrect).api.?key", re.I
)
_BAD_NAME = re.compile(
    r"model.{0,80}(not.found|not exist)|(invalid|unknown|not a valid|no such).model", re.I
)
_NO_QUOTA = re.compile(
    r"insufficient.(quota|credit|balance)|credit balance|billing.(hard|not)", re.I
)
_BAD_SCHEMA = re.compile(r"response.?format|schema|grammar|structured|guided", re.I)
_SMALL_WINDOW = re.compile(r"context.(length|window|size)|max_model_len|max_new_tokens", re.I)


class Model(Protocol):
    """What the engine needs of a chat model."""

    timeout: float  # seconds, for all of one turn's calls together

    def complete(self, messages: Messages, schema: dict[str, Any] | None, deadline: float) -> str:
        """Return the model's text by `deadline`, on the monotonic clock. Raises ModelFaultError."""


class Completion(str):
    """A model's text, from a server that counts tokens."""

    input_tokens = output_tokens = 0


class ModelFaultError(Exception):
    """A passing fault. The turn goes on without the model, and its receipt says why."""

    def __init__(self, kind: str, detail: str, spent: str = "") -> None:
        self.fault = Fault(source="model", kind=kind, detail=clean(detail)[:300])
        self.spent = spent  # the completion, if there was one to pay for


class ChatModel:
    """Any LangChain chat model. Only an OpenAI-compatible one is sent the schema and `options`."""

    def __init__(
        self,
        chat: "BaseChatModel",
        timeout: float,
        secret: str = "",
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.timeout = timeout
        self._chat = chat
        self._secret = secret
        self._options = dict(options or {})
        self._speaks_openai = hasattr(chat, "extra_body")
        self._refused: set[str] = set()  # the parameters that this server has been seen to refuse
        self._streaming_chat = chat
        if self._speaks_openai and (client := getattr(chat, "client", None)):
            self._streaming_chat = chat.model_copy(update={"client": _StreamOrJson(client)})

    @classmethod
    def openai(
        cls, name: str, key: str | None, url: str | None, timeout: float, options: Mapping[str, Any]
    ) -> "ChatModel":
        from langchain_openai import ChatOpenAI  # over a second, so only when it is wanted

        settings: dict[str, Any] = {
            "model": name,
            "api_key": key or "unused",
            "base_url": url or "https://api.openai.com/v1",
            "timeout": timeout,
            "max_retries": 0,
            "use_responses_api": False,
        }
        limit = {} if options.keys() & _LIMITS else {_LIMITS[0]: _MAX_TOKENS}
        return cls(ChatOpenAI(**settings), timeout, key or "", limit | dict(options))

    def complete(
        self,
        messages: Messages,
        schema: dict[str, Any] | None,
        deadline: float,
        listener: Listener | None = None,
    ) -> str:
        """Return the model's text. With a `listener`, ask for a stream, and pass its pieces on.

        If the server rejects a parameter, this retries without it, and later calls omit it too.
        Raises ModelFaultError, or ModelError for a wrong key or name.
        """
        refused = set(self._refused)
        retried = False
        pieces = list[str]()

        def listen(piece: str) -> None:
            pieces.append(piece)
            cast(Listener, listener)(piece)

        while True:
            sent = self._parameters(schema, bool(listener), refused)
            try:
                text = self._ask(messages, sent, deadline, listen if "stream" in sent else None)
            except ModelFaultError:
                raise
            except Exception as error:
                status = getattr(error, "status_code", None)
                said, body = str(error), str(getattr(error, "body", None) or "")
                if body not in said:  # codes are in the body
                    said = f"{said} {body}"
                said = (said.replace(self._secret, "***") if self._secret else said).strip()
                self._raise_if_final(status, said)
                if names := _refused_parameters(status, said, sent):
                    refused |= names
                    continue
                pause = None if retried or any(pieces) else _pause_before_retry(error, status)
                if pause is None or time.monotonic() + pause >= deadline:
                    raise ModelFaultError(_kind(error, status), said or "No answer.") from error
                retried = True
                time.sleep(pause)
            else:
                self._refused |= refused
                return text

    def _parameters(
        self, schema: dict[str, Any] | None, streams: bool, refused: set[str]
    ) -> dict[str, Any]:
        """Return what to send beside the messages. The prompt describes the format as well."""
        sent = dict(self._options)
        if _LIMITS[0] in refused and _LIMITS[0] in sent:
            sent.setdefault(_LIMITS[1], sent[_LIMITS[0]])
        if schema and self._speaks_openai:
            # Sent raw: `with_structured_output` would repair cut JSON and hide what came back.
            shape = {"name": "reply", "strict": True, "schema": schema}
            sent["response_format"] = {"type": "json_schema", "json_schema": shape}
        if streams and "stream" not in refused:
            sent |= {"stream": True, "stream_options": {"include_usage": True}}
        return {name: value for name, value in sent.items() if name not in refused}

    def _ask(
        self, messages: Messages, sent: dict[str, Any], deadline: float, listener: Listener | None
    ) -> str:
        seconds = deadline - time.monotonic()
        if seconds <= 0:
            raise ModelFaultError("timeout", f"The turn's {self.timeout:g} s were used up.")
        options: dict[str, Any] = {}
        if self._speaks_openai:
            body = {**(getattr(self._chat, "extra_body", None) or {}), **sent}
            options = {"timeout": seconds, "extra_body": body}
            options |= {"stream_usage": False} if listener else {"stream": False}
        if listener:
            reply = self._streamed(messages, options, listener)
        else:
            reply = run_within(seconds, lambda: self._chat.invoke(messages, _config(), **options))
        text = Completion(reply.text)
        if used := reply.usage_metadata:
            text.input_tokens, text.output_tokens = used["input_tokens"], used["output_tokens"]
        finish = reply.response_metadata.get("finish_reason")
        if (refusal := reply.additional_kwargs.get("refusal")) or finish == "content_filter":
            raise ModelFaultError("refusal", str(refusal or "The content filter stopped it."), text)
        if finish == "length":
            cause = "The answer ran into the token limit. FORSOOTH_MODEL_OPTIONS can raise it."
            raise ModelFaultError("cut", cause, text)
        return text

    def _streamed(self, messages: Messages, options: dict[str, Any], listener: Listener) -> Any:
        chunks = []
        stream: Any = self._streaming_chat.stream(messages, _config(), **options)
        with closing(stream):
            for chunk in stream:
                chunks.append(chunk)
                listener(chunk.text)
        return chunks[0] + chunks[1:] if len(chunks) > 1 else chunks[0]

    def _raise_if_final(self, status: int | None, said: str) -> None:
        """Raise the error for an answer that asking again cannot change."""
        if status in (400, 403, 422, 451) and _REFUSED.search(said):
            raise ModelFaultError("refusal", said)
        if status == 402 or (status and _NO_QUOTA.search(said)):
            raise ModelFaultError("quota", said)
        if status in (401, 403) or (status == 400 and _BAD_KEY.search(said)):
            raise ModelError(
                f"The model's server refused the key ({status}). Check OPENAI_API_KEY."
            )
        if status == 404 or (status == 400 and _BAD_NAME.search(said)):
            name = getattr(self._chat, "model_name", "")
            raise ModelError(
                f"The server has no model {name!r} at this address ({status}). "
                "Check FORSOOTH_MODEL, and that OPENAI_BASE_URL ends in /v1."
            )


class _StreamOrJson:
    """OpenAI's completions client, for servers that answer a streamed request with plain JSON."""

    def __init__(self, client: Any) -> None:
        self._client = client

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def create(self, **request: Any) -> Any:
        answer = self._client.create(**request)
        return self._chunks(answer) if request.get("stream") else answer

    @contextmanager
    def _chunks(self, stream: Any) -> Iterator[Any]:
        with stream:
            if "json" not in stream.response.headers.get("content-type", ""):
                yield stream
                return
            stream.response.read()
            whole = stream.response.json()
            yield [whole | {"choices": [c | {"delta": c["message"]} for c in whole["choices"]]}]


def _refused_parameters(status: int | None, said: str, sent: Mapping[str, Any]) -> set[str]:
    """Return the parameters that an error complains of, which the next try can do without."""
    if status not in (400, 422, 500, 501):
        return set()
    named = {name for name in sent if re.search(rf"\b{re.escape(name)}(ing)?\b", said, re.I)}
    if _SMALL_WINDOW.search(said):  # with no limit, the server allows what the window has left
        return set(_LIMITS) if sent.keys() & _LIMITS else set()
    if named and status != 500:
        return {max(named, key=len)}
    return {"response_format"} & sent.keys() if _BAD_SCHEMA.search(said) else set()


def _config() -> Any:
    """Return the caller's config, with a tag that keeps LangGraph from streaming the raw answer."""
    from langchain_core.runnables import ensure_config

    config = ensure_config()
    return config | {"tags": [*config["tags"], "nostream"]}


def as_model(given: Any, timeout: float = DEFAULT_TIMEOUT) -> Model | None:
    if given is None or given is False:
        return None
    if hasattr(given, "complete"):
        return cast(Model, given)
    if hasattr(given, "invoke"):
        return ChatModel(given, timeout)
    raise InputError(f"A model is a LangChain chat model or a ScriptedModel, not {given!r:.60}.")


def is_scripted(model: Model | None) -> bool:
    """Does the model follow a script?

    It then has one reply for each expected call, and is asked for no more.
    """
    return bool(getattr(model, "is_scripted", False))


def as_judge(given: Any, model: Model | None, timeout: float = DEFAULT_TIMEOUT) -> Model | None:
    """Return the judge.

    If none is `given`, that is the model itself, unless it follows a script.
    """
    if given is None:
        return None if is_scripted(model) else model
    return None if given == "off" else as_model(given, timeout)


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
