"""`tools` runs look-ups for the agent. They only read."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from forsooth.graph.exchanges import was_addressed
from forsooth.graph.overhearing import what_was_said
from forsooth.graph.state import GraphState, Update
from forsooth.graph.turn import ActiveTurn, Dependencies, Found, Run
from forsooth.recall import vectors
from forsooth.tools import built_in, hearsay
from forsooth.tools.built_in import Answer
from forsooth.tools.last_time import last_time
from forsooth.tools.toolbox import CallFailedError
from forsooth.understanding.reading import ENOUGH, HEARSAY, LAST_TIME, OVERHEARD, SOURCE, Search
from forsooth.world.rules.validation import Verdict, bind
from forsooth.world.schema import Lookup, Param, line_of
from forsooth.world.turns.events import FaultMet, LookedUp, Question
from forsooth.world.turns.results import Fault, Finding

_MATERIAL = 0.35  # a passage that is too weak to quote may still help a model
_CERTAIN = 0.95
_TOLD = 100  # memories that a look-up's function is given


def tools(deps: Dependencies, state: GraphState, run: Run) -> Update:
    """Look-ups, memories and documents each say how much of the question they account for."""
    turn = ActiveTurn.of(deps, state, run)
    answers = _answers(turn, turn.searches)
    search, best = max(answers, key=lambda pair: pair[1].support)
    if best.support >= ENOUGH:
        _take(turn, search, best)
    else:
        for search, weak in answers:
            material = weak.sources if deps.model and weak.support >= _MATERIAL else []
            doubt = turn.scene.line("dont_know") if weak.sources and not material else ""
            turn.found.append(Found(search=search, lines=turn.lines(doubt)))
            turn.add(LookedUp, name=search.name, args=search.args, sources=material)
    turn.searches = []
    return turn.update()


def _answers(turn: ActiveTurn, searches: list[Search]) -> list[tuple[Search, Answer]]:
    answers = []
    with watching_embeddings(turn):
        for search in searches:
            lookup = turn.deps.world.spec.lookups.get(search.name)
            answer = look_up(turn, lookup, search) if lookup else _built_in(turn, search)
            answers.append((search, answer or Answer("", support=0)))
            if answer and answer.support >= _CERTAIN:
                break
    return answers


def best_answer(turn: ActiveTurn, searches: list[Search]) -> Answer | None:
    """Return the answer that accounts for enough of the question and asks nothing back."""
    enough = (a for _, a in _answers(turn, searches) if a.support >= ENOUGH and not a.question)
    return max(enough, key=lambda answer: answer.support, default=None)


def _take(turn: ActiveTurn, search: Search, answer: Answer) -> None:
    lines, quotes = turn.lines(answer.line), bool(answer.sources)
    turn.found.append(
        Found(search=search, lines=lines, question=answer.question, answers=True, quotes=quotes)
    )
    turn.add(
        LookedUp,
        name=search.name,
        finding=Finding(lookup=search.name, args=search.args, answer=answer.line),
        sources=answer.sources[: None if turn.deps.model else 1],
        memories=[memory.id for memory in answer.memories],
    )
    if answer.fault:
        turn.add(FaultMet, fault=answer.fault)
    turn.next_focus["lean"] = None  # asking about an option is not leaning towards it
    turn.next_focus["sources"] = answer.heard_from
    if answer.names:
        turn.next_focus["names"] = answer.names


@contextmanager
def watching_embeddings(turn: ActiveTurn) -> Iterator[None]:
    """Record an embedding server's fault, and take the wait for it off the turn's deadline."""
    faults, began = list[Fault](), time.monotonic()
    token = vectors.faults.set(faults)
    try:
        yield
    finally:
        vectors.faults.reset(token)
    if faults:
        turn.run.calls.waited += time.monotonic() - began
        turn.add(FaultMet, fault=faults[0])


def _built_in(turn: ActiveTurn, search: Search) -> Answer | None:
    scene, recall = turn.scene, turn.recall
    if search.name == "player_name":
        heard = [said["text"] for said in turn.talk if was_addressed(said, scene.me)]
        return built_in.player_name(scene, recall, heard)
    if search.name == HEARSAY:
        return hearsay.about_the_player(scene, recall)
    if search.name == SOURCE:
        if about := search.args.get("about"):
            return hearsay.source_of(scene, recall, about.split())
        last_reply = turn.talk[-1]["reply"] if turn.talk else ""
        return hearsay.source(scene, recall, turn.focus.get("sources", []), last_reply)
    if search.name == OVERHEARD:
        return what_was_said(turn)
    if search.name == LAST_TIME:
        return last_time(scene, recall) if recall else None
    query = turn.language.spell(str(search.args.get("query") or turn.unread), typos=False)
    search_in = built_in.memory if search.name == "memory" else built_in.documents
    return search_in(scene, recall, query) if recall else None


def look_up(turn: ActiveTurn, lookup: Lookup, search: Search) -> Answer | None:
    """Return the answer of one of the world's look-ups, or None if it has none."""
    scene = turn.scene
    name = search.name
    args = search.args
    support = search.support
    if not scene.tells(lookup):
        return None
    for key, param in lookup.params.items():
        rows = None if param.of else scene.tables.get(param.type)
        if rows is not None and args.get(key) is not None and args[key] not in rows:
            # The name is a model's, so it is not repeated to the player.
            near = [
                rows[row.id] for row in turn.language.vocabulary.near(str(args[key]), param.type)
            ]
            question = Question(kind="lookup", name=name, args={}, param=key)
            line: str = scene.line("which_value", labels=near)
            return Answer(line, support=support, question=question) if near else None
    if not bind(scene, lookup, args, verdict := Verdict(action=name)):
        question = Question(kind="lookup", name=name, args=args, param=verdict.missing)
        return Answer(verdict.line, support=support, question=question if verdict.missing else None)
    names = scene.variables(lookup, verdict.args)
    if lookup.function:
        about = {"thread": turn.run.thread, "player": turn.run.player}
        try:
            names["found"] = turn.deps.toolbox.call(
                lookup.function, scene, verdict.args, memories=lambda: _told(turn), **about
            )
        except CallFailedError as error:
            line = error.line or scene.line("lookup_failed")
            return Answer(line, support=support, fault=error.fault)
    line = scene.say(line_of(lookup, scene.me), names)
    named = named_in(lookup.params, verdict.args)
    return Answer(line, support=support, names=named) if line else None


def _told(turn: ActiveTurn) -> list[str]:
    """Return what the player has said of themselves, oldest first, and then the current line."""
    kept = turn.recall.memories.latest(_TOLD) if turn.recall else []
    return [memory.text for memory in kept if memory.kind in ("told", "added")] + [turn.text or ""]


def named_in(params: Mapping[str, Param], args: dict[str, Any]) -> dict[str, str]:
    """Return the row of each table that a later "that one" may refer to."""
    ids = {key: [*value][-1] if isinstance(value, dict) else value for key, value in args.items()}
    return {table: id for key, id in ids.items() if (table := params[key].table)}
