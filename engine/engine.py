"""`Engine`: one world, on one database, with or without a model."""

import logging
import os
from collections.abc import Callable, Mapping
from typing import Any, Self

from forsooth import exports
from forsooth.graph.build import compile_graph
from forsooth.graph.cast import Cast
from forsooth.language.model import ChatModel, Model, as_model
from forsooth.recall.embeddings import Embedder, embedder
from forsooth.recall.index import Collection
from forsooth.recall.memories import Memories, as_memory
from forsooth.recall.retriever import Retriever
from forsooth.recall.vectors import open_vectors
from forsooth.settings import Settings
from forsooth.storage import ledger
from forsooth.storage.database import Database
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.local import LocalServer
from forsooth.storage.locks import Locks
from forsooth.storage.migrations import migrate
from forsooth.thread import Thread
from forsooth.tools.toolbox import Toolbox
from forsooth.turns import Turns
from forsooth.world.errors import ModelError
from forsooth.world.text import checked_id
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
        self._tools, self._model = tools, choose_model(model, settings)
        cast = self._cast(world)
        model_of_words = choose_embedder(settings)
        self._database = open_database(settings, postgres_uri)
        try:
            vectors = open_vectors(self._database, model_of_words) if model_of_words else None
            self._retriever = Retriever(self._database, vectors)
            self._locks = Locks(self._database)
            self._use(cast)
        except BaseException:
            self._database.close()
            raise

    def _cast(self, world: str | os.PathLike[str] | World) -> Cast:
        loaded = World.load(world)
        return Cast(loaded, Toolbox(loaded, self._tools), self._model)

    def _use(self, cast: Cast) -> None:
        """Threads opened from now on follow this world."""
        turns = Turns(cast.world, compile_graph(cast, None), self._retriever, self._locks)
        for name, reason in turns.knowledge.ingest_own().skipped.items():
            logging.getLogger("forsooth").warning("Skipped %s: %s.", name, reason)
        self.world, self.knowledge, self._turns = cast.world, turns.knowledge, turns

    def thread(
        self, id: str, *, player: str | None = None, state: Mapping[str, Any] | None = None
    ) -> Thread:
        """Open a thread, making it if it is new. `state` is laid over the world's defaults."""
        return Thread(self._turns, id, player, state)

    def restore(
        self, export: object, id: str, *, player: str | None = None, request_id: str | None = None
    ) -> Thread:
        """Make a new thread from `Thread.export()`, or from its JSON text.

        It is the exported player's, unless `player` names another.
        """
        exports.restore(self._turns, export, id, player, "restore", request_id)
        return self.thread(id)

    def memory(self, player: str, character: str | None = None) -> Memories:
        """What a character remembers of a player. The default is the world's first character."""
        whose = Collection(
            self.world.name, self.world.character(character), checked_id(player, "player id")
        )
        return Memories(self._turns.retriever, whose)

    def export_player(self, player: str) -> dict[str, Any]:
        """All that this world holds on a player, as JSON. That includes rewound memories."""
        with self._database.snapshot() as connection:
            threads = ledger.threads_of(
                connection, self.world.name, checked_id(player, "player id")
            )
            rows = connection.execute(
                """SELECT id, text, details, name::json->>1 AS character
                FROM forsooth_entries JOIN forsooth_collections c ON c.key = collection
                WHERE world = %s AND player = %s ORDER BY id""",
                [self.world.name, player],
            ).fetchall()
            return {
                "format": "forsooth-player",
                "version": 1,
                "world": self.world.name,
                "player": player,
                "threads": [exports.export(connection, thread) for thread in threads],
                "memories": [
                    {"character": row.pop("character")}
                    | as_memory(**row).model_dump(mode="json", exclude={"score"})
                    for row in rows
                ],
            }

    def erase_player(self, player: str) -> None:
        """Erase the player's threads and memories in this world, from every table, at once."""
        whose = [self.world.name, checked_id(player, "player id")]
        with self._database.transaction() as connection:
            threads = ledger.threads_of(connection, *whose)
            for thread in threads:
                ledger.hold_thread(connection, thread)
            for table in ("forsooth_collections", "forsooth_rates"):
                connection.execute(f"DELETE FROM {table} WHERE world = %s AND player = %s", whose)
            for thread in threads:
                self._turns.erase(connection, thread)

    def _find(self, id: str) -> ThreadRow | None:
        """Unlike `thread`, it never makes one."""
        with self._database.connection() as connection:
            return ledger.find_thread(connection, self.world.name, checked_id(id, "thread id"))

    def _erase_world(self) -> None:
        with self._database.transaction() as connection:
            for table in ("forsooth_collections", "forsooth_documents"):
                connection.execute(f"DELETE FROM {table} WHERE world = %s", [self.world.name])
            for thread in ledger.list_threads(connection, self.world.name, None, None, 2**31):
                self._turns.erase(connection, thread)

    def close(self) -> None:
        """Close the connections. A private server stays up for the next start."""
        self._locks.close()
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Engine {self.world.name}>"


def open_database(settings: Settings, uri: str | None = None) -> Database:
    given = uri or settings.postgres_uri
    database = Database(
        (lambda: given) if given else LocalServer(settings.home, bool(settings.embeddings)).start,
        settings.connections,
    )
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


def choose_embedder(settings: Settings) -> Embedder | None:
    if not settings.embeddings:
        return None
    return embedder(
        settings.embeddings, settings.openai_key, settings.embeddings_url or settings.openai_url
    )
