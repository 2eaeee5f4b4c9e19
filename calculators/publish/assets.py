"""The scripts, styles and runtime that go beside the pages, and their addresses."""

import re
from collections.abc import Mapping

from calculators.core.fields import Switch
from calculators.publish import node, runtime
from calculators.publish.exports import as_json
from calculators.publish.extraction import script_words
from calculators.publish.games import OUR_CATALOG, Games
from calculators.publish.offline import digest
from calculators.publish.project import WEB, files_under, fingerprint
from calculators.publish.rulebook import Rulebook

LIBRARIES = {
    "minisearch": "minisearch/dist/es/index.js",
    "@orama/stemmers/english": "@orama/stemmers/dist/en.js",
    "@orama/stemmers/russian": "@orama/stemmers/dist/ru.js",
}
LOADED_LATER = ("search/engine/", "fight/", "rulings/book/", "page/files.js", "workers/")
"""Search comes when the page has nothing better to do, and the rest where it is used."""


def _is_served(script: str) -> bool:
    """Whether it is served as it stands, and not written into a page or a worker."""
    return script.endswith(".js") and not script.endswith(".inline.js") and "/worker/" not in script


def _python_worker(scripts: Mapping[str, bytes]) -> bytes:
    """With each import replaced by that file, so the parts share one scope.

    With no `export` left, it runs even where workers can't be modules, and can say so.
    """
    joined = re.sub(
        rb'^import \{[^}]*\} from "\./(.+)";$',
        lambda found: scripts[f"python/worker/{found[1].decode()}"],
        scripts["python/worker/protocol.js"],
        flags=re.MULTILINE,
    )
    return re.sub(rb"^export ", b"", joined, flags=re.MULTILINE)


def _switch_settings(switch: Switch) -> dict[str, object]:
    return {
        "rule": switch.rule,
        "question": str(switch.label),
        "readings": {option: str(label) for option, label in switch.readings.items()},
        "usual": switch.default,
    }


class Assets:
    """All but the icons have a hash in their address, so no page can meet another release's."""

    def __init__(self, rulebook: Rulebook, games: Games) -> None:
        catalog = games.catalog
        python = None
        if catalog.calculators:
            has_fights = any(game.fight for game in catalog.games)
            python = runtime.bundle(games.sources, games.module, has_fights=has_fights)
        python_files = python.files if python else {}
        scripts = files_under(WEB / "scripts")
        self.inline = {
            name.rpartition("/")[2].replace(".inline", ""): code.decode()
            for name, code in scripts.items()
            if name.endswith(".inline.js")
        }
        self.forward = self.inline.pop("forward.js")
        own = {name: code for name, code in scripts.items() if _is_served(name)}
        if python:
            own["workers/python.js"] = _python_worker(scripts)
        own["site.css"] = b"\n".join(files_under(WEB / "styles").values())
        own["citations.json"] = as_json(rulebook.citations)
        self.app = f"assets/app-{fingerprint([*own, *own.values(), *python_files])}/"
        self.first_modules = [
            self.app + n for n in own if n.endswith(".js") and not n.startswith(LOADED_LATER)
        ]

        libraries = {
            name: (node.packages() / path).read_bytes() for name, path in LIBRARIES.items()
        }
        self.imports = {
            name: f"assets/lib/{fingerprint([js])}.js" for name, js in libraries.items()
        }
        self.files = {
            **files_under(WEB / "static"),
            **python_files,
            **{self.app + name: content for name, content in own.items()},
            **{self.imports[name]: code for name, code in libraries.items()},
        }
        self.settings = {
            "app": self.app,
            # Any other site's namespace comes from its address.
            "storage": "table-rulings" if games.module == OUR_CATALOG else None,
            "words": script_words(),
            "switches": {name: _switch_settings(it) for name, it in catalog.switches.items()},
            "games": [
                {"name": game.name, "title": str(game.title), "prefix": game.prefix}
                for game in catalog.games
            ],
            "python": python and self._python_settings(python, games.module),
        }

    def _python_settings(self, python: runtime.Runtime, catalog: str) -> dict[str, object]:
        downloads = {
            "wasm": f"{python.pyodide}pyodide.asm.wasm",
            **python.archives,
            "citations": f"{self.app}citations.json",
        }
        return {
            "catalog": catalog,
            "pyodide": python.pyodide,
            "lock": python.lock,
            "wasmHash": digest(self.files[downloads["wasm"]]),
            "downloads": {
                name: {"url": url, "bytes": len(self.files[url])} for name, url in downloads.items()
            },
        }
