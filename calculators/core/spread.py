"""Exact odds over whole numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, repeat
from math import gcd
from operator import add, mul, sub
from typing import NamedTuple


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
        return Spread(self.lowest + other.lowest, _convolved(self.weights, other.weights))

    def __neg__(self) -> "Spread":
        return Spread(1 - self.lowest - len(self.weights), reversed(self.weights))

    def __sub__(self, other: "Spread") -> "Spread":
        return self + -other

    def reduced(self) -> "Spread":
        """The same odds in the smallest weights, which keeps all that is built on them small."""
        common = gcd(*self.weights)
        return Spread(self.lowest, (weight // common for weight in self.weights))

    def times(self, count: int) -> "Spread":
        """The sum of `count` independent rolls of this, whose lowest outcome must be possible."""
        # J. C. P. Miller's recurrence for the power of a polynomial: each weight from the last few.
        first, *rest = self.weights
        ways = [first**count]
        for k in range(1, count * len(rest) + 1):
            total = 0
            for step, weight in enumerate(rest[:k], 1):
                total += ((count + 1) * step - k) * weight * ways[k - step]
            ways.append(total // (k * first))
        return Spread(self.lowest * count, ways)

    def repeated(self, counts: "Spread") -> "Spread":
        """The sum of a rolled number of rolls of this, as when a hit decides the damage dice.

        This must be able to roll 0.
        """
        # Horner's rule: one addition of this roll for each count, not a whole pool for each.
        *lower, highest = counts.weights
        ways, zero_at, scale = [highest], 0, 1
        for weight in reversed(lower):
            ways = _convolved(self.weights, ways)
            zero_at -= self.lowest
            scale *= self.total
            ways[zero_at] += weight * scale
        return Spread(-zero_at, ways) + self.times(counts.lowest)

    def map(self, rule: Callable[[int], int]) -> "Spread":
        """The spread of `rule(outcome)`."""
        ways: dict[int, int] = {}
        for outcome, weight in self:
            result = rule(outcome)
            ways[result] = ways.get(result, 0) + weight
        return Spread(min(ways), (ways.get(n, 0) for n in range(min(ways), max(ways) + 1)))

    def floored(self) -> "Spread":
        """With every outcome below 0 counted as 0."""
        if self.lowest >= 0:
            return self
        split = 1 - self.lowest
        return Spread(0, (sum(self.weights[:split]), *self.weights[split:]))

    def capped(self, cap: int) -> "Spread":
        """With every outcome above `cap` counted as `cap`."""
        split = max(0, cap - self.lowest)
        if split >= len(self.weights):
            return self
        return Spread(min(cap, self.lowest), (*self.weights[:split], sum(self.weights[split:])))

    def between(self, first: int, last: int) -> Fraction:
        start, stop = max(0, first - self.lowest), max(0, last + 1 - self.lowest)
        return Fraction(sum(self.weights[start:stop]), self.total)

    def at_least(self, target: int) -> Fraction:
        return self.between(target, self.lowest + len(self.weights))

    @property
    def bounds(self) -> tuple[int, int]:
        """The least and the most that can come up."""
        outcomes = [outcome for outcome, _ in self]
        return outcomes[0], outcomes[-1]


class FlooredSum(NamedTuple):
    """Two rolls added, with all below 0 counted as 0. It works out only the odds asked for."""

    first: Spread
    second: Spread

    def at_least(self, target: int) -> Fraction:
        if target <= 0:
            return Fraction(1)
        first, second = self
        up_to = [*accumulate(second.weights)]
        short = sum(
            weight * up_to[min(room, len(up_to)) - 1]
            for outcome, weight in first
            if (room := target - outcome - second.lowest) > 0
        )
        return 1 - Fraction(short, first.total * second.total)

    @property
    def bounds(self) -> tuple[int, int]:
        least, most = map(add, self.first.bounds, self.second.bounds)
        return max(0, least), max(0, most)


def capped_sum(rolls: Sequence[Spread], cap: int) -> Spread:
    """The sum of some rolls that are never below 0, with all above `cap` counted as `cap`."""
    if len(rolls) < 2:
        return (rolls[0] if rolls else Spread(0)).capped(cap)
    # By halves, since Python multiplies long numbers fastest when they are of a length.
    first, second = (capped_sum(half, cap) for half in (rolls[::2], rolls[1::2]))
    lowest = min(cap, first.lowest + second.lowest)
    places = min(cap - lowest, len(first.weights) + len(second.weights) - 2)
    ways = _start_of_product(first.weights, second.weights, places)
    return Spread(lowest, [*ways, first.total * second.total - sum(ways)])


def _start_of_product(first: Sequence[int], second: Sequence[int], places: int) -> list[int]:
    """The first weights of a convolution, by Karatsuba: three products of half the length."""
    half = (places + 1) // 2
    first, second = ([*it, *[0] * 2 * half][: 2 * half] for it in (first, second))
    if places < 10:
        return [sum(map(mul, first, second[place::-1])) for place in range(places)]
    even = _start_of_product(first[::2], second[::2], half)
    odd = _start_of_product(first[1::2], second[1::2], half)
    first_pairs, second_pairs = ([*map(add, it[::2], it[1::2])] for it in (first, second))
    both = _start_of_product(first_pairs, second_pairs, half)
    ways = [0] * 2 * half
    ways[::2] = map(add, even, [0, *odd])
    ways[1::2] = map(sub, both, map(add, even, odd))
    return ways[:places]


def _convolved(first: Sequence[int], second: Sequence[int]) -> list[int]:
    short, long = (first, second) if len(first) < len(second) else (second, first)
    sums: list[int] = []
    for start, weight in enumerate(short):
        row = long if weight == 1 else map(mul, long, repeat(weight))
        sums[start:] = map(add, [*sums[start:], 0], row) if start else row
    return sums
