"""`tools`, the node that runs a look-up for the agent. Look-ups only read."""

from collections.abc import Mapping
from typing import Any

from forsooth.graph.cast import Cast
from forsooth.graph.state import Draft, GraphState
from forsooth.language.decision import Decision, Question
from forsooth.tools import built_in
from forsooth.tools.built_in import Found
from forsooth.tools.toolbox import CallFailedError
from forsooth.world.results import Finding
from forsooth.world.rules import Verdict, bind
from forsooth.world.scene import Scene
from forsooth.world.schema import Param


def tools(cast: Cast, state: GraphState) -> dict[str, Any]:
    draft = state["draft"]
    assert draft.lookup
    name, args = draft.lookup
    draft.looked_for.append(draft.lookup)
    draft.lookup, scene = None, cast.scene(state, draft)
    if lookup := cast.world.spec.lookups.get(name):
        found = Found(_look_up(cast, scene, draft, name, args)) if scene.tells(lookup) else None
    else:
        found = _built_in(cast, state, scene, name, str(args.get("query") or draft.text))
    if found:
        draft.receipt.lookups.append(Finding(lookup=name, args=args, answer=found.line))
        draft.lines.append(found.line)
        draft.sources += found.sources
        draft.note(found.memories)
        draft.lean = None  # asking about an option is not leaning towards it
        draft.matched = Decision(open=draft.matched.open)
    else:
        unknown = Decision(line="" if draft.lines else scene.line("dont_know"))
        draft.matched = draft.matched.otherwise or unknown
    return {"draft": draft}


def _built_in(cast: Cast, state: GraphState, scene: Scene, name: str, query: str) -> Found | None:
    recall = state["draft"].recall
    if name == "player_name":
        return built_in.player_name(scene, recall, [one["text"] for one in state["messages"]])
    if recall is None:
        return None
    if name == "memory":
        return built_in.memory(scene, recall, query)
    return built_in.documents(scene, recall, query, limit=3 if cast.model else 1)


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


def named_in(params: Mapping[str, Param], args: dict[str, Any]) -> dict[str, str]:
    """By table, the names that a later "that one" may mean."""
    return {table: value for key, value in args.items() if (table := params[key].table)}
