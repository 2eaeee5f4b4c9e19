"""Back, Forward and reload lose nothing, however slow the connection."""

from playwright.sync_api import expect


def test_an_edit_after_an_anchor_survives_back_and_reload(reader):
    reader.open("werewolf/armor/")
    reader.page.locator(".md-skip").first.press("Enter")
    reader.fill({"stamina": "7"})
    # `go_back` can return before the page has heard of it, which is sooner than any thumb.
    reader.page.evaluate("new Promise((heard) => ((onpopstate = () => heard()), history.back()))")
    reader.page.reload()
    assert reader.inputs["stamina"] == "7"


def test_what_happens_during_a_slow_back_harms_neither_page(reader, host):
    reader.open("calculators/skill-roll/?chance=77")
    reader.page.locator(".brand").tap()
    reader.page.get_by_role("link", name="Am I stunned?").tap()
    reader.wait_for()

    host.faults["skill-roll"] = "hold"
    reader.page.evaluate("history.go(-2)")
    expect(reader.page).to_have_url(f"{host.url}calculators/skill-roll/?chance=77")
    reader.fill({"stamina": "7"})
    reader.page.evaluate("history.go(2)")
    expect(reader.page.locator("html.navigating")).to_have_count(0)
    with reader.page.expect_event("requestfinished", lambda request: "skill-roll" in request.url):
        host.release.set()
    reader.page.wait_for_timeout(200)
    expect(reader.calculator).to_have_attribute("name", "soak")

    reader.page.evaluate("history.go(-2)")
    expect(reader.verdict).to_contain_text("You succeed 77%")


def test_back_returns_to_your_place_in_the_results(reader):
    reader.open("search/?q=attack")
    hit = reader.page.locator(".hit[data-rule]").nth(9)
    hit.tap()
    expect(reader.page.locator(".landed")).to_be_visible()
    reader.page.go_back()
    expect(hit).to_be_in_viewport()


def test_an_abandoned_preview_takes_you_nowhere(new_reader, host):
    reader = new_reader(expects_failed_requests=True)
    host.faults["r/rq-zoc"] = "stall"
    reader.open("glossary/")
    reader.page.locator("[data-rule=rq-zoc]").first.tap()
    reader.page.locator(".brand").tap()
    expect(reader.page).to_have_url(host.url)
    with reader.page.expect_event("requestfailed"):
        host.release.set()
    reader.page.wait_for_timeout(300)
    assert reader.page.url == host.url
