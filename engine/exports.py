"""A thread as versioned JSON, and back. A fork is an export that is restored at once."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
)

from forsooth.graph.channels import Exchange, Marks
from forsooth.recall.memories import as_memory, restored
from forsooth.rewinding import jump
from forsooth.storage import index, ledger, memories, timeline
from forsooth.storage.database import Connection
from forsooth.storage.ledger import ThreadRow
from forsooth.storage.old_turns import read_record
from forsooth.storage.players import lock_player
from forsooth.storage.requests import Request, as_request
from forsooth.storage.saver import TurnSaver
from forsooth.store import ThreadStore
from forsooth.understanding.reading import Focus
from forsooth.world.deadline import run_uninterrupted
from forsooth.world.errors import ConflictError, InputError, WorldError
from forsooth.world.rules.pending import OpenOrder
from forsooth.world.text import checked_id, decode
from forsooth.world.turns.records import TurnRecord
from forsooth.world.values.changes import applied, patched
from forsooth.world.world import World
from forsooth.writing import TurnWriter

FORMAT = "forsooth-thread"
VERSION = 2  # in version 1, a turn had no events
_UNSTORABLE = re.compile(r"[\ud800-\udfff]|(?<!\\)(\\\\)*\\u0000")
_BATCH = 500  # memories that are indexed at once

P = TypeVar("P", bound=BaseModel)


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Moment(_Part):
    """What the ledger keeps beside a turn. See `storage.timeline`."""

    parent: NonNegativeInt
    focus: Focus
    orders: list[OpenOrder] = []
    scene: dict[str, dict[str, Any]] = {}
    marks: Marks = {}
    state: dict[str, Any] | None = None
    messages: list[Exchange] = []
    timeline: list[tuple[PositiveInt, PositiveInt | None]] = []


class _Step(_Part):
    turn: Annotated[TurnRecord, BeforeValidator(read_record)]
    moment: _Moment


class _Learned(_Part):
    """A memory that was made in the thread."""

    character: str
    turn: PositiveInt
    text: str
    kind: Literal["told", "happened", "heard", "summary"]
    source: str | None = None
    at: AwareDatetime
    game_date: str = ""
    topic: str = ""
    replaces: str | None = None
    covers: list[PositiveInt] = []  # for a summary, the turns in it that told a fact


class _Export(_Part):
    format: str
    version: int
    world: str
    thread: str
    player: str | None
    initial: dict[str, Any]
    head: NonNegativeInt
    ledger: list[Any]  # each is a `_Step`, parsed when it is needed
    saves: dict[str, NonNegativeInt]
    saved_at: dict[str, AwareDatetime] = {}
    own_memories: bool = False
    seed: str | None = None
    memories: list[_Learned]
    checksum: str


def export(connection: Connection, row: ThreadRow) -> dict[str, Any]:
    """Call it in a transaction that sees one snapshot."""
    data: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "world": row.world,
        "thread": row.id,
        "player": row.player,
        "initial": row.initial,
        "head": row.head,
        "seed": row.seed,
        "ledger": ledger.rows(connection, row),
        "saves": timeline.saves(connection, row),
        "memories": [
            {**memory.pop("details"), **memory}
            for memory in memories.of_thread(connection, row.key)
        ],
    }
    if saves := timeline.dated_saves(connection, row):
        data["saved_at"] = {save["name"]: save["at"].astimezone(UTC).isoformat() for save in saves}
    data |= {"own_memories": True} if row.own_memories else {}
    return data | {"checksum": _checksum(data)}


def export_player(store: ThreadStore, player: str) -> dict[str, Any]:
    world = store.world.name
    with store.database.snapshot() as connection:
        return {
            "format": "forsooth-player",
            "version": VERSION,
            "world": world,
            "player": player,
            "threads": [
                export(connection, row) for row in ledger.threads_of(connection, world, player)
            ],
            "memories": [
                {"character": row.pop("character")}
                | as_memory(**row).model_dump(mode="json", exclude={"score"})
                for row in memories.of_player(connection, world, player)
            ],
        }


def restore(
    store: ThreadStore,
    given: object,
    id: str,
    player: str | None,
    kind: str,
    request_id: str | None,
) -> None:
    """Make the thread `id` from an export, whole or not at all."""
    data = _read(given, store.world)
    player = data.player if player is None else player
    player = None if player is None else checked_id(player, "player id")
    source = data.thread if kind == "fork" else data.checksum  # a fork's source moves on
    call = {"kind": kind, "of": source, "player": player}
    name = store.name(checked_id(id, "thread id"))
    request = as_request(request_id, call)

    def write(_: object) -> None:
        with store.locks.hold(name), store.database.transaction() as connection:
            lock_player(connection, data.world, player)
            if row := _new_row(store, connection, data, id, call, request):
                _fill(store, connection, row, data, call, request)

    run_uninterrupted(write)


def _new_row(
    store: ThreadStore,
    connection: Connection,
    data: _Export,
    id: str,
    call: dict[str, Any],
    request: Request | None,
) -> ThreadRow | None:
    """Create the thread's row, or return None if this request has already created it."""
    player = call["player"]
    if row := ledger.find_thread(connection, data.world, id):
        if request and ledger.earlier_turn(connection, row, request):
            return None
        if row.turns or row.player not in (player, None if call["kind"] == "restore" else player):
            raise ConflictError(f"The thread {id!r} exists. Use a new id, or delete() it first.")
        store.erase(connection, row)
    if row := ledger.create_thread(
        connection, data.world, id, player, data.initial, data.own_memories, _seed(data)
    ):
        return row
    raise ConflictError(f"The thread {id!r} was made just now by another call. Use a new id.")


