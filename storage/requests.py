"""Request ids, which make a retry safe. A turn's is kept in the ledger, and any other's here."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from forsooth.storage.database import Connection
from forsooth.world.errors import RequestConflictError
from forsooth.world.text import checked_id


@dataclass(frozen=True)
class Request:
    """A caller's id for one call, and a digest of what the call asked for."""

    id: str
    digest: str


def as_request(id: str | None, call: dict[str, Any]) -> Request | None:
    if id is None:
        return None
    try:
        text = json.dumps(call, sort_keys=True, default=repr)
    except (TypeError, ValueError, RecursionError):  # not JSON, so the validator will refuse it
        text = call["kind"]
    return Request(checked_id(id, "request id"), hashlib.sha256(text.encode()).hexdigest()[:24])


def once(
    connection: Connection,
    owner: Literal["thread", "collection"],
    key: int,
    request: Request | None,
    work: Callable[[], int],
) -> int:
    """Do the `work`, or return its first result if this request is a retry.

    Call it in a transaction that has locked the owner's row.
    """
    if request is None:
        return work()
    find = f"SELECT digest, answer FROM forsooth_requests WHERE {owner} = %s AND id = %s"
    if row := connection.execute(find, [key, request.id]).fetchone():
        if row["digest"] != request.digest:
            raise RequestConflictError("This request id was used with other input. Use a new one.")
        return int(row["answer"])
    answer = work()
    connection.execute(
        f"INSERT INTO forsooth_requests ({owner}, id, digest, answer) VALUES (%s, %s, %s, %s)",
        [key, request.id, request.digest, answer],
    )
    return answer
