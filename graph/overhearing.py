"""What a character has overheard of the player's talk with others."""

import re
from collections.abc import Iterator

from forsooth.graph.channels import Exchange
from forsooth.graph.exchanges import own_part, parts_of
from forsooth.graph.turn import ActiveTurn
from forsooth.languages.statements import read_statement
from forsooth.languages.terms import has_korean
from forsooth.tools.built_in import Answer
from forsooth.voice.facts import Facts, Overheard
from forsooth.voice.hearsay import holds_a_secret
from forsooth.world.rules.news import PLAYER
from forsooth.world.rules.scene import Scene

_EXCHANGES = 6


def overheard(turn: ActiveTurn, facts: Facts) -> list[Overheard]:
    """Return what the character has heard others say in the latest exchanges."""
    scene = facts.scene
    heard = [exchange for exchange in turn.talk if _is_overheard(exchange, scene.me)][-_EXCHANGES:]
    public = facts.texts if heard else []
    return [said for exchange in heard for said in _heard_in(exchange, scene, public)]


def _is_overheard(exchange: Exchange, character: str) -> bool:
    return any(
        character in marked.get("heard_by", ()) for marked in (exchange, *exchange.get("parts", ()))
    )


def _heard_in(exchange: Exchange, scene: Scene, public: list[str]) -> Iterator[Overheard]:
    """Yield the others' words. Those that were kept from the character are left empty."""
    text, own_reply = own_part(exchange, scene.me)
    if text != "…" and not own_reply:  # or else the line is in the character's own talk
        yield Overheard(PLAYER, text, to=exchange["character"])
    for part in parts_of(exchange):
        speaker, said = part["speaker"], part["text"]
        if speaker != scene.me and speaker in scene.world.spec.characters:
            was_heard = scene.me in part.get("heard_by", ())
            # A model's own words may tell a secret in a way that no template shows.
            is_safe = was_heard and not holds_a_secret(said, scene, speaker, [*public, text])
            yield Overheard(speaker, said if is_safe else "")


def what_was_said(turn: ActiveTurn) -> Answer | None:
    """Answer "What did Marta just say?" with the last reply that this character overheard."""
    scene, addressing = turn.scene, turn.deps.matcher.addressing
    words = re.findall(r"\w+", turn.unread or "")
    words += [word[:-1] for word in words if has_korean(word)]  # without a particle
    named = set(filter(None, map(addressing.named, words))) - {scene.me}
    if not named and not read_statement(turn.unread or "").has("someone"):
        return None
    for speaker, said, _ in reversed(overheard(turn, Facts(scene))):
        if speaker in named or not (named or speaker in (PLAYER, scene.world.spec.narrator)):
            line = scene.line("they_said", name=scene.name_of(speaker), text=said)
            return Answer(line) if said else None
    return None
