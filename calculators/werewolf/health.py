"""The health track, and the stun that comes of losing too much of it at once."""

from typing import NamedTuple

from calculators.core.pictures import Bar, Bars, bands
from calculators.core.spread import Spread
from calculators.core.words import number, span

EASIER_TARGET = -2
"""The change in difficulty against a stunned or a partly immobilized target."""


class Health(NamedTuple):
    name: str
    penalty: int | None
    """Dice taken off action pools, or None if no action is possible."""

    def __str__(self) -> str:
        return f"{self.name} {number(-self.penalty)}" if self.penalty else self.name


TRACK = [
    Health("Unhurt", 0),
    Health("Bruised", 0),
    Health("Hurt", 1),
    Health("Injured", 1),
    Health("Wounded", 2),
    Health("Mauled", 2),
    Health("Crippled", 5),
    Health("Incapacitated", None),
]
INCAPACITATED = len(TRACK) - 1


def after_losing(levels: int) -> Health:
    return TRACK[min(levels, INCAPACITATED)]


def stun_at(stamina: int) -> int:
    """It takes more levels lost in one turn than Stamina. Equal is not enough."""
    return stamina + 1


def is_stunned(lost: int, stamina: int) -> bool:
    return lost >= stun_at(stamina)


def worst_that_matters(stamina: int) -> int:
    """Losing more than this changes neither the track nor the stun."""
    return max(INCAPACITATED, stun_at(stamina))


def track_bars(lost: Spread, stamina: int, wounds: int, actual: int | None = None) -> Bars:
    """The spread of levels lost this turn, along the track, with the stun line."""
    worst = worst_that_matters(stamina)
    lost = lost.capped(worst)
    least, most = lost.bounds
    on_track = [(n, n) for n in range(INCAPACITATED)]
    past_track = bands(INCAPACITATED, stamina) if stamina >= INCAPACITATED else []
    shown = [
        (a, b) for a, b in [*on_track, *past_track, (worst, worst)] if b >= least and a <= most
    ]
    first_stun = next((first for first, _ in shown if is_stunned(first, stamina)), None)
    bars = [
        Bar(
            label=f"{worst} or more" if first == worst else span(first, last),
            chance=lost.between(first, last),
            note=str(after_losing(wounds + first)),
            marked=actual is not None and first <= min(actual, worst) <= last,
            line=f"Stunned: more than Stamina {stamina}" if first == first_stun else "",
        )
        for first, last in shown
    ]
    return Bars("Levels lost this turn, and the state that they leave", bars, distribution=True)
