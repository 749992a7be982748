"""A checkpointer for one turn: it holds the graph's write back until the turn commits."""

import json
from collections.abc import Sequence
from copy import deepcopy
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
from psycopg import ClientCursor

from forsooth.storage.database import Connection

# State is plain JSON, so nothing that is stored may name a class to import.
_SERDE = JsonPlusSerializer(allowed_msgpack_modules=None)

_READ = """
    SELECT checkpoint, metadata, '' AS channel, '' AS type, NULL AS blob
    FROM checkpoints WHERE thread_id = %(name)s
    UNION ALL SELECT NULL, NULL, channel, type, blob
    FROM checkpoint_blobs WHERE thread_id = %(name)s ORDER BY channel"""
_CLEAR = """
    DELETE FROM checkpoints WHERE thread_id = %(name)s;
    DELETE FROM checkpoint_blobs WHERE thread_id = %(name)s AND channel <> ALL(%(kept)s)"""
_CHECKPOINT = """
    INSERT INTO checkpoints (thread_id, checkpoint_id, checkpoint, metadata)
    VALUES (%s, %s, %s, %s)"""
_BLOB = """
    INSERT INTO checkpoint_blobs (thread_id, channel, version, type, blob)
    VALUES (%s, %s, %s, %s, %s)"""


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
        self._stored: ChannelVersions = {}

    @property
    def values(self) -> dict[str, Any]:
        return self._latest.checkpoint["channel_values"] if self._latest else {}

    def read(self, connection: Connection) -> "TurnSaver":
        rows = connection.execute(_READ, {"name": self._name}).fetchall()
        if rows:
            checkpoint, metadata = rows[0]["checkpoint"], rows[0]["metadata"]
            for row in rows[1:]:
                value = _SERDE.loads_typed((row["type"], row["blob"]))
                checkpoint["channel_values"][row["channel"]] = value
            self.put(self.config, checkpoint, metadata, {})
            self._stored = dict(checkpoint["channel_versions"])
        return self

    def copy_as(self, name: str, **values: Any) -> "TurnSaver":
        assert self._latest
        saver, checkpoint = TurnSaver(name), deepcopy(self._latest.checkpoint)
        checkpoint["channel_values"] |= values
        saver.put(saver.config, checkpoint, self._latest.metadata, {})
        return saver

    def clear(self) -> None:
        self._latest, self._stored = None, {}

    def write(self, connection: Connection) -> None:
        """Replace the thread's checkpoint. One is enough: the past is in the ledger.

        These are the stock saver's rows, in one round trip where it would take eight.
        """
        assert self._latest
        checkpoint = self._latest.checkpoint
        values, versions = checkpoint["channel_values"], checkpoint["channel_versions"]
        blobs = [name for name, value in values.items() if isinstance(value, dict | list)]
        kept = [name for name in blobs if self._stored.get(name) == versions[name]]
        inline = {name: value for name, value in values.items() if name not in blobs}
        row = (
            json.dumps({**checkpoint, "channel_values": inline}),
            json.dumps(self._latest.metadata),
        )
        with ClientCursor(connection) as cursor:
            statements = [
                cursor.mogrify(_CLEAR, {"name": self._name, "kept": kept}),
                cursor.mogrify(_CHECKPOINT, [self._name, checkpoint["id"], *row]),
            ]
            for name in set(blobs) - set(kept):
                blob = [self._name, name, versions[name], *_SERDE.dumps_typed(values[name])]
                statements.append(cursor.mogrify(_BLOB, blob))
            cursor.execute(";".join(statements))

    def erase(self, connection: Connection) -> None:
        PostgresSaver(connection).delete_thread(self._name)

    def get_next_version(self, current: str | None, channel: None) -> str:
        """The stock form without its random part, which only tells branches apart."""
        return f"{int(str(current or 0).partition('.')[0]) + 1:032}"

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
