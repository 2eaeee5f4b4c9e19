"""What blindness, a change of action, armor and a helpless target do to a roll."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from calculators.core import words
from calculators.core.answer import Answer, Handover, Step, Value
from calculators.core.calculator import Calculator
from calculators.core.fields import Field, Optional, Section, When
from calculators.core.kinds import POOL, POOL_OR_NONE, YES_NO, Choice, Whole
from calculators.core.pictures import Bar, Bars, Picture
from calculators.core.words import number, percent, signed
from calculators.werewolf import d10, health, switches
from calculators.werewolf.d10 import DIFFICULTY
from calculators.werewolf.health import EASIER_TARGET
from calculators.werewolf.target import CREATURE, LEVELS_LOST

BLIND = 2
CHANGE_OF_ACTION = 1
DEFENSES = ("dodge", "parry", "block")
KEPT = ("stamina", "armor", "creature", "weak-form", "wounds")
"""What `attack` asks about the target, and this calculator only passes on."""

ATTACK: When = {"action": ["attack"]}
CHANGED = Choice({"no": "No", "from-attack": "From an attack", "from-other": "From another"})
DOWN = Choice({"no": "No", "with-actions": "Has actions", "no-actions": "No actions"})


class Modifier(NamedTuple):
    points: int
    reason: str
    rule: str


class Difficulty(Calculator):
    name = "difficulty"
    title = "Difficulty"

    base = Field("Base difficulty", DIFFICULTY, "6")
    action = Field("Action", Choice.of("attack", *DEFENSES, "other"), "attack")
    dice = Field("Dice", POOL, "6")
    blind = Field("Blind", YES_NO, "no")
    gift = Field("A Gift replaces sight", YES_NO, "no", when={"blind": ["yes"]})
    stunned = Field("Stunned", YES_NO, "no")
    changed = Field("Changed action, with good reason", CHANGED, "no")
    armor_penalty = Field("Armor penalty", Whole(0, 10), "0")
    dexterity = Field("Uses Dexterity", YES_NO, "yes")
    wounds = Field("Health levels lost", Whole(0, 100), "0")
    target_held = Field("Immobilized", Choice.of("no", "partly", "fully"), "no", when=ATTACK)
    target_down = Field("Knocked down", DOWN, "no", when=ATTACK)
    target_stunned = Field("Target is stunned", YES_NO, "no", when=ATTACK)
    target_stamina = Optional("Their Stamina", POOL_OR_NONE, when=ATTACK)
    target_armor = Optional("Their armor dice", POOL_OR_NONE, when=ATTACK)
    target_creature = Optional("Their creature", CREATURE, when=ATTACK)
    target_weak_form = Optional(
        "In the weak form", YES_NO, when={**ATTACK, "target-creature": ["garou"]}
    )
    target_wounds = Optional("Their levels lost", LEVELS_LOST, when=ATTACK)
    stacking = switches.STACKING

    layout = (
        Section("", "base", "dice", "action"),
        Section("The target", "target-held", "target-stunned", "target-down"),
        Section("You", "blind", "stunned", "gift", "changed"),
        Section("Armor and wounds", "armor-penalty", "dexterity", "wounds", folded=True),
        Section("Kept for the damage roll", *(f"target-{name}" for name in KEPT), folded=True),
    )

    @property
    def sightless(self) -> bool:
        return self.blind and not self.gift

    @property
    def forbidden(self) -> Step | None:
        """Why the action can't be taken, if it can't."""
        if health.after_losing(self.wounds).penalty is None:
            return Step("You can't act: you are Incapacitated.", "ww-health")
        if self.stunned:
            return Step("You can't act: you are stunned, and lose this turn.", "ww-stun")
        if self.sightless and self.action in DEFENSES:
            return Step(f"You can't {self.action}: you are blind.", "ww-blind")
        return None

    @property
    def automatic(self) -> bool:
        return not self.forbidden and self.action == "attack" and self.target_held == "fully"

    @property
    def pool(self) -> int:
        return max(0, self.dice - (health.after_losing(self.wounds).penalty or 0))

    def own_modifiers(self) -> Iterator[Modifier]:
        if self.sightless:
            yield Modifier(BLIND, "You are blind", "ww-blind")
        elif self.blind:
            yield Modifier(0, "The Storyteller lets a Gift stand in for sight", "ww-blind")
        if self.changed == "from-attack" and self.action in DEFENSES:
            yield Modifier(0, "You changed from an attack to a defense", "ww-change-action")
        elif self.changed != "no":
            yield Modifier(CHANGE_OF_ACTION, "You changed your action", "ww-change-action")
        if self.armor_penalty and self.dexterity:
            yield Modifier(self.armor_penalty, "Armor hampers Dexterity", "ww-armor-penalty")

    def target_modifiers(self) -> Iterator[Modifier]:
        held = self.target_held == "partly"
        # A stun leaves no action to get up with.
        floored = self.target_down == "no-actions" or (
            self.target_down == "with-actions" and self.target_stunned
        )
        if held:
            yield Modifier(EASIER_TARGET, "The target is partly immobilized", "ww-immobilized")
        if floored and held:
            yield Modifier(0, "Being down as well counts once", "ww-ruling-down-and-held")
        elif floored:
            yield Modifier(EASIER_TARGET, "The target is down, with no action left", "ww-knockdown")
        elif self.target_down == "with-actions":
            yield Modifier(0, "The target is down, but can get up", "ww-knockdown")
        if self.target_stunned and (held or floored):
            points = EASIER_TARGET if self.stacking == "stack" else 0
            yield Modifier(points, "The target is stunned as well", "ww-ruling-stacking")
        elif self.target_stunned:
            yield Modifier(EASIER_TARGET, "The target is stunned", "ww-stun")

    @property
    def modifiers(self) -> list[Modifier]:
        return [
            *self.own_modifiers(),
            *(self.target_modifiers() if self.action == "attack" else ()),
        ]

    @property
    def raw(self) -> int:
        return self.base + sum(modifier.points for modifier in self.modifiers)

    @property
    def final(self) -> int:
        return min(DIFFICULTY.high, max(DIFFICULTY.low, self.raw))

    def odds_at(self, difficulty: int) -> Fraction:
        return d10.successes(self.pool, difficulty).at_least(1)

    def answer(self) -> Answer:
        values: dict[str, Value] = {
            "allowed": not self.forbidden,
            "automatic": self.automatic,
            "raw": None,
            "difficulty": None,
        }
        if self.forbidden:
            return Answer(self.forbidden.text, values, {"success": Fraction(0)}, [self.forbidden])
        if self.automatic:
            steps = [
                Step("The target can't move at all, so the attack succeeds.", "ww-immobilized"),
                Step("It has no extra successes. Roll damage and soak.", "ww-ruling-automatic"),
            ]
            verdict = "You hit automatically: the target can't move."
            return Answer(verdict, values, {"success": Fraction(1)}, steps)

        success = self.odds_at(self.final)
        values |= {"raw": self.raw, "difficulty": self.final}
        roll = f"{words.dice(self.pool)} will succeed {percent(success)} of the time"
        verdict = f"Difficulty {self.final}: {roll if self.pool else 'wounds leave you no dice'}."
        return Answer(verdict, values, {"success": success}, list(self._steps()))

    def _steps(self) -> Iterator[Step]:
        yield Step(f"The base difficulty is {self.base}.", "ww-dice-pool")
        for points, reason, rule in self.modifiers:
            yield Step(f"{reason}: {signed(points) if points else 'no change'}.", rule)
        if self.raw != self.final:
            held = f"That comes to {number(self.raw)}, which is held to {self.final}."
            yield Step(held, "ww-ruling-difficulty-range")
        if self.wounds:
            state = health.after_losing(self.wounds)
            yield Step(
                f"{state}: you roll {self.pool} of your {words.dice(self.dice)}.", "ww-health"
            )

    def pictures(self) -> Sequence[Picture]:
        if self.forbidden or self.automatic or not self.pool:
            return []
        nearby = range(
            max(DIFFICULTY.low, self.final - 2), min(DIFFICULTY.high, self.final + 2) + 1
        )
        bars = [Bar(f"Difficulty {n}", self.odds_at(n), marked=n == self.final) for n in nearby]
        return [Bars(f"Chance of success on {words.dice(self.pool)}", bars)]

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        kept = {name: self.value_of(self.fields[f"target-{name}"]) for name in KEPT}
        target = {name: value for name, value in kept.items() if value is not None}
        if self.automatic:
            return [Handover("On to damage and stun", "attack", {"automatic": True, **target})]
        if self.forbidden or not self.pool:
            return []
        roll = {"dice": self.pool, "difficulty": self.final}
        attack = [Handover("On to damage and stun", "attack", {**roll, **target})]
        return [
            *(attack if self.action == "attack" else []),
            Handover("Roll it", "dice-pool", roll),
        ]
