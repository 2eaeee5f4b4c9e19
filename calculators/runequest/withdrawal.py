"""Who may step back from an uneven melee for free."""

from calculators.core.answer import Answer, Step
from calculators.core.calculator import Calculator
from calculators.core.fields import Field, Section
from calculators.core.kinds import Whole

FIGHTERS = Whole(0, 100)


class Withdrawal(Calculator):
    name = "withdrawal"
    title = "Withdrawal"

    ours = Field("Your side", FIGHTERS, "3")
    theirs = Field("Their side", FIGHTERS, "2")

    layout = (Section("Fighters in the melee", "ours", "theirs"),)

    def answer(self) -> Answer:
        free = max(0, self.ours - self.theirs)
        numbers = f"{self.ours} against {self.theirs}"
        if free:
            verdict = f"{free} of you may withdraw rearward with no opportunity attack."
            step = f"{numbers} leaves your side a surplus of {free}."
        else:
            verdict = "None of you may withdraw for free: you don't outnumber them."
            step = f"{numbers} leaves your side no surplus."
        steps = [
            Step(step, "rq-withdrawal"),
            Step("Anyone else who runs from a ZOC can't parry or dodge the attack.", "rq-fleeing"),
        ]
        return Answer(verdict, {"free": free}, {}, steps)
