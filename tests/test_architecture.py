"""Imports run one way, and the browser's Python needs nothing but the standard library."""

import sys

import pytest

from calculators.catalog import GAMES
from calculators.site.runtime import imports_of, shipped_sources
from tests.building import ROOT

GAME_NAMES = {game.name for game in GAMES}
MAY_IMPORT = {
    "core": {"core"},
    **{game: {"core", game} for game in GAME_NAMES},
    "catalog.py": {"core", *GAME_NAMES},
    "view": {"core", "catalog", "view"},
    "__init__.py": {"core", "catalog"},
}


@pytest.mark.parametrize("path", shipped_sources())
def test_shipped_code_imports_only_downwards(path):
    imported = [module.split(".") for module in imports_of((ROOT / path).read_bytes())]
    assert {parts[0] for parts in imported} <= {"calculators", *sys.stdlib_module_names}
    layers = {parts[1] for parts in imported if parts[0] == "calculators"}
    assert layers <= MAY_IMPORT[path.split("/")[1]]


def test_one_file_imports_mkdocs():
    importers = {
        path.name
        for path in (ROOT / "calculators").rglob("*.py")
        if any(module.startswith("mkdocs") for module in imports_of(path.read_bytes()))
    }
    assert importers == {"plugin.py"}
