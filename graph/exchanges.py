"""A turn as an exchange in the conversation, and each character's own part in one."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from forsooth.graph.channels import LONGEST_KEPT, Exchange
from forsooth.world.turns.records import reply_of
from forsooth.world.turns.results import Line


def exchange_of(
    character: str, text: str | None, lines: Sequence[Line], is_event: bool
) -> Exchange:
    """Return the words of a turn. A game's event is addressed to no one, so its speaker has it."""
    character = lines[0].speaker if is_event and lines else character
    exchange = Exchange(
        character=character, text=(text or "…")[:LONGEST_KEPT], reply=reply_of(lines)
    )
    if any(line.speaker != character for line in lines):
        exchange["parts"] = [
            [speaker, reply_of([*own])[:LONGEST_KEPT]]
            for speaker, own in groupby(lines, key=lambda line: line.speaker)
        ]
    return exchange


def parts_of(exchange: Exchange) -> list[list[str]]:
    """Return each speaker in the reply, with its words."""
    return exchange.get("parts") or [[exchange["character"], exchange["reply"][:LONGEST_KEPT]]]


def was_addressed(exchange: Exchange, character: str) -> bool:
    # An exchange with no character came from a parent graph's messages, and is everyone's.
    return exchange["character"] in ("", character) or character in exchange.get("said_to", ())


def heard_the_player(exchange: Exchange, character: str) -> bool:
    return was_addressed(exchange, character) or character in exchange.get("heard_by", ())


def own_part(exchange: Exchange, character: str) -> tuple[str, str]:
    """Return the player's line if the character heard it, and what the character itself said."""
    text = exchange["text"] if heard_the_player(exchange, character) else "…"
    said = (words for speaker, words in parts_of(exchange) if speaker in ("", character))
    return text[:LONGEST_KEPT], " ".join(said)


def with_renames(talk: Sequence[Exchange], renamed: Mapping[str, str]) -> Sequence[Exchange]:
    """Return the conversation with the ids that its characters have today."""

    def current(id: str) -> str:
        return renamed.get(id, id)

    def updated(exchange: Exchange) -> Exchange:
        return exchange | {
            "character": current(exchange["character"]),
            "said_to": [*map(current, exchange.get("said_to", ()))],
            "heard_by": [*map(current, exchange.get("heard_by", ()))],
            "parts": [[current(speaker), words] for speaker, words in exchange.get("parts", ())],
        }

    return [*map(updated, talk)] if renamed else talk
