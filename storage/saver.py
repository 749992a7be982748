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

from forsooth.storage.database import Connection

# State is plain JSON, so nothing that is stored may name a class to import.
_SERDE = JsonPlusSerializer(allowed_msgpack_modules=None)

# A value's row is always stored under this version, so that it is updated in place. New keys would
# leave dead index entries for every turn, and a long thread would slow down until the next vacuum.
_STORED = f"{0:032}"
_READ = """
    (SELECT checkpoint, metadata, '' AS channel, '' AS type, NULL::bytea AS blob FROM checkpoints
    WHERE thread_id = %(name)s AND checkpoint_ns = '' ORDER BY checkpoint_id DESC LIMIT 1)
    UNION ALL SELECT NULL, NULL, channel, type, blob
    FROM checkpoint_blobs WHERE thread_id = %(name)s ORDER BY channel"""
_WRITE = """
    WITH old AS (
        DELETE FROM checkpoints
        WHERE thread_id = %(name)s AND checkpoint_ns = '' AND checkpoint_id = %(old)s
    ), blobs AS (
        INSERT INTO checkpoint_blobs (thread_id, version, channel, type, blob)
        SELECT %(name)s, %(version)s, *
        FROM unnest(%(channels)s::text[], %(types)s::text[], %(blobs)b::bytea[])
        ON CONFLICT (thread_id, checkpoint_ns, channel, version)
        DO UPDATE SET type = excluded.type, blob = excluded.blob
    )
    INSERT INTO checkpoints (thread_id, checkpoint_id, checkpoint, metadata)
    VALUES (%(name)s, %(id)s, %(checkpoint)s, %(metadata)s)"""
_VALUES = ("state", "offer", "orders", "messages", "focus")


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
        self._stored_id: str | None = None

    @property
    def values(self) -> dict[str, Any]:
        return self._latest.checkpoint["channel_values"] if self._latest else {}

    def read(self, connection: Connection) -> "TurnSaver":
        rows = connection.execute(_READ, {"name": self._name}, binary=True).fetchall()
        if rows:
            checkpoint, metadata = rows[0]["checkpoint"], rows[0]["metadata"]
            for row in rows[1:]:
                value = _SERDE.loads_typed((row["type"], row["blob"]))
                checkpoint["channel_values"][row["channel"]] = value
            self.put(self.config, checkpoint, metadata, {})
            self._stored_id = checkpoint["id"]
        return self

    def copy_as(self, name: str, **values: Any) -> "TurnSaver":
        assert self._latest
        saver, checkpoint = TurnSaver(name), deepcopy(self._latest.checkpoint)
        checkpoint["channel_values"] |= values
        saver.put(saver.config, checkpoint, self._latest.metadata, {})
        return saver

    def clear(self) -> None:
        self._latest = None

    def write(self, connection: Connection) -> None:
        """Replace the thread's checkpoint. One is enough: the past is in the ledger.

        These are the stock saver's rows, in one statement where it would take several.
        """
        assert self._latest
        checkpoint = self._latest.checkpoint
        values, versions = checkpoint["channel_values"], checkpoint["channel_versions"]
        kept = [name for name in _VALUES if name in values]
        changed = {
            name: _SERDE.dumps_typed(values[name]) for name in kept if versions[name] != _STORED
        }
        # A channel that holds nothing needs no version, and a turn leaves many such.
        seen = checkpoint["versions_seen"]
        filled = {name for name in versions if name in values}
        row = {
            **checkpoint,
            "versions_seen": {
                node: {k: v for k, v in versions.items() if k in filled}
                for node, versions in seen.items()
                if versions.keys() & filled
            },
            "channel_values": {k: v for k, v in values.items() if k not in kept},
            "channel_versions": {name: versions[name] for name in filled}
            | dict.fromkeys(kept, _STORED),
        }
        parameters = {
            "name": self._name,
            "old": self._stored_id,
            "id": checkpoint["id"],
            "checkpoint": json.dumps(row),
            "metadata": json.dumps(self._latest.metadata),
            "version": _STORED,
            "channels": list(changed),
            "types": [kind for kind, _ in changed.values()],
            "blobs": [blob for _, blob in changed.values()],
        }
        connection.execute(_WRITE, parameters)

    def write_messages(self, connection: Connection) -> None:
        """Store the conversation again, after a reply in it has changed."""
        connection.execute(
            "UPDATE checkpoint_blobs SET type = %s, blob = %s"
            " WHERE thread_id = %s AND checkpoint_ns = '' AND channel = 'messages'",
            [*_SERDE.dumps_typed(self.values["messages"]), self._name],
        )

    def erase(self, connection: Connection) -> None:
        PostgresSaver(connection).delete_thread(self._name)

    def get_next_version(self, current: str | None, channel: None) -> str:
        """Return a version in the stock form, without the random part that tells branches apart."""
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
        """Store nothing.

        Pending writes let a failed run resume, but a failed turn is dropped whole.
        """
