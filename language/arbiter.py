"""Weighs a model's suggestion against the player's own words.

The model adds reach: it may read a line that the matcher could not. It never overrules what the
words plainly say, so "don't" stays "don't" with any model.
"""

from dataclasses import replace

from forsooth.language import replies
from forsooth.language.decision import Decision, Proposal
from forsooth.language.line import Line
from forsooth.language.matcher import MAX_STEPS
from forsooth.language.proposer import Suggestion


def weigh(suggestion: Suggestion, matched: Decision, line: Line) -> Decision:
    actions = line.scene.world.spec.actions
    if matched.steps:
        return _agreed(suggestion, matched, line)
    if not matched.open:
        return matched
    if suggestion.lookup:
        return Decision(lookup=suggestion.lookup, open=True)
    if not suggestion.steps or not line.live:
        return matched
    first = suggestion.steps[0]
    asks = all(clause.is_live for clause in line.clauses) and any(
        not clause.past and clause.mood != "question" for clause in line.clauses
    )
    if asks:
        return Decision(steps=suggestion.steps[:MAX_STEPS])
    if actions[first["action"]].costly:
        return Decision(steps=[first])  # an offer commits nothing
    return replies.shall_i(first, line.scene, asked=False)


def _agreed(suggestion: Suggestion, matched: Decision, line: Line) -> Decision:
    """The matcher saw a request. The model may fill its gaps, or cast doubt on it."""
    first = matched.steps[0]
    if not suggestion.steps and not line.scene.world.spec.actions[first["action"]].costly:
        return replies.shall_i(first, line.scene, asked=False)
    theirs = {step["action"]: step["args"] for step in suggestion.steps}
    steps = []
    for step in matched.steps:
        params = line.scene.world.spec.actions[step["action"]].params
        gaps = {
            name: value
            for name, value in theirs.get(step["action"], {}).items()
            if name in params and params[name].default is None and not params[name].optional
        }
        steps.append(Proposal(action=step["action"], args=gaps | step["args"]))
    return replace(matched, steps=steps)
