"""The only file that knows MkDocs. It passes each event on to a `Publisher`."""

import importlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from calculators.site import project

if TYPE_CHECKING:
    from calculators.site.publisher import Publisher


class TableRulingsPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    live = False
    publisher: "Publisher"

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.live = command == "serve"

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> LiveReloadServer:
        server.watch(str(project.PACKAGE))
        return server

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if self.live:
            _forget_our_modules()
        module = importlib.import_module("calculators.site.publisher")
        project.claim_site_folder(Path(config.site_dir))
        self.publisher = module.Publisher(
            Path(config.docs_dir),
            config.site_url or "",
            list(config.markdown_extensions),
            config.mdx_configs,
            live=self.live,
        )
        extensions: list[Any] = config.markdown_extensions
        extensions.append(self.publisher.extension)
        config.theme.dirs.insert(0, str(project.THEME))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        # Material's search is replaced, and nobody at a table needs its source maps.
        unused = (
            "assets/javascripts/lunr/",
            "assets/javascripts/workers/",
            ".min.js.map",
            ".css.map",
        )
        return Files(file for file in files if not any(part in file.src_uri for part in unused))

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        self.publisher.extension.source = page.file.src_uri
        return markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        heading = next((item.title for item in page.toc), page.title)
        self.publisher.add_page(page.file.src_uri, str(heading), page.meta)
        return html

    def on_build_error(self, *, error: Exception) -> None:
        if isinstance(error, project.BuildError):
            raise PluginError(str(error)) from None

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        env.globals.update(self.publisher.context)
        return env

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.publisher.finish(Path(config.site_dir))


def _forget_our_modules() -> None:
    """So that after an edit, `serve` draws its pages with the same Python that it ships."""
    for name in list(sys.modules):
        if name.startswith("calculators.") and name not in (__name__, project.__name__):
            del sys.modules[name]
