"""This site's own example: armor, two hits, a stun and the turn after."""

from calculators.core.answer import Step
from calculators.core.maps import Example, Frame, Map, Token, field_of
from calculators.core.messages import Text, say
from calculators.core.trial import Trial
from calculators.werewolf.questions.difficulty import Difficulty
from calculators.werewolf.questions.soak import ArmorAndStun
from calculators.werewolf.rules.soak import ARMORS


def _scene(caption: Text, guard: Text, *attackers: Token) -> Map:
    return Map(caption, "square", field_of(7, 3), [Token("G", (3, 1), note=guard), *attackers], {})


def stun() -> Example:
    vest = ARMORS["kevlar-vest"]
    guard = {"stamina": 3, "armor": vest.dice, "armor_penalty": vest.penalty, "kind": "lethal"}
    before = Trial(ArmorAndStun, **guard, hits=[4])
    first = Trial(ArmorAndStun, **guard, hits=[4], soaked=[2])
    second = Trial(ArmorAndStun, **guard, hits=[4, 3], soaked=[2, 1])
    frozen = Trial(Difficulty, action="dodge", stunned=second["stunned"])
    pounce = Trial(Difficulty, action="attack", dice=6, target_stunned=second["stunned"])
    a_far, b_far = Token("A", (0, 1), friend=True), Token("B", (6, 1), friend=True)
    a, b = a_far._replace(place=(2, 1)), b_far._replace(place=(4, 1))
    frames = [
        Frame(
            say("Turn 1: the guard"),
            _scene(
                say("A human guard (G) between two packmates with knives."),
                say("vest"),
                a_far,
                b_far,
            ),
            before.citing("ww-lethal-soak", "ww-armor", "ww-armor-penalty"),
            before.try_it,
        ),
        Frame(
            say("Turn 1: the first hit"),
            _scene(say("A stabs the guard."), f"−{first['lost']}", a, b_far),
            first.citing("ww-ruling-stun-count", "ww-stun"),
            first.try_it,
        ),
        Frame(
            say("Turn 1: the second hit"),
            _scene(say("B stabs him in the same turn."), f"−{second['lost']}", a, b),
            second.citing("ww-ruling-stun-count", "ww-stun"),
            second.try_it,
        ),
        Frame(
            say("Turn 2: the guard tries to dodge"),
            _scene(say("The guard stands frozen."), say("stun"), a, b),
            frozen.citing("ww-stun"),
            frozen.try_it,
        ),
        Frame(
            say("Turn 2: A attacks again"),
            _scene(say("He is an easier target, but still soaks."), say("stun"), a, b),
            [
                *pounce.citing("ww-dice-pool", "ww-stun"),
                Step(pounce.answer.verdict, "ww-dice-pool"),
            ],
            pounce.try_it,
        ),
    ]
    return Example(
        say("The whole scene. Only the vest's figures are the base game's (one source only)."),
        frames,
    )
