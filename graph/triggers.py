"""Triggers fire once the turn's own steps are done, one at a time, and share its commit."""

from forsooth.graph.events import Step
from forsooth.graph.view import TurnView
from forsooth.world.triggers import (
    MAX_FIRED,
    looked_again,
    next_to_fire,
    proposal_of,
    still_waiting,
)


def fire(turn: TurnView) -> TurnView:
    """Up to the first that does something, since that may set off others."""
    opening, triggers = turn.opening, turn.deps.world.spec.triggers
    if not opening.watch:
        return turn
    scene, number = turn.scene, opening.focus.get("turns", 0)
    watch = looked_again(scene, opening.watch)
    while firing := next_to_fire(scene, watch, number, opening.notified):
        name, theirs, watch = firing.name, firing.scene, firing.watch
        if sum(bool(one.trigger) for one in turn.events) == MAX_FIRED:
            watch = watch | {"due": []}
            break
        trigger = triggers[name]
        said, direction = theirs.say(trigger.line), theirs.say(trigger.improvise)
        turn = turn.but(scene=theirs).after(
            said, kind="outcome", trigger=name, speaker=theirs.me, direction=str(direction)
        )
        if trigger.do:
            proposal = proposal_of(theirs, trigger)
            step = Step(proposal=proposal, by_player=False, trigger=name, character=theirs.me)
            return turn.but(steps=(step,), opening=opening.model_copy(update={"watch": watch}))
    focus = opening.focus | {"fired": watch["fired"], "due": still_waiting(scene, watch)}
    return turn.but(opening=opening.model_copy(update={"watch": None, "focus": focus}))
