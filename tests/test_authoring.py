"""What an author may write, and the line that each slip gets. Nothing here needs a build."""

import pytest
from markdown import Markdown

from calculators.catalog import CATALOG
from calculators.publish import checks
from calculators.publish.authoring import read_pages
from calculators.publish.directives import PageDirectives
from calculators.publish.extension import RulesExtension
from calculators.publish.project import BuildError
from calculators.publish.prose import Prose
from calculators.publish.rulebook import Rulebook

HEADING = "## Cover {#ww-cover kind=text}"
RULE = f"{HEADING}\n\nAliases: hide, укрытие\n\nDuck first.\n"


def rendered(docs):
    """The rules of page.md, and its HTML."""
    pages = read_pages(docs)
    rulebook = Rulebook(pages, CATALOG)
    prose = {rule.id: Prose(rule, lambda r: Markdown().convert(r.markdown)) for rule in rulebook}
    checks.check_leads(prose.values())
    extension = RulesExtension(
        rulebook, lambda name, word, page: PageDirectives(page, rulebook, prose).expand(name, word)
    )
    extension.source = "page.md"
    html = Markdown(extensions=["attr_list", "pymdownx.superfences", extension])
    rules = [(rule.id, rule.title, rule.aliases, prose[rule.id].lines) for rule in rulebook]
    return rules, html.convert(pages["page.md"])


@pytest.fixture
def render(tmp_path):
    def save_and_render(text, encoding="utf-8"):
        (tmp_path / "page.md").write_bytes(text.encode(encoding))
        return rendered(tmp_path)

    return save_and_render


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + RULE,
        "\ufeff" + RULE.replace("\n", "\r\n"),
        RULE.replace("\n\n", "\n \t\n"),
        RULE.replace("}\n", "}\t\n"),
        RULE.replace(", ", "、"),
        RULE.replace(", ", "\nAliases: "),
        RULE.rstrip(),
    ],
)
def test_a_page_reads_the_same_however_it_was_saved(render, text):
    rules, html = render(text)
    assert rules == [("ww-cover", "Cover", ["hide", "укрытие"], ["Duck first."])]
    assert html == render(RULE)[1]


@pytest.mark.parametrize("encoding", ["cp1251", "cp932", "utf-16"])
def test_a_page_that_isnt_utf_8_is_named(render, encoding):
    with pytest.raises(BuildError, match=r"page\.md isn't UTF-8"):
        render(RULE, encoding)


def test_an_editors_hidden_files_are_not_pages(tmp_path):
    (tmp_path / "._page.md").write_bytes(b"\xff")
    assert read_pages(tmp_path) == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADING, "ww-cover needs a paragraph"),
        (f"{HEADING}\n\nAliases: hide\n\n## Next\n\nText.", "ww-cover needs a paragraph"),
        (f"{HEADING}\n\n<!-- later -->", "ww-cover needs a paragraph"),
        (f"{HEADING}\n\nAliases: hide\nDuck first.\n\nThen run.", "line 3: keep “Aliases:”"),
        (RULE.replace("Aliases", "aliases"), "line 3: start a line of aliases"),
        (RULE.replace("Aliases:", "**Aliases:**"), "line 3: start a line of aliases"),
        (RULE.replace("Aliases", " Alias"), "line 3: start a line of aliases"),
        ("# Page\n\nAliases: hide", "under no rule"),
        (f"Aliases: hide\n\n{RULE}", "under no rule"),
        ("::: calculator soak now", "line 1: write a directive"),
        (":: calculator soak", "line 1: write a directive"),
        (":::: calculator soak", "line 1: write a directive"),
        ("：：： calculator soak", "line 1: write a directive"),
        ("  ::: calculator soak", "line 1: write a directive"),
        ("```\ncode\n```\n\n:::", "line 5: write a directive"),
        ("::: calculator", "needs a name or an id"),
        ("::: notices all", "takes nothing"),
        ("::: calculater soak", "no directive “calculater”"),
        ("::: calculator sock", "no calculator “sock”"),
        ("::: excerpt ww-gone", "cites ww-gone"),
        ("::: rule-footer ww-gone", "cites ww-gone"),
        ("[x](#ww-gone)", "cites ww-gone"),
        (RULE + RULE, "ww-cover is defined twice"),
        (RULE.replace("=text", "=lore"), "needs a kind, as in {#ww-cover kind=house}"),
        (RULE.replace(" kind=text", ""), "needs a kind"),
        (RULE.replace("ww-", "my-"), "needs an id with its game's prefix"),
        (f"{RULE}\n### Walls\n\nStone stops all.", "“Walls” would end the rule ww-cover"),
        (RULE.replace("## ", "##"), "line 1: write a rule's heading"),
        (RULE.replace("## ", ""), "line 1: write a rule's heading"),
        (RULE.replace(" {", "{"), "line 1: write a rule's heading"),
        (RULE.replace("{", ""), "line 1: write a rule's heading"),
        (RULE.replace("}", ""), "line 1: write a rule's heading"),
    ],
)
def test_a_slip_gets_one_line_that_names_the_page(render, text, message):
    with pytest.raises(BuildError) as caught:
        render(text)
    (line,) = str(caught.value).splitlines()
    assert "page.md" in line
    assert message in line


@pytest.mark.parametrize("fence", ["```", "~~~"])
def test_code_may_show_a_slip(render, fence):
    rules, html = render(f"Write `{HEADING}`.\n\n{fence}\n{HEADING}\n:: a b c\n{fence}\n")
    assert rules == []
    assert ":: a b c" in html


def test_a_lead_takes_the_list_that_it_opens(render):
    text = f"{HEADING}\n\nYou may:\n\n- duck\n- run\n\nThen wait.\n\n## Screen\n\n::: lead ww-cover"
    ((*_, lines),), html = render(text)
    assert lines == ["You may: duck, run", "Then wait."]
    assert (html.count("<li>run</li>"), html.count("Then wait.")) == (2, 1)


def test_a_directive_needs_no_blank_lines(render):
    tight, spaced = (
        f"{RULE}## Screen\nSee:{gap}::: lead ww-cover{gap}End." for gap in ("\n", "\n\n")
    )
    assert render(tight) == render(spaced)


@pytest.mark.parametrize(
    ("meta", "rest", "message"),
    [
        ({}, "---\ndescription: Soak: how\n---\n", "isn't YAML"),
        ({"aliases": ["soak"]}, "", "needs a description"),
        ({"aliases": "soak, armor", "description": "Soak."}, "", "as a list"),
        ({"aliases": [10], "description": "Soak."}, "", "as a list"),
    ],
)
def test_faulty_front_matter_is_named(meta, rest, message):
    with pytest.raises(BuildError, match=rf"^page\.md: .*{message}"):
        checks.check_front_matter("page.md", meta, rest)
