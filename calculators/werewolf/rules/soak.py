"""Which dice soak which damage, and what gets through."""

from functools import lru_cache
from typing import NamedTuple

from calculators.core.spread import FlooredSum, Spread, capped_sum
from calculators.werewolf.rules.d10 import Pool

AGGRAVATED = ("aggravated", "fire")
STORYTELLERS_CALL = (*AGGRAVATED, "silver", "radiation", "unsoakable")
"""The kinds of damage against which the Storyteller decides whether armor counts."""


class Armor(NamedTuple):
    dice: int
    penalty: int
    """On the difficulty of Dexterity rolls."""


ARMORS = {
    "none": Armor(0, 0),
    "reinforced-clothing": Armor(1, 0),
    "armor-t-shirt": Armor(2, 1),
    "kevlar-vest": Armor(3, 1),
    "flak-jacket": Armor(4, 2),
    "riot-gear": Armor(5, 3),
}


class Body(NamedTuple):
    stamina: int
    armor: int
    is_garou: bool = False
    in_weak_form: bool = False


class Soak(NamedTuple):
    """One body against one kind of damage, under the table's readings."""

    body: Body
    kind: str
    armor_call: bool | None = None
    """The Storyteller's, if there is one."""
    lethal_is_armor_only: bool = False
    ones_cancel: bool = False

    @property
    def stamina_counts(self) -> bool:
        if self.kind == "lethal":
            return self.body.is_garou and not self.lethal_is_armor_only
        if self.kind in AGGRAVATED:
            return self.body.is_garou and not self.body.in_weak_form
        return self.kind == "bashing"

    @property
    def armor_counts(self) -> bool:
        if self.kind not in STORYTELLERS_CALL:
            return True
        if self.armor_call is None:
            return self.kind in ("aggravated", "silver")
        return self.armor_call

    @property
    def stamina_dice(self) -> int:
        return self.body.stamina if self.stamina_counts else 0

    @property
    def armor_dice(self) -> int:
        return self.body.armor if self.armor_counts else 0

    @property
    def pool(self) -> Pool:
        return Pool(self.stamina_dice + self.armor_dice, ones_cancel=self.ones_cancel)


def levels_lost(damage: int, soaked: int) -> int:
    return max(0, damage - soaked)


@lru_cache(maxsize=8)
def spread_of_losses(hits: tuple[int, ...], soak: Pool, cap: int) -> FlooredSum:
    """The levels lost to some hits, each soaked apart. Its odds hold up to `cap` or more."""
    losses = [(Spread(hit) - soak.spread()).floored() for hit in hits]
    return FlooredSum(capped_sum(losses[::2], cap), capped_sum(losses[1::2], cap))
