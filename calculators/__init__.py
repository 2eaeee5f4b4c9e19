"""Rules calculators for RuneQuest and Werewolf: the Apocalypse."""

from collections.abc import Mapping

from calculators.core import engine
from calculators.core.answer import Answer
from calculators.core.errors import InputError

__all__ = ["Answer", "InputError", "run"]


def run(name: str, inputs: Mapping[str, object]) -> Answer:
    """Answer a calculator from its fields and switches, as text or as Python's own values.

    What `inputs` leaves out takes its default. Anything unreadable raises `InputError`.
    """
    # Imported here, since another author's site has this package without these games.
    from calculators.catalog import CATALOG

    return engine.solve(CATALOG.calculator_named(name), engine.texts(inputs)).in_words()
