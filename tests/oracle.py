"""The Werewolf rolls, modelled in icepool. It shares no code with the calculators.

Arguments are the calculators' fields and switches, with `_` for `-` and Python values for text.
"""

from icepool import Again, Die, Vector, d10


def pool(dice, difficulty=6, *, ones_cancel=True):
    """The successes left on a plain roll."""
    die = d10.map(lambda face: (face >= difficulty) - (ones_cancel and face == 1))
    return (dice @ die).clip(0, None)


def _successes_and_ones(dice, difficulty, specialty, rerolls):
    """The successes rolled and the 1s that count, following each 10 through so many rerolls."""
    plain = {face: int(face >= difficulty) for face in range(1, 10)}
    reroll = d10.map(plain | {10: 1 + Again}, again_depth=rerolls, again_end=0)
    ten = {"none": Die([1]), "double": Die([2]), "reroll": 1 + reroll}[specialty]
    faces = {face: Vector([successes, int(face == 1)]) for face, successes in plain.items()}
    return dice @ d10.map(faces | {10: ten.map(lambda successes: Vector([successes, 0]))})


def pool_successes(*, dice, difficulty, willpower=False, specialty="none", up_to):
    """The successes that count, with `up_to` standing for that many or more.

    Rerolls have no end, but this is exact: a run of `dice + up_to` tens reaches `up_to` even if
    every other die is a 1, so nothing after it matters.
    """
    roll = _successes_and_ones(dice, difficulty, specialty, rerolls=dice + up_to)
    left = roll.map(lambda successes, ones: max(0, successes - ones), star=True)
    return (left + int(willpower)).clip(None, up_to)


def pool_odds(*, dice, difficulty, willpower=False, specialty="none"):
    def result(successes, ones):
        if willpower or successes > ones:
            return "success"
        return "botch" if ones and not successes else "failure"

    roll = _successes_and_ones(dice, difficulty, specialty, rerolls=dice).map(result, star=True)
    return {name: roll.probability(name) for name in ("success", "failure", "botch")}


def soak_dice(
    *,
    stamina,
    armor,
    kind,
    creature="human",
    weak_form=False,
    armor_applies=None,
    lethal_soak="by-creature",
):
    garou = creature == "garou"
    stamina_soaks = {
        "bashing": True,
        "lethal": garou and lethal_soak == "by-creature",
        "aggravated": garou and not weak_form,
        "fire": garou and not weak_form,
    }.get(kind, False)
    if armor_applies is None:
        armor_applies = kind in ("aggravated", "silver")
    return stamina * stamina_soaks + armor * (kind in ("bashing", "lethal") or armor_applies)


def soak_losses(*, hits, already_lost=0, ones_on_damage="ignored", **target):
    """The levels lost over the turn, with a soak roll for each hit."""
    soak = pool(soak_dice(**target), ones_cancel=ones_on_damage == "cancel")
    return sum(((hit - soak).clip(0, None) for hit in hits), Die([already_lost]))


def soak_odds(**inputs):
    return {"stunned": soak_losses(**inputs).probability(">", inputs["stamina"])}


def exchange(
    *,
    dice,
    difficulty,
    damage_dice,
    automatic=False,
    defence_dice=0,
    already_lost=0,
    ones_on_damage="ignored",
    **target,
):
    """The attack's successes over the defence's, and the levels lost over the turn."""
    margin = Die([1]) if automatic else pool(dice, difficulty) - pool(defence_dice)
    damage_pool = margin.map(lambda left: damage_dice + left - 1 if left > 0 else 0)
    ones_cancel = ones_on_damage == "cancel"
    damage = pool(damage_pool, ones_cancel=ones_cancel)
    soak = pool(soak_dice(**target), ones_cancel=ones_cancel)
    return margin, already_lost + (damage - soak).clip(0, None)


def attack_odds(**inputs):
    margin, lost = exchange(**inputs)
    return {
        "hit": margin.probability(">", 0),
        "wounded": lost.probability(">", inputs.get("already_lost", 0)),
        "stunned": lost.probability(">", inputs["stamina"]),
    }
