"""The routes on threads. They mirror `Thread`."""

from typing import Any

from fastapi import APIRouter, Response

from forsooth.service import shapes
from forsooth.service.calls import GameCall, PlayerCall, RewindCall
from forsooth.service.shapes import (
    Cursor,
    Key,
    Limit,
    Page,
    PathId,
    QueryId,
    Save,
    Summary,
    ThreadView,
    page_of,
)
from forsooth.service.turn_responses import respond
from forsooth.storage import ledger
from forsooth.thread import Thread
from forsooth.world.rules.validation import possibilities
from forsooth.world.turns.audience import visible_possibilities
from forsooth.world.turns.inputs import Act, Confirm, Decline, Notify, Report, Rewind, Say
from forsooth.world.turns.results import Possibility, Slot, Turn

router = APIRouter(prefix="/v1/threads", tags=["threads"])

_TURN: dict[str, Any] = {
    "response_model": Turn,
    "responses": {
        200: {
            "description": "The committed turn; a refusal is one too. With `Accept: "
            "text/event-stream`: `progress` events, `outcome` at the commit, a `line` for each "
            "line, and then `turn`; or an `error` event.",
            "content": {"text/event-stream": {}},
        }
    },
}
_POSTGRES_INT_MAX = 2**31 - 1


@router.get("")
def list_threads(
    call: PlayerCall, player: QueryId = None, limit: Limit = 50, cursor: Cursor = None
) -> Page[Summary]:
    """The newest first."""
    world, player = call.engine.world.name, call.caller.resolve_player(player)
    with call.engine.store.database.connection() as connection:
        if call.caller.thread:
            row = ledger.find_thread(connection, world, call.caller.thread)
            rows = [row] if row and row.player == player else []
        else:
            rows = ledger.list_threads(connection, world, player, cursor, limit + 1)
    items = [Summary(id=row.id, player=row.player, turns=row.turns) for row in rows[:limit]]
    return Page(items=items, next=rows[limit - 1].key if len(rows) > limit else None)


@router.put("/{id}")
def open_thread(call: PlayerCall, id: PathId, body: shapes.Opening | None = None) -> ThreadView:
    """Make the thread if it is new. Only the game may give `state`."""
    body = body or shapes.Opening()
    call.caller.require("player" if body.state is None else "game", call.engine.world)
    call.enforce_rate_limit()
    player = call.thread(id, may_be_new=True, player=body.player).player
    return call.view(Thread.open(call.engine.store, id, player, body.state, body.own_memories))


@router.get("/{id}")
def get_thread(call: PlayerCall, id: PathId) -> ThreadView:
    return call.view(call.thread(id))


@router.delete("/{id}", status_code=204)
def delete_thread(call: RewindCall, id: PathId) -> None:
    """Erase the thread, its history and what was learned in it."""
    call.enforce_rate_limit()
    call.thread(id).delete()


@router.post("/{id}/say", **_TURN)
async def say(call: PlayerCall, id: PathId, body: shapes.Say, key: Key = None) -> Response:
    """A line from the player. It makes the thread if that is new."""
    line = Say(body.text, body.to, call.authorized_scene(body))
    return await respond(call, id, line, key, may_be_new=True, player=body.player)


@router.post("/{id}/reword", **_TURN)
async def reword(call: PlayerCall, id: PathId, key: Key = None) -> Response:
    """The latest turn in new words, which replace its old ones. No action runs again."""
    return await respond(call, id, None, key)


@router.post("/{id}/act", **_TURN)
async def act(call: PlayerCall, id: PathId, body: shapes.Act, key: Key = None) -> Response:
    """Propose an action with no language. A token is refused the game's own actions."""
    action = Act(body.action, body.args, body.to, call.authorized_scene(body))
    return await respond(call, id, action, key, may_be_new=True, player=body.player)


@router.post("/{id}/notify", **_TURN)
async def notify(call: GameCall, id: PathId, body: shapes.Notify, key: Key = None) -> Response:
    """Tell of an event in the game, for the triggers that are `on` it."""
    event = Notify(body.event, body.to, body.scene)
    return await respond(call, id, event, key, may_be_new=True, player=body.player)


