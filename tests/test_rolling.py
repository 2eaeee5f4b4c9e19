"""Roll, and the moves that carry a total on: nothing typed is overwritten, and nothing is lost."""

import random

import pytest

from calculators import InputError, run
from calculators.catalog import CATALOG
from calculators.core import engine
from tests.sampling import samples


def roll(name, inputs, faces):
    dice = iter(faces)
    written = engine.roll(CATALOG.calculators[name], inputs, lambda _: next(dice))
    assert list(dice) == []
    return written


@pytest.mark.parametrize(
    ("name", "inputs", "faces", "written"),
    [
        ("skill-roll", {"roll": "7"}, [100], {"roll": "100"}),
        ("breakthrough", {}, [41, 8], {"controller-roll": "41", "mover-roll": "8"}),
        ("breakthrough", {"mover-roll": "special"}, [41], {"controller-roll": "41"}),
        ("obstruction", {"attack-roll": "20"}, [1, 7], {"d6": "1", "damage-roll": "8"}),
        ("obstruction", {}, [90], {"attack-roll": "90"}),
        (
            "obstruction",
            {"attack-roll": "20", "d6": "1", "damage-roll": "6", "bonus-roll": "4"},
            [90],
            {"attack-roll": "90", "d6": "", "damage-roll": ""},
        ),
        ("soak", {"armor": "2", "hits": "4 3"}, [6, 1, 10, 7], {"soaked": "1 2"}),
        ("soak", {"armor": "2", "hits": "4 3", "soaked": "0"}, [10, 7], {"soaked": "0 2"}),
        ("soak", {"hits": "4", "ones-on-damage": "cancel"}, [6, 1], {"soaked": "0"}),
        ("dice-pool", {"dice": "3", "rolled": "7"}, [2, 1], {"rolled": "7 2 1"}),
        ("dice-pool", {"dice": "2", "specialty": "reroll"}, [10, 3, 1], {"rolled": "10 3 1"}),
        (
            "attack",
            {"dice": "2", "damage-dice": "1", "attack-roll": "6 9"},
            [7, 1, 2, 3],
            {"damage-roll": "7 1", "soak-roll": "2 3"},
        ),
        (
            "attack",
            {"automatic": "yes", "damage-dice": "3", "armor": "0"}
            | {"given-as": "successes", "ones-on-damage": "cancel"},
            [7, 1, 8],
            {"damage-roll": "1"},
        ),
    ],
)
def test_roll_adds_the_missing_dice_or_else_rerolls(name, inputs, faces, written):
    assert roll(name, inputs, faces) == written


@pytest.mark.parametrize(
    "name", [name for name in CATALOG.calculators if CATALOG.calculators[name].roll_fields]
)
def test_rolling_one_blanked_die_again_leaves_the_others(name):
    calculator, rng = CATALOG.calculators[name], random.Random(name)
    for inputs in samples(name, 60):
        typed = [field for field in calculator.roll_fields if inputs[field]]
        if typed:
            inputs[typed.pop()] = ""
            written = engine.roll(calculator, inputs, lambda sides: rng.randint(1, sides))
            assert written.keys().isdisjoint(typed), inputs


def test_roll_refuses_to_overwrite_what_it_cannot_read():
    with pytest.raises(InputError) as refused:
        roll("dice-pool", {"rolled": "7 8 x"}, [])
    assert refused.value.field == "rolled"


HURT = {"stamina": "3", "armor": "4", "creature": "garou", "wounds": "1", "already-lost": "2"}
TURNS = {
    "soak": HURT | {"hits": "4", "soaked": "1"},
    "attack": HURT
    | {"given-as": "successes", "attack-roll": "1", "damage-roll": "4", "soak-roll": "1"},
}


@pytest.mark.parametrize("name", TURNS)
@pytest.mark.parametrize(
    ("move", "this_turn", "earlier"), [("another_hit", "5", "1"), ("new_turn", "0", "6")]
)
def test_a_move_carries_the_levels_lost_and_clears_the_dice(name, move, this_turn, earlier):
    after = TURNS[name] | engine.move(CATALOG.calculators[name], TURNS[name], move)
    assert (after["already-lost"], after["wounds"]) == (this_turn, earlier)
    assert {after[field] for field in CATALOG.calculators[name].roll_fields} == {""}


