"""Begins a turn: settles who is spoken to, and hands each kind of input to what deals with it."""

import secrets
import typing
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, assert_never

from forsooth.graph import offers, orders
from forsooth.graph.exchanges import with_renames
from forsooth.graph.state import Update
from forsooth.graph.turn import ActiveTurn, Dependencies, Run, Step, offer_in, orders_in
from forsooth.graph.validate import refuse_as_absent
from forsooth.languages.role_play import spoken_part
from forsooth.understanding.reading import LASTING, Focus
from forsooth.world.rules.pending import OpenOffer, OpenOrder
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.triggers import TriggerState, true_conditions
from forsooth.world.rules.upgrades import upgraded, with_current_ids
from forsooth.world.rules.validation import Verdict
from forsooth.world.turns.events import FaultMet, GameNotified, Remarked
from forsooth.world.turns.inputs import (
    Act,
    Confirm,
    Decline,
    Notify,
    Report,
    Resume,
    Say,
    TurnInput,
)
from forsooth.world.turns.results import Fault
from forsooth.world.world import pick


def open_turn(
    deps: Dependencies, values: Mapping[str, Any], run: Run, input: TurnInput
) -> tuple[ActiveTurn, Update]:
    """Begin a turn.

    Also return the update that fits the stored state to today's world and the game's scene.
    """
    world = deps.world
    if run.is_over_limit:
        deps = replace(deps, model=None, judge=None)
    state = before = upgraded(world, values["state"])
    if (scene := getattr(input, "scene", None)) is not None:
        state = world.with_scene(state, scene)
    offer = offer_in(values)
    offer = offer and with_current_ids(world, offer)
    if offer and offer.character not in world.spec.characters:
        offer = offer.model_copy(update={"character": world.character(None)})
    open_orders = [with_current_ids(world, order) for order in orders_in(values)]
    focus: Focus = values.get("focus", {}).copy()
    for key in ("character", "addressee"):
        if (last := focus.get(key, "")) in world.renamed_characters:
            focus[key] = world.renamed_characters[last]
    cast, said = addressed(deps, focus, input)
    scene_now = world.scene(state)
    if len(cast) > 1:  # of several, those who are here answer
        cast = [id for id in cast if scene_now.has_present(id)] or cast
    character = cast[0] if cast else _listener(scene_now, run, input, focus, offer, open_orders)
    if not scene_now.has_present(focus.get("addressee", "")):
        focus.pop("addressee", None)
    if focus.get("character", character) != character:
        focus = typing.cast(Focus, {key: value for key, value in focus.items() if key in LASTING})
    if world.dice:
        focus.setdefault("seed", run.seed or run.thread or secrets.token_hex(8))
    run.input, run.draft = None, None
    turn = run.turn = ActiveTurn(
        character=character,
        also_addressed=cast[1:],
        unread=said,
        focus=focus,
        last_focus=values.get("focus", {}),
        key=run.key or secrets.token_hex(),
        watch=_watch(world.scene(before, character=character), focus, input),
        deps=deps,
        run=run,
        state=state,
        opening_state=state,
        talk=with_renames(values["messages"].exchanges, world.renamed_characters),
        offer=offer,
        orders=open_orders,
    )
    if cast[1:] or world.spec.overhearers:
        turn.hearers = [id for id in turn.scene.hearers if id != character]
    if run.is_over_limit:
        detail = "The player has spent today's model tokens. FORSOOTH_DAILY_TOKENS sets the limit."
        turn.add(FaultMet, fault=Fault(source="model", kind="spending_limit", detail=detail))
    orders.expire(turn)
    _dispatch(turn, input)
    # A state that no node writes is not stored again, which matters once it holds much news.
    fitted = {
        name: value for name, value in state.items() if values["state"].get(name, ...) != value
    }
    return turn, {"state": fitted} if fitted else {}


