"""Battle maps and worked examples, as data. `calculators.view` draws them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from calculators.core.answer import Handover, Step
from calculators.core.fields import When
from calculators.core.messages import Text

Place = tuple[int, int]
"""A column and a row. On hexes, odd columns sit half a cell lower."""


class Token(NamedTuple):
    """A fighter. A `friend` is drawn round and a foe square; `note` is a word under the letter."""

    letter: Text
    place: Place
    friend: bool = False
    note: Text = ""


class Map(NamedTuple):
    """A patch of squares or hexes. `areas` are shaded, and may carry a word."""

    caption: Text
    grid: str
    places: Sequence[Place]
    tokens: Sequence[Token]
    areas: Mapping[Place, Text]


class Board(NamedTuple):
    """A fighter in a form, with a cell for each field named. A tap picks its next option."""

    grid: str
    fighter: Token
    target: Token
    areas: Mapping[str, Place]
    when: When


class Frame(NamedTuple):
    """One moment of a worked example."""

    moment: Text
    map: Map
    steps: Sequence[Step]
    try_it: Handover | None = None


class Example(NamedTuple):
    """A worked example. `illustrative` says which of its details no source gives."""

    illustrative: Text
    frames: Sequence[Frame]


def field_of(columns: int, rows: int) -> list[Place]:
    return [(column, row) for column in range(columns) for row in range(rows)]


def neighbors(place: Place, grid: str) -> list[Place]:
    column, row = place
    around = [(column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    if grid == "square":
        return around
    far_row = row - 1 if column % 2 else row + 1
    return [(x, y) for x, y in around if x == column or y != far_row]
