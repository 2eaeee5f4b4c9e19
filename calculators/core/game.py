"""All that one game gives the site."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from calculators.core.answer import Step
from calculators.core.calculator import Calculator
from calculators.core.maps import Example, Map


class Game(NamedTuple):
    name: str
    """Its folder under docs/, and its name in rules.json."""
    title: str
    prefix: str
    """What its rule ids start with, before the hyphen."""
    calculators: Sequence[type[Calculator]]
    figures: Mapping[str, Sequence[Map]] = {}
    examples: Mapping[str, Callable[[], Example]] = {}
    caveat: Step | None = None
    """A quiet line for each of its pages, permalinks and calculators."""
