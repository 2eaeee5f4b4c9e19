"""One blow, from the attack roll through to the stun: its odds, or its dice."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from calculators.core.answer import Answer, Step, Value
from calculators.core.dice import Die
from calculators.core.engine import settled
from calculators.core.errors import InputError
from calculators.core.fields import Field, Rolled, Section
from calculators.core.kinds import Choice, Wholes
from calculators.core.messages import Text, say
from calculators.core.pictures import Bar, Bars, Face, Faces, Picture
from calculators.core.spread import FlooredSum, Spread
from calculators.core.words import dice, percentage, sentences, signed
from calculators.werewolf import terms
from calculators.werewolf.kinds import POOL_OR_NONE
from calculators.werewolf.questions.attack_roll import COUNTED, ROLLED, AttackRoll
from calculators.werewolf.questions.target import MOVES, armor_presets
from calculators.werewolf.rules import health
from calculators.werewolf.rules.blow import Blow, after_soak
from calculators.werewolf.rules.d10 import Pool
from calculators.werewolf.rules.soak import ARMORS
from calculators.werewolf.terms import ROLLS

GIVEN_AS = Choice({"faces": say("Faces"), "successes": say("Successes")})
FACES_OR_SUCCESSES = Wholes(0, 200, most=200)


class Attack(AttackRoll):
    name = "attack"
    title = say("Attack")

    defence_dice = Field(say("Defense dice"), POOL_OR_NONE, "0", when=ROLLED)
    damage_dice = Field(say("Damage dice"), POOL_OR_NONE, "5")
    given_as = Field(say("Given as"), GIVEN_AS, "faces")
    attack_roll = Rolled(ROLLS["attack"], FACES_OR_SUCCESSES, when=ROLLED)
    defence_roll = Rolled(ROLLS["defence"], FACES_OR_SUCCESSES, when=ROLLED)
    damage_roll = Rolled(ROLLS["damage"], FACES_OR_SUCCESSES)
    soak_roll = Rolled(ROLLS["soak"], FACES_OR_SUCCESSES)

    layout = (
        Section("", "dice", "difficulty", "damage-dice", "defence-dice", "kind", "creature"),
        Section("", "weak-form", "armor-applies", "stamina", "armor"),
        Section(say("Dice on the table"), *(f"{name}-roll" for name in ROLLS), "given-as", *MOVES),
        Section(
            say("Automatic hit or stunned target"),
            "automatic",
            "stunned-now",
            "usual-difficulty",
            folded=True,
        ),
        Section(
            say("Wounds and armor presets"),
            "already-lost",
            "wounds",
            armor_presets(with_penalty=False),
            folded=True,
        ),
        Section(
            say("Already in the dice and difficulty"),
            *(f"counted-{name}" for name in COUNTED),
            folded=True,
        ),
    )
    odds_labels = {"hit": say("Hit"), "wounded": say("Wounded"), "stunned": say("Stunned")}

    @cached_property
    def blow(self) -> Blow:
        difficulty = self.stunned_difficulty if self.stunned_now else self.difficulty
        return Blow(
            attack=None if self.automatic else Pool(self.dice, difficulty),
            defence=Pool(self.defence_dice),
            damage=Pool(self.damage_dice, ones_cancel=self.soak.ones_cancel),
            soak=self.soak.pool,
        )

    @cached_property
    def known(self) -> dict[str, int]:
        known: dict[str, int] = {}
        for name, pool in self.blow.rolls(known) if any(map(self._given, ROLLS)) else ():
            if numbers := self._given(name):
                known[name] = self._successes(name, pool, numbers)
        self._refuse_rolls_of_no_dice(known)
        return known

    def _refuse_rolls_of_no_dice(self, known: Mapping[str, int]) -> None:
        """A roll that would count, had its dice been entered. One that couldn't is left over."""
        lacks_dice = {
            "defence": not (self.automatic or self.defence_dice or known.get("attack") == 0),
            "damage": not self.damage_dice and self.blow.margin(known).bounds == (1, 1),
        }
        for name, is_lacking in lacks_dice.items():
            if is_lacking and self._given(name):
                conflict = say(
                    "“{field}” is 0, so there is nothing to roll. Enter the number of dice there, "
                    "or clear this roll.",
                    field=self.fields[f"{name}-dice"].label,
                )
                raise InputError(conflict, f"{name}-roll")

    @cached_property
    def damage_before_rolling(self) -> Spread:
        return self.blow.before_soak({})

    @cached_property
    def harm_before_rolling(self) -> FlooredSum:
        return after_soak(self.damage_before_rolling, self.blow.soak)

    @cached_property
    def harm(self) -> FlooredSum:
        if not self.known:
            return self.harm_before_rolling
        return after_soak(self.blow.before_soak(self.known), self.blow.soak, self.known.get("soak"))

    @cached_property
    def bounds(self) -> tuple[int, int]:
        least, most = self.harm.bounds
        return self.already_lost + least, self.already_lost + most

    @property
    def was_out(self) -> bool:
        return health.is_out(self.wounds + self.already_lost)

    @property
    def odds(self) -> dict[str, Fraction]:
        return self._odds(self.blow.margin({}), self.harm_before_rolling)

    def _odds(self, margin: Spread, harm: FlooredSum) -> dict[str, Fraction]:
        return {"hit": margin.at_least(1), "wounded": harm.at_least(1), "stunned": self._stun(harm)}

    def _stun(self, harm: FlooredSum) -> Fraction:
        return harm.at_least(health.stun_at(self.stamina) - self.already_lost)

    def _given(self, name: str) -> Sequence[int]:
        numbers = self.value_of(self.fields[f"{name}-roll"]) or ()
        return [face or 10 for face in numbers] if self.given_as == "faces" else numbers

    def _successes(self, name: str, pool: Pool, numbers: Sequence[int]) -> int:
        blanks = {"dice": dice(pool.dice), "most": pool.dice, "field": Attack.given_as.label}
        if self.given_as == "faces":
            if len(numbers) == pool.dice and max(numbers) <= 10:
                return pool.successes(numbers)
            cause = say(
                "These aren't the faces of {dice}. Enter a face from 1 to 10 for each, or set "
                "“{field}” to successes.",
                **blanks,
            )
        else:
            if len(numbers) == 1 and numbers[0] <= pool.dice:
                return numbers[0]
            cause = say(
                "This isn't a count of successes on {dice}. Enter one number from 0 to {most}, or "
                "set “{field}” to faces.",
                **blanks,
            )
        raise InputError(cause, f"{name}-roll")

    def answer(self) -> Answer:
        margin = self.blow.margin(self.known)
        now = self._odds(margin, self.harm)
        hit = settled(left > 0 for left in margin.bounds)
        values: dict[str, Value] = {"hit": hit, "lost": self.lost, "stunned": self.stunned}
        steps = list(self._hit_steps())
        if hit is not False:
            steps += self._damage_steps(settled(margin.bounds))
            steps += [*terms.soak_steps(self.soak), *self._stun_steps(now["stunned"])]
        return Answer(sentences(self._state(), self._verdict(hit, now)), values, self.odds, steps)

    def _state(self) -> Text | None:
        if self.was_out:
            return say("The target is Incapacitated already.")
        return say("The target is stunned this turn.") if self.stunned_now else None

    def _verdict(self, hit: bool | None, now: Mapping[str, Fraction]) -> Text:
        odds = {name: percentage(chance) for name, chance in now.items()}
        if hit is None and self.known:
            return say(
                "After that roll, you hit {hit} of the time, wound {wounded} and stun {stunned}.",
                **odds,
            )
        if hit is None:
            return say("You hit {hit} of the time, wound {wounded} and stun {stunned}.", **odds)
        if not hit:
            missed = self.known.get("attack") == 0
            return say("You miss.") if missed else say("The defense stops your blow.")
        if self.lost is not None:
            return self._result(terms.levels(self.lost - self.already_lost))
        if self.automatic:
            return say(
                "You hit automatically; you wound {wounded} of the time, and stun {stunned}.",
                **odds,
            )
        return say("You hit; you wound {wounded} of the time, and stun {stunned}.", **odds)

    def _result(self, levels: Text) -> Text:
        is_put_out = health.is_out(self.wounds_after) and not self.was_out
        out = say("That leaves them Incapacitated.") if is_put_out else None
        if self.stunned:
            return sentences(
                say(
                    "You hit, and the target loses {levels} and is stunned next turn.",
                    levels=levels,
                ),
                out,
            )
        if self.stunned_now:
            return sentences(
                say("You hit, and the target loses {levels} and takes no new stun.", levels=levels),
                out,
            )
        return sentences(
            say("You hit, and the target loses {levels} and is not stunned.", levels=levels), out
        )

    def _rolled(self, name: str, rule: str) -> Iterator[Step]:
        if name in self.known:
            successes = terms.successes(self.known[name])
            yield Step(say("{roll}: {successes}.", roll=ROLLS[name], successes=successes), rule)

    def _hit_steps(self) -> Iterator[Step]:
        attack, defence = self.blow.attack, self.blow.defence
        if not attack:
            yield Step(
                say("The hit needs no roll, and has no extra successes."), "ww-ruling-automatic"
            )
            return
        yield from self.difficulty_steps()
        roll = say(
            "The attack, {dice} at difficulty {difficulty}, succeeds {odds} of the time.",
            dice=dice(attack.dice),
            difficulty=attack.difficulty,
            odds=percentage(attack.spread().at_least(1)),
        )
        yield Step(roll, "ww-dice-pool")
        yield from self._rolled("attack", "ww-dice-pool")
        if defence.dice and self.known.get("attack") != 0:
            cancels = say(
                "The defense, {dice} at difficulty {difficulty}, cancels successes.†",
                dice=dice(defence.dice),
                difficulty=defence.difficulty,
            )
            yield Step(cancels, "ww-damage")
            yield from self._rolled("defence", "ww-damage")

    def _damage_steps(self, margin: int | None) -> Iterator[Step]:
        base = dice(self.damage_dice)
        if margin is None:
            pool = say(
                "Damage is {dice}, plus one for each success left after the first.", dice=base
            )
        elif margin == 1:
            pool = say(
                "Damage is {dice}, at difficulty {difficulty}.",
                dice=base,
                difficulty=self.blow.damage.difficulty,
            )
        else:
            pool = say(
                "Damage is {dice}, plus {extra} for extra successes: {total}.",
                dice=base,
                extra=margin - 1,
                total=dice(self.blow.damage_dice(margin)),
            )
        yield Step(pool, "ww-damage")
        yield from self._rolled("damage", "ww-damage")

    def _stun_steps(self, stun: Fraction) -> Iterator[Step]:
        yield from self._rolled("soak", "ww-damage")
        if self.soak.ones_cancel:
            yield Step(
                say("On damage and soak rolls, 1s cancel successes."), "ww-ruling-ones-on-damage"
            )
        else:
            yield Step(
                say("On damage and soak rolls, 1s cancel nothing."), "ww-ruling-ones-on-damage"
            )
        if self.already_lost:
            earlier = say("This turn's total includes {lost} lost earlier.", lost=self.already_lost)
            yield Step(earlier, "ww-ruling-stun-count")
        if self.lost is None:
            stuns = say(
                "Losing more than Stamina {stamina} stuns: {odds}.",
                stamina=self.stamina,
                odds=percentage(stun),
            )
            yield Step(stuns, "ww-stun")
        else:
            yield terms.stun_step(self.lost, self.stamina)
        yield from self.wound_steps()

    def pictures(self) -> Sequence[Picture]:
        shown = [self._faces()] if self.known and self.given_as == "faces" else []
        return [*shown, self.track_bars(self.harm_before_rolling), self._in_each_armor()]

    def _faces(self) -> Faces:
        rolls: dict[Text, Sequence[Face]] = {
            ROLLS[name]: list(map(Face, self._given(name), pool.worths(self._given(name))))
            for name, pool in self.blow.rolls(self.known)
            if name in self.known
        }
        return Faces(say("The dice"), rolls)

    def _in_each_armor(self) -> Bars:
        def bar(name: str) -> Bar:
            armor = ARMORS[name]
            soak = self.soak._replace(body=self.soak.body._replace(armor=armor.dice))
            return Bar(
                label=terms.ARMORS[name],
                chance=self._stun(after_soak(self.damage_before_rolling, soak.pool)),
                note=say(
                    "{dice}, {points} difficulty",
                    dice=dice(armor.dice),
                    points=signed(armor.penalty),
                ),
                marked=armor.dice == self.armor,
            )

        title = say("Chance of a stun in each armor, and its cost on Dexterity rolls†")
        return Bars(title, list(map(bar, ARMORS)))

    @property
    def lost_by_turns_end(self) -> int:
        """With no dice on the table, this blow isn't struck."""
        return super().lost_by_turns_end if self.known else self.already_lost

    def throw(self, die: Die) -> Mapping[str, object]:
        thrown: dict[str, object] = dict.fromkeys(self.roll_fields)
        known: dict[str, int] = {}
        for name, pool in self.blow.rolls(known):
            numbers = self._given(name)
            if self.given_as == "faces":
                numbers = pool.completed(numbers, die)
            elif not numbers:
                numbers = [pool.successes(pool.completed((), die))]
            thrown[f"{name}-roll"], known[name] = numbers, self._successes(name, pool, numbers)
        return thrown
