"""`Engine`: one world, on one database, with or without a model."""

import os
from collections.abc import Callable, Mapping
from typing import Any, Self

from forsooth.graph.build import compile_graph
from forsooth.graph.cast import Cast
from forsooth.language.model import ChatModel, Model, as_model
from forsooth.settings import Settings
from forsooth.storage.database import Database
from forsooth.storage.local import LocalServer
from forsooth.storage.migrations import migrate
from forsooth.thread import Thread
from forsooth.tools.toolbox import Toolbox
from forsooth.turns import Turns
from forsooth.world.errors import ModelError
from forsooth.world.world import World


class Engine:
    """Safe to share between threads. Any number of engines and processes may share a database.

    `world` is a bundled name or a folder. `model` is None to follow the settings, False for no
    model, a model's name, a LangChain chat model or a `ScriptedModel`. `tools` replaces
    functions of the world's `tools.py`, by name.
    """

    def __init__(
        self,
        world: str | os.PathLike[str] | World,
        *,
        postgres_uri: str | None = None,
        model: object = None,
        tools: Mapping[str, Callable[..., Any]] | None = None,
    ) -> None:
        settings = Settings.read()
        self.world = World.load(world)
        cast = Cast(self.world, Toolbox(self.world, tools), choose_model(model, settings))
        self._database = open_database(settings, postgres_uri)
        self._turns = Turns(self.world, compile_graph(cast, None), self._database)

    def thread(
        self, id: str, *, player: str | None = None, state: Mapping[str, Any] | None = None
    ) -> Thread:
        """Open a thread, making it if it is new. `state` is laid over the world's defaults."""
        return Thread(self._turns, id, player, state)

    def close(self) -> None:
        """Close the connections. A private server stays up for the next start."""
        self._turns.close()
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Engine {self.world.name}>"


def open_database(settings: Settings, uri: str | None = None) -> Database:
    given = uri or settings.postgres_uri
    database = Database((lambda: given) if given else LocalServer(settings.home).start)
    try:
        migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def choose_model(given: object, settings: Settings) -> Model | None:
    if isinstance(given, str) and not settings.has_model:
        raise ModelError(f"The model {given!r} needs OPENAI_API_KEY or OPENAI_BASE_URL.")
    if isinstance(given, str) or (given is None and settings.has_model):
        name = given if isinstance(given, str) else settings.model
        return ChatModel.openai(
            name, settings.openai_key, settings.openai_url, settings.model_timeout
        )
    return as_model(given, settings.model_timeout)
