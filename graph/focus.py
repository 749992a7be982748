"""What the next line may lean on, once this turn is over."""

from collections.abc import Sequence
from typing import cast

from forsooth.graph import remembering
from forsooth.graph.channels import WINDOW
from forsooth.graph.events import Event
from forsooth.graph.view import TurnView
from forsooth.understanding.reading import LASTING, Focus, Question

_EVEN_EMPTY = ("told", "since_refusal")


def lean(turn: TurnView) -> str | None:
    """Asking about an option is not leaning towards it."""
    leans = [one.lean for one in turn.events if one.lean or one.finding]
    return leans[-1] if leans else None


def next_focus(turn: TurnView, told: str | None, aside: bool) -> Focus:
    """`aside`: the turn was no part of the conversation, which goes on where it was."""
    focus = turn.opening.focus
    if aside:
        lasting = {key: value for key, value in focus.items() if key in LASTING}
        focus = cast(Focus, turn.values.get("focus", {}) | lasting)
        focus["turns"] = focus.get("turns", 0) + bool(turn.opening.event)
    else:
        focus = _after_talk(turn, told)
    if turn.offer and any(one.offered for one in turn.events):  # a trigger's may be another's
        focus |= {"character": turn.offer.character, "asked_yes": True, "question": None}
    focus["rolled"] = focus.get("rolled", 0) + sum(len(one.rolls) for one in turn.events)
    # It is stored with every turn, so what says nothing is left out.
    return cast(
        Focus, {k: v for k, v in focus.items() if v or (k in _EVEN_EMPTY and v is not None)}
    )


def _after_talk(turn: TurnView, told: str | None) -> Focus:
    focus, events = turn.opening.focus.copy(), turn.events
    offered, question = any(one.offered for one in events), _question(turn, events)
    for event in events:
        focus["names"] = event.names or focus.get("names", {})
        focus["tried"] = event.tried or focus.get("tried")
        if event.refusal or (event.result and event.result.success):
            focus["refusal"] = event.refusal
    topics = [one.tried["action"] for one in reversed(events) if one.tried]
    topics += [one.action for one in turn.reading.requests]
    focus |= {
        "character": turn.opening.character,
        "turns": focus.get("turns", 0) + 1,
        "told": told,
        "question": None if offered else question,
        "topic": topics[0] if topics else turn.reading.topic,
        "done": bool(turn.results) and turn.results[-1].success,
        "asked_yes": bool(turn.own_offer and (offered or not question)),
        "lean": None if offered else lean(turn),
    }
    since = focus.pop("since_refusal", WINDOW) + 1
    if remembering.was_refused(turn) or since < WINDOW:
        focus["since_refusal"] = 0 if remembering.was_refused(turn) else since
    return focus


def _question(turn: TurnView, events: Sequence[Event]) -> Question | None:
    new = [one.question for one in events if one.question and one.kind == "question"]
    asked, actions = turn.opening.focus.get("question"), turn.deps.world.spec.actions
    tried = [actions[one.action] for one in turn.results if one.action in actions]
    # The game's own event is no answer to a question.
    own = (
        turn.opening.text is None
        and tried
        and all("game" in (one.asked_by, one.performed_by) for one in tried)
    )
    return new[-1] if new else asked if asked and asked["param"] and own else None
