"""Plays the case files."""

import pytest

import calculators
from calculators.catalog import CATALOG
from calculators.core.pictures import Bars
from calculators.view.data import as_data
from tests.case_files import CASES, Case, check


@pytest.mark.parametrize("case", CASES, ids=str)
def test_case(case):
    try:
        result = calculators.run(case.calculator, case.inputs)
    except calculators.InputError as error:
        result = error
    check(case, as_data(result))


def test_every_distribution_sums_to_1():
    for case in (case for case in CASES if not case.error):
        for picture in calculators.run(case.calculator, case.inputs).pictures:
            if isinstance(picture, Bars) and picture.distribution:
                assert sum(bar.chance for bar in picture.bars) == 1, f"{case}: {picture.title}"


def test_every_calculator_has_a_case_file():
    assert {case.calculator for case in CASES} == set(CATALOG.calculators)


def test_no_two_cases_share_a_name():
    assert len({str(case) for case in CASES}) == len(CASES)


@pytest.mark.parametrize(
    "wrong",
    [
        {"values": {"free": 1}},
        {"values": {"free": False}},
        {"unknown": ["free"]},
        {"odds": {"hit": "1/3"}},
        {"alternatives": []},
        {"rule": "rq-zoc"},
        {"error": "ours"},
        {"says": ["Two"]},
        {"unused": ["ours"]},
        {"never_cites": ["rq-withdrawal"]},
    ],
    ids=str,
)
def test_the_check_catches_a_wrong_result(wrong):
    result = {
        "verdict": "None of you.",
        "unused": [],
        "values": {"free": 0},
        "odds": {"hit": "1/2"},
        "steps": [{"rule": "rq-withdrawal"}],
        "alternatives": [{"switch": "rounding"}],
    }
    right = {"calculator": "withdrawal", "name": "", "query": "ours=1", "rule": "rq-withdrawal"}
    check(Case(**right), result)
    with pytest.raises(AssertionError):
        check(Case(**right | wrong), result)
