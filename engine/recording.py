"""A played thread as a conversation test."""

import json
from typing import Any

import yaml

from forsooth.engine import Engine
from forsooth.storage import timeline
from forsooth.thread import Thread
from forsooth.world.errors import InputError
from forsooth.world.results import Result, Turn, last_result
from forsooth.world.world import World

_PLAYED = ("say", "act", "confirm", "decline", "report", "notify")


def as_test(engine: Engine, thread: Thread, name: str) -> str:
    """The turns that still stand, as YAML."""
    world, row = engine.world, engine.store.row(thread.id)
    turns = [
        one for one in thread.history() if row and row.stands(one.number) and one.kind in _PLAYED
    ]
    if not row or not turns:
        raise InputError(f"The thread {thread.id!r} has no turns to make a test from.")
    steps, state = [], row.initial
    for turn in turns:
        with engine.store.database.connection() as connection:
            before, state = state, timeline.at(connection, row, turn.number).state
        # What differs before the turn's own changes, the game sent.
        sent = state | {
            one.field: one.before for one in reversed(turn.receipt.changes) if not one.key
        }
        owned = [key for key, one in world.spec.state.items() if one.owned_by == "game"]
        scene = {key: sent[key] for key in owned if key in sent and sent[key] != before.get(key)}
        steps.append(_step(world, turn, state) | ({"scene": scene} if scene else {}))
    start = {k: v for k, v in row.initial.items() if world.initial_state().get(k, v) != v}
    test = {"name": name} | ({"state": start} if start else {}) | {"steps": steps}
    return yaml.safe_dump(json.loads(json.dumps([test])), allow_unicode=True, sort_keys=False)


def _step(world: World, turn: Turn, state: dict[str, Any]) -> dict[str, Any]:
    result = last_result(turn)
    step = _call(world, turn, result)
    if turn.kind in ("say", "act") and len(world.spec.characters) > 1:
        step["to"] = turn.character
    step |= {"roll": [one.value for one in turn.receipt.rolls]} if turn.receipt.rolls else {}
    step |= {"tool_fails": True} if result and result.reason == "tool_failed" else {}
    step["action"] = (result and result.action) or "none"
    authored = [one.text for one in turn.lines if one.by == "author"]
    step |= {"reason": result.reason} if result else {"says": authored} if authored else {}
    step |= {"offer": turn.pending.action} if turn.pending else {}
    changed = {change.field: state[change.field] for change in turn.receipt.changes}
    return step | ({"state": changed} if changed else {})


def _call(world: World, turn: Turn, result: Result | None) -> dict[str, Any]:
    if turn.kind == "notify":
        return {"notify": turn.event}
    if turn.kind == "say" or result is None:
        return {"say": turn.text}
    if turn.kind == "act":
        return {"act": result.action or "none"} | ({"args": result.args} if result.args else {})
    if turn.kind == "report":
        return {"report": result.reason != "order_failed"}
    action = world.spec.actions.get(result.action or "")
    option = result.args.get(action.options or "") if action else None
    return {"confirm": turn.kind == "confirm" and (option or True)}
