"""Who takes the damage, and which dice they soak it with. Shared by `soak` and `attack`."""

from collections.abc import Iterator
from typing import NamedTuple

from calculators.core.answer import Step
from calculators.core.calculator import Calculator
from calculators.core.fields import Field, Optional, When
from calculators.core.kinds import POOL_OR_NONE, YES_NO, Choice, Whole
from calculators.core.spread import Spread
from calculators.core.words import dice
from calculators.werewolf import d10, switches

LEVELS_LOST = Whole(0, 10000)
KINDS = Choice.of("bashing", "lethal", "aggravated", "silver", "radiation", "unsoakable")
GAROU_AGGRAVATED: When = {"creature": ["garou"], "kind": ["aggravated"]}
STORYTELLERS_CALL: When = {"kind": ["aggravated", "silver", "radiation", "unsoakable"]}


class Armor(NamedTuple):
    name: str
    dice: int
    penalty: int


ARMORS = [
    Armor("No armor", 0, 0),
    Armor("Reinforced clothing", 1, 0),
    Armor("Armor T-shirt", 2, 1),
    Armor("Kevlar vest", 3, 1),
    Armor("Flak jacket", 4, 2),
    Armor("Riot gear", 5, 3),
]


class Target(Calculator):
    stamina = Field("Stamina", POOL_OR_NONE, "3")
    armor = Field("Armor dice", POOL_OR_NONE, "2")
    creature = Field("Creature", Choice.of("human", "garou"), "human")
    weak_form = Field(
        "In the weak form", YES_NO, "no", hint="Homid, or breed form", when=GAROU_AGGRAVATED
    )
    kind = Field("Kind of damage", KINDS, "lethal")
    armor_applies = Optional(
        "Armor counts", YES_NO, hint="The Storyteller's call", when=STORYTELLERS_CALL
    )
    already_lost = Field("Lost earlier this turn", LEVELS_LOST, "0")
    lethal_soak = switches.LETHAL_SOAK
    ones_on_damage = switches.ONES_ON_DAMAGE

    @property
    def stamina_soaks(self) -> bool:
        garou = self.creature == "garou"
        if self.kind == "lethal":
            return garou and self.lethal_soak == "by-creature"
        if self.kind == "aggravated":
            return garou and not self.weak_form
        return self.kind == "bashing"

    @property
    def storyteller_decides(self) -> bool:
        return not (self.kind in ("bashing", "lethal") or self.stamina_soaks)

    @property
    def armor_soaks(self) -> bool:
        if not self.storyteller_decides:
            return True
        if self.armor_applies is None:
            return self.kind in ("aggravated", "silver")
        return self.armor_applies

    @property
    def stamina_dice(self) -> int:
        return self.stamina if self.stamina_soaks else 0

    def soak_dice(self, armor: int) -> int:
        return self.stamina_dice + (armor if self.armor_soaks else 0)

    @property
    def ones_cancel(self) -> bool:
        return self.ones_on_damage == "cancel"

    def soak_roll(self, armor: int) -> Spread:
        return d10.successes(self.soak_dice(armor), d10.NORMAL_DIFFICULTY, self.ones_cancel)

    def soak_steps(self) -> Iterator[Step]:
        who = "A Garou" if self.creature == "garou" else "A human"
        damage = f"{self.kind} damage"
        if self.stamina_soaks:
            rule = "ww-ruling-lethal-soak" if self.kind == "lethal" else "ww-damage"
            yield Step(f"{who} soaks {damage} with Stamina: {dice(self.stamina)}.", rule)
        elif self.kind == "lethal" and self.creature == "garou":
            literal = "On this reading, even a Garou soaks lethal damage with armor alone."
            yield Step(literal, "ww-ruling-lethal-soak")
        elif self.kind == "lethal":
            yield Step("Only armor soaks lethal damage: no Stamina dice.", "ww-lethal-soak")
        elif self.kind in ("radiation", "unsoakable"):
            yield Step(f"Stamina can't soak {damage}.", "ww-unsoakable")
        else:
            form = " in this form" if self.kind == "aggravated" and self.creature == "garou" else ""
            yield Step(f"{who}{form} gets no Stamina dice against {damage}.", "ww-damage")

        if self.armor and self.storyteller_decides:
            counts = f"armor {'counts' if self.armor_soaks else 'does nothing'} against {damage}"
            if self.armor_applies is None:
                unless = "Unless your Storyteller decides differently"
                yield Step(f"{unless}, {counts}.", "ww-ruling-armor-applies")
            else:
                yield Step(f"The Storyteller rules that {counts}.", "ww-unsoakable")
        if self.armor and self.armor_soaks:
            total = dice(self.soak_dice(self.armor))
            yield Step(f"Armor adds {dice(self.armor)}: {total} to soak with.", "ww-armor")
