"""Running a `serve` command on a free port of this machine."""

import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import urlopen


def fetch_when(address, is_right, seconds=120):
    """The page at `address`, once the server is up and `is_right` accepts it."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(address, timeout=seconds) as response:
            if is_right(text := response.read().decode()):
                return text
        time.sleep(0.2)
    raise AssertionError(f"{address} never gave what was expected")


@contextmanager
def taken_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"127.0.0.1:{listener.getsockname()[1]}"


@contextmanager
def serving(command, **options):
    with taken_address() as place:
        pass  # Free again from here on.
    with subprocess.Popen([*command, "serve", "-a", place], **options) as server:
        try:
            fetch_when(f"http://{place}/", bool)
            yield f"http://{place}/"
        finally:
            server.terminate()
