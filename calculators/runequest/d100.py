"""The d100 skill roll and its five levels."""

from collections import Counter
from enum import IntEnum
from fractions import Fraction
from functools import cache

from calculators.core import words
from calculators.core.answer import Step
from calculators.core.kinds import Kind, Whole

FACES = range(1, 101)
ALWAYS_SUCCEEDS = 5
ALWAYS_FAILS = 96


class Level(IntEnum):
    FUMBLE = 1
    FAILURE = 2
    SUCCESS = 3
    SPECIAL = 4
    CRITICAL = 5

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def succeeds(self) -> bool:
        return self >= Level.SUCCESS


def critical_on(chance: int) -> int:
    return max(1, (chance + 10) // 20)


def special_on(chance: int) -> int:
    return max(1, (chance + 2) // 5)


def fumble_on(chance: int) -> int:
    return 101 - min(5, max(1, (110 - chance) // 20))


def level_of(chance: int, roll: int) -> Level:
    """The level of a face, or a named level as given."""
    if isinstance(roll, Level):
        return roll
    if roll >= ALWAYS_FAILS:
        return Level.FUMBLE if roll >= fumble_on(chance) else Level.FAILURE
    if roll <= critical_on(chance):
        return Level.CRITICAL
    if roll <= special_on(chance):
        return Level.SPECIAL
    return Level.SUCCESS if roll <= max(ALWAYS_SUCCEEDS, chance) else Level.FAILURE


@cache
def ways(chance: int) -> Counter[Level]:
    """How many of the hundred faces give each level."""
    return Counter(level_of(chance, face) for face in FACES)


def odds_of_success(chance: int) -> Fraction:
    return Fraction(sum(faces for level, faces in ways(chance).items() if level.succeeds), 100)


def face(roll: int) -> str:
    """A roll as the dice show it: 07, 45, 00."""
    return f"{roll % 100:02}"


def roll_step(what: str, chance: int, roll: int) -> Step:
    if isinstance(roll, Level):
        return Step(f"{what} is given as a {roll}.", "rq-success-levels")
    level = level_of(chance, roll)
    against = f" against {chance}%" if chance >= ALWAYS_SUCCEEDS else ""
    text = f"{what}: {face(roll)}{against} is a {level}."
    return Step(text, "rq-success-levels")


def floor_steps(*chances: int) -> list[Step]:
    """Why a chance under 5% still succeeds 5% of the time."""
    if min(chances) >= ALWAYS_SUCCEEDS:
        return []
    rule = "rq-success-levels" if min(chances) > 0 else "rq-ruling-arithmetic"
    return [Step("01–05 succeeds however low the chance (one source only).", rule)]


class RollOrLevel(Kind[int]):
    """A face of the d100, or a `Level` by its name."""

    keyboard = "numeric"

    def read(self, text: str) -> int:
        if text.upper() in Level.__members__:
            return Level[text.upper()]
        return 100 if text.rstrip(" %") == "00" else Whole(1, 100, units=["%"]).read(text)

    @property
    def accepts(self) -> str:
        return f"a roll from 1 to 100 (00 is 100), or {words.listed(Level, 'or')}"


CHANCE = Whole(-100, 1000, units=["%"], sums=True)
D100 = RollOrLevel()
