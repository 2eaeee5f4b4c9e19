"""Persica's two fights, rank by rank. Every result is read from a calculator."""

from calculators.core.answer import Step
from calculators.core.maps import Example, Frame, Map, Token, field_of, neighbors
from calculators.core.messages import Text, say
from calculators.core.trial import Trial
from calculators.runequest.questions.opportunity_attack import OpportunityAttack
from calculators.runequest.questions.strike_ranks import StrikeRanks
from calculators.runequest.rules.zones import GUARDED_SPEED


def _scene(caption: Text, *tokens: Token, zones: str = "") -> Map:
    """A clearing, with the zones of the tokens whose letters are in `zones`."""
    live = [token.place for token in tokens if str(token.letter) in zones]
    shaded = {place: "" for center in live for place in neighbors(center, "square")}
    return Map(caption, "square", field_of(9, 4), tokens, shaded)


def _persica(column: int, note: Text = "") -> Token:
    return Token("P", (column, 2), friend=True, note=note)


def ambush() -> Example:
    running = Trial(OpportunityAttack, speed=3, declared="none", chance=60, roll=34)
    guarding = Trial(OpportunityAttack, speed=GUARDED_SPEED, declared="dodge", chance=60)
    a_waits = Trial(StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=2, distance=0)
    b_closes = Trial(StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=3, distance=5)
    a, b, b_behind = Token("A", (4, 2)), Token("B", (7, 0)), Token("B", (2, 1))
    arrival = Trial(StrikeRanks, **{**b_closes.inputs, "target-guarded": False})["contact-sr"]
    facing = _scene(say("Persica (P) is in A's zone. B is far off."), _persica(3), a, b, zones="AB")
    frames = [
        Frame(
            say("Round 2 begins"),
            facing,
            [
                Step(say("Bandit A is attacking, and Persica stands in his ZOC."), "rq-zoc"),
                Step(say("Bandit B declares a move and then an attack."), "rq-attack-action"),
            ],
        ),
        Frame(
            say("If she stayed guarded: SR {rank}", rank=arrival),
            _scene(say("Both zones would hold her."), _persica(3), a, b_behind, zones="AB"),
            [
                *guarding.citing("rq-guarded"),
                Step(
                    say(
                        "She couldn't leave before A's attack, on SR {rank}.",
                        rank=a_waits["attack-sr"],
                    ),
                    "rq-leaving-guarded",
                ),
                Step(say("By SR {rank}, B's ZOC would reach her too.", rank=arrival), "rq-contact"),
            ],
            guarding.try_it,
        ),
        Frame(
            say("If she stayed guarded: SR {rank}", rank=b_closes["attack-sr"]),
            _scene(say("B would strike from behind."), _persica(3), a, b_behind, zones="B"),
            [
                *b_closes.citing("rq-move-then-attack"),
                Step(
                    say("B's blow would come from behind as the round ends."), "rq-example-ambush"
                ),
            ],
            b_closes.try_it,
        ),
        Frame(
            say("She runs instead: SR {rank}", rank=a_waits["zoc-from"]),
            _scene(
                say("She turns to run from A's zone."), _persica(3, say("runs")), a, b, zones="AB"
            ),
            [
                *running.citing("rq-guarded", "rq-opportunity-attack", "rq-fleeing"),
            ],
            running.try_it,
        ),
        Frame(
            say("A strikes: SR {rank}", rank=a_waits["zoc-from"]),
            _scene(
                say("Persica is down. A has used his attack."),
                _persica(3, say("down")),
                a,
                b,
                zones="B",
            ),
            [
                *running.citing("rq-ruling-one-attack", "rq-attack-modifiers", "rq-success-levels"),
                Step(say("The blow lands, and she falls."), "rq-example-ambush"),
            ],
            running.try_it,
        ),
    ]
    return Example(
        say(
            "Positions, her choice of a dodge, A's 60% and his roll, and the bandits' DEX, SIZ "
            "and weapon ranks."
        ),
        frames,
    )


def escape() -> Example:
    a_late = Trial(StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=2, distance=0, surprised=True)
    b_changes = Trial(
        StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=3, distance=0, changed_on=1, target_guarded=False
    )
    a_changes = Trial(StrikeRanks, **{**a_late.inputs, "changed-on": a_late["zoc-from"]})
    grab = Trial(OpportunityAttack, speed=3, chance=55, helpless=True, attacker_down=True, roll=72)
    a, b = Token("A", (7, 1), note=say("sits")), Token("B", (5, 2), note=say("sits"))
    zone_from = b_changes["zoc-from"]
    frames = [
        Frame(
            say("SR 1"),
            _scene(
                say("Persica (P) lies beside B. No zone is live."), _persica(4, say("tied")), a, b
            ),
            [
                Step(say("Hands tied, she makes a Jump roll to spring up."), "rq-example-escape"),
                Step(say("The bandits roll POW×3. A fails and B succeeds."), "rq-surprise"),
                Step(
                    say("A can't start to act before SR {rank}.", rank=a_late["zoc-from"]),
                    "rq-surprise",
                ),
                Step(
                    say(
                        "That is sooner than B's zone only because A has yet to change action. If "
                        "he changes then, his own zone starts on SR {rank}.",
                        rank=a_changes["zoc-from"],
                    ),
                    "rq-ruling-timing",
                ),
            ],
            a_late.try_it,
        ),
        Frame(
            say("SR 1 to 4"),
            _scene(say("She is up. B has no zone yet."), _persica(4, say("up")), a, b),
            [
                Step(say("B changes action, to grapple from his seat."), "rq-example-escape"),
                *b_changes.citing("rq-change-action"),
                Step(say("Persica is on her feet on SR 4."), "rq-example-escape"),
            ],
            b_changes.try_it,
        ),
        Frame(
            say("SR {rank} begins", rank=zone_from),
            _scene(
                say("B's zone is live, and she is in it."),
                _persica(4, say("runs")),
                a,
                b,
                zones="B",
            ),
            [
                Step(
                    say("B's ZOC starts on SR {rank}, just as she moves.", rank=zone_from),
                    "rq-change-action",
                ),
                Step(say("Her DEX 20 beats his 13, yet he rolls first."), "rq-zoc-priority"),
            ],
            b_changes.try_it,
        ),
        Frame(
            say("B grabs: SR {rank}", rank=zone_from),
            _scene(say("B rolls before she moves."), _persica(4, say("runs")), a, b, zones="B"),
            grab.citing("rq-ruling-one-attack", "rq-attack-modifiers", "rq-success-levels"),
            grab.try_it,
        ),
        Frame(
            say("She is away: SR {rank}", rank=zone_from),
            _scene(
                say("Persica is 3 m clear. B has used his attack."), _persica(1, say("free")), a, b
            ),
            [Step(say("He has missed, and she runs into the forest."), "rq-example-escape")],
        ),
    ]
    return Example(
        say("Positions, B's 55% and his roll, A's DEX, and both bandits' SIZ and weapon ranks."),
        frames,
    )
