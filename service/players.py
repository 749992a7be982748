"""The routes on players, their memories and their tokens."""

from typing import Annotated, Any

from fastapi import APIRouter, Path
from starlette.convertors import IntegerConvertor, register_url_convertor

from forsooth.recall.memories import Memories
from forsooth.service import access, shapes
from forsooth.service.calls import Call, GameCall, PlayerCall
from forsooth.service.shapes import Cursor, Forgotten, Key, Limit, Page, PathId, QueryId, Words
from forsooth.world.turns.results import Memory

router = APIRouter(prefix="/v1", tags=["players"])


class _Digits(IntegerConvertor):
    regex = "[0-9]{1,30}"  # Python refuses to read thousands of them


register_url_convertor("digits", _Digits())


def _memories(call: Call, player: str, character: str | None) -> Memories:
    call.caller.resolve_player(player)
    return call.engine.memory(player, character)


@router.post("/tokens")
def issue_token(call: GameCall, body: shapes.NewToken) -> shapes.Token:
    """A token for one player's client. `expires_in` is in seconds."""
    key, world = call.request.app.state.settings.api_key, call.engine.world.name
    token, until = access.issue(key, world, body.player, body.expires_in, body.thread)
    return shapes.Token(token=token, player=body.player, thread=body.thread, expires_at=until)


@router.get("/players/{player}/memories")
def list_memories(
    call: PlayerCall,
    player: PathId,
    character: QueryId = None,
    limit: Limit = 50,
    cursor: Cursor = None,
) -> Page[Memory]:
    """The latest, oldest first. The next page is the one before them."""
    return _page(_memories(call, player, character), limit, cursor)


@router.get("/threads/{id}/memories")
def thread_memories(
    call: PlayerCall,
    id: PathId,
    character: QueryId = None,
    limit: Limit = 50,
    cursor: Cursor = None,
) -> Page[Memory]:
    """Those that the thread draws on: its player's, or with no player its own."""
    return _page(call.thread(id).memory(character), limit, cursor)


def _page(memories: Memories, limit: int, cursor: int | None) -> Page[Memory]:
    found = memories.list(limit, before=None if cursor is None else str(cursor))
    first = min((int(memory.id) for memory in found), default=0)
    return Page(items=found, next=first if memories.list(1, before=str(first)) else None)


@router.post("/players/{player}/memories")
def add_memory(
    call: PlayerCall,
    player: PathId,
    body: shapes.NewMemory,
    character: QueryId = None,
    key: Key = None,
) -> Memory:
    call.enforce_rate_limit()
    return _memories(call, player, character).add(
        body.text, body.at, request_id=call.request_id(key)
    )


@router.get("/players/{player}/memories/search")
def search_memories(
    call: PlayerCall, player: PathId, q: Words, character: QueryId = None, k: Limit = 10
) -> Page[Memory]:
    return Page(items=_memories(call, player, character).search(q, k))


@router.delete("/players/{player}/memories")
def forget_all(
    call: PlayerCall, player: PathId, character: QueryId = None, key: Key = None
) -> Forgotten:
    call.enforce_rate_limit()
    return Forgotten(
        erased=_memories(call, player, character).forget(request_id=call.request_id(key))
    )


@router.delete("/players/{player}/memories/{id:digits}")
def forget(
    call: PlayerCall, player: PathId, id: Annotated[int, Path(lt=10**15)], character: QueryId = None
) -> Forgotten:
    call.enforce_rate_limit()
    return Forgotten(erased=_memories(call, player, character).forget(str(id)))


@router.get("/players/{player}/export")
def export_player(call: GameCall, player: PathId) -> dict[str, Any]:
    """All that this world holds on the player."""
    return call.engine.export_player(player)


@router.delete("/players/{player}", status_code=204)
def erase_player(call: GameCall, player: PathId) -> None:
    """Erase the player's threads and memories in this world."""
    call.engine.erase_player(player)
