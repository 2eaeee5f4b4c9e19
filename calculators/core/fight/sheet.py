"""An event's fields, read as a calculator's are, and the fighter that `add` and `set` fill in."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from calculators.core.answer import Value
from calculators.core.declared import Declared
from calculators.core.fields import Field, Input, Required, Section
from calculators.core.kinds import Kind
from calculators.core.messages import Text, say

Inputs = Mapping[str, str]
Event = Mapping[str, str]
"""Inputs, and under `do` what to do with them."""


class Name(Kind[str]):
    """Kept as typed, in any script."""

    longest = 40

    def cleaned(self, text: str) -> str:
        return text if text.strip() else ""

    def read(self, text: str) -> str:
        return text

    @property
    def advice(self) -> Text:
        return say("Enter a name of up to {most} characters.", most=self.longest)


NAME = Name()


class Sheet(Declared):
    """Each field is a plain attribute, which play may change."""

    layout: ClassVar[Sequence[Section]] = ()
    _defaults: ClassVar[dict[str, Any]] = {}
    _blanks: ClassVar[Inputs] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._blanks = {name: "" for name, it in cls.fields.items() if isinstance(it, Required)}
        cls._defaults = cls.read(
            {n: it.default for n, it in cls.fields.items() if n not in cls._blanks}
        )

    def __init__(self, inputs: Inputs) -> None:
        self.update(self._defaults | self.read({**self._blanks, **inputs}))

    def update(self, values: Mapping[str, object]) -> None:
        vars(self).update((name.replace("-", "_"), value) for name, value in values.items())

    def value_of(self, field: Input[Any]) -> Any:
        return vars(self)[field.name.replace("-", "_")]

    def written(self) -> dict[str, str]:
        """The inputs that would give these values again."""
        return {name: field.write(self.value_of(field)) for name, field in self.fields.items()}

    def written_briefly(self) -> dict[str, str]:
        return self.briefly(self.written())

    @classmethod
    def briefly(cls, inputs: Inputs) -> dict[str, str]:
        """Less those that are blank or at their defaults."""
        given = ((name, text) for name, text in inputs.items() if text.strip())
        return {name: text for name, text in given if text != cls.field_named(name).default}


class Named(Sheet):
    """An event that is about one fighter."""

    name = Required(say("Name"), NAME)


class Combatant(Named):
    side = Field(say("Side"), NAME, "party")

    conditions: tuple[str, ...] = ()
    passing: tuple[str, ...] = ()
    """The fields that belong to one fight, and that a roster doesn't keep."""
    is_removed = False

    @property
    def side_key(self) -> str:
        """A phone capitalizes as it pleases, and that makes no new side."""
        return self.side.strip().casefold()

    def is_enemy_of(self, other: "Combatant") -> bool:
        return self.side_key != other.side_key

    def as_values(self) -> dict[str, Value]:
        """Its fields for a `Scene`. Whatever is not a number or a yes or no is text."""
        values = ((field, self.value_of(field)) for field in self.fields.values())
        return {it.name: v if isinstance(v, Value) else it.write(v) for it, v in values}
