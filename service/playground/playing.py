"""All that the page shows of a thread while it is played, in one answer."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Query

from forsooth.graph.opening import addressed
from forsooth.service import shapes
from forsooth.service.calls import Call, PlayerCall
from forsooth.service.shapes import PathId, QueryId
from forsooth.world.errors import WorldError
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import possibilities
from forsooth.world.schema import NEWS
from forsooth.world.templates.labels import as_the_game_sends, describe_change, describe_value
from forsooth.world.turns.audience import visible_possibilities
from forsooth.world.turns.inputs import Say
from forsooth.world.turns.records import TurnRecord

router = APIRouter(prefix="/v1/threads/{id}/playground")

# Receipt fields that players never get, but that the author sees even while secrets are hidden.
_ABOUT_THE_WORDS = ("why", "candidates", "dropped", "verdict", "faults")


@router.get("")
def shown(
    call: PlayerCall,
    id: PathId,
    language: QueryId = None,
    turns: Annotated[int, Query(ge=1, le=10_000)] = 50,
    secrets: bool = False,
) -> dict[str, Any]:
    """Only the game's key gets `secrets`, and only when it asks."""
    thread, row = call.thread(id), call.engine.store.row(id)
    view, now = call.view(thread), thread.view()
    scene = call.engine.world.scene(now.scene.state, call.language(language))
    is_writer, reloader = not call.is_player, call.request.app.state.reloader
    secrets, offer = secrets and is_writer, view.pending
    fault = reloader.fault if reloader else None
    try:
        actions = (possibilities if secrets else visible_possibilities)(scene)
    except WorldError as error:
        actions, fault = [], fault or str(error)
    return {
        "world": call.about(language),
        "fault": fault if is_writer else None,
        "thread": view,
        "listener": offer.character if offer else now.values["focus"].get("character"),
        "present": [id for id in scene.world.spec.characters if scene.seen_by(id).is_present],
        "options": {
            option.id: [describe_change(scene, change) for change in option.changes]
            for option in (offer.options if offer else [])
        },
        "state": [row for row in state_rows(scene, view.state) if secrets or not row["secret"]],
        "turns": [
            _turn(scene, record, is_writer, secrets)
            | {"stands": row and row.is_on_timeline(record.number)}
            for record in thread.records(turns)
        ],
        "actions": actions,
        "slots": thread.slots(),
        "may_reword": call.engine.store.deps.model is not None,
        "writer": is_writer and _for_the_writer(call, scene),
    }


@router.post("/named")
def named(call: PlayerCall, id: PathId, body: shapes.Say) -> bool:
    """Return whether a line turns to a character by name, so that the page leaves `to` out."""
    focus = call.thread(id).view().values["focus"].copy()
    return bool(addressed(call.engine.store.deps, focus, Say(body.text))[0])


def state_rows(scene: Scene, state: Mapping[str, Any]) -> list[dict[str, Any]]:
    fields = scene.world.spec.state
    return [
        {
            "field": name,
            "label": scene.label(name, fields[name].label),
            "value": describe_value(scene, name, value),
            "secret": name in scene.hidden_fields,
        }
        for name, value in state.items()
        if name != NEWS
    ]


def _turn(scene: Scene, record: TurnRecord, is_writer: bool, secrets: bool) -> dict[str, Any]:
    whole = record.as_turn() if is_writer else None
    turn = whole if whole and secrets else record.as_turn(scene)
    if whole and not secrets:
        parts = {name: getattr(whole.receipt, name) for name in _ABOUT_THE_WORDS}
        # A check that reads a secret has been renamed or left out, so it gets no condition here.
        told = {(check.action, check.name): check for check in whole.receipt.checks}
        parts["checks"] = [told.get((c.action, c.name), c) for c in turn.receipt.checks]
        turn = turn.model_copy(update={"receipt": turn.receipt.model_copy(update=parts)})
    changes, actions = turn.receipt.changes, scene.world.spec.actions
    tried = [result.action for result in turn.results if result.action in actions]
    return turn.model_dump(mode="json") | {
        "event": whole.event if whole else None,
        "labels": {name: scene.label(name, actions[name].label) for name in tried if name},
        "changes": [describe_change(scene, change) for change in changes],
        "was": {c.field: describe_value(scene, c.field, c.before) for c in changes if not c.key},
    }


def _for_the_writer(call: Call, scene: Scene) -> dict[str, Any]:
    spec = scene.world.spec
    owned = {k: scene.state[k] for k, field in spec.state.items() if field.owned_by == "game"}
    asked = [name for name, action in spec.actions.items() if action.asked_by == "player"]
    return {
        "meanings": {
            "actions": asked,
            "lookups": [*spec.lookups],
            "state": [name for name in spec.state if name != NEWS],
            "topics": [*spec.topics],
        },
        "game_actions": {
            name: [*action.params]
            for name, action in spec.actions.items()
            if action.asked_by == "game" and name.isidentifier()
        },
        "events": sorted({event for trigger in spec.triggers.values() for event in trigger.on}),
        "scene": as_the_game_sends(scene.world, owned),
        "has_secrets": bool(scene.hidden_fields) or any(a.hidden for a in spec.actions.values()),
        "may_mend": call.request.app.state.reloader is not None,
    }
