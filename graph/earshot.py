"""Who hears each part of a turn. It is settled as the turn is spoken, and then stored."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from forsooth.graph.channels import LONGEST_KEPT, Exchange, ReplyPart
from forsooth.graph.exchanges import exchange_of
from forsooth.graph.turn import ActiveTurn
from forsooth.voice.hearsay import gives_a_secret
from forsooth.world.rules.scene import ConcealedScene
from forsooth.world.turns.audience import audible_lines
from forsooth.world.turns.records import is_unheard, reply_of
from forsooth.world.turns.results import Line


def heard_reply(turn: ActiveTurn, lines: list[Line]) -> str:
    """Return the part of a reply that belongs to the conversation, and so to later prompts."""
    return reply_of(heard_lines(turn, lines))


def heard_lines(turn: ActiveTurn, lines: list[Line]) -> list[Line]:
    if is_unheard(turn.results):
        return []
    return audible_lines(lines, turn.events, turn.deps.world.scene(turn.state))


def marked_exchange(turn: ActiveTurn, lines: list[Line]) -> Exchange:
    """Return the turn as an exchange with these lines, and with who heard what."""
    exchange = exchange_of(turn.character, turn.text, lines, bool(turn.event))
    if turn.also_addressed:
        exchange["said_to"] = turn.also_addressed
    if turn.hearers and not turn.event:
        exchange["heard_by"] = turn.hearers
    parts = _parts(turn, lines)
    if len(parts) == 1:
        del parts[0]["text"]  # it is the reply
    if parts and parts != [ReplyPart(speaker=exchange["character"])]:
        exchange["parts"] = parts
    return exchange


def _parts(turn: ActiveTurn, lines: list[Line]) -> list[ReplyPart]:
    """Split a reply by speaker.

    The answers of those who were addressed are heard by all who heard the player. What follows is
    a scene, heard by whoever is present once the turn's actions have moved the player.
    """
    spec, scene = turn.deps.world.spec, turn.scene
    stretches = [(who, [*own]) for who, own in groupby(lines, key=lambda line: line.speaker)]
    addressed = [] if turn.event else [turn.character, *turn.also_addressed]
    answers = [*takewhile(lambda stretch: stretch[0] in addressed, stretches)]
    rest = stretches[len(answers) :]
    actors = [who for who, _ in rest if who != spec.narrator]
    in_the_scene = [*filter(scene.has_present, [*addressed, *spec.overhearers, *actors])]
    parts = [_part(turn, own, [*addressed, *turn.hearers]) for _, own in answers]
    return parts + [_part(turn, own, in_the_scene) for _, own in rest]


def _part(turn: ActiveTurn, lines: list[Line], audience: Sequence[str]) -> ReplyPart:
    scene, speaker = turn.scene, lines[0].speaker
    part = ReplyPart(speaker=speaker, text=reply_of(lines)[:LONGEST_KEPT])
    listeners = [scene.seen_by(id) for id in dict.fromkeys(audience) if id != speaker]
    if listeners:
        part["heard_by"] = [
            theirs.me
            for theirs in listeners
            if audible_lines(lines, turn.events, theirs) == lines
            if not gives_a_secret(lines, turn.events, theirs)
        ]
    unrevealed = ConcealedScene(scene.world, scene.state, scene.language, 0, speaker)
    if gives_a_secret(lines, turn.events, unrevealed):
        part["is_secret"] = True
    return part
