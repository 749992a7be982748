"""The built-in agent: it proposes from a world's examples and names, with no model.

Only a request acts. A line that is nearly one gets a question, which costs less than a wrong act.
"""

import re
import threading
from dataclasses import replace
from typing import Any, Literal

from forsooth.language import lookups, numbers, recalling, replies, statements
from forsooth.language.answers import read_answer
from forsooth.language.arguments import arguments, listed
from forsooth.language.chatter import chatter, withdraws
from forsooth.language.decision import Decision, Focus, Proposal, Question
from forsooth.language.directness import directness
from forsooth.language.lexicon import Lexicon
from forsooth.language.line import Line
from forsooth.language.patterns import Fit, Patterns, Target, fit, read
from forsooth.language.reading import Clause, language_of
from forsooth.world.rules import with_defaults
from forsooth.world.scene import Scene
from forsooth.world.world import World

MAX_STEPS = 5
_EVERYDAY = {"do", "have", "like", "go", "good"}
MAX_CLAUSES = 40  # past these, a line is a speech and not a request


class Matcher:
    def __init__(self, world: World) -> None:
        self.lexicon = Lexicon(world)
        self._patterns: dict[str, Patterns] = {}
        self._learning = threading.Lock()

    def patterns(self, language: str) -> Patterns:
        with self._learning:
            if language not in self._patterns:
                self._patterns[language] = Patterns(self.lexicon, language)
            return self._patterns[language]

    def read(self, text: str, scene: Scene, focus: Focus) -> Line:
        clauses = read(text, self.lexicon)[-MAX_CLAUSES:]
        patterns = self.patterns(language_of(text) or "en")
        targets = patterns.touched_by(clauses, focus.get("topic"), focus.get("names", {}))
        targets = [one for one in targets if _may_come_up(one, scene)]
        return Line(text, clauses, targets, self.lexicon, scene, focus)

    def decide(self, line: Line) -> Decision:
        if answer := self.answer(line):
            return replace(answer, settled=True)
        if small := replies.to_chatter(chatter(line.text), line.scene, line.focus):
            return small
        what = statements.to_forget(line.text)
        decision = _requests(line) or (None if what is None else Decision(forget=what))
        told, personal = statements.worth_keeping(line.text, self.lexicon)
        decision = decision or _best_fit(line, telling=personal and told == line.text)
        if not decision and (tried := line.focus.get("tried")) and line.focus.get("topic"):
            decision = corrected(line, tried["action"], tried["args"])
        # "I'll remember that" must not be mistaken for having acted.
        verbs = {one.verb.concept for one in line.live if one.verb and not one.past} - _EVERYDAY
        acts = any(verbs & one.verbs.keys() for one in line.targets if one.kind == "action")
        decision = recalling.decide(
            line, decision, _near_miss(line), personal and not acts
        ) or _name_alone(line)
        decision = recalling.with_searches(line, decision or replies.not_understood(line.scene))
        # What led to an action is remembered as that action, if it happens.
        keeps = (personal or not decision.steps) and decision.forget is None
        return replace(decision, told=told if keeps else "")

    def answer(self, line: Line) -> Decision | None:
        """What follows, if the line answers the question that the character just asked."""
        question = line.focus.get("question")
        if not question or question["name"] not in {"*", *line.spec.actions, *line.spec.lookups}:
            return None
        answer = read_answer(line.text, [None], self.lexicon)
        if (answer.kind == "no" and not answer.rest) or (
            _wants_text(question, line) and withdraws(line.text)
        ):
            return Decision(line=line.scene.line("left_alone"))
        if question["param"]:
            return _with_argument(line, question, question["param"], answer.kind == "yes")
        if answer.kind != "yes":
            return None
        if question["kind"] == "forget":
            return Decision(forget="*")
        decision = _go(question["kind"], question["name"], question["args"])
        more = _requests(self.read(answer.rest, line.scene, {})) if answer.rest else None
        decision.steps += more.steps if more else []
        return decision


def _may_come_up(target: Target, scene: Scene) -> bool:
    """A secret is not even recognised. Another character's action is, to say whom to ask."""
    spec = scene.world.spec
    if target.kind == "action":
        return scene.shows(spec.actions[target.name])
    return scene.tells((spec.lookups if target.kind == "lookup" else spec.state)[target.name])


