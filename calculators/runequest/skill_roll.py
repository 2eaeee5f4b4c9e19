"""One d100 roll: its thresholds, its odds and its level."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from calculators.core.answer import Answer, Step
from calculators.core.calculator import Calculator
from calculators.core.dice import Die
from calculators.core.fields import Field, Rolled, Section
from calculators.core.pictures import Bar, Bars, Picture
from calculators.core.words import number, percent
from calculators.runequest import d100
from calculators.runequest.d100 import CHANCE, D100, Level


def faces_for(chance: int, level: Level) -> str:
    """The rolls that give a level, such as 04–10."""
    faces = [d100.face(roll) for roll in d100.FACES if d100.level_of(chance, roll) is level]
    if len(faces) > 1:
        return f"{faces[0]}–{faces[-1]}"
    return faces[0] if faces else ""


class SkillRoll(Calculator):
    name = "skill-roll"
    title = "Skill roll"

    chance = Field("Chance %", CHANCE, "50")
    roll = Rolled("Roll, on d100", D100)

    layout = (Section("The roll", "chance", "roll"),)

    @property
    def level(self) -> Level | None:
        return None if self.roll is None else d100.level_of(self.chance, self.roll)

    @property
    def odds(self) -> dict[str, Fraction]:
        ways = d100.ways(self.chance)
        return {str(level): Fraction(ways[level], 100) for level in reversed(Level)}

    def answer(self) -> Answer:
        chance = self.chance
        bands = ", ".join(
            f"{level} on {faces}" if (faces := faces_for(chance, level)) else f"no {level}"
            for level in (Level.CRITICAL, Level.SPECIAL, Level.FUMBLE)
        )
        is_low = chance < d100.ALWAYS_SUCCEEDS
        at = f"With a chance of {number(chance)}" if is_low else f"At {chance}%"
        steps = [Step(f"{at}: {bands}.", "rq-success-levels")]
        steps += d100.floor_steps(chance)
        if chance >= d100.ALWAYS_FAILS:
            steps.append(Step("96–00 fails however high the chance.", "rq-success-levels"))
        if self.roll is None:
            verdict = f"You succeed {percent(d100.odds_of_success(chance))} of the time: {bands}."
        else:
            steps.append(d100.roll_step("The roll", chance, self.roll))
            verdict = (
                f"That is a {self.level}{': only 01–05 succeeds' if is_low else f' at {chance}%'}."
            )
        values = {
            "critical": d100.critical_on(chance),
            "special": d100.special_on(chance),
            "fumble": d100.fumble_on(chance),
        }
        level = None if self.level is None else str(self.level)
        return Answer(verdict, {**values, "level": level}, self.odds, steps)

    def pictures(self) -> Sequence[Picture]:
        bars = [
            Bar(str(level).capitalize(), odds, faces_for(self.chance, level), level is self.level)
            for level, odds in zip(reversed(Level), self.odds.values(), strict=True)
        ]
        return [Bars("Each level and its rolls", bars, distribution=True)]

    def throw(self, die: Die) -> Mapping[str, object]:
        return {"roll": self.roll or die(100)}
