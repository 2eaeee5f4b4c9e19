"""Pools of ten-sided dice: counting successes, and their exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from calculators.core.kinds import Whole, Wholes
from calculators.core.spread import Spread

FACES = range(1, 11)
NORMAL_DIFFICULTY = 6
DIFFICULTY = Whole(2, 10)


class Faces(Wholes):
    """What some d10s show. Most are marked 0 for ten."""

    def __init__(self) -> None:
        super().__init__(0, 10, most=300)

    def read(self, text: str) -> tuple[int, ...]:
        return tuple(face or 10 for face in super().read(text))

    @property
    def accepts(self) -> str:
        return f"up to {self.most} faces from 1 to 10 (0 is 10), split by commas or spaces"


def worth(face: int, difficulty: int, ones_cancel: bool = True, tens_count: int = 1) -> int:
    """The successes that one face adds."""
    if face == 1:
        return -1 if ones_cancel else 0
    return tens_count if face == 10 else int(face >= difficulty)


def one_die(difficulty: int, ones_cancel: bool = True, tens_count: int = 1) -> Spread:
    faces = Spread(1, [1] * 10)
    return faces.map(lambda face: worth(face, difficulty, ones_cancel, tens_count)).reduced()


@lru_cache(maxsize=32)
def successes(dice: int, difficulty: int, ones_cancel: bool = True, tens_count: int = 1) -> Spread:
    return one_die(difficulty, ones_cancel, tens_count).times(dice).floored()


def successes_with_rerolls(dice: int, difficulty: int, cap: int) -> Spread:
    """Rerolled 10s have no upper limit, so the last outcome is `cap` or more, exactly."""
    hits, blanks = 10 - difficulty, difficulty - 2  # Faces other than 1 and 10.
    # Totals run from −dice up to the last that the 1s could still bring under the cap.
    # No total in that range takes more rolls than `scale` has tens, so each division is exact.
    scale = 10 ** (3 * dice + cap)
    ways = [0] * dice + [scale] + [0] * (cap + dice)
    for _ in range(dice):
        after, rerolled = [], 0
        for below, same, above in zip([0, *ways], ways, [*ways[1:], 0], strict=False):
            # `rerolled` holds the ways to be one success short once a reroll is settled.
            after.append((above + blanks * same + hits * below + rerolled) // 10)
            rerolled = ((blanks + 1) * same + hits * below + rerolled) // 10
        ways = after
    under_cap = ways[: dice + cap]
    return Spread(-dice, [*under_cap, scale - sum(under_cap)]).floored()


def odds_of_botch(dice: int, difficulty: int) -> Fraction:
    """No success at all, less the rolls among those that have no 1."""
    return Fraction((difficulty - 1) ** dice - (difficulty - 2) ** dice, 10**dice)


def faces_needed(dice: int, faces: Sequence[int]) -> int:
    """How many faces a roll has if each 10 among those it needs calls for one more."""
    needed = dice
    for index, face in enumerate(faces):
        needed += index < needed and face == 10
    return needed
