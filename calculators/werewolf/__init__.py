"""The combat complications of Werewolf: the Apocalypse, from a Russian rendering."""

from calculators.core.game import Game
from calculators.core.messages import say
from calculators.werewolf import examples
from calculators.werewolf.questions.attack import Attack
from calculators.werewolf.questions.dice_pool import DicePool
from calculators.werewolf.questions.difficulty import Difficulty
from calculators.werewolf.questions.soak import ArmorAndStun

WEREWOLF = Game(
    name="werewolf",
    title=say("Werewolf"),
    prefix="ww",
    provenance=say("An unofficial fan reference, translated by a model."),
    synonyms="calculators/werewolf/synonyms.txt",
    calculators=[ArmorAndStun, Difficulty, DicePool, Attack],
    examples={"stun": examples.stun},
)
