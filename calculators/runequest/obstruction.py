"""The obstruction calculator: cramped chances, and blows that go astray."""

from collections.abc import Iterator, Mapping, Sequence

from calculators.core.answer import Answer, Handover, Step, Value
from calculators.core.dice import Dice, Die
from calculators.core.errors import InputError
from calculators.core.fields import Presets, Section
from calculators.core.maps import Board
from calculators.core.pictures import Bar, Bars, Picture, spread_bars
from calculators.core.words import listed, number, span
from calculators.runequest import d100, figures, room
from calculators.runequest.cramped_fight import CrampedFight, can_come_to
from calculators.runequest.d100 import Level
from calculators.runequest.room import Need

LEVELS = Presets(
    "Or the attack's level", {str(n).capitalize(): {"attack-roll": str(n)} for n in Level}
)
BOARDS = [
    Board(grid, figures.FIGHTER, figures.TARGET, areas, when={"grid": [grid]})
    for grid, areas in figures.AREAS.items()
]


def _needs(need: Need) -> str:
    if not need.amount:
        return "needs no room"
    some = "" if need.amount == len(need.areas) else f"in any {need.amount} of "
    return f"needs room {some}{listed(need.areas)}"


class Obstruction(CrampedFight):
    name = "obstruction"
    title = "Obstruction"

    layout = (
        Section("", "weapon", "weapon-sr", "grid"),
        Section("Tap an area: hard is a wall, soft is a person or a chair", *BOARDS),
        Section("The same areas, as a list", "left", "right", "above", "behind"),
        Section("Chances in the open", "attack", "parry", "dodge", "parry-sr"),
        Section("Dice on the table", "attack-roll", LEVELS, "d6"),
        Section(
            "Stray damage",
            "damage",
            "damage-roll",
            "bonus",
            "bonus-roll",
            "magic",
            "magic-roll",
            "d4",
            folded=True,
        ),
    )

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
        for field, (dice, total) in self.stray_parts.items() if self.may_stray else ():
            if total is None or can_come_to(dice, total):
                continue
            cause = f"{dice} can't come to {number(total)}."
            least, most = map(number, dice.bounds)
            if dice.sides:
                raise InputError(f"{cause} Enter a total from {least} to {most}.", field)
            raise InputError(f"{cause} Change that to the dice rolled, or clear this.", field)

    def _verdict(self, damage: int | None) -> str:
        chances = listed(f"{skill} {chance}%" for skill, chance in self.chances.items())
        for_damage = "" if damage is None else f" for {damage} damage"
        strays = f"strays on a 1D6 roll of {span(1, self.stray_on)}{for_damage}"
        if self.level is None:
            return f"You have {chances}; a hit {strays if self.stray_on else 'never strays'}."
        results = {
            "miss": "misses",
            "target": "is on target",
            "stray": f"goes astray{for_damage}",
            None: strays,
        }
        return f"Your attack, a {self.level}, {results[self.outcome]}; you have {chances}."

    def _room_step(self, what: str, skill: str, need: Need, denied: bool, rule: str) -> Step:
        chance = self.chances[skill]
        effect = f"Obstacles deny that: halved to {chance}%" if denied else f"It is at {chance}%"
        return Step(f"{what} {_needs(need)}. {effect}.", rule)

    def _rounding_steps(self, halved: int) -> Iterator[Step]:
        if halved > 0 and halved % 2:
            yield Step(f"Half of {halved} rounds {self.rounding}.", "rq-ruling-rounding")

    def _attack_steps(self) -> Iterator[Step]:
        if 0 in (self.weapon_sr, self.parry_sr):
            yield Step("An SR 0 weapon uses the SR 1 row.", "rq-ruling-unlisted-weapons")
        if self.grid == "hex":
            yield Step("For a dodge on hexes, your sides are the two rear flank hexes.", "rq-hexes")
            yield Step("The same goes for attacks and parries.", "rq-ruling-unlisted-weapons")
        weapon = f"A {self.weapon} weapon of SR {self.weapon_sr}"
        denied = self.to_attack.denied(self.around)
        yield self._room_step(weapon, "attack", self.to_attack, denied, "rq-attack-space")
        if denied:
            yield from self._rounding_steps(self.attack)
        if 0 in self.chances.values():
            yield Step("A cramped chance stops at 0.", "rq-ruling-arithmetic")
        yield from d100.floor_steps(self.chances["attack"])
        if self.attack_roll is not None:
            yield d100.roll_step("Your attack", self.chances["attack"], self.attack_roll)

    def _stray_steps(self, damage: int | None) -> Iterator[Step]:
        if all(self.to_attack.count_of(state, self.around) for state in ("soft", "hard")):
            yield Step(
                "Your swing takes the clear areas before any soft one.", "rq-ruling-mixed-obstacles"
            )
        if self.outcome == "miss":
            yield Step("A miss can't stray, so no 1D6 is rolled.", "rq-obstruction")
            return
        if not self.stray_on:
            yield Step("The blow passes no soft obstacle, so no 1D6 is rolled.", "rq-obstruction")
            return
        rolled = "" if self.d6 is None else f" It shows {self.d6}."
        faces = span(1, self.stray_on)
        yield Step(
            f"After a hit, a 1D6 roll of {faces} sends the blow astray.{rolled}", "rq-obstruction"
        )
        if self.to_attack.denied(self.around):
            counted = "count" if self.lacking_areas == "all" else "don't count"
            yield Step(f"Areas lost to walls {counted} for the 1D6.", "rq-ruling-lacking-areas")
        if self.outcome == "stray":
            victim = "Choose one of the swing's soft areas at random. Your target is unhurt."
            yield Step(victim, "rq-ruling-stray-victim")
        if self.may_stray:
            yield from self._damage_steps(damage)

    def _damage_steps(self, damage: int | None) -> Iterator[Step]:
        total = sum(self.stray_totals or ())
        parts = " + ".join(
            str(dice) if rolled is None else number(rolled)
            for dice, rolled in self.stray_parts.values()
            if dice != Dice() or rolled
        )
        working = f", from {parts or 0}" + ("" if damage is None else f": {damage}, before armor")
        if self.weapon == "thrusting":
            yield Step("A rear thrust does 1D4 + bonus, with no magic or impale.", "rq-rear-thrust")
            how = "counts in full" if self.rear_thrust == "full" else "is halved"
            yield Step(f"That {how}{working}.", "rq-ruling-rear-thrust")
        else:
            yield Step(f"A stray blow does half damage{working}.", "rq-stray-damage")
        if self.outcome == "stray" and self.level in (Level.SPECIAL, Level.CRITICAL):
            effects = "Any other effects" if self.weapon == "thrusting" else "The effects"
            yield Step(f"{effects} of the {self.level} still apply.", "rq-stray-damage")
        if total < 0:
            yield Step("Damage stops at 0.", "rq-ruling-arithmetic")
        if not self.strays_in_full:
            yield from self._rounding_steps(total)

    def _defense_steps(self) -> Iterator[Step]:
        denied = self.to_parry.denied(self.around_defender)
        yield self._room_step("Your parry", "parry", self.to_parry, denied, "rq-parry-space")
        if denied:
            yield from self._rounding_steps(self.parry)
        blocked = room.TO_DODGE.count_of("hard", self.around_defender)
        cost = f"{blocked} blocked, at −{room.DODGE_PENALTY} each" if blocked else "None is blocked"
        dodge = f"A dodge {_needs(room.TO_DODGE)}. {cost}: {self.chances['dodge']}%."
        yield Step(dodge, "rq-dodge-space")
        if "soft" in self.around.values():
            effect = "count as hard for" if self.crowded_defence == "hindered" else "don't hinder"
            yield Step(f"Soft obstacles {effect} a parry or dodge.", "rq-ruling-crowded-defence")

    def pictures(self) -> Sequence[Picture]:
        labels = {"target": "Hits the target", "stray": "Goes astray", "miss": "Misses"}
        bars = [
            Bar(text, self.odds[key], marked=key == self.outcome) for key, text in labels.items()
        ]
        pictures = [Bars("Where the blow goes, before any roll", bars, distribution=True)]
        if self.may_stray:
            dice = Dice()
            for part, rolled in self.stray_parts.values():
                dice = dice.plus(Dice((), rolled or 0) if part == Dice() else part)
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
        attack = self.attack_roll or die(100)
        d6 = (self.d6 or die(6)) if self.outcome_of(attack, None) is None else None
        strays = self.outcome_of(attack, d6) == "stray"
        damage = {
            name: (dice.roll(die) if total is None else total) if strays else None
            for name, (dice, total) in self.stray_parts.items()
            if dice.sides
        }
        return {"attack-roll": attack, "d6": d6, **damage}
