"""What blindness, a change of action, armor and a helpless target do to a roll."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from calculators.werewolf.rules import d10, health

BLIND = 2
CHANGE_OF_ACTION = 1
EASIER_TARGET = -2
DEFENCES = ("dodge", "parry", "block")


class Actor(NamedTuple):
    blind: bool = False
    gift: bool = False
    """One that makes up for sight."""
    stunned: bool = False
    wounds: int = 0
    armor_penalty: int = 0
    """As far as the roll uses Dexterity."""

    @property
    def is_sightless(self) -> bool:
        return self.blind and not self.gift


class Foe(NamedTuple):
    held: str = "no"
    """No, partly or fully."""
    down: bool = False
    has_actions: bool = True
    stunned: bool = False

    @property
    def is_floored(self) -> bool:
        """Down, with no action to get up. A stun leaves none."""
        return self.down and (self.stunned or not self.has_actions)


class Hindrance(Enum):
    """Why an action can't be taken."""

    OUT = auto()
    STUNNED = auto()
    BLIND = auto()
    HELD = auto()


class Cause(Enum):
    BLIND = auto()
    GIFT = auto()
    CHANGED_TO_DEFENCE = auto()
    CHANGED = auto()
    ARMOR = auto()
    HELD = auto()
    FLOORED_AND_HELD = auto()
    FLOORED = auto()
    DOWN = auto()
    STUNNED_AND_HELD = auto()
    STUNNED = auto()


class Modifier(NamedTuple):
    """Points on a difficulty. A cause that might seem to count, and doesn't, has none."""

    points: int
    cause: Cause


def hindrance_to(action: str, actor: Actor, held: str = "no") -> Hindrance | None:
    if health.is_out(actor.wounds):
        return Hindrance.OUT
    if actor.stunned:
        return Hindrance.STUNNED
    if actor.is_sightless and action in DEFENCES:
        return Hindrance.BLIND
    if (held == "fully" and action in DEFENCES) or (held == "partly" and action == "dodge"):
        return Hindrance.HELD
    return None


def is_automatic_hit(foe: Foe) -> bool:
    return foe.held == "fully"


def own_modifiers(action: str, actor: Actor, changed: str = "no") -> Iterator[Modifier]:
    """`changed` is no, from-attack or from-other."""
    if actor.is_sightless:
        yield Modifier(BLIND, Cause.BLIND)
    elif actor.blind:
        yield Modifier(0, Cause.GIFT)
    if changed == "from-attack" and action in DEFENCES:
        yield Modifier(0, Cause.CHANGED_TO_DEFENCE)
    elif changed != "no":
        yield Modifier(CHANGE_OF_ACTION, Cause.CHANGED)
    if actor.armor_penalty:
        yield Modifier(actor.armor_penalty, Cause.ARMOR)


def foe_modifiers(foe: Foe, stun_stacks: bool) -> Iterator[Modifier]:
    held = foe.held == "partly"
    if held:
        yield Modifier(EASIER_TARGET, Cause.HELD)
    if foe.is_floored and held:
        yield Modifier(0, Cause.FLOORED_AND_HELD)
    elif foe.is_floored:
        yield Modifier(EASIER_TARGET, Cause.FLOORED)
    elif foe.down:
        yield Modifier(0, Cause.DOWN)
    if foe.stunned and (held or foe.is_floored):
        yield Modifier(EASIER_TARGET if stun_stacks else 0, Cause.STUNNED_AND_HELD)
    elif foe.stunned:
        yield Modifier(EASIER_TARGET, Cause.STUNNED)


def points_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.points for modifier in modifiers)


def within_range(difficulty: int) -> int:
    return min(d10.HARDEST, max(d10.EASIEST, difficulty))
