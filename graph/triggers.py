"""Triggers fire once the turn's own steps are done, one at a time, and share its commit."""

import logging

from forsooth.graph.events import Step
from forsooth.graph.view import TurnView
from forsooth.world.triggers import MAX_FIRED, looked_again, next_to_fire, proposal_of


def fire(turn: TurnView) -> TurnView:
    """Up to the first that does something, since that may set off others."""
    opening, triggers = turn.opening, turn.deps.world.spec.triggers
    if not opening.watch:
        return turn
    scene, number = turn.scene, opening.focus.get("turns", 0)
    watch = looked_again(scene, opening.watch)
    while found := next_to_fire(scene, watch, number, opening.notified):
        if sum(bool(one.trigger) for one in turn.events) == MAX_FIRED:
            logging.getLogger("forsooth").warning(
                "%s: stopped after %d triggers in a turn. See `forsooth check`.",
                scene.world.name,
                MAX_FIRED,
            )
            watch = watch | {"due": []}
            break
        name, theirs, watch = found
        trigger = triggers[name]
        said, direction = theirs.say(trigger.line), theirs.say(trigger.improvise)
        turn = turn.but(scene=theirs).after(
            said, kind="outcome", trigger=name, speaker=theirs.me, direction=str(direction)
        )
        if trigger.do:
            proposal = proposal_of(theirs, trigger)
            step = Step(proposal=proposal, by_player=False, trigger=name, character=theirs.me)
            return turn.but(steps=(step,), opening=opening.model_copy(update={"watch": watch}))
    # An event is gone with its turn. What came true while its character was away waits.
    due = [name for name in watch["due"] if not triggers[name].on and _is_away(turn, name)]
    focus = opening.focus | {"fired": watch["fired"], "due": due}
    return turn.but(opening=opening.model_copy(update={"watch": None, "focus": focus}))


def _is_away(turn: TurnView, name: str) -> bool:
    world, scene = turn.deps.world, turn.scene
    trigger = world.spec.triggers[name]
    cast = trigger.who or (world.spec.actions[trigger.do].known_to if trigger.do else [])
    return any(not world.scene(scene.state, character=one).is_present for one in cast)
