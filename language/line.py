"""One line, and all that it is read against."""

from dataclasses import dataclass

from forsooth.language.decision import Focus
from forsooth.language.lexicon import Lexicon
from forsooth.language.patterns import Target
from forsooth.language.reading import Clause, Word
from forsooth.world.scene import Scene
from forsooth.world.schema import Intent, WorldFile


@dataclass
class Line:
    text: str
    clauses: list[Clause]
    targets: list[Target]  # those that it could be about
    lexicon: Lexicon
    scene: Scene
    focus: Focus

    @property
    def spec(self) -> WorldFile:
        return self.scene.world.spec

    @property
    def live(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.is_live]

    @property
    def words(self) -> list[Word]:
        return [word for clause in self.clauses for word in clause.words]

    def intent(self, kind: str, name: str) -> Intent:
        return self.spec.actions[name] if kind == "action" else self.spec.lookups[name]

    def is_costly(self, target: Target) -> bool:
        return target.kind == "action" and self.spec.actions[target.name].costly

    def is_listeners(self, target: Target) -> bool:
        action = self.spec.actions[target.name]
        return action.asked_by == "player" and self.scene.knows(action)

    def pointed_at(self, target: Target) -> dict[str, str]:
        """What "that one" or "she" stands for: by slot, the name last spoken of."""
        points = any("it" in clause.marks for clause in self.clauses)
        if not points or any(word.names for word in self.words):
            return {}
        recent = self.focus.get("names", {})
        return {f"@{table}": recent[table] for table in target.tables if table in recent}
