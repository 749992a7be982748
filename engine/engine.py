"""`Engine`: one world, on one database, with or without a model."""

import logging
from collections.abc import Mapping
from typing import Any, Self

from langchain_core.runnables import Runnable

from forsooth import exports
from forsooth.awaiting import awaitable
from forsooth.graph.turn import Dependencies
from forsooth.models.chat import ChatModel, Model, as_judge, as_model
from forsooth.models.embeddings import Embedder, embedder
from forsooth.recall.memories import Memories, follow_renames
from forsooth.recall.retriever import Retriever
from forsooth.recall.vectors import open_vectors
from forsooth.runnable import as_runnable
from forsooth.settings import Settings
from forsooth.storage.database import Database
from forsooth.storage.index import Collection
from forsooth.storage.local import LocalServer
from forsooth.storage.locks import Locks
from forsooth.storage.migrations import migrate
from forsooth.store import ThreadStore
from forsooth.thread import Thread
from forsooth.tools.toolbox import Replacements, Toolbox
from forsooth.understanding.matcher import Matcher
from forsooth.world.errors import ModelError
from forsooth.world.text import checked_id
from forsooth.world.world import World, WorldSource


class Engine:
    """Plays one world, and keeps its threads and memories in PostgreSQL.

    It is safe to share between threads, and any number of engines may share a database.

    Args:
        world: A bundled world's name, a folder or a mapping.
        postgres_uri: The database. By default, the setting POSTGRES_URI, or else a private server.
        model: A model's name, a LangChain chat model or a `ScriptedModel`. None follows the
            settings, and False means no model.
        tools: Functions that replace those of the world's `tools.py`.
        judge: The model that checks the first one's words, in any form that `model` takes.

    Raises:
        WorldError: The world's files are at fault. The message names the file and the line.
        InputError: A setting is at fault.
        ModelError: A model is named, and no server is set for it.
        DatabaseError: The database cannot be reached.
    """

    def __init__(
        self,
        world: WorldSource,
        *,
        postgres_uri: str | None = None,
        model: object = None,
        tools: Replacements | None = None,
        judge: object = None,
    ) -> None:
        settings = self._settings = Settings.read()
        self._tools, self._model = tools, choose_model(model, settings)
        self._judge = choose_judge(judge, self._model, settings)
        deps = self._dependencies(World.load(world))
        model_of_words = choose_embedder(settings)
        self._database = open_database(settings, postgres_uri)
        try:
            vectors = None
            if model_of_words:
                vectors = open_vectors(self._database, model_of_words, settings.model_timeout)
            self._retriever = Retriever(self._database, vectors, settings.encodes)
            self._locks = Locks(self._database)
            self._use(deps)
        except BaseException:
            self._database.close()
            raise

    def _dependencies(self, world: World) -> Dependencies:
        toolbox = Toolbox(world, self._tools)
        matcher = Matcher(world, self._settings.encodes)
        limits = self._settings.prompt_chars, self._settings.daily_tokens
        return Dependencies(world, toolbox, matcher, self._model, self._judge, *limits)

    def _use(self, deps: Dependencies) -> None:
        store = ThreadStore(deps, self._retriever, self._locks)
        follow_renames(self._retriever, deps.world)
        for name, reason in store.knowledge.ingest_own().skipped.items():
            logging.getLogger("forsooth").warning("Skipped %s: %s.", name, reason)
        # `store` is for the service and the commands, and no part of the public interface.
        self.world = deps.world
        self.knowledge = store.knowledge
        self.store = store

    def follow(self, world: World) -> None:
        """Use this world for threads that are opened from now on. `Reloader` calls this."""
        self._use(self._dependencies(world))

    def thread(
        self,
        id: str,
        *,
        player: str | None = None,
        state: Mapping[str, Any] | None = None,
        own_memories: bool = False,
    ) -> Thread:
        """Open a thread, making it if it is new.

        Args:
            id: The thread's id: any text of 1 to 200 characters.
            player: The id of the player whom a new thread belongs to.
            state: Values that a new thread has in place of the world's defaults.
            own_memories: If true, it neither draws on its player's other threads nor adds to them.

        Returns:
            The thread.

        Raises:
            InputError: An id or the state is at fault.
            ConflictError: The thread exists, and was made with other arguments.
        """
        return Thread.open(self.store, id, player, state, own_memories)

    def restore(
        self, export: object, id: str, *, player: str | None = None, request_id: str | None = None
    ) -> Thread:
        """Make a thread from an export.

        Args:
            export: What `Thread.export()` returned, or its JSON text.
            id: The new thread's id.
            player: The player whom it belongs to. By default, the exported one.
            request_id: An id of your choice, which makes a retry safe.

        Returns:
            The new thread.

        Raises:
            ConflictError: The export is damaged, or a thread has that id already.
        """
        exports.restore(self.store, export, id, player, "restore", request_id)
        return self.thread(id)

    arestore = awaitable(restore)

    def as_runnable(self) -> Runnable[Any, dict[str, Any]]:
        """Return a Runnable that takes whole turns. Its config names `thread_id` and `player`."""
        return as_runnable(self.thread, self.world.name)

    def memory(self, player: str, character: str | None = None) -> Memories:
        """Open a character's memories of a player.

        Args:
            player: The player's id.
            character: The character's id. By default, the world's first.

        Returns:
            The memories, which all of that player's threads share.

        Raises:
            NotFoundError: There is no such character.
        """
        whose = Collection(
            self.world.name, self.world.character(character), checked_id(player, "player id")
        )
        return Memories(self._retriever, whose)

    def export_player(self, player: str) -> dict[str, Any]:
        """Export all that this world holds on a player.

        Args:
            player: The player's id.

        Returns:
            Their threads and memories as JSON, including the memories of turns that were undone.
        """
        return exports.export_player(self.store, checked_id(player, "player id"))

    def erase_player(self, player: str) -> None:
        """Erase a player's threads and memories in this world, from every table, at once.

        Args:
            player: The player's id.
        """
        self.store.erase_player(checked_id(player, "player id"))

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
    """Connect to `uri`, the settings' database or the private server, and migrate its tables."""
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
    """Return the model that `Engine`'s `model` argument and the settings call for, if any."""
    if isinstance(given, str) and not settings.has_model:
        raise ModelError(f"The model {given!r} needs OPENAI_API_KEY or OPENAI_BASE_URL.")
    if isinstance(given, str) or (given is None and settings.has_model):
        name = given if isinstance(given, str) else settings.model
        return ChatModel.openai(
            name,
            settings.openai_key,
            settings.openai_url,
            settings.model_timeout,
            settings.model_options,
        )
    return as_model(given, settings.model_timeout)


def choose_judge(given: object, model: Model | None, settings: Settings) -> Model | None:
    """Return the judge for `model`, which is the model itself unless another is named."""
    given = settings.judge if given is None else given
    if model is None:
        return None
    if isinstance(given, str) and given != "off":
        return choose_model(given, settings)
    return as_judge(given, model, settings.model_timeout)


def choose_embedder(settings: Settings) -> Embedder | None:
    """Return the model for vector search, if the settings name one."""
    if not settings.embeddings:
        return None
    key, url = settings.embeddings_key or settings.openai_key, settings.embeddings_url
    return embedder(settings.embeddings, key, url or settings.openai_url, settings.model_timeout)
