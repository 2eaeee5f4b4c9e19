"""How often search finds a right rule, and admits that none answers, beside plain MiniSearch.

Both read the same index: the same titles, aliases and text.
"""

from pathlib import Path

from benchmarks.harness import built_site
from tests.search.searching import OUR_SEARCH, mark, questions

SEARCHES = {
    "Ours": OUR_SEARCH,
    "Plain MiniSearch": Path(__file__).parent / "baselines/minisearch.mjs",
}


def main() -> None:
    print("| Questions | Search | First hit | Top three | Notice, rightly | Notice, wrongly |")
    print("|---|---|--:|--:|--:|--:|")
    with built_site() as site:
        for name in ("held-out", "tuning"):
            for search, script in SEARCHES.items():
                marks = mark(site, questions(name), script)
                print(f"| {name} | {search} | {' | '.join(map(str, marks))} |")
