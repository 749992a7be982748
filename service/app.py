"""Puts the service together, with the routes that are about the world as a whole."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio.to_thread
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, PlainTextResponse
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware

from forsooth.engine import Engine
from forsooth.reloading import Reloader
from forsooth.service import metrics, players, shapes, threads
from forsooth.service.calls import GameCall, PlayerCall
from forsooth.service.errors import RESPONSES
from forsooth.service.gate import Gate, explain
from forsooth.service.openapi import describe
from forsooth.service.shapes import Limit, Page, Words
from forsooth.settings import Settings
from forsooth.world.files.language import base_of
from forsooth.world.privacy import possibilities_for_player
from forsooth.world.results import Passage
from forsooth.world.schema import Guarded, wordings

MAX_CALLS = 1000  # that one worker runs at once; each mostly waits, on a model or a lock

_PAGE = Path(__file__).with_name("page")

router = APIRouter(tags=["world"])


@router.get("/v1/world")
def about(call: PlayerCall, language: shapes.QueryId = None) -> shapes.About:
    """The world's characters, and some things to say at the start."""
    world = call.engine.world
    tag = language if language in world.languages else base_of(language or "")
    scene = world.scene(world.initial_state(), tag, character=world.character(None))
    listed = possibilities_for_player(scene)
    intents = [world.spec.actions[one.action] for one in listed]
    said = [
        wordings(one.examples, scene.language)
        for one in (*intents, *world.spec.lookups.values())
        if scene.tells(one)
    ]
    return shapes.About(
        name=world.name,
        languages=world.spec.languages,
        characters=[
            shapes.Character(id=id, name=scene.name_of(id)) for id in world.spec.characters
        ],
        examples=[one[0] for one in said if one][:6],
        player=call.caller.player,
        may_rewind=call.caller.player is None or world.spec.players_may_rewind,
    )


@router.get("/v1/knowledge/search")
def search_documents(call: PlayerCall, q: Words, k: Limit = 6) -> Page[Passage]:
    """A token finds no document that is secret in any way."""

    def allows(guard: Guarded) -> bool:
        return call.caller.player is None or guard == Guarded()

    return Page(items=call.engine.knowledge.search_among(q, k, allows))


@router.get("/healthz")
def health(request: Request) -> shapes.Health:
    """200 if the database answers now, and otherwise 503."""
    request.app.state.engine.turns.database.check(seconds=2)
    return shapes.Health(status="ok")


@router.get("/metrics", responses={200: {"content": {"text/plain": {}}}})
def get_metrics(call: GameCall) -> Response:
    return PlainTextResponse(metrics.exposition())


@router.get("/", include_in_schema=False)
@router.get("/page/{name}", include_in_schema=False)
async def playground(request: Request) -> FileResponse:
    name = request.path_params.get("name", "index.html")
    if name not in os.listdir(_PAGE):
        raise HTTPException(404)
    return FileResponse(_PAGE / name)


def make_app(engine: Engine, settings: Settings, reload: bool = False) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        anyio.to_thread.current_default_thread_limiter().total_tokens = MAX_CALLS
        yield
        await asyncio.gather(*app.state.running, return_exceptions=True)
        engine.close()

    app = FastAPI(
        title=f"Forsooth: {engine.world.name}",
        version=version("forsooth"),
        lifespan=lifespan,
        docs_url=None,  # those pages load scripts from elsewhere
        redoc_url=None,
        redirect_slashes=False,
        responses=RESPONSES,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.engine, app.state.settings, app.state.running = engine, settings, set()
    app.state.reloader = Reloader(engine) if reload else None
    for routes in (threads.router, players.router, router):
        app.include_router(routes)
    describe(app, engine.world, secured=bool(settings.api_key))

    async def refuse(request: Request, error: Any) -> Response:
        answer = explain(error, request.scope)
        if answer.status == 405:  # Starlette names only the first matching route's methods
            path = app.openapi()["paths"].get(
                getattr(request.scope.get("route"), "path_format", ""), ["get"]
            )
            answer.headers["Allow"] = ", ".join(path).upper()
        return answer.response()

    app.add_exception_handler(HTTPException, refuse)
    app.add_exception_handler(RequestValidationError, refuse)
    app.add_middleware(Gate, settings=settings, world=engine.world.name)
    if settings.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.origins,
            allow_methods=["*"],
            allow_headers=["Authorization", "Idempotency-Key", "X-Request-Id"],
            expose_headers=["Retry-After", "X-Request-Id"],
        )
    return app
