"""Getting past a controller: the three ways, and the body slam."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeVar

from calculators.core.answer import Handover, Step
from calculators.core.errors import Refusal
from calculators.core.fields import Required
from calculators.core.fight.question import IN_CALCULATOR, Play, Question
from calculators.core.fight.sheet import Inputs, Sheet
from calculators.core.kinds import YES_NO, Choice
from calculators.core.messages import Text, say, say_as
from calculators.core.words import percentage
from calculators.runequest import terms
from calculators.runequest.fight import blows
from calculators.runequest.fight.arena import Arena
from calculators.runequest.fight.fighter import Fighter
from calculators.runequest.fight.rolls import DodgeRoll, Swing
from calculators.runequest.rules import passing
from calculators.runequest.rules.passing import Side

T = TypeVar("T")

WAYS = {**terms.WAYS, "allowed": say_as("way past", "With permission")}
RULES = {
    "dodge": "rq-pass-by-dodge",
    "attack": "rq-pass-by-attack",
    "advance": "rq-pass-by-advance",
    "allowed": "rq-passing",
}


class Pass:
    def __init__(self, arena: Arena, mover: Fighter, controller: Fighter) -> None:
        self.arena, self.mover, self.controller = arena, mover, controller
        self.names = {"name": mover.name, "other": controller.name}

    def play(self) -> Play[None]:
        way = yield from WayQuestion(self).put()
        if way == "advance":
            yield from self._walk_on()
        elif way == "allowed":
            self._succeed(way)
        else:
            yield from self._contest(way)

    def slam(self) -> Play[None]:
        if (yield from KnockbackQuestion(self).put()):
            self._succeed("advance")
        else:
            self.mover.plan.path = ()

    def swing(self, way: str) -> Swing:
        """By dodge, the controller attacks without the −10 for a moving target."""
        if way == "dodge":
            return Swing(self.arena, self.controller, self.mover, target_runs=False)
        runs = self.arena.is_running(self.controller)
        return Swing(self.arena, self.mover, self.controller, runs)

    def contest(self, way: str) -> passing.Contest:
        if way == "dodge":
            return passing.passes_by_dodge
        outmatched_passes = self.arena.rulings["outmatched-dodge"] == "passes"
        return partial(passing.passes_by_attack, outmatched_passes=outmatched_passes)

    def odds(self, way: str) -> Fraction:
        swing = self.swing(way)
        sides = Side(swing.chance()), Side(DodgeRoll(swing).chance(0))
        return passing.odds(self.contest(way), *sides)

    def in_calculator(self, way: str) -> Handover:
        by_dodge, by_attack = self.swing("dodge"), self.swing("attack")
        inputs = {
            "method": way,
            "mover-attack": by_attack.typable_chance,
            "mover-dodge": DodgeRoll(by_dodge).chance(0),
            "controller-attack": by_dodge.typable_chance,
            "controller-dodge": DodgeRoll(by_attack).chance(0),
            "blocks": self._is_blocked,
        }
        return Handover(IN_CALCULATOR, "breakthrough", inputs)

    @property
    def _is_blocked(self) -> bool:
        return self.controller.is_present and self.controller.place in self.arena.route(self.mover)

    def _contest(self, way: str) -> Play[None]:
        swing = self.swing(way)
        swing.contest = partial(self.in_calculator, way)
        attack = yield from blows.roll_attack(swing, RULES[way])
        assert attack
        strays = attack.succeeds and (yield from blows.StrayRoll(swing).put())
        dodge = yield from DodgeRoll(swing).put()
        if self.contest(way)(attack, dodge):
            self._succeed(way)
        else:
            self.mover.plan.path, self.mover.plan.is_stopped, self.mover.turn.ran_on = (), True, 0
            stops = say("{name} doesn't get past {other}, and stops, guarded.", **self.names)
            self.arena.tell(stops, "rq-ruling-passing")
        if strays:
            yield from blows.hit_bystander(swing)
        elif passing.blow_lands(attack, dodge):
            yield from blows.DamageQuestion(swing, swing.target).put()

    def _walk_on(self) -> Play[None]:
        if self.mover not in self.controller.turn.struck:
            swing = Swing(self.arena, self.controller, self.mover, True, is_opportunity=True)
            yield from blows.strike(swing, RULES["advance"])
        if self._is_blocked:
            yield from self.slam()
        elif self.arena.route(self.mover):
            self._succeed("advance")

    def _succeed(self, way: str) -> None:
        self.mover.turn.is_past.add(self.controller)
        self.mover.plan.may_cross.add(self.controller)
        self.arena.tell(say("{name} gets past {other}.", **self.names), RULES[way])


class PassQuestion(Question[T]):
    actor: Fighter
    target: Fighter

    def __init__(self, attempt: Pass) -> None:
        self.attempt, self.actor, self.target = attempt, attempt.mover, attempt.controller

    @property
    def stands(self) -> bool:
        return self.actor.is_present and self.target.is_present


class WayQuestion(PassQuestion[str]):
    class Reply(Sheet):
        value = Required(say("Way through"), Choice(WAYS))

    ask, rule, reply = "way", "rq-passing", Reply

    def wording(self, typed: Inputs) -> Text:
        return say("{name} is running past {other}. By which way?", **self.attempt.names)

    def choices(self) -> Mapping[str, Text]:
        contests = ("dodge",) if self.actor.turn.spent_on else ("dodge", "attack")
        with_odds = {
            way: say("{way}: {odds}", way=WAYS[way], odds=percentage(self.attempt.odds(way)))
            for way in contests
        }
        return {**with_odds, "advance": WAYS["advance"], "allowed": WAYS["allowed"]}

    def handover(self, typed: Inputs) -> Handover:
        return self.attempt.in_calculator("dodge")

    def settle(self, inputs: Inputs) -> str:
        way, names = self.Reply(inputs).value, self.attempt.names
        if way == "attack" and self.actor.turn.spent_on:
            spent = say("{name} has attacked already this round.", name=self.actor.name)
            raise Refusal(spent, "value", "rq-ruling-passing")
        tries = {
            "dodge": say("{name} tries to dodge past {other}.", **names),
            "attack": say("{name} tries to get past {other} by attacking.", **names),
            "advance": say("{name} just walks on at {other}.", **names),
            "allowed": say("{other} lets {name} by.", **names),
        }
        self.attempt.arena.tell(tries[way], RULES[way])
        return way


class KnockbackQuestion(PassQuestion[bool]):
    class Reply(Sheet):
        value = Required(say("Knocked back"), YES_NO)

    ask, rule, reply = "knockback", "rq-knockback", Reply

    def wording(self, typed: Inputs) -> Text:
        return say("{name} slams into {other}. Is that a knockback?", **self.attempt.names)

    def reasons(self) -> Sequence[Step]:
        yours = say("Settle the slam your own way, and move whoever is knocked back by hand.")
        return [Step(yours, self.rule)]

    def displaces(self, inputs: Inputs) -> Fighter | None:
        return self.target if inputs.get("value") == "yes" else None

    def choices(self) -> Mapping[str, Text]:
        return {"yes": say("Knocked back"), "no": say("Stands firm")}

    def handover(self, typed: Inputs) -> Handover:
        return self.attempt.in_calculator("advance")

    def settle(self, inputs: Inputs) -> bool:
        is_knocked_back, names = self.Reply(inputs).value, self.attempt.names
        if is_knocked_back:
            result = say("{name} knocks {other} back, to where the game master says.", **names)
        else:
            result = say("{name} fails to knock {other} back, and stops.", **names)
        self.attempt.arena.tell(result, self.rule)
        return is_knocked_back
