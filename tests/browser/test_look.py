"""What is on the first screen, and what the home page offers."""

from playwright.sync_api import expect

from calculators.catalog import CATALOG

UNSEEN_DICE = """() => [...document.querySelectorAll("[data-rolled]")]
  .filter((field) => !field.closest("details"))
  .filter((field) => field.getBoundingClientRect().bottom > innerHeight)
  .map((field) => field.dataset.field)"""


def test_every_calculators_dice_are_on_a_phones_first_screen(reader):
    unseen = {}
    for name in CATALOG.calculators:
        reader.open(f"calculators/{name}/")
        unseen[name] = reader.page.evaluate(UNSEEN_DICE)
    assert {name: fields for name, fields in unseen.items() if fields} == {}


def test_the_home_page_offers_the_fight_in_progress_without_its_scripts(reader):
    offers = reader.page.locator("saved-fights a")
    reader.open("")
    expect(offers).to_have_count(0)
    reader.open("fights/werewolf/")
    reader.tap("Fights")
    reader.tap("Play a sample fight")
    title = reader.page.locator("[name=title]")
    expect(reader.page.locator(".card").first).to_be_visible()
    title.fill("<i>Moot</i>")

    scripts = []
    reader.page.on("request", lambda request: scripts.append(request.url))
    reader.open("")
    expect(offers).to_contain_text(["Continue “<i>Moot</i>”"])
    assert [url for url in scripts if "/fight/" in url] == []
    offers.tap()
    expect(title).to_have_value("<i>Moot</i>")
