"""What holds for every calculator, over seeded inputs."""

import json
import random
from fractions import Fraction
from urllib.parse import parse_qsl, urlencode

import pytest
from bs4 import BeautifulSoup

from calculators import InputError, run
from calculators.catalog import CALCULATORS
from calculators.core import engine
from calculators.core.pictures import Bars
from calculators.core.words import percent
from calculators.view.bridge import Bridge
from tests.sampling import changed, samples

every_calculator = pytest.mark.parametrize("name", CALCULATORS)
FIELDS = [(name, field) for name, calculator in CALCULATORS.items() for field in calculator.fields]
SCRAPS = [
    *"0125-+,.%dкm、５²٣½_e",
    *["00", "10", "100", "1000", "999999", "yes", "special", "hard"],
    *["", " ", "\0", "\n", "\ud800", "İ", "🎲", "<b>", '"', "&", "{0}", "9" * 399],
]


@pytest.fixture(scope="module")
def respond(site):
    bridge = Bridge("/", next(site.glob("assets/*/citations.json")).read_text(encoding="utf-8"))

    def respond(name, inputs):
        request = {"name": name, "inputs": list(inputs.items()), "rulings": {}, "roll": False}
        return json.loads(bridge.respond(json.dumps(request)))

    return respond


@every_calculator
def test_arbitrary_text_gets_an_answer_or_an_input_error(name):
    rng, outcomes = random.Random(name), set()
    for inputs in samples(name, 300):
        for field in rng.sample(list(inputs), rng.randint(1, 2)):
            noise = [*SCRAPS, chr(rng.randrange(0x3000)), inputs[field]]
            inputs[field] = "".join(rng.choices(noise, k=rng.choice([1, 1, 2, 5])))
        try:
            outcomes.add(run(name, inputs).verdict[-1])
        except InputError as error:
            outcomes.add("refused" if error.field in inputs else error.field)
    assert outcomes == {".", "refused"}


@pytest.mark.parametrize(("name", "field"), FIELDS)
def test_every_field_and_switch_changes_the_answer(name, field):
    rng = random.Random(field)
    pairs = ((inputs, changed(name, inputs, field, rng)) for inputs in samples(name, 600))

    def shown(inputs):
        answer = run(name, inputs)
        return answer.verdict, answer.values, answer.odds, answer.steps, answer.pictures

    assert any(shown(before) != shown(after) for before, after in pairs if after)


@every_calculator
def test_odds_ignore_the_dice_and_distributions_sum_to_one(name):
    for inputs in samples(name, 40):
        answer = run(name, inputs)
        assert (
            answer.odds == run(name, inputs | dict.fromkeys(CALCULATORS[name].roll_fields, "")).odds
        )
        for picture in answer.pictures:
            if isinstance(picture, Bars) and picture.distribution:
                assert sum(bar.chance for bar in picture.bars) == 1


@every_calculator
def test_an_alternative_is_shown_just_when_the_other_reading_differs(name):
    for inputs in samples(name, 40):
        answer = run(name, inputs)
        expected = []
        for switch in CALCULATORS[name].switches:
            (option,) = set(switch.readings) - {inputs[switch.name]}
            flipped = inputs | {switch.name: option}
            try:
                other = run(name, flipped)
            except InputError:
                other = run(name, flipped | dict.fromkeys(CALCULATORS[name].roll_fields, ""))
            if (other.verdict, other.values) != (answer.verdict, answer.values):
                expected.append((switch.name, option, other.verdict))
        assert list(answer.alternatives) == expected


@every_calculator
def test_every_link_and_button_in_an_answer_leads_to_an_answer(name, respond):
    for inputs in samples(name, 12):
        page = BeautifulSoup(respond(name, inputs)["html"], "html.parser")
        for link in page.select("a.onward"):
            path, _, query = link["href"].partition("?")
            assert respond(path.split("/")[2], dict(parse_qsl(query)))["problems"] == []
        for button in page.select("[data-set]")[:3]:
            assert respond(name, inputs | json.loads(button["data-set"]))["problems"] == []


@every_calculator
def test_inputs_survive_a_query_string(name):
    for inputs in samples(name, 10):
        linked = dict(parse_qsl(urlencode(inputs)))
        assert run(name, linked) == run(name, inputs)


@pytest.mark.parametrize(
    ("name", "inputs", "faces", "written"),
    [
        ("skill-roll", {"roll": "junk"}, [100], {"roll": "100"}),
        ("breakthrough", {}, [41, 8], {"controller-roll": "41", "mover-roll": "8"}),
        ("soak", {"armor": "2", "hits": "4 3"}, [6, 1, 10, 7], {"soaked": "1 2"}),
        ("soak", {"hits": "4", "ones-on-damage": "cancel"}, [6, 1], {"soaked": "0"}),
        (
            "dice-pool",
            {"dice": "2", "specialty": "reroll"},
            [10, 3, 10, 1],
            {"rolled": "10 3 10 1"},
        ),
    ],
)
def test_roll_writes_the_faces_that_came_up(name, inputs, faces, written):
    dice = iter(faces)
    assert engine.roll(CALCULATORS[name], inputs, lambda _: next(dice)) == written


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (Fraction(0), "0%"),
        (Fraction(1, 10**400), "<0.1%"),
        (Fraction(1, 1000), "0.1%"),
        (Fraction(1, 16), "6.3%"),
        (Fraction(1, 2), "50%"),
        (Fraction(999, 1000), "99.9%"),
        (Fraction(9996, 10000), ">99.9%"),
        (Fraction(1), "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_show_as_such(chance, shown):
    assert percent(chance) == shown
