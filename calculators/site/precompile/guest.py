"""Runs inside Pyodide, and writes bytecode to out/.

It compiles each Python file under in/. If in/modules.txt names standard modules, it compiles
those, all that they import, and all that Pyodide imported to start.
"""

import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

# Flags that say "never look for the source", then the unused hash of that source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def standard_sources(wanted: list[str]) -> Iterator[tuple[str, bytes]]:
    for name in wanted:
        import_module(name)
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            path = spec.origin.removeprefix(f"{spec.loader.archive}/")
            yield path, spec.loader.get_data(spec.origin)


def sources() -> Iterator[tuple[str, bytes]]:
    for path in Path("in").rglob("*.py"):
        yield path.relative_to("in").as_posix(), path.read_bytes()
    if (modules := Path("in/modules.txt")).exists():
        yield from standard_sources(modules.read_text().split())


def main() -> None:
    for name, source in sources():
        # Pyodide's own modules read their docstrings as they start.
        optimize = 1 if "pyodide" in name else 2
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        target = Path("out", f"{name}c")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(HEADER + marshal.dumps(code))


if __name__ == "__main__":
    main()
