"""Each fault that must stop a build does, with a message that names it."""

import pytest

from calculators.cli import main
from tests.building import ROOT, build, edit

PAGE = "docs/werewolf/armor.md"
END = "## Rulings"


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (PAGE, END, f"[x](gone.md)\n\n{END}", "gone.md"),
        (PAGE, END, f"[x](dice.md#gone)\n\n{END}", "#gone"),
        (PAGE, END, f'<a href="../dice/#gone">x</a>\n\n{END}', "has no such anchor"),
        (PAGE, END, f"[x](#ww-gone)\n\n{END}", "cites ww-gone"),
        (PAGE, END, "## Twin {#ww-blind kind=text}", "ww-blind is defined twice"),
        (PAGE, END, "## One {#twin}\n\n## Two {#twin}", "the id twin is used twice"),
        (PAGE, END, "## New {#ww-new kind=lore}", "needs an id"),
        (PAGE, "::: calculator soak", "::: calculator sock", "no calculator “sock”"),
        (PAGE, "{#ww-stun ", "{#ww-daze ", "released rules would break: ww-stun"),
        ("calculators/werewolf/soak.py", '"ww-armor-penalty"', '"ww-gone"', "cites ww-gone"),
        (
            "calculators/site/exports.py",
            "page_url(page.source),\n        }",
            '"x/",}',
            "x/ leads nowhere",
        ),
    ],
)
def test_the_build_fails(checkout, tmp_path, path, old, new, message):
    edit(checkout / path, old, new)
    done = build(checkout, tmp_path / "site")
    assert done.returncode != 0
    assert message in done.stdout
    assert "Traceback" not in done.stdout


@pytest.mark.parametrize("name", ["thesis.txt", ".git/config"])
def test_a_folder_of_other_files_is_left_alone(tmp_path, name, capsys):
    precious = tmp_path / name
    precious.parent.mkdir(exist_ok=True)
    precious.write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "left alone" in capsys.readouterr().err
    assert "left alone" in build(ROOT, tmp_path).stdout
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [precious]
