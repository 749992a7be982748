"""`agent` reads the line, and proposes. It cannot change the world."""

from langgraph.errors import GraphInterrupt
from langgraph.types import Interrupt

from forsooth.graph import asking, offers
from forsooth.graph.commit_choice import answer_in
from forsooth.graph.events import Step
from forsooth.graph.opening import open_turn
from forsooth.graph.state import Context, EngineContext, GraphState, Update
from forsooth.graph.view import Dependencies, TurnView, as_json
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.policy import choose
from forsooth.understanding.reading import Reading
from forsooth.world.errors import InputError
from forsooth.world.results import Check, Proposed

_FROM_THE_GAME = {"proposal", "report", "event"}
MAX_LOOKUPS = 3  # that a model may ask for in one turn


def agent(deps: Dependencies, state: GraphState, context: EngineContext) -> Update:
    turn, fitting = _begin(deps, state, context)
    if turn.steps or not turn.opening.unread:
        return turn.update(**fitting)
    line, reading = turn.player_line(turn.opening.unread), turn.reading
    if not turn.values.get("reading"):
        reading = deps.matcher.read(line)
        turn = _record(turn, reading)
        if turn.offer and turn.offer.hint:
            turn = turn.but(offer=None)  # the player has moved on
        if reading.searches:  # first, so that a model sees what they find
            return turn.update(
                **fitting | _written(reading) | {"searches": as_json(reading.searches)}
            )
    if deps.model and not reading.settled:
        turn, reading = _with_model(turn, line, reading)
        tried = [(one.search.name, one.search.args) for one in turn.events if one.search]
        wanted = [one for one in reading.searches if (one.name, one.args) not in tried]
        if reading.by == "model" and wanted and not reading.remark:
            return turn.update(**fitting | _written(reading) | {"searches": as_json(wanted)})
    if reading.declines and turn.own_offer:
        turn = offers.decline(turn, turn.own_offer)
    answered = reading.by == "matcher" and any(one.finding for one in turn.events)
    recalled = answered and any(one.finding and one.memories for one in turn.events)
    steps = tuple(
        Step(proposal={"action": one.action, "args": one.args}, doubt=one.doubt)
        for one in reading.requests
        if not (one.doubt and answered) and not (recalled and not one.args)
    )
    return turn.but(steps=steps).update(**fitting | _written(reading))


def _written(reading: Reading) -> Update:
    return {"reading": as_json([reading])[0] | {"by": reading.by}}


def _begin(
    deps: Dependencies, state: GraphState, context: EngineContext
) -> tuple[TurnView, Update]:
    last = state["messages"][-1] if state["messages"] else None
    unanswered = last and last.type == "human" and last.id != state.get("turn", {}).get("message")
    to = state.get("to") or context.to
    if last and unanswered and not state.keys() & _FROM_THE_GAME:
        if state.get("text", last.text) == last.text:
            return open_turn(deps, state, context, Context(last.text, to), last.id)
    if state.keys() & {"text", *_FROM_THE_GAME}:
        if "text" in state and not isinstance(state["text"], str):
            raise InputError(f"The text must be a string, not {type(state['text']).__name__}.")
        return open_turn(deps, state, context, Context(state.get("text"), to))
    if "turn" in state:
        return TurnView.of(deps, state, context), {}
    if not (last and (offer := state.get("offer"))):
        raise InputError('The input needs "text", "messages", "proposal", "report" or "event".')
    # See `build.after_dialogue`. With a reply in hand, this run has had its turn.
    if "reply" in state or not (given := answer_in(state, context)):
        raise GraphInterrupt([Interrupt({"reply": last.text, "offer": offer}, offer["id"])])
    return open_turn(deps, state, context, given)


def _with_model(turn: TurnView, line: PlayerLine, so_far: Reading) -> tuple[TurnView, Reading]:
    turn, proposal, spoke = asking.read(turn, line, so_far)
    if proposal is None:
        return turn, so_far
    if so_far.by == "model":  # it has had a look-up, which it may follow with another
        new = [one for one in proposal.searches if one not in so_far.searches]
        searches = [*so_far.searches, *new][:MAX_LOOKUPS]
        proposal = proposal.but(searches=searches, declines=proposal.declines or so_far.declines)
    reading = choose(turn.deps.matcher.lessons(line.language), line, so_far, proposal, spoke)
    held = [one.action for one in reading.requests if one.doubt and reading.by == "model"]
    checks = [
        Check(action=one, name="not_requested", passed=False, detail=reading.why) for one in held
    ]
    return _record(turn, proposal).after(checks=checks), reading


def _record(turn: TurnView, reading: Reading) -> TurnView:
    sure = (one for one in reading.requests if not one.doubt)
    proposed = [Proposed(by=reading.by, action=one.action, args=one.args) for one in sure]
    return turn.after(proposed=proposed) if proposed else turn
