import json

import pytest

from calculators.cli import main
from tests.case_files import CASES, check


@pytest.mark.parametrize("case", CASES[::5], ids=str)
def test_calc_answers_as_the_cases_say(case, capsys):
    status = main(["calc", case.calculator, "--json", *case.query.split("&")])
    check(case, json.loads(capsys.readouterr().out))
    assert status == (2 if case.error else 0)


def test_calc_gives_the_verdict_first_and_cites_its_rules(capsys):
    assert main(["calc", "withdrawal", "ours=5", "theirs=3"]) == 0
    verdict, _, step, *_ = capsys.readouterr().out.splitlines()
    assert verdict.startswith("2 of you may withdraw")
    assert step.endswith("[rq-withdrawal]")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["soak", "stamina"], "field=value"),
        (["soak", "stamina=3", "stamina=4"], "given twice"),
        (["soak", "hits=4;3"], "not a number"),
        (["sock"], "no calculator"),
    ],
)
def test_calc_explains_bad_input(arguments, message, capsys):
    assert main(["calc", *arguments]) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out
