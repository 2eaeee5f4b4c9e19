"""The kinds of value that a field can hold. Each reads its text and says what it accepts."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Generic, TypeVar

from calculators.core import parsing, words
from calculators.core.dice import Dice
from calculators.core.errors import InputError, quoted

T = TypeVar("T")


class Kind(ABC, Generic[T]):
    keyboard = "text"
    """The phone keyboard to offer, as HTML's `inputmode` names it."""

    @abstractmethod
    def read(self, text: str) -> T:
        """The value of text from `parsing.plain`, or an `InputError` that names the cause."""

    @property
    @abstractmethod
    def accepts(self) -> str:
        """The range, in words that follow "Enter"."""


def _within(value: Fraction, text: str, low: int | Fraction, high: int) -> Fraction:
    if not low <= value <= high:
        raise InputError(f"{quoted(text)} is too {'low' if value < low else 'high'}.")
    return value


class Whole(Kind[int]):
    keyboard = "numeric"

    def __init__(self, low: int, high: int, units: Sequence[str] = (), sums: bool = False) -> None:
        self.low, self.high, self.units, self.sums = low, high, units, sums

    def read(self, text: str) -> int:
        parse = parsing.total if self.sums else parsing.number
        value = _within(parse(text, self.units), text, self.low, self.high)
        if value.denominator != 1:
            raise InputError(f"{quoted(text)} is not a whole number.")
        return value.numerator

    @property
    def accepts(self) -> str:
        return f"a whole number from {words.number(self.low)} to {self.high}"


class Meters(Kind[Fraction]):
    keyboard = "decimal"
    units = ("m", "м", "meter", "meters", "metre", "metres", "メ-トル", "m/sr")

    def __init__(self, low: int | Fraction, high: int) -> None:
        self.low, self.high = low, high

    def read(self, text: str) -> Fraction:
        return _within(parsing.number(text, self.units), text, self.low, self.high)

    @property
    def accepts(self) -> str:
        return f"meters from {words.number(self.low)} to {self.high}"


class Wholes(Kind[tuple[int, ...]]):
    # Not "numeric": that keypad has no comma or space on an iPhone.
    keyboard = "text"

    def __init__(self, low: int, high: int, most: int) -> None:
        self.entry, self.most = Whole(low, high), most

    def read(self, text: str) -> tuple[int, ...]:
        entries = parsing.items(text)
        if len(entries) > self.most:
            raise InputError(f"{len(entries)} entries are too many.")
        return tuple(map(self.entry.read, entries))

    @property
    def accepts(self) -> str:
        low, high = self.entry.low, self.entry.high
        return f"up to {self.most} numbers from {low} to {high}, split by commas or spaces"


class DiceOrNumber(Kind[Dice]):
    def read(self, text: str) -> Dice:
        return parsing.dice(text)

    @property
    def accepts(self) -> str:
        return f"a number, or up to {parsing.MOST_DICE} dice such as 1D8+1"


class Options(Kind[T]):
    """One of a few named options. `labels` maps each name to what the form calls it."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels

    def option(self, text: str) -> str:
        """The name of the option that `text` means."""
        name = self.spelled(text)
        if name not in self.labels:
            raise InputError(f"{quoted(text)} is not an option.")
        return name

    def spelled(self, text: str) -> str:
        return text

    @property
    def accepts(self) -> str:
        return words.listed(self.labels, "or")


class Choice(Options[str]):
    @classmethod
    def of(cls, *names: str) -> "Choice":
        return cls({name: name.capitalize() for name in names})

    def spelled(self, text: str) -> str:
        # Where "no" is one of several options, false and 0 still mean it.
        return YesNo.synonyms.get(text, text).replace("armour", "armor")

    def read(self, text: str) -> str:
        return self.option(text)


class YesNo(Options[bool]):
    synonyms: Mapping[str, str] = {"true": "yes", "1": "yes", "false": "no", "0": "no"}

    def __init__(self) -> None:
        super().__init__({"no": "No", "yes": "Yes"})

    def spelled(self, text: str) -> str:
        return self.synonyms.get(text, text)

    def read(self, text: str) -> bool:
        return self.option(text) == "yes"


class Numbered(Options[int]):
    """Options that are numbers, each with a label."""

    def __init__(self, labels: Mapping[int, str]) -> None:
        super().__init__({str(value): label for value, label in labels.items()})

    def spelled(self, text: str) -> str:
        return str(parsing.number(text))

    def read(self, text: str) -> int:
        return int(self.option(text))


YES_NO = YesNo()
POOL = Whole(1, parsing.MOST_DICE)
POOL_OR_NONE = Whole(0, parsing.MOST_DICE)
