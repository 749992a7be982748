"""The one form of every error, and the status and code for each cause."""

import json
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import Response

from forsooth.world import errors

_CODES: dict[type[Exception], tuple[int, str]] = {
    errors.NotFoundError: (404, "not_found"),
    errors.StaleOfferError: (409, "stale_offer"),
    errors.StaleOrderError: (409, "stale_order"),
    errors.RequestConflictError: (409, "key_reused"),
    errors.ConflictError: (409, "conflict"),
    errors.InputError: (422, "invalid_input"),
    errors.BusyError: (429, "thread_busy"),
    errors.DatabaseError: (503, "database_unavailable"),
    errors.ModelError: (503, "model_unavailable"),
    errors.WorldError: (503, "world_fault"),
}
_MEANINGS = {
    401: "No key or token, or a wrong or expired one.",
    403: "This caller may not do that.",
    404: "No such thread, save or character.",
    409: "A stale offer or order, a reused Idempotency-Key, or a clash with what is stored.",
    413: "The body is too large.",
    422: "The input is malformed.",
    429: "Too many calls. Retry-After says when to try again.",
    503: "The database, the model or the world is at fault. It is safe to try again.",
}


class Problem(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    """`code` is stable. `message` is for people."""

    error: Problem


RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": meaning} for status, meaning in _MEANINGS.items()
}


class OpenAIProblem(Problem):
    type: str
    param: None


class OpenAIError(BaseModel):
    error: OpenAIProblem


OPENAI_RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {"model": OpenAIError, "description": meaning}
    for status, meaning in (_MEANINGS | {400: _MEANINGS[422]}).items()
}
_OPENAI_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class HttpError(Exception):
    def __init__(self, status: int, code: str, message: str, **headers: str) -> None:
        self.status = status
        self.code = code
        self.message = message
        self.more: dict[str, str | None] = {}
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if status in (429, 503):
            self.headers.setdefault("Retry-After", "1")
        if status == 401:
            self.headers["WWW-Authenticate"] = "Bearer"

    @property
    def body(self) -> str:
        return json.dumps({"error": {"code": self.code, "message": self.message, **self.more}})

    def for_openai_clients(self) -> "HttpError":
        kind = "invalid_request_error" if self.status < 500 else "server_error"
        self.more = {"type": _OPENAI_TYPES.get(self.status, kind), "param": None}
        self.status = 400 if self.status == 422 else self.status
        if self.status == 409:  # OpenAI's SDK retries a 409 unless it is told not to
            self.headers["X-Should-Retry"] = "false"
        return self

    def response(self) -> Response:
        return Response(self.body, self.status, self.headers, "application/json")


def forbidden(message: str) -> HttpError:
    return HttpError(403, "forbidden", message)


def as_http(error: Exception, for_game: bool) -> HttpError:
    if isinstance(error, HttpError):
        return error
    if isinstance(error, RequestValidationError):
        causes = (
            f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
            for problem in error.errors()[:5]
        )
        return HttpError(422, "invalid_input", "; ".join(causes)[:1000])
    if isinstance(error, HTTPException):
        status = 422 if error.status_code == 400 else error.status_code
        code = {404: "not_found", 405: "method_not_allowed"}.get(status, "invalid_input")
        return HttpError(status, code, f"{error.detail}.", **(error.headers or {}))
    for kind, (status, code) in _CODES.items():
        if isinstance(error, kind):
            # An operator's error can name hosts, files and secret rules.
            told = for_game or status != 503
            return HttpError(status, code, str(error) if told else "Try again soon.")
    return HttpError(500, "internal", "This is a fault in Forsooth. Its log has the request id.")
