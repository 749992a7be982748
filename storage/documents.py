"""Which documents a world has read in, each with a digest of what was read."""

from forsooth.storage import index
from forsooth.storage.database import Connection


def digests(connection: Connection, world: str, prefix: str) -> dict[str, str]:
    query = "SELECT id, digest FROM forsooth_documents WHERE world = %s AND starts_with(id, %s)"
    return {row["id"]: row["digest"] for row in connection.execute(query, [world, prefix])}


def put(
    connection: Connection,
    world: str,
    id: str,
    digest: str,
    entries: list[index.Entry],
    folders: list[str],
) -> None:
    drop(connection, world, id)
    key = connection.execute(
        "INSERT INTO forsooth_documents (world, id, digest, folders)"
        " VALUES (%s, %s, %s, %s) RETURNING key",
        [world, id, digest, folders],
    ).fetchall()[0]["key"]
    for entry in entries:
        entry.document = key
    index.add(connection, index.Collection(world), entries)


def drop(connection: Connection, world: str, id: str) -> None:
    index.lock(connection, index.Collection(world))
    find = "SELECT key FROM forsooth_documents WHERE world = %s AND id = %s"
    if row := connection.execute(find, [world, id]).fetchone():
        index.remove_document(connection, row["key"])
        connection.execute("DELETE FROM forsooth_documents WHERE key = %s", [row["key"]])


def claim(connection: Connection, world: str, prefix: str, folder: str, ids: list[str]) -> int:
    """Record that a world's folder has exactly these documents under `prefix`.

    Those that no folder has any longer are dropped. Returns the number of documents that
    this folder lacks, and another copy of the world still uses.
    """
    index.lock(connection, index.Collection(world))
    rows = connection.execute(
        """UPDATE forsooth_documents SET folders = array_remove(folders, %(folder)s)
            || CASE WHEN id = ANY(%(ids)s) THEN ARRAY[%(folder)s] ELSE '{}' END
        WHERE world = %(world)s AND starts_with(id, %(prefix)s) RETURNING id, folders""",
        {"world": world, "prefix": prefix, "folder": folder, "ids": ids},
    ).fetchall()
    for row in rows:
        if not row["folders"]:
            drop(connection, world, row["id"])
    return sum(bool(row["folders"]) and folder not in row["folders"] for row in rows)
