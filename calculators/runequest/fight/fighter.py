"""One fighter: the figures, what is declared, and what has happened so far this round."""

from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from calculators.core.fields import Field, Optional, Section
from calculators.core.fight.kinds import CELL
from calculators.core.fight.sheet import Combatant, Inputs
from calculators.core.grid import Place
from calculators.core.kinds import YES_NO, Choice, DiceOrNumber, Meters, Whole
from calculators.core.messages import say
from calculators.runequest import terms
from calculators.runequest.kinds import CHANCE, WEAPON, WEAPON_SR
from calculators.runequest.rules import timing, zones

CHARACTERISTIC = Whole(1, 1000)
DEFENCE = Choice(
    {
        "parry": terms.ACTIONS["parry"].titled(),
        "dodge": terms.ACTIONS["dodge"].titled(),
        "none": say("None"),
    }
)


class Gait(Enum):
    """How a mover takes the next step."""

    STILL = auto()
    WAIT = auto()
    CREEP = auto()
    RUN = auto()


@dataclass
class Plan:
    """One declaration, and how far it has got. Someone undeclared defends."""

    action: str = "defend"
    target: "Fighter | None" = None
    path: tuple[Place, ...] = ()
    """The cells still to go."""
    pace: str = "run"
    defence: str | None = None
    delay: int = 0
    changed_on: int | None = None
    attacked_on: int | None = None
    """For a move declared after one's attack, the rank of that declaration."""

    ranks_moving: set[int] = field(default_factory=set)
    gait: Gait = Gait.STILL
    credit: Fraction = Fraction(0)
    """Meters earned at that gait, and not yet stepped."""
    has_stepped: bool = False
    is_lost: bool = False
    is_stopped: bool = False
    """By a pass that failed, which leaves the mover guarded."""
    withdraws_from: "set[Fighter]" = field(default_factory=set)
    may_cross: "set[Fighter]" = field(default_factory=set)


@dataclass
class Turn:
    """What lasts the round, whatever is declared. A rank is 0 until the thing happens."""

    moved_on: int = 0
    """The last rank in which the moment to move has gone by."""
    ran_on: int = 0
    spent_on: int = 0
    zone_ended_on: int = 0
    withdrew_on: int = 0
    struck: "set[Fighter]" = field(default_factory=set)
    """Those who drew an opportunity attack from this fighter."""
    held: "dict[Fighter, bool]" = field(default_factory=dict)
    """Those against whom one was held, and whether each has been running ever since."""
    is_past: "set[Fighter]" = field(default_factory=set)
    done: dict[int, str] = field(default_factory=dict)
    """A move or a blow, by rank."""


class Fighter(Combatant):
    at = Optional(say("Cell"), CELL, hint=say("Column, row"))
    dex = Field(say("DEX"), CHARACTERISTIC, "13")
    siz = Field(say("SIZ"), CHARACTERISTIC, "13")
    weapon = Field(say("Weapon"), WEAPON, "slashing")
    weapon_sr = Field(say("Weapon SR"), WEAPON_SR, "2")
    parry_sr = Optional(say("Parry SR"), WEAPON_SR, hint=say("If not the weapon's"))
    attack = Field(say("Attack %"), CHANCE, "60")
    parry = Field(say("Parry %"), CHANCE, "50")
    dodge = Field(say("Dodge %"), CHANCE, "50")
    defence = Field(say("Usual defense"), DEFENCE, "parry")
    speed = Field(say("Speed, m per SR"), Meters(Fraction(1, 10), 100), "3")
    damage = Optional(say("Damage"), DiceOrNumber(), hint=say("With any bonus: 1D8+1+1D4"))
    armor = Field(say("Armor points"), Whole(0, 1000), "0")
    hp = Optional(say("Hit points"), Whole(0, 10000))
    surprised = Field(say("Surprised"), YES_NO, "no")
    helpless = Field(say("Unresisting"), YES_NO, "no")
    down = Field(say("Down or seated"), YES_NO, "no")
    out = Field(say("Out of the fight"), YES_NO, "no")

    conditions = ("surprised", "helpless", "down", "out")
    layout = (
        Section("", "side", "hp", "dex", "siz", "attack", "damage", "parry", "dodge", "defence"),
        Section("", "weapon", "weapon-sr", "armor"),
        Section(say("Conditions"), *conditions),
        Section(say("More"), "parry-sr", "speed", "at", folded=True),
    )
    passing = ("at", *conditions)

    def __init__(self, inputs: Inputs) -> None:
        super().__init__(inputs)
        self.plan, self.turn = Plan(), Turn()
        self.crossing: tuple[Place, ...] = ()
        """The taken cells that the step in hand goes through."""

    @property
    def place(self) -> Place:
        assert self.at
        return self.at

    @property
    def is_present(self) -> bool:
        return not (self.out or self.is_removed)

    @property
    def defends_with(self) -> str:
        return self.plan.defence or self.defence

    @property
    def has_attack(self) -> bool:
        """One is declared, and still to come."""
        is_over = self.turn.spent_on or self.plan.is_lost
        return self.plan.action == "attack" and not is_over and self.is_present

    def timing(self, moving: int = 0) -> timing.Attack:
        late = timing.lateness(self.surprised, self.plan.changed_on)
        ranks = timing.dex_sr(self.dex), timing.siz_sr(self.siz), self.weapon_sr
        return timing.Attack(*ranks, moving, self.plan.delay, late)

    @property
    def moves_from(self) -> int:
        """An attacker's delay falls after the move, and anyone else's before it."""
        if self.plan.attacked_on:
            return self.plan.attacked_on + 1 + self.plan.delay
        return self.timing().move.start + (0 if self.plan.action == "attack" else self.plan.delay)

    def meters_a_rank(self, gait: Gait) -> Fraction:
        if gait is Gait.CREEP:
            return min(self.speed, zones.GUARDED_SPEED)
        return self.speed if gait is Gait.RUN else Fraction(0)

    def has_zone_on(self, rank: int) -> bool:
        return self.has_attack and rank > timing.lateness(self.surprised, self.plan.changed_on)
