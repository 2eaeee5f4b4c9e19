"""Fighting in a confined space: cramped chances, and blows that go astray."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from calculators.core.answer import Answer, Handover, Step, Value
from calculators.core.calculator import Calculator
from calculators.core.dice import Dice, Die
from calculators.core.errors import InputError
from calculators.core.fields import Field, Input, Optional, Presets, Rolled, Section, When
from calculators.core.kinds import Choice, DiceOrNumber, Whole
from calculators.core.maps import Board
from calculators.core.pictures import Bar, Bars, Picture, spread_bars
from calculators.core.words import listed, number, span
from calculators.runequest import d100, figures, room, switches
from calculators.runequest.d100 import CHANCE, D100, Level
from calculators.runequest.room import Need, Surroundings
from calculators.runequest.strike_ranks import WEAPON_SR

AREA = Choice.of("clear", "soft", "hard")
TOTAL = Whole(-11000, 11000)
THRUST: When = {"weapon": ["thrusting"]}
LEVELS = Presets("Or its level", {str(n).capitalize(): {"attack-roll": str(n)} for n in Level})


def _boards(**fields: Input[str]) -> Iterator[Board]:
    for grid, places in figures.AREAS.items():
        areas = {places[area]: field for area, field in fields.items()}
        yield Board(grid, figures.FIGHTER, figures.TARGET, areas, when={"grid": [grid]})


def _needs(need: Need) -> str:
    if not need.amount:
        return "needs no room"
    some = "" if need.amount == len(need.areas) else f"any {need.amount} of "
    return f"needs {some}{listed(need.areas)}"


class Obstruction(Calculator):
    name = "obstruction"
    title = "Obstruction"

    weapon = Field("Weapon", Choice.of("thrusting", "slashing", "crushing"), "slashing")
    weapon_sr = Field("Weapon SR", WEAPON_SR, "2")
    parry_sr = Optional("Parry SR", WEAPON_SR, hint="If not the weapon's")
    left = Field("Left", AREA, "hard")
    right = Field("Right", AREA, "soft")
    above = Field("Above", AREA, "clear")
    behind = Field("Behind", AREA, "clear")
    grid = Field("Grid", Choice({"square": "Squares", "hex": "Hexes"}), "square")
    attack = Field("Attack %", CHANCE, "65")
    parry = Field("Parry %", CHANCE, "55")
    dodge = Field("Dodge %", CHANCE, "45")
    attack_roll = Rolled("Attack D100", D100)
    d6 = Rolled("Stray D6", Whole(1, 6))
    damage = Field("Weapon damage", DiceOrNumber(), "1d8+1", hint="After any special effect")
    bonus = Field("Damage bonus", DiceOrNumber(), "0")
    magic = Field("Magic damage", DiceOrNumber(), "0")
    damage_roll = Rolled("Weapon rolled", TOTAL, hint="The total, with any + or −")
    bonus_roll = Rolled("Bonus rolled", TOTAL)
    magic_roll = Rolled("Magic rolled", TOTAL)
    d4 = Rolled("Rear thrust D4", Whole(1, 4), when=THRUST)
    lacking_areas = switches.LACKING_AREAS
    rear_thrust = switches.REAR_THRUST
    rounding = switches.ROUNDING
    crowded_defence = switches.CROWDED_DEFENCE

    layout = (
        Section("", weapon, weapon_sr),
        Section(
            "Tap an area: hard is a wall, soft is a person or a chair",
            *_boards(left=left, right=right, above=above, behind=behind),
            grid,
        ),
        Section("The same areas, as a list", left, right, above, behind),
        Section("Chances in the open", attack, parry, dodge, parry_sr),
        Section("Dice on the table", attack_roll, d6, LEVELS),
        Section(
            "Stray damage",
            *(damage, damage_roll, bonus, bonus_roll, magic, magic_roll, d4),
            folded=True,
        ),
    )

    @property
    def around(self) -> Surroundings:
        return {"left": self.left, "right": self.right, "above": self.above, "behind": self.behind}

    @property
    def around_defender(self) -> Surroundings:
        soft_is = "hard" if self.crowded_defence == "hindered" else "soft"
        return {area: soft_is if state == "soft" else state for area, state in self.around.items()}

    @property
    def to_attack(self) -> Need:
        return room.to_attack(self.weapon, self.weapon_sr)

    @property
    def to_parry(self) -> Need:
        return room.to_parry(self.weapon_sr if self.parry_sr is None else self.parry_sr)

    def halved(self, amount: int) -> int:
        return (amount + (self.rounding == "up")) // 2

    def cramped(self, chance: int, need: Need, around: Surroundings) -> int:
        return max(0, self.halved(chance) if need.denied(around) else chance)

    @cached_property
    def chances(self) -> dict[str, int]:
        blocked = room.TO_DODGE.count_of("hard", self.around_defender)
        return {
            "attack": self.cramped(self.attack, self.to_attack, self.around),
            "parry": self.cramped(self.parry, self.to_parry, self.around_defender),
            "dodge": max(0, self.dodge - room.DODGE_PENALTY * blocked),
        }

    @cached_property
    def stray_on(self) -> int:
        """The highest face of the D6 that sends the blow astray."""
        lacking = self.to_attack.lacking(self.around)
        soft_used = min(lacking, self.to_attack.count_of("soft", self.around))
        return lacking if soft_used and self.lacking_areas == "all" else soft_used

    @property
    def damage_parts(self) -> dict[str, tuple[Dice, int | None]]:
        """By roll field, each part of the damage and what it came to."""
        return {
            "damage-roll": (self.damage, self.damage_roll),
            "bonus-roll": (self.bonus, self.bonus_roll),
            "magic-roll": (self.magic, self.magic_roll),
            "d4": (Dice((4,)), self.d4),
        }

    @property
    def stray_parts(self) -> dict[str, tuple[Dice, int | None]]:
        rear = self.weapon == "thrusting"
        used = ["d4", "bonus-roll"] if rear else ["damage-roll", "bonus-roll", "magic-roll"]
        return {field: self.damage_parts[field] for field in used}

    @property
    def stray_totals(self) -> list[int] | None:
        """What each part of a stray blow came to, once all are known."""
        totals = [total if d.sides else d.constant for d, total in self.stray_parts.values()]
        known = [total for total in totals if total is not None]
        return known if self.stray_on and known == totals else None

    def stray_damage(self, total: int) -> int:
        in_full = self.weapon == "thrusting" and self.rear_thrust == "full"
        return max(0, total if in_full else self.halved(total))

    @property
    def outcome(self) -> str | None:
        if self.attack_roll is None:
            return None
        if not d100.level_of(self.chances["attack"], self.attack_roll).succeeds:
            return "miss"
        if not self.stray_on:
            return "target"
        if self.d6 is None:
            return None
        return "stray" if self.d6 <= self.stray_on else "target"

    @property
    def odds(self) -> dict[str, Fraction]:
        hit = d100.odds_of_success(self.chances["attack"])
        stray = hit * Fraction(self.stray_on, 6)
        return {"miss": 1 - hit, "target": hit - stray, "stray": stray}

    def answer(self) -> Answer:
        self._check_totals()
        totals = self.stray_totals
        damage = None if totals is None else self.stray_damage(sum(totals))
        values: dict[str, Value] = {
            **self.chances,
            "stray-on": self.stray_on,
            "outcome": self.outcome,
            "stray-damage": damage,
        }
        steps = [*self._attack_steps(), *self._stray_steps(damage), *self._defense_steps()]
        return Answer(self._verdict(damage), values, self.odds, steps)

    def _check_totals(self) -> None:
        for field, (dice, total) in self.damage_parts.items():
            least, most = dice.bounds
            if dice.sides and total is not None and not least <= total <= most:
                advice = f"Enter a total from {number(least)} to {number(most)}."
                raise InputError(f"Those dice can't come to {number(total)}. {advice}", field)

    def _verdict(self, damage: int | None) -> str:
        chances = listed(f"{skill} {chance}%" for skill, chance in self.chances.items())
        for_damage = "" if damage is None else f" for {damage} damage"
        strays = f"strays on a D6 of {span(1, self.stray_on)}{for_damage}"
        results = {
            "miss": "You miss",
            "target": "You hit your target",
            "stray": f"Your blow goes astray{for_damage}",
        }
        if self.outcome:
            return f"{results[self.outcome]}; here you {chances}."
        if self.attack_roll is not None:
            return f"Your attack succeeds but {strays}; here you {chances}."
        return f"You {chances}; a hit {strays if self.stray_on else 'never strays'}."

    def _room_step(self, what: str, skill: str, need: Need, denied: bool, rule: str) -> Step:
        chance = self.chances[skill]
        effect = f"Obstacles deny that: halved to {chance}%" if denied else f"It is at {chance}%"
        return Step(f"{what} {_needs(need)}. {effect}.", rule)

    def _attack_steps(self) -> Iterator[Step]:
        if 0 in (self.weapon_sr, self.parry_sr):
            yield Step("SR 0 counts as SR 1.", "rq-ruling-unlisted-weapons")
        if self.grid == "hex":
            yield Step("On hexes, left and right are the rear-left and rear-right.", "rq-hexes")
        weapon = f"A {self.weapon} weapon of SR {self.weapon_sr}"
        denied = self.to_attack.denied(self.around)
        yield self._room_step(weapon, "attack", self.to_attack, denied, "rq-attack-space")
        if denied and self.attack % 2:
            yield Step(
                f"Half of {number(self.attack)} rounds {self.rounding}.", "rq-ruling-rounding"
            )
        if 0 in self.chances.values():
            yield Step("A chance stops at 0, and 01–05 still succeeds.", "rq-ruling-arithmetic")
        if self.attack_roll is not None:
            yield d100.roll_step("Your attack", self.chances["attack"], self.attack_roll)

    def _stray_steps(self, damage: int | None) -> Iterator[Step]:
        if all(self.to_attack.count_of(state, self.around) for state in ("soft", "hard")):
            yield Step("Clear areas are used first, then soft ones.", "rq-ruling-mixed-obstacles")
        if not self.stray_on:
            yield Step("The blow passes no soft obstacle, so no D6 is rolled.", "rq-obstruction")
            return
        rolled = "" if self.d6 is None else f" It shows {self.d6}."
        faces = span(1, self.stray_on)
        yield Step(f"After a hit, a D6 of {faces} sends the blow astray.{rolled}", "rq-obstruction")
        if self.to_attack.denied(self.around):
            counted = "count" if self.lacking_areas == "all" else "don't count"
            yield Step(f"Areas lost to walls {counted} for the D6.", "rq-ruling-lacking-areas")
        if self.outcome == "stray":
            victim = "Pick at random among the soft areas in the swing. The target takes nothing."
            yield Step(victim, "rq-ruling-stray-victim")
        totals = " + ".join(map(number, self.stray_totals or ()))
        working = f": {totals} gives {damage}" if totals else ""
        if self.weapon == "thrusting":
            yield Step("A rear thrust does 1D4 + bonus, with no magic or impale.", "rq-rear-thrust")
            how = "counts in full" if self.rear_thrust == "full" else "is halved"
            yield Step(f"That {how}{working}.", "rq-ruling-rear-thrust")
        else:
            yield Step(f"A stray blow does half damage{working}.", "rq-stray-damage")

    def _defense_steps(self) -> Iterator[Step]:
        denied = self.to_parry.denied(self.around_defender)
        yield self._room_step("Your parry", "parry", self.to_parry, denied, "rq-parry-space")
        blocked = room.TO_DODGE.count_of("hard", self.around_defender)
        cost = f"{blocked} blocked, at −{room.DODGE_PENALTY} each" if blocked else "None is blocked"
        dodge = f"A dodge {_needs(room.TO_DODGE)}. {cost}: {self.chances['dodge']}%."
        yield Step(dodge, "rq-dodge-space")
        if self.around_defender != self.around:
            yield Step("Soft obstacles count as hard for both.", "rq-ruling-crowded-defence")

    def pictures(self) -> Sequence[Picture]:
        labels = {"target": "Hits the target", "stray": "Goes astray", "miss": "Misses"}
        bars = [
            Bar(text, self.odds[key], marked=key == self.outcome) for key, text in labels.items()
        ]
        pictures = [Bars("Where the blow goes, before any roll", bars, distribution=True)]
        if self.stray_on:
            dice = Dice()
            for part, _ in self.stray_parts.values():
                dice = dice.plus(part)
            damage = dice.spread().map(self.stray_damage)
            pictures.append(spread_bars("Damage of a stray blow, before armor", damage))
        return pictures

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        return [
            Handover(
                label,
                "breakthrough",
                {f"{role}-{skill}": self.chances[skill] for skill in ("attack", "dodge")},
            )
            for role, label in (
                ("mover", "Break through from here"),
                ("controller", "Hold the way"),
            )
        ]

    def throw(self, die: Die) -> Mapping[str, object]:
        faces: dict[str, object] = dict.fromkeys(self.roll_fields)
        faces["attack-roll"] = die(100)
        if self.stray_on:
            faces["d6"] = die(6)
            faces |= {name: d.roll(die) for name, (d, _) in self.stray_parts.items() if d.sides}
        return faces
