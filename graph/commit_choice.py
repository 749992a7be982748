"""`commit_choice`, the node that the graph pauses before.

Resuming runs it whatever the caller meant, so being run approves nothing. Only a yes for the
open offer's id, or the player's own plain words, send a step on to be validated again.
"""

from forsooth.graph.inputs import resumed_with
from forsooth.graph.opening import open_turn
from forsooth.graph.state import GraphState, Update
from forsooth.graph.turn import Dependencies, Run


def commit_choice(deps: Dependencies, state: GraphState, run: Run) -> Update:
    turn, update = open_turn(deps, state, run, resumed_with(state, run))
    return update | turn.update()