@router.post("/{id}/confirm", **_TURN)
async def confirm(call: PlayerCall, id: PathId, body: shapes.Confirm, key: Key = None) -> Response:
    return await respond(
        call, id, Confirm(body.offer, body.option, call.authorized_scene(body)), key
    )


@router.post("/{id}/decline", **_TURN)
async def decline(call: PlayerCall, id: PathId, body: shapes.Decline, key: Key = None) -> Response:
    return await respond(call, id, Decline(body.offer), key)


@router.post("/{id}/report", **_TURN)
async def report(call: GameCall, id: PathId, body: shapes.Report, key: Key = None) -> Response:
    """Tell how an order went, once."""
    return await respond(call, id, Report(body.order, body.success), key)


@router.post("/{id}/undo", **_TURN)
async def undo(call: RewindCall, id: PathId, key: Key = None) -> Response:
    return await respond(call, id, Rewind("undo"), key)


@router.post("/{id}/reset", **_TURN)
async def reset(call: RewindCall, id: PathId, key: Key = None) -> Response:
    return await respond(call, id, Rewind("reset"), key)


@router.post("/{id}/load", **_TURN)
async def load(call: RewindCall, id: PathId, body: shapes.Named, key: Key = None) -> Response:
    return await respond(call, id, Rewind("load", body.name), key)


@router.post("/{id}/save")
def save(call: RewindCall, id: PathId, body: shapes.Named, key: Key = None) -> Save:
    call.enforce_rate_limit()
    turn = call.thread(id).save(body.name, request_id=call.request_id(key))
    return Save(name=body.name, turn=turn)


@router.get("/{id}/saves")
def saves(call: PlayerCall, id: PathId, limit: Limit = 50, cursor: Cursor = None) -> Page[Save]:
    found = [Save(name=name, turn=turn) for name, turn in call.thread(id).saves().items()]
    return page_of(found, limit, cursor)


@router.get("/{id}/slots")
def slots(call: PlayerCall, id: PathId, limit: Limit = 50, cursor: Cursor = None) -> Page[Slot]:
    """The saves, with their times and game dates, the newest first."""
    return page_of(call.thread(id).slots(), limit, cursor)


@router.delete("/{id}/saves/{name}", status_code=204)
def delete_save(call: RewindCall, id: PathId, name: PathId) -> None:
    call.enforce_rate_limit()
    call.thread(id).delete_save(name)


@router.post("/{id}/fork")
def fork(call: RewindCall, id: PathId, body: shapes.Fork, key: Key = None) -> ThreadView:
    """Copy the thread under a new id."""
    call.caller.require_thread(body.id)
    call.enforce_rate_limit()
    call.thread(id).fork(body.id, request_id=call.request_id(key))
    return call.view(call.thread(body.id))


@router.get("/{id}/export")
def export(call: GameCall, id: PathId) -> dict[str, Any]:
    """The whole thread as versioned JSON, for `restore`."""
    return call.thread(id).export()


@router.post("/{id}/restore")
def restore(call: GameCall, id: PathId, body: shapes.Restore, key: Key = None) -> ThreadView:
    """Make this thread from an export."""
    return call.view(
        call.engine.restore(body.export, id, player=body.player, request_id=call.request_id(key))
    )


@router.get("/{id}/history")
def history(call: PlayerCall, id: PathId, limit: Limit = 50, cursor: Cursor = None) -> Page[Turn]:
    """The latest turns, oldest first. The next page is the one before them."""
    turns = call.history(call.thread(id), limit, before=cursor and min(cursor, _POSTGRES_INT_MAX))
    more = turns and turns[0].number > 1
    return Page(items=turns, next=turns[0].number if more else None)


@router.get("/{id}/actions")
def actions(
    call: PlayerCall, id: PathId, limit: Limit = 50, cursor: Cursor = None
) -> Page[Possibility]:
    """What a player may ask for: whether each is possible now, and if it is not, why."""
    thread = call.thread(id)
    listed = visible_possibilities if call.is_player else possibilities
    return page_of(listed(thread.view().scene), limit, cursor)
