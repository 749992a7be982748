"""Writes a played thread as a conversation test."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from forsooth.engine import Engine
from forsooth.thread import Thread
from forsooth.world.changes import applied
from forsooth.world.errors import InputError
from forsooth.world.results import Turn
from forsooth.world.world import World


def record(engine: Engine, thread: Thread, name: str) -> Path:
    """Write the turns that still stand as a new file in the world's `tests/`."""
    world, row = engine.world, engine.turns.row(thread.id)
    steps, state = [], row.initial if row else {}
    for turn in thread.history():
        stands = row and any(
            first <= turn.number <= (last or turn.number) for first, last in row.timeline
        )
        if stands and turn.kind in ("say", "act", "confirm", "decline", "report"):
            state = applied(state, turn.receipt.changes)
            steps.append(_step(world, turn, state))
    if not row or not steps:
        raise InputError(f"The thread {thread.id!r} has no turns to make a test from.")
    start = {k: v for k, v in row.initial.items() if world.initial_state().get(k, v) != v}
    test = {"name": name} | ({"state": start} if start else {}) | {"steps": steps}
    path = world.folder / "tests" / (re.sub(r"[^\w-]+", "-", name)[:80] + ".yaml")
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            yaml.safe_dump([test], file, allow_unicode=True, sort_keys=False)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    return path


def _step(world: World, turn: Turn, state: dict[str, Any]) -> dict[str, Any]:
    result = turn.results[-1] if turn.results else None
    step: dict[str, Any]
    if turn.kind == "say" or result is None:
        step = {"say": turn.text}
    elif turn.kind == "act":
        step = {"act": result.action or "none"} | ({"args": result.args} if result.args else {})
    elif turn.kind == "report":
        step = {"report": result.reason != "order_failed"}
    else:
        action = world.spec.actions.get(result.action or "")
        option = result.args.get(action.options or "") if action else None
        step = {"confirm": turn.kind == "confirm" and (option or True)}
    if turn.kind in ("say", "act") and len(world.spec.characters) > 1:
        step["to"] = turn.character
    step |= {"tool_fails": True} if result and result.reason == "tool_failed" else {}
    step["action"] = (result and result.action) or "none"
    step |= {"reason": result.reason} if result else {"says": turn.reply}
    step |= {"offer": turn.pending.action} if turn.pending else {}
    changed = {change.field: state[change.field] for change in turn.receipt.changes}
    return step | ({"state": json.loads(json.dumps(changed))} if changed else {})
