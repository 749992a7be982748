"""The agent proposes. It cannot change the world."""

from typing import Any, Literal

from langgraph.runtime import Runtime

from forsooth.graph.cast import Cast
from forsooth.graph.orders import take_report
from forsooth.graph.remembering import forget
from forsooth.graph.state import Context, Draft, GraphState, Step
from forsooth.language.arbiter import weigh
from forsooth.language.decision import Decision, Proposal
from forsooth.language.line import Line
from forsooth.language.matcher import corrected
from forsooth.language.proposer import propose
from forsooth.world.errors import InputError
from forsooth.world.results import Check, Proposed
from forsooth.world.upgrades import upgraded

MAX_LOOKUPS = 3  # that find something


def agent(cast: Cast, state: GraphState, runtime: Runtime[Context]) -> dict[str, Any]:
    draft, context = state.get("draft"), runtime.context or Context()
    stale: dict[str, Any] = {}
    if draft is None:
        if not state.keys() & {"text", "proposal", "report"}:
            raise InputError('The input needs "text", "proposal" or "report".')
        to = state.get("to") or _whose(cast, state, context)
        draft, stale = cast.begin(state, context, state.get("text"), to)
        state = {**state, "state": state["state"] | stale}
    if draft.text is None and "report" in state:
        take_report(draft, cast.scene(state, draft), state["report"])
    elif draft.text is None:
        draft.steps = [Step(state["proposal"], context.by_player)]
    else:
        line = _read(cast, state, draft, draft.unread) if draft.unread else draft.line
        assert line
        decision = draft.matched
        _record(draft, "matcher", decision.steps)
        # What the matcher would look up is looked up first, so that a model sees the answer.
        if not (decision.settled or decision.lookup or draft.question):
            decision = _with_model(cast, state, draft, line)
        _follow(draft, line, decision)
    return {"draft": draft, "state": [{"field": k, "after": v} for k, v in stale.items()]}


def _whose(cast: Cast, state: GraphState, context: Context) -> str | None:
    """A proposal or a report that is to no one goes to the character whose action it is."""
    spec = cast.world.spec
    for order in state.get("orders", []) if "report" in state else []:
        if order["id"] == state["report"].get("order") and order["character"] in spec.characters:
            return str(order["character"])
    proposal = state.get("proposal")
    action = spec.actions.get(str(proposal.get("action"))) if isinstance(proposal, dict) else None
    if action is None or not action.known_to:
        return None
    scene = cast.world.scene(upgraded(cast.world, state["state"]))
    return None if context.by_player and not scene.shows(action) else action.known_to[0]


def _read(cast: Cast, state: GraphState, draft: Draft, text: str) -> Line:
    line = draft.line = cast.matcher.read(text, cast.scene(state, draft), draft.focus)
    decision = cast.matcher.decide(line)
    if draft.offer and draft.offer.hint:
        draft.offer = None  # the player has moved on
    offer = draft.declined or draft.own_offer
    if offer and (draft.declined or decision.open) and not decision.steps:
        decision = corrected(line, offer.action, offer.args) or decision
    if draft.declined and decision.last.small_talk:  # "no, it's too dear" needs no second answer
        decision = Decision(settled=True)
    elif draft.own_offer and decision.last.small_talk and decision.last.open and not decision.told:
        decision.last.line = line.scene.line("undecided")
    draft.matched, draft.unread, draft.told = decision, None, decision.told
    return line


def _follow(draft: Draft, line: Line, decision: Decision) -> None:
    if decision.lookup and decision.lookup not in draft.looked_for:
        if len(draft.receipt.lookups) < MAX_LOOKUPS and len(draft.looked_for) < 2 * MAX_LOOKUPS:
            draft.lookup, draft.matched = decision.lookup, decision
            return
    if decision.lookup:  # asked for twice, or too often
        decision = Decision() if draft.lines else decision.otherwise or draft.matched
    if decision.forget is not None:
        decision.line = forget(draft, line.scene, decision.forget, sure=decision.settled)
    draft.steps = [Step(proposal) for proposal in decision.steps]
    draft.small_talk = decision.small_talk and not draft.lines
    draft.lines += filter(None, [decision.line])
    draft.question = decision.question or draft.question
    draft.topic = decision.topic


def _with_model(cast: Cast, state: GraphState, draft: Draft, line: Line) -> Decision:
    suggestion = cast.ask_model(state, draft, line, propose)
    if suggestion is None:
        return draft.matched
    decision = weigh(suggestion, draft.matched, line)
    _record(draft, "model", suggestion.steps)
    taken = {step["action"] for step in decision.steps}
    detail = "The player's words do not plainly ask for it."
    draft.receipt.checks.extend(
        Check(action=step["action"], name="not_requested", passed=False, detail=detail)
        for step in suggestion.steps
        if step["action"] not in taken
    )
    # Words written before a look-up were written without knowing what it would find.
    draft.words = "" if decision.lookup and not draft.receipt.lookups else suggestion.say
    return decision


def _record(draft: Draft, by: Literal["matcher", "model"], steps: list[Proposal]) -> None:
    draft.receipt.proposed.extend(Proposed(by=by, **step) for step in steps)
