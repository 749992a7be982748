"""What the writer opens to find out why: a past turn's triggers and state, and who knows what."""

from typing import Any

from fastapi import APIRouter

from forsooth.service.calls import GameCall
from forsooth.service.playground.playing import state_rows
from forsooth.service.shapes import PathId, QueryId
from forsooth.storage import timeline
from forsooth.world.errors import NotFoundError
from forsooth.world.rules.news import held_by
from forsooth.world.rules.trigger_notes import PastTurn, explain_triggers
from forsooth.world.rules.upgrades import upgraded
from forsooth.world.turns.events import GameNotified, of_kind

router = APIRouter(prefix="/v1/threads/{id}/playground")

_MEMORIES_SHOWN = 50  # for each character


@router.get("/turns/{number}")
def inspect_turn(
    call: GameCall, id: PathId, number: int, language: QueryId = None
) -> dict[str, Any]:
    """Return the state after a turn, who was away, and what became of each trigger."""
    world, row = call.engine.world, call.engine.store.row(id)
    if not (row and 1 <= number <= row.turns):
        raise NotFoundError(f"The thread {id!r} has no turn {number}.")
    with call.engine.store.database.connection() as connection:
        earlier, past = (timeline.at(connection, row, n) for n in (number - 1, number))
    record = past.turn
    assert record
    speaker = record.character if record.character in world.spec.characters else None
    before, after = (
        world.scene(
            upgraded(world, moment.state, reset_invalid=True), call.language(language), 0, speaker
        )
        for moment in (earlier, past)
    )
    notified = next((event.to for event in of_kind(record.events, GameNotified)), None)
    clock, fired = earlier.focus.get("turns", 0), earlier.focus.get("fired", {})
    turn = PastTurn(record.as_turn(), before, after, clock, fired, notified)
    is_played = record.kind not in ("undo", "load", "reset", "fork", "restore")
    return {
        "state": state_rows(after, after.state),
        "triggers": explain_triggers(turn) if is_played else [],
        "absent": [
            {"name": after.name_of(id), "condition": character.present_when}
            for id, character in world.spec.characters.items()
            if not after.seen_by(id).is_present
        ],
    }


@router.get("/knowledge")
def knowledge(call: GameCall, id: PathId, language: QueryId = None) -> list[dict[str, Any]]:
    """Return each character's news and latest memories, with their sources."""
    thread, world = call.thread(id), call.engine.world
    scene = world.scene(thread.view().scene.state, call.language(language))
    return [
        {
            "id": character,
            "news": [
                {"text": scene.news_text(news), "source": news.source, "honest": news.honest}
                for news in held_by(world.spec, scene.state, character)
            ],
            "memories": thread.memory(character).list(_MEMORIES_SHOWN),
        }
        for character in world.spec.characters
    ]