def _wants_text(question: Question, line: Line) -> bool:
    params = line.intent(question["kind"], question["name"]).params if question["param"] else {}
    return any(one.type == "text" for key, one in params.items() if key == question["param"])


def _go(kind: str, name: str, args: dict[str, Any]) -> Decision:
    if kind == "lookup":
        return Decision(lookup=(name, args))
    return Decision(steps=[Proposal(action=name, args=args)], topic=name)


def _with_argument(line: Line, question: Question, param: str, yes: bool) -> Decision | None:
    intent = line.intent(question["kind"], question["name"])
    rival = _requests(line) or _best_fit(line)
    if param not in intent.params or (rival and rival.about != question["name"]):
        return None
    given = arguments(intent, line.live, line.scene).values
    corrects = any(question["args"].get(name, value) != value for name, value in given.items())
    if intent.params[param].type == "text" and not (rival or corrects):
        if "?" in line.text or any(clause.mood == "question" for clause in line.clauses):
            return None
        given.setdefault(param, line.text)
    if intent.params[param].type == "bool" and yes:
        given[param] = True
    return _go(question["kind"], question["name"], question["args"] | given) if given else None


def corrected(line: Line, name: str, args: dict[str, Any]) -> Decision | None:
    """ "No, level 10" is a costly action again, with what the line names in place of the old."""
    action = line.spec.actions.get(name)
    clauses = [clause for clause in line.live if clause.words]
    if not action or not action.costly or not clauses:
        return None
    given = arguments(action, clauses, line.scene).values
    spare = [word for word in line.words if word.role == "noun" and not word.names]
    if not given.items() - args.items() or len(spare) > 1:
        return None
    if action.options not in given:
        return _go("action", name, {k: v for k, v in args.items() if k != action.options} | given)
    if clauses[-1].mood in ("statement", "question"):
        return None  # a remark on an option
    return _go("action", name, args | with_defaults(line.scene, action, given))


def _asked_by(clause: Clause, line: Line) -> list[Target]:
    """The actions that fit the clause best. In a tie, the listener's own come first."""
    scores = {
        one: (best.score if (best := fit(one, [clause])) else 0, line.is_listeners(one))
        for one in line.targets
        if directness(one, clause, line) == "asked"
    }
    return [one for one, score in scores.items() if score == max(scores.values())]


def fitting(line: Line) -> list[str]:
    """Every action that the line would be taken to ask for."""
    asked = [target.name for clause in line.live for target in _asked_by(clause, line)]
    costly = None if asked else _best_fit(line)
    return asked + [step["action"] for step in (costly.steps if costly else [])]


def _requests(line: Line) -> Decision | None:
    """The actions that the line plainly asks for, in order."""
    asked: list[tuple[Target, Clause]] = []
    for clause in line.live:
        found = _asked_by(clause, line)
        if len(found) > 1:
            return replies.which_action([one.name for one in found], line.scene)
        asked += [(one, clause) for one in found]
    if all(line.is_costly(target) for target, _ in asked):
        return None  # a costly action is better read from the whole line
    decision = Decision()
    asked = [(target, one) for target, clause in asked for one in _each_thing(target, clause, line)]
    for target, clause in asked[:MAX_STEPS]:
        step = _proceed(target, [clause] if len(asked) > 1 else line.live, line)
        if step.question:
            return replace(step, steps=decision.steps)
        decision.steps += [one for one in step.steps if one not in decision.steps[-1:]]
    return decision


def _each_thing(target: Target, clause: Clause, line: Line) -> list[Clause]:
    action = line.spec.actions[target.name]
    unclear = None if action.costly else arguments(action, [clause], line.scene).unclear
    return (unclear and listed(action, clause, unclear[0])) or [clause]


def _heeded(target: Target, line: Line) -> list[Clause]:
    """A look-up may be asked in any mood. So may a choice, as long as it names no option."""
    if target.kind != "action":
        return [clause for clause in line.clauses if clause.mood != "quote"]
    action = line.spec.actions[target.name]
    table = action.params[action.options].table if action.options else None
    names_option = any(name.table == table for word in line.words for name in word.names)
    if table and not names_option:  # "The game says to pick one"
        return [one for one in line.clauses if one.is_live or one.mood == "quote"]
    return line.live


