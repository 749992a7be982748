"""A player's line, with all that a reader may lean on."""

from dataclasses import dataclass, replace
from functools import cached_property

from forsooth.languages.clauses import Clause, Name
from forsooth.languages.language import Language
from forsooth.understanding.examples import Target
from forsooth.understanding.reading import Focus
from forsooth.world.rules.scene import Scene
from forsooth.world.turns.results import Offer


@dataclass
class PlayerLine:
    """A line, with the scene and the conversation that it was said in."""

    text: str
    language: Language
    scene: Scene
    focus: Focus
    offer: Offer | None = None  # this character's; open, or declined by the line's first words

    @cached_property
    def clauses(self) -> list[Clause]:
        """The line's clauses, in which "it" and "that" stand for the names last spoken of."""
        clauses = self.language.read(self.text)
        tables, last = self.scene.tables, self.focus.get("names", {})
        meant = tuple(Name(of, id) for of, id in last.items() if id in tables.get(of, ()))
        for clause in clauses:
            pointers = [word for word in clause.words if "it" in word.cues]
            if meant and pointers and not clause.names and not clause.object:
                word = replace(pointers[0], role="name", names=meant)
                clause.words[clause.words.index(pointers[0])] = word
                if any(w.role == "content" and w.base != clause.verb for w in clause.words):
                    clause.words[clause.words.index(word)] = pointers[0]  # "make it cheaper"
            elif clause.names and clause.is_live:
                meant = tuple(clause.names[-1:])
        return clauses

    @cached_property
    def live(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.is_live]

    @cached_property
    def asks(self) -> bool:
        return "?" in self.text or any(
            clause.mood == "question" or (clause.mood == "request" and "tell" in clause.marks)
            for clause in self.clauses
        )

    def may_come_up(self, target: Target) -> bool:
        """May the line be matched to this target?

        A secret may not. Another character's action may, so that the reply can say whom to ask.
        """
        return (self.scene.shows if target.kind == "action" else self.scene.tells)(target.intent)
