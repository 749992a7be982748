"""Which documents a world has read in, each with a digest of what was read."""

from forsooth.storage import index
from forsooth.storage.database import Connection


def digests(connection: Connection, world: str, prefix: str) -> dict[str, str]:
    query = "SELECT id, digest FROM forsooth_documents WHERE world = %s AND starts_with(id, %s)"
    return {row["id"]: row["digest"] for row in connection.execute(query, [world, prefix])}


def put(
    connection: Connection, world: str, id: str, digest: str, entries: list[index.Entry]
) -> None:
    drop(connection, world, id)
    query = "INSERT INTO forsooth_documents (world, id, digest) VALUES (%s, %s, %s) RETURNING key"
    key = connection.execute(query, [world, id, digest]).fetchall()[0]["key"]
    for entry in entries:
        entry.document = key
    index.add(connection, index.Collection(world), entries)


def drop(connection: Connection, world: str, id: str) -> None:
    index.lock(connection, index.Collection(world))
    find = "SELECT key FROM forsooth_documents WHERE world = %s AND id = %s"
    if row := connection.execute(find, [world, id]).fetchone():
        index.remove_document(connection, row["key"])
        connection.execute("DELETE FROM forsooth_documents WHERE key = %s", [row["key"]])
