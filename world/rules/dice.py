"""A roll follows from a seed and how many came before, so a retry or an undo gives the same one."""

import random
import re
from dataclasses import dataclass, field

from forsooth.world.turns.results import Roll

_NOTATION = re.compile(r"([1-9]\d?|100|)d([1-9]\d{0,3})(?:\s*([+-])\s*(\d{1,6}))?")


@dataclass(frozen=True)
class Luck:
    """All that decides the next rolls of the dice."""

    seed: str = ""
    rolled: int = 0  # the number of earlier rolls
    fixed: tuple[int, ...] = ()  # the next rolls, for a test or a search

    def after(self, count: int) -> "Luck":
        return Luck(self.seed, self.rolled + count, self.fixed[count:])


def parse(notation: object) -> tuple[int, int, int]:
    """Return the number of dice, their sides, and the amount that is added."""
    if not (found := _NOTATION.fullmatch(str(notation).strip())):
        raise ValueError(f"{notation!r:.40} is no roll; write one as '1d20' or '2d6+1'")
    return int(found[1] or 1), int(found[2]), int(f"{found[3] or ''}{found[4] or 0}")


def outcomes(notation: str) -> range:
    count, sides, bonus = parse(notation)
    return range(count + bonus, count * sides + bonus + 1)


@dataclass
class Dice:
    """The `dice()` function that templates call.

    The same `Luck` gives the same rolls, so evaluating an action again repeats them.
    """

    _luck: Luck
    _rolls: list[Roll] = field(default_factory=list)

    def __call__(self, notation: str) -> int:
        (count, sides, bonus) = parse(notation)
        luck = self._luck.after(len(self._rolls))
        chance = random.Random(f"{luck.seed}:{luck.rolled}")
        # Only `random()` is promised to give the same in every Python.
        value = bonus + sum(1 + int(chance.random() * sides) for _ in range(count))
        value = luck.fixed[0] if luck.fixed else value
        self._rolls.append(Roll(dice=notation, value=value))
        return value


def rolled(dice: object) -> list[Roll]:
    return dice._rolls if isinstance(dice, Dice) else []
