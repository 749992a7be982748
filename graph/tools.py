"""`tools` runs look-ups for the agent. They only read."""

from collections.abc import Mapping
from typing import Any

from forsooth.graph.state import EngineContext, GraphState, Update
from forsooth.graph.view import Dependencies, TurnView
from forsooth.tools import built_in
from forsooth.tools.built_in import Found
from forsooth.tools.toolbox import CallFailedError
from forsooth.understanding.reading import Question, Search
from forsooth.world.results import Finding
from forsooth.world.rules import Verdict, bind
from forsooth.world.schema import Lookup, Param


def tools(deps: Dependencies, state: GraphState, context: EngineContext) -> Update:
    turn = TurnView.of(deps, state, context)
    for search in map(Search.model_validate, state["searches"]):
        lookup = deps.world.spec.lookups.get(search.name)
        line, event = _look_up(turn, lookup, search) if lookup else _built_in(turn, search)
        finding = Finding(lookup=search.name, args=search.args, answer=line) if line else None
        turn = turn.after(line, kind="search", search=search, finding=finding, **event)
        if finding:
            break
    return turn.update(searches=None)


def _built_in(turn: TurnView, search: Search) -> tuple[str, dict[str, Any]]:
    scene, recall = turn.scene, turn.recall
    query = str(search.args.get("query") or turn.opening.unread)
    found: Found | None = None
    if search.name == "player_name":
        heard = [one.text for one in turn.values["messages"] if one.type == "human"]
        found = built_in.player_name(scene, recall, heard)
    elif recall and search.name == "memory":
        found = built_in.memory(scene, recall, query)
    elif recall:
        found = built_in.documents(scene, recall, query, limit=5 if turn.deps.model else 1)
    if not found:
        return "", {}
    return found.line, {"sources": found.sources, "memories": [one.id for one in found.memories]}


def _look_up(turn: TurnView, lookup: Lookup, search: Search) -> tuple[str, dict[str, Any]]:
    scene, name, args = turn.scene, search.name, search.args
    if not scene.tells(lookup):
        return "", {}
    for key, param in lookup.params.items():
        rows = scene.globals["tables"].get(param.type)
        if rows is not None and args.get(key) is not None and args[key] not in rows:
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
            )
        except CallFailedError as error:
            return error.line or scene.line("lookup_failed"), {"fault": error.fault}
    said = scene.say(lookup.line, names) or scene.line("dont_know")
    return said, {"names": named_in(lookup.params, verdict.args)}


def named_in(params: Mapping[str, Param], args: dict[str, Any]) -> dict[str, str]:
    """By table, the names that a later "that one" may mean."""
    return {table: value for key, value in args.items() if (table := params[key].table)}
