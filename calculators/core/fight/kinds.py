"""The kinds of value that only events hold."""

import re

from calculators.core import grid
from calculators.core.errors import InputError, quoted
from calculators.core.grid import Place
from calculators.core.kinds import Kind, Whole
from calculators.core.messages import Text, say


class Signed(Whole):
    # An iPhone's numeric keypad has no minus.
    keyboard = "text"


class Cell(Kind[Place]):
    def read(self, text: str) -> Place:
        if found := re.fullmatch(r"\(?([0-9]{1,3}) ?, ?([0-9]{1,3})\)?", text):
            return int(found[1]), int(found[2])
        raise InputError(say("{typed} is not a cell.", typed=quoted(text)))

    def write(self, value: Place) -> str:
        return grid.written(value)

    @property
    def advice(self) -> Text:
        return say("Enter a column and a row, counted from 0, such as 3,2.")


class Cells(Kind[tuple[Place, ...]]):
    longest = 2000

    def read(self, text: str) -> tuple[Place, ...]:
        return tuple(map(CELL.read, re.sub(" ?, ?", ",", text).split()))

    def write(self, value: tuple[Place, ...]) -> str:
        return " ".join(map(grid.written, value))

    @property
    def advice(self) -> Text:
        return say("Enter cells split by spaces, such as 3,2 4,2.")


CELL, CELLS = Cell(), Cells()
