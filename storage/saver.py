"""A checkpointer for one turn: it holds the graph's write back until the turn commits."""

from collections.abc import Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from forsooth.storage.database import Connection

# State is plain JSON, so nothing that is stored may name a class to import.
_SERDE = JsonPlusSerializer(allowed_msgpack_modules=None)


class TurnSaver(PostgresSaver):
    """Reads once, before the graph runs, and writes once, in the ledger's transaction.

    So no connection is held while a model or a tool is waited for. What it leaves in the
    database is an ordinary checkpoint, which the stock `PostgresSaver` reads.
    """

    def __init__(self, name: str) -> None:
        super().__init__(None, serde=_SERDE)  # type: ignore[arg-type]
        self.config: RunnableConfig = {"configurable": {"thread_id": name, "checkpoint_ns": ""}}
        self._name = name
        self._latest: CheckpointTuple | None = None

    @property
    def values(self) -> dict[str, Any]:
        return self._latest.checkpoint["channel_values"] if self._latest else {}

    def read(self, connection: Connection) -> "TurnSaver":
        self._latest = PostgresSaver(connection, serde=_SERDE).get_tuple(self.config)
        return self

    def clear(self) -> None:
        self._latest = None

    def write(self, connection: Connection) -> None:
        """Replace the thread's checkpoint. One is enough: the past is in the ledger."""
        assert self._latest
        checkpoint, metadata = self._latest.checkpoint, self._latest.metadata
        stock = PostgresSaver(connection, serde=_SERDE)
        stock.delete_thread(self._name)
        stock.put(self.config, checkpoint, metadata, checkpoint["channel_versions"])

    def erase(self, connection: Connection) -> None:
        PostgresSaver(connection).delete_thread(self._name)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self._latest

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        saved: RunnableConfig = {
            "configurable": {**self.config["configurable"], "checkpoint_id": checkpoint["id"]}
        }
        self._latest = CheckpointTuple(saved, checkpoint, metadata, None, [])
        return saved

    def put_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        """These would let a failed run go on from its middle. A failed turn is dropped whole."""
