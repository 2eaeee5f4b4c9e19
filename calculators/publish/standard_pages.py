"""The pages that a site's links and scripts rely on, for an author who hasn't written them."""

import json

from calculators.core.catalog import Catalog
from calculators.core.messages import Text, say
from calculators.view.markup import tag

UNLISTED = ("search.md", "notices.md")
"""The header and the footer lead to these, so no menu has to."""


def standard_pages(catalog: Catalog) -> dict[str, str]:
    """Markdown, by its path from docs/."""
    no_script = tag(
        "p", say("Search needs JavaScript. Every rule is listed below."), class_="aside"
    )
    pages = {
        "search.md": _page(
            say("Search"),
            tag("div", id="search-results"),
            tag("noscript", no_script),
            "::: rule-index",
        ),
        "notices.md": _page(
            say("Notices"), say("This site serves the software below."), "::: notices"
        ),
        "rulings.md": _page(say("Your table's rulings"), "::: rulings"),
    }
    for game in catalog.games:
        title = say("{game} screen", game=game.title)
        pages[f"{game.name}/screen.md"] = _page(
            title, f"::: screen {game.name}", layout="screen", **_findable(title)
        )
    for name, calculator in catalog.calculators.items():
        title = say("{title} calculator", title=calculator.title)
        pages[f"calculators/{name}.md"] = _page(
            title, f"::: calculator {name}", layout="tool", **_findable(title)
        )
    return pages


def _findable(title: Text) -> dict[str, object]:
    return {"description": str(title), "aliases": []}


def _page(title: Text, *blocks: Text, **meta: object) -> str:
    front_matter = json.dumps({"hide": ["toc"], **meta}, ensure_ascii=False)
    return "\n\n".join([f"---\n{front_matter}\n---", f"# {title}", *map(str, blocks)])
