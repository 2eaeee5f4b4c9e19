"""Where the site's sources are, in a checkout or an installed copy, and where it may be written."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

SITE = Path(__file__).parent
PACKAGE = SITE.parent
ROOT = SITE / "project" if (SITE / "project").is_dir() else PACKAGE.parent
THEME = SITE / "theme"
CONFIG = ROOT / "mkdocs.yml"

# Hidden, so that MkDocs leaves it in place when it clears the folder, even if the build then fails.
MARKER = ".table-rulings"


class BuildError(Exception):
    """The site can't be built. The message says why, and what to do."""


def check_site_folder(folder: Path) -> None:
    """A build clears its folder first, so refuse any that holds someone else's files."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a new or empty folder.")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / MARKER).is_file():
        raise BuildError(
            f"{folder} holds files that table-rulings didn't build, so it was left alone. "
            "Name a new or empty folder."
        )


def claim_site_folder(folder: Path) -> None:
    check_site_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).write_text("Built by table-rulings. The next build clears this folder.\n")


def files_under(folder: Path) -> dict[str, bytes]:
    """Every file's contents, by its path from `folder`, less hidden files and Python's caches."""
    found = {path.relative_to(folder): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in found.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def fingerprint(parts: Iterable[bytes | str]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:12]
