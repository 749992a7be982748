"""A thread as versioned JSON, and back. A fork is an export that is restored at once."""

import hashlib
import json
import re
from typing import Any, Literal

from pydantic import (
    AwareDatetime,
    BaseModel,
    ConfigDict,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
)

from forsooth.language.decision import Focus
from forsooth.language.prompts import Message
from forsooth.recall import index
from forsooth.recall.memories import entry_for
from forsooth.sitting import Sitting, collection_of
from forsooth.storage import ledger, timeline
from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.requests import as_request
from forsooth.storage.saver import TurnSaver
from forsooth.turns import Turns
from forsooth.world.changes import upsert
from forsooth.world.errors import ConflictError, InputError, WorldError
from forsooth.world.results import Order, Turn
from forsooth.world.text import checked_id, decode
from forsooth.world.world import World

FORMAT = "forsooth-thread"
VERSION = 1


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Moment(_Part):
    parent: NonNegativeInt
    focus: Focus
    orders: list[Order] = []
    state: dict[str, Any] | None = None
    messages: list[Message] = []
    timeline: list[tuple[PositiveInt, PositiveInt | None]] = []


class _Step(_Part):
    turn: Turn
    moment: _Moment


class _Learned(_Part):
    character: str
    turn: PositiveInt
    text: str
    kind: Literal["told", "happened"]
    at: AwareDatetime
    game_date: str = ""
    topic: str = ""


class _Export(_Part):
    format: str
    version: int
    world: str
    thread: str
    player: str | None
    initial: dict[str, Any]
    head: NonNegativeInt
    ledger: list[_Step]
    saves: dict[str, NonNegativeInt]
    memories: list[_Learned]
    checksum: str


def export(connection: Connection, row: ThreadRow) -> dict[str, Any]:
    """Call it in a transaction that sees one snapshot."""
    memories = connection.execute(
        """SELECT name::json->>1 AS character, turn, text, details
        FROM forsooth_entries e JOIN forsooth_collections c ON c.key = e.collection
        WHERE e.thread = %s ORDER BY id""",
        [row.key],
    )
    data = {
        "format": FORMAT,
        "version": VERSION,
        "world": row.world,
        "thread": row.id,
        "player": row.player,
        "initial": row.initial,
        "head": row.head,
        "ledger": ledger.rows(connection, row),
        "saves": timeline.saves(connection, row),
        "memories": [{**one.pop("details"), **one} for one in memories],
    }
    return data | {"checksum": _checksum(data)}


def restore(
    turns: Turns, given: object, id: str, player: str | None, kind: str, request_id: str | None
) -> None:
    """Make the thread `id` from an export, whole or not at all."""
    data = _read(given, turns.world)
    player = data.player if player is None else player
    player = None if player is None else checked_id(player, "player id")
    source = data.thread if kind == "fork" else data.checksum  # a fork's source moves on
    call = {"kind": kind, "of": source, "player": player}
    name, request = turns.name(checked_id(id, "thread id")), as_request(request_id, call)
    with turns.locks.hold(name), turns.database.transaction() as connection:
        if row := ledger.find_thread(connection, data.world, id):
            if request and ledger.earlier_turn(connection, row, request):
                return
            if row.turns or row.player not in (player, None if kind == "restore" else player):
                raise ConflictError(
                    f"The thread {id!r} exists. Use a new id, or delete() it first."
                )
            turns.erase(connection, row)
        row = ledger.create_thread(connection, data.world, id, player, data.initial)
        if row is None:
            raise ConflictError(
                f"The thread {id!r} was made just now by another call. Use a new id."
            )
        steps = [
            (one.turn, one.moment.model_dump(mode="json", exclude_unset=True))
            for one in data.ledger
        ]
        ledger.copy_in(connection, row, steps)
        for slot, number in data.saves.items():
            timeline.save(connection, row, checked_id(slot, "save's name"), number)
        for character in sorted({one.character for one in data.memories}):
            kept = [one for one in data.memories if one.character == character]
            entries = [
                entry_for(one.text, one.kind, one.at, one.game_date, one.topic) for one in kept
            ]
            for one, entry in zip(kept, entries, strict=True):
                entry.thread, entry.turn = row.key, one.turn
            index.add(connection, collection_of(row, character), entries)
        sitting = Sitting(turns, row, TurnSaver(name), call)
        past = timeline.at(connection, row, row.turns)
        try:
            sitting.jump(past, "loaded")
        except WorldError as error:
            raise ConflictError(f"The export does not fit this world: {error}") from None
        row.head = sitting.parent = data.head
        sitting.commit(connection, request)


def _read(given: object, world: World) -> _Export:
    try:
        text = decode(given) if isinstance(given, bytes) else given
        raw = json.loads(text if isinstance(text, str) else json.dumps(text))
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"The export is not whole JSON: {error}.") from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise InputError(f'This is not a thread\'s export: its "format" is not "{FORMAT}".')
    if type(version := raw.get("version")) is not int or not 1 <= version <= VERSION:
        raise ConflictError(
            f"The export's version is {version!r}, and this Forsooth reads up to {VERSION}. "
            "A newer export needs a newer Forsooth."
        )
    try:
        data = _Export.model_validate(raw)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise ConflictError(f"The export is damaged at {where}: {first['msg']}.") from None
    if data.world != world.name:
        raise ConflictError(f"The export is of the world {data.world!r}, not of {world.name!r}.")
    if raw.pop("checksum") != _checksum(raw):
        raise ConflictError("The export is damaged or was edited: its checksum does not match.")
    if re.search(r"[\ud800-\udfff]|(?<!\\)(\\\\)*\\u0000", json.dumps(raw, ensure_ascii=False)):
        raise ConflictError("The export is damaged: it holds a NUL or a broken surrogate.")
    _check_order(data)
    return data


def _check_order(data: _Export) -> None:
    """The checksum shows accidents. Anyone can compute it, so it does not show that this holds."""
    numbers = [data.head, *data.saves.values(), *(one.turn for one in data.memories)]
    sound, state = max(numbers) <= len(data.ledger), data.initial
    for at, step in enumerate(data.ledger, 1):
        moment = step.moment
        sound &= step.turn.number == at and moment.parent < at
        sound &= all(first <= (last or at) <= at for first, last in moment.timeline)
        if moment.state is not None:
            state = moment.state
            sound &= {"messages", "timeline"} <= moment.model_fields_set
            continue
        sound &= at % timeline.SNAPSHOT_EVERY != 0 and "state" not in moment.model_fields_set
        try:
            state = upsert(state, map(vars, step.turn.receipt.changes))
        except (AttributeError, TypeError):
            sound = False
    if not sound:
        raise ConflictError("The export is damaged: its turns are not whole and in order.")


def _checksum(data: dict[str, Any]) -> str:
    """The same after any JSON library's round trip, which may reorder keys or write 1.0 as 1."""
    plain = json.loads(json.dumps(data), parse_int=float)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()
