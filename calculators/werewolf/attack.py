"""The odds of one blow, from the attack roll through to the stun."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from calculators.core import words
from calculators.core.answer import Answer, Step
from calculators.core.fields import Field, Presets, Section, When
from calculators.core.kinds import POOL, POOL_OR_NONE, YES_NO
from calculators.core.pictures import Bar, Bars, Picture
from calculators.core.spread import Spread
from calculators.core.words import percent
from calculators.werewolf import d10, health
from calculators.werewolf.d10 import DIFFICULTY, NORMAL_DIFFICULTY
from calculators.werewolf.target import ARMORS, Target

ROLLED: When = {"automatic": ["no"]}
PRESETS = Presets(
    "Armor presets (one source only)",
    {armor.name: {"armor": str(armor.dice)} for armor in ARMORS},
    rule="ww-armor-table",
)


class Attack(Target):
    name = "attack"
    title = "Attack"

    dice = Field("Attack dice", POOL, "6", when=ROLLED)
    difficulty = Field("Difficulty", DIFFICULTY, "6", when=ROLLED)
    automatic = Field("Automatic hit", YES_NO, "no")
    defence_dice = Field("Defense dice", POOL_OR_NONE, "0", when=ROLLED)
    damage_dice = Field("Damage dice", POOL_OR_NONE, "5")

    layout = (
        Section(
            "The blow", "dice", "difficulty", "damage-dice", "kind", "automatic", "defence-dice"
        ),
        Section(
            "The target",
            "creature",
            "stamina",
            "weak-form",
            "armor-applies",
            "armor",
            "already-lost",
            PRESETS,
        ),
    )

    @cached_property
    def margin(self) -> Spread:
        """The attack's successes that the defense leaves."""
        if self.automatic:
            return Spread(1)
        defense = d10.successes(self.defence_dice, NORMAL_DIFFICULTY)
        return (d10.successes(self.dice, self.difficulty) - defense).floored()

    @cached_property
    def damage(self) -> Spread:
        """Levels before soak. A miss rolls nothing; each success after the first adds a die."""
        pool = self.margin.map(lambda left: self.damage_dice + left - 1 if left else 0)
        return d10.one_die(NORMAL_DIFFICULTY, self.ones_cancel).repeated(pool).floored()

    def lost(self, armor: int) -> Spread:
        return (self.damage - self.soak_roll(armor)).floored() + Spread(self.already_lost)

    def odds_of_stun(self, armor: int) -> Fraction:
        return self.lost(armor).at_least(health.stun_at(self.stamina))

    @cached_property
    def odds(self) -> dict[str, Fraction]:
        return {"hit": self.margin.at_least(1), "stunned": self.odds_of_stun(self.armor)}

    def answer(self) -> Answer:
        hit, stun = self.odds["hit"], self.odds["stunned"]
        hits = "automatically" if self.automatic else f"{percent(hit)} of the time"
        verdict = f"You hit {hits}, and the target ends up stunned {percent(stun)} of the time."
        steps = [*self._hit_steps(hit), *self.soak_steps(), *self._stun_steps(stun)]
        return Answer(verdict, {}, self.odds, steps)

    def _hit_steps(self, hit: Fraction) -> Iterator[Step]:
        damage = f"Damage is {words.dice(self.damage_dice)}"
        if self.automatic:
            yield Step("The hit needs no roll, and has no extra successes.", "ww-ruling-automatic")
            yield Step(f"{damage}, at difficulty {NORMAL_DIFFICULTY}.", "ww-damage")
            return
        roll = f"{words.dice(self.dice)} at difficulty {self.difficulty}"
        succeeds = percent(d10.successes(self.dice, self.difficulty).at_least(1))
        yield Step(f"The attack, {roll}, succeeds {succeeds} of the time.", "ww-dice-pool")
        if self.defence_dice:
            defense = (
                f"The defense, {words.dice(self.defence_dice)} at difficulty {NORMAL_DIFFICULTY}"
            )
            left = f"some are left {percent(hit)} of the time"
            yield Step(f"{defense}, cancels successes (one source only): {left}.", "ww-damage")
        yield Step(f"{damage}, plus one for each success left after the first.", "ww-damage")

    def _stun_steps(self, stun: Fraction) -> Iterator[Step]:
        ones = "cancel successes" if self.ones_cancel else "cancel nothing"
        yield Step(f"On damage and soak rolls, 1s {ones}.", "ww-ruling-ones-on-damage")
        if self.already_lost:
            earlier = f"This turn's total includes {self.already_lost} lost earlier."
            yield Step(earlier, "ww-ruling-stun-count")
        yield Step(f"Losing more than Stamina {self.stamina} stuns: {percent(stun)}.", "ww-stun")

    def pictures(self) -> Sequence[Picture]:
        presets = [
            Bar(
                label=armor.name,
                chance=self.odds_of_stun(armor.dice),
                note=f"{words.dice(armor.dice)}, {words.signed(armor.penalty)} difficulty",
                marked=armor.dice == self.armor,
            )
            for armor in ARMORS
        ]
        return [
            health.track_bars(self.lost(self.armor), self.stamina),
            Bars(
                "Chance of a stun in each armor, and its cost on Dexterity rolls (one source only)",
                presets,
            ),
        ]
