"""Pools of ten-sided dice: counting successes, and their exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from calculators.core.dice import Die
from calculators.core.spread import Spread

NORMAL_DIFFICULTY = 6
EASIEST, HARDEST = 2, 10
REROLLS_FOLLOWED = 2


class Pool(NamedTuple):
    """One roll. A specialty is none, reroll (each 10 again) or double (each 10 counts twice)."""

    dice: int
    difficulty: int = NORMAL_DIFFICULTY
    ones_cancel: bool = True
    specialty: str = "none"
    willpower: bool = False

    @property
    def tens_count(self) -> int:
        return 2 if self.specialty == "double" else 1

    def faces_needed(self, faces: Sequence[int]) -> int:
        """One a die, and one more for each 10 among those that is rerolled."""
        needed = self.dice
        for index, face in enumerate(faces if self.specialty == "reroll" else ()):
            needed += index < needed and face == 10
        return needed

    def completed(self, faces: Sequence[int], die: Die) -> list[int]:
        """These faces, and then whichever dice are still to roll."""
        thrown = list(faces)
        while len(thrown) < self.faces_needed(thrown):
            thrown.append(die(10))
        return thrown

    def worths(self, faces: Sequence[int]) -> list[int]:
        """A 1 on a reroll cancels nothing."""
        return [
            worth(face, self.difficulty, self.ones_cancel and index < self.dice, self.tens_count)
            for index, face in enumerate(faces)
        ]

    def successes(self, faces: Sequence[int]) -> int:
        """Willpower's success can't be canceled."""
        return max(0, sum(self.worths(faces))) + self.willpower

    def is_botch(self, faces: Sequence[int]) -> bool:
        """A 1, with no success rolled at all."""
        worths = self.worths(faces)
        return not self.willpower and -1 in worths and max(worths) <= 0

    def spread(self) -> Spread:
        """The successes. Rerolls have no end, so with them the last outcome is that or more."""
        if self.specialty == "reroll":
            rolled = _with_rerolls(self.dice, self.difficulty, self.dice + REROLLS_FOLLOWED)
        else:
            rolled = successes(self.dice, self.difficulty, self.ones_cancel, self.tens_count)
        return rolled + Spread(1) if self.willpower else rolled

    def odds_of_botch(self) -> Fraction:
        """No success at all, less the rolls among those that have no 1."""
        ways = (self.difficulty - 1) ** self.dice - (self.difficulty - 2) ** self.dice
        return Fraction(0 if self.willpower else ways, 10**self.dice)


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


def _with_rerolls(dice: int, difficulty: int, cap: int) -> Spread:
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
