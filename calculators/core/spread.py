"""Exact odds over whole numbers."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import accumulate, zip_longest
from operator import sub


class Spread:
    """How likely each whole number is: `weights[i]` is the number of ways to get `lowest + i`.

    Weights stay integers, because reducing fractions along the way costs far more than the sums.
    """

    __slots__ = ("lowest", "total", "weights")

    def __init__(self, lowest: int, weights: Iterable[int] = (1,)) -> None:
        self.lowest = lowest
        self.weights = tuple(weights)
        self.total = sum(self.weights)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Each possible outcome, with its weight."""
        return (pair for pair in enumerate(self.weights, self.lowest) if pair[1])

    def __add__(self, other: "Spread") -> "Spread":
        """The sum of two independent rolls."""
        short, long = sorted((self.weights, other.weights), key=len)
        sums = [0] * (len(short) + len(long) - 1)
        for start, weight in enumerate(short):
            if weight:
                for index, other_weight in enumerate(long, start):
                    sums[index] += weight * other_weight
        return Spread(self.lowest + other.lowest, sums)

    def __neg__(self) -> "Spread":
        return Spread(1 - self.lowest - len(self.weights), reversed(self.weights))

    def __sub__(self, other: "Spread") -> "Spread":
        return self + -other

    def times(self, count: int) -> "Spread":
        """The sum of `count` independent rolls of this."""
        return sum([self] * count, Spread(0))

    def repeated(self, counts: "Spread") -> "Spread":
        """The sum of a rolled number of rolls of this, as when a hit decides the damage dice."""
        # Horner's rule: one addition of this roll for each count, not a whole pool for each.
        *lower, highest = counts.weights
        result, scale = Spread(0, [highest]), 1
        for weight in reversed(lower):
            scale *= self.total
            result = (result + self).merged(Spread(0, [weight * scale]))
        return result + self.times(counts.lowest)

    def plus_die(self, sides: int, lowest_face: int = 1) -> "Spread":
        """This plus one fair die, by running sums, so that a d100 costs no more than a d4."""
        running = list(accumulate([*self.weights, *[0] * (sides - 1)]))
        return Spread(self.lowest + lowest_face, map(sub, running, [0] * sides + running))

    def merged(self, other: "Spread") -> "Spread":
        """The ways of either: the weights of both, outcome by outcome."""
        first, second = sorted((self, other), key=lambda spread: spread.lowest)
        aligned = (0,) * (second.lowest - first.lowest) + second.weights
        return Spread(first.lowest, map(sum, zip_longest(first.weights, aligned, fillvalue=0)))

    def map(self, rule: Callable[[int], int]) -> "Spread":
        """The spread of `rule(outcome)`."""
        ways: dict[int, int] = {}
        for outcome, weight in self:
            result = rule(outcome)
            ways[result] = ways.get(result, 0) + weight
        return Spread(min(ways), (ways.get(n, 0) for n in range(min(ways), max(ways) + 1)))

    def floored(self, floor: int = 0) -> "Spread":
        return self.map(lambda outcome: max(floor, outcome))

    def capped(self, cap: int) -> "Spread":
        return self.map(lambda outcome: min(cap, outcome))

    def chance(self, test: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(weight for outcome, weight in self if test(outcome)), self.total)

    def at_least(self, target: int) -> Fraction:
        return Fraction(sum(self.weights[max(0, target - self.lowest) :]), self.total)

    def between(self, first: int, last: int) -> Fraction:
        return self.chance(lambda outcome: first <= outcome <= last)

    @property
    def bounds(self) -> tuple[int, int]:
        """The least and the most that can come up."""
        outcomes = [outcome for outcome, _ in self]
        return outcomes[0], outcomes[-1]
