"""`tools` runs look-ups for the agent. They only read."""

from collections.abc import Mapping
from typing import Any

from forsooth.graph.drafts import draft_for, watching
from forsooth.graph.state import EngineContext, GraphState, Update
from forsooth.graph.view import Dependencies, TurnView
from forsooth.tools import built_in
from forsooth.tools.built_in import Found
from forsooth.tools.toolbox import CallFailedError
from forsooth.understanding.reading import ENOUGH, Question, Search
from forsooth.world.results import Finding
from forsooth.world.rules import Verdict, bind
from forsooth.world.schema import Lookup, Param

_MATERIAL = 0.35  # a passage that is too weak to quote may still help a model
_CERTAIN = 0.95
_TOLD = 100  # memories that a look-up's function is given


def tools(deps: Dependencies, state: GraphState, context: EngineContext) -> Update:
    """Look-ups, memories and documents each say how much of the question they account for."""
    turn, answers = TurnView.of(deps, state, context), list[tuple[Search, str, dict[str, Any]]]()
    with watching(draft_for(turn.ticket)) as faults:
        for search in map(Search.model_validate, state["searches"]):
            lookup = deps.world.spec.lookups.get(search.name)
            line, event = look_up(turn, lookup, search) if lookup else _built_in(turn, search)
            event.setdefault("support", search.support if line else 0)
            answers.append((search, line, event))
            if event["support"] >= _CERTAIN:
                break
    supports = [event.pop("support") for _, _, event in answers]
    best = supports.index(max(supports))
    for at, (search, line, event) in enumerate(answers):
        material = deps.model and event.get("sources") and supports[at] >= _MATERIAL
        if at == best and supports[at] >= ENOUGH:
            finding = Finding(lookup=search.name, args=search.args, answer=line)
            event["sources"] = event.get("sources", [])[: None if deps.model else 1]
            turn = turn.after(line, kind="search", search=search, finding=finding, **event)
        elif material and supports[best] < ENOUGH:
            turn = turn.after(kind="search", search=search, sources=event["sources"])
        elif supports[best] < ENOUGH:
            doubt = turn.scene.line("dont_know") if event.get("sources") else ""
            turn = turn.after(doubt, kind="search", search=search)
    return (turn.after(fault=faults[0]) if faults else turn).update(searches=None)


def _built_in(turn: TurnView, search: Search) -> tuple[str, dict[str, Any]]:
    scene, recall = turn.scene, turn.recall
    query = turn.language.spell(str(search.args.get("query") or turn.opening.unread), typos=False)
    found: Found | None = None
    if search.name == "player_name":
        heard = [one.text for one in turn.values["messages"] if one.type == "human"]
        found = built_in.player_name(scene, recall, heard)
    elif recall and search.name == "memory":
        found = built_in.memory(scene, recall, query)
    elif recall:
        found = built_in.documents(scene, recall, query)
    if not found:
        return "", {}
    memories = [one.id for one in found.memories]
    return found.line, {"sources": found.sources, "memories": memories, "support": found.support}


def look_up(turn: TurnView, lookup: Lookup, search: Search) -> tuple[str, dict[str, Any]]:
    """Its line, which is empty if it has no answer, and the rest of its event."""
    scene, name, args = turn.scene, search.name, search.args
    if not scene.tells(lookup):
        return "", {}
    for key, param in lookup.params.items():
        rows = scene.globals["tables"].get(param.type)
        if (
            rows is not None
            and not param.of
            and args.get(key) is not None
            and args[key] not in rows
        ):
            # The name is a model's, so it is not repeated to the player.
            near = [
                rows[one.id] for one in turn.language.vocabulary.near(str(args[key]), param.type)
            ]
            question = Question(kind="lookup", name=name, args={}, param=key)
            return (
                (scene.line("which_value", labels=near), {"question": question})
                if near
                else ("", {})
            )
    if not bind(scene, lookup, args, verdict := Verdict(action=name)):
        question = Question(kind="lookup", name=name, args=args, param=verdict.missing)
        return verdict.line, {"question": question if verdict.missing else None}
    names = scene.names(lookup, verdict.args)
    if lookup.function:
        try:
            names["found"] = turn.deps.toolbox.call(
                lookup.function,
                scene,
                verdict.args,
                thread=turn.context.thread,
                player=turn.context.player,
                memories=lambda: _told(turn),
            )
        except CallFailedError as error:
            return error.line or scene.line("lookup_failed"), {"fault": error.fault}
    return scene.say(lookup.line, names), {"names": named_in(lookup.params, verdict.args)}


def _told(turn: TurnView) -> list[str]:
    """What the player has said of themselves, oldest first, and then this very line."""
    kept = turn.recall.memories.latest(_TOLD) if turn.recall else []
    return [one.text for one in kept if one.kind != "happened"] + [turn.opening.text or ""]


def named_in(params: Mapping[str, Param], args: dict[str, Any]) -> dict[str, str]:
    """By table, the names that a later "that one" may mean."""
    ids = {key: [*one][-1] if isinstance(one, dict) else one for key, one in args.items()}
    return {table: id for key, id in ids.items() if (table := params[key].table)}
