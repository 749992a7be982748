"""The limit on one player's model tokens in a day. The database keeps the count for all workers."""

from contextlib import suppress
from dataclasses import dataclass

from forsooth.storage import players
from forsooth.store import ThreadStore
from forsooth.world.errors import DatabaseError

TOKEN_HOLDERS_LIMIT = 1_000_000  # unless FORSOOTH_DAILY_TOKENS is set


@dataclass(frozen=True)
class Allowance:
    """What a player may spend. With no player, no model or a `limit` of 0, nothing is counted."""

    store: ThreadStore
    player: str | None
    limit: int

    @classmethod
    def of(cls, store: ThreadStore, player: str | None, has_token: bool) -> "Allowance":
        limit = store.deps.daily_tokens
        if limit is None:
            limit = TOKEN_HOLDERS_LIMIT if has_token else 0
        return cls(store, player if limit and store.deps.model else None, limit)

    def is_spent(self) -> bool:
        if self.player is None:
            return False
        with self.store.database.connection() as connection:
            return (
                players.tokens_today(connection, self.store.world.name, self.player) >= self.limit
            )

    def charge(self, tokens: int) -> None:
        """Count a call that has ended. A database that is away must not cost the turn its words."""
        if self.player is not None and tokens:
            with suppress(DatabaseError), self.store.database.transaction() as connection:
                players.add_tokens(connection, self.store.world.name, self.player, tokens)
