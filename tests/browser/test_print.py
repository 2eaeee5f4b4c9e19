"""What comes out on paper."""

import unicodedata
from io import BytesIO

import pytest
from pypdf import PdfReader

from calculators.catalog import GAMES

COLORS = """() => [...document.querySelectorAll("body, .page *")].map((element) => {
  const { color, backgroundColor, borderColor, fill, stroke } = getComputedStyle(element);
  return [element.tagName, color, backgroundColor, borderColor, fill, stroke].join();
})"""


def letters(text):
    """Some fonts print “ffi” as one character."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def printed(reader, paper="A4"):
    """The letters on each sheet."""
    sheets = PdfReader(BytesIO(reader.page.pdf(format=paper))).pages
    return [letters(sheet.extract_text()) for sheet in sheets]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_screen_prints_on_one_page(reader, game, paper):
    reader.open(f"{game.name}/screen/")
    (sheet,) = printed(reader, paper)
    assert letters(reader.page.locator(".screen td").last.text_content()) in sheet


def test_the_dark_theme_prints_as_the_light_one_does(new_reader):
    reader = new_reader(reduced_motion="reduce")
    reader.open("runequest/confined-space/")
    reader.page.emulate_media(media="print")
    light, dark = reader.page.evaluate(
        f"""["default", "slate"].map((scheme) => {{
          document.body.dataset.mdColorScheme = scheme;
          return ({COLORS})();
        }})"""
    )
    assert dark == light


def test_a_calculator_prints_on_its_own_page_and_not_beside_its_rule(reader):
    reader.open("calculators/soak/?stamina=7&hits=11,13", "ready")
    paper = "".join(printed(reader))
    for part in [reader.verdict, reader.calculator.locator(".steps li").last]:
        assert letters(part.text_content()) in paper
    assert "Stamina7" in paper
    assert "11,13" in paper
    assert "Copylink" not in paper

    reader.open("werewolf/armor/")
    paper = "".join(printed(reader))
    assert letters(reader.page.locator("#ww-stun + p").text_content()) in paper
    assert letters(reader.field("hits").locator("label").text_content()) not in paper
    assert "Workoutasoak" not in paper


def test_an_example_prints_its_whole_story(reader):
    reader.open("runequest/examples/")
    paper = "".join(printed(reader))
    moments = reader.page.locator(".story li").all_text_contents()
    assert len(moments) > 2
    assert [moment for moment in moments if letters(moment) not in paper] == []
