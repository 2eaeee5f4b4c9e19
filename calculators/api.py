"""All that an author's own calculators need. docs/project/extending.md describes each name."""

from calculators.core.answer import Answer, Step
from calculators.core.calculator import Calculator
from calculators.core.errors import InputError
from calculators.core.fields import Field, Optional, Rolled, Section, Switch
from calculators.core.kinds import Choice, Whole, YesNo
from calculators.core.spread import Spread
from calculators.core.words import percent

__all__ = [
    "Answer",
    "Calculator",
    "Choice",
    "Field",
    "InputError",
    "Optional",
    "Rolled",
    "Section",
    "Spread",
    "Step",
    "Switch",
    "Whole",
    "YesNo",
    "percent",
]
