"""The agent proposes, and may look things up. Neither node can change the world."""

from dataclasses import replace
from typing import Any

from langgraph.runtime import Runtime

from forsooth.graph.cast import Cast
from forsooth.graph.state import Context, Draft, GraphState, Step
from forsooth.language.arbiter import weigh
from forsooth.language.decision import Decision, Question
from forsooth.language.line import Line
from forsooth.language.matcher import corrected
from forsooth.language.proposer import propose
from forsooth.tools.toolbox import CallFailedError
from forsooth.world.errors import InputError
from forsooth.world.results import Check, Finding, Proposed
from forsooth.world.rules import Verdict, bind
from forsooth.world.scene import Scene

MAX_LOOKUPS = 3


def agent(cast: Cast, state: GraphState, runtime: Runtime[Context]) -> dict[str, Any]:
    draft = state.get("draft")
    new_fields = []
    if draft is None:
        if "text" not in state and "proposal" not in state:
            raise InputError('The input needs "text" or "proposal".')
        draft = cast.begin(state, state.get("text"), state.get("to"))
        # A bare graph starts empty, and a world may have gained fields since the last turn.
        missing = cast.world.spec.state.keys() - state["state"].keys()
        defaults = cast.world.initial_state() if missing else {}
        new_fields = [
            {"field": name, "after": defaults[name]} for name in defaults if name in missing
        ]
        state = {**state, "state": state["state"] | {name: defaults[name] for name in missing}}
    if draft.text is None:
        by_player = bool(runtime.context and runtime.context.by_player)
        draft.steps = [Step(state["proposal"], by_player)]
    else:
        _decide(cast, state, draft)
    return {"draft": draft, "state": new_fields}


def _decide(cast: Cast, state: GraphState, draft: Draft) -> None:
    if draft.unread:
        draft.line = cast.matcher.read(draft.unread, cast.scene(state, draft), draft.focus)
        draft.matched = cast.matcher.decide(draft.line, draft.character)
        draft.unread = None
        offer = draft.declined or draft.offer
        if offer and (draft.declined or draft.matched.open) and not draft.matched.steps:
            again = corrected(draft.line, offer.action, offer.args)
            draft.matched = again or draft.matched
        if draft.declined and draft.matched.small_talk:
            return  # "no, it's too dear" needs no second answer
    else:  # back from a look-up: the matcher has had its say
        draft.matched = Decision(open=draft.matched.open)
    assert draft.line
    if draft.offer and draft.matched.small_talk and draft.matched.open:
        draft.matched.line = draft.line.scene.line("undecided")
    decision = draft.matched
    _record(draft, "matcher", decision)
    if not decision.settled and not draft.question:
        decision = _with_model(cast, state, draft, draft.line)
    done = [(one.lookup, one.args) for one in draft.receipt.lookups]
    if decision.lookup not in done and len(done) < MAX_LOOKUPS:
        draft.lookup = decision.lookup
    draft.steps = [] if draft.lookup else [Step(proposal) for proposal in decision.steps]
    draft.small_talk = decision.small_talk and not draft.lines
    draft.lines += filter(None, [decision.line])
    draft.question = decision.question or draft.question
    draft.topic = decision.topic
    if decision.name:
        draft.focus["name"] = decision.name


def _with_model(cast: Cast, state: GraphState, draft: Draft, line: Line) -> Decision:
    lexicon = cast.matcher.lexicon
    suggestion = cast.ask_model(
        state, draft, line, lambda model, view, deadline: propose(model, view, lexicon, deadline)
    )
    if suggestion is None:
        return draft.matched
    decision = weigh(suggestion, draft.matched, line)
    _record(draft, "model", Decision(steps=suggestion.steps))
    taken = {step["action"] for step in decision.steps}
    draft.receipt.checks.extend(
        Check(
            action=step["action"],
            name="not_requested",
            passed=False,
            detail="The player's words do not plainly ask for it.",
        )
        for step in suggestion.steps
        if step["action"] not in taken
    )
    # Words written before an action or a look-up were written without knowing how it went.
    draft.words = "" if decision.lookup and not draft.receipt.lookups else suggestion.say
    return replace(decision, name=draft.matched.name)


def _record(draft: Draft, by: Any, decision: Decision) -> None:
    draft.receipt.proposed.extend(Proposed(by=by, **step) for step in decision.steps)


def tools(cast: Cast, state: GraphState) -> dict[str, Any]:
    draft = state["draft"]
    assert draft.lookup
    (name, args), draft.lookup = draft.lookup, None
    answer = _look_up(cast, cast.scene(state, draft), draft, name, args)
    draft.receipt.lookups.append(Finding(lookup=name, args=args, answer=answer))
    draft.lines.append(answer)
    return {"draft": draft}


def _look_up(cast: Cast, scene: Scene, draft: Draft, name: str, args: dict[str, Any]) -> str:
    lookup, verdict = cast.world.spec.lookups[name], Verdict(action=name)
    for key, param in lookup.params.items():
        rows = scene.globals["tables"].get(param.type)
        if rows is not None and args.get(key) is not None and args[key] not in rows:
            # The name is a model's, so it is not repeated to the player.
            near = [rows[one.id] for one in cast.matcher.lexicon.near(str(args[key]), param.type)]
            draft.question = Question(kind="lookup", name=name, args={}, param=key)
            return scene.line("which_value", labels=near) if near else scene.line("dont_know")
    if not bind(scene, lookup, args, verdict):
        if verdict.missing:
            draft.question = Question(kind="lookup", name=name, args=args, param=verdict.missing)
        return verdict.line
    names = scene.names(lookup, verdict.args)
    if lookup.function:
        try:
            names["found"] = cast.toolbox.call(lookup.function, scene, verdict.args)
        except CallFailedError as error:
            draft.receipt.faults.append(error.fault)
            return scene.line("lookup_failed")
    draft.focus["names"] = named_in(lookup.params, verdict.args)
    return scene.say(lookup.line, names) or scene.line("dont_know")


def named_in(params: dict[str, Any], args: dict[str, Any]) -> dict[str, str]:
    """By table, the names that a later "that one" may mean."""
    return {params[key].table: value for key, value in args.items() if params[key].table}
