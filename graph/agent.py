"""`agent` takes new input, reads the player's line, and proposes. It runs no action."""

from typing import cast

from forsooth.graph import offers
from forsooth.graph.channels import Talk
from forsooth.graph.inputs import NO_INPUT, parse_input, resumed_with
from forsooth.graph.opening import open_turn
from forsooth.graph.prompting import prompts_for
from forsooth.graph.state import GraphState, Update
from forsooth.graph.turn import ActiveTurn, Dependencies, Run, Step
from forsooth.models.chat import ModelFaultError
from forsooth.understanding import proposals
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.policy import choose
from forsooth.understanding.reading import Proposal, Reading, Request
from forsooth.voice.forecast import forecast
from forsooth.voice.replies import reply_to
from forsooth.voice.speech import Draft
from forsooth.world.errors import InputError
from forsooth.world.turns.events import ActionChecked, ActionProposed, LookedUp, of_kind
from forsooth.world.turns.inputs import Say
from forsooth.world.turns.results import Check, Proposed

MAX_LOOKUPS = 3  # look-ups that a model may ask for in one turn


def agent(deps: Dependencies, state: GraphState, run: Run) -> Update:
    turn, update = _begin(deps, state, run)
    if turn.unread and not turn.steps:
        _read(turn, turn.player_line(turn.unread))
    return update | turn.update()


def _begin(deps: Dependencies, state: GraphState, run: Run) -> tuple[ActiveTurn, Update]:
    if run.turn:
        return run.turn, {}
    talk, begun = cast(Talk, state["messages"]).exchanges, state.get("progress", {}).get("message")
    waiting = next((e for e in talk if e.get("waiting") and e["id"] != begun), None)
    input = run.input or parse_input(state, waiting["text"] if waiting else None)
    if not input and "progress" in state:
        return ActiveTurn.of(deps, state, run), {}
    if not input and not state.get("offer"):
        raise InputError(NO_INPUT)
    turn, update = open_turn(deps, state, run, input or resumed_with(state, run))
    if waiting and isinstance(input, Say) and input.text == waiting["text"].strip():
        turn.message = waiting["id"]
    return turn, update


def _read(turn: ActiveTurn, line: PlayerLine) -> None:
    """Read the line, and leave either searches for `tools` or steps for `validate`.

    After `tools`, this runs again.
    """
    if not (reading := turn.reading):
        reading = turn.reading = turn.deps.matcher.read(line)
        _note_proposals(turn, reading)
        if turn.offer and turn.offer.hint:
            turn.offer = None  # the player has moved on
        if reading.searches:  # first, so that a model sees what they find
            turn.searches = reading.searches
            return
    if turn.has_model and not reading.settled:
        reading = turn.reading = _with_model(turn, line, reading)
        # A search with a support under 1 is the matcher's guess. If that was too weak to answer,
        # the model may ask for the same search, which then runs again.
        done = [found.search for found in turn.found if found.answers or found.search.support == 1]
        tried = [(search.name, search.args) for search in done]
        wanted = [search for search in reading.searches if (search.name, search.args) not in tried]
        if reading.by == "model" and wanted and not reading.remark:
            turn.searches = wanted
            return
    if reading.declines and turn.own_offer:
        offers.decline(turn, turn.own_offer, plainly=False)
    turn.steps = [
        Step(proposal=Proposal(action=request.action, args=request.args), doubt=request.doubt)
        for request in reading.requests
        if reading.by == "model" or not _was_a_question(turn, request)
    ]


def _was_a_question(turn: ActiveTurn, request: Request) -> bool:
    """Has an answer shown that the matcher's request was none?

    Any answer outweighs a request that is in doubt. A memory that answers also outweighs a request
    with no arguments, since "Where do I sleep?" asks for no rest.
    """
    answers = [search for search in of_kind(turn.events, LookedUp) if search.finding]
    if request.doubt and answers:
        return True
    return not request.args and any(answer.memories for answer in answers)


def _with_model(turn: ActiveTurn, line: PlayerLine, so_far: Reading) -> Reading:
    """Wait for the model's decision alone. Its words stay in the run, and may still be arriving."""
    assert turn.deps.model
    told = [found for found in turn.found if found.answers and not found.quotes]
    is_told_anyway = so_far.plain or so_far.by == "model"
    said = [said.text for found in told for said in found.lines] if is_told_anyway else []
    if so_far.plain and so_far.remark:
        said += reply_to(so_far.remark, turn.scene, line.focus)
    prompts = prompts_for(turn, also_said=said)
    guess, foreseen = forecast(turn.scene, so_far.requests if so_far.by == "matcher" else [])
    shape = proposals.shape(prompts.actions, prompts.lookups) | prompts.words_shape()
    messages = prompts.deciding(guess)
    answer = turn.run.calls.ask(turn.deps.model, messages, shape | proposals.REMEMBER)
    proposal, expects_more = None, len(so_far.requests) > 1
    try:
        if answer.wait_until(lambda part: proposals.has_decision(part.values, expects_more)):
            proposal = proposals.parse(answer.values, line, prompts.has_documents)
    except ModelFaultError as error:
        answer.reject(error)
    turn.add_calls()
    if proposal is None:
        turn.run.draft = None
        return so_far
    if so_far.by == "model":  # the model has had a look-up, and may ask for another
        new = [search for search in proposal.searches if search not in so_far.searches]
        searches = [*so_far.searches, *new][:MAX_LOOKUPS]
        proposal = proposal.replace(
            searches=searches, declines=proposal.declines or so_far.declines
        )
    spoke = not answer.is_whole or bool(prompts.word_reader.read(answer.values).sentences)
    reading = choose(turn.deps.matcher.learned_in(line.language), line, so_far, proposal, spoke)
    prompt = "\n".join(message["content"] for message in messages)
    turn.run.draft = Draft(answer, foreseen, followed=reading.by == "model", prompt=prompt)
    _note_proposals(turn, proposal)
    if reading.by == "model":
        for request in reading.requests:
            if request.doubt:
                check = Check(
                    action=request.action, name="not_requested", passed=False, detail=reading.why
                )
                turn.add(ActionChecked, checks=[check])
    return reading


def _note_proposals(turn: ActiveTurn, reading: Reading) -> None:
    for request in reading.requests:
        if not request.doubt:
            proposed = Proposed(by=reading.by, action=request.action, args=request.args)
            turn.add(ActionProposed, proposed=proposed)
