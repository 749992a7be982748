"""The validator. It reads a proposal and a state, and changes neither."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from forsooth.world.errors import suggest
from forsooth.world.rules.effects import preview, rolls_in
from forsooth.world.rules.scene import Scene
from forsooth.world.schema import Action, Intent, Need, all_wordings, leaves
from forsooth.world.text import MAX_ID, clean
from forsooth.world.turns.results import Change, Check, Option, Possibility, Result, Roll
from forsooth.world.values.checking import InvalidValueError, RangeError, checked_value
from forsooth.world.values.counts import EVERYTHING, basket_out_of, is_all, out_of
from forsooth.world.values.tables import to_stored


@dataclass
class Verdict:
    """Either a reason and a line, or the ways in which the action may go ahead."""

    action: str | None = None
    args: dict[str, Any] = field(default_factory=dict)
    checks: list[Check] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    reason: str = ""
    line: str = ""
    missing: str | None = None  # the argument that `line` asks for
    counter: dict[str, Any] | None = None  # the arguments that the failed need would take
    rolls: list[Roll] = field(default_factory=list)  # dice whose result would have broken a range

    def refuse(self, reason: str, line: str, detail: str = "") -> "Verdict":
        self.checks.append(Check(action=self.action, name=reason, passed=False, detail=detail))
        self.reason, self.line = reason, line
        return self

    def previews(self, scene: Scene) -> list[Option]:
        """Return the options as a player is shown them."""
        return [
            option.model_copy(
                update={"changes": scene.previewed(self.action or "", option.changes)}
            )
            for option in self.options
        ]

    def result(self, trigger: str | None = None) -> Result:
        result = Result(
            action=self.action,
            args=self.args,
            success=self.reason == "no_action",
            reason=self.reason,
        )
        return result.model_copy(update={"trigger": trigger})


def validate_action(scene: Scene, proposal: object, by_player: bool = False) -> Verdict:
    """May this proposal go ahead in this scene? Anything at all may be passed as one."""
    name = proposal.get("action") if isinstance(proposal, Mapping) else None
    if not isinstance(proposal, Mapping) or name is None or name == "":
        return Verdict().refuse("missing_action", scene.line("missing_action"))
    if name == "none":
        return Verdict(reason="no_action")
    verdict = Verdict(action=clean(str(name))[:MAX_ID])
    actions = scene.world.spec.actions
    action = actions.get(name) if isinstance(name, str) else None
    # To a player, an action that is still a secret is no different from one that does not exist.
    if action is None or ((by_player or action.revealed_when) and not scene.shows(action)):
        detail = suggest(
            verdict.action, [key for key, action in actions.items() if scene.shows(action)]
        )
        return verdict.refuse("unknown_action", scene.line("unknown_action"), detail)
    if by_player and action.asked_by == "game":
        return verdict.refuse("game_only", scene.line("game_only"))
    if not scene.knows(action):
        line = scene.line("wrong_character", name=scene.name_of(action.known_to[0]))
        return verdict.refuse("wrong_character", line)
    scene = scene.of_actor(action)
    if bind(scene, action, proposal.get("args"), verdict):
        _try_candidates(scene, str(name), action, verdict)
    elif verdict.missing and (unmet := unmet_need(scene, action, verdict.args)):
        # There is no use in asking for more.
        return Verdict(verdict.action, verdict.args).refuse(
            unmet[0].reason, unmet[1], unmet[0].check
        )
    return verdict


def unmet_need(scene: Scene, action: Action, args: dict[str, Any]) -> tuple[Need, str] | None:
    """Return the first need that fails on these arguments alone, and its line."""
    reads, known = scene.world.reads, {"state", "tables", "heard", *args}
    known |= {"me"} - action.let.keys() - action.params.keys()
    lets: dict[str, str] = {}
    for name, text in action.let.items():
        lets |= {name: text} if reads[text] <= known | lets.keys() else {}
    known, action = known | lets.keys(), action.model_copy(update={"let": lets})
    names = scene.in_first_language.variables(action, args)
    for need in action.needs:
        if reads[need.check] <= known and not scene.world.templates.evaluate(need.check, names):
            if all(reads[wording] <= known for wording in all_wordings(need.line)):
                return need, scene.say(need.line, scene.variables(action, args))
            return need, scene.line("not_now")
    return None


def bind(scene: Scene, intent: Intent, given: object, verdict: Verdict) -> bool:
    """Put the checked arguments, with their defaults, on the verdict. False if it is refused."""
    try:
        verdict.args = _checked_arguments(scene, intent, {} if given is None else given)
        verdict.args = with_defaults(scene, intent, verdict.args)
    except InvalidValueError as error:
        line = "none_there" if isinstance(error, _NothingAvailableError) else "bad_arguments"
        verdict.refuse("bad_arguments", scene.line(line), clean(str(error)))
        return False
    for name, param in intent.params.items():
        offered = isinstance(intent, Action) and intent.options == name
        if name not in verdict.args and not param.optional and not offered:
            question = scene.say(param.ask, scene.variables_without_lets(intent, verdict.args))
            question = question or scene.line("ask", name=scene.label(name, {}))
            verdict.missing = name
            verdict.refuse("missing_argument", question, f"{name} is required.")
            return False
    return True


def with_defaults(scene: Scene, intent: Intent, args: Mapping[str, Any]) -> dict[str, Any]:
    filled = dict(args)
    for name, param in intent.params.items():
        if name not in filled and param.default is not None:
            names = scene.in_first_language.variables_without_lets(intent, filled)
            filled[name] = to_stored(scene.world.templates.value(param.default, names))
            filled = _checked_arguments(scene, intent, filled)
    return filled


def _checked_arguments(scene: Scene, intent: Intent, given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise InvalidValueError(f"The arguments must be a mapping, not {type(given).__name__}.")
    for name in given:
        if name not in intent.params:
            raise InvalidValueError(f"No argument {name!r:.80}. {suggest(name, intent.params)}")
    args: dict[str, Any] = {}
    for name, param in intent.params.items():
        if given.get(name) is not None:
            value = _resolve_all(scene, intent, name, to_stored(given[name]), args)
            try:
                args[name] = checked_value(param, value, scene.tables)
            except InvalidValueError as error:
                raise InvalidValueError(f"{name} {error}") from None
            if param.of and not args[name]:
                del args[name]  # an empty basket is asked about
    return args


class _NothingAvailableError(InvalidValueError):
    """ "All" of something that there is none of."""


def _resolve_all(scene: Scene, intent: Intent, name: str, value: Any, args: dict[str, Any]) -> Any:
    """Return an argument with numbers in place of "all"."""
    param = intent.params[name]
    value = {EVERYTHING: value} if param.of and is_all(value) else value
    if not param.all or not any(map(is_all, leaves(value))):
        return value
    if scene.world.reads[param.all] & intent.params.keys() - args.keys():
        return param.default  # the thing to count has not been given yet
    available = scene.world.templates.evaluate(
        param.all, scene.in_first_language.variables_without_lets(intent, args)
    )
    value = basket_out_of(value, to_stored(available)) if param.of else out_of(value, available)
    if not any(leaves(value)):
        raise _NothingAvailableError(f"{name}: that comes to none.")
    return value


def _try_candidates(scene: Scene, name: str, action: Action, verdict: Verdict) -> None:
    """Put the candidates that meet every need on the verdict, as its options.

    If none does, refuse with the reason of the candidate that got furthest, which is the most
    informative.
    """
    candidates = [verdict.args]
    if action.options and action.options not in verdict.args:
        rows = scene.tables[action.params[action.options].type]
        candidates = [verdict.args | {action.options: row.id} for row in rows]
    furthest = -1
    nearest = verdict.args
    out_of_range = "There is nothing to choose from."
    for args in candidates:
        met = len(action.needs) - needs_left(scene.in_first_language, action, args)
        if met == len(action.needs):
            try:
                changes = preview(
                    scene.in_first_language, name, scene.in_first_language.variables(action, args)
                )
                verdict.options.append(_option(scene, name, args, changes))
            except RangeError as error:
                out_of_range = f"A new value {error}"
        if met > furthest:
            furthest, nearest = met, args
    verdict.checks += [
        Check(action=name, name=need.reason, passed=True, detail=need.check)
        for need in action.needs[: max(furthest, 0)]
    ]
    if verdict.options:
        return
    if 0 <= furthest < len(action.needs):
        need = action.needs[furthest]
        verdict.refuse(
            need.reason, scene.say(need.line, scene.variables(action, nearest)), need.check
        )
        if need.counter:
            names = scene.in_first_language.variables(action, nearest)
            verdict.counter = nearest | to_stored(scene.world.templates.value(need.counter, names))
    else:
        verdict.refuse("out_of_range", scene.line("out_of_range"), out_of_range)
        if candidates and scene.world.rolled_fields(name):
            verdict.rolls = rolls_in(scene.in_first_language, name, nearest)


def needs_left(scene: Scene, action: Action, args: Mapping[str, Any]) -> int:
    """Count the needs from the first that fails to the last.

    `let` names are evaluated only when a need reads one, since most needs fail before that.
    """
    names, worked_out = scene.variables_without_lets(action, args), False
    for at, need in enumerate(action.needs):
        if not worked_out and not action.let.keys().isdisjoint(scene.world.reads[need.check]):
            names, worked_out = scene.variables(action, args), True
        if not scene.world.templates.evaluate(need.check, names):
            return len(action.needs) - at
    return 0


def _option(scene: Scene, name: str, args: dict[str, Any], changes: list[Change]) -> Option:
    action = scene.world.spec.actions[name]
    id = name
    label = scene.label(name, action.label)
    terms = ""
    if action.costly:
        names = scene.variables(action, args)
        if action.options:
            id, label = args[action.options], str(names[action.options])
        terms = scene.say(action.lines.get("option", {}), names)
        shown = scene.previewed(name, changes)
        if {"offer", "confirm"} & action.lines.keys():  # the author has said what it is for
            shown = [change for change in shown if not isinstance(change.after, bool | str)]
        terms = terms or scene.line("option", label=label, changes=list(map(str, shown)))
    return Option(id=id, label=label, terms=terms, args=args, changes=changes)


def possibilities(scene: Scene) -> list[Possibility]:
    """Return each action that a player may ask for, tried against its argument-free needs."""
    world, found = scene.world, []
    for name, action in world.spec.actions.items():
        if action.asked_by == "game" or not scene.tells(action):
            continue
        reason: str | None = None
        line: str | None = None
        theirs = scene.of_actor(action)
        if action.needs_listener and not theirs.is_present:
            reason, line = "absent", theirs.line("absent", name=theirs.name_of(theirs.me))
        elif not action.params:
            verdict = validate_action(scene, {"action": name})
            if verdict.reason and not verdict.rolls:  # the list must not tell the next roll
                reason, line = verdict.reason, verdict.line
        elif unmet := unmet_need(theirs, action, {}):
            reason, line = unmet[0].reason, unmet[1]
        found.append(
            Possibility(
                action=name,
                label=scene.label(name, action.label),
                params=list(action.params),
                costly=action.costly,
                characters=action.known_to or list(world.spec.characters),
                allowed=reason is None,
                reason=reason,
                line=line,
            )
        )
    return found
