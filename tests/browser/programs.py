"""Finding and running the servers and browsers that Playwright doesn't."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress


def find(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"This test needs {names[0]}. `./run test` installs it, or says how to."
    return path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(*command, **options):
    """Stops the program afterwards, with all that it started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def once_listening(port, seconds=60):
    """A connection to a program that has just been started."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=seconds)
        time.sleep(0.1)
    raise AssertionError(f"Nothing came to listen on port {port}")
