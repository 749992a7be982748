"""Undo, load and reset: turns that jump to how the thread stood at another turn."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from forsooth.graph.channels import LONGEST_KEPT
from forsooth.graph.exchanges import exchange_of
from forsooth.graph.offers import new_offer
from forsooth.graph.orders import fresh_id_and_expiry
from forsooth.graph.turn import orders_in
from forsooth.storage import timeline
from forsooth.storage.database import Connection
from forsooth.storage.timeline import Past
from forsooth.voice.lines import authored
from forsooth.voice.questions import offering
from forsooth.world.errors import ConflictError, NotFoundError, WorldError, suggest
from forsooth.world.rules.pending import OpenOffer, OpenOrder
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.upgrades import upgraded, with_current_ids
from forsooth.world.rules.validation import validate_action
from forsooth.world.turns.events import GameNotified, StateChanged, of_kind
from forsooth.world.turns.inputs import Rewind
from forsooth.world.turns.records import TurnRecord, is_unheard
from forsooth.world.turns.results import Change, Order
from forsooth.world.world import World
from forsooth.writing import TurnWriter

_LINES = {"undo": "undone", "reset": "reset"}  # any other jump says "loaded"


def rewind(
    connection: Connection, writer: TurnWriter, input: Rewind
) -> tuple[TurnRecord, int | None]:
    """Return the turn, and for an undo, the turn that the next undo takes back."""
    row, number = writer.row, 0
    if input.kind == "undo":
        if not row.head:
            raise ConflictError("There is no turn to undo.")
        number = timeline.parent(connection, row, row.head)
    elif input.name is not None:
        if input.name not in (saves := timeline.saves(connection, row)):
            raise NotFoundError(
                f"This thread has no save {input.name!r}. {suggest(input.name, saves)}"
            )
        number = saves[input.name]
    past, is_undo = timeline.at(connection, row, number), input.kind == "undo"
    record = jump(writer, past, input.kind, str(row.head) if is_undo else input.name)
    return record, number if is_undo else None


def jump(writer: TurnWriter, past: Past, kind: str, label: str | None = None) -> TurnRecord:
    """Put the past into the writer's checkpoint, and return the turn that tells of it."""
    world, now = writer.store.world, writer.saver.values
    state = upgraded(world, past.state, reset_invalid=not past.turn)
    scene = world.scene(state, now.get("focus", past.focus).get("language"))
    offer, terms = _offered_again(writer, scene, past)
    orders, given = _reopened(world, orders_in(vars(past)), orders_in(now))
    focus = past.focus | {"language": scene.language, "question": None, "lean": None}
    focus |= {"asked_yes": True} | ({"character": offer.character} if offer else {})
    before = now.get("state", state)
    with suppress(WorldError):  # going back is the way out of a state that no longer fits
        before = upgraded(world, before)
    talk = [*past.messages, *_replayed_talk(scene, past)]
    values = {"state": state, "messages": talk, "focus": focus}
    values |= {"orders": [order.model_dump(mode="json") for order in orders]}
    writer.store.replace_values(writer.saver, values | {"offer": offer and offer.model_dump()})
    writer.row.timeline = [*past.timeline, (writer.row.turns + 1, None)]
    changes = [
        Change(field=name, before=before.get(name), after=value)
        for name, value in state.items()
        if before.get(name) != value
    ]
    speaker = offer.character if offer else world.character(None)
    lines = authored(speaker, scene.line(_LINES.get(kind, "loaded")), *terms)
    event = StateChanged(who=speaker, lines=lines, changes=changes, order=given)
    return writer.record(kind, speaker, [event], label=label)


def _replayed_talk(scene: Scene, past: Past) -> Iterator[dict[str, Any]]:
    """Yield the exchanges of the turns since the ledger last held the whole conversation."""
    for record, marks in past.since:
        turn = record.as_turn(scene)
        if turn.reply and not is_unheard(turn.results):
            is_event = bool(of_kind(record.events, GameNotified))
            exchange = exchange_of(turn.character, turn.text, turn.lines, is_event)
            exchange |= {"reply": turn.reply[:LONGEST_KEPT], "id": f"turn-{turn.number}"}
            yield {**exchange, **marks}


def _offered_again(
    writer: TurnWriter, scene: Scene, past: Past
) -> tuple[OpenOffer | None, tuple[str, ...]]:
    """Reopen the offer that was open in the past, and return it with its lines.

    It gets a new id, so that a yes that was meant for the old one cannot accept it.
    """
    world = writer.store.world
    if not (past.turn and past.turn.pending):
        return None, ()
    old = with_current_ids(world, past.turn.pending)
    if old.character in world.spec.characters:
        scene = replace(scene, character=old.character)
    verdict = validate_action(scene, {"action": old.action, "args": old.args})
    if not verdict.options:
        return None, ()
    offer = new_offer(scene, verdict, old.hint)
    language = writer.store.deps.matcher.languages[scene.language]
    return offer, offering(scene, language, offer, verdict.options, again=True)


def _reopened(
    world: World, then: list[OpenOrder], now: list[OpenOrder]
) -> tuple[list[OpenOrder], Order | None]:
    """Return the orders of the past, and the last of them that has to be given anew.

    One that has been settled since gets a new id, so that its old report cannot count twice.
    """
    still_open = [with_current_ids(world, order) for order in now]
    orders = []
    given = None
    for order in (with_current_ids(world, order) for order in then):
        if same := [o for o in still_open if (o.action, o.args) == (order.action, order.args)]:
            orders += same
        elif order.action in world.spec.actions:
            orders.append(order.model_copy(update=fresh_id_and_expiry(world, order.action)))
            given = orders[-1].public
    return orders, given
