"""What is learned from a world's examples in one language. The slow part is done lazily."""

import threading
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from forsooth.languages.clauses import HELD_BACK, Clause
from forsooth.models.encoder import encoder
from forsooth.understanding.examples import Target, as_typed
from forsooth.understanding.line import PlayerLine

if TYPE_CHECKING:
    from forsooth.understanding.classifier import Classifier

Scores = dict[Target, float]


class LearnedExamples:
    """A world's targets in one language, and the classifier that is trained on them."""

    def __init__(self, targets: list[Target], encoder: str | None) -> None:
        self.targets, self._encoder = targets, encoder
        self.actions = {target.name: target for target in targets if target.kind == "action"}
        self._lock = threading.Lock()
        self._classifier: Classifier | None = None

    def examples_of(self, line: PlayerLine) -> list[Target]:
        """Return the targets that have this very line as an example, the listener's own first."""
        known = (t for t in self.targets if t.kind != "talk" and t.texts and line.may_come_up(t))
        found = [target for target in known if target.has_example(line.text, line.clauses)]
        return sorted(found, key=lambda target: not line.scene.knows(target.intent))

    def taught_as(self, line: PlayerLine) -> Target | None:
        """Return the target that was taught this very line, if the listener knows of it."""
        found = self._taught.get(as_typed(line.text), [])
        return next((target for target in found if line.scene.tells(target.intent)), None)

    @cached_property
    def _taught(self) -> dict[str, list[Target]]:
        found = defaultdict(list)
        for target in self.targets:
            for text in target.taught:
                found[as_typed(text)].append(target)
        return found

    @property
    def classifier(self) -> "Classifier":
        model = encoder(self._encoder) if self._encoder else None
        with self._lock:
            # It is trained again when an encoder that was slow to download has arrived.
            if self._classifier is None or (model and not self._classifier.encoder):
                from forsooth.understanding.cache import classifier_for  # NumPy is slow to import

                self._classifier = classifier_for(self.targets, model)
            return self._classifier

    def scores(self, spans: list[list[Clause]]) -> list[Scores]:
        return self.classifier.scores(spans) if self.targets and spans else [{} for _ in spans]

    def as_requests(self, clauses: list[Clause]) -> list[dict[str, float]]:
        """Return each clause's score for each action, as if it were not negated, quoted or
        postponed.
        """
        spans = [[replace(clause, marks=clause.marks - HELD_BACK)] for clause in clauses]
        return [
            {name: scores[target] for name, target in self.actions.items()}
            for scores in self.scores(spans)
        ]
