"""Stock WebKit and Firefox, behind the few WebDriver commands that a smoke pass needs.

Playwright drives only its own builds of them, and Selenium needs geckodriver, which Debian lacks.
"""

import json
import os
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from tests.browser.programs import find, free_port, once_listening, running

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# Each command's name in Firefox's Marionette, and its address in WebDriver.
ADDRESSES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


class Window:
    def __init__(self, send):
        self.send = send

    def open(self, address):
        self.send("Navigate", url=address)

    def evaluate(self, expression, *arguments):
        return self.send("ExecuteScript", script=f"return {expression}", args=arguments)

    def wait_for(self, selector, text="", seconds=60):
        """The text of the first match, once there is one and it contains `text`."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            found = self.evaluate("document.querySelector(arguments[0])?.textContent", selector)
            if found is not None and text in found:
                return found
            time.sleep(0.1)
        page = self.evaluate("document.body.innerText")
        raise AssertionError(f"No {selector} came to hold {text!r}. The page reads:\n{page}")

    def click(self, selector):
        self.send("ElementClick", id=self._element(selector))

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self._element(selector), text=text)

    def _element(self, selector):
        self.wait_for(selector)
        element = self.send("FindElement", using="css selector", value=selector)
        self.evaluate("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element[ELEMENT]


@contextmanager
def webkit(folder):
    port = free_port()
    driver = [find("xvfb-run"), "--auto-servernum", find("WebKitWebDriver"), f"--port={port}"]

    def post(path, body):
        connection = HTTPConnection("127.0.0.1", port, timeout=90)
        connection.request("POST", path, json.dumps(body))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    with running(*driver, env=os.environ | {"HOME": str(folder), "TMPDIR": str(folder)}):
        once_listening(port).close()
        session = post("/session", {"capabilities": {}})["sessionId"]
        yield Window(
            lambda name, **body: post(f"/session/{session}/{ADDRESSES[name].format(**body)}", body)
        )


@contextmanager
def firefox(folder):
    port = free_port()
    # The site is at 127.0.0.1, so with no DNS only Firefox's own calls home fail.
    settings = {"marionette.port": port, "network.dns.disabled": True}
    lines = (f"user_pref({json.dumps(n)}, {json.dumps(value)});\n" for n, value in settings.items())
    (folder / "user.js").write_text("".join(lines))
    command = [find("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote"]

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        assert length, "Firefox closed the connection"
        return json.loads(stream.read(int(length)))

    def send(name, **body):
        message = json.dumps([0, 0, f"WebDriver:{name}", body]).encode()
        connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = receive()
        assert not error, error
        return result.get("value")

    with (
        running(*command, "--profile", folder, env=os.environ | {"HOME": str(folder)}),
        once_listening(port) as connection,
        connection.makefile("rb") as stream,
    ):
        receive()  # Its greeting.
        send("NewSession")
        yield Window(send)
