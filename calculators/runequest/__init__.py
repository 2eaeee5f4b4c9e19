"""Japanese house rules for movement and combat in RuneQuest, 3rd edition."""

from calculators.core.answer import Step
from calculators.core.game import Game
from calculators.runequest import examples
from calculators.runequest.breakthrough import Breakthrough
from calculators.runequest.figures import FIGURES
from calculators.runequest.obstruction import Obstruction
from calculators.runequest.opportunity_attack import OpportunityAttack
from calculators.runequest.skill_roll import SkillRoll
from calculators.runequest.strike_ranks import StrikeRanks
from calculators.runequest.withdrawal import Withdrawal

RUNEQUEST = Game(
    name="runequest",
    title="RuneQuest",
    prefix="rq",
    calculators=[Breakthrough, Obstruction, StrikeRanks, OpportunityAttack, Withdrawal, SkillRoll],
    figures=FIGURES,
    examples={"ambush": examples.ambush, "escape": examples.escape},
    caveat=Step("House rules, withdrawn by their author in 2015.", "rq-status"),
)
