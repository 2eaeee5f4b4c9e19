"""Stands in for Pyodide's package loader, since no package is ever installed."""

# A snapshot expects Python to hold this, as the real module does.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401


class _Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
