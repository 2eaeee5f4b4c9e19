"""The examples in the maintainers' pages run."""

import doctest
import re
import shutil
import subprocess
import sys

from tests.building import ROOT, build, edit

PAGES = ROOT / "docs/project"
FILE_BLOCK = re.compile(r'^```(\w+) title="(.+?)"\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def side_of(diff, dropped):
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != dropped)


def test_adding_a_rule_a_calculator_and_a_game(checkout, tmp_path):
    for language, name, text in FILE_BLOCK.findall((PAGES / "extending.md").read_text("utf-8")):
        path = checkout / name
        if language == "diff":
            edit(path, side_of(text, "+"), side_of(text, "-"))
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    for name in ("case_files.py", "test_cases.py"):
        shutil.copy(ROOT / "tests" / name, checkout / "tests")

    cases = [sys.executable, "-m", "pytest", "-q", "-k", "duel and tails"]
    assert "1 passed" in subprocess.run(cases, cwd=checkout, capture_output=True, text=True).stdout
    done = build(checkout, tmp_path / "site")
    assert done.returncode == 0, done.stdout
    assert "You win 75% of the time." in (tmp_path / "site/coins/index.html").read_text("utf-8")
    assert "Toss your coins." in (tmp_path / "site/r/cd-duel/index.html").read_text("utf-8")


def test_the_python_example():
    failed, attempted = doctest.testfile(str(PAGES / "interfaces.md"), False, encoding="utf-8")
    assert (failed, attempted) == (0, 3)
