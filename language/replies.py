"""The matcher's answers that need no action or look-up. Every word of them is an authored line."""

import re

from forsooth.language.chatter import Chatter
from forsooth.language.decision import Decision, Focus, Proposal, Question
from forsooth.language.reading import Clause
from forsooth.world.outcomes import label_with
from forsooth.world.privacy import possibilities_for_player
from forsooth.world.rules import judge
from forsooth.world.scene import Scene

_LISTED = 8  # of a big world's actions and look-ups


def what_can_be_done(scene: Scene) -> str:
    labels = [one.label for one in possibilities_for_player(scene) if one.allowed][:_LISTED]
    lookups = scene.world.spec.lookups.items()
    topics = [scene.label(name, one.label) for name, one in lookups if scene.tells(one)]
    can_tell = scene.line("can_tell", labels=topics[:_LISTED]) if topics else ""
    return f"{scene.line('can_do', labels=labels)} {can_tell}".strip()


def not_understood(scene: Scene) -> Decision:
    line = f"{scene.line('not_understood')} {what_can_be_done(scene)}"
    return Decision(line=line, small_talk=True, open=True)


def to_chatter(kind: Chatter | None, scene: Scene, focus: Focus) -> Decision | None:
    match kind:
        case "can_do":
            return Decision(line=what_can_be_done(scene))
        case "why":
            return _why(scene, focus)
        case "again" if tried := focus.get("tried"):
            return Decision(steps=[tried], topic=tried["action"])
        case "own_name":
            unknown = Decision(line=scene.line("name_unknown"))
            return Decision(lookup=("player_name", {}), otherwise=unknown)
        case "introduction":
            name = scene.name_of(scene.character or "")
            return Decision(line=scene.line("introduction", name=name), small_talk=True)
        case "greeting":
            return Decision(line=f"{scene.line(kind)} {what_can_be_done(scene)}", small_talk=True)
        case "thanks" | "farewell":
            return Decision(line=scene.line(kind), small_talk=True)
    return None


def _why(scene: Scene, focus: Focus) -> Decision:
    """The last refusal, with the facts that its rule reads."""
    refusal = focus.get("refusal")
    if not refusal:
        blocked = [one for one in possibilities_for_player(scene) if not one.allowed]
        if len(blocked) != 1:
            return Decision(line=scene.line("nothing_refused"))
        refusal = {"action": blocked[0].action, "args": {}, "line": ""}
    verdict = judge(scene, refusal, by_player=True)
    if not verdict.reason:  # a tool failed, or things have changed since
        return Decision(line=refusal["line"], topic=verdict.action)
    return Decision(
        line=_explained(verdict.line, verdict.checks[-1].detail, scene), topic=verdict.action
    )


def _explained(line: str, check: str, scene: Scene) -> str:
    """A rule that reads several fields is explained by those that stand in its way."""
    fields = [name for name in re.findall(r"state\.(\w+)", check) if name in scene.state]
    terms = re.split(r"\s+and\s+", check) if " or " not in check else []
    unmet = [
        name
        for term in terms
        for name in fields
        if f"state.{name}" in term and not _holds(term, name, scene)
    ]
    facts = [scene.describe(name) for name in dict.fromkeys(unmet or fields)]
    telling = len(fields) > 1 and scene.untold_fields.isdisjoint(fields)
    return scene.line("because", line=line, facts=facts if telling else [])


def _holds(term: str, field: str, scene: Scene) -> bool:
    value = scene.state[field]
    if found := re.fullmatch(rf"state\.{field} ([=!])= ['\"](.*)['\"]", term):
        return bool(value == found[2]) == (found[1] == "=")
    return {f"state.{field}": bool(value), f"not state.{field}": not value}.get(term, False)


def about_state(field: str, scene: Scene) -> Decision:
    setters = [name for name, one in scene.world.spec.actions.items() if field in one.writes]
    return Decision(line=scene.describe(field), topic=setters[0] if len(setters) == 1 else None)


def about_action(proposal: Proposal, clause: Clause, scene: Scene) -> Decision:
    """The player spoke of an action without asking for it: say how things stand."""
    name = proposal["action"]
    if clause.mood in ("later", "intent") or (
        clause.negated and (clause.mood == "request" or proposal["args"])
    ):
        return Decision(line=scene.line("left_alone"))
    changed = scene.world.spec.actions[name].writes - scene.untold_fields
    worded = [key for key, one in scene.world.spec.state.items() if one.line and key in changed]
    facts = " ".join(map(scene.describe, worded[:2]))
    unclear = clause.is_live and not clause.past and clause.mood in ("statement", "fragment")
    if not facts and clause.mood == "question":
        return not_understood(scene)
    return Decision(line=facts or scene.line("left_alone"), topic=name, open=unclear)


def shall_i(proposal: Proposal, scene: Scene, asked: bool) -> Decision:
    """Ask before acting; or, if it could not be done anyway, say why."""
    name = proposal["action"]
    verdict = judge(scene, proposal, by_player=True)
    if verdict.reason and not verdict.missing:
        line = _explained(verdict.line, verdict.checks[-1].detail, scene)
        return Decision(line=line, topic=name, open=not asked)
    label = label_with(scene, name, verdict.args)
    return Decision(
        line=scene.line("possible" if asked else "did_you_mean", label=label),
        question=Question(kind="action", name=name, args=proposal["args"], param=None),
        topic=name,
        open=not asked,
    )


def which_action(names: list[str], scene: Scene) -> Decision:
    labels = [scene.label(name, scene.world.spec.actions[name].label) for name in names[:_LISTED]]
    return Decision(line=scene.line("which_value", labels=labels), open=True)


def which_value(question: Question, table: str, ids: list[str], scene: Scene) -> Decision:
    labels = [scene.globals["tables"][table][id] for id in ids]
    return Decision(line=scene.line("which_value", labels=labels), question=question)
