"""Who takes the damage, and which dice they soak it with. Shared by `soak` and `attack`."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from calculators.core.answer import Handover, Step
from calculators.core.calculator import Calculator
from calculators.core.engine import settled
from calculators.core.errors import InputError
from calculators.core.fields import Field, Move, Optional, When
from calculators.core.kinds import POOL_OR_NONE, YES_NO, Choice, Whole
from calculators.core.spread import Spread
from calculators.core.words import dice
from calculators.werewolf import d10, health, switches

LEVELS_LOST = Whole(0, 10000)
CREATURE = Choice.of("human", "garou")
KINDS = Choice.of("bashing", "lethal", "aggravated", "fire", "silver", "radiation", "unsoakable")
GAROU_AGGRAVATED: When = {"creature": ["garou"], "kind": ["aggravated", "fire"]}
STORYTELLERS_CALL: When = {"kind": ["aggravated", "fire", "silver", "radiation", "unsoakable"]}


MOVES = Move("Another hit", "another_hit"), Move("New turn", "new_turn")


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
    creature = Field("Creature", CREATURE, "human")
    weak_form = Field(
        "In the weak form", YES_NO, "no", hint="Homid, or breed form", when=GAROU_AGGRAVATED
    )
    kind = Field("Kind of damage", KINDS, "lethal")
    armor_applies = Optional(
        "Armor counts", YES_NO, hint="The Storyteller's call", when=STORYTELLERS_CALL
    )
    already_lost = Field("Lost earlier this turn", LEVELS_LOST, "0")
    wounds = Field("Lost in earlier turns", LEVELS_LOST, "0")
    lethal_soak = switches.LETHAL_SOAK
    ones_on_damage = switches.ONES_ON_DAMAGE

    @property
    def stamina_soaks(self) -> bool:
        garou = self.creature == "garou"
        if self.kind == "lethal":
            return garou and self.lethal_soak == "by-creature"
        if self.kind in ("aggravated", "fire"):
            return garou and not self.weak_form
        return self.kind == "bashing"

    @property
    def storyteller_decides(self) -> bool:
        return self.kind not in ("bashing", "lethal")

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

    def soak_spread(self, armor: int) -> Spread:
        return d10.successes(self.soak_dice(armor), d10.NORMAL_DIFFICULTY, self.ones_cancel)

    def soak_steps(self) -> Iterator[Step]:
        who = "A Garou" if self.creature == "garou" else "A human"
        damage = f"{self.kind} damage"
        if self.kind == "fire":
            yield Step("Fire is aggravated damage (one source only).", "ww-damage")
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
            form = " in this form" if self.kind != "silver" and self.creature == "garou" else ""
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

    @property
    @abstractmethod
    def bounds(self) -> tuple[int, int]:
        """The least and the most that the turn can cost, given the dice so far."""

    @property
    def is_out(self) -> bool:
        return self.wounds + min(self.bounds) >= health.INCAPACITATED

    def wound_steps(self) -> Iterator[Step]:
        lost = settled(self.bounds)
        if lost is None:
            if self.wounds:
                earlier = f"Earlier turns cost {self.wounds}, which doesn't count toward a stun."
                yield Step(earlier, "ww-ruling-stun-count")
            if self.is_out:
                yield Step(f"Losing {health.INCAPACITATED} levels incapacitates.", "ww-health")
        elif self.wounds:
            total = self.wounds + lost
            state = health.after_losing(total)
            yield Step(
                f"With {self.wounds} from earlier turns, {total} in all: {state}.", "ww-health"
            )
        elif lost:
            yield Step(f"On the health track, that is {health.after_losing(lost)}.", "ww-health")

    def attack_on_the_stunned(self) -> Handover:
        inputs = {
            "action": "attack",
            "target-stunned": True,
            "target-stamina": self.stamina,
            "target-armor": self.armor,
            "target-creature": self.creature,
            "target-weak-form": self.weak_form or None,
            "target-wounds": min(self.wounds + min(self.bounds), health.INCAPACITATED),
        }
        return Handover("Attack on the stunned, next turn", "difficulty", inputs)

    def another_hit(self) -> Mapping[str, object]:
        lost = settled(self.bounds)
        if lost is None:
            raise InputError("Enter or roll the dice first, so that there is a total to carry.")
        return {**dict.fromkeys(self.roll_fields), "already-lost": lost, "armor-applies": None}

    def new_turn(self) -> Mapping[str, object]:
        return {**self.another_hit(), "already-lost": 0, "wounds": self.wounds + min(self.bounds)}
