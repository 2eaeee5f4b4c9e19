"""Rules calculators for RuneQuest and Werewolf: the Apocalypse."""

from calculators.catalog import run
from calculators.core.answer import Answer
from calculators.core.errors import InputError

__all__ = ["Answer", "InputError", "run"]
