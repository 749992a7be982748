"""What is kept by player, apart from threads and memories."""

from forsooth.storage.database import Connection

_LOCKS = 0x666F7274  # the two-key form never collides with a thread's one-key lock
_TODAY = "(now() AT TIME ZONE 'UTC')::date"


def lock_player(connection: Connection, world: str, player: str | None) -> None:
    """Lock a player.

    A transaction that writes to several of their collections does this before it locks any row.
    """
    if player is not None:
        query = f"SELECT pg_advisory_xact_lock({_LOCKS}, hashtext(%s))"
        connection.execute(query, [f"{world}:{player}"])


def erase_player(connection: Connection, world: str, player: str) -> None:
    for table in ("forsooth_collections", "forsooth_rates", "forsooth_spending"):
        connection.execute(f"DELETE FROM {table} WHERE world = %s AND player = %s", [world, player])


def erase_world(connection: Connection, world: str) -> None:
    for table in ("forsooth_collections", "forsooth_documents"):
        connection.execute(f"DELETE FROM {table} WHERE world = %s", [world])


def count_call(connection: Connection, world: str, player: str) -> tuple[int, float]:
    """Count a call. Return the player's calls in this minute, and the seconds left of it."""
    row = connection.execute(
        """INSERT INTO forsooth_rates AS r VALUES (%s, %s) ON CONFLICT (world, player) DO UPDATE
        SET calls = CASE WHEN r.since > now() - interval '1 min' THEN r.calls + 1 ELSE 1 END,
            since = CASE WHEN r.since > now() - interval '1 min' THEN r.since ELSE now() END
        RETURNING calls, 60 - extract(epoch FROM now() - since) AS wait""",
        [world, player],
    ).fetchall()[0]
    return row["calls"], float(row["wait"])


def tokens_today(connection: Connection, world: str, player: str) -> int:
    row = connection.execute(
        f"SELECT tokens FROM forsooth_spending WHERE (world, player, day) = (%s, %s, {_TODAY})",
        [world, player],
    ).fetchone()
    return row["tokens"] if row else 0


def add_tokens(connection: Connection, world: str, player: str, tokens: int) -> None:
    connection.execute(
        f"""INSERT INTO forsooth_spending AS s VALUES (%s, %s, {_TODAY}, %s)
        ON CONFLICT (world, player) DO UPDATE SET day = excluded.day,
            tokens = excluded.tokens + CASE WHEN s.day = excluded.day THEN s.tokens ELSE 0 END""",
        [world, player, tokens],
    )