@pytest.mark.parametrize("name", TURNS)
def test_a_move_waits_for_the_dice(name):
    with pytest.raises(InputError, match="dice first"):
        engine.move(CATALOG.calculators[name], {}, "another_hit")


def follow(answer, label):
    (handover,) = (each for each in answer.handovers if str(each.label).startswith(label))
    return handover.inputs, run(handover.calculator, handover.inputs)


@pytest.mark.parametrize("name", TURNS)
def test_the_stunned_target_reaches_the_next_attack_whole(name):
    _, difficulty = follow(run(name, TURNS[name]), "Attack on the stunned")
    inputs, _ = follow(difficulty, "On to damage")
    expected = {"difficulty": 4, "stamina": 3, "armor": 4, "creature": "garou", "wounds": 6}
    assert expected.items() <= inputs.items()


def test_your_next_turn_counts_the_wounds_of_earlier_turns():
    inputs, _ = follow(run("soak", {"wounds": 3, "hits": 3, "soaked": 1}), "Your next turn")
    assert inputs["wounds"] == 5


STUNS = {
    "soak": {"creature": "garou", "hits": "6", "soaked": "1"},
    "attack": {"given-as": "successes", "attack-roll": "1", "damage-roll": "5", "soak-roll": "0"},
}
MISS = {"attack-roll": "0"}


def after_new_turn(name, inputs):
    return inputs | engine.move(CATALOG.calculators[name], inputs, "new_turn")


@pytest.mark.parametrize("name", STUNS)
def test_a_stun_holds_through_the_new_turn_and_no_longer(name):
    stunned = after_new_turn(name, STUNS[name])
    answer = run(name, stunned)
    assert "stunned this turn" in answer.verdict
    assert "not stunned" not in answer.verdict
    _, difficulty = follow(answer, "Attack on the stunned, this turn")
    assert difficulty.values["difficulty"] == 4
    recovered = after_new_turn(name, stunned | (MISS if name == "attack" else {}))
    assert "stunned this turn" not in run(name, recovered).verdict


def test_the_stunned_are_offered_no_roll():
    answer = run("soak", after_new_turn("soak", STUNS["soak"]))
    assert follow(answer, "Your")[1].values["allowed"] is False


@pytest.mark.parametrize(("usual", "eased"), [("6", "4"), ("3", "2")])
def test_a_stun_eases_the_attack_once_and_only_while_it_lasts(usual, eased):
    odds = run("attack", {"difficulty": eased}).odds
    assert run("attack", {"difficulty": usual, "stunned-now": "yes"}).odds == odds
    first = after_new_turn("attack", STUNS["attack"] | {"difficulty": usual})
    second = after_new_turn("attack", first | STUNS["attack"])
    assert (first["difficulty"], second["difficulty"]) == (eased, eased)
    assert run("attack", second).odds == odds
    assert after_new_turn("attack", second | MISS)["difficulty"] == usual


def test_the_attackers_own_figures_come_back_from_difficulty():
    blow = run("attack", STUNS["attack"] | {"dice": "9", "difficulty": "7"})
    inputs, _ = follow(follow(blow, "Attack on the stunned")[1], "On to damage")
    expected = {"dice": 9, "difficulty": 5, "usual-difficulty": 7, "already-lost": 0}
    assert expected.items() <= inputs.items()


def back_from_attack(asked, **edits):
    """The next turn's difficulty, after a stunning blow that was worked out from `asked`."""
    blow, _ = follow(run("difficulty", asked), "On to damage")
    return follow(run("attack", blow | STUNS["attack"] | edits), "Attack on the stunned, next")


