"""A turn as an exchange in the conversation, and each character's own part in one."""

from collections.abc import Mapping, Sequence

from forsooth.graph.channels import LONGEST_KEPT, Exchange, ReplyPart
from forsooth.world.turns.records import reply_of
from forsooth.world.turns.results import Line


def exchange_of(
    character: str, text: str | None, lines: Sequence[Line], is_event: bool
) -> Exchange:
    """Return the words of a turn. A game's event is addressed to no one, so its speaker has it."""
    character = lines[0].speaker if is_event and lines else character
    return Exchange(character=character, text=(text or "…")[:LONGEST_KEPT], reply=reply_of(lines))


def parts_of(exchange: Exchange) -> list[ReplyPart]:
    """Return the reply's parts, each with its text."""
    parts = exchange.get("parts") or [ReplyPart(speaker=exchange["character"])]
    return [part | {"text": part.get("text", exchange["reply"][:LONGEST_KEPT])} for part in parts]


def was_addressed(exchange: Exchange, character: str) -> bool:
    # An exchange with no character came from a parent graph's messages, and is everyone's.
    return exchange["character"] in ("", character) or character in exchange.get("said_to", ())


def heard_the_player(exchange: Exchange, character: str) -> bool:
    return was_addressed(exchange, character) or character in exchange.get("heard_by", ())


def own_part(exchange: Exchange, character: str) -> tuple[str, str]:
    """Return the player's line if the character heard it, and what the character itself said."""
    text = exchange["text"] if heard_the_player(exchange, character) else "…"
    said = (part["text"] for part in parts_of(exchange) if part["speaker"] in ("", character))
    return text[:LONGEST_KEPT], " ".join(said)


def with_renames(talk: Sequence[Exchange], renamed: Mapping[str, str]) -> Sequence[Exchange]:
    """Return the conversation with the ids that its characters have today."""

    def current(id: str) -> str:
        return renamed.get(id, id)

    def heard_by(marked: Exchange | ReplyPart) -> list[str]:
        return [*map(current, marked.get("heard_by", ()))]

    def updated(exchange: Exchange) -> Exchange:
        parts = [
            part | {"speaker": current(part["speaker"]), "heard_by": heard_by(part)}
            for part in exchange.get("parts", ())
        ]
        return exchange | {
            "character": current(exchange["character"]),
            "said_to": [*map(current, exchange.get("said_to", ()))],
            "heard_by": heard_by(exchange),
            "parts": parts,
            "repeats": {current(id): terms for id, terms in exchange.get("repeats", {}).items()},
        }

    return [*map(updated, talk)] if renamed else talk
