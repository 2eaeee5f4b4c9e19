"""The dice and difficulty of `attack`: what they include, and how they change between turns."""

from collections.abc import Iterator, Mapping, Sequence

from calculators.core.answer import Answer, Handover, Step
from calculators.core.fields import Field, Optional, When
from calculators.core.kinds import YES_NO, Whole
from calculators.core.messages import say
from calculators.werewolf import switches, terms
from calculators.werewolf.kinds import ARMOR_PENALTY, DIFFICULTY, DOWN, POOL, foe_of
from calculators.werewolf.questions.target import Target
from calculators.werewolf.rules import health
from calculators.werewolf.rules.complications import (
    Actor,
    Modifier,
    foe_modifiers,
    own_modifiers,
    points_of,
    within_range,
)
from calculators.werewolf.rules.d10 import NORMAL_DIFFICULTY

ROLLED: When = {"automatic": ["no"]}
COUNTED = ("base", "blind", "changed", "armor-penalty", "wounds", "held", "down")
"""What the dice and difficulty here include. `difficulty` hands it on, and gets it back."""


class AttackRoll(Target):
    dice = Field(say("Attack dice"), POOL, "6", when=ROLLED)
    difficulty = Field(say("Difficulty"), DIFFICULTY, "6", when=ROLLED)
    usual_difficulty = Optional(
        say("Usual difficulty"),
        DIFFICULTY,
        hint=say("If Difficulty counts the stun"),
        when={**ROLLED, "stunned-now": ["yes"]},
    )
    automatic = Field(say("Automatic hit"), YES_NO, "no")
    counted_base = Field(say("Base difficulty"), DIFFICULTY, "6", when=ROLLED)
    counted_blind = Field(say("Blind"), YES_NO, "no", when=ROLLED)
    counted_changed = Field(say("Changed action"), YES_NO, "no", when=ROLLED)
    counted_armor_penalty = Field(say("Armor penalty"), ARMOR_PENALTY, "0", when=ROLLED)
    counted_wounds = Field(
        say("Your levels lost"), Whole(0, health.INCAPACITATED - 1), "0", when=ROLLED
    )
    counted_held = Field(say("Target is partly immobilized"), YES_NO, "no", when=ROLLED)
    counted_down = Field(say("Knocked down"), DOWN, "no", when=ROLLED)
    stacking = switches.STACKING

    @property
    def unstunned_difficulty(self) -> int:
        return (self.stunned_now and self.usual_difficulty) or self.difficulty

    @property
    def stunned_difficulty(self) -> int:
        if self.stunned_now and self.usual_difficulty:
            return self.difficulty
        return self._difficulty_with(self._modifiers(stunned=True))

    @property
    def unwounded_dice(self) -> int:
        return min(self.dice + health.PENALTIES[self.counted_wounds], POOL.high)

    def _modifiers(self, *, stunned: bool = False, next_turn: bool = False) -> list[Modifier]:
        actor = Actor(self.counted_blind, armor_penalty=self.counted_armor_penalty)
        changed = "from-other" if self.counted_changed and not next_turn else "no"
        down = self.down_next_turn if next_turn else self.counted_down
        foe = foe_of("partly" if self.counted_held else "no", down, stunned)
        return [
            *own_modifiers("attack", actor, changed),
            *foe_modifiers(foe, stun_stacks=stunned and self.stacking == "stack"),
        ]

    @property
    def down_next_turn(self) -> str:
        """A new turn brings new actions."""
        return "no" if self.counted_down == "no" else "with-actions"

    @property
    def raw_base(self) -> int:
        """The one handed on, unless the difficulty has been changed since."""
        counted = points_of(self._modifiers())
        if within_range(self.counted_base + counted) == self.unstunned_difficulty:
            return self.counted_base
        return self.unstunned_difficulty - counted

    def _difficulty_with(self, modifiers: Sequence[Modifier]) -> int:
        return within_range(self.raw_base + points_of(modifiers))

    def difficulty_steps(self) -> Iterator[Step]:
        for text, rule in self._counted_steps():
            yield Step(say("{step} That is counted already.", step=text), rule)
        if self.stunned_now:
            yield from self._easing_steps()

    def _counted_steps(self) -> Iterator[Step]:
        if self.raw_base == self.counted_base != NORMAL_DIFFICULTY:
            yield terms.base_step(self.counted_base)
        in_force = self._modifiers(stunned=self.stunned_now)
        yield from (terms.modifier_step(each) for each in self._modifiers() if each in in_force)
        if self.counted_wounds:
            yield terms.wounded_step(self.counted_wounds, self.dice, self.unwounded_dice)

    def _easing_steps(self) -> Iterator[Step]:
        """What the target's stun does to the difficulty."""
        in_force = self._modifiers(stunned=True)
        steps = [terms.modifier_step(each) for each in in_force if each not in self._modifiers()]
        yield from steps
        raw, ruled = self.raw_base + points_of(in_force), self._difficulty_with(in_force)
        if raw != ruled:
            yield terms.range_step(raw, ruled)
        if ruled != self.stunned_difficulty:
            overruled = say("That gives {ruled}, but the difficulty entered stands.", ruled=ruled)
            yield Step(overruled, steps[-1].rule)
        easier = say(
            "The difficulty is {difficulty} while the stun lasts, and {usual} without it.",
            difficulty=self.stunned_difficulty,
            usual=self.unstunned_difficulty,
        )
        yield Step(easier, "ww-stun")

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        attacker = {"target-held": "fully"} if self.automatic else self._before_modifiers()
        return list(self.attacks_on_the_stunned(attacker, next_turn=bool(self.stunned)))

    def _before_modifiers(self) -> Mapping[str, object]:
        """The inputs of `difficulty` that give this roll, less a change of action, which passes."""
        return {
            "base": within_range(self.raw_base),
            "dice": self.unwounded_dice,
            "wounds": self.counted_wounds,
            "blind": self.counted_blind,
            "gift": False,
            "changed": "no",
            "armor-penalty": self.counted_armor_penalty,
            "dexterity": True,
            "target-held": "partly" if self.counted_held else "no",
            "target-down": self.counted_down,
        }

    def new_turn(self) -> Mapping[str, object]:
        carried = super().new_turn()
        usual = self._difficulty_with(self._modifiers(next_turn=True))
        on_the_stunned = self._modifiers(stunned=True, next_turn=True)
        eased = self._difficulty_with(on_the_stunned)
        if on_the_stunned == self._modifiers(stunned=True):
            eased = self.stunned_difficulty  # Which may have been typed.
        return {
            **carried,
            "counted-changed": False,
            "counted-down": self.down_next_turn,
            "difficulty": eased if carried["stunned-now"] else usual,
            "usual-difficulty": usual if carried["stunned-now"] else None,
        }
