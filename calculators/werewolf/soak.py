"""Armor and stun: what a turn's hits cost after soak."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from calculators.core.answer import Answer, Handover, Step, Value
from calculators.core.dice import Die
from calculators.core.engine import settled
from calculators.core.errors import InputError
from calculators.core.fields import Field, Presets, Rolled, Section
from calculators.core.kinds import Whole, Wholes
from calculators.core.pictures import Picture, Pool
from calculators.core.spread import Spread
from calculators.core.words import count, dice, number, percent, span
from calculators.werewolf import d10, health
from calculators.werewolf.target import ARMORS, MOVES, Target

MOST_HITS = 20
PRESETS = Presets(
    "Armor presets (one source only)",
    {a.name: {"armor": str(a.dice), "armor-penalty": str(a.penalty)} for a in ARMORS},
    rule="ww-armor-table",
)


class Soak(Target):
    name = "soak"
    title = "Armor and stun"

    armor_penalty = Field("Armor penalty", Whole(0, 10), "0")
    hits = Field("Damage of each hit", Wholes(0, 100, MOST_HITS), "4 3")
    soaked = Rolled("Soaked of each hit", Wholes(0, 200, MOST_HITS))

    layout = (
        Section(
            "Hits of one kind. For another kind, use Another hit",
            "hits",
            "soaked",
            "kind",
            "creature",
        ),
        Section("", *MOVES),
        Section("", "weak-form", "armor-applies", "stamina", "armor", "already-lost", "wounds"),
        Section("", "armor-penalty", PRESETS),
    )

    @property
    def pool(self) -> int:
        return self.soak_dice(self.armor)

    @property
    def soaks(self) -> Sequence[int] | None:
        """The soak successes, unless they are left over from when there was something to roll."""
        return self.soaked if self.pool and any(self.hits) else None

    def lost_after(self, soaked: Sequence[int]) -> int:
        hurt = (max(0, hit - soak) for hit, soak in zip(self.hits, soaked, strict=True))
        return self.already_lost + sum(hurt)

    @property
    def bounds(self) -> tuple[int, int]:
        best = self.soaks or [self.pool] * len(self.hits)
        worst = self.soaks or [0] * len(self.hits)
        return self.lost_after(best), self.lost_after(worst)

    @cached_property
    def spread(self) -> Spread:
        """Levels lost this turn, before the soak rolls. The cap keeps twenty big hits quick."""
        cap = health.worst_that_matters(self.stamina)
        lost = Spread(self.already_lost)
        for hit in self.hits:
            lost = (lost + (Spread(hit) - self.soak_spread(self.armor)).floored()).capped(cap)
        return lost

    def answer(self) -> Answer:
        self._check_soaked()
        lost = settled(self.bounds)
        stunned = settled(health.is_stunned(levels, self.stamina) for levels in self.bounds)
        odds = self.spread.at_least(health.stun_at(self.stamina))
        values: dict[str, Value] = {
            "stamina-dice": self.stamina_dice,
            "armor-dice": self.pool - self.stamina_dice,
            "dexterity-penalty": self.armor_penalty,
            "lost": lost,
            "stunned": stunned,
        }
        steps = [*self.soak_steps(), *self._loss_steps(lost, stunned)]
        return Answer(self._verdict(lost, stunned, odds), values, {"stunned": odds}, steps)

    def _check_soaked(self) -> None:
        if self.soaked is None or self.soaks is None:
            return
        if len(self.soaked) != len(self.hits):
            given, hits = count(len(self.soaked), "entry", "entries"), count(len(self.hits), "hit")
            raise InputError(f"This has {given} for {hits}. Enter one for each hit.", "soaked")
        if max(self.soaked) > self.pool:
            cause = f"{dice(self.pool)} can't soak {max(self.soaked)}"
            advice = f"Enter from 0 to {self.pool} for each hit, or leave this blank."
            raise InputError(f"{cause}. {advice}", "soaked")

    def _verdict(self, lost: int | None, stunned: bool | None, odds: Fraction) -> str:
        soak = f"Soaking with {dice(self.pool)}" if self.pool else "With no dice to soak"
        levels = f"{span(*self.bounds)} levels" if lost is None else count(lost, "level")
        stun = {
            None: f"are stunned {percent(odds)} of the time",
            True: "are stunned next turn",
            False: "are not stunned",
        }
        out = "; that leaves you Incapacitated" if self.is_out else ""
        return f"{soak}, you lose {levels} and {stun[stunned]}{out}."

    def _loss_steps(self, lost: int | None, stunned: bool | None) -> Iterator[Step]:
        if lost is None:
            ones = "cancel successes" if self.ones_cancel else "cancel nothing"
            roll = f"Roll {dice(self.pool)} for each hit, at difficulty {d10.NORMAL_DIFFICULTY}."
            yield Step(roll, "ww-damage")
            yield Step(f"On these rolls, 1s {ones}.", "ww-ruling-ones-on-damage")
            yield Step(f"Losing more than Stamina {self.stamina} in the turn stuns.", "ww-stun")
        else:
            pairs = zip(self.hits, self.soaks or [0] * len(self.hits), strict=True)
            terms = [f"{max(0, hit - soak)} ({hit} less {soak} soaked)" for hit, soak in pairs]
            earlier = [f"{self.already_lost} earlier"] if self.already_lost else []
            total = f"Lost this turn: {' + '.join(earlier + terms)} = {lost}."
            yield Step(total, "ww-ruling-stun-count")
            more = "more" if stunned else "not more"
            yield Step(f"{lost} is {more} than Stamina {self.stamina}.", "ww-stun")
        if stunned is not False:
            easier = f"attacks on you are at {number(health.EASIER_TARGET)} difficulty"
            yield Step(f"A stun takes your next turn: no actions, and {easier}.", "ww-stun")
        yield from self.wound_steps()
        if self.armor_penalty:
            penalty = f"The armor adds {self.armor_penalty} to the difficulty of Dexterity rolls."
            yield Step(penalty, "ww-armor-penalty")

    def pictures(self) -> Sequence[Picture]:
        groups = {"Stamina": self.stamina_dice, "Armor": self.pool - self.stamina_dice}
        return [
            Pool("Dice to soak each hit", groups),
            health.track_bars(self.spread, self.stamina, self.wounds, settled(self.bounds)),
        ]

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        offers = []
        wounds = min(self.wounds + min(self.bounds), health.INCAPACITATED)
        own_roll = {"armor-penalty": self.armor_penalty, "wounds": wounds}
        stunned = answer.values["stunned"]
        if stunned is not False:
            offers.append(self.attack_on_the_stunned())
        if answer.values["lost"] is not None:
            offers.append(
                Handover("Your next turn", "difficulty", {**own_roll, "stunned": stunned})
            )
        if self.armor_penalty:
            offers.append(Handover("A Dexterity roll in this armor", "difficulty", own_roll))
        return offers

    def throw(self, die: Die) -> Mapping[str, object]:
        def soak() -> int:
            faces = (die(10) for _ in range(self.pool))
            return max(0, sum(d10.worth(n, d10.NORMAL_DIFFICULTY, self.ones_cancel) for n in faces))

        given = self.soaked or ()
        return {"soaked": [*given, *(soak() for _ in self.hits[len(given) :])]}

    def another_hit(self) -> Mapping[str, object]:
        return {"hits": 0, **super().another_hit()}
