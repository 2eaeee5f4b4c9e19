"""Search, permalinks and previews."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reader import DESKTOP, PHONE


def test_search_by_keyboard_from_any_page_without_python(new_reader, host):
    host.faults[".wasm"] = "stall"
    reader = new_reader(**DESKTOP)
    reader.open("calculators/soak/")
    reader.page.keyboard.type("/atack of oportunity")
    first = reader.page.locator(".suggestions .hit").first
    expect(first).to_have_attribute("data-rule", "rq-opportunity-attack")
    expect(first).to_contain_text(re.compile("Text.*RuneQuest.*at once"))
    reader.page.keyboard.press("ArrowDown")
    reader.page.keyboard.press("Enter")
    expect(reader.page.locator("#rq-opportunity-attack")).to_be_focused()
    expect(reader.page.locator(".suggestions")).to_be_hidden()


def test_the_results_page_is_a_link(reader):
    reader.open("")
    box = reader.page.get_by_role("searchbox")
    box.fill("оглушение")
    box.press("Enter")
    first = reader.page.locator("#search-results a").first
    expect(first).to_have_attribute("data-rule", "ww-stun")
    box.fill("ファンブル表")
    reader.page.reload()
    expect(first).to_have_attribute("data-rule", "rq-missing-pages")
    first.tap()
    expect(reader.page.locator("#rq-missing-pages")).to_be_in_viewport()


@pytest.mark.parametrize("screen", [PHONE, DESKTOP])
def test_a_copied_permalink_lands_on_its_rule_from_cold(new_reader, screen):
    sender, receiver = new_reader(), new_reader(**screen)
    sender.open("runequest/confined-space/")
    title = sender.page.locator("#rq-ruling-rear-thrust").evaluate("h => h.firstChild.textContent")
    link = sender.copied(f"Copy link to {title}")
    assert link == f"{sender.root}r/rq-ruling-rear-thrust/"
    receiver.open(link, "ready")
    heading = receiver.page.locator(".landed > #rq-ruling-rear-thrust")
    assert 52 <= heading.bounding_box()["y"] <= 120


def test_a_tap_previews_a_cited_rule_and_loses_no_place(reader):
    reader.open("calculators/soak/?stamina=5", "ready")
    link = reader.calculator.locator(".steps [data-rule=ww-stun]").first
    link.scroll_into_view_if_needed()
    place = reader.page.url, reader.page.evaluate("scrollY")
    link.tap()
    preview = reader.page.get_by_role("dialog")
    expect(preview).to_contain_text("Stamina")
    expect(preview).to_be_in_viewport(ratio=1)
    reader.tap("Close")
    expect(preview).to_be_hidden()
    assert (reader.page.url, reader.page.evaluate("scrollY")) == place

    link.tap()
    preview.get_by_role("link", name="Go to the rule").tap()
    expect(reader.page.locator(".landed > #ww-stun")).to_be_in_viewport()
    reader.page.go_back()
    expect(link).to_be_in_viewport()


def test_hover_and_the_keyboard_preview_too(new_reader):
    reader = new_reader(**DESKTOP)
    reader.open("glossary/")
    link, preview = (
        reader.page.locator("[data-rule=rq-zoc]").first,
        reader.page.get_by_role("dialog"),
    )
    link.hover()
    expect(preview).to_contain_text("zone of control")
    reader.page.mouse.move(0, 400)
    expect(preview).to_be_hidden()
    link.press("Enter")
    expect(preview).to_be_focused()
    reader.page.keyboard.press("Escape")
    expect(link).to_be_focused()
    link.click()
    expect(reader.page.locator(".landed > #rq-zoc")).to_be_in_viewport()
