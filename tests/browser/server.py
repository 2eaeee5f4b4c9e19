"""A static host on this machine, which can be made slow or faulty."""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

SUB_PATH = "/games/rules/"
CHUNK = 16_384
TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}

compressed = cache(lambda body: gzip.compress(body, 6))


class Host:
    """Serves `folder` under a sub-path, as GitHub Pages would.

    `faults` maps part of an address to "missing", "cut", "stall", "hold" (until `release` is set)
    or a function that rewrites the body. `bits_per_second` is shared by all connections.
    `headers` go with every response.
    """

    def __init__(self, folder, *, compress=False, bits_per_second=None, max_age=0):
        self.folder = Path(folder)
        self.compress, self.bits_per_second, self.max_age = compress, bits_per_second, max_age
        self.faults = {}
        self.headers = {}
        self.requests = []
        self.release = threading.Event()
        self.stopped = False
        self._link = threading.Lock()
        self._link_free_at = 0.0
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self._server.socket.listen(128)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.stopped = True
        self.release.set()
        self._server.shutdown()
        self._server.server_close()

    def compress_ahead(self):
        """So that the first request for a file is as quick as the rest."""
        for file in self.folder.rglob("*.*"):
            if file.is_file():
                compressed(file.read_bytes())

    def wait_for_link(self, size):
        with self._link:
            start = max(time.perf_counter() - 0.01, self._link_free_at)
            self._link_free_at = sent = start + size * 8 / self.bits_per_second
        time.sleep(max(0, sent - time.perf_counter()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass

    def do_GET(self):
        host = self.server.host
        path = unquote(urlsplit(self.path).path).removeprefix(SUB_PATH)
        host.requests.append(path)
        fault = next((fault for part, fault in host.faults.items() if part in path), None)
        if fault in ("stall", "hold"):
            host.release.wait(60)
        if host.stopped or fault == "stall":
            self.close_connection = True
            return

        file = host.folder / path.lstrip("/")
        file = file / "index.html" if file.is_dir() else file
        found = file.is_file() and fault != "missing" and not path.startswith("/")
        file = file if found else host.folder / "404.html"
        body = file.read_bytes() if file.is_file() else b""
        body = fault(body) if callable(fault) else body

        self.send_response(200 if found else 404)
        self.send_header("Content-Type", TYPES.get(file.suffix) or mimetypes.guess_type(file)[0])
        self.send_header("Cache-Control", f"max-age={host.max_age}" if host.max_age else "no-store")
        for name, value in host.headers.items():
            self.send_header(name, value)
        if host.compress and file.suffix not in (".bin", ".zip", ".whl", ".png"):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if fault == "cut":
            body, self.close_connection = body[: len(body) // 2], True
        self._send(body)

    def _send(self, body):
        host = self.server.host
        if not host.bits_per_second:
            self.wfile.write(body)
            return
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            host.wait_for_link(len(chunk))
            self.wfile.write(chunk)
