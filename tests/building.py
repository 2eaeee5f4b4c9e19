"""Building the site from this checkout, or from an edited copy of it."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROJECT_FILES = [
    "calculators",
    "docs",
    "mkdocs.yml",
    "package.json",
    "package-lock.json",
    "released.toml",
]
# Run from the project's folder, `-m` imports that folder's own `calculators`.
MKDOCS = [sys.executable, "-m", "mkdocs"]
COMMAND = [sys.executable, "-c", "from calculators.cli import main; raise SystemExit(main())"]


def build(project, folder, site_url=None):
    environment = {name: value for name, value in os.environ.items() if name != "SITE_URL"}
    return subprocess.run(
        [*MKDOCS, "build", "--strict", "--site-dir", folder],
        cwd=project,
        env=environment | ({"SITE_URL": site_url} if site_url else {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text, f"{path} no longer has {old!r}"
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
