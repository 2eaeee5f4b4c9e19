"""The combat complications of Werewolf: the Apocalypse, from a Russian rendering."""

from calculators.core.game import Game
from calculators.werewolf import examples
from calculators.werewolf.attack import Attack
from calculators.werewolf.dice_pool import DicePool
from calculators.werewolf.difficulty import Difficulty
from calculators.werewolf.soak import Soak

WEREWOLF = Game(
    name="werewolf",
    title="Werewolf",
    prefix="ww",
    calculators=[Soak, Difficulty, DicePool, Attack],
    examples={"stun": examples.stun},
)
