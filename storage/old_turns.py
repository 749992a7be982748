"""Reads a stored turn of any release.

Turns from before the fifth migration, or from version 1 exports, have no events. This module
rebuilds them from the results and the receipt.
"""

from collections.abc import Iterator
from typing import Any

from forsooth.world.turns import events as kinds
from forsooth.world.turns.events import Event, as_json
from forsooth.world.turns.records import TurnRecord
from forsooth.world.turns.results import Line, Result, Turn

_ALWAYS_SET = {"kind", "who"}


def read_record(data: Any) -> TurnRecord:
    """Return a stored turn. Raises pydantic's ValidationError if the data is not one."""
    if not isinstance(data, dict) or "events" in data:
        return TurnRecord.model_validate(data)
    turn = Turn.model_validate(data | {"lines": _whole_lines(data)})
    header = {name: value for name, value in turn if name in TurnRecord.model_fields}
    events = [event for event in _events_of(turn) if as_json(event).keys() - _ALWAYS_SET]
    return TurnRecord(**header, events=events, spoken=turn.lines, has_all_lines=False)


def _whole_lines(data: dict[str, Any]) -> Any:
    """Give an old turn's lines their text.

    They stored only the size of their part of the reply, and the first release stored no lines.
    """
    reply = data.get("reply")
    lines = data.get("lines") or ([{}] if data.get("reply") else [])
    if not isinstance(reply, str) or not isinstance(lines, list):
        return lines
    whole, start = [], 0
    for line in lines:
        if isinstance(line, dict):
            size = line.get("size")
            text = reply[start : start + size] if type(size) is int else reply[start:]
            line = {"speaker": data.get("character"), "text": text} | line
            start = start + len(text) + 1
        whole.append(line)
    return whole


def _events_of(turn: Turn) -> Iterator[Event]:
    who, receipt = turn.character, turn.receipt
    yield kinds.LineRead(who=who, why=receipt.why, candidates=receipt.candidates)
    if turn.event:
        yield kinds.GameNotified(who=who, name=turn.event)
    yield from (kinds.ActionProposed(who=who, proposed=asked) for asked in receipt.proposed)
    if receipt.checks:
        yield kinds.ActionChecked(who=who, checks=receipt.checks)
    for finding in receipt.lookups:
        yield kinds.LookedUp(who=who, name=finding.lookup, args=finding.args, finding=finding)
    if turn.sources:
        yield kinds.LookedUp(who=who, name="documents", sources=turn.sources)
    for result in turn.results:
        kind = kinds.ActionCompleted if result.success else kinds.ActionRefused
        yield kind(who=who, result=result, lines=_lines_of(result, turn))
    acted = any(result.changes for result in turn.results)
    yield kinds.StateChanged(who=who, changes=[] if acted else receipt.changes, order=turn.order)
    # Old turns did not record who rolled. If a trigger or the game acted, only the game sees them.
    unasked = receipt.triggers or any(asked.by == "game" for asked in receipt.proposed)
    if rolls := receipt.rolls:
        yield kinds.DiceRolled(who=who, rolls=rolls, audience="game" if unasked else "everyone")
    yield from (kinds.TriggerFired(who=who, name=name) for name in receipt.triggers)
    yield from (kinds.FaultMet(who=who, fault=fault) for fault in receipt.faults)
    yield kinds.ModelCalled(who=who, usage=receipt.usage, memories=receipt.memories)
    yield kinds.WordsChecked(who=who, dropped=receipt.dropped, verdict=receipt.verdict)


def _lines_of(result: Result, turn: Turn) -> list[Line]:
    """Return the lines that may tell of a result, and so go with it if it is a secret."""
    if result.trigger or result.reason == "order_expired":
        own = (f"actions.{result.action}.", "lines.order")
        return [line for line in turn.lines if (line.id or "").startswith(own)]
    authors = (line for line in turn.lines if line.by == "author")
    return [line for line in authors if not (line.id or "").startswith("triggers.")]
