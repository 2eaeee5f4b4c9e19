"""One build of the site, in the three stages that a site generator has to call."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown import Markdown

from calculators.core.messages import Text, say
from calculators.publish import checks, exports, offline
from calculators.publish.assets import Assets
from calculators.publish.authoring import read_pages
from calculators.publish.directives import PageDirectives
from calculators.publish.exports import Page
from calculators.publish.extension import RulesExtension
from calculators.publish.games import Games
from calculators.publish.project import THEME, Site, files_under
from calculators.publish.prose import Prose
from calculators.publish.rulebook import Rule, Rulebook, page_url
from calculators.publish.standard_pages import standard_pages
from calculators.view.links import KINDS, badge


class Publisher:
    """Make one, add `missing_pages`, give `extension` and `context` to each page, and `finish`."""

    def __init__(
        self,
        site: Site,
        games: Games,
        extensions: Sequence[str],
        extension_settings: Mapping[str, Mapping[str, Any]],
        *,
        live: bool,
    ) -> None:
        self.site, self.games, self.catalog, self.live = site, games, games.catalog, live
        self.pages: list[Page] = []
        written = read_pages(site.docs)
        self.addresses = set(map(page_url, written))
        self.missing_pages = {
            source: markdown
            for source, markdown in standard_pages(self.catalog).items()
            if page_url(source) not in self.addresses
        }
        self.synonyms = games.synonyms()
        self.rulebook = Rulebook(written, self.catalog)
        checks.check_released(self.rulebook, games.folder / "released.toml")
        checks.check_citations(self.rulebook, games.sources)

        self.extension = RulesExtension(self.rulebook, self._directive)
        self._apart = RulesExtension(self.rulebook, self._figures_only)
        self._markdown = Markdown(
            extensions=[*extensions, self._apart], extension_configs=extension_settings
        )
        self.prose = {rule.id: Prose(rule, self._convert) for rule in self.rulebook}
        checks.check_leads(self.prose.values())
        self.assets = Assets(self.rulebook, games)

    def _directive(self, name: str, argument: str, source: str) -> str:
        return PageDirectives(source, self.rulebook, self.prose).expand(name, argument)

    def _figures_only(self, name: str, argument: str, source: str) -> str:
        return self._directive(name, argument, source) if name == "figure" else ""

    def _convert(self, rule: Rule) -> str:
        self._apart.source = rule.source
        return self._markdown.reset().convert(rule.markdown)

    @property
    def context(self) -> dict[str, object]:
        """What the theme's templates can use."""
        return {
            "assets": self.assets,
            "badge": badge,
            "digest": offline.digest,
            "game_of_page": partial(exports.game_of_page, self.catalog),
            "has_about": "about/" in self.addresses,
            "kinds": KINDS,
            "links": self.rulebook.links,
            "live": self.live,
            "provenance": self._provenance,
            "say": say,
            "site": self.site,
        }

    @property
    def folder_titles(self) -> dict[str, Text]:
        games = {game.name: game.title for game in self.catalog.games}
        return {"calculators": say("Calculators"), **games}

    def _provenance(self, source: str) -> list[Text]:
        """Of the game whose page it is, or else of each."""
        own = exports.game_of_page(self.catalog, source)
        games = [own] if own else self.catalog.games
        return list(dict.fromkeys(game.provenance for game in games if game.provenance))

    def start_page(self, source: str, meta: Mapping[str, Any], markdown: str) -> None:
        checks.check_front_matter(source, meta, markdown)
        self.extension.source = source

    def add_page(self, source: str, title: str, meta: Mapping[str, Any]) -> None:
        self.pages.append(Page(source, title, meta))

    def finish(self, folder: Path) -> None:
        """Add all that is not a page, check the whole, and list it for the service worker."""
        files = {
            **self.assets.files,
            **self._permalinks(),
            "rules.json": exports.rules_json(self.prose.values()),
            "search-index.json": exports.search_index(
                self.prose.values(), self.pages, self.catalog
            ),
            "search-synonyms.json": exports.as_json(self.synonyms),
            "manifest.webmanifest": exports.manifest(self.site),
        }
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            # An author's own icon stands.
            if not (name.startswith("icon") and (folder / name).exists()):
                (folder / name).write_bytes(content)
        site = files_under(folder)
        checks.check_links(site, urlsplit(self.site.url).path or "/")
        worker = offline.service_worker(site, live=self.live)
        (folder / "sw.js").write_text(worker, encoding="utf-8")

    def _permalinks(self) -> dict[str, bytes]:
        templates = Environment(loader=FileSystemLoader(THEME), undefined=StrictUndefined)
        template = templates.get_template("permalink.html", globals=self.context)
        pages = {
            f"r/{rule_id}/": template.render(prose=prose, root="../../", switch=None)
            for rule_id, prose in self.prose.items()
        }
        pages |= {
            f"r/{switch.rule}/{option}/": template.render(
                prose=self.prose[switch.rule], root="../../../", switch=switch, option=option
            )
            for switch in self.catalog.switches.values()
            for option in switch.readings
        }
        return {f"{address}index.html": page.encode() for address, page in pages.items()}
