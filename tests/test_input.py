"""What people really type is read, and all else is refused with its cause and its range."""

from fractions import Fraction

import pytest

from calculators import InputError, run
from calculators.catalog import CATALOG
from calculators.core.dice import Dice
from calculators.runequest.rules.d100 import Level


def read(place, text):
    calculator, field = place.split()
    return CATALOG.calculators[calculator].fields[field].read(text)


READABLE = {
    "skill-roll chance": {
        65: [
            "65",
            " 65 ",
            "65%",
            "65 %",
            "+65",
            "６５",
            "６５％",
            "＋６５",
            "065",
            "65.0",
            "\u200b65\xa0",
            "\u202a65\u202c",
            "\u206865\u2069",
            "55+10",
            "85% − 10% - 10",
            "75 + -10",
        ],
        -5: ["-5", "−5", "–5", "－５", "ー５", "- 5"],
        -100: ["-100"],
        1000: ["1000"],
    },
    "skill-roll roll": {
        100: ["00", "100", "００", "00%"],
        8: ["08", "8", "08%"],
        Level.SPECIAL: ["special", " SPECIAL", "Ｓｐｅｃｉａｌ"],
        None: ["", "  "],
    },
    "strike-ranks distance": {
        5: ["5", "5 m", "5M", "５ｍ", "5 м", "5 metres", "5メートル"],
        Fraction(1, 2): ["0.5", "0,5", ",5", ".5", "０．５", "０，５", "0。5", "0,500"],
    },
    "strike-ranks dex-sr": {2: ["2", "+2", "２", "02"]},
    "strike-ranks surprised": {True: ["yes", "TRUE", "1", "１"], False: ["No", "false", "0"]},
    "obstruction damage": {
        Dice((6,)): ["d6", "D6", "1d6", "1к6", "1в6", "1Д6", "１Ｄ６", "+1d6", "1 d 6"],
        Dice((6,), 2): ["1D6+2", "2+1d6", "1d6 + 2", "1+d6+1", "１ｄ６＋２"],
        Dice((-4,)): ["-1d4", "−d4"],
        Dice((8, 4, 4), -1): ["1d8-1+2d4"],
        Dice((6,), -1): ["1d6 + -1", "1d6+-1"],
        Dice((), 7): ["7"],
    },
    "soak hits": {(4, 3): ["4,3", "4 3", "4, 3", "4 , 3,", "４、３、", "４　３", "4\n3", "４，３"]},
    "dice-pool rolled": {(1, 7, 10): ["1 7 0", "[1, 7, 10]", "(1,7,0)", "【１、７、０】"]},
    "soak creature": {"garou": ["garou", " Garou "]},
    "soak lethal-soak": {"armor-only": ["ARMOR-ONLY", "armour-only", "armor–only"]},
    "difficulty changed": {"no": ["no", "false", "0"]},
}


@pytest.mark.parametrize(
    ("place", "text", "value"),
    [
        (place, text, value)
        for place, values in READABLE.items()
        for value, texts in values.items()
        for text in texts
    ],
)
def test_what_people_type(place, text, value):
    assert read(place, text) == value


@pytest.mark.parametrize(
    ("place", "text", "cause", "range_"),
    [
        ("skill-roll chance", "", "can't be empty", "−100 to 1000"),
        ("skill-roll chance", "6 5", "space or underscore", "−100 to 1000"),
        ("skill-roll chance", "6_5", "space or underscore", "−100 to 1000"),
        ("skill-roll chance", "1001", "too high", "−100 to 1000"),
        ("skill-roll chance", "-101", "too low", "−100 to 1000"),
        ("skill-roll chance", "6,5", "not a whole number", "−100 to 1000"),
        ("skill-roll chance", "1,000", "thousands or decimals", "−100 to 1000"),
        ("skill-roll chance", "1e2", "not a number", "−100 to 1000"),
        ("skill-roll chance", "2²", "not a number", "−100 to 1000"),
        ("skill-roll chance", "5 m", "not a number", "−100 to 1000"),
        ("skill-roll chance", "0" * 401, "longer than 400", "−100 to 1000"),
        ("skill-roll roll", "0", "too low", "1 to 100"),
        ("skill-roll roll", "great", "not a number", "special or critical"),
        ("strike-ranks speed", "0", "too low", "0.1 to 100"),
        ("strike-ranks distance", "nan", "not a number", "0 to 1000"),
        ("strike-ranks dex-sr", "5", "not an option", "1, 2, 3 or 4"),
        ("obstruction damage", "1d6 2", "not a whole number or dice", "100 dice"),
        ("obstruction damage", "1d6+", "not a whole number or dice", "100 dice"),
        ("obstruction damage", "60d6+41d4", "from 1 to 100 dice", "100 dice"),
        ("obstruction damage", "1d0", "2 to 100 sides", "100 dice"),
        ("soak hits", "4,,3", "empty entry", "0 to 100"),
        ("soak hits", "1 " * 21, "21 entries", "up to 20"),
        ("soak hits", "4 101", "too high", "0 to 100"),
        ("skill-roll chance", "65+", "not a number", "−100 to 1000"),
        ("skill-roll chance", "999+2", "too high", "−100 to 1000"),
        ("soak hits", "4+3", "not a number", "0 to 100"),
        ("soak kind", "acid", "not an option", "radiation or unsoakable"),
        ("dice-pool dice", "101", "too high", "1 to 100"),
    ],
)
def test_a_refusal_names_the_cause_and_the_range(place, text, cause, range_):
    with pytest.raises(InputError) as refused:
        read(place, text)
    assert refused.value.field == place.split()[1]
    assert cause in str(refused.value)
    assert range_ in str(refused.value)


@pytest.mark.parametrize(
    ("name", "inputs", "field"),
    [
        ("soak", {"stamnia": "3"}, "stamnia"),
        ("soak", {"rounding": "up"}, "rounding"),
        ("soak", {"stamina": "3", "Stamina": "4"}, "stamina"),
        ("breakthrough", {"method": "dodge", "knockback": "maybe"}, "knockback"),
        ("sock", {}, "name"),
    ],
)
def test_unknown_repeated_and_unused_fields_are_checked(name, inputs, field):
    with pytest.raises(InputError) as refused:
        run(name, inputs)
    assert refused.value.field == field


def test_every_bad_field_is_reported_at_once():
    with pytest.raises(InputError) as refused:
        run("soak", {"stamina": "x", "armor": "2", "hits": ""})
    assert [error.field for error in (refused.value, *refused.value.others)] == ["stamina", "hits"]


def test_a_valid_field_that_does_not_apply_is_named():
    answer = run("breakthrough", {"knockback": "yes"})
    assert (answer, answer.unused) == (run("breakthrough", {}), ["knockback"])


def test_run_takes_pythons_own_values():
    given = {"stamina": 4, "hits": [5, 3], "soaked": None, "weak-form": False}
    assert run("soak", given) == run("soak", {"stamina": "4", "hits": "5 3"})
