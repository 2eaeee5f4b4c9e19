"""This site's own example: armor, two hits, a stun and the turn after."""

from collections.abc import Iterator

from calculators.core.game import Example
from calculators.core.messages import Text, say
from calculators.werewolf.rules.soak import ARMORS

GUARD, ASH, ROWAN = say("Guard"), say("Ash"), say("Rowan")


def _stab(attacker: Text, damage: int, soaked: int) -> Iterator[dict[str, object]]:
    yield {"do": "attack", "name": attacker, "target": GUARD}
    yield {"do": "answer", "name": attacker, "ask": "attack", "value": 1}
    yield {"do": "answer", "name": attacker, "ask": "damage", "value": damage}
    yield {"do": "answer", "name": GUARD, "ask": "soak", "value": soaked}


def stun() -> Example:
    vest = ARMORS["kevlar-vest"]
    garou = {"do": "add", "side": say("Pack"), "creature": "garou", "armor": 0}
    guard = {"do": "add", "side": say("Guards"), "armor": vest.dice, "armor-penalty": vest.penalty}
    return Example(
        say("The whole scene. Only the vest's figures are the base game's.†"),
        set_up=[{**garou, "name": ASH}, {**garou, "name": ROWAN}, {**guard, "name": GUARD}],
        story=[
            *_stab(ASH, damage=4, soaked=2),
            *_stab(ROWAN, damage=3, soaked=1),
            {"do": "next"},
            {"do": "attack", "name": ASH, "target": GUARD},
        ],
    )
