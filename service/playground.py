"""The playground's files, and all that it shows of a thread, in one answer. Not a public route."""

import os
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException

from forsooth.recording import as_test
from forsooth.service.calls import GameCall, PlayerCall
from forsooth.service.shapes import PathId, QueryId
from forsooth.world.audience import visible_possibilities
from forsooth.world.labels import told_change, told_value
from forsooth.world.results import Turn
from forsooth.world.rules import possibilities
from forsooth.world.scene import Scene

router = APIRouter(include_in_schema=False)

_PAGE = Path(__file__).with_name("page")


@router.get("/")
@router.get("/page/{name}")
async def page(request: Request) -> FileResponse:
    name = request.path_params.get("name", "index.html")
    if name not in os.listdir(_PAGE):
        raise HTTPException(404)
    return FileResponse(_PAGE / name)


@router.get("/v1/threads/{id}/playground")
def shown(
    call: PlayerCall,
    id: PathId,
    language: QueryId = None,
    turns: Annotated[int, Query(ge=1, le=10_000)] = 50,
) -> dict[str, Any]:
    thread, engine = call.thread(id), call.engine
    history, row = call.history(thread, turns), engine.store.row(id)
    view, focus, spec = call.view(thread), thread.view().values["focus"], engine.world.spec
    scene = engine.world.scene(thread.view().scene.state, call.language(language))
    is_game, reloader = not call.is_player, call.request.app.state.reloader
    offer = view.pending
    return {
        "world": call.about(language),
        "fault": reloader.fault if reloader and is_game else None,
        "thread": view,
        "listener": offer.character if offer else focus.get("character"),
        "options": {
            one.id: [told_change(scene, change) for change in one.changes]
            for one in (offer.options if offer else [])
        },
        "state": [
            {"field": name, "label": scene.label(name, spec.state[name].label)}
            | {"value": told_value(scene, name, value)}
            for name, value in view.state.items()
        ],
        "turns": [_turn(scene, one, bool(row and row.stands(one.number))) for one in history],
        "actions": (possibilities if is_game else visible_possibilities)(scene),
        "slots": thread.slots(),
        "writer": is_game and _for_the_writer(scene),
    }


def _turn(scene: Scene, turn: Turn, stands: bool) -> dict[str, Any]:
    changes = turn.receipt.changes
    return turn.model_dump(mode="json") | {
        "stands": stands,
        "changes": [told_change(scene, one) for one in changes],
        "was": {
            one.field: told_value(scene, one.field, one.before) for one in changes if not one.key
        },
    }


def _for_the_writer(scene: Scene) -> dict[str, Any]:
    spec = scene.world.spec
    owned = [name for name, one in spec.state.items() if one.owned_by == "game"]
    return {
        "actions": [name for name, one in spec.actions.items() if one.asked_by == "player"],
        "events": sorted({event for one in spec.triggers.values() for event in one.on}),
        "scene": {name: scene.state[name] for name in owned},
    }


@router.get("/v1/threads/{id}/test")
def test(call: GameCall, id: PathId) -> Response:
    return Response(as_test(call.engine, call.thread(id), id), media_type="application/yaml")
