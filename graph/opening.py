"""How a turn begins, whichever way its input came: as new input, in the context, or by a resume."""

import secrets
from collections.abc import Mapping
from typing import Any, cast

from forsooth.graph import offers, orders
from forsooth.graph.events import Opening, Step
from forsooth.graph.state import Context, EngineContext, Update, offer_in
from forsooth.graph.validate import refuse_as_absent
from forsooth.graph.view import Dependencies, TurnView
from forsooth.understanding.reading import LASTING, Focus
from forsooth.world.rules import Verdict
from forsooth.world.scene import Scene
from forsooth.world.text import checked_id, checked_text
from forsooth.world.triggers import Watch, holding
from forsooth.world.upgrades import followed, upgraded
from forsooth.world.world import World


def open_turn(
    deps: Dependencies,
    values: Mapping[str, Any],
    context: EngineContext,
    given: Context,
    message: str | None = None,
) -> tuple[TurnView, Update]:
    """Also gives what must change for the channels to fit a new turn, and the world of today."""
    world, state = deps.world, upgraded(deps.world, values["state"])
    before, scene = state, values.get("scene", context.scene)
    state = state if scene is None else world.with_scene(state, scene)
    stale = {k: v for k, v in state.items() if values["state"].get(k, ...) != v}
    focus: Focus = values.get("focus", {}).copy()
    if (last := focus.get("character")) in world.renamed_characters:
        focus["character"] = world.renamed_characters[last or ""]
    offer = offer_in(values)
    offer = offer and followed(world, offer)
    if offer and offer.character not in world.spec.characters:
        offer = offer.model_copy(update={"character": world.character(None)})
    # What is to no one in particular goes to whoever it concerns, or is waiting for an answer.
    asker = focus.get("character") if focus.get("question") and not given.offer else None
    asker = focus.get("character") if "event" in values else asker
    whose = _whose(world, values, state, context.by_player) if given.text is None else None
    waiting = [
        one for one in (whose, asker, offer and offer.character) if one in world.spec.characters
    ]
    character = world.character(given.to if given.to is not None else next(iter(waiting), None))
    if focus.get("character", character) != character:
        focus = cast(Focus, {key: value for key, value in focus.items() if key in LASTING})
    if world.dice:
        focus.setdefault("seed", context.seed or context.thread or secrets.token_hex(8))
    text = None if given.text is None else checked_text(given.text)
    if text:
        focus["language"] = deps.matcher.languages.of(text, focus.get("language")).tag
    key = context.key or secrets.token_hex()
    event = checked_id(values["event"], "event") if "event" in values and not text else None
    absent = text is not None and not world.scene(state, character=character).is_present
    opening = Opening(
        character=character,
        focus=focus,
        key=key,
        text=text,
        unread=None if absent else text,
        message=message,
        watch=_watch(world.scene(before, character=character), focus, event),
        event=event,
        notified=event and given.to,
        absent=absent,
    )
    turn = TurnView.of(deps, {**values, "state": state, "reading": {}}, context, opening)
    turn = orders.expire(
        turn.but(offer=offer, orders=tuple(followed(world, one) for one in turn.orders))
    )
    if absent:
        turn = refuse_as_absent(turn, Verdict())
    elif text is not None:
        turn = offers.hear(turn, text)
    elif "report" in values:
        turn = orders.take_report(turn, values["report"])
    elif "proposal" in values:
        turn = turn.but(steps=(Step(proposal=values["proposal"], by_player=context.by_player),))
    elif not event:
        turn = offers.answer_by_id(turn, given)
    left = [name for name in ("reading", "searches") if name in values]
    return turn, dict.fromkeys(left) | {"state": stale}


def _watch(before: Scene, focus: Focus, event: str | None) -> Watch | None:
    if not (triggers := before.world.spec.triggers):
        return None
    due = [*focus.get("due", []), *(name for name, one in triggers.items() if event in one.on)]
    return Watch(held=holding(before), due=due, fired=focus.get("fired", {}))


def _whose(
    world: World, values: Mapping[str, Any], state: dict[str, Any], by_player: bool
) -> str | None:
    for order in values.get("orders", []) if "report" in values else []:
        if order["id"] == values["report"].get("order"):
            return world.renamed_characters.get(order["character"], str(order["character"]))
    proposal = values.get("proposal")
    action = (
        world.spec.actions.get(str(proposal.get("action"))) if isinstance(proposal, dict) else None
    )
    if action is None or not action.known_to:
        return None
    scene = world.scene(state)
    return None if by_player and not scene.shows(action) else scene.doing(action).me
