"""When a move, its zone of control and its blow fall in the round."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from calculators.core.answer import Answer, Step
from calculators.core.calculator import Calculator
from calculators.core.fields import Field, Optional, Section
from calculators.core.kinds import YES_NO, Meters, Numbered, Whole
from calculators.core.pictures import Picture, Strip
from calculators.core.words import count, number, span

ROUND = 10
CHANGE_OF_ACTION = 3
SURPRISE = 3

DEX_SR = Numbered({1: "1 (DEX 20+)", 2: "2 (DEX 16–19)", 3: "3 (DEX 10–15)", 4: "4 (DEX 1–9)"})
SIZ_SR = Numbered({0: "0 (SIZ 20+)", 1: "1 (SIZ 16–19)", 2: "2 (SIZ 10–15)", 3: "3 (SIZ 1–9)"})
WEAPON_SR = Numbered({rank: str(rank) for rank in range(4)})


class StrikeRanks(Calculator):
    name = "strike-ranks"
    title = "Strike ranks"

    dex_sr = Field("DEX SR", DEX_SR, "3")
    siz_sr = Field("SIZ SR", SIZ_SR, "2")
    weapon_sr = Field("Weapon SR", WEAPON_SR, "2")
    distance = Field("Meters to contact", Meters(0, 1000), "5")
    speed = Field("Speed, m per SR", Meters(Fraction(1, 10), 100), "3")
    delay = Field("Delay, in ranks", Whole(0, 100), "0", hint="Bracing, aiming, waiting")
    surprised = Field("Surprised", YES_NO, "no")
    changed_on = Optional("Changed action on SR", Whole(1, ROUND))
    target_guarded = Field("Target is guarded", YES_NO, "yes")

    layout = (
        Section("", "dex-sr", "siz-sr", "weapon-sr", "target-guarded", "distance", "speed"),
        Section("Late or delayed", "surprised", "changed-on", "delay", folded=True),
    )

    @property
    def late(self) -> int:
        if self.changed_on is not None:
            return self.changed_on + CHANGE_OF_ACTION
        return SURPRISE if self.surprised else 0

    @property
    def move(self) -> range:
        """The ranks spent moving, from the DEX SR."""
        start = self.late + self.dex_sr
        return range(start, start + math.ceil(self.distance / self.speed))

    @property
    def attack_sr(self) -> int:
        return self.move.stop + self.delay + self.siz_sr + self.weapon_sr

    @property
    def contact_sr(self) -> int | None:
        return self.move[-1] if self.move and not self.target_guarded else None

    @property
    def blow(self) -> int:
        """The earliest rank on which you may strike."""
        return self.late + 1 if self.strikes_at_once else self.contact_sr or self.attack_sr

    @property
    def strikes_at_once(self) -> bool:
        """An unguarded target is in reach already."""
        return not self.move and not self.target_guarded

    def answer(self) -> Answer:
        fits = self.blow <= ROUND
        moving = f"move on SR {span(self.move[0], self.move[-1])} and " if self.move else ""
        undelayed = ", giving up your delay" if self.delay else ""
        if fits and self.strikes_at_once:
            verdict = (
                f"You may attack at once from SR {self.blow}, when your ZOC starts{undelayed}."
            )
        elif fits:
            contact = f", on contact{undelayed}" if self.contact_sr else ""
            verdict = f"You {moving}attack on SR {self.blow}{contact}."
        else:
            verdict = f"Your attack doesn't fit this round: it would come on SR {self.blow}."
        values = {
            "move-ranks": len(self.move),
            "zoc-from": self.late + 1,
            "attack-sr": self.attack_sr,
            "contact-sr": self.contact_sr,
            "fits-round": fits,
        }
        return Answer(verdict, values, {}, list(self._steps()))

    def _steps(self) -> Iterator[Step]:
        if self.changed_on is not None:
            change = f"A change of action on SR {self.changed_on} takes the next {CHANGE_OF_ACTION}"
            yield Step(f"{change} ranks, so it ends on SR {self.late}.", "rq-change-action")
            if self.surprised:
                yield Step("That counts in place of the surprise.", "rq-ruling-timing")
        elif self.surprised:
            yield Step(f"Surprised, you start {SURPRISE} ranks late.", "rq-surprise")
        yield Step(f"Your ZOC starts with the action, on SR {self.late + 1}.", "rq-ruling-timing")
        if self.move:
            pace = f"{number(self.distance)} m at {number(self.speed)} m per SR"
            ranks = count(len(self.move), "rank")
            if self.distance % self.speed:
                yield Step(f"{pace} takes {ranks}, rounded up.", "rq-ruling-timing")
            else:
                yield Step(f"{pace} takes {ranks}.", "rq-movement")
        terms = [
            *([f"{self.changed_on} gone + {CHANGE_OF_ACTION} changing"] if self.changed_on else []),
            *([f"{SURPRISE} surprised"] if self.surprised and not self.changed_on else []),
            f"DEX SR {self.dex_sr}",
            *([f"{len(self.move)} moving"] if self.move else []),
            *([f"{self.delay} delay"] if self.delay else []),
            f"SIZ SR {self.siz_sr}",
            f"weapon SR {self.weapon_sr}",
        ]
        rule = "rq-move-then-attack" if self.move else "rq-strike-ranks"
        yield Step(f"Your normal attack: {' + '.join(terms)} = SR {self.attack_sr}.", rule)
        if self.delay:
            yield Step("The delay falls after any move.", "rq-ruling-timing")
        if self.strikes_at_once:
            yield Step(
                "An unguarded target in your ZOC can be struck at once.", "rq-opportunity-attack"
            )
        if self.contact_sr:
            early = f"An unguarded target can be struck as the move ends, on SR {self.contact_sr}."
            yield Step(early, "rq-contact")
        if self.delay and self.blow < self.attack_sr:
            yield Step("Striking that early gives up the delay.", "rq-ruling-timing")
        if self.blow > ROUND:
            yield Step(
                f"An attack after SR {ROUND} is too late for this round.", "rq-ruling-timing"
            )

    def pictures(self) -> Sequence[Picture]:
        blow = self.blow
        lanes = {
            "Wait": range(1, self.late + 1),
            "Move": self.move,
            "ZOC": range(self.late + 1, blow + 1),
            "Blow": range(blow, blow + 1),
        }
        used = {lane: ranks for lane, ranks in lanes.items() if ranks}
        return [Strip("The round, rank by rank", "SR", ROUND, used)]
