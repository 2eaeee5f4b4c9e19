"""The rules of a fight in a confined space. `obstruction` explains and draws them."""

from fractions import Fraction
from functools import cached_property

from calculators.core.calculator import Calculator
from calculators.core.dice import Dice
from calculators.core.fields import Field, Optional, Rolled, When
from calculators.core.kinds import Choice, DiceOrNumber, Whole
from calculators.runequest import d100, room, switches
from calculators.runequest.d100 import CHANCE, D100, Level
from calculators.runequest.room import Need, Surroundings
from calculators.runequest.strike_ranks import WEAPON_SR

AREA = Choice.of("clear", "soft", "hard")
TOTAL = Whole(-11000, 11000, sums=True)
THRUST: When = {"weapon": ["thrusting"]}


def can_come_to(dice: Dice, total: int) -> bool:
    """A part left at 0 was never described, so whatever was rolled for it stands."""
    least, most = dice.bounds
    return dice == Dice() or least <= total <= most


def came_to(dice: Dice, total: int | None) -> int | None:
    if total is None:
        return None if dice.sides else dice.constant
    return total if can_come_to(dice, total) else None


class CrampedFight(Calculator):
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
    attack_roll = Rolled("Attack d100", D100)
    d6 = Rolled("Stray 1D6", Whole(1, 6))
    damage = Field("Weapon damage", DiceOrNumber(), "1d8+1", hint="After any special effect")
    bonus = Field("Damage bonus", DiceOrNumber(), "0")
    magic = Field("Magic damage", DiceOrNumber(), "0")
    damage_roll = Rolled("Weapon rolled", TOTAL, hint="The total, with any + or −")
    bonus_roll = Rolled("Bonus rolled", TOTAL)
    magic_roll = Rolled("Magic rolled", TOTAL)
    d4 = Rolled("Rear thrust 1D4", Whole(1, 4), when=THRUST)
    lacking_areas = switches.LACKING_AREAS
    rear_thrust = switches.REAR_THRUST
    rounding = switches.ROUNDING
    crowded_defence = switches.CROWDED_DEFENCE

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
        """The highest face of the 1D6 that sends the blow astray."""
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
        totals = [came_to(dice, total) for dice, total in self.stray_parts.values()]
        known = [total for total in totals if total is not None]
        return known if self.stray_on and known == totals else None

    @property
    def strays_in_full(self) -> bool:
        return self.weapon == "thrusting" and self.rear_thrust == "full"

    def stray_damage(self, total: int) -> int:
        return max(0, total if self.strays_in_full else self.halved(total))

    @property
    def level(self) -> Level | None:
        roll = self.attack_roll
        return None if roll is None else d100.level_of(self.chances["attack"], roll)

    @property
    def outcome(self) -> str | None:
        return self.outcome_of(self.attack_roll, self.d6)

    def outcome_of(self, attack_roll: int | None, d6: int | None) -> str | None:
        if attack_roll is None:
            return None
        if not d100.level_of(self.chances["attack"], attack_roll).succeeds:
            return "miss"
        if not self.stray_on:
            return "target"
        if d6 is None:
            return None
        return "stray" if d6 <= self.stray_on else "target"

    @property
    def may_stray(self) -> bool:
        return bool(self.stray_on) and self.outcome in (None, "stray")

    @property
    def odds(self) -> dict[str, Fraction]:
        hit = d100.odds_of_success(self.chances["attack"])
        stray = hit * Fraction(self.stray_on, 6)
        return {"miss": 1 - hit, "target": hit - stray, "stray": stray}
