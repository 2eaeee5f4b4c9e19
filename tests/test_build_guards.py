"""A fault stops the build with a message that names it, and the last good site stays."""

import time
from pathlib import Path

import pytest

from calculators.cli import main
from calculators.publish.output import Draft
from calculators.publish.project import BuildError
from tests.building import MKDOCS, ROOT, build, edit
from tests.serving import fetch_when, serving

PAGE = "docs/werewolf/armor.md"
END = "## Rulings"


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_text()
        for path in folder.rglob("*")
    }


def publish(folder, files):
    draft = Draft(folder)
    try:
        for name, text in files.items():
            (draft.path / name).write_text(text)
        draft.publish()
    finally:
        draft.discard()


@pytest.fixture
def last_site(tmp_path):
    publish(tmp_path / "site", {"index.html": "good", "old.html": "good"})
    return tmp_path / "site"


# One case for each stage that can fail, and each check's place in it. The last two build in full.
FAULTS = {
    "released": ([(PAGE, "{#ww-stun ", "{#ww-daze ")], ["released rules would break: ww-stun"]),
    "toml": ([("released.toml", "rules = [", "rules = ")], ["released.toml: "]),
    "code": (
        [("calculators/werewolf/questions/soak.py", '"ww-armor-penalty"', '"ww-gone"')],
        ["soak.py cites ww-gone"],
    ),
    "empty rule": (
        [(PAGE, END, f"## New {{#ww-new kind=text}}\n\n::: calculator soak\n\n{END}")],
        ["armor.md: ww-new needs a paragraph"],
    ),
    "front matter": (
        [(PAGE, "description: ", "description: Note: ")],
        ["armor.md: the front matter"],
    ),
    "finished site": (
        [
            ("mkdocs.yml", "languages: [ja, ru]", "languages: []"),
            (PAGE, END, f'<a href="../dice/#gone">x</a>\n\n{END}'),
            (PAGE, END, f"[x](gone.md) [x](dice.md#lost)\n\n{END}"),
            (PAGE, END, f"## One {{#twin}}\n\n## Two {{#twin}}\n\n{END}"),
            ("calculators/publish/exports.py", '"url": page_url(page.source)', '"url": "x/"'),
        ],
        [
            "#gone has no such anchor",
            "#lost has no such anchor",
            "gone.md leads nowhere",
            "the id twin is used twice",
            "x/ leads nowhere",
        ],
    ),
    "strict mode": ([("mkdocs.yml", "  - glossary.md\n", "")], ["glossary.md", "strict mode"]),
}


@pytest.mark.parametrize(("edits", "messages"), FAULTS.values(), ids=FAULTS)
def test_the_build_fails_and_keeps_the_last_site(checkout, last_site, edits, messages):
    before = contents(last_site)
    for path, old, new in edits:
        edit(checkout / path, old, new)
    done = build(checkout, last_site)
    assert done.returncode != 0
    assert [message for message in messages if message not in done.stdout] == []
    assert "Traceback" not in done.stdout
    assert contents(last_site) == before


def test_a_page_that_cant_be_opened_is_named(checkout, last_site):
    (checkout / "docs/moved.md").symlink_to("gone.md")
    assert build(checkout, last_site).stdout.endswith("moved.md: No such file or directory.\n")


def test_serve_names_a_slip_and_recovers_with_a_page_from_windows(checkout, tmp_path):
    page, log = checkout / PAGE, tmp_path / "log"
    text = page.read_text("utf-8").replace(END, f"Saved in Notepad.\n\n{END}", 1)
    with log.open("w") as errors, serving(MKDOCS, cwd=checkout, stderr=errors) as address:
        page.write_text(text, encoding="utf-16")
        deadline = time.monotonic() + 60
        while "armor.md isn't UTF-8" not in log.read_text():
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        page.write_text(text, encoding="utf-8-sig", newline="\r\n")
        fetch_when(f"{address}werewolf/armor/", lambda html: "<p>Saved in Notepad.</p>" in html)
    assert "Traceback" not in log.read_text()


def test_a_new_site_replaces_all_but_hidden_files(last_site):
    (last_site / ".nojekyll").touch()
    (Draft(last_site).path / "killed.html").touch()
    publish(last_site, {"index.html": "new"})
    assert contents(last_site).keys() == {".nojekyll", ".table-rulings", "index.html"}
    assert contents(last_site)["index.html"] == "new"


def test_a_site_that_cant_be_replaced_whole_is_put_back(last_site, monkeypatch):
    before, rename = contents(last_site), Path.rename

    def refuse_one(path, target):
        if path.name == "locked.html":
            raise PermissionError(13, "Permission denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse_one)
    with pytest.raises(BuildError, match="Permission denied"):
        publish(last_site, {"index.html": "new", "locked.html": "new"})
    assert contents(last_site) == before


@pytest.mark.parametrize("name", ["thesis.txt", ".git/config"])
def test_a_folder_of_other_files_is_left_alone(tmp_path, name, capsys):
    precious = tmp_path / name
    precious.parent.mkdir(exist_ok=True)
    precious.write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "left alone" in capsys.readouterr().err
    assert "left alone" in build(ROOT, tmp_path).stdout
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [precious]
