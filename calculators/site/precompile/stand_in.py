"""Stands in for a module that Pyodide imports as it starts, but that the calculators never use.

It holds just the names that Pyodide looks up. runtime.py lists the modules that it replaces.
"""

import sys


class _Folder:
    def __str__(self) -> str:
        return "/lib"


def _unavailable(*_: object) -> None:
    raise NotImplementedError("This was left out of the runtime. See calculators/site/runtime.py.")


def _nothing(*_: object) -> None:
    pass


# asyncio, and Pyodide's event loop
get_event_loop = get_running_loop = _unavailable
_initialize_event_loop = _nothing

# Pyodide's package loader
SITE_PACKAGES = DSO_DIR = _Folder()
init_loaded_packages = _nothing

# traceback: Python's built-in printer serves
print_exception = sys.__excepthook__
