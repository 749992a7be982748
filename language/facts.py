"""What is true in one turn, in the forms that the voice check needs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from forsooth.language import numbers
from forsooth.language.matcher import Matcher
from forsooth.language.patterns import Target, read
from forsooth.language.reading import Clause, Name, Word
from forsooth.world.results import Offer, Result
from forsooth.world.scene import Scene
from forsooth.world.things import Thing


@dataclass
class Facts:
    matcher: Matcher
    scene: Scene
    results: Sequence[Result] = ()
    offer: Offer | None = None
    said: Sequence[str] = ()  # the author's lines, and what look-ups returned
    looked_up: bool = False
    known: Sequence[str] = ()  # other text whose names and numbers may be repeated

    @cached_property
    def done(self) -> list[Result]:
        return [result for result in self.results if result.success]

    @cached_property
    def texts(self) -> list[str]:
        """Each is about one thing, so that a number can be tied to the name beside it."""
        terms = [option.terms for option in self.offer.options] if self.offer else []
        for result in self.done:
            action = self.scene.world.spec.actions[result.action or ""]
            names = self.scene.names(action, result.args)
            terms.append(self.scene.say(action.lines.get("option", {}), names))
        lines = (line for text in (*terms, *self.said, *self.known) for line in text.splitlines())
        return [re.sub(r"^\d+\. ", "", line) for line in lines if line]

    @cached_property
    def readings(self) -> list[list[Clause]]:
        return [read(text, self.matcher.lexicon, typos=False) for text in self.texts]

    @cached_property
    def words(self) -> list[Word]:
        return [word for clauses in self.readings for clause in clauses for word in clause.words]

    @cached_property
    def names(self) -> set[Name]:
        """Those that were said, and those that the state holds."""
        return {name for word in self.words for name in word.names} | set(self._held())

    def _held(self) -> Iterator[Name]:
        for name, field in self.scene.world.spec.state.items():
            if name in self.scene.untold_fields:
                continue
            value = self.scene.state[name]
            if field.table:
                yield Name(field.table, value)
            for record in value if field.type == "records" else []:
                for key, column in field.fields.items():
                    yield from [Name(column.table, record[key])] if column.table else []

    def about(self, names: set[Name]) -> list[list[Clause]]:
        """The texts that speak of any of these."""
        return [
            clauses
            for clauses in self.readings
            if any(names.intersection(word.names) for one in clauses for word in one.words)
        ]

    def row(self, name: Name) -> dict[str, Any]:
        return self.scene.world.tables[self.scene.language][name.table][name.id].columns

    def numbers_of(self, name: Name) -> set[float]:
        """Every number in a row, whether it is a cell or stands in one's text."""
        cells = " ".join(str(cell) for key, cell in self.row(name).items() if key != "id")
        return set(map(numbers.value_of, re.findall(numbers.DIGITS, cells)))

    def are_linked(self, name: Name, other: Name) -> bool:
        """Does the first row's table say so of the second?"""
        links = self.scene.world.spec.tables[name.table].links
        cells = [self.row(name).get(key) for key, table in links.items() if table == other.table]
        return any(other.id in (cell if isinstance(cell, list) else [cell]) for cell in cells)

    def follows_from_known(self, name: Name) -> bool:
        """A row all of whose links are known: the next step from what the player holds."""
        links = self.scene.world.spec.tables[name.table].links
        cells = {column: self.row(name).get(column) for column in links}
        linked = {
            Name(links[key], cell.id) for key, cell in cells.items() if isinstance(cell, Thing)
        }
        return any(one.table == name.table for one in linked) and linked <= self.names

    def targets(self, language: str, *kinds: str) -> list[Target]:
        targets = self.matcher.patterns(language).targets.values()
        return [target for target in targets if target.kind in kinds]
