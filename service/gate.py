"""What every request passes first: its id, the caller, the body's limits; and then its log line."""

import json
import logging
import re
import secrets
import time
import traceback
from contextlib import suppress
from typing import Any, NoReturn
from urllib.parse import unquote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from forsooth.service import access, metrics
from forsooth.service.errors import HttpError, as_http
from forsooth.settings import Settings

MAX_BODY = 256_000  # bytes
MAX_GAME_DATA = 64_000_000  # a scene, a state or an export, which only the game's key may send
MAX_CHAT_BODY = 32_000_000  # a chat client sends its whole history, with any pictures
MAX_DEPTH = 32

log = logging.getLogger("forsooth.service")

_GAME_DATA = {"scene", "state", "export"}
_OPEN = re.compile(r"/(healthz|openapi\.json|page/[\w.]+)?")
_CHAT = re.compile(r"/v1(/players/[^/]+)?/(chat/|models).*")
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
}


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings, world: str) -> None:
        self.app = app
        self.settings = settings
        self.world = world

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        given = Headers(scope=scope).get("x-request-id", "")
        id = given if re.fullmatch(r"[\w.-]{1,64}", given, re.A) else secrets.token_hex(8)
        scope.setdefault("state", {}).update(id=id, caller=None)
        began, status = time.perf_counter(), 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message).update(_HEADERS | {"X-Request-Id": id})
            await send(message)

        try:
            await self.app(scope, await self._admit(scope, receive), sending)
        except ClientDisconnect:
            status = 499
        except Exception as error:
            answer = explain(error, scope)
            if not status:
                await answer.response()(scope, receive, sending)
        # The route's pattern, since a path or a query can hold a player's words.
        route = getattr(scope.get("route"), "path", "-")
        seconds = time.perf_counter() - began
        metrics.REQUESTS.labels(route, status).observe(seconds)
        # An open playground looks every second or two.
        level = logging.DEBUG if route.endswith("/playground") and status == 200 else logging.INFO
        log.log(level, "%s %s %s %d %.0f ms", id, scope["method"], route, status, seconds * 1000)

    async def _admit(self, scope: Scope, receive: Receive) -> Receive:
        request = Request(scope, receive)
        access.check_origin(request.headers, self.settings)
        # An id may hold a slash, so routes match with it still escaped. `shapes.PathId` undoes it.
        try:
            parts = [unquote(segment, errors="strict") for segment in scope["raw_path"].split(b"/")]
        except UnicodeError:
            raise HttpError(422, "invalid_input", "The path is not UTF-8.") from None
        path = scope["path"] = "/".join(
            part.replace("%", "%25").replace("/", "%2F") for part in parts
        )
        if _OPEN.fullmatch(path):
            return receive
        caller = access.identify(request.headers, self.settings.api_key, self.world)
        scope["state"]["caller"] = caller
        is_chat = _CHAT.fullmatch(path)
        limit = MAX_CHAT_BODY if is_chat else MAX_BODY if caller.player else MAX_GAME_DATA
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise HttpError(413, "too_large", f"The body is over {limit:,} bytes.")
        if len(body) > MAX_BODY:
            await run_in_threadpool(_check_large_body, body, bool(is_chat))
        elif body:
            _parsed(body)
        if body:
            # `curl -d` calls its JSON a form. Only JSON is ever taken, so nothing is ambiguous.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        waiting = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return replay


def explain(error: Exception, scope: Scope) -> HttpError:
    caller = scope["state"]["caller"]
    answer = as_http(error, for_game=caller is not None and caller.player is None)
    if answer.status == 500:  # the message is left out of the log, since it may quote a player
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s %s\n%s", scope["state"]["id"], type(error).__name__, frames)
    elif answer.status == 503:
        cause = str(error) if answer.code != "world_fault" else str(error).partition(": ")[0]
        log.warning("%s %s: %s", scope["state"]["id"], answer.code, cause)
    return answer.for_openai_clients() if _CHAT.fullmatch(scope["path"]) else answer


def _check_large_body(body: bytearray, is_chat: bool) -> None:
    """Refuse a large body, unless what makes it large is the game's data or a chat's history."""
    if is_chat:
        _parsed(body)
        return
    with suppress(HttpError):
        if type(sent := _parsed(body)) is dict and (large := sent.keys() & _GAME_DATA):
            if len(json.dumps([sent[key] for key in sent.keys() - large])) <= MAX_BODY:
                return
    raise HttpError(413, "too_large", f"The body is over {MAX_BODY:,} bytes.")


def _parsed(body: bytearray) -> Any:
    def refuse(word: str) -> NoReturn:
        raise ValueError(f"{word} is not a number")

    too_deep = HttpError(422, "invalid_input", f"The body is nested over {MAX_DEPTH} deep.")
    try:
        level: list[Any] = [sent := json.loads(body, parse_constant=refuse)]
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise HttpError(422, "invalid_input", f"The body is not JSON: {error}.") from None
    for _ in range(MAX_DEPTH + 1):
        holders = (
            holder.values() if type(holder) is dict else holder
            for holder in level
            if type(holder) in (dict, list)
        )
        level = [item for items in holders for item in items]
    if level:
        raise too_deep
    return sent
