"""The fields of `map` and `declare`."""

from calculators.core import parsing
from calculators.core.errors import InputError, quoted
from calculators.core.fields import Field, Optional, Required, Section
from calculators.core.fight.kinds import CELLS
from calculators.core.fight.sheet import NAME, Named, Sheet
from calculators.core.kinds import Choice, Kind, Whole
from calculators.core.messages import Text, say, say_as
from calculators.runequest.fight.fighter import DEFENCE
from calculators.runequest.kinds import GRID
from calculators.runequest.rules.floor import FLOOR, FURNITURE, LARGEST, LOW_CEILING, WALL

ACTION = Choice(
    {
        "attack": say_as("declared", "Attack"),
        "move": say_as("declared", "Move"),
        "defend": say_as("declared", "Defend"),
        "other": say_as("declared", "Other"),
    }
)
PACE = Choice({"run": say_as("pace", "Run"), "guarded": say_as("pace", "Guarded")})


class Rows(Kind[tuple[str, ...]]):
    longest = 4000

    def read(self, text: str) -> tuple[str, ...]:
        rows = tuple(text.replace(" ", "").strip("/").split("/"))
        if odd := set("".join(rows)) - {FLOOR, LOW_CEILING, WALL, FURNITURE}:
            raise InputError(say("{typed} is no kind of cell.", typed=quoted(min(odd))))
        if max(len(rows), *map(len, rows)) > LARGEST:
            raise InputError(say("A map is at most {most} × {most} cells.", most=LARGEST))
        if not rows[0] or any(len(row) != len(rows[0]) for row in rows):
            raise InputError(say("The rows are not all of one length."))
        return rows

    def cleaned(self, text: str) -> str:
        """A phone makes an ellipsis of three dots."""
        return parsing.plain(text.replace("…", "..."))

    def write(self, value: tuple[str, ...]) -> str:
        return "/".join(value)

    @property
    def advice(self) -> Text:
        return say("Split rows by /, with . for floor, _ low ceiling, # wall and o furniture.")


class Map(Sheet):
    grid = Field(say("Grid"), GRID, "square")
    rows = Required(say("The map as text"), Rows(), hint=Rows().advice)

    layout = (Section("", "grid", "rows"),)


class Declaration(Named):
    action = Field(say("Action"), ACTION, "attack")
    target = Optional(say("Target"), NAME)
    path = Optional(say("Path"), CELLS)
    pace = Field(say("Pace"), PACE, "run")
    defence = Optional(say("Defense this round"), DEFENCE)
    delay = Field(say("Delay, in ranks"), Whole(0, 100), "0")

    layout = (Section("", "pace"), Section(say("More"), "defence", "delay", folded=True))
