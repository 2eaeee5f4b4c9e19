"""The site as data: rules.json for other programs, search's index, and the web manifest."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from calculators.core.catalog import Catalog
from calculators.core.game import Game
from calculators.core.messages import say_as
from calculators.publish.project import Site
from calculators.publish.prose import Prose
from calculators.publish.rulebook import page_url
from calculators.view.links import KINDS

RULES_JSON_VERSION = 1
HIT_LABELS = {
    **{kind: label for kind, (label, _) in KINDS.items()},
    "calculator": say_as("kind of search hit", "Calculator"),
    "page": say_as("kind of search hit", "Page"),
}

Entry = dict[str, object]


class Page(NamedTuple):
    source: str
    title: str
    meta: Mapping[str, Any]


def as_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _entry(prose: Prose) -> dict[str, object]:
    rule = prose.rule
    return {
        "id": rule.id,
        "game": rule.game.name,
        "kind": rule.kind,
        "title": rule.title,
        "text": "\n".join(prose.lines),
        "aliases": rule.aliases,
        "url": rule.url,
    }


def rules_json(rules: Iterable[Prose]) -> bytes:
    return as_json({"version": RULES_JSON_VERSION, "rules": [_entry(prose) for prose in rules]})


def search_entries(rules: Iterable[Prose], pages: Iterable[Page], catalog: Catalog) -> list[Entry]:
    """Every rule, and every page that has `aliases` in its front matter."""
    entries = [{**_entry(prose), "game": str(prose.rule.game.title)} for prose in rules]
    entries += [
        {
            "id": page_url(page.source),
            "game": str(game.title) if (game := game_of_page(catalog, page.source)) else "",
            "kind": "calculator" if page.source.startswith("calculators/") else "page",
            "title": page.title,
            "text": page.meta["description"],
            "aliases": page.meta["aliases"],
            "url": page_url(page.source),
        }
        for page in pages
        if "aliases" in page.meta
    ]
    return [{**entry, "label": str(HIT_LABELS[str(entry["kind"])])} for entry in entries]


def search_index(entries: Iterable[Entry], english: Iterable[Entry]) -> bytes:
    """A translation keeps its English words too, which search's thesaurus leads to."""
    words = {it["id"]: {key: it[key] for key in ("game", "title", "text")} for it in english}
    return as_json(
        [{**it, "english": words[it["id"]]} if it["id"] in words else it for it in entries]
    )


def manifest(site: Site, icons: str) -> bytes:
    """What a phone needs to put the site on its home screen."""
    small, large = (
        {"src": f"{icons}icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    )
    return as_json(
        {
            "name": site.name,
            "short_name": site.short_name,
            "description": site.description,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "theme_color": "#2b2622",
            "background_color": "#2b2622",
            "icons": [small, large, {**large, "purpose": "maskable"}],
        }
    )


def game_of_page(catalog: Catalog, source: str) -> Game | None:
    folder, _, name = source.removesuffix(".md").partition("/")
    if folder == "calculators" and name in catalog.calculators:
        return catalog.game_of(catalog.calculators[name])
    own = name if folder == "fights" else folder
    return next((game for game in catalog.games if game.name == own), None)
