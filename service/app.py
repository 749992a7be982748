"""Puts the service together, with the routes that are about the world as a whole."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version
from typing import Any

import anyio.to_thread
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import compile_path

from forsooth.engine import Engine
from forsooth.reloading import Reloader
from forsooth.service import completions, metrics, players, playground, shapes, threads
from forsooth.service.calls import GameCall, PlayerCall, follow
from forsooth.service.errors import RESPONSES
from forsooth.service.gate import Gate, explain
from forsooth.service.openapi import describe
from forsooth.service.shapes import Limit, Page, Words
from forsooth.settings import Settings
from forsooth.world.schema import Guarded
from forsooth.world.turns.results import Passage

MAX_CALLS = 1000  # calls that one worker runs at once; most wait on a model or a lock

router = APIRouter(tags=["world"])


@router.get("/v1/world")
def about(call: PlayerCall, language: shapes.QueryId = None) -> shapes.About:
    """The world's characters, and some things to say at the start."""
    return call.about(language)


@router.get("/v1/knowledge/search")
def search_documents(call: PlayerCall, q: Words, k: Limit = 6) -> Page[Passage]:
    """A token finds no document that is secret in any way."""

    def allows(guard: Guarded) -> bool:
        return call.caller.player is None or guard == Guarded()

    return Page(items=call.engine.knowledge.search_among(q, k, allows))


@router.get("/healthz")
def health(request: Request) -> shapes.Health:
    """200 if the database answers now, and otherwise 503."""
    request.app.state.engine.store.database.check(seconds=2)
    return shapes.Health(status="ok")


@router.get("/metrics", responses={200: {"content": {"text/plain": {}}}})
def get_metrics(call: GameCall) -> Response:
    return PlainTextResponse(metrics.exposition())


async def watch(reloader: Reloader | None) -> None:
    """Poll the world's files, so that a fault is logged when it is saved, not at the next call."""
    while reloader:
        await follow(reloader)
        await asyncio.sleep(0.3)


def make_app(engine: Engine, settings: Settings, reload: bool = False) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        anyio.to_thread.current_default_thread_limiter().total_tokens = MAX_CALLS
        watching = asyncio.create_task(watch(app.state.reloader))
        yield
        watching.cancel()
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
    app.state.engine = engine
    app.state.settings = settings
    app.state.running = set()
    app.state.reloader = Reloader(engine) if reload else None
    for routes in (threads.router, players.router, playground.router, router):
        app.include_router(routes)
    completions.add_to(app)
    # Describing the routes takes a quarter of a second, so it waits until someone asks.
    document = partial(describe, app, engine.world, secured=bool(settings.api_key))
    app.openapi = cache(document)  # type: ignore[method-assign]

    async def refuse(request: Request, error: Any) -> Response:
        answer = explain(error, request.scope)
        if answer.status == 405:  # Starlette names only the first matching route's methods
            paths, asked = app.openapi()["paths"], request.scope["path"]
            fitting = (paths[path] for path in paths if compile_path(path)[0].match(asked))
            answer.headers["Allow"] = ", ".join(next(fitting, ["get"])).upper()
        return answer.response()

    app.add_exception_handler(HTTPException, refuse)
    app.add_exception_handler(RequestValidationError, refuse)
    app.add_middleware(Gate, settings=settings, world=engine.world.name)
    if settings.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.origins,
            allow_methods=["*"],
            allow_headers=["*"],  # OpenAI's SDK sends many of its own,
            expose_headers=["Retry-After", "X-Request-Id"],
        )
    return app
