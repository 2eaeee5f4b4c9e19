"""Every page is accessible, fits a phone, and prints."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from calculators.catalog import GAMES
from tests.browser.reader import DESKTOP, PHONE, pages_of
from tests.building import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
SERIOUS_FAULTS = """async () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((node) => node.html.slice(0, 120))}`);
}"""
GO_TO = """async (address) => {
  const main = performance.getEntries().find(({ name }) => name.endsWith("/main.js")).name;
  await (await import(new URL("navigation.js", main))).visit(address);
}"""
STATES = [
    "calculators/soak/?hits=x&kind=y&z=1",
    "calculators/breakthrough/?method=attack&mover-roll=10&controller-roll=25&outmatched-dodge=passes",
    "calculators/strike-ranks/?changed-on=9&distance=30",
    "rulings/?rounding=down",
    "search/?q=armor",
    "runequest/rolls/#rq-ruling-rounding",
]


@pytest.mark.parametrize(
    ("screen", "scheme"), [(PHONE, "light"), (PHONE, "dark"), (DESKTOP, "light"), (DESKTOP, "dark")]
)
def test_axe_and_width(new_reader, site, screen, scheme):
    reader = new_reader(script=AXE, color_scheme=scheme, reduced_motion="reduce", **screen)
    reader.open("calculators/withdrawal/", "ready")
    unsettled = reader.page.locator("[data-state=loading], [data-state=prerendered]")
    faults = {}
    # A wide screen only adds the sidebars, so it gets the states and not each page again.
    for address in (pages_of(site) if screen is PHONE else []) + STATES:
        reader.page.evaluate(GO_TO, reader.root + address)
        expect(unsettled).to_have_count(0)
        if "?q=" in address:
            expect(reader.page.locator(".hit").first).to_be_visible()
        faults[address] = reader.page.evaluate(SERIOUS_FAULTS)
        faults[address] += ["scrolls sideways"] * reader.scrolls_sideways

    reader.page.locator(".rule a[data-rule]").last.press("Enter")
    expect(reader.page.get_by_role("dialog")).to_be_visible()
    faults["a preview"] = reader.page.evaluate(SERIOUS_FAULTS)
    reader.page.get_by_role("searchbox").fill("stun")
    expect(reader.page.locator(".hit").first).to_be_visible()
    faults["suggestions"] = reader.page.evaluate(SERIOUS_FAULTS)
    assert {address: found for address, found in faults.items() if found} == {}


def test_a_calculator_and_the_menu_work_by_keyboard_alone(reader):
    reader.open("calculators/obstruction/?above=clear", "ready")
    keys = reader.page.keyboard

    def tab_to(selector):
        for _ in range(40):
            keys.press("Tab")
            if reader.page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reached {selector}")

    tab_to("[name=weapon]")
    keys.press("ArrowRight")
    tab_to("[data-cycle=above]")
    keys.press("Enter")
    keys.press("Space")
    tab_to("[name=attack]")
    keys.type("80")
    expect(reader.verdict).to_contain_text("attack 40%")
    assert reader.inputs["weapon"] == "crushing"

    reader.open("about/")
    tab_to("header [for=__drawer]")
    keys.press("Enter")
    tab_to('.md-nav a[href$="glossary/"]')
    keys.press("Enter")
    expect(reader.page.locator("h1")).to_have_text("Glossary")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_screen_prints_on_one_page(reader, game, paper):
    reader.open(f"{game.name}/screen/")
    (page,) = PdfReader(BytesIO(reader.page.pdf(format=paper))).pages
    last_title = reader.page.locator(".excerpt h3 a").last.text_content()
    assert "".join(last_title.split()) in "".join(page.extract_text().split())
