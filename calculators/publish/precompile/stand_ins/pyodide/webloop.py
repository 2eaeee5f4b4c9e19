"""Stands in for Pyodide's event loop."""

# A snapshot expects Python to hold this, as the real module does.
from pyodide_js._api import scheduleCallback  # type: ignore[import-not-found]  # noqa: F401


def _initialize_event_loop() -> None:
    pass
