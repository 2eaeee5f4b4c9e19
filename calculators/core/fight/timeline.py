"""A fight that follows a changing list of events, and replays as few of them as it can."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from calculators.core.errors import InputError
from calculators.core.fight.procedure import Entry, Fight
from calculators.core.fight.record import MOST_EVENTS, TOO_LONG, as_event

ROUNDS_KEPT = 3
NEAR_THE_END = 200
"""In events. A long replay copies no round that began earlier than this."""


class Moment(NamedTuple):
    """How things stood after some events."""

    round: int
    lines: int
    question: object


class Timeline:
    def __init__(self, new_fight: Callable[[], Fight[Any]]) -> None:
        self._new_fight = new_fight
        self.fight = new_fight()
        self.events: list[Any] = []
        self._moments = [Moment(1, 0, None)]
        self._rounds: deque[tuple[int, Fight[Any]]] = deque(maxlen=ROUNDS_KEPT)

    def follow(self, events: Sequence[Any]) -> None:
        """Stand after these events. At one that doesn't fit, stop and raise `InputError`."""
        if events[: len(self.events)] != self.events:
            pairs = enumerate(zip(events, self.events, strict=False))
            self._rewind(next((at for at, (new, old) in pairs if new != old), len(events)))
        for index in range(len(self.events), len(events)):
            self.apply(events[index], keep_round=len(events) - index <= NEAR_THE_END)

    def apply(self, event: object, keep_round: bool = True) -> None:
        if len(self.events) >= MOST_EVENTS:
            raise InputError(TOO_LONG)
        fight = self.fight
        fight.apply(as_event(event))
        self.events.append(event)
        if keep_round and fight.round != self._moments[-1].round and not fight.question:
            self._rounds.append((len(self.events), fight.fork()))
        self._moments.append(Moment(fight.round, len(fight.log), fight.question))

    def log_since(self, events: int) -> list[Entry]:
        return self.fight.log[self._moments[min(events, len(self.events))].lines :]

    def stops(self) -> list[int]:
        """Where to pause when stepping through: after the set-up, then wherever something shows."""
        verbs = [as_event(event)["do"] for event in self.events]
        set_up = ("rule", "round", "map", "add")
        first = next((at for at, verb in enumerate(verbs) if verb not in set_up), len(verbs))
        eventful = (
            n for n in range(first + 1, len(verbs)) if self._moments[n] != self._moments[n - 1]
        )
        return sorted({first, *eventful, len(verbs)})

    def from_this_round(self) -> list[Any]:
        """Fewer events that lead to the same scene."""
        turns = (
            at + 1
            for at in reversed(range(len(self.events)))
            if self._moments[at].round != self._moments[at + 1].round
            and as_event(self.events[at])["do"] == "next"
        )
        start = next(turns, 0)
        earlier = Timeline(self._new_fight)
        earlier.follow(self.events[:start])
        return [*earlier.fight.summary(), *self.events[start:]] if start else self.events

    def _rewind(self, most: int) -> None:
        while self._rounds and self._rounds[-1][0] > most:
            self._rounds.pop()
        kept, self.fight = self._rounds[-1] if self._rounds else (0, self._new_fight())
        self.fight = self.fight.fork()
        del self.events[kept:], self._moments[kept + 1 :]