def addressed(deps: Dependencies, focus: Focus, input: TurnInput) -> tuple[list[str], str | None]:
    """Return whom a line is for, if it or its `to` says so; and the request in it.

    The focus keeps the line's language, and a name that later lines are for too.
    """
    if not isinstance(input, Say):
        return [], None
    language = deps.matcher.languages.of(input.text, focus.get("language"))
    focus["language"], said = language.tag, spoken_part(input.text, language)
    cast = list(dict.fromkeys(map(deps.world.character, input.addressed)))
    named, request = deps.matcher.addressing.addressed(language, said)
    question = focus.get("question")
    # A bare name may answer "Whom do you accuse?"
    is_answer = question and question["param"] and not request
    if cast:
        focus.pop("addressee", None)
        return cast, request if named in cast and request else said
    if not named or is_answer:
        return [], said
    focus["addressee"] = named
    return [named], request


def _dispatch(turn: ActiveTurn, input: TurnInput) -> None:
    match input:
        case Say() if not turn.scene.is_present:
            turn.text = input.text
            turn.unread = None
            turn.is_aside = True
            refuse_as_absent(turn, Verdict())
        case Say():
            turn.text, turn.context = input.text, input.context
            if turn.unread:
                offers.take_answer(turn, turn.unread, input.saw_question)
            else:  # the line only turns to the character
                turn.add(Remarked, turn.scene.line("greeting"), role="stand_in")
        case Act():
            turn.proposal = {"action": input.action, "args": input.args}
            turn.is_aside = turn.is_secret(input.action) and not turn.run.by_player
            turn.steps.append(Step(by_player=turn.run.by_player))
        case Confirm():
            offer = offers.open_offer(turn.offer, input.offer)
            offers.accept(turn, offer, pick(offer.options, input.option))
        case Decline():
            offers.decline(turn, offers.open_offer(turn.offer, input.offer))
        case Notify():
            turn.event, turn.notified = input.event, input.to
            turn.add(GameNotified, name=input.event, to=input.to)
        case Report():
            orders.take_report(turn, input)
        case Resume():
            offers.open_offer(turn.offer, None)
            turn.add(Remarked, turn.scene.line("undecided"), turn.scene.line("how_to_answer"))
        case _:
            assert_never(input)


def _listener(
    scene: Scene,
    run: Run,
    input: TurnInput,
    focus: Focus,
    offer: OpenOffer | None,
    open_orders: list[OpenOrder],
) -> str:
    """Choose the character for input that names none.

    That is whoever it concerns, or is waiting for an answer, or else the first who is present.
    """
    world = scene.world
    if (named := getattr(input, "to", None)) is not None:
        return world.character(named)
    concerned = None
    asker = focus.get("character") if focus.get("question") else None
    match input:
        case Report():
            concerned = next((o.character for o in open_orders if o.id == input.order), None)
        case Act() if (action := world.spec.actions.get(str(input.action))) and action.known_to:
            if scene.shows(action) or not run.by_player:
                concerned = scene.of_actor(action).me
        case Notify():
            asker = focus.get("character")
        case Confirm() | Decline():
            asker = None
    # A name that the player used holds until that character leaves, or another makes an offer.
    addressee = focus.get("addressee") if isinstance(input, Say) else None
    if addressee and not scene.has_present(addressee):
        if asker == addressee:
            asker = None
        addressee = None
    offerer = offer and offer.character
    if offerer == focus.get("character"):
        addressee = None
    by_priority = (concerned, asker, addressee, offerer)
    if waiting := next((id for id in by_priority if id in world.spec.characters), None):
        return waiting
    if isinstance(input, Say):
        return scene.first_present(world.spec.characters).me
    action = world.spec.actions.get(str(input.action)) if isinstance(input, Act) else None
    return scene.of_actor(action).me if action and not action.known_to else scene.me


def _watch(before: Scene, focus: Focus, input: TurnInput) -> TriggerState | None:
    if not (triggers := before.world.spec.triggers):
        return None
    event = input.event if isinstance(input, Notify) else None
    due = [*focus.get("due", []), *(name for name in triggers if event in triggers[name].on)]
    return TriggerState(held=true_conditions(before), due=due, fired=focus.get("fired", {}))
