"""A class whose attributes declare its inputs: a calculator, or an event in a fight."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from calculators.core import parsing
from calculators.core.errors import InputError, quoted
from calculators.core.fields import Input, Rolled, Section, Switch
from calculators.core.messages import say
from calculators.core.words import series


class Declared:
    layout: ClassVar[Sequence[Section]]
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

    @classmethod
    def read(cls, inputs: Mapping[str, str]) -> dict[str, Any]:
        """The values of these inputs, or one `InputError` that carries every bad one."""
        values: dict[str, Any] = {}
        errors: list[InputError] = []
        for typed, text in inputs.items():
            try:
                field = cls.field_named(typed)
                values[field.name] = field.read(text)
            except InputError as error:
                errors.append(error)
        if errors:
            raise InputError(errors[0].message, errors[0].field, others=errors[1:])
        return values

    @classmethod
    def field_named(cls, typed: str) -> Input[Any]:
        if field := cls.fields.get(typed) or cls.fields.get(parsing.plain(typed)):
            return field
        unknown = say(
            "There is no field {typed}. The fields are: {known}.",
            typed=quoted(typed),
            known=series(cls.fields),
        )
        raise InputError(unknown, typed)
