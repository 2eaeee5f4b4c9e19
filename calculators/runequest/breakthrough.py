"""Getting past a controller: by dodging, by attacking, or by just walking on."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from calculators.core.answer import Answer, Step
from calculators.core.calculator import Calculator
from calculators.core.dice import Die
from calculators.core.fields import Field, Optional, Rolled, Section, When
from calculators.core.kinds import YES_NO, Choice, Whole
from calculators.core.pictures import Bar, Bars, Cell, Curves, Matrix, Picture
from calculators.core.words import number, percent, signed
from calculators.runequest import d100, passing, switches
from calculators.runequest.d100 import CHANCE, D100, Level
from calculators.runequest.opportunity_attack import MOVING_TARGET
from calculators.runequest.passing import Side, blow_lands, odds_before_rolling, passes_by_dodge

CONTEST: When = {"method": ["dodge", "attack"]}
BLOCKED: When = {"blocks": ["yes"]}
SLAM: When = {**BLOCKED, "method": ["advance"]}
WAYS = {"dodge": "Dodge", "attack": "Attack", "advance": "Walk on"}
SKILLS = range(0, 151, 10)


class Breakthrough(Calculator):
    name = "breakthrough"
    title = "Breakthrough"

    method = Field("Way through", Choice(WAYS), "dodge")
    mover_attack = Field("Your attack %", CHANCE, "70")
    mover_dodge = Field("Your dodge %", CHANCE, "50")
    controller_attack = Field("Their attack %", CHANCE, "60")
    controller_dodge = Field("Their dodge %", CHANCE, "40")
    mover_roll = Rolled("Your d100", D100, when=CONTEST)
    controller_roll = Rolled("Their d100", D100)
    blocks = Field("They block the way", YES_NO, "yes")
    knockback = Rolled("Knocked back", YES_NO, when=SLAM)
    knockback_chance = Optional("Knockback %", Whole(0, 100, units=["%"], sums=True), when=BLOCKED)
    outmatched_dodge = switches.OUTMATCHED_DODGE

    layout = (
        Section(
            "", "method", "mover-attack", "mover-dodge", "controller-attack", "controller-dodge"
        ),
        Section("Dice on the table", "mover-roll", "controller-roll", "knockback"),
        Section("If you walk on", "blocks", "knockback-chance"),
    )

    def passes_by_attack(self, attack: Level, dodge: Level) -> bool:
        return passing.passes_by_attack(attack, dodge, self.outmatched_dodge == "passes")

    def passes(self, attack: Level, dodge: Level) -> bool:
        contest = passes_by_dodge if self.method == "dodge" else self.passes_by_attack
        return contest(attack, dodge)

    def stated(self, attack: Level, dodge: Level) -> bool:
        if self.method == "dodge":
            return passing.text_decides_dodge(attack, dodge)
        return passing.text_decides_attack(attack, dodge)

    @property
    def sides(self) -> tuple[Side, Side]:
        """Who attacks and who dodges."""
        if self.method == "dodge":
            return (
                Side("Their attack", self.controller_attack, self.controller_roll),
                Side("Your dodge", self.mover_dodge, self.mover_roll),
            )
        return (
            Side("Your attack", self.mover_attack, self.mover_roll),
            Side("Their dodge", self.controller_dodge, self.controller_roll),
        )

    def by_dodge(self, skill: int) -> Fraction:
        return odds_before_rolling(passes_by_dodge, self.controller_attack, skill)

    def by_attack(self, skill: int) -> Fraction:
        return odds_before_rolling(self.passes_by_attack, skill, self.controller_dodge)

    @property
    def by_advance(self) -> Fraction | None:
        if not self.blocks:
            return Fraction(1)
        return None if self.knockback_chance is None else Fraction(self.knockback_chance, 100)

    @property
    def odds(self) -> dict[str, Fraction]:
        known = {
            "pass-by-dodge": self.by_dodge(self.mover_dodge),
            "pass-by-attack": self.by_attack(self.mover_attack),
            "hit-on-advance": d100.odds_of_success(self.controller_attack + MOVING_TARGET),
        }
        return known if self.by_advance is None else {**known, "pass-by-advance": self.by_advance}

    def answer(self) -> Answer:
        verdict, chance, steps = self._advance() if self.method == "advance" else self._contest()
        passes = bool(chance) if chance in (0, 1) else None
        return Answer(verdict, {"passes": passes}, self.odds, steps)

    def _contest(self) -> tuple[str, Fraction, list[Step]]:
        attack, dodge = self.sides
        chance = passing.odds(self.passes, attack, dodge)
        if self.method == "dodge":
            need = Step("Your dodge must succeed, a level above their attack.", "rq-pass-by-dodge")
        elif self.outmatched_dodge == "blocks":
            need = Step("You pass if they dodge at your attack's level.", "rq-pass-by-attack")
        else:
            lower = "You pass if their dodge succeeds, at your attack's level or below."
            need = Step(lower, "rq-pass-by-attack")
        rolled = [
            d100.roll_step(s.what, s.chance, s.roll) for s in self.sides if s.roll is not None
        ]
        steps = [need, *d100.floor_steps(attack.chance, dodge.chance), *rolled]

        if attack.level is not None and dodge.level is not None:
            steps += self._pairing_steps(attack.level, dodge.level)
            result = "You get past" if chance else "You don't get past"
            return f"{result}: {self._reason(attack.level, dodge.level)}.", chance, steps

        pairings = f"{attack} against {dodge}".lower()
        steps.append(Step(f"Over every roll of {pairings}: {percent(chance)}.", self._ruling))
        if not chance:
            return "You don't get past, whatever the other roll is.", chance, steps
        how = "dodging" if self.method == "dodge" else "attacking"
        lead = "After that roll, you" if rolled else "You"
        return f"{lead} get past by {how} {percent(chance)} of the time.", chance, steps

    @property
    def _ruling(self) -> str:
        """The ruling that fills the pairings that the text leaves out."""
        return "rq-ruling-dodge-levels" if self.method == "dodge" else "rq-ruling-outmatched-dodge"

    def _reason(self, attack: Level, dodge: Level) -> str:
        passes, lands = self.passes(attack, dodge), blow_lands(attack, dodge)
        if lands and not attack.succeeds:
            if self.method == "dodge":
                return "you fumble your dodge, which turns their miss into a normal hit"
            return "they fumble their dodge, which turns your miss into a normal hit"
        if self.method == "dodge":
            if passes:
                return f"your dodge, a {dodge}, beats their {attack}"
            if lands:
                return f"their attack, a {attack}, beats your {dodge} and hits you"
            if attack is Level.CRITICAL:
                return "you avoid the blow, but no dodge gets past a critical"
            if attack.succeeds:
                return "you avoid the blow, but passing needs a dodge one level higher"
            return "they miss, but your dodge failed"
        if passes and lands:
            return f"their {dodge} is below your {attack}, but it still makes them give way"
        if passes:
            return f"they dodge your {attack} with a {dodge}, and you slip by"
        if lands and dodge.succeeds:
            return f"their {dodge} is too low to dodge your {attack}, so your blow lands"
        if dodge is Level.FUMBLE:
            return "they fumble their dodge, so your blow lands"
        if lands:
            return "they failed to dodge, so your blow lands"
        return "they dodge too well to give way" if attack.succeeds else "your attack failed"

    def _pairing_steps(self, attack: Level, dodge: Level) -> list[Step]:
        passes = self.passes(attack, dodge)
        steps = []
        if not self.stated(attack, dodge):
            ruled = "a pass" if passes else "no pass"
            steps.append(Step(f"The text doesn't list this pairing. Ruled: {ruled}.", self._ruling))
        if dodge is Level.FUMBLE:
            fumbled = "A fumbled dodge gives the attacker at least a normal hit (one source only)."
            steps.append(Step(fumbled, "rq-dodge"))
        elif blow_lands(attack, dodge) and not passes:
            steps.append(Step("A dodge below the attack's level doesn't avoid it.", "rq-dodge"))
        return steps

    def _advance(self) -> tuple[str, Fraction | None, list[Step]]:
        attack = self.controller_attack + MOVING_TARGET
        arithmetic = f"{number(self.controller_attack)}% {signed(MOVING_TARGET)}"
        steps = [
            Step(
                "Walking on gives them an opportunity attack at once.",
                "rq-pass-by-advance",
            ),
            Step(f"You are moving: {arithmetic} = {number(attack)}%.", "rq-ruling-moving-target"),
            *d100.floor_steps(attack),
        ]
        if self.controller_roll is None:
            risk = f"their attack hits {percent(d100.odds_of_success(attack))} of the time"
        else:
            steps.append(d100.roll_step("Their attack", attack, self.controller_roll))
            level = d100.level_of(attack, self.controller_roll)
            risk = f"their attack, a {level}, {'hits you' if level.succeeds else 'misses'}"

        chance = self.by_advance
        if self.blocks:
            slam = "They block the way, so your body slam must knock them back."
            gap = "The text gives no procedure for that, so its result or chance is yours to enter."
            steps += [Step(slam, "rq-pass-by-advance"), Step(gap, "rq-knockback")]
            if self.knockback is not None:
                chance = Fraction(self.knockback)
        if chance is None:
            result = "You get past only if your body slam knocks them back"
        elif chance in (0, 1):
            result = "You get past" if chance else "You stop, since they aren't knocked back"
        else:
            result = f"You get past {percent(chance)} of the time"
        return f"{result}; {risk}.", chance, steps

    def pictures(self) -> Sequence[Picture]:
        table = [] if self.method == "advance" else [self._table()]
        return [*table, self._three_ways(), self._as_skill_grows()]

    def _table(self) -> Matrix:
        def cell(yours: Level, theirs: Level) -> Cell:
            pairing = (theirs, yours) if self.method == "dodge" else (yours, theirs)
            passes = self.passes(*pairing)
            return Cell(
                text="Pass" if passes else "Hit" if blow_lands(*pairing) else "No",
                good=passes,
                stated=self.stated(*pairing),
                marked=pairing == tuple(side.level for side in self.sides),
                inputs={"mover-roll": str(yours), "controller-roll": str(theirs)},
            )

        theirs = "attack" if self.method == "dodge" else "dodge"
        return Matrix(
            title="Tap the two levels rolled",
            row_title=f"Your {self.method}",
            column_title=f"Their {theirs}",
            headings=[str(level).capitalize() for level in Level],
            rows=[[cell(yours, theirs) for theirs in Level] for yours in Level],
        )

    def _three_ways(self) -> Bars:
        odds = self.odds
        hit = odds_before_rolling(blow_lands, self.controller_attack, self.mover_dodge)
        instead = odds_before_rolling(
            lambda *levels: blow_lands(*levels) and not self.passes_by_attack(*levels),
            self.mover_attack,
            self.controller_dodge,
        )
        risks = {
            "dodge": f"You are hit {percent(hit)}",
            "attack": f"You hit them instead {percent(instead)}",
            "advance": f"You are hit {percent(odds['hit-on-advance'])}",
        }
        if self.by_advance is None:
            risks["advance"] += ". Enter “Knockback %” for the chance to pass"
        bars = [
            Bar(WAYS[way], odds.get(f"pass-by-{way}"), risk, way == self.method)
            for way, risk in risks.items()
        ]
        return Bars("Chance to get past, before any roll", bars)

    def _as_skill_grows(self) -> Curves:
        lines = {
            "Dodge": [self.by_dodge(skill) for skill in SKILLS],
            "Attack": [self.by_attack(skill) for skill in SKILLS],
        }
        if self.by_advance is not None:
            lines["Walk on"] = [self.by_advance] * len(SKILLS)
        here = {
            "Dodge": (self.mover_dodge, self.by_dodge(self.mover_dodge)),
            "Attack": (self.mover_attack, self.by_attack(self.mover_attack)),
        }
        return Curves("Chance to get past as your skill grows", "Your skill %", SKILLS, lines, here)

    def throw(self, die: Die) -> Mapping[str, object]:
        faces: dict[str, object] = {"controller-roll": self.controller_roll or die(100)}
        if self.method != "advance":
            faces["mover-roll"] = self.mover_roll or die(100)
        elif self.blocks and self.knockback_chance is not None and self.knockback is None:
            faces["knockback"] = die(100) <= self.knockback_chance
        return faces
