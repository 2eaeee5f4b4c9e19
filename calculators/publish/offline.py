"""The service worker, with the list of files that make up one release."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping

from calculators.publish.project import WEB


def digest(content: bytes | str) -> str:
    """A hash as Subresource Integrity and Content Security Policy both write it."""
    data = content.encode() if isinstance(content, str) else content
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"


def service_worker(site: Mapping[str, bytes], *, live: bool) -> str:
    files = {
        name.removesuffix("index.html"): digest(content)
        for name, content in site.items()
        # Sitemaps are for crawlers, and carry the day's date.
        if not name.startswith(("sitemap.xml", "sw.js", "404.html"))
    }
    # Hosts differ on what a request for the 404 page gets, so the worker carries its own copy.
    release = {"live": live, "files": files, "notFound": site["404.html"].decode()}
    script = (WEB / "scripts/offline/worker/service.js").read_text(encoding="utf-8")
    return f"const RELEASE = {json.dumps(release)};\n{script}"
