"""What is learned from a world's examples in one language. The slow part is done lazily."""

import threading
from dataclasses import replace
from typing import TYPE_CHECKING

from forsooth.languages.clauses import HELD_BACK, Clause
from forsooth.models.encoder import encoder
from forsooth.understanding.examples import Target
from forsooth.understanding.line import PlayerLine

if TYPE_CHECKING:
    from forsooth.understanding.classifier import Classifier

Scores = dict[Target, float]


class Lessons:
    def __init__(self, targets: list[Target], encoder: str | None) -> None:
        self.targets, self._encoder = targets, encoder
        self.actions = {one.name: one for one in targets if one.kind == "action"}
        self._lock = threading.Lock()
        self._classifier: Classifier | None = None

    def examples_of(self, line: PlayerLine) -> list[Target]:
        """Those that have this very line as an example: the listener's own first."""
        known = (one for one in self.targets if one.kind != "talk" and line.may_come_up(one))
        found = [one for one in known if one.has_example(line.text, line.clauses)]
        return sorted(found, key=lambda one: not line.scene.knows(one.intent))

    def scores(self, spans: list[list[Clause]]) -> list[Scores]:
        if not (self.targets and spans):
            return [{} for _ in spans]
        model = encoder(self._encoder) if self._encoder else None
        with self._lock:
            # It is trained again when an encoder that was slow to download has arrived.
            if self._classifier is None or (model and not self._classifier.encoder):
                from forsooth.understanding import classifier  # NumPy is slow to import

                self._classifier = classifier.Classifier(self.targets, model)
        return self._classifier.scores(spans)

    def as_requests(self, clauses: list[Clause]) -> list[dict[str, float]]:
        """By action, each clause's score if it were not negated, quoted or postponed."""
        spans = [[replace(one, marks=one.marks - HELD_BACK)] for one in clauses]
        return [
            {name: each[one] for name, one in self.actions.items()} for each in self.scores(spans)
        ]
