"""What every game's fight does: keep its fighters, take events, and stop at each question."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from copy import copy, deepcopy
from typing import Any, Generic, NamedTuple, Self, TypeVar

from calculators.core import parsing
from calculators.core.answer import Step, Value
from calculators.core.errors import InputError, quoted
from calculators.core.fields import Field, Optional, Switch
from calculators.core.fight.question import Lapsed, Play, Question
from calculators.core.fight.sheet import NAME, Combatant, Event, Inputs, Named, Sheet
from calculators.core.kinds import Options, Whole
from calculators.core.messages import Text, say
from calculators.core.words import one_of, series

MOST_FIGHTERS = 40

F = TypeVar("F", bound=Combatant)
Handlers = dict[str, Callable[[Inputs], None]]


class Entry(NamedTuple):
    """One line of the log, the rule behind it, and when it happened."""

    text: Text
    rule: str
    round: int
    rank: int | None


class Renaming(Named):
    rename = Optional(say("Name"), NAME)


class Round(Sheet):
    number = Field(say("Round"), Whole(1, 100_000), "1")


class Fight(ABC, Generic[F]):
    """An event that is refused changes nothing."""

    sheet: type[F]
    by_hand: str
    """The rule to cite for whatever the game master sets."""
    rank: int | None = None

    def __init__(self, switches: Sequence[Switch]) -> None:
        self.switches = {switch.name: switch for switch in switches}
        self.rulings = {switch.name: switch.default for switch in switches}
        self.round = 1
        self.fighters: list[F] = []
        """In the order added."""
        self.log: list[Entry] = []
        self.question: Question[Any] | None = None
        self._play: Play[None] | None = None

    @abstractmethod
    def in_order(self) -> list[F]:
        """The fighters, in order of acting."""

    @abstractmethod
    def values_of(self, fighter: F) -> Mapping[str, Value]: ...

    @abstractmethod
    def advance(self) -> None:
        """What `next` does."""

    def handlers(self) -> Handlers:
        return {
            "add": self._add,
            "set": self._set,
            "remove": self._remove,
            "rule": self._rule,
            "round": self._round,
            "next": self._next,
            "answer": self._answer,
        }

    def admit(self, changed: F, fighter: F | None, given: Container[str]) -> None:
        """Check or complete a new fighter, or a changed copy of one, before it counts.

        The fields that were `given` stand as they are.
        """

    def summary(self) -> Iterator[Event]:
        """The few events that would set this scene up, if it is the start of a round."""
        yield {"do": "rule", **self.rulings}
        yield {"do": "round", "number": str(self.round)}
        for fighter in self.fighters:
            yield {"do": "add", **fighter.written_briefly()}

    def apply(self, event: Event) -> None:
        inputs, handlers = dict(event), self.handlers()
        verb = inputs.pop("do", "")
        if not (handler := handlers.get(verb)):
            known = one_of(handlers)
            raise InputError(
                say("{typed} is not an event. Enter {known}.", typed=quoted(verb), known=known),
                "do",
            )
        handler(inputs)
        if (asked := self.question) and (not asked.stands or asked.foregone is not None):
            self.tell(say("That leaves nothing to ask, so play goes on."), self.by_hand)
            self._resume(lambda it: it.send(asked.foregone) if asked.stands else it.throw(Lapsed()))

    def fork(self) -> Self:
        """A copy to play on separately. No question may be open."""
        shared: dict[int, object] = {id(self.switches): self.switches, id(self.log): [*self.log]}
        return deepcopy(self, shared)

    def tell(self, text: Text, rule: str) -> None:
        self.log.append(Entry(text, rule, self.round, self.rank))

    def tell_all(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.tell(*step)

    def start(self, play: Play[None]) -> None:
        self._play = play
        self._resume(next)

    def named(self, name: str, field: str = "name") -> F:
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        raise InputError(say("Nobody in this fight is called {typed}.", typed=quoted(name)), field)

    def refuse_while_asking(self) -> None:
        if self.question:
            first = say("Answer the open question first. {it}", it=self.question.wording({}))
            raise InputError(first, "do")

    def _resume(self, push: Callable[[Play[None]], Question[Any]]) -> None:
        assert self._play
        try:
            self.question = push(self._play)
        except (StopIteration, Lapsed):
            self.question = self._play = None

    def _add(self, inputs: Inputs) -> None:
        fighter = self.sheet(inputs)
        if len(self.fighters) == MOST_FIGHTERS:
            full = say("A fight holds at most {most} fighters.", most=MOST_FIGHTERS)
            raise InputError(full, "name")
        self._refuse_twin(fighter.name, "name")
        self.admit(fighter, None, inputs)
        self.fighters.append(fighter)
        self.tell(say("{name} joins the fight.", name=fighter.name), self.by_hand)

    def _set(self, inputs: Inputs) -> None:
        who = Renaming({name: inputs[name] for name in Renaming.fields if name in inputs})
        fighter = self.named(who.name)
        changed = copy(fighter)
        changed.update(self.sheet.read({n: it for n, it in inputs.items() if n not in who.fields}))
        if who.rename and who.rename != who.name:
            self._refuse_twin(who.rename, "rename")
            changed.name = who.rename
        self.admit(changed, fighter, inputs)
        before, after = fighter.written(), changed.written()
        vars(fighter).update(vars(changed))
        if changes := [self._change(name, it) for name, it in after.items() if it != before[name]]:
            by_hand = say("{name}, set by hand: {changes}.", name=who.name, changes=series(changes))
            self.tell(by_hand, self.by_hand)

    def _change(self, name: str, text: str) -> Text:
        field = self.sheet.fields[name]
        shown = field.kind.labels.get(text) if isinstance(field.kind, Options) else text
        return say("{field} → {value}", field=field.label, value=shown or say("Not set"))

    def _refuse_twin(self, name: str, field: str) -> None:
        if any(fighter.name == name for fighter in self.fighters):
            twin = say("{typed} is in this fight already. Use another name.", typed=quoted(name))
            raise InputError(twin, field)

    def _remove(self, inputs: Inputs) -> None:
        fighter = self.named(Named(inputs).name)
        self.fighters.remove(fighter)
        fighter.is_removed = True
        self.tell(say("{name} leaves the fight.", name=fighter.name), self.by_hand)

    def _rule(self, inputs: Inputs) -> None:
        chosen = {}
        for name, text in inputs.items():
            if name not in self.switches:
                unknown = say(
                    "There is no switch {typed}. The switches are: {known}.",
                    typed=quoted(name),
                    known=series(self.switches),
                )
                raise InputError(unknown, name)
            chosen[name] = self.switches[name].read(text)
        for name, option in chosen.items():
            if option != self.rulings[name]:
                switch, self.rulings[name] = self.switches[name], option
                ruling = say(
                    "This fight's ruling. {question} {reading}.",
                    question=switch.label,
                    reading=switch.readings[option],
                )
                self.tell(ruling, switch.rule)

    def _round(self, inputs: Inputs) -> None:
        self.round = Round(inputs).number

    def _next(self, inputs: Inputs) -> None:
        if inputs:
            raise InputError(say("This event takes no fields."), next(iter(inputs)))
        self.refuse_while_asking()
        self.advance()

    def _answer(self, inputs: Inputs) -> None:
        if not (question := self.question):
            raise InputError(say("No question is open."), "do")
        reply = dict(inputs)
        name, ask = reply.pop("name", ""), parsing.plain(reply.pop("ask", ""))
        if (name, ask) != (question.actor.name, question.ask):
            other = say(
                "This answers another question. The open one is {ask}, for {name}.",
                ask=quoted(question.ask),
                name=question.actor.name,
            )
            raise InputError(other, "ask" if name == question.actor.name else "name")
        outcome = question.settle(reply)
        self._resume(lambda play: play.send(outcome))
