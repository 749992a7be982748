"""What a character has overheard of the player's talk with others."""

import re
from itertools import dropwhile

from forsooth.graph.channels import Exchange
from forsooth.graph.exchanges import heard_the_player, own_part, parts_of, was_addressed
from forsooth.graph.turn import ActiveTurn
from forsooth.languages.statements import read_statement
from forsooth.languages.terms import has_korean
from forsooth.tools.built_in import Answer
from forsooth.voice.facts import Facts, Overheard
from forsooth.voice.hearsay import holds_a_secret
from forsooth.world.rules.news import PLAYER

_EXCHANGES = 6


def overheard(turn: ActiveTurn, facts: Facts) -> list[Overheard]:
    """Return what others said in the latest exchanges that the character heard or spoke in.

    Words that hold a secret of their speaker's are left empty.
    """
    scene, found = facts.scene, list[Overheard]()
    heard = [exchange for exchange in turn.talk if _parts_heard(exchange, scene.me)]
    for exchange in heard[-_EXCHANGES:]:
        text, own_reply = own_part(exchange, scene.me)
        if text != "…" and not own_reply:  # or else the line is in the character's own talk
            found.append(Overheard(PLAYER, text, to=exchange["character"]))
        for speaker, said in _parts_heard(exchange, scene.me):
            if speaker not in scene.world.spec.characters:
                continue
            is_secret = exchange.get("quotes_a_secret") or holds_a_secret(
                said, scene, speaker, [*facts.texts, text]
            )
            found.append(Overheard(speaker, "" if is_secret else said))
    return found


def _parts_heard(exchange: Exchange, character: str) -> list[list[str]]:
    """Return the others' parts of a reply that a character heard.

    One who only spoke up unasked heard the scene that it joined, but no answer to the player.
    """
    parts = parts_of(exchange)
    if not heard_the_player(exchange, character):
        if all(speaker != character for speaker, _ in parts):
            return []
        if exchange["text"] != "…":
            parts = [*dropwhile(lambda part: was_addressed(exchange, part[0]), parts)]
    return [[speaker, said] for speaker, said in parts if speaker not in ("", character)]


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
