"""Gathers what a character knows in a turn, for its prompts and for the checks on its words."""

from collections.abc import Sequence
from dataclasses import replace

from forsooth.graph.channels import LONGEST_TALK
from forsooth.graph.exchanges import own_part
from forsooth.graph.overhearing import overheard
from forsooth.graph.tools import watching_embeddings
from forsooth.graph.turn import ActiveTurn
from forsooth.voice.facts import Facts
from forsooth.voice.prompts import SHARES, Prompts
from forsooth.voice.speech import is_outcome
from forsooth.world.turns.audience import visible, visible_orders
from forsooth.world.turns.events import ActionEvent, LookedUp, OrderExpired, QuestionAsked, of_kind
from forsooth.world.turns.records import own_answer
from forsooth.world.turns.results import Memory


def voice_mode(turn: ActiveTurn) -> str:
    """Return the character's voice mode.

    Only the judge can tell that a rewording means the same, so `free` needs one.
    """
    mode = turn.deps.world.spec.voice_of(turn.character).mode
    return "full" if mode == "free" and not turn.deps.judge else mode


def prompts_for(
    turn: ActiveTurn, speaker: str | None = None, also_said: Sequence[str] = ()
) -> Prompts:
    """Return the prompts of the character who was spoken to, or of a `speaker` who speaks unasked.

    `also_said` are lines that the player will be told, which no event has yet.
    """
    scene, text = turn.scene.seen_by(speaker or turn.character), turn.text or ""
    events = [] if speaker else visible(turn.events, scene)
    own = own_answer(events)
    later = [*events[len(own) :], *of_kind(own, QuestionAsked)]
    searches = of_kind(events, LookedUp)
    answers = [
        search.finding.answer for search in searches if search.finding and not search.sources
    ]
    # What a server refused may be in the talk or the memories, and would be refused again.
    sendable = turn.focus.get("since_refusal", LONGEST_TALK)
    own_talk = (own_part(exchange, scene.me) for exchange in turn.talk if "waiting" not in exchange)
    heard = [(said, reply) for said, reply in own_talk if reply]
    memories, searched = memories_shown(turn, scene.me, wanted=sendable >= LONGEST_TALK)
    facts = Facts(
        scene,
        recent_talk=heard[max(len(heard) - sendable, 0) :],
        memories=memories,
        memories_were_searched=searched,
        found=answers + [passage.text for search in searches for passage in search.sources],
        not_found=[search.name for search in searches if not (search.finding or search.sources)],
        results=[e.result for e in of_kind(events, ActionEvent) if not isinstance(e, OrderExpired)],
        line=text if not speaker or speaker in turn.also_addressed else "",
        context="" if speaker else turn.context,
        said=[line.text for event in filter(is_outcome, own) for line in event.lines]
        + [*also_said],
        said_after=[line.text for event in later for line in event.lines],
        offer=turn.offer if turn.offer and turn.offer.character == scene.me else None,
        orders=visible_orders(turn.orders, scene),
    )
    facts.overheard = overheard(turn, facts) if sendable >= LONGEST_TALK else []
    line = replace(turn.player_line(facts.line), scene=scene, language=turn.language)
    line = replace(line, focus={}) if speaker else line
    near = [candidate.name for candidate in turn.reading.candidates] if turn.reading else []
    mode = "added" if speaker else voice_mode(turn)
    return Prompts(facts, line, turn.deps.prompt_chars, near, turn.run.has_documents, mode)


def memories_shown(
    turn: ActiveTurn, character: str, wanted: bool = True
) -> tuple[Sequence[Memory], bool]:
    """Return all of a character's memories if they fit, or else the nearest; and which it is."""
    run = turn.run
    if run.recall and character not in run.memories:
        recall = run.recall(character)
        room = int(turn.deps.prompt_chars * SHARES["memories"])
        remembers, run.has_documents = recall.holds()
        everything = recall.memories.all_within(room) if remembers and wanted else []
        if everything is not None:
            run.memories[character] = everything, False
        else:
            with watching_embeddings(turn):
                run.memories[character] = recall.memories.for_prompt(turn.text or "…"), True
    return run.memories.get(character, ([], False))