@pytest.mark.parametrize("base", [2, 6, 10])
@pytest.mark.parametrize(
    "lasting",
    [
        {"target-held": "partly"},
        {"target-down": "no-actions"},
        {"target-down": "with-actions"},
        {"blind": True, "armor-penalty": 2, "wounds": 4},
    ],
    ids=str,
)
def test_each_modifier_comes_back_from_attack_as_itself_and_not_in_the_base(base, lasting):
    asked = {"base": base, "dice": 8, **lasting}
    inputs, _ = back_from_attack(asked)
    assert asked.items() <= inputs.items()


def test_attack_shows_what_difficulty_counted_and_does_not_count_it_again():
    asked = run("difficulty", {"dice": 8, "blind": True, "wounds": 4})
    _, blow = follow(asked, "On to damage")
    assert blow.odds["hit"] == asked.odds["success"]
    assert "You are blind: +2. That is counted already." in [step.text for step in blow.steps]
    assert not blow.unused


def test_nothing_typed_for_an_earlier_blow_shows_through_either_handover():
    """The page lays a handover over what was last typed in its calculator."""
    earlier = {"base": 8, "dice": 9, "blind": True, "gift": True, "changed": "from-other"}
    earlier |= {"armor-penalty": 2, "dexterity": False, "wounds": 3, "target-held": "partly"}
    earlier |= {"target-down": "no-actions"}
    old_blow, _ = follow(run("difficulty", earlier), "On to damage")
    blow, _ = follow(run("difficulty", {"blind": True, "armor-penalty": 1}), "On to damage")
    stun = run("attack", old_blow | blow | STUNS["attack"])
    inputs, _ = follow(stun, "Attack on the stunned")
    assert run("difficulty", earlier | inputs).verdict.startswith(
        f"Difficulty {6 + 2 + 1 - 2}: 6 dice"
    )


def test_a_change_of_action_does_not_last_into_the_next_turn():
    _, difficulty = back_from_attack({"base": 6, "changed": "from-other"})
    assert difficulty.values["difficulty"] == 6 - 2
    for base in 6, 10:
        blow, _ = follow(run("difficulty", {"base": base, "changed": "from-other"}), "On to damage")
        missed = engine.texts(blow) | {"given-as": "successes"} | MISS
        assert after_new_turn("attack", missed)["difficulty"] == str(base)


def test_a_difficulty_corrected_in_attack_moves_the_base_that_comes_back():
    inputs, _ = back_from_attack({"base": 6, "target-held": "partly"}, difficulty=5)
    assert (inputs["base"], inputs["target-held"]) == (7, "partly")


def test_wounds_handed_on_before_the_soak_roll_are_called_the_fewest():
    answer = run("soak", {"stamina": 3, "armor": 2, "hits": 6})
    inputs, _ = follow(answer, "Attack on the stunned, next turn, at their fewest wounds")
    assert inputs["target-wounds"] == 6 - 2


@pytest.mark.parametrize(
    ("roll", "dice"), [("defence-roll", "Defense dice"), ("damage-roll", "Damage dice")]
)
def test_a_roll_of_no_dice_names_the_conflict_unless_it_is_left_over(roll, dice):
    inputs = {"damage-dice": "0", roll: "8 9"}
    with pytest.raises(InputError, match=f"“{dice}” is 0") as refused:
        run("attack", inputs | {"attack-roll": "7 2 2 2 2 3"})
    assert refused.value.field == roll
    assert roll in run("attack", inputs | {"attack-roll": "2 2 2 2 2 3"}).unused


@pytest.mark.parametrize(
    ("asked", "stunned", "recovered"),
    [
        ({"target-held": "partly"}, 6 - 4, 6 - 2),
        ({"target-held": "partly", "stacking": "once"}, 6 - 2, 6 - 2),
        ({"target-down": "with-actions"}, 6 - 4, 6),
        ({"target-down": "with-actions", "stacking": "once"}, 6 - 2, 6),
        ({"target-down": "no-actions"}, 6 - 4, 6),
        ({"target-down": "no-actions", "stacking": "once"}, 6 - 2, 6),
        ({"base": 9, "blind": True, "armor-penalty": 2}, 10, 10),
        ({"base": 9, "blind": True, "changed": "from-other"}, 9 + 2 - 2, 10),
    ],
    ids=str,
)
def test_each_new_turn_has_the_difficulty_that_the_rules_give(asked, stunned, recovered):
    blow, _ = follow(run("difficulty", asked), "On to damage")
    inputs = engine.texts(blow) | {"stacking": asked.get("stacking", "stack")} | STUNS["attack"]
    second = after_new_turn("attack", inputs)
    third = after_new_turn("attack", second | STUNS["attack"])
    assert (second["difficulty"], third["difficulty"]) == (str(stunned), str(stunned))
    assert after_new_turn("attack", third | MISS)["difficulty"] == str(recovered)
    assert after_new_turn("attack", inputs | MISS)["difficulty"] == str(recovered)


