"""The difficulty of a roll, with every complication counted."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from calculators.core.answer import Answer, Handover, Step, Value
from calculators.core.calculator import Calculator
from calculators.core.fields import Field, Optional, Section, When
from calculators.core.kinds import YES_NO, Choice, Whole
from calculators.core.messages import say
from calculators.core.pictures import Bar, Bars, Picture
from calculators.core.words import dice, percentage
from calculators.werewolf import kinds, switches, terms
from calculators.werewolf.kinds import CREATURE, DIFFICULTY, LEVELS_LOST, POOL, POOL_OR_NONE
from calculators.werewolf.rules import complications, health
from calculators.werewolf.rules.complications import Actor, Foe, Hindrance, Modifier
from calculators.werewolf.rules.d10 import Pool

KEPT = ("stamina", "armor", "creature", "weak-form", "wounds", "already-lost")
"""What `attack` asks about the target, and this calculator only passes on."""

ATTACK: When = {"action": ["attack"]}
ACTION = Choice({name: term.titled() for name, term in terms.ACTIONS.items()})
NO_SIGHT_TO = {
    "dodge": say("You can't dodge: you are blind."),
    "parry": say("You can't parry: you are blind."),
    "block": say("You can't block: you are blind."),
}


class Difficulty(Calculator):
    name = "difficulty"
    title = say("Difficulty")

    base = Field(say("Base difficulty"), DIFFICULTY, "6")
    action = Field(say("Action"), ACTION, "attack")
    dice = Field(say("Dice"), POOL, "6")
    blind = Field(say("Blind"), YES_NO, "no")
    gift = Field(say("A Gift replaces sight"), YES_NO, "no", when={"blind": ["yes"]})
    stunned = Field(say("Stunned"), YES_NO, "no")
    changed = Field(say("Changed action, with good reason"), kinds.CHANGED, "no")
    armor_penalty = Field(say("Armor penalty"), kinds.ARMOR_PENALTY, "0")
    dexterity = Field(say("Uses Dexterity"), YES_NO, "yes")
    wounds = Field(say("Health levels lost"), Whole(0, 100), "0")
    target_held = Field(say("Immobilized"), kinds.HELD, "no", when=ATTACK)
    target_down = Field(say("Knocked down"), kinds.DOWN, "no", when=ATTACK)
    target_stunned = Field(say("Target is stunned"), YES_NO, "no", when=ATTACK)
    target_stamina = Optional(say("Their Stamina"), POOL_OR_NONE, when=ATTACK)
    target_armor = Optional(say("Their armor dice"), POOL_OR_NONE, when=ATTACK)
    target_creature = Optional(say("Their creature"), CREATURE, when=ATTACK)
    target_weak_form = Optional(
        say("In the weak form"), YES_NO, when={**ATTACK, "target-creature": ["garou"]}
    )
    target_wounds = Optional(say("Their levels lost"), LEVELS_LOST, when=ATTACK)
    target_already_lost = Optional(say("Their losses this turn"), LEVELS_LOST, when=ATTACK)
    stacking = switches.STACKING

    layout = (
        Section("", "base", "dice", "action"),
        Section(say("The target"), "target-held", "target-stunned", "target-down"),
        Section(say("You"), "blind", "stunned", "gift", "changed"),
        Section(say("Armor and wounds"), "armor-penalty", "dexterity", "wounds", folded=True),
        Section(say("Kept for the damage roll"), *(f"target-{name}" for name in KEPT), folded=True),
    )
    odds_labels = {"success": say("Success")}

    @property
    def actor(self) -> Actor:
        penalty = self.armor_penalty if self.dexterity else 0
        return Actor(self.blind, self.gift, self.stunned, self.wounds, penalty)

    @property
    def foe(self) -> Foe:
        if self.action != "attack":
            return Foe()
        return kinds.foe_of(self.target_held, self.target_down, self.target_stunned)

    @property
    def hindrance(self) -> Hindrance | None:
        return complications.hindrance_to(self.action, self.actor)

    @property
    def automatic(self) -> bool:
        return not self.hindrance and complications.is_automatic_hit(self.foe)

    @cached_property
    def modifiers(self) -> list[Modifier]:
        return self._modifiers_against(self.foe)

    def _modifiers_against(self, foe: Foe) -> list[Modifier]:
        return [
            *complications.own_modifiers(self.action, self.actor, self.changed),
            *complications.foe_modifiers(foe, stun_stacks=self.stacking == "stack"),
        ]

    def _difficulty_against(self, foe: Foe) -> int:
        points = complications.points_of(self._modifiers_against(foe))
        return complications.within_range(self.base + points)

    @property
    def raw(self) -> int:
        return self.base + complications.points_of(self.modifiers)

    @property
    def pool(self) -> Pool:
        return Pool(health.dice_left(self.dice, self.wounds), complications.within_range(self.raw))

    def answer(self) -> Answer:
        values: dict[str, Value] = {
            "allowed": not self.hindrance,
            "automatic": self.automatic,
            "raw": None,
            "difficulty": None,
        }
        if self.hindrance:
            why = self._why_not(self.hindrance)
            return Answer(why.text, values, {"success": Fraction(0)}, [why])
        if self.automatic:
            steps = [
                Step(
                    say("The target can't move at all, so the attack succeeds."), "ww-immobilized"
                ),
                Step(
                    say("It has no extra successes. Roll damage and soak."), "ww-ruling-automatic"
                ),
            ]
            verdict = say("You hit automatically: the target can't move.")
            return Answer(verdict, values, {"success": Fraction(1)}, steps)

        pool = self.pool
        success = pool.spread().at_least(1)
        values |= {"raw": self.raw, "difficulty": pool.difficulty}
        if pool.dice:
            verdict = say(
                "Difficulty {difficulty}: {dice} will succeed {odds} of the time.",
                difficulty=pool.difficulty,
                dice=dice(pool.dice),
                odds=percentage(success),
            )
        else:
            verdict = say(
                "Difficulty {difficulty}: wounds leave you no dice.", difficulty=pool.difficulty
            )
        return Answer(verdict, values, {"success": success}, list(self._steps(pool)))

    def _why_not(self, hindrance: Hindrance) -> Step:
        match hindrance:
            case Hindrance.OUT:
                return Step(say("You can't act: you are Incapacitated."), "ww-health")
            case Hindrance.STUNNED:
                return Step(say("You can't act: you are stunned, and lose this turn."), "ww-stun")
            case _:
                return Step(NO_SIGHT_TO[self.action], "ww-blind")

    def _steps(self, pool: Pool) -> Iterator[Step]:
        yield terms.base_step(self.base)
        yield from map(terms.modifier_step, self.modifiers)
        if self.raw != pool.difficulty:
            yield terms.range_step(self.raw, pool.difficulty)
        if self.wounds:
            yield terms.wounded_step(self.wounds, pool.dice, self.dice)

    def pictures(self) -> Sequence[Picture]:
        pool = self.pool
        if self.hindrance or self.automatic or not pool.dice:
            return []
        nearby = sorted({complications.within_range(pool.difficulty + n) for n in range(-2, 3)})
        bars = [
            Bar(
                say("Difficulty {difficulty}", difficulty=difficulty),
                Pool(pool.dice, difficulty).spread().at_least(1),
                marked=difficulty == pool.difficulty,
            )
            for difficulty in nearby
        ]
        return [Bars(say("Chance of success on {dice}", dice=dice(pool.dice)), bars)]

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        kept = {name: self.value_of(self.fields[f"target-{name}"]) for name in KEPT}
        target = {name: value for name, value in kept.items() if value is not None}
        target |= {"automatic": self.automatic, "stunned-now": self.foe.stunned}
        if self.hindrance or not (self.pool.dice or self.automatic):
            return []
        # An automatic hit takes the roll along too, for when the hold breaks.
        roll = {"dice": self.pool.dice} if self.pool.dice else {}
        roll["difficulty"] = self.pool.difficulty
        usual = self._difficulty_against(self.foe._replace(stunned=False))
        target["usual-difficulty"] = usual if self.foe.stunned else None
        blow = Handover(say("On to damage and stun"), "attack", roll | target | self._counted())
        if self.automatic:
            return [blow]
        attack = [blow] if self.action == "attack" else []
        return [*attack, Handover(say("Roll it"), "dice-pool", roll)]

    def _counted(self) -> dict[str, object]:
        """What went into the roll, for `attack` to hand back. One left out would go stale there."""
        return {
            "counted-base": self.base,
            "counted-blind": self.actor.is_sightless,
            "counted-changed": self.changed != "no",
            "counted-armor-penalty": self.actor.armor_penalty,
            "counted-wounds": self.wounds,
            "counted-held": self.target_held == "partly",
            "counted-down": self.target_down,
        }
