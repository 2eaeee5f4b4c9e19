"""One roll of a dice pool: its successes, or its odds."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from calculators.core import words
from calculators.core.answer import Answer, Step, Value
from calculators.core.calculator import Calculator
from calculators.core.dice import Die
from calculators.core.errors import InputError
from calculators.core.fields import Field, Rolled, Section
from calculators.core.kinds import POOL, YES_NO, Choice
from calculators.core.pictures import Bar, Bars, Face, Faces, Picture, bands
from calculators.core.spread import Spread
from calculators.core.words import count, percent
from calculators.werewolf import d10
from calculators.werewolf.d10 import DIFFICULTY

SPECIALTY = Choice({"none": "None", "reroll": "Reroll 10s", "double": "10s count 2"})
BARS_PAST_THE_POOL = 2


def _successes(amount: int) -> str:
    return count(amount, "success", "successes")


class DicePool(Calculator):
    name = "dice-pool"
    title = "Dice pool"

    dice = Field("Dice", POOL, "5")
    difficulty = Field("Difficulty", DIFFICULTY, "6")
    willpower = Field("Willpower", YES_NO, "no")
    specialty = Field("Specialty", SPECIALTY, "none")
    rolled = Rolled("Faces rolled", d10.Faces(), hint="Rerolls last")

    layout = (Section("", "dice", "difficulty", "specialty", "willpower", "rolled"),)

    @property
    def tens_count(self) -> int:
        return 2 if self.specialty == "double" else 1

    def faces_needed(self, faces: Sequence[int]) -> int:
        return d10.faces_needed(self.dice, faces) if self.specialty == "reroll" else self.dice

    @cached_property
    def spread(self) -> Spread:
        if self.specialty == "reroll":
            cap = self.dice + BARS_PAST_THE_POOL
            rolled = d10.successes_with_rerolls(self.dice, self.difficulty, cap)
        else:
            rolled = d10.successes(self.dice, self.difficulty, tens_count=self.tens_count)
        return rolled + Spread(int(self.willpower))

    @property
    def odds(self) -> dict[str, Fraction]:
        success = self.spread.at_least(1)
        botch = Fraction(0) if self.willpower else d10.odds_of_botch(self.dice, self.difficulty)
        return {"success": success, "failure": 1 - success - botch, "botch": botch}

    def answer(self) -> Answer:
        odds, steps = self.odds, list(self._steps())
        values: dict[str, Value]
        if self.rolled is None:
            success, botch = percent(odds["success"]), percent(odds["botch"])
            values = {"successes": None, "result": "success" if self.willpower else None}
            verdict = f"You succeed {success} of the time, and botch {botch}."
            return Answer(verdict, values, odds, steps)

        self._check_count(self.rolled)
        scored = sum(d10.worth(n, self.difficulty, False, self.tens_count) for n in self.rolled)
        ones = self.rolled[: self.dice].count(1)
        successes = max(0, scored - ones) + self.willpower
        steps.append(
            Step(f"You rolled {_successes(scored)} and {count(ones, 'one')}.", "ww-dice-pool")
        )
        if successes:
            result, verdict = "success", f"You succeed, with {_successes(successes)}."
        elif ones and not scored:
            result, verdict = "botch", "You botch: a 1, and no success rolled at all."
        elif scored:
            result, verdict = "failure", "You fail, but don't botch: the 1s cancel every success."
        else:
            result, verdict = "failure", "You fail: no die reached the difficulty."
        return Answer(verdict, {"successes": successes, "result": result}, odds, steps)

    def _check_count(self, faces: Sequence[int]) -> None:
        needed = self.faces_needed(faces)
        if len(faces) != needed:
            rerolls = f", then {count(needed - self.dice, 'reroll')}" if needed > self.dice else ""
            advice = f"Enter {needed}: {words.dice(self.dice)}{rerolls}."
            raise InputError(f"This has {count(len(faces), 'face')}. {advice}", "rolled")

    def _steps(self) -> Iterator[Step]:
        roll = f"On {words.dice(self.dice)}, each {self.difficulty} or more is a success"
        yield Step(f"{roll}, and each 1 cancels one.", "ww-dice-pool")
        if self.specialty == "reroll":
            again = "Each 10 is rerolled, again and again. A 1 on a reroll cancels nothing."
            yield Step(again, "ww-ruling-rerolls")
        if self.specialty == "double":
            yield Step("With the specialty, each 10 counts twice.", "ww-dice-pool")
        if self.willpower:
            yield Step("Willpower adds a success that can't be canceled.", "ww-dice-pool")

    def pictures(self) -> Sequence[Picture]:
        results = [Bar(result.capitalize(), chance) for result, chance in self.odds.items()]
        targets = [first for first, _ in bands(1, self.spread.bounds[1])]
        at_least = [Bar(f"{n} or more", self.spread.at_least(n)) for n in targets]
        return [
            *([self._faces(self.rolled)] if self.rolled else []),
            Bars("Before the roll", results, distribution=True),
            Bars("Chance of at least this many successes", at_least),
        ]

    def _faces(self, rolled: Sequence[int]) -> Faces:
        faces = [
            Face(face, d10.worth(face, self.difficulty, index < self.dice, self.tens_count))
            for index, face in enumerate(rolled)
        ]
        rolls = {"Rolled": faces[: self.dice], "Rerolled": faces[self.dice :]}
        return Faces("The dice", {name: roll for name, roll in rolls.items() if roll})

    def throw(self, die: Die) -> Mapping[str, object]:
        faces = list(self.rolled or ())
        while len(faces) < self.faces_needed(faces):
            faces.append(die(10))
        return {"rolled": faces}
