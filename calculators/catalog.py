"""This site's own games: what `run` answers from, and the plugin publishes unless given others."""

from calculators.core.catalog import Catalog
from calculators.runequest import RUNEQUEST
from calculators.werewolf import WEREWOLF

GAMES = [RUNEQUEST, WEREWOLF]

CATALOG = Catalog(GAMES)
