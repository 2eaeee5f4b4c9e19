"""Whether a controller may strike at once, and at what chance."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from calculators.core.answer import Answer, Handover, Step, Value
from calculators.core.calculator import Calculator
from calculators.core.dice import Die
from calculators.core.fields import Field, Rolled, Section
from calculators.core.kinds import YES_NO, Choice, Meters
from calculators.core.pictures import Bar, Bars, Picture
from calculators.core.words import number, signed
from calculators.runequest import d100
from calculators.runequest.d100 import CHANCE, D100

GUARDED_SPEED = Fraction(1, 2)
HELPLESS_TARGET = 25
MOVING_TARGET = -10
ATTACKER_DOWN = -20


def is_guarded(speed: Fraction, declared: str) -> bool:
    """Slow enough, and with a parry, a dodge or an attack on the controller declared."""
    return speed <= GUARDED_SPEED and declared != "none"


class OpportunityAttack(Calculator):
    name = "opportunity-attack"
    title = "Opportunity attack"

    controller_attacking = Field("In a melee attack", YES_NO, "yes")
    speed = Field("Speed, m per SR", Meters(0, 100), "3")
    declared = Field("Declared", Choice.of("none", "parry", "dodge", "attack"), "none")
    chance = Field("Attack %", CHANCE, "55")
    helpless = Field("Unresisting", YES_NO, "no")
    attacker_down = Field("Down or seated", YES_NO, "no")
    roll = Rolled("Roll, on d100", D100)

    layout = (
        Section("The target", "speed", "helpless", "declared"),
        Section("The controller", "controller-attacking", "attacker-down", "chance", "roll"),
    )

    @property
    def modifiers(self) -> dict[str, int]:
        possible = [
            (self.helpless, "an unresisting target", HELPLESS_TARGET),
            (self.speed > GUARDED_SPEED, "a moving target", MOVING_TARGET),
            (self.attacker_down, "being down or seated", ATTACKER_DOWN),
        ]
        return {reason: points for applies, reason, points in possible if applies}

    @property
    def modified(self) -> int:
        return self.chance + sum(self.modifiers.values())

    def answer(self) -> Answer:
        guarded = is_guarded(self.speed, self.declared)
        chance = self.modified
        values: dict[str, Value] = {"guarded": guarded, "chance": chance, "level": None}
        if not self.controller_attacking:
            verdict = "No opportunity attack: only a fighter in a melee attack action has a ZOC."
            step = Step("The controller is not in a melee attack action, so has no ZOC.", "rq-zoc")
            return Answer(verdict, {**values, "timing": "none"}, {"hit": Fraction(0)}, [step])

        values["timing"] = "normal" if guarded else "immediate"
        when = "on the normal attack SR" if guarded else "at once"
        steps = [*self._timing_steps(guarded), *self._chance_steps(), *d100.floor_steps(chance)]
        at = f"at {chance}%" if chance >= d100.ALWAYS_SUCCEEDS else "hitting only on 01–05"
        verdict = f"The controller may attack {when}, {at}"
        if self.roll is not None:
            level = d100.level_of(chance, self.roll)
            values["level"] = str(level)
            steps.append(d100.roll_step("The attack", chance, self.roll))
            verdict += f", and rolls a {level}"
            if level.succeeds and guarded and self.declared != "attack":
                verdict += f", which the target may still {self.declared}"
        return Answer(f"{verdict}.", values, {"hit": d100.odds_of_success(chance)}, steps)

    def _timing_steps(self, guarded: bool) -> list[Step]:
        pace = f"{number(self.speed)} m per SR"
        if guarded:
            return [
                Step(f"At {pace}, with the {self.declared} declared: guarded.", "rq-guarded"),
                Step("So the roll waits for its normal SR.", "rq-opportunity-attack"),
            ]
        too_fast = self.speed > GUARDED_SPEED
        why = f"{pace} is over {number(GUARDED_SPEED)} m" if too_fast else "Nothing is declared"
        fleeing = Step("A target that runs from the ZOC can't parry or dodge it.", "rq-fleeing")
        return [
            Step(f"{why}, so the target is not guarded.", "rq-guarded"),
            Step("Against an unguarded target, the roll comes at once.", "rq-opportunity-attack"),
            Step("This uses up the controller's normal attack.", "rq-ruling-one-attack"),
            *([fleeing] if too_fast else []),
        ]

    def _chance_steps(self) -> list[Step]:
        if not self.modifiers:
            return []
        terms = ", ".join(f"{signed(points)} for {why}" for why, points in self.modifiers.items())
        total = f"{number(self.chance)}%, {terms}: {number(self.modified)}%."
        steps = [Step(total, "rq-attack-modifiers")]
        if self.speed > GUARDED_SPEED:
            moving = f"Over {number(GUARDED_SPEED)} m per SR counts as moving."
            steps.append(Step(moving, "rq-ruling-moving-target"))
        return steps

    def pictures(self) -> Sequence[Picture]:
        if not self.controller_attacking:
            return []
        hit = d100.odds_of_success(self.modified)
        bars = [Bar("Hits", hit), Bar("Misses", 1 - hit)]
        return [Bars("The attack roll, before any defense", bars, distribution=True)]

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        if not (self.controller_attacking and CHANCE.low <= self.modified <= CHANCE.high):
            return []
        return [Handover("Levels at this chance", "skill-roll", {"chance": self.modified})]

    def throw(self, die: Die) -> Mapping[str, object]:
        return {"roll": self.roll or die(100)}
