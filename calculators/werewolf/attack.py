"""One blow, from the attack roll through to the stun: its odds, or its dice."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from calculators.core import words
from calculators.core.answer import Answer, Handover, Step, Value
from calculators.core.dice import Die
from calculators.core.engine import settled
from calculators.core.errors import InputError
from calculators.core.fields import Field, Presets, Rolled, Section, When
from calculators.core.kinds import POOL, POOL_OR_NONE, YES_NO, Choice, Wholes
from calculators.core.pictures import Bar, Bars, Face, Faces, Picture
from calculators.core.spread import Spread
from calculators.core.words import count, percent
from calculators.werewolf import d10, health
from calculators.werewolf.d10 import DIFFICULTY, NORMAL_DIFFICULTY
from calculators.werewolf.target import ARMORS, MOVES, Target

ROLLED: When = {"automatic": ["no"]}
PRESETS = Presets(
    "Armor presets (one source only)",
    {armor.name: {"armor": str(armor.dice)} for armor in ARMORS},
    rule="ww-armor-table",
)
DICE = Wholes(0, 200, most=200)
ROLLS = {
    "attack-roll": "Attack",
    "defence-roll": "Defense",
    "damage-roll": "Damage",
    "soak-roll": "Soak",
}


class Roll(NamedTuple):
    dice: int
    difficulty: int = NORMAL_DIFFICULTY
    ones_cancel: bool = True

    def faces(self, numbers: Sequence[int]) -> list[Face]:
        return [
            Face(n or 10, d10.worth(n or 10, self.difficulty, self.ones_cancel)) for n in numbers
        ]

    def count(self, numbers: Sequence[int]) -> int:
        return max(0, sum(face.worth for face in self.faces(numbers)))


class Attack(Target):
    name = "attack"
    title = "Attack"

    dice = Field("Attack dice", POOL, "6", when=ROLLED)
    difficulty = Field("Difficulty", DIFFICULTY, "6", when=ROLLED)
    automatic = Field("Automatic hit", YES_NO, "no")
    defence_dice = Field("Defense dice", POOL_OR_NONE, "0", when=ROLLED)
    damage_dice = Field("Damage dice", POOL_OR_NONE, "5")
    given_as = Field("Given as", Choice.of("faces", "successes"), "faces")
    attack_roll = Rolled("Attack roll", DICE, when=ROLLED)
    defence_roll = Rolled("Defense roll", DICE, when=ROLLED)
    damage_roll = Rolled("Damage roll", DICE)
    soak_roll = Rolled("Soak roll", DICE)

    layout = (
        Section(
            "The blow", "dice", "difficulty", "damage-dice", "kind", "automatic", "defence-dice"
        ),
        Section("The target", "stamina", "armor", "creature", "weak-form", "armor-applies"),
        Section("Dice on the table", "given-as", *ROLLS, *MOVES),
        Section("Wounds and armor presets", "already-lost", "wounds", PRESETS, folded=True),
    )

    def rolls(self, known: Mapping[str, int]) -> Iterator[tuple[str, Roll]]:
        """Each roll that is called for, in turn. The caller adds its successes to `known`."""
        if not self.automatic:
            yield "attack-roll", Roll(self.dice, self.difficulty)
            if self.defence_dice and known.get("attack-roll") != 0:
                yield "defence-roll", Roll(self.defence_dice)
        margin = settled(self.margin(known).bounds)
        if margin and (pool := self.damage_dice + margin - 1):
            yield "damage-roll", Roll(pool, ones_cancel=self.ones_cancel)
        if self.soak_dice(self.armor) and self.damage(known).at_least(1):
            yield "soak-roll", Roll(self.soak_dice(self.armor), ones_cancel=self.ones_cancel)

    def given(self, name: str) -> Sequence[int]:
        return self.value_of(self.fields[name]) or ()

    def successes(self, name: str, roll: Roll, numbers: Sequence[int]) -> int:
        dice = words.dice(roll.dice)
        if self.given_as == "successes":
            if len(numbers) > 1 or numbers[0] > roll.dice:
                advice = f"Enter one number from 0 to {roll.dice}, or set “Given as” to faces."
                raise InputError(f"This isn't a count of successes on {dice}. {advice}", name)
            return numbers[0]
        if len(numbers) != roll.dice or max(numbers) > 10:
            advice = "Enter a face from 1 to 10 for each, or set “Given as” to successes."
            raise InputError(f"These aren't the faces of {dice}. {advice}", name)
        return roll.count(numbers)

    @cached_property
    def known(self) -> dict[str, int]:
        known: dict[str, int] = {}
        for name, roll in self.rolls(known):
            if numbers := self.given(name):
                known[name] = self.successes(name, roll, numbers)
        return known

    def margin(self, known: Mapping[str, int]) -> Spread:
        """The attack's successes that the defense leaves."""
        if self.automatic:
            return Spread(1)
        attack = _or_known(d10.successes(self.dice, self.difficulty), known.get("attack-roll"))
        defense = d10.successes(self.defence_dice, NORMAL_DIFFICULTY)
        return (attack - _or_known(defense, known.get("defence-roll"))).floored()

    def damage(self, known: Mapping[str, int]) -> Spread:
        """Levels before soak. A miss rolls nothing; each success after the first adds a die."""
        if "damage-roll" in known:
            return Spread(known["damage-roll"])
        pool = self.margin(known).map(lambda left: self.damage_dice + left - 1 if left else 0)
        return d10.one_die(NORMAL_DIFFICULTY, self.ones_cancel).repeated(pool).floored()

    def harm(self, known: Mapping[str, int], armor: int) -> Spread:
        soak = _or_known(self.soak_spread(armor), known.get("soak-roll"))
        return (self.damage(known) - soak).floored()

    def odds_given(self, known: Mapping[str, int], armor: int) -> dict[str, Fraction]:
        harm = self.harm(known, armor)
        return {
            "hit": self.margin(known).at_least(1),
            "wounded": harm.at_least(1),
            "stunned": harm.at_least(health.stun_at(self.stamina) - self.already_lost),
        }

    @cached_property
    def odds(self) -> dict[str, Fraction]:
        return self.odds_given({}, self.armor)

    @cached_property
    def bounds(self) -> tuple[int, int]:
        return (self.harm(self.known, self.armor) + Spread(self.already_lost)).bounds

    def answer(self) -> Answer:
        now = self.odds_given(self.known, self.armor)
        lost = settled(self.bounds)
        values: dict[str, Value] = {
            "hit": bool(now["hit"]) if now["hit"] in (0, 1) else None,
            "lost": lost,
            "stunned": bool(now["stunned"]) if now["stunned"] in (0, 1) else None,
        }
        steps = list(self._hit_steps(now["hit"]))
        if now["hit"]:
            steps += [*self._damage_steps(), *self.soak_steps(), *self._stun_steps(now["stunned"])]
        return Answer(self._verdict(now, lost), values, self.odds, steps)

    def _verdict(self, now: Mapping[str, Fraction], lost: int | None) -> str:
        hit, wound, stun = map(percent, now.values())
        if not now["hit"]:
            missed = self.known.get("attack-roll") == 0
            return "You miss." if missed else "The defense stops your blow."
        if lost is not None and now["hit"] == 1:
            levels = count(lost - self.already_lost, "level")
            state = "is stunned next turn" if now["stunned"] else "is not stunned"
            out = "; that leaves them Incapacitated" if self.is_out else ""
            return f"You hit, and the target loses {levels} and {state}{out}."
        if now["hit"] == 1:
            how = " automatically" if self.automatic else ""
            return f"You hit{how}; you wound {wound} of the time, and stun {stun}."
        lead = "After that roll, you" if self.known else "You"
        return f"{lead} hit {hit} of the time, wound {wound} and stun {stun}."

    def _rolled(self, name: str, rule: str) -> Iterator[Step]:
        if name in self.known:
            successes = count(self.known[name], "success", "successes")
            yield Step(f"{ROLLS[name]} roll: {successes}.", rule)

    def _hit_steps(self, hit: Fraction) -> Iterator[Step]:
        if self.automatic:
            yield Step("The hit needs no roll, and has no extra successes.", "ww-ruling-automatic")
            return
        roll = f"{words.dice(self.dice)} at difficulty {self.difficulty}"
        succeeds = percent(d10.successes(self.dice, self.difficulty).at_least(1))
        yield Step(f"The attack, {roll}, succeeds {succeeds} of the time.", "ww-dice-pool")
        yield from self._rolled("attack-roll", "ww-dice-pool")
        if self.defence_dice and self.known.get("attack-roll") != 0:
            defense = f"{words.dice(self.defence_dice)} at difficulty {NORMAL_DIFFICULTY}"
            yield Step(f"The defense, {defense}, cancels successes (one source only).", "ww-damage")
            yield from self._rolled("defence-roll", "ww-damage")

    def _damage_steps(self) -> Iterator[Step]:
        margin = settled(self.margin(self.known).bounds)
        damage = f"Damage is {words.dice(self.damage_dice)}"
        if margin is None:
            yield Step(f"{damage}, plus one for each success left after the first.", "ww-damage")
        elif margin == 1:
            yield Step(f"{damage}, at difficulty {NORMAL_DIFFICULTY}.", "ww-damage")
        else:
            pool = words.dice(self.damage_dice + margin - 1)
            yield Step(f"{damage}, plus {margin - 1} for extra successes: {pool}.", "ww-damage")
        yield from self._rolled("damage-roll", "ww-damage")

    def _stun_steps(self, stun: Fraction) -> Iterator[Step]:
        yield from self._rolled("soak-roll", "ww-damage")
        ones = "cancel successes" if self.ones_cancel else "cancel nothing"
        yield Step(f"On damage and soak rolls, 1s {ones}.", "ww-ruling-ones-on-damage")
        if self.already_lost:
            earlier = f"This turn's total includes {self.already_lost} lost earlier."
            yield Step(earlier, "ww-ruling-stun-count")
        if (lost := settled(self.bounds)) is None:
            yield Step(
                f"Losing more than Stamina {self.stamina} stuns: {percent(stun)}.", "ww-stun"
            )
        else:
            more = "more" if stun else "not more"
            yield Step(f"{lost} is {more} than Stamina {self.stamina}.", "ww-stun")
        yield from self.wound_steps()

    def pictures(self) -> Sequence[Picture]:
        presets = [
            Bar(
                label=armor.name,
                chance=self.odds_given({}, armor.dice)["stunned"],
                note=f"{words.dice(armor.dice)}, {words.signed(armor.penalty)} difficulty",
                marked=armor.dice == self.armor,
            )
            for armor in ARMORS
        ]
        faces = {
            ROLLS[name]: roll.faces(self.given(name))
            for name, roll in self.rolls(self.known)
            if name in self.known and self.given_as == "faces"
        }
        lost = self.harm({}, self.armor) + Spread(self.already_lost)
        return [
            *([Faces("The dice", faces)] if faces else []),
            health.track_bars(lost, self.stamina, self.wounds, settled(self.bounds)),
            Bars(
                "Chance of a stun in each armor, and its cost on Dexterity rolls (one source only)",
                presets,
            ),
        ]

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        return [self.attack_on_the_stunned()] if answer.values["stunned"] else []

    def throw(self, die: Die) -> Mapping[str, object]:
        thrown: dict[str, object] = dict.fromkeys(ROLLS)
        known: dict[str, int] = {}
        for name, roll in self.rolls(known):
            numbers = list(self.given(name))
            if self.given_as == "faces":
                numbers += [die(10) for _ in range(roll.dice - len(numbers))]
            elif not numbers:
                numbers = [roll.count([die(10) for _ in range(roll.dice)])]
            thrown[name], known[name] = numbers, self.successes(name, roll, numbers)
        return thrown


def _or_known(spread: Spread, successes: int | None) -> Spread:
    return spread if successes is None else Spread(successes)
