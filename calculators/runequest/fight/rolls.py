"""The d100 questions: an attack, a parry and a dodge, each at the chance that the map gives."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from calculators.core.answer import Handover, Step, Value
from calculators.core.dice import Die
from calculators.core.errors import InputError
from calculators.core.fields import Field, Required, Section
from calculators.core.fight.kinds import Signed
from calculators.core.fight.question import IN_CALCULATOR, Question
from calculators.core.fight.sheet import Inputs, Sheet
from calculators.core.messages import Text, say
from calculators.core.words import percentage, sentences, signed
from calculators.runequest import terms
from calculators.runequest.fight.arena import Arena
from calculators.runequest.fight.fighter import Fighter
from calculators.runequest.kinds import CHANCE, D100
from calculators.runequest.rules import d100, room, stray, zones
from calculators.runequest.rules.d100 import Level
from calculators.runequest.rules.room import Need, Surroundings

T = TypeVar("T")

HOLD = "no"


class Modified(Sheet):
    modifier = Field(say("Modifier, in points"), Signed(-1000, 1000, units=["%"], sums=True), "0")


class Roll(Modified):
    value = Required(say("d100"), D100)

    layout = (Section("", "value", "modifier"),)


@dataclass(eq=False)
class Swing:
    """One attack roll and all that follows from it."""

    arena: Arena
    attacker: Fighter
    target: Fighter
    target_runs: bool
    is_opportunity: bool = False
    contest: Callable[[], Handover] | None = None
    """The pass that it decides, if any, in its calculator."""
    modifier: int = 0
    roll: int | None = None
    level: Level = Level.FAILURE

    @property
    def modifiers(self) -> list[zones.Modifier]:
        return zones.modifiers(
            unresisting=self.target.helpless, moving=self.target_runs, down=self.attacker.down
        )

    @property
    def need(self) -> Need:
        return room.to_attack(self.attacker.weapon, self.attacker.weapon_sr)

    @property
    def around(self) -> Surroundings:
        return self.arena.surroundings(self.attacker, self.target)

    @property
    def rounds_up(self) -> bool:
        return self.arena.rulings["rounding"] == "up"

    @property
    def stray_on(self) -> int:
        return stray.strays_on(self.need, self.around, self.arena.rulings["lacking-areas"] == "all")

    @property
    def is_confined(self) -> bool:
        return self.need.is_denied(self.around) or self.stray_on > 0

    def in_the_open(self, modifier: int) -> int:
        return self.attacker.attack + sum(self.modifiers) + modifier

    def chance(self, modifier: int = 0) -> int:
        flat = self.in_the_open(modifier)
        if not self.is_confined:
            return flat
        return room.cramped_chance(flat, self.need, self.around, self.rounds_up)

    @property
    def typable_chance(self) -> int:
        return _typable(self.chance(self.modifier))

    @property
    def typed_roll(self) -> str:
        return "" if self.roll is None else str(self.roll)

    def in_obstruction(self, **more: object) -> Handover:
        inputs = _confined(self.arena, self.attacker, self.around)
        flat = _typable(self.in_the_open(self.modifier))
        inputs |= {"attack": flat, "attack-roll": self.typed_roll, **more}
        return Handover(IN_CALCULATOR, "obstruction", inputs)


class Asked(Question[T]):
    """Something that one of two fighters is asked in the course of a swing."""

    actor: Fighter
    target: Fighter

    def __init__(self, swing: Swing, actor: Fighter, target: Fighter) -> None:
        self.swing, self.arena, self.part_of = swing, swing.arena, swing
        self.actor, self.target = actor, target
        self.names = {"name": actor.name, "other": target.name}

    @property
    def stands(self) -> bool:
        return self.actor.is_present and self.target.is_present


class SkillRoll(Asked[T]):
    reply = Roll

    @property
    def values(self) -> Mapping[str, Value]:
        return {"chance": self.chance(0)}

    @abstractmethod
    def chance(self, modifier: int) -> int: ...

    @abstractmethod
    def offer(self, chance: int) -> Text: ...

    @abstractmethod
    def deed(self) -> Text: ...

    def wording(self, typed: Inputs) -> Text:
        chance = self.chance(_modifier(typed))
        odds = d100.odds_of_success(chance)
        really = say("That succeeds {odds} of the time.", odds=percentage(odds))
        return sentences(self.offer(chance), really if odds * 100 != chance else None)

    def throw(self, die: Die, typed: Inputs) -> Mapping[str, object]:
        return {"value": die(100)}

    def in_contest(self, contest: Handover, typed: Inputs) -> Handover:
        who = "mover" if contest.inputs["method"] == self.ask else "controller"
        chance = {f"{who}-{self.ask}": _typable(self.chance(_modifier(typed)))}
        return contest._replace(inputs={**contest.inputs, **chance})

    def judge(self, roll: Roll) -> Level:
        chance = self.chance(roll.modifier)
        level = d100.level_of(chance, roll.value)
        blanks = {"chance": chance, "level": terms.LEVELS[level], "roll": terms.face(roll.value)}
        if isinstance(roll.value, Level):
            result = say("At {chance}%, it is given as a {level}.", **blanks)
        else:
            result = say("{roll} against {chance}% is a {level}.", **blanks)
        self.arena.tell_all(self.reasons())
        if roll.modifier:
            by_hand = say(
                "{name} takes {points} from the game master.",
                name=self.actor.name,
                points=signed(roll.modifier),
            )
            self.arena.tell(by_hand, "rq-ruling-arithmetic")
        self.arena.tell(sentences(self.deed(), result), self.rule)
        return level


class AttackRoll(SkillRoll[Level | None]):
    """It comes to None if it is an opportunity, and is held."""

    ask = "attack"

    def __init__(self, swing: Swing, rule: str) -> None:
        super().__init__(swing, swing.attacker, swing.target)
        self.rule = rule

    @property
    def values(self) -> Mapping[str, Value]:
        return {**super().values, "opportunity": self.swing.is_opportunity}

    def chance(self, modifier: int) -> int:
        return self.swing.chance(modifier)

    def offer(self, chance: int) -> Text:
        if self.swing.is_opportunity:
            return say(
                "{name} may strike {other} at once, at {chance}%.", chance=chance, **self.names
            )
        return say("{name} attacks {other}, at {chance}%.", chance=chance, **self.names)

    def deed(self) -> Text:
        if self.swing.is_opportunity:
            return say("{name} strikes {other} at once.", **self.names)
        return say("{name} attacks {other}.", **self.names)

    def reasons(self) -> Sequence[Step]:
        return list(self._reasons())

    def _reasons(self) -> Iterator[Step]:
        if modifiers := self.swing.modifiers:
            sum_, rule = terms.modifiers_step(self.actor.attack, modifiers)
            yield Step(say("{name}: {sum}", name=self.actor.name, sum=sum_), rule)
        if self.swing.need.is_denied(self.swing.around):
            halved = say("{name} lacks room to attack: half the chance.", name=self.actor.name)
            yield Step(halved, "rq-attack-space")

    def choices(self) -> Mapping[str, Text]:
        return {HOLD: say("Hold")} if self.swing.is_opportunity else {}

    def handover(self, typed: Inputs) -> Handover:
        swing = replace(self.swing, modifier=_modifier(typed))
        if swing.contest:
            return self.in_contest(swing.contest(), typed)
        if swing.is_confined:
            return swing.in_obstruction()
        if not swing.is_opportunity:
            return Handover(IN_CALCULATOR, "skill-roll", {"chance": swing.typable_chance})
        inputs = {
            "speed": Fighter.speed.write(self.target.speed) if swing.target_runs else 0,
            "chance": _typable(self.actor.attack + swing.modifier),
            "helpless": self.target.helpless,
            "attacker-down": self.actor.down,
        }
        return Handover(IN_CALCULATOR, "opportunity-attack", inputs)

    def settle(self, inputs: Inputs) -> Level | None:
        if D100.cleaned(inputs.get("value", "")) == HOLD:
            if not self.swing.is_opportunity:
                raise InputError(say("Only an opportunity attack can be held."), "value")
            Modified({name: text for name, text in inputs.items() if name != "value"})
            held = say("{name} holds the attack on {other}.", **self.names)
            self.arena.tell(held, "rq-ruling-zone-checks")
            return None
        roll = Roll(inputs)
        self.swing.modifier, self.swing.roll = roll.modifier, roll.value
        self.swing.level = self.judge(roll)
        return self.swing.level


class DefenceRoll(SkillRoll[Level]):
    def __init__(self, swing: Swing) -> None:
        super().__init__(swing, swing.target, swing.attacker)

    @property
    def around(self) -> Surroundings:
        soft_hinders = self.arena.rulings["crowded-defence"] == "hindered"
        return self.arena.surroundings(self.actor, self.target).for_defence(soft_hinders)

    def handover(self, typed: Inputs) -> Handover:
        if self.swing.contest:
            return self.in_contest(self.swing.contest(), typed)
        modifier = _modifier(typed)
        if not self.reasons():
            return Handover(
                IN_CALCULATOR, "skill-roll", {"chance": _typable(self.chance(modifier))}
            )
        inputs = _confined(self.arena, self.actor, self.arena.surroundings(self.actor, self.target))
        inputs[self.ask] = _typable(self.actor.value_of(self.actor.fields[self.ask]) + modifier)
        return Handover(IN_CALCULATOR, "obstruction", inputs)

    def settle(self, inputs: Inputs) -> Level:
        return self.judge(Roll(inputs))


class ParryRoll(DefenceRoll):
    ask, rule = "parry", "rq-ruling-blow"

    @property
    def need(self) -> Need:
        weapon_sr, parry_sr = self.actor.weapon_sr, self.actor.parry_sr
        return room.to_parry(weapon_sr if parry_sr is None else parry_sr)

    def chance(self, modifier: int) -> int:
        flat = self.actor.parry + modifier
        return room.cramped_chance(flat, self.need, self.around, self.swing.rounds_up)

    def offer(self, chance: int) -> Text:
        return say(
            "{name} may parry the blow from {other}, at {chance}%.", chance=chance, **self.names
        )

    def deed(self) -> Text:
        return say("{name} parries.", name=self.actor.name)

    def reasons(self) -> Sequence[Step]:
        halved = say("{name} lacks room to parry: half the chance.", name=self.actor.name)
        return [Step(halved, "rq-parry-space")] if self.need.is_denied(self.around) else []


class DodgeRoll(DefenceRoll):
    ask, rule = "dodge", "rq-dodge"

    def chance(self, modifier: int) -> int:
        return room.cramped_dodge(self.actor.dodge + modifier, self.around)

    def offer(self, chance: int) -> Text:
        return say(
            "{name} may dodge the blow from {other}, at {chance}%.", chance=chance, **self.names
        )

    def deed(self) -> Text:
        return say("{name} dodges.", name=self.actor.name)

    def reasons(self) -> Sequence[Step]:
        lost = room.DODGE_PENALTY * room.sidesteps_blocked(self.around)
        cramped = say("{name} lacks room to dodge: −{lost}.", name=self.actor.name, lost=lost)
        return [Step(cramped, "rq-dodge-space")] if lost else []


def _modifier(typed: Inputs) -> int:
    return Modified({"modifier": typed.get("modifier") or "0"}).modifier


def _typable(chance: int) -> int:
    return max(CHANCE.low, min(CHANCE.high, chance))


def _confined(arena: Arena, fighter: Fighter, around: Surroundings) -> dict[str, object]:
    """The inputs of `obstruction` for one fighter."""
    sheet = fighter.written()
    kept = ("weapon", "weapon-sr", "parry-sr", "attack", "parry", "dodge", "damage")
    given = {name: sheet[name] for name in kept if sheet[name]}
    return {**given, **around._asdict(), "grid": arena.floor.grid}
