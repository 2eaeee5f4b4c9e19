"""Where play stops for a die or a choice."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from calculators.core.answer import Handover, Step, Value
from calculators.core.dice import Die
from calculators.core.fight.sheet import Combatant, Inputs, Sheet
from calculators.core.messages import Text, say

T = TypeVar("T")

IN_CALCULATOR = say("Open in its calculator")

Play = Generator["Question[Any]", Any, T]
"""A stretch of procedure. It yields each question, and is sent what the answer comes to."""


class Lapsed(Exception):  # noqa: N818
    """Raised where a question was put, once a change by hand has left nothing to ask."""


class Question(ABC, Generic[T]):
    """All that it says is worked out when asked for, so that a correction by hand shows in it."""

    ask: str
    reply: type[Sheet]
    """The fields of its answer. With no layout, it is answered by `choices` alone."""
    rule: str
    actor: Combatant
    target: Combatant | None
    part_of: object = None
    """What the questions of one blow have in common."""

    def put(self) -> Play[T]:
        if not self.stands:
            raise Lapsed
        outcome: T = (yield self) if self.foregone is None else self.foregone
        return outcome

    @property
    def stands(self) -> bool:
        return not any(each and each.is_removed for each in (self.actor, self.target))

    @property
    def foregone(self) -> T | None:
        """What it comes to without asking, if there is nothing to roll or choose."""
        return None

    @property
    def is_routine(self) -> bool:
        """Whether rolling the whole blow may answer it, without the game master's eye."""
        return True

    @property
    def values(self) -> Mapping[str, Value]:
        return {}

    @abstractmethod
    def wording(self, typed: Inputs) -> Text:
        """The question, with its odds under any modifier typed so far."""

    def reasons(self) -> Sequence[Step]:
        """How its figures came about."""
        return ()

    def choices(self) -> Mapping[str, Text]:
        """The values that take one tap."""
        return {}

    def throw(self, die: Die, typed: Inputs) -> Mapping[str, object] | None:
        """Roll for the player, or None if no dice decide this."""
        return None

    def displaces(self, inputs: Inputs) -> Combatant | None:
        """Whom this answer leaves for the game master to move."""
        return None

    @abstractmethod
    def handover(self, typed: Inputs) -> Handover:
        """The same question in its calculator, with any modifier typed so far."""

    @abstractmethod
    def settle(self, inputs: Inputs) -> T:
        """Log an answer and give what it comes to, or raise `InputError` and change nothing."""
