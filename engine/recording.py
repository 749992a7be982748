"""Turns a played thread into a conversation test.

The thread gives only the inputs. What the test expects comes from playing them again in today's
world, so it passes, and it expects the new reading of a line that has since been mended.
"""

import json
from collections.abc import Iterator
from typing import Any

import yaml

from forsooth.conversations import Step
from forsooth.engine import Engine
from forsooth.rehearsal import Rehearsal, rehearsing
from forsooth.storage import timeline
from forsooth.storage.ledger import ThreadRow
from forsooth.store import ThreadStore
from forsooth.thread import Thread
from forsooth.world.errors import InputError
from forsooth.world.rules.upgrades import upgraded
from forsooth.world.schema import NEWS
from forsooth.world.templates.labels import as_the_game_sends
from forsooth.world.turns.events import AlsoAnswered, GameNotified, of_kind
from forsooth.world.turns.records import TurnRecord
from forsooth.world.turns.results import Turn, last_result
from forsooth.world.values.changes import State
from forsooth.world.world import World

_PLAYED = ("say", "act", "confirm", "decline", "report", "notify")

Written = dict[str, Any]  # a step, as it stands in the file


def as_test(engine: Engine, thread: Thread, name: str) -> str:
    """Return the turns that still stand, as YAML. Raises InputError if there are none."""
    world = engine.world
    row = engine.store.row(thread.id)
    steps = []
    records = [
        r for r in thread.records() if row and row.is_on_timeline(r.number) and r.kind in _PLAYED
    ]
    if row and records:
        start = _differences(
            world, world.initial_state(), upgraded(world, row.initial, reset_invalid=True)
        )
        with rehearsing(engine.store) as rehearsal:
            replay = rehearsal.thread(start)
            for record, scene in _with_scenes(engine.store, row, records):
                steps += _replayed(rehearsal, replay, record, {"scene": scene} if scene else {})
    if not steps:
        raise InputError(f"The thread {thread.id!r} has no turns to make a test from.")
    test = {"name": name} | ({"state": start} if start else {}) | {"steps": steps}
    return yaml.safe_dump(json.loads(json.dumps([test])), allow_unicode=True, sort_keys=False)


def _differences(world: World, before: State, after: State) -> State:
    return as_the_game_sends(world, {k: v for k, v in after.items() if before.get(k) != v})


def _with_scenes(
    store: ThreadStore, row: ThreadRow, records: list[TurnRecord]
) -> Iterator[tuple[TurnRecord, State]]:
    """Yield each turn with its scene: whatever differed before the turn's own changes."""
    with store.database.connection() as connection:
        pasts = dict(timeline.at_each(connection, row, [record.number for record in records]))
    owned = [name for name, field in store.world.spec.state.items() if field.owned_by == "game"]
    before = row.initial
    for record in records:
        after = pasts[record.number].state
        sent = after | {c.field: c.before for c in reversed(record.changes) if not c.key}
        yield record, _differences(store.world, before, {k: sent[k] for k in owned if k in sent})
        before = after


def _replayed(
    rehearsal: Rehearsal, thread: Thread, record: TurnRecord, scene: Written
) -> list[Written]:
    """Return the step for a turn, or none if it no longer applies, as a yes to no offer."""
    played = record.as_turn()
    step = _input(rehearsal.store.world, record, played) | scene | _luck(played)
    try:
        turn = rehearsal.take(thread, Step.model_validate(step))
        wanted, got = last_result(played), last_result(turn)
        by_model = any(proposed.by == "model" for proposed in played.receipt.proposed)
        if by_model and wanted and wanted.success and not (got and got.args == wanted.args):
            # Tests run with no model, so the game asks for what only a model understood.
            thread.undo()
            step = {"act": wanted.action, "args": wanted.args, "to": played.character}
            step |= scene | _luck(played)
            turn = rehearsal.take(thread, Step.model_validate(step))
    except InputError:
        return []
    step.pop("roll", None)
    return [step | _luck(turn) | _expectations(rehearsal.store.world, turn, thread.state)]


def _input(world: World, record: TurnRecord, turn: Turn) -> Written:
    result = last_result(turn)
    cast = [turn.character, *(event.who for event in of_kind(record.events, AlsoAnswered))]
    to = {"to": cast if cast[1:] else cast[0]} if len(world.spec.characters) > 1 else {}
    if turn.kind == "notify":
        named = next((event.to for event in of_kind(record.events, GameNotified)), None)
        return {"notify": turn.event} | ({"to": named} if named else {})
    if turn.kind == "say":
        return {"say": turn.text} | to
    if turn.kind == "act":
        asked = next(iter(turn.receipt.proposed), result)
        args = {"args": asked.args} if asked and asked.args else {}
        return {"act": (asked and asked.action) or "none"} | args | to
    own = next((own for own in turn.results if not own.trigger), None)
    if turn.kind == "report":
        return {"report": not own or own.reason != "order_failed"}
    action = world.spec.actions.get((own and own.action) or "")
    option = own.args.get(action.options or "") if own and action else None
    return {"confirm": turn.kind == "confirm" and (str(option) if option else True)}


def _luck(turn: Turn) -> Written:
    rolls = [roll.value for roll in turn.receipt.rolls]
    tool_failed = any(result.reason == "tool_failed" for result in turn.results)
    return ({"roll": rolls} if rolls else {}) | ({"tool_fails": True} if tool_failed else {})


def _expectations(world: World, turn: Turn, state: State) -> Written:
    result, said = last_result(turn), [line.text for line in turn.lines]
    expected: Written = {"action": (result and result.action) or "none"}
    if result or said:
        expected |= {"reason": result.reason} if result else {"says": said}
    if turn.pending:
        expected["offer"] = turn.pending.action
    changed = {c.field: state[c.field] for c in turn.receipt.changes if c.field != NEWS}
    return expected | ({"state": changed} if changed else {})
