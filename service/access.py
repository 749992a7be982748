"""Who is calling, and what they may do. The key speaks for the game; a token, for one player."""

import hashlib
import hmac
import ipaddress
import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal
from urllib.parse import urlsplit

import jwt
from starlette.datastructures import Headers

from forsooth.service.errors import HttpError, forbidden
from forsooth.settings import Settings
from forsooth.storage import players
from forsooth.storage.database import Database
from forsooth.world.world import World

# What a token needs for a route: nothing more; a world that allows rewinding; or it is the game's.
Level = Literal["player", "rewind", "game"]


@dataclass(frozen=True)
class Caller:
    player: str | None  # None is the game
    thread: str | None = None  # the only one that a token may reach

    def require(self, level: Level, world: World) -> None:
        if self.player is None:
            return
        if level == "game":
            raise forbidden("Only the game's key may do this.")
        if level == "rewind" and not world.spec.players_may_rewind:
            raise forbidden("This world does not let players rewind.")

    def resolve_player(self, player: str | None) -> str | None:
        """Return the player that a call is for. Raises 403 if a token names another."""
        if self.player is not None and player not in (None, self.player):
            raise forbidden("This token is for another player.")
        return self.player or player

    def require_thread(self, thread: str) -> None:
        if self.thread not in (None, thread):
            raise forbidden("This token is for another thread.")


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def check_origin(headers: Headers, settings: Settings) -> None:
    """Refuse a request with a foreign Host or Origin.

    With no key, that is all that keeps a web page from using the service.
    """
    if settings.api_key:
        return
    host, origin = headers.get("host", ""), headers.get("origin")
    try:
        local = "@" not in host and is_loopback(urlsplit(f"//{host}").hostname)
    except ValueError:
        local = False
    if not local:
        raise forbidden("With no FORSOOTH_API_KEY, the Host must be a loopback address.")
    if origin not in (None, f"http://{host}", *settings.origins):
        raise forbidden("This Origin is not in FORSOOTH_CORS_ORIGINS.")
    if origin is None and headers.get("sec-fetch-site") == "cross-site":
        if headers.get("sec-fetch-mode") != "navigate":
            raise forbidden("Another site's page may not call this service.")


def identify(headers: Headers, key: str | None, world: str) -> Caller:
    if key is None:
        return Caller(None)
    scheme, _, given = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise HttpError(401, "unauthorized", "Send the key or a token as Authorization: Bearer.")
    if hmac.compare_digest(given.strip().encode("latin-1"), key.encode()):
        return Caller(None)
    try:
        claims = jwt.decode(given.strip(), _signing_key(key), ["HS256"], audience=world)
    except jwt.ExpiredSignatureError:
        raise HttpError(401, "token_expired", "The token has expired. Get a new one.") from None
    except jwt.PyJWTError:
        raise HttpError(401, "unauthorized", "This is neither the key nor a token.") from None
    return Caller(claims["sub"], claims.get("thread"))


def issue(
    key: str | None, world: str, player: str, seconds: int, thread: str | None = None
) -> tuple[str, datetime]:
    if key is None:
        raise forbidden("Tokens are signed with FORSOOTH_API_KEY, which is not set.")
    until = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=seconds + 1)
    claims = {"sub": player, "aud": world, "exp": until, "thread": thread}
    return jwt.encode(claims, _signing_key(key)), until


def _signing_key(key: str) -> bytes:
    return hmac.digest(key.encode(), b"forsooth player token", hashlib.sha256)


def count_call(database: Database, world: str, player: str, limit: int) -> None:
    """Count a player's call, and refuse it past the limit.

    The count is in the database, so that it holds across workers.
    """
    with database.transaction() as connection:
        calls, wait = players.count_call(connection, world, player)
    if calls > limit:
        message = f"A player may make {limit} turns a minute."
        raise HttpError(429, "rate_limited", message, Retry_After=str(math.ceil(wait)))
