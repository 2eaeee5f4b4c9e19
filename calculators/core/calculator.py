"""What a calculator is: declared inputs, and a pure function from them to an answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from calculators.core import parsing
from calculators.core.answer import Answer, Handover
from calculators.core.dice import Die
from calculators.core.errors import InputError, quoted
from calculators.core.fields import Input, Rolled, Section, Switch
from calculators.core.messages import Text, say
from calculators.core.pictures import Picture
from calculators.core.words import series


class Calculator(ABC):
    """One question, asked with one set of inputs. A subclass declares fields and `answer`."""

    name: ClassVar[str]
    title: ClassVar[Text]
    layout: ClassVar[Sequence[Section]]
    odds_labels: ClassVar[Mapping[str, Text]] = {}
    """What the table of exact odds calls each. One left out goes by its name."""

    fields: ClassVar[Mapping[str, Input[Any]]] = {}
    """Every input by name, switches included."""
    switches: ClassVar[Sequence[Switch]]
    roll_fields: ClassVar[Sequence[str]]

    def __init_subclass__(cls) -> None:
        own = {item.name: item for item in vars(cls).values() if isinstance(item, Input)}
        inputs = {**cls.fields, **own}.values()
        cls.switches = [item for item in inputs if isinstance(item, Switch)]
        cls.roll_fields = [item.name for item in inputs if isinstance(item, Rolled)]
        switches_last = sorted(inputs, key=lambda item: isinstance(item, Switch))
        cls.fields = {item.name: item for item in switches_last}

    def __init__(self, inputs: Mapping[str, str]) -> None:
        """Read the inputs, and raise one `InputError` that carries every bad one."""
        self.consulted: set[str] = set()
        self._values: dict[str, Any] = {}
        errors: list[InputError] = []
        for typed, text in inputs.items():
            try:
                field = self.field_named(typed)
                self._values[field.name] = field.read(text)
            except InputError as error:
                errors.append(error)
        if errors:
            raise InputError(errors[0].message, errors[0].field, others=errors[1:])

    @classmethod
    def given(cls, values: Mapping[str, object]) -> Self:
        """Asked with values that need no reading, such as another rule's results."""
        asked = cls({})
        asked._values = {cls.fields[name].name: value for name, value in values.items()}
        return asked

    @classmethod
    def field_named(cls, typed: str) -> Input[Any]:
        if field := cls.fields.get(parsing.plain(typed)):
            return field
        unknown = say(
            "There is no field {typed}. The fields are: {known}.",
            typed=quoted(typed),
            known=series(cls.fields),
        )
        raise InputError(unknown, typed)

    def value_of(self, field: Input[Any]) -> Any:
        self.consulted.add(field.name)
        if field.name not in self._values:
            self._values[field.name] = field.read(field.default)
        return self._values[field.name]

    @abstractmethod
    def answer(self) -> Answer:
        """The verdict, values, odds and steps. The engine adds the rest."""

    def pictures(self) -> Sequence[Picture]:
        """Apart from `answer`, so that rerunning it under another reading draws nothing."""
        return ()

    def handovers(self, answer: Answer) -> Sequence[Handover]:
        """The questions that usually come next, with these numbers filled in."""
        return ()

    def throw(self, die: Die) -> Mapping[str, object]:
        """Roll for the player. Dice already given stand, and a list of them may be made longer.

        None marks a roll that isn't called for this time, so that a reroll clears it.
        """
        return {}
