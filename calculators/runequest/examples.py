"""Persica's two fights, rank by rank. Every result is read from a calculator."""

from calculators.core.answer import Step
from calculators.core.maps import Example, Frame, Map, Token, field_of, neighbors
from calculators.core.trial import Trial
from calculators.runequest.opportunity_attack import OpportunityAttack
from calculators.runequest.strike_ranks import StrikeRanks


def _scene(caption: str, *tokens: Token, zones: str = "") -> Map:
    """A clearing, with the zones of the tokens whose letters are in `zones`."""
    live = [token.place for token in tokens if token.letter in zones]
    shaded = {place: "" for center in live for place in neighbors(center, "square")}
    return Map(caption, "square", field_of(9, 4), tokens, shaded)


def _persica(column: int, note: str = "") -> Token:
    return Token("P", (column, 2), friend=True, note=note)


def ambush() -> Example:
    running = Trial(OpportunityAttack, speed=3, declared="none", chance=60, roll=34)
    guarding = Trial(OpportunityAttack, speed=0.5, declared="dodge", chance=60)
    a_waits = Trial(StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=2, distance=0)
    b_closes = Trial(StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=3, distance=5)
    a, b, b_behind = Token("A", (4, 2)), Token("B", (7, 0)), Token("B", (2, 1))
    arrival = Trial(StrikeRanks, **{**b_closes.inputs, "target-guarded": False})["contact-sr"]
    facing = _scene("Persica (P) is in A's zone. B is far off.", _persica(3), a, b, zones="AB")
    frames = [
        Frame(
            "Round 2 begins",
            facing,
            [
                Step("Bandit A is attacking, and Persica stands in his ZOC.", "rq-zoc"),
                Step("Bandit B declares a move and then an attack.", "rq-attack-action"),
            ],
        ),
        Frame(
            f"If she stayed guarded: SR {arrival}",
            _scene("Both zones would hold her.", _persica(3), a, b_behind, zones="AB"),
            [
                *guarding.citing("rq-guarded"),
                Step(
                    f"She couldn't leave before A's attack, on SR {a_waits['attack-sr']}.",
                    "rq-leaving-guarded",
                ),
                Step(f"By SR {arrival}, B's ZOC would reach her too.", "rq-contact"),
            ],
            guarding.try_it,
        ),
        Frame(
            f"If she stayed guarded: SR {b_closes['attack-sr']}",
            _scene("B would strike from behind.", _persica(3), a, b_behind, zones="B"),
            [
                *b_closes.citing("rq-move-then-attack"),
                Step("B's blow would come from behind as the round ends.", "rq-example-ambush"),
            ],
            b_closes.try_it,
        ),
        Frame(
            f"She runs instead: SR {a_waits['zoc-from']}",
            _scene("She turns to run from A's zone.", _persica(3, "runs"), a, b, zones="AB"),
            [
                *running.citing("rq-guarded", "rq-opportunity-attack", "rq-fleeing"),
            ],
            running.try_it,
        ),
        Frame(
            f"A strikes: SR {a_waits['zoc-from']}",
            _scene("Persica is down. A has used his attack.", _persica(3, "down"), a, b, zones="B"),
            [
                *running.citing("rq-ruling-one-attack", "rq-attack-modifiers", "rq-success-levels"),
                Step("The blow lands, and she falls.", "rq-example-ambush"),
            ],
            running.try_it,
        ),
    ]
    return Example(
        "Positions, her choice of a dodge, A's 60% and his roll, "
        "and the bandits' DEX, SIZ and weapon ranks.",
        frames,
    )


def escape() -> Example:
    a_late = Trial(StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=2, distance=0, surprised=True)
    b_changes = Trial(
        StrikeRanks, dex_sr=3, siz_sr=2, weapon_sr=3, distance=0, changed_on=1, target_guarded=False
    )
    a_changes = Trial(StrikeRanks, **{**a_late.inputs, "changed-on": a_late["zoc-from"]})
    grab = Trial(OpportunityAttack, speed=3, chance=55, helpless=True, attacker_down=True, roll=72)
    a, b = Token("A", (7, 1), note="sits"), Token("B", (5, 2), note="sits")
    zone_from = b_changes["zoc-from"]
    frames = [
        Frame(
            "SR 1",
            _scene("Persica (P) lies beside B. No zone is live.", _persica(4, "tied"), a, b),
            [
                Step("Hands tied, she makes a Jump roll to spring up.", "rq-example-escape"),
                Step("The bandits roll POW×3. A fails and B succeeds.", "rq-surprise"),
                Step(f"A can't start to act before SR {a_late['zoc-from']}.", "rq-surprise"),
                Step(
                    "That is sooner than B's zone only because A has yet to change action. "
                    f"If he changes then, his own zone starts on SR {a_changes['zoc-from']}.",
                    "rq-ruling-timing",
                ),
            ],
            a_late.try_it,
        ),
        Frame(
            "SR 1 to 4",
            _scene("She is up. B has no zone yet.", _persica(4, "up"), a, b),
            [
                Step("B changes action, to grapple from his seat.", "rq-example-escape"),
                *b_changes.citing("rq-change-action"),
                Step("Persica is on her feet on SR 4.", "rq-example-escape"),
            ],
            b_changes.try_it,
        ),
        Frame(
            f"SR {zone_from} begins",
            _scene("B's zone is live, and she is in it.", _persica(4, "runs"), a, b, zones="B"),
            [
                Step(f"B's ZOC starts on SR {zone_from}, just as she moves.", "rq-change-action"),
                Step("Her DEX 20 beats his 13, yet he rolls first.", "rq-zoc-priority"),
            ],
            b_changes.try_it,
        ),
        Frame(
            f"B grabs: SR {zone_from}",
            _scene("B rolls before she moves.", _persica(4, "runs"), a, b, zones="B"),
            grab.citing("rq-ruling-one-attack", "rq-attack-modifiers", "rq-success-levels"),
            grab.try_it,
        ),
        Frame(
            f"She is away: SR {zone_from}",
            _scene("Persica is 3 m clear. B has used his attack.", _persica(1, "free"), a, b),
            [Step("He has missed, and she runs into the forest.", "rq-example-escape")],
        ),
    ]
    return Example(
        "Positions, B's 55% and his roll, A's DEX, and both bandits' SIZ and weapon ranks.", frames
    )
