"""The only file that knows MkDocs. It passes each event on to a `Publisher`."""

import importlib
import logging
import os
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from jinja2 import Environment
from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler, dirname_to_title

from calculators.publish import project
from calculators.publish.output import Draft
from calculators.publish.standard_pages import UNLISTED

if TYPE_CHECKING:
    from calculators.publish.games import Games
    from calculators.publish.publisher import Publisher

log = logging.getLogger("mkdocs")


class _OneLineError(PluginError, SystemExit):
    """Shown as its message alone. While serving, MkDocs gives all but a SystemExit a traceback."""


class GameOptions(Config):  # type: ignore[no-untyped-call]
    name = option.Type(str)
    title = option.Type(str)
    prefix = option.Type(str)
    calculators = option.ListOfItems(option.Type(str), default=[])
    caveat = option.DictOfItems(option.Type(str), default={})
    provenance = option.Type(str, default="")
    synonyms = option.Type(str, default="")


class Options(Config):  # type: ignore[no-untyped-call]
    catalog = option.Optional(option.Type(str))
    games = option.Optional(option.ListOfItems(option.SubConfig(GameOptions)))


class TableRulingsPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    live = False
    about_to_listen = False
    draft: Draft | None = None
    server: LiveReloadServer | None = None
    publisher: "Publisher"

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.live = self.about_to_listen = command == "serve"

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> LiveReloadServer:
        server.watch(str(project.PACKAGE))
        self.server = server
        self._watch_games()
        return server

    def _watch_games(self) -> None:
        """After each build too, since an author's module may have gained an import."""
        for file in self.publisher.games.files:
            if self.server and not file.is_relative_to(project.PACKAGE):
                self.server.watch(str(file))

    def _games(self, folder: Path) -> "Games":
        games = importlib.import_module("calculators.publish.games")
        if self.config.games is None:
            return cast("Games", games.imported(self.config.catalog or games.OUR_CATALOG, folder))
        if self.config.catalog:
            raise project.BuildError("mkdocs.yml: give table-rulings games or a catalog, not both.")
        return cast("Games", games.declared(self.config.games, folder))

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if self.about_to_listen:
            _check_address(*config.dev_addr)
            self.about_to_listen = False
        _prepare(config)
        if self.live:
            _forget_our_modules()
        module = importlib.import_module("calculators.publish.publisher")
        games = self._games(Path(config.config_file_path).resolve().parent)
        site = project.Site(
            config.site_name,
            config.extra.get("short_name", config.site_name),
            config.site_description or "",
            config.site_url or "",
            Path(config.docs_dir),
        )
        self.draft = Draft(Path(config.site_dir))
        config.site_dir = str(self.draft.path)
        self.publisher = module.Publisher(
            site,
            games,
            list(config.markdown_extensions),
            config.mdx_configs,
            live=self.live,
        )
        self._watch_games()
        extensions: list[Any] = config.markdown_extensions
        extensions.append(self.publisher.extension)
        config.theme.dirs.insert(0, str(project.THEME))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for source, markdown in self.publisher.missing_pages.items():
            # An author who writes the menu decides what is in it.
            is_listed = not (config.nav or source in UNLISTED)
            level = InclusionLevel.INCLUDED if is_listed else InclusionLevel.NOT_IN_NAV
            files.append(File.generated(config, source, content=markdown, inclusion=level))
        # The theme loads none of Material's scripts, and nobody at a table needs a source map.
        unused = ("assets/javascripts/", ".css.map")
        return Files(file for file in files if not any(part in file.src_uri for part in unused))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, **_: Any) -> Navigation:
        """A menu that nobody wrote names each folder by its id."""
        titles = {dirname_to_title(name): it for name, it in self.publisher.folder_titles.items()}
        for item in nav.items:
            if item.is_section and not config.nav and item.title in titles:
                item.title = str(titles[item.title])
        return nav

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        self.publisher.start_page(page.file.src_uri, page.meta, markdown)
        return markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        heading = next((item.title for item in page.toc), page.title)
        self.publisher.add_page(page.file.src_uri, str(heading), page.meta)
        return html

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()
        if isinstance(error, project.BuildError):
            raise _OneLineError(str(error)) from None
        if isinstance(error, OSError) and error.strerror:
            raise _OneLineError(
                f"{error.filename or 'The build failed'}: {error.strerror}."
            ) from None

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        env.globals.update(self.publisher.context)
        return env

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self.draft
        self.publisher.finish(self.draft.path)
        if not _strict_mode_will_abort():
            self.draft.publish()
            log.info("Moved the finished site to %s", self.draft.folder)
        self.draft.discard()
        config.site_dir = str(self.draft.folder)

    def on_shutdown(self) -> None:
        if self.draft:
            self.draft.discard()


def _prepare(config: MkDocsConfig) -> None:
    """Ask for what the theme and the rules' headings can't do without."""
    if config.theme.name != "material":
        raise project.BuildError("mkdocs.yml: table-rulings needs “theme: material”.")
    if not config.use_directory_urls:
        raise project.BuildError("mkdocs.yml: table-rulings needs “use_directory_urls: true”.")
    config.theme["font"] = False  # The pages' own policy refuses a third party's.
    if "attr_list" not in config.markdown_extensions:
        config.markdown_extensions.append("attr_list")


def _strict_mode_will_abort() -> bool:
    """MkDocs counts warnings only under --strict, and acts on them after the last event."""
    return any(isinstance(each, CountHandler) and each.get_counts() for each in log.handlers)


def _check_address(host: str, port: int) -> None:
    """MkDocs would find out only after the whole build, and with a traceback."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        cause = os.strerror(error.errno or 0) if isinstance(error, OSError) else "No such port"
        raise project.BuildError(
            f"Can't serve at {host}:{port}: {cause}. Name another address with -a HOST:PORT."
        ) from None


def _forget_our_modules() -> None:
    """So that after an edit, `serve` draws its pages with the same Python that it ships."""
    for name in list(sys.modules):
        if name.startswith("calculators.") and name not in (__name__, project.__name__):
            del sys.modules[name]
