"""A question that is a pool of d10s, answered by its faces or its successes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from calculators.core.answer import Handover, Step, Value
from calculators.core.dice import Die
from calculators.core.errors import InputError
from calculators.core.fields import Field, Optional, Section
from calculators.core.fight.kinds import Signed
from calculators.core.fight.procedure import Fight
from calculators.core.fight.question import Question
from calculators.core.fight.sheet import Inputs, Sheet
from calculators.core.kinds import Whole
from calculators.core.messages import Text, say
from calculators.core.parsing import MOST_DICE
from calculators.core.words import dice, percentage, sentences
from calculators.werewolf import terms
from calculators.werewolf.fight.fighter import Fighter
from calculators.werewolf.kinds import Faces, check_faces
from calculators.werewolf.rules import complications
from calculators.werewolf.rules.d10 import Pool

RULES = {
    "attack": "ww-dice-pool",
    "defence": "ww-damage",
    "damage": "ww-damage",
    "soak": "ww-armor",
}


class Modified(Sheet):
    modifier = Field(say("Modifier to the difficulty"), Signed(-20, 20), "0")


class Successes(Whole):
    """Its own limits would mislead, since each pool has far lower ones."""

    @property
    def advice(self) -> Text:
        return say("Enter the number of successes. For the faces, open “More”.")


class Reply(Modified):
    value = Optional(say("Successes"), Successes(0, 1000))
    faces = Optional(say("Or the faces"), Faces())

    layout = (Section("", "value", "faces", "modifier"),)


class Roll(NamedTuple):
    """A pool, the sum that its difficulty was held from, and how both came about."""

    pool: Pool
    raw: int
    reasons: Sequence[Step]
    handover: Handover


class PoolQuestion(Question[int]):
    reply = Reply
    actor: Fighter

    def __init__(
        self,
        fight: Fight[Any],
        ask: str,
        actor: Fighter,
        target: Fighter | None,
        roll: Callable[[], Roll],
    ) -> None:
        self.fight, self.ask, self.actor, self.target, self.roll = fight, ask, actor, target, roll
        self.rule = RULES[ask]

    @property
    def values(self) -> Mapping[str, Value]:
        pool = self.roll().pool
        return {"dice": pool.dice, "difficulty": pool.difficulty}

    @property
    def foregone(self) -> int | None:
        pool = self.roll().pool
        return None if pool.dice else pool.successes([])

    def wording(self, typed: Inputs) -> Text:
        pool = self._pool(typed)
        odds = percentage(pool.spread().at_least(1))
        return sentences(self._deed(pool), say("At least one success: {odds}.", odds=odds))

    def reasons(self) -> Sequence[Step]:
        return self.roll().reasons

    def throw(self, die: Die, typed: Inputs) -> Mapping[str, object]:
        return {"faces": self._pool(typed).completed([], die)}

    def handover(self, typed: Inputs) -> Handover:
        pool, (label, calculator, inputs) = self._pool(typed), self.roll().handover
        if pool.difficulty == self.roll().pool.difficulty:
            return Handover(label, calculator, inputs)
        # Only this calculator takes another difficulty.
        kept = inputs if calculator == "dice-pool" else {"dice": min(pool.dice, MOST_DICE)}
        return Handover(label, "dice-pool", {**kept, "difficulty": pool.difficulty})

    def settle(self, inputs: Inputs) -> int:
        reply = Reply(inputs)
        pool = self._pool(inputs)
        successes = _successes(pool, reply)
        result: Text = terms.successes(successes)
        if reply.faces and self.ask in ("attack", "defence") and pool.is_botch(reply.faces):
            result = say("a botch")
        if reply.faces:
            faces = ", ".join(map(str, reply.faces))
            outcome = say("The dice show {faces}: {result}.", faces=faces, result=result)
        else:
            outcome = say("That gives {result}.", result=result)
        self.fight.tell_all(self.reasons())
        self.fight.tell(sentences(self._deed(pool), outcome), self.rule)
        return successes

    def _pool(self, typed: Inputs) -> Pool:
        roll, modifier = self.roll(), Modified({"modifier": typed.get("modifier") or "0"}).modifier
        return roll.pool._replace(difficulty=complications.within_range(roll.raw + modifier))

    def _deed(self, pool: Pool) -> Text:
        blanks = {
            "name": self.actor.name,
            "other": self.target.name if self.target else "",
            "pool": say(
                "{dice} at difficulty {difficulty}",
                dice=dice(pool.dice),
                difficulty=pool.difficulty,
            ),
        }
        return {
            "attack": say("{name} attacks {other}: {pool}.", **blanks),
            "defence": say("{name} defends against {other}: {pool}.", **blanks),
            "damage": say("{name} rolls damage on {other}: {pool}.", **blanks),
            "soak": say("{name} soaks: {pool}.", **blanks),
        }[self.ask]


def _successes(pool: Pool, reply: Reply) -> int:
    if reply.faces and reply.value is None:
        check_faces(pool, reply.faces, "faces")
        return pool.successes(reply.faces)
    if reply.faces or reply.value is None:
        raise InputError(say("Enter either the successes or the faces."), "value")
    least, most = pool.spread().bounds
    if reply.value < least:
        raise InputError(say("Willpower gives at least 1 success. Count it in."), "value")
    if reply.value > most and pool.specialty != "reroll":
        impossible = say("{dice} can't give more than {most}.", dice=dice(pool.dice), most=most)
        raise InputError(impossible, "value")
    return reply.value
