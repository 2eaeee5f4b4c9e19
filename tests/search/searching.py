"""Asking the site's own search under Node, and marking what it finds."""

import json
import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).parent


def questions(name):
    return tomllib.loads((HERE / f"{name}.toml").read_text(encoding="utf-8"))["questions"]


def find(site, queries):
    """The hits for each query, best first. A hit has an `id`, a `kind` and a `sentence`."""
    done = subprocess.run(
        ["node", HERE / "find.mjs", site / "search-index.json"],
        input=json.dumps(queries),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return dict(zip(queries, json.loads(done.stdout), strict=True))


def ids(hits):
    return [hit["id"] for hit in hits]


def is_answered(question, found, *, within):
    return any(rule in found[:within] for rule in question["rules"])
