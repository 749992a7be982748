"""Puts a model's sentences through both checks, and keeps those that pass."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from forsooth.models.calls import Calls
from forsooth.models.chat import Model
from forsooth.understanding.matcher import Matcher
from forsooth.voice.check import CodeCheck
from forsooth.voice.judge import ask_judge
from forsooth.voice.prompts import Prompts
from forsooth.voice.words import Sentence, text_and_gesture
from forsooth.world.turns.results import Dropped

LONGEST_REPLY = 800  # characters of a model's words
_SHORTEST_ECHO = 12  # letters; a short "Hello" or "Yes" may well be said back
MAX_JUDGED_APART = 8  # sentences that are each given a call, once the judge has said no


@dataclass
class Screening:
    """The checks on one character's words in one turn."""

    prompts: Prompts
    matcher: Matcher
    judge: Model | None
    calls: Calls
    kept: list[Sentence] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    verdict: str = ""  # the judge's latest
    judge_failed: bool = False

    def __post_init__(self) -> None:
        self._code = CodeCheck(self.prompts.facts, self.matcher, has_judge=bool(self.judge))

    def passing(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        """Return the sentences that may follow those kept so far.

        One call to the judge is enough if all of them pass.
        """
        fresh = [sentence for sentence in sentences if not self._is_echo(sentence)]
        candidates = self._passing_code(fresh)
        if candidates and (objection := self._ask([*self.kept, *candidates])):
            candidates = self._passing_apart(candidates, objection)
        self.kept += candidates
        return candidates

    def _is_echo(self, sentence: Sentence) -> bool:
        """Does the sentence only repeat the author's line, or the player's?"""
        letters = _letters(sentence.text)
        by_author = _letters(" ".join(self.prompts.facts.said))
        by_player = _letters(self.prompts.line.text)
        return len(letters) >= _SHORTEST_ECHO and (letters in by_author or letters == by_player)

    def passing_whole(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        """Return all of the sentences, or none if any of them fails."""
        passed = self._passing_code(sentences)
        return passed if passed and not self.dropped and not self._ask(passed) else []

    def rewording(self, sentences: Sequence[Sentence], line: str) -> list[Sentence]:
        """Return the sentences that may be spoken in place of an author's line; perhaps none."""
        candidates = self._passing_code(sentences)
        objection = self.missing_figure(candidates, line)
        if candidates and not objection and (objection := self._ask(candidates, line)):
            true = self._passing_apart(candidates, objection)
            if true and true != candidates:
                objection = self.missing_figure(true, line) or self._ask(true, line)
            candidates = true
        if objection:
            self.drop(candidates, objection)
            return []
        self.kept += candidates
        return candidates

    def missing_figure(self, sentences: Sequence[Sentence], line: str) -> str:
        return self._code.missing_figure(text_and_gesture(sentences)[0], line)

    def drop(self, sentences: Sequence[Sentence], reason: str) -> None:
        if sentences:
            self.dropped.append(Dropped(words=" ".join(map(str, sentences))[:500], reason=reason))

    def _passing_code(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        passed, room = [], LONGEST_REPLY - sum(len(str(sentence)) for sentence in self.kept)
        for at, sentence in enumerate(sentences):
            if (room := room - len(str(sentence))) < 0:
                self.drop(sentences[at:], f"The reply is over {LONGEST_REPLY} characters.")
                break
            if objection := self._code.objection(sentence):
                self.drop([sentence], objection)
            else:
                passed.append(sentence)
        return passed

    def _passing_apart(self, sentences: list[Sentence], objection: str) -> list[Sentence]:
        """Judge the sentences one by one, and return those that pass.

        Each is judged with those kept before it, since a lie may take two sentences to tell.
        """
        if len(sentences) == 1 or self.judge_failed:
            self.drop(sentences, objection)
            return []
        passed: list[Sentence] = []
        for sentence in sentences[:MAX_JUDGED_APART]:
            together = [*passed, sentence]
            # The judge has just said no to all of them together.
            own = objection if together == sentences else self._ask([*self.kept, *together])
            if own:
                self.drop([sentence], own)
            else:
                passed.append(sentence)
        self.drop(sentences[MAX_JUDGED_APART:], objection)
        return passed

    def _ask(self, sentences: Sequence[Sentence], replaces: str = "") -> str:
        if not self.judge:
            return ""
        objection = None
        if not self.judge_failed:
            objection = ask_judge(self.judge, self.calls, self.prompts, sentences, replaces)
        if objection is None:
            self.judge_failed, objection = True, "The judge gave no answer."
        self.verdict = objection or "The judge passed them."
        return objection


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
