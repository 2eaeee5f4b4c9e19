"""The zone of control and the areas round a fighter, on squares and on hexes."""

from collections.abc import Sequence

from calculators.core.maps import Map, Place, Token, neighbors
from calculators.runequest import room

FIGHTER: Place = (1, 1)
TARGET: Place = (1, 0)
AREAS: dict[str, dict[str, Place]] = {
    # What is above has no cell of its own, so it is drawn off to one side.
    "square": {"left": (0, 1), "right": (2, 1), "behind": (1, 2), "above": (3, 0)},
    "hex": {"left": (0, 2), "right": (2, 2), "behind": (1, 2), "above": (3, 0)},
}


def _floor(grid: str) -> list[Place]:
    return [FIGHTER, *neighbors(FIGHTER, grid)]


def _zone(grid: str, caption: str) -> Map:
    zone = dict.fromkeys(neighbors(FIGHTER, grid), "ZOC")
    return Map(caption, grid, _floor(grid), [Token("C", FIGHTER)], zone)


def _needed(areas: Sequence[str], grid: str, caption: str) -> Map:
    tokens = [Token("You", FIGHTER, friend=True), Token("Foe", TARGET)]
    shaded = {AREAS[grid][area]: area for area in areas if area != "above"}
    return Map(caption, grid, _floor(grid), tokens, shaded)


FIGURES = {
    "zoc": [
        _zone("square", "On squares. The corners are illustrative: the text says only 1 m."),
        _zone("hex", "On hexes: the six around the controller, C."),
    ],
    "swing-space": [
        _needed(room.SWING, "square", "On squares. A swing also uses the area above."),
        _needed(room.SWING, "hex", "On hexes, by this site's ruling, the sides are to the rear."),
    ],
    "dodge-space": [
        _needed(room.SIDESTEP, "square", "On squares."),
        _needed(room.SIDESTEP, "hex", "On hexes, the sides are to the rear."),
    ],
}
