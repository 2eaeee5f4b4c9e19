"""Running a calculator: its answer, the other readings, and its dice."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from calculators.core import parsing
from calculators.core.answer import Alternative, Answer
from calculators.core.calculator import Calculator
from calculators.core.dice import Die
from calculators.core.errors import InputError

T = TypeVar("T")


def solve(calculator: type[Calculator], inputs: Mapping[str, str]) -> Answer:
    """The whole answer, with each other reading that would change it."""
    refuse_repeats(inputs)
    asked = calculator(inputs)
    answer = asked.answer()
    consulted = [switch for switch in calculator.switches if switch.name in asked.consulted]
    alternatives = [
        Alternative(switch.name, option, verdict)
        for switch in consulted
        for option in switch.readings
        if option != asked.value_of(switch)
        and (verdict := verdict_under({switch.name: option}, calculator, inputs, answer))
    ]
    return replace(
        answer,
        alternatives=alternatives,
        pictures=asked.pictures(),
        handovers=asked.handovers(answer),
    )


def verdict_under(
    rulings: Mapping[str, str],
    calculator: type[Calculator],
    inputs: Mapping[str, str],
    answer: Answer,
) -> str | None:
    """The verdict under other rulings, or None if they leave `answer` as it is."""
    changed = {**_without(inputs, rulings), **rulings}
    try:
        other = calculator(changed).answer()
    except InputError:
        # The dice given can't have been rolled under these rulings, so fall back on the odds.
        other = calculator(_without(changed, calculator.roll_fields)).answer()
    same = (other.verdict, other.values) == (answer.verdict, answer.values)
    return None if same else other.verdict


def roll(calculator: type[Calculator], inputs: Mapping[str, str], die: Die) -> dict[str, str]:
    """Fresh faces for the roll fields, as text."""
    thrown = calculator(_without(inputs, calculator.roll_fields)).throw(die)
    return {name: as_text(value) for name, value in thrown.items()}


def refuse_repeats(names: Iterable[str]) -> None:
    """A link or a command line can name a field twice, and neither value may silently win."""
    seen = set()
    for name in map(parsing.plain, names):
        if name in seen:
            raise InputError("This is given twice. Keep one value.", name)
        seen.add(name)


def as_text(value: object) -> str:
    """A value as a field would hold it."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list() | tuple():
            return " ".join(map(str, value))
        case _:
            return str(value)


def settled(outcomes: Iterable[T]) -> T | None:
    """The outcome if every possible roll gives the same one, else None."""
    distinct = set(outcomes)
    return distinct.pop() if len(distinct) == 1 else None


def _without(inputs: Mapping[str, str], names: Iterable[str]) -> dict[str, str]:
    dropped = set(names)
    return {name: text for name, text in inputs.items() if parsing.plain(name) not in dropped}