def _best_fit(line: Line, telling: bool = False) -> Decision | None:
    """Costly actions, look-ups and the state compete for the line as a whole."""
    asks = any(clause.mood in ("question", "fragment") for clause in line.clauses)
    fits: list[Fit] = []
    for target in line.targets:
        if not line.is_costly(target) and (target.kind == "action" or telling):
            continue
        clauses = _heeded(target, line)
        said = target.features(clauses)
        if target.kind == "state" and (said & {"should", "can"} or not (asks or "?" in said)):
            continue
        if found := fit(target, clauses, assume=line.pointed_at(target)):
            fits.append(found)
    if not fits:
        return None if telling else lookups.unknown_name(line)
    best = max(fits, key=lambda one: one.score)
    if best.explained < 1 and (unknown := lookups.unknown_name(line, beating=best.score)):
        return unknown
    if best.target.kind == "state":
        decision = replies.about_state(best.target.name, line.scene)
    else:
        decision = _proceed(best.target, _heeded(best.target, line), line)
    return replace(decision, loose=decision.loose or best.explained < 0.7)


def _proceed(target: Target, clauses: list[Clause], line: Line) -> Decision:
    intent = line.intent(target.kind, target.name)
    found, pointed = arguments(intent, clauses, line.scene), line.pointed_at(target)
    slots = {name: f"@{param.table}" for name, param in intent.params.items()}
    args = {name: pointed[slot] for name, slot in slots.items() if slot in pointed} | found.values
    kind: Literal["action", "lookup"] = "action" if target.kind == "action" else "lookup"
    if found.unclear:
        param, ids = found.unclear
        question = Question(kind=kind, name=target.name, args=args, param=param)
        return replies.which_value(question, intent.params[param].table or "", ids, line.scene)
    vague = kind == "action" and numbers.VAGUE.search(line.text)
    for name, declared in intent.params.items() if vague else []:
        if declared.type in ("int", "number") and type(declared.default) in (int, float):
            if name not in args or re.search(r"\de\d", line.text):  # or the default would be used
                question = Question(kind=kind, name=target.name, args=args, param=name)
                return Decision(line=line.scene.line("how_many"), question=question)
    # A fact about the wrong person is worse than a question: "Jenny" is not taken for Penny.
    for word in line.words if kind == "lookup" else []:
        if word.typed and any(name.table in target.tables for name in word.names):
            return lookups.did_you_mean(target, word.typed, line)
    return _go(kind, target.name, args)


def _near_miss(line: Line) -> Decision | None:
    """The line is about an action, and does not plainly ask for it."""
    actions = [one for one in line.targets if one.kind == "action"]
    actions = [one for one in actions if line.spec.actions[one.name].asked_by == "player"]
    actions.sort(key=lambda one: not line.is_listeners(one))
    heard = [(directness(t, c, line), t, c) for c in reversed(line.clauses) for t in actions]
    for wanted in ("nearly", "mentioned"):
        for how, target, clause in heard:
            if how == wanted:
                args = arguments(line.spec.actions[target.name], [clause], line.scene).values
                proposal = Proposal(action=target.name, args=args)
                names_a_thing = target.tables and clause.is_live and not clause.past
                if how == "mentioned" and (names_a_thing or not line.is_listeners(target)):
                    continue
                if how == "mentioned":
                    return replies.about_action(proposal, clause, line.scene)
                return replies.shall_i(proposal, line.scene, asked=clause.mood == "question")
    held_back = [clause for clause in line.clauses if not clause.is_live]
    if held_back and any(line.is_costly(one) and fit(one, held_back, "!") for one in actions):
        return Decision(line=line.scene.line("left_alone"))
    return None


def _name_alone(line: Line) -> Decision | None:
    """ "And Haley?" goes to the look-up that takes such a name."""
    if all(clause.mood == "statement" for clause in line.live):
        return None
    takers = [one for one in line.targets if one.kind == "lookup"]
    takers = [one for one in takers if any(word.names and one.knows(word) for word in line.words)]
    for target in sorted(takers, key=lambda one: -sum(map(one.knows, line.words)))[:1]:
        more = sum(not target.knows(word) for word in line.words)
        # With other words in the line, it is a guess; so only if there is nothing to guess among.
        if more <= (3 if len(takers) == 1 else 0):
            return replace(_proceed(target, line.live, line), open=bool(more), loose=bool(more))
    return None
