"""How a turn begins, whichever way its input came: as new input, in the context, or by a resume."""

import secrets
from collections.abc import Mapping
from typing import Any

from forsooth.graph import offers, orders
from forsooth.graph.events import Opening, Step
from forsooth.graph.state import Context, EngineContext, Update, offer_in
from forsooth.graph.view import Dependencies, TurnView
from forsooth.understanding.reading import Focus
from forsooth.world.text import checked_text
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
    whose = _whose(world, values, state, context.by_player) if given.text is None else None
    waiting = [
        one for one in (whose, asker, offer and offer.character) if one in world.spec.characters
    ]
    character = world.character(given.to if given.to is not None else next(iter(waiting), None))
    if focus.get("character", character) != character:
        focus = Focus(language=focus.get("language", ""), turns=focus.get("turns", 0))
    text = None if given.text is None else checked_text(given.text)
    if text:
        focus["language"] = deps.matcher.languages.of(text, focus.get("language")).tag
    key = context.key or secrets.token_hex()
    opening = Opening(
        character=character, focus=focus, key=key, text=text, unread=text, message=message
    )
    turn = TurnView.of(deps, {**values, "state": state, "reading": {}}, context, opening)
    turn = orders.expire(
        turn.but(offer=offer, orders=tuple(followed(world, one) for one in turn.orders))
    )
    if text is not None:
        turn = offers.hear(turn, text)
    elif "report" in values:
        turn = orders.take_report(turn, values["report"])
    elif "proposal" in values:
        turn = turn.but(steps=(Step(proposal=values["proposal"], by_player=context.by_player),))
    else:
        turn = offers.answer_by_id(turn, given)
    left = [name for name in ("reading", "searches") if name in values]
    return turn, dict.fromkeys(left) | {"state": stale}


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
    return None if by_player and not world.scene(state).shows(action) else action.known_to[0]
