"""The room that a fighter needs in a confined space."""

from collections.abc import Mapping
from typing import NamedTuple

SWING = ("left", "right", "above")
SIDESTEP = ("left", "right", "behind")
DODGE_PENALTY = 10

Surroundings = Mapping[str, str]
"""Each area round a fighter, and whether it is clear, soft or hard."""


class Need(NamedTuple):
    """Any `amount` of these areas must be clear."""

    amount: int
    areas: tuple[str, ...] = ()

    def count_of(self, state: str, around: Surroundings) -> int:
        return sum(around[area] == state for area in self.areas)

    def denied(self, around: Surroundings) -> bool:
        """Hard obstacles leave too few areas, even counting the soft ones."""
        return len(self.areas) - self.count_of("hard", around) < self.amount

    def lacking(self, around: Surroundings) -> int:
        return max(0, self.amount - self.count_of("clear", around))


def to_parry(weapon_sr: int) -> Need:
    if weapon_sr == 3:
        return Need(0)
    return Need(2 if weapon_sr == 2 else 3, SWING)


def to_attack(weapon: str, weapon_sr: int) -> Need:
    if weapon == "thrusting":
        return Need(1, ("behind",)) if weapon_sr <= 1 else Need(0)
    return to_parry(weapon_sr)


TO_DODGE = Need(3, SIDESTEP)
