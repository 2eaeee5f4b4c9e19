"""The site of extending.md, built from the installed package."""

import shutil

from playwright.sync_api import expect

from tests.browser.server import Host


def test_its_calculator_and_search_work_and_its_storage_is_its_own(
    authors_site, new_reader, tmp_path
):
    for name in "one", "two":
        shutil.copytree(authors_site, tmp_path / name)
    with Host(tmp_path) as host:
        reader = new_reader(root=host.url)
        reader.open("one/calculators/duel/?coins=3", "ready")
        expect(reader.verdict).to_have_text("You win 87.5% of the time.")
        reader.page.get_by_role("searchbox").fill("doubloon")
        expect(reader.page.locator(".hit").first).to_contain_text("Winning a duel House")

        reader.tap("Switch between light and dark")
        for address, scheme in ("two/", "default"), ("one/", "slate"):
            reader.open(address)
            expect(reader.page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        assert "table-rulings:theme" not in reader.page.evaluate("Object.keys(localStorage)")