def _fill(
    store: ThreadStore,
    connection: Connection,
    row: ThreadRow,
    data: _Export,
    call: dict[str, Any],
    request: Request | None,
) -> None:
    steps = (
        (step.turn, step.moment.model_dump(mode="json", exclude_unset=True))
        for step in _steps(data)
    )
    ledger.copy_in(connection, row, steps)
    for slot, number in data.saves.items():
        timeline.save(
            connection, row, checked_id(slot, "save's name"), number, data.saved_at.get(slot)
        )
    renamed = store.world.renamed_characters
    for character in sorted({memory.character for memory in data.memories}):
        kept = [memory for memory in data.memories if memory.character == character]
        for at in range(0, len(kept), _BATCH):
            entries = [
                restored(memory.text, memory.model_dump(mode="json"), row.key, memory.turn)
                for memory in kept[at : at + _BATCH]
            ]
            recall = store.recall(row, renamed.get(character, character))
            index.add(connection, recall.memories.collection, entries)
    writer = TurnWriter(store, row, TurnSaver(store.name(row.id)))
    try:
        record = jump(writer, timeline.at(connection, row, row.turns), call["kind"])
    except WorldError as error:
        raise ConflictError(f"The export does not fit this world: {error}") from None
    row.head = data.head
    writer.commit(connection, record, request, head=data.head)


def _seed(data: _Export) -> str | None:
    """Version 1 had the seed only in each turn's focus."""
    return data.seed or next((step.moment.focus.get("seed") for step in _steps(data)), None)


def _read(given: object, world: World) -> _Export:
    """Parse and verify an export.

    The ledger is left unparsed and is read one step at a time, to save memory.
    """
    try:
        text = decode(given) if isinstance(given, bytes) else given
        raw: Any = json.loads(text) if isinstance(text, str) else text
        ours = isinstance(raw, Mapping) and raw.get("format") == FORMAT
        checksum = _checksum(
            {k: v for k, v in raw.items() if k != "checksum"} if ours else {"": raw}
        )
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"The export is not whole JSON: {error}.") from None
    if not ours:
        raise InputError(f'This is not a thread\'s export: its "format" is not "{FORMAT}".')
    if type(version := raw.get("version")) is not int or not 1 <= version <= VERSION:
        raise ConflictError(
            f"The export's version is {version!r}, and this Forsooth reads up to {VERSION}. "
            "A newer export needs a newer Forsooth."
        )
    data = _valid(_Export, raw)
    if data.world != world.name:
        raise ConflictError(f"The export is of the world {data.world!r}, not of {world.name!r}.")
    in_order = _is_in_order(data)
    if data.checksum != checksum:
        raise ConflictError("The export is damaged or was edited: its checksum does not match.")
    parts = ({**raw, "ledger": None}, *data.ledger)
    if any(_UNSTORABLE.search(json.dumps(part, ensure_ascii=False)) for part in parts):
        raise ConflictError("The export is damaged: it holds a NUL or a broken surrogate.")
    if not in_order:
        raise ConflictError("The export is damaged: its turns are not whole and in order.")
    return data


def _valid(part: type[P], given: object, *place: str | int) -> P:
    try:
        return part.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, (*place, *first["loc"])))
        raise ConflictError(f"The export is damaged at {where}: {first['msg']}.") from None


def _steps(data: _Export) -> Iterator[_Step]:
    return (_valid(_Step, step, "ledger", at) for at, step in enumerate(data.ledger))


def _is_in_order(data: _Export) -> bool:
    """Can the export's turns be replayed?

    The checksum only detects accidents, because anyone can compute it.
    """
    numbers = [data.head, *data.saves.values(), *(memory.turn for memory in data.memories)]
    sound, state = max(numbers) <= len(data.ledger), data.initial
    for at, step in enumerate(_steps(data), 1):
        moment = step.moment
        sound &= step.turn.number == at and moment.parent < at
        sound &= all(first <= (last or at) <= at for first, last in moment.timeline)
        if moment.state is not None:
            state = moment.state
            sound &= {"messages", "timeline"} <= moment.model_fields_set
            continue
        sound &= at % timeline.SNAPSHOT_EVERY != 0 and "state" not in moment.model_fields_set
        try:
            state = applied(patched(state, moment.scene), step.turn.changes)
        except (AttributeError, KeyError, TypeError):
            sound = False
    return sound


def _checksum(data: Mapping[str, Any]) -> str:
    """Return a checksum that survives any JSON library, which may reorder keys or write 1.0 as 1.

    It is that of `json.dumps(data, sort_keys=True)`, computed a piece at a time.
    """

    def plain(value: Any) -> str:
        return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)

    digest = hashlib.sha256(b"{")
    for at, (key, value) in enumerate(sorted(data.items())):
        digest.update(f"{', ' if at else ''}{plain(key)}: ".encode())
        if isinstance(value, list) and value:
            for number, item in enumerate(value):
                digest.update(f"{', ' if number else '['}{plain(item)}".encode())
        digest.update(b"]" if isinstance(value, list) and value else plain(value).encode())
    digest.update(b"}")
    return digest.hexdigest()
