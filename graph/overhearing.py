"""What a character has overheard of the player's talk with others."""

import re

from forsooth.graph.channels import LONGEST_KEPT
from forsooth.graph.turn import ActiveTurn
from forsooth.languages.statements import read_statement
from forsooth.languages.terms import has_korean
from forsooth.tools.built_in import Answer
from forsooth.voice.facts import Facts
from forsooth.voice.hearsay import holds_a_secret

_EXCHANGES = 6


def overheard(turn: ActiveTurn, facts: Facts) -> list[tuple[str, str, str]]:
    """Return the speaker, the player's line and the reply of each of the latest exchanges.

    A reply that holds a secret of the speaker's is left empty.
    """
    scene, found = facts.scene, []
    heard = [exchange for exchange in turn.talk if scene.me in exchange.get("heard_by", ())]
    for exchange in heard[-_EXCHANGES:]:
        speaker, text, reply = exchange["character"], exchange["text"], exchange["reply"]
        if speaker not in scene.world.spec.characters:
            continue
        public = [*facts.texts, text]
        if exchange.get("quotes_a_secret") or holds_a_secret(reply, scene, speaker, public):
            reply = ""
        found.append((speaker, text[:LONGEST_KEPT], reply[:LONGEST_KEPT]))
    return found


def what_was_said(turn: ActiveTurn) -> Answer | None:
    """Answer "What did Marta just say?" with the last reply that this character overheard."""
    scene, addressing = turn.scene, turn.deps.matcher.addressing
    words = re.findall(r"\w+", turn.unread or "")
    words += [word[:-1] for word in words if has_korean(word)]  # without a particle
    named = set(filter(None, map(addressing.named, words))) - {scene.me}
    if not named and not read_statement(turn.unread or "").has("someone"):
        return None
    for speaker, _, reply in reversed(overheard(turn, Facts(scene))):
        if speaker in named or not named:
            line = scene.line("they_said", name=scene.name_of(speaker), text=reply)
            return Answer(line) if reply else None
    return None
