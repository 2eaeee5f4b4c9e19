"""Dice expressions such as 1D8+1."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import prod
from operator import mul, sub
from typing import NamedTuple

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

    def at_most(self, total: int) -> Fraction:
        """The odds of that total or less, at a small part of the cost of every total's."""
        least, most = self.bounds
        if total >= most:
            return Fraction(1)
        if 2 * total > least + most:
            return 1 - self.at_most(least + most - total - 1)  # Any sum of dice is symmetric.
        return _odds_within(tuple(sorted(map(abs, self.sides))), total - least)


@lru_cache(maxsize=64)
def _odds_within(sides: tuple[int, ...], pips: int) -> Fraction:
    """Of rolling no more than `pips` over the least, which is at most half of the way up."""
    if pips < 0:
        return Fraction(0)
    overshoots, unbounded = _series(sides)
    return Fraction(sum(map(mul, overshoots, unbounded[pips::-1])), prod(sides))


@lru_cache(maxsize=4)
def _series(sides: tuple[int, ...]) -> tuple[list[int], list[int]]:
    """Inclusion and exclusion, as two series whose product counts the rolls within each number.

    The second counts them as if no die had a highest face. The first, the product of each die's
    1 − x^sides, takes out the rolls in which some went past theirs.
    """
    half = (sum(sides) - len(sides)) // 2
    overshoots, unbounded = [1], [1]
    for size in sides:
        overshoots += [0] * min(size, half + 1 - len(overshoots))
        overshoots[size:] = map(sub, overshoots[size:], overshoots)
    for pips in range(1, half + 1):
        unbounded.append(unbounded[-1] * (len(sides) + pips) // pips)
    return overshoots, unbounded
