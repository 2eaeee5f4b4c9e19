"""Every game, calculator and switch, by name."""

from collections.abc import Mapping

from calculators.core.answer import Answer
from calculators.core.calculator import Calculator
from calculators.core.engine import solve, texts
from calculators.core.errors import InputError, quoted
from calculators.core.game import Game
from calculators.runequest import RUNEQUEST
from calculators.werewolf import WEREWOLF

GAMES = [RUNEQUEST, WEREWOLF]

CALCULATORS = {calculator.name: calculator for game in GAMES for calculator in game.calculators}
SWITCHES = {
    switch.name: switch for calculator in CALCULATORS.values() for switch in calculator.switches
}


def game_of(calculator: type[Calculator]) -> Game:
    return next(game for game in GAMES if calculator in game.calculators)


def run(name: str, inputs: Mapping[str, object]) -> Answer:
    """Answer a calculator from its fields and switches, as text or as Python's own values.

    What `inputs` leaves out takes its default. Anything unreadable raises `InputError`.
    """
    if name not in CALCULATORS:
        known = ", ".join(CALCULATORS)
        raise InputError(f"There is no calculator {quoted(name)}. Use one of: {known}.", "name")
    return solve(CALCULATORS[name], texts(inputs))