def test_a_stun_on_a_held_target_follows_the_ruling_and_offers_the_other():
    answer = run("attack", {"difficulty": 4, "counted-held": True, "stunned-now": True})
    assert answer.odds == run("attack", {"difficulty": 2}).odds
    assert "ww-ruling-stacking" in [step.rule for step in answer.steps]
    (once,) = (other for other in answer.alternatives if other.switch == "stacking")
    assert run("attack", {"difficulty": 4}).verdict in once.verdict


@pytest.mark.parametrize("stacking", ["stack", "once"])
@pytest.mark.parametrize("down", ["no", "with-actions", "no-actions"])
@pytest.mark.parametrize("held", ["no", "partly"])
def test_the_steps_of_an_attack_on_the_stunned_add_up_to_its_difficulty(held, down, stacking):
    asked = {"target-held": held, "target-down": down, "target-stunned": True}
    inputs, _ = follow(run("difficulty", asked | {"stacking": stacking}), "On to damage")
    working = " ".join(str(s.text) for s in run("attack", inputs | {"stacking": stacking}).steps)
    eased = 2 if stacking == "stack" and (held, down) != ("no", "no") else 4
    assert f"at difficulty {eased}," in working
    assert 6 - 2 * working.count(": −2.") == eased
    assert "can get up" not in working
    assert "entered stands" not in working


def test_a_stunned_difficulty_that_the_rules_do_not_give_is_used_and_called_out():
    answer = run("attack", {"stunned-now": True, "usual-difficulty": 6, "difficulty": 5})
    assert answer.odds == run("attack", {"difficulty": 5}).odds
    assert "That gives 4, but the difficulty entered stands." in [s.text for s in answer.steps]


@pytest.mark.parametrize("wounds", [0, 6])
def test_an_automatic_hit_hands_on_the_roll_for_when_the_hold_breaks(wounds):
    old, _ = follow(run("difficulty", {"target-down": "no-actions", "blind": True}), "On to damage")
    asked = {"target-held": "fully", "target-stunned": True, "dice": 5, "wounds": wounds}
    inputs, _ = follow(run("difficulty", asked), "On to damage")
    freed = run("attack", old | inputs | {"automatic": False})
    assert freed.odds == run("attack", {"dice": 6 if wounds else 5, "difficulty": 6 - 2}).odds


@pytest.mark.parametrize("earlier", [{"wounds": 7}, {"wounds": 4, "already-lost": 3}], ids=str)
@pytest.mark.parametrize("dice", [{}, STUNS["attack"]], ids=["odds", "rolled"])
def test_the_verdict_opens_with_a_target_who_was_out_before_the_blow(earlier, dice):
    verdict = run("attack", earlier | dice).verdict
    assert verdict.startswith("The target is Incapacitated already.")
    assert "That leaves" not in verdict


def test_a_turn_ends_without_another_blow():
    struck = STUNS["attack"] | engine.move(
        CATALOG.calculators["attack"], STUNS["attack"], "another_hit"
    )
    second = after_new_turn("attack", struck)
    third = after_new_turn("attack", second)
    carried = ("wounds", "already-lost", "stunned-now", "difficulty")
    assert [second[name] for name in carried] == ["5", "0", "yes", "4"]
    assert [third[name] for name in carried] == ["5", "0", "no", "6"]
    with pytest.raises(InputError, match="dice first"):
        after_new_turn("attack", {"given-as": "successes", "attack-roll": "1"})
