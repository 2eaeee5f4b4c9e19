"""A blow after its attack roll: whether it strays, the defense, and the damage."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from calculators.core.answer import Handover, Step, Value
from calculators.core.dice import Dice, Die
from calculators.core.errors import InputError
from calculators.core.fields import Optional, Required, Section
from calculators.core.fight.question import IN_CALCULATOR, Play
from calculators.core.fight.sheet import Inputs, Sheet
from calculators.core.kinds import Choice, Whole
from calculators.core.messages import Text, say, say_counted
from calculators.core.words import notation, one_of, percentage, sentences, span
from calculators.runequest import terms
from calculators.runequest.fight.fighter import Fighter
from calculators.runequest.fight.rolls import (
    Asked,
    AttackRoll,
    DodgeRoll,
    ParryRoll,
    Swing,
)
from calculators.runequest.kinds import D6
from calculators.runequest.rules import stray
from calculators.runequest.rules.d100 import Level
from calculators.runequest.rules.passing import blow_lands

POINTS = Whole(0, 10000, sums=True)


def strike(swing: Swing, rule: str) -> Play[None]:
    """A whole blow, or an opportunity that may be held."""
    attack = yield from roll_attack(swing, rule)
    if attack is None or not attack.succeeds:
        return
    if (yield from StrayRoll(swing).put()):
        yield from hit_bystander(swing)
    elif not (yield from _is_stopped(swing, attack)):
        yield from DamageQuestion(swing, swing.target).put()


def roll_attack(swing: Swing, rule: str) -> Play[Level | None]:
    arena, attacker = swing.arena, swing.attacker
    attack = yield from AttackRoll(swing, rule).put()
    if attack is None:
        attacker.turn.held[swing.target] = swing.target_runs
        return None
    attacker.turn.done[arena.rank] = "blow"
    # A controller's attack in a pass by dodge stands in for the opportunity attack.
    is_early = swing.is_opportunity or rule == "rq-pass-by-dodge"
    if is_early:
        attacker.plan.path = ()
    if is_early and arena.rulings["one-attack"] == "extra" and not attacker.turn.struck:
        kept = say("{name} keeps the normal attack.", name=attacker.name)
        arena.tell(kept, "rq-ruling-one-attack")
    else:
        if attacker.has_zone_on(arena.rank):
            attacker.turn.zone_ended_on = arena.rank
        attacker.turn.spent_on = arena.rank
    if is_early:
        attacker.turn.struck.add(swing.target)
    return attack


def hit_bystander(swing: Swing) -> Play[None]:
    area = yield from VictimQuestion(swing).put()
    _, cells = swing.arena.areas(swing.attacker, swing.target)
    if victim := area and swing.arena.who_is_at(cells[area], swing.attacker):
        yield from DamageQuestion(swing, victim, is_stray=True).put()
    else:
        stopped = say("The furniture stops the blow from {name}.", name=swing.attacker.name)
        swing.arena.tell(stopped, "rq-ruling-stray-victim")


def _is_stopped(swing: Swing, attack: Level) -> Play[bool]:
    arena, name = swing.arena, swing.target.name
    if swing.target_runs:
        arena.tell(say("{name} is running, and has no defense.", name=name), "rq-fleeing")
    elif swing.is_opportunity or swing.target.defends_with == "none":
        arena.tell(say("{name} has no defense.", name=name), "rq-ruling-blow")
    elif swing.target.defends_with == "parry":
        if (yield from ParryRoll(swing).put()).succeeds:
            arena.tell(say("{name} stops the blow.", name=name), "rq-ruling-blow")
            return True
    elif not blow_lands(attack, (yield from DodgeRoll(swing).put())):
        arena.tell(say("{name} avoids the blow.", name=name), "rq-dodge")
        return True
    return False


class StrayRoll(Asked[bool]):
    class Reply(Sheet):
        value = Required(say("1D6"), D6)
        layout = (Section("", "value"),)

    ask, rule, reply = "stray", "rq-obstruction", Reply

    def __init__(self, swing: Swing) -> None:
        super().__init__(swing, swing.attacker, swing.target)

    @property
    def foregone(self) -> bool | None:
        return None if self.swing.stray_on else False

    @property
    def values(self) -> Mapping[str, Value]:
        return {"stray-on": self.swing.stray_on}

    def wording(self, typed: Inputs) -> Text:
        return say(
            "{name} is crowded: the blow at {other} strays on {faces} of 1D6 ({odds}).",
            faces=span(1, self.swing.stray_on),
            odds=percentage(Fraction(self.swing.stray_on, 6)),
            **self.names,
        )

    def throw(self, die: Die, typed: Inputs) -> Mapping[str, object]:
        return {"value": die(6)}

    def handover(self, typed: Inputs) -> Handover:
        return self.swing.in_obstruction()

    def settle(self, inputs: Inputs) -> bool:
        face = self.Reply(inputs).value
        strays = stray.outcome(Level.SUCCESS, self.swing.stray_on, face) == "stray"
        blanks = {"face": face, **self.names}
        if strays:
            result = say("{name} rolls {face} on 1D6: the blow strays from {other}.", **blanks)
        else:
            result = say("{name} rolls {face} on 1D6: the blow stays on {other}.", **blanks)
        self.arena.tell(result, self.rule)
        return strays


class VictimQuestion(Asked[str]):
    class Reply(Sheet):
        value = Required(say("Area"), Choice(terms.AREAS))

    ask, rule, reply = "victim", "rq-ruling-stray-victim", Reply

    def __init__(self, swing: Swing) -> None:
        super().__init__(swing, swing.attacker, swing.target)

    @property
    def soft(self) -> Sequence[str]:
        return self.swing.around.those("soft", self.swing.need.areas)

    @property
    def foregone(self) -> str | None:
        return None if len(self.soft) > 1 else next(iter(self.soft), "")

    def wording(self, typed: Inputs) -> Text:
        return say("{name} has struck astray. Pick at random where it lands.", name=self.actor.name)

    def choices(self) -> Mapping[str, Text]:
        _, cells = self.arena.areas(self.actor, self.target)
        there = {area: self.arena.who_is_at(cells[area], self.actor) for area in self.soft}
        return {
            area: say(
                "{area}: {what}",
                area=terms.AREAS[area].titled(),
                what=who.name if who else say("Furniture"),
            )
            for area, who in there.items()
        }

    def throw(self, die: Die, typed: Inputs) -> Mapping[str, object]:
        return {"value": self.soft[die(len(self.soft)) - 1]}

    def handover(self, typed: Inputs) -> Handover:
        return self.swing.in_obstruction()

    def settle(self, inputs: Inputs) -> str:
        area = self.Reply(inputs).value
        if area not in self.soft:
            nobody = say(
                "Nothing soft is in the swing there. Enter {areas}.", areas=one_of(self.soft)
            )
            raise InputError(nobody, "value")
        lands = say(
            "The blow from {name} lands in this area: {area}.",
            name=self.actor.name,
            area=terms.AREAS[area],
        )
        self.arena.tell(lands, self.rule)
        return area


class DamageQuestion(Asked[None]):
    class Reply(Sheet):
        rolled = Optional(say("Damage rolled"), POINTS)
        value = Optional(say("Or points through"), POINTS)
        layout = (Section("", "rolled", "value"),)

    ask, rule, reply = "damage", "rq-ruling-damage", Reply

    def __init__(self, swing: Swing, victim: Fighter, is_stray: bool = False) -> None:
        super().__init__(swing, swing.attacker, victim)
        self.is_stray = is_stray

    @property
    def is_rear_thrust(self) -> bool:
        return self.is_stray and self.actor.weapon == "thrusting"

    @property
    def is_halved(self) -> bool:
        in_full = self.arena.rulings["rear-thrust"] == "full"
        return self.is_stray and stray.is_halved(self.actor.weapon, in_full)

    @property
    def dice(self) -> Dice | None:
        """A rear thrust needs the damage bonus, which a fighter's `damage` doesn't give apart."""
        return None if self.is_rear_thrust else self.actor.damage

    def wording(self, typed: Inputs) -> Text:
        if self.is_rear_thrust:
            dice: Text = say("1D4 + damage bonus")
        else:
            dice = say("the weapon's damage") if self.dice is None else notation(self.dice)
        blanks = {"dice": dice, "armor": self.target.armor, **self.names}
        if self.is_halved:
            return say("{name} hits {other} astray: {dice}, halved, less armor {armor}.", **blanks)
        return say("{name} hits {other}: {dice}, less armor {armor}.", **blanks)

    def reasons(self) -> Sequence[Step]:
        if self.swing.level <= Level.SUCCESS:
            return []
        yours = say(
            "{name} has a {level}. Its effects are the base game's: add them yourself.",
            name=self.actor.name,
            level=terms.LEVELS[self.swing.level],
        )
        return [Step(yours, "rq-wounds")]

    @property
    def is_routine(self) -> bool:
        return not self.reasons()

    def throw(self, die: Die, typed: Inputs) -> Mapping[str, object] | None:
        return None if self.dice is None else {"rolled": max(0, self.dice.roll(die))}

    def handover(self, typed: Inputs) -> Handover:
        if self.is_stray:
            return self.swing.in_obstruction(d6=1)
        inputs = {"chance": self.swing.typable_chance, "roll": self.swing.typed_roll}
        return Handover(IN_CALCULATOR, "skill-roll", inputs)

    def settle(self, inputs: Inputs) -> None:
        reply, victim = self.Reply(inputs), self.target
        points, working = reply.value, None
        if (reply.rolled is None) == (points is None):
            raise InputError(
                say("Enter either the damage rolled or the points that get through."), "value"
            )
        if points is None:
            total = stray.damage(reply.rolled or 0, self.is_halved, self.swing.rounds_up)
            points = max(0, total - victim.armor)
            working = self._working(reply.rolled or 0, total)
        rule = "rq-stray-damage" if self.is_stray else self.rule
        self.arena.tell(sentences(working, self._wound(points)), rule)
        if victim.hp == 0 and not victim.out:
            victim.out = True
            self.arena.tell(say("{name} is out of the fight.", name=victim.name), self.rule)

    def _working(self, rolled: int, total: int) -> Text:
        blanks = {"name": self.actor.name, "rolled": rolled, "armor": self.target.armor}
        if self.is_halved:
            return say(
                "{name} rolls {rolled}, halved to {half}, less armor {armor}.", half=total, **blanks
            )
        return say("{name} rolls {rolled}, less armor {armor}.", **blanks)

    def _wound(self, points: int) -> Text:
        victim = self.target
        blanks = {"points": say_counted("{count} point", "{count} points", points), **self.names}
        if victim.hp is None:
            return say("{other} takes {points} from {name}.", **blanks)
        victim.hp = max(0, victim.hp - points)
        return say("{other} takes {points} from {name}, and has {hp} left.", hp=victim.hp, **blanks)
