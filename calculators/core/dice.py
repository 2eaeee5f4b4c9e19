"""Dice expressions such as 1D8+1."""

from collections.abc import Callable
from typing import NamedTuple

from calculators.core.spread import Spread

Die = Callable[[int], int]
"""Rolls one die with that many sides. Passed in, so that tests can load it."""


class Dice(NamedTuple):
    """A sum of dice and a constant. `sides` has one entry a die, negative if it is subtracted."""

    sides: tuple[int, ...] = ()
    constant: int = 0

    @property
    def bounds(self) -> tuple[int, int]:
        least = sum(1 if sides > 0 else sides for sides in self.sides)
        most = sum(sides if sides > 0 else -1 for sides in self.sides)
        return least + self.constant, most + self.constant

    def plus(self, other: "Dice") -> "Dice":
        return Dice(self.sides + other.sides, self.constant + other.constant)

    def roll(self, die: Die) -> int:
        return self.constant + sum(die(n) if n > 0 else -die(-n) for n in self.sides)

    def spread(self) -> Spread:
        spread = Spread(self.constant)
        for sides in self.sides:
            spread = spread.plus_die(abs(sides), lowest_face=min(1, sides))
        return spread
