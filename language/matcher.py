"""The built-in agent: it proposes from a world's examples and names, with no model.

Only a request acts. A line that is nearly one gets a question, which costs less than a wrong act.
"""

import threading
from dataclasses import dataclass, replace
from typing import Any, Literal

from forsooth.language import replies
from forsooth.language.answers import read_answer
from forsooth.language.arguments import arguments
from forsooth.language.chatter import chatter, told_name
from forsooth.language.decision import Decision, Focus, Proposal, Question
from forsooth.language.lexicon import Lexicon
from forsooth.language.patterns import Fit, Patterns, Target, fit, read
from forsooth.language.reading import LIGHT_VERB, MOTION, Clause, language_of
from forsooth.world.rules import with_defaults
from forsooth.world.scene import Scene
from forsooth.world.schema import Intent
from forsooth.world.world import World

MAX_STEPS = 5

Strength = Literal["asked", "nearly", "mentioned"]


@dataclass
class Line:
    """One line, and all that it is read against."""

    text: str
    clauses: list[Clause]
    targets: list[Target]
    scene: Scene
    focus: Focus

    @property
    def live(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.is_live]


class Matcher:
    def __init__(self, world: World) -> None:
        self.world = world
        self.lexicon = Lexicon(world)
        self._patterns: dict[str, Patterns] = {}
        self._learning = threading.Lock()

    def patterns(self, language: str) -> Patterns:
        with self._learning:
            if language not in self._patterns:
                self._patterns[language] = Patterns(self.lexicon, language)
            return self._patterns[language]

    def read(self, text: str, scene: Scene, focus: Focus) -> Line:
        clauses = read(text, self.lexicon)
        patterns = self.patterns(language_of(text) or "en")
        targets = patterns.touched_by(clauses)
        if topic := patterns.targets.get(("action", focus.get("topic") or "")):
            targets += [] if topic in targets else [topic]
        return Line(text, clauses, targets, scene, focus)

    def decide(self, line: Line, character: str) -> Decision:
        if answer := self.answer(line):
            return replace(answer, settled=True)
        name = told_name(line.text)
        name = None if name and "i am" in line.clauses[0].text and self.lexicon.named(name) else name
        decision = (
            replies.to_chatter(chatter(line.text), line.scene, line.focus, character)
            or self._requests(line)
            or self._best_fit(line)
        )
        if name and not (decision and decision.steps):
            decision = Decision(line=line.scene.line("name_noted", name=name), small_talk=True)
        if not decision and (tried := line.focus.get("tried")) and line.focus.get("topic"):
            decision = self.corrected(line, tried["action"], tried["args"])
        decision = decision or self._near_misses(line) or self._names_alone(line)
        return replace(decision or replies.not_understood(line.scene), name=name)

    def _intent(self, kind: str, name: str) -> Intent:
        return self.world.spec.actions[name] if kind == "action" else self.world.spec.lookups[name]

    def _is_costly(self, target: Target) -> bool:
        return target.kind == "action" and self.world.spec.actions[target.name].costly

    def answer(self, line: Line) -> Decision | None:
        """What follows if the line answers the question that the character just asked."""
        question = line.focus.get("question")
        declared = self.world.spec.actions.keys() | self.world.spec.lookups.keys()
        if not question or question["name"] not in declared:
            return None
        answer = read_answer(line.text, [None], self.lexicon)
        if answer.kind == "no" and not answer.rest:
            return Decision(line=line.scene.line("left_alone"))
        args, param = question["args"], question["param"]
        intent = self._intent(question["kind"], question["name"])
        if param is None:
            if answer.kind != "yes":
                return None
            more = self._requests(self.read(answer.rest, line.scene, {})) if answer.rest else None
            decision = _go(question["kind"], question["name"], args)
            decision.steps += more.steps if more else []
            return decision
        given = arguments(intent, line.live, line.scene).values if line.live else {}
        rival = self._best_fit(line) or self._requests(line)
        if rival and [question["name"]] != [*(s["action"] for s in rival.steps), *(rival.lookup or ())[:1]]:
            if not rival.question or rival.question["name"] != question["name"]:
                return None
        if param not in given and intent.params[param].type == "text" and not rival:
            given[param] = line.text
        if intent.params[param].type == "bool" and answer.kind == "yes":
            given[param] = True
        return _go(question["kind"], question["name"], args | given) if given else None

    def corrected(self, line: Line, name: str, args: dict[str, Any]) -> Decision | None:
        """ "No, level 10" is a costly action again, with what the line names in place of the old."""
        action = self.world.spec.actions.get(name)
        clauses = [clause for clause in line.live if clause.words]
        if not action or not action.costly or not clauses:
            return None
        given = arguments(action, clauses, line.scene).values
        spare = [w for c in clauses for w in c.words if w.role == "noun" and not w.names]
        if not given.items() - args.items() or len(spare) > 1:
            return None
        if action.options in given:  # an option brings its own arguments with it
            remark = clauses[-1].mood in ("statement", "question")
            return None if remark else _go("action", name, args | with_defaults(line.scene, action, given))
        kept = {key: value for key, value in args.items() if key != action.options}
        return _go("action", name, kept | given)

    def _requests(self, line: Line) -> Decision | None:
        """The actions that the line plainly asks for, in order."""
        asked: list[tuple[Target, Clause]] = []
        for clause in line.live:
            found = [one for one in line.targets if self.strength(one, clause, line) == "asked"]
            if len(found) > 1:
                fits = {one: getattr(fit(one, [clause]), "score", 0) for one in found}
                found = [one for one in found if fits[one] == max(fits.values())]
            if len(found) > 1:
                return replies.which_action([one.name for one in found], line.scene)
            asked += [(one, clause) for one in found]
        if all(self._is_costly(target) for target, _ in asked) and len(asked) < 2:
            return None  # one costly action is better read from the whole line
        decision = Decision()
        for target, clause in asked[:MAX_STEPS]:
            step = self._proceed(target, [clause] if len(asked) > 1 else line.live, line)
            if step.question:
                return replace(step, steps=decision.steps)
            decision.steps += [one for one in step.steps if one not in decision.steps[-1:]]
        return decision

    def strength(self, target: Target, clause: Clause, line: Line) -> Strength | None:
        """How plainly one clause asks for an action."""
        if target.kind != "action":
            return None
        if self._is_costly(target):
            meant = clause.mood in ("request", "intent") and fit(target, [clause])
            return "asked" if meant and clause.is_live else None
        verb = clause.verb.concept if clause.verb else None
        its_verb = verb in target.verbs and verb != LIGHT_VERB
        slots = {f"@{table}" for table in target.tables}

        def is_its(meanings: set[str]) -> bool:
            return not meanings.isdisjoint(target.objects | slots)

        its_object = any(is_its(target.meanings(word)) for word in clause.objects)
        named_here = any(is_its(target.meanings(word)) for word in clause.words)
        named = line.focus.get("topic") == target.name or any(
            is_its(target.meanings(word)) for other in line.clauses for word in other.words
        )
        exact = target.features([clause]) in target.patterns and (clause.words or named)
        if not (its_verb or named_here or exact or (verb == LIGHT_VERB and named)):
            return None
        if its_verb and clause.objects and not named_here:
            return None  # the same verb, about something else
        before = line.clauses[: line.clauses.index(clause)][-1:] if "then" in clause.marks else []
        # "Have lunch and then go" waits on something that is not the character's to do.
        waits = any(
            one.verb and one.verb.concept != LIGHT_VERB and one.is_live and one.mood == clause.mood
            and not any(self.strength(other, one, line) for other in line.targets)
            for one in before
        )
        moods = target.verbs.get(verb or "", {"request"})
        if not clause.is_live or clause.past or clause.subject == "other" and clause.mood != "request":
            return "mentioned" if named_here or named and its_verb else None
        light = verb == LIGHT_VERB and (MOTION not in target.verbs or not clause.words[1:] and not named_here)
        fitting = its_object or (not clause.objects and (named or not target.objects))
        plain = clause.mood in moods and (clause.subject is None or clause.mood != "request")
        terse = clause.mood == "fragment" and all(map(target.knows, clause.words))
        if exact and clause.mood in moods and its_verb or fitting and (its_verb or light) and (plain or terse and its_verb):
            if not waits and (clause.subject is None or clause.mood in moods - {"request"}):
                return "asked"
        if clause.mood == "question" and not (its_verb and clause.marks & {"can", "should"}):
            return "mentioned" if named_here else None
        if its_verb or light and named_here or named_here and verb is None and all(map(target.knows, clause.words)):
            return "nearly" if clause.subject != "speaker" or MOTION in target.verbs else "mentioned"
        return "mentioned" if named_here and clause.mood != "request" else None

    def _best_fit(self, line: Line) -> Decision | None:
        """Costly actions, look-ups and the state compete for the line as a whole."""
        asks = any(clause.mood in ("question", "fragment") for clause in line.clauses)
        fits: list[Fit] = []
        for target in line.targets + self._wordless(line):
            clauses = line.live
            if target.kind != "action":
                clauses = [clause for clause in line.clauses if clause.mood != "quote"]
            elif not self._is_costly(target):
                continue
            said = target.features(clauses)
            if target.kind == "state" and ("should" in said or not (asks or "?" in said)):
                continue
            if found := fit(target, clauses, self._pointed_at(target, line)):
                fits.append(found)
        if not fits:
            return self._unknown_name(line)
        best = max(fits, key=lambda one: one.score)
        if best.target.kind == "state":
            return replies.about_state(best.target.name, line.scene)
        if best.explained < 1 and (unknown := self._unknown_name(line, beating=best.score)):
            return unknown
        clauses = line.live if best.target.kind == "action" else line.clauses
        return self._proceed(best.target, clauses, line)

    def _wordless(self, line: Line) -> list[Target]:
        """ "What are you doing?" has no word to look a target up by."""
        if any(word.role != "ask" and word.concept != LIGHT_VERB for c in line.clauses for word in c.words):
            return []
        targets = self.patterns(language_of(line.text) or "en").targets.values()
        return [target for target in targets if target not in line.targets]

    def _pointed_at(self, target: Target, line: Line) -> dict[str, str]:
        """What "that one" or "she" stands for: by slot, the name last spoken of."""
        if not any("it" in clause.marks for clause in line.clauses):
            return {}
        if any(word.names for clause in line.clauses for word in clause.words):
            return {}
        recent = line.focus.get("names", {})
        return {f"@{table}": recent[table] for table in target.tables if table in recent}

    def _proceed(self, target: Target, clauses: list[Clause], line: Line) -> Decision:
        intent = self._intent(target.kind, target.name)
        found = arguments(intent, clauses, line.scene)
        pointed = self._pointed_at(target, line)
        args = {
            name: pointed[f"@{param.table}"]
            for name, param in intent.params.items()
            if f"@{param.table}" in pointed
        } | found.values
        kind: Literal["action", "lookup"] = "action" if target.kind == "action" else "lookup"
        if found.unclear:
            param, ids = found.unclear
            question = Question(kind=kind, name=target.name, args=args, param=param)
            return replies.which_value(question, intent.params[param].table or "", ids, line.scene)
        # A fact about the wrong person is worse than a question: "Jenny" is not taken for Penny.
        for word in (word for clause in clauses for word in clause.words if kind == "lookup"):
            if word.typed and word.names and target.knows(word):
                return self._did_you_mean(target, word.typed, line)
        return _go(kind, target.name, args)

    def _unknown_name(self, line: Line, beating: float = 0) -> Decision | None:
        """A look-up's question with its name missing, or with one that no table has."""
        best: tuple[float, Target, list[str]] | None = None
        words = [word for clause in line.live for word in clause.words]
        for target in line.targets:
            if target.kind != "lookup" or len(target.tables) != 1 or "my" in target.features(line.live):
                continue
            strange = [word for word in words if word.role == "noun" and not target.knows(word)]
            strange = [word for word in strange if word.proper] or strange
            known = [replace(c, words=[w for w in c.words if w not in strange]) for c in line.live]
            found = fit(target, known, [f"@{table}" for table in target.tables])
            telling = [w for c in known for w in c.words if w.role != "ask" and w.concept not in (LIGHT_VERB, "tell", "good", "explain")]
            if found and telling and len(strange) <= 2 and found.explained == 1 and not any(word.names for word in strange):
                near = self.lexicon.near(" ".join(word.text for word in strange), min(target.tables))
                score = found.score + bool(near) / 2
                if score > max(beating, best[0] if best else 0):
                    best = score, target, [word.typed or word.text for word in strange]
        if not best:
            return None
        _, target, name = best
        return self._did_you_mean(target, " ".join(name), line) if name else _go("lookup", target.name, {})

    def _did_you_mean(self, target: Target, name: str, line: Line) -> Decision:
        params = self.world.spec.lookups[target.name].params
        param, table = next((key, one.table) for key, one in params.items() if one.table)
        near = [one.id for one in self.lexicon.near(name, table)]
        question = Question(kind="lookup", name=target.name, args={}, param=param)
        if len(near) == 1:
            question = Question(kind="lookup", name=target.name, args={param: near[0]}, param=None)
        return replies.unknown_name(name, table, near, question, line.scene)

    def _near_misses(self, line: Line) -> Decision | None:
        """The line is about an action, and does not plainly ask for it."""
        for wanted in ("nearly", "mentioned"):
            for clause in reversed(line.clauses):
                for target in line.targets:
                    if self.strength(target, clause, line) != wanted:
                        continue
                    action = self.world.spec.actions[target.name]
                    if action.asked_by == "game":
                        continue
                    args = arguments(action, [clause], line.scene).values
                    proposal = Proposal(action=target.name, args=args)
                    if wanted == "nearly":
                        return replies.shall_i(proposal, line.scene, asked=clause.mood == "question")
                    return replies.about_action(proposal, clause, line.scene)
        held_back = [clause for clause in line.clauses if not clause.is_live]
        if held_back and any(self._is_costly(one) and fit(one, held_back, "!") for one in line.targets):
            return Decision(line=line.scene.line("left_alone"))
        return None

    def _names_alone(self, line: Line) -> Decision | None:
        """ "And Haley?" goes to the look-up that takes such a name."""
        words = [word for clause in line.live for word in clause.words]
        asks = any(clause.mood != "statement" for clause in line.live)
        for target in line.targets if asks else []:
            named = [word for word in words if word.names and target.knows(word)]
            if target.kind == "lookup" and named and len(words) - len(named) <= 3:
                decision = self._proceed(target, line.live, line)
                decision.open = len(words) > len(named)
                return decision
        return None


def _go(kind: str, name: str, args: dict[str, object]) -> Decision:
    if kind == "lookup":
        return Decision(lookup=(name, args))
    return Decision(steps=[Proposal(action=name, args=args)], topic=name)
