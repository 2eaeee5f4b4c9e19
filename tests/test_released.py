"""released.toml and the product agree: nothing promised is gone, and nothing public is unlisted."""

import json
import subprocess
import tomllib

import pytest

import calculators
from calculators import api, cli
from calculators.catalog import CATALOG
from calculators.core.kinds import Options
from calculators.publish.plugin import GameOptions
from calculators.publish.plugin import Options as PluginOptions
from calculators.view.links import KINDS
from tests.building import ROOT
from tests.case_files import CASES

RELEASED = tomllib.loads((ROOT / "released.toml").read_text(encoding="utf-8"))


def test_python_names():
    assert calculators.__all__ == RELEASED["python"]
    answer = calculators.run("withdrawal", {})
    assert [name for name in RELEASED["answer"] if not hasattr(answer, name)] == []


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_commands(command):
    with pytest.raises(SystemExit) as stopped:
        cli.main([command, "--help"])
    assert stopped.value.code == 0


def test_what_other_authors_write_against():
    assert api.__all__ == RELEASED["api"]
    assert list(PluginOptions()) == RELEASED["plugin-options"]
    assert list(GameOptions()) == RELEASED["game-options"]
    assert list(KINDS) == RELEASED["kinds"]


def test_run_commands():
    usage = subprocess.run([ROOT / "run"], capture_output=True, text=True).stderr
    assert {line.split()[1] for line in usage.splitlines()} == set(RELEASED["run-commands"])


def test_addresses(site):
    pages = {f"{page.parent.relative_to(site)}/".lstrip("./") for page in site.rglob("index.html")}
    files = {address for address in RELEASED["addresses"] if (site / address).is_file()}
    permalinks = {f"r/{rule}/" for rule in RELEASED["rules"] + RELEASED["readings"]}
    for_readers = {page for page in pages if not page.startswith("project/")}
    assert for_readers | files == set(RELEASED["addresses"]) | permalinks


def test_rule_ids(site):
    rules = json.loads((site / "rules.json").read_bytes())["rules"]
    assert {rule["id"] for rule in rules} == set(RELEASED["rules"])


def test_calculator_names():
    assert set(CATALOG.calculators) == set(RELEASED["calculators"])


@pytest.mark.parametrize("name", RELEASED["calculators"])
def test_fields_defaults_and_options(name):
    def as_listed(field):
        if not isinstance(field.kind, Options):
            return field.default
        return [field.default, *(option for option in field.kind.labels if option != field.default)]

    fields = {field.name: as_listed(field) for field in CATALOG.calculators[name].fields.values()}
    assert fields == RELEASED["calculators"][name]["fields"]


@pytest.mark.parametrize("name", RELEASED["calculators"])
def test_values_and_odds(name):
    cases = (case for case in CASES if case.calculator == name and not case.error)
    answers = [calculators.run(name, case.inputs) for case in cases]
    promised = RELEASED["calculators"][name]
    assert all(set(answer.values) == set(promised["values"]) for answer in answers)
    assert {odds for answer in answers for odds in answer.odds} == set(promised["odds"])
