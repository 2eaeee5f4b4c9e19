"""How often a right rule is among the first hits: our search beside Material's own.

The baseline is the same docs built with Material's `search` plugin and asked through Material's
worker in Chromium. Aliases are not in the rendered pages, so the baseline doesn't see them.
"""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import material
from playwright.sync_api import sync_playwright

from benchmarks.harness import built_site
from tests.browser.chromium import launch
from tests.browser.server import Host
from tests.building import MKDOCS, ROOT
from tests.search.searching import find, ids, is_answered, questions

THEME_SCRIPTS = Path(material.__file__).parent / "templates/assets/javascripts"
# Which languages are on changes how English is split too, so neither setup is best at everything.
STOCK_LANGUAGES = {"Material (en)": ["en"], "Material (en, ja, ru)": ["en", "ja", "ru"]}

# The messages of Material's own search box: 0 sets up, 2 asks.
ASK_WORKER = """async ([script, queries]) => {
  const worker = new Worker(script);
  const send = (type, data) => new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data.data);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.postMessage({ type, data });
  });
  const index = await (await fetch("search/search_index.json")).json();
  await send(0, { ...index, options: { suggest: false } });
  const results = [];
  for (const query of queries) results.push((await send(2, query)).items);
  return results;
}"""


def build_with_stock_search(folder, languages):
    config = folder / "mkdocs.yml"
    settings = {
        "INHERIT": str(ROOT / "mkdocs.yml"),
        "docs_dir": str(ROOT / "docs"),
        "plugins": ["table-rulings", {"search": {"lang": languages}}],
    }
    config.write_text(json.dumps(settings))
    done = subprocess.run(
        [*MKDOCS, "build", "-f", config], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    site = folder / "site"
    for dropped in ("workers", "lunr"):  # Our plugin leaves these out of a site.
        shutil.copytree(THEME_SCRIPTS / dropped, site / "assets/javascripts" / dropped)
    (site / "blank.html").write_text("<!doctype html>")
    return site


def sections_as_listed(pages):
    """Material lists pages by their best section, and under each page its sections by score.

    The line for the page itself takes no slot here, and sections folded under "more on this
    page" count as if open.
    """
    return [
        hit["location"].split("#")[1] for page in pages for hit in page if "#" in hit["location"]
    ]


def stock_search(browser, languages, queries):
    with TemporaryDirectory() as folder:
        site = build_with_stock_search(Path(folder), languages)
        worker = next(site.glob("assets/javascripts/workers/search.*.min.js"))
        with Host(site) as host, browser.new_page() as page:
            page.goto(f"{host.url}blank.html")
            results = page.evaluate(ASK_WORKER, [worker.relative_to(site).as_posix(), queries])
    return dict(zip(queries, map(sections_as_listed, results), strict=True))


def rate(asked, found, within):
    right = sum(is_answered(question, found[question["ask"]], within=within) for question in asked)
    return f"{right}/{len(asked)} ({right / len(asked):.1%})"


def compare(sets):
    queries = [question["ask"] for asked in sets.values() for question in asked]
    with built_site() as site:
        engines = {"Ours": {query: ids(hits) for query, hits in find(site, queries).items()}}
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name, languages in STOCK_LANGUAGES.items():
            engines[name] = stock_search(browser, languages, queries)

    def row(label, asked, within):
        rates = [rate(asked, found, within) for found in engines.values()]
        print(f"| {label} | {' | '.join(rates)} |")

    print(f"| Questions | {' | '.join(engines)} |\n|---|{'--:|' * len(engines)}")
    for name, asked in sets.items():
        row(f"{name}, top three", asked, 3)
        row(f"{name}, first", asked, 1)
        for style in dict.fromkeys(question["style"] for question in asked):
            row(f"{name}, top three: {style}", [q for q in asked if q["style"] == style], 3)
    print("\nMaterial searches the rendered pages, which don't hold the aliases that ours uses.")


def main() -> None:
    compare({name: questions(name) for name in ("tuning", "held-out")})
