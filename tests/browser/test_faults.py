"""Each fault gets a plain message, and Retry where that can help. The inputs stay."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

LINK = "calculators/withdrawal/?ours=9&theirs=3"
REFUSE = "if (isSecureContext) %s = () => Promise.reject(new Error())"
MARKUP = '"><img src=x onerror="window.ran=true"><b id=injected>'


@pytest.fixture
def reader(new_reader):
    return new_reader(expects_failed_requests=True)


def recovers(reader, host, message):
    reader.wait_for("error")
    expect(reader.verdict).to_contain_text(message)
    assert reader.inputs == {"ours": "9", "theirs": "3"}
    host.faults.clear()
    reader.tap("Retry")
    expect(reader.verdict).to_contain_text("6 of you")


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (".wasm", "missing", "missing from the server"),
        ("stdlib", "missing", "missing from the server"),
        ("pyodide.js", "missing", "couldn't be downloaded"),
        ("workers/python.js", "missing", "couldn't be started"),
        (".wasm", "cut", "cut short"),
        ("runtime/calculators", lambda body: body[:1000], "cut short"),
        (".wasm", lambda body: bytes(len(body)), "damaged"),
    ],
)
def test_the_runtime_is_missing_or_cut_short(reader, host, file, fault, message):
    host.faults[file] = fault
    if callable(fault):
        host.max_age = 600  # So that the browser caches the bad copy.
    reader.open(LINK)
    recovers(reader, host, message)
    reader.faults = [fault for fault in reader.faults if "integrity" not in fault]


def unknown_to_the_browser(name):
    """A call that fails as it does where the browser lacks what Pyodide's module uses."""
    return f"WebAssembly.{name} = async () => {{ throw new WebAssembly.CompileError(); }};"


@pytest.mark.parametrize(
    ("file", "lack"),
    [
        ("workers/python.js", "delete globalThis.DecompressionStream;"),
        (
            "workers/python.js",
            "".join(map(unknown_to_the_browser, ["compile", "compileStreaming"])),
        ),
        ("workers/python.js", "WebAssembly.Instance = undefined;"),
        ("pyodide.asm.js", "syntax of a later year;"),
    ],
    ids=["interface", "instruction", "linking", "syntax"],
)
def test_a_browser_that_is_too_old_is_told_so(reader, host, file, lack):
    host.faults[file] = lambda script: lack.encode() + script
    reader.open(LINK, "error")
    expect(reader.verdict).to_contain_text("This browser is too old")
    expect(reader.calculator.get_by_role("button", name="Retry")).to_be_hidden()


def test_search_recovers_from_a_failed_download(reader, host):
    host.faults["search-index.json"] = "missing"
    reader.open("search/?q=stun")
    expect(reader.page.locator("#search-results")).to_contain_text("couldn't be loaded")
    host.faults.clear()
    reader.page.get_by_role("searchbox").fill("stunned")
    expect(reader.page.locator(".hit[data-rule=ww-stun]")).to_be_visible()


def outwait(reader):
    """Runs the page's clock on, until it gives up."""
    for _ in range(50):
        if reader.calculator.get_attribute("data-state") == "error":
            return
        reader.page.clock.fast_forward(21_000)


def test_the_download_stalls(reader, host):
    host.faults[".wasm"] = "stall"
    reader.page.clock.install()
    reader.open(LINK, "loading")
    outwait(reader)
    recovers(reader, host, "stalled")


@pytest.mark.parametrize(
    ("death", "message"),
    [("close()", "stopped answering"), ("{ throw new Error('crash'); }", "stopped unexpectedly")],
)
def test_the_worker_dies(reader, host, death, message):
    reader.page.clock.install()
    reader.open("calculators/withdrawal/?theirs=3", "ready")
    with reader.page.workers[0].expect_event("close"):
        reader.page.workers[0].evaluate(f"void setTimeout(() => {death})")
    reader.faults.clear()
    reader.fill({"ours": "9"})
    outwait(reader)
    recovers(reader, host, message)


def test_without_webassembly_the_rules_and_their_tables_still_read(new_reader):
    reader = new_reader(script="delete globalThis.WebAssembly")
    reader.open("runequest/passing/", "error")
    expect(reader.verdict).to_contain_text("need WebAssembly")
    expect(reader.page.get_by_role("button", name="Retry")).to_be_hidden()
    expect(reader.page.locator(".rule:visible")).to_have_count(7)
    expect(reader.page.locator(".matrix")).to_be_visible()


def test_the_clipboard_is_refused(new_reader):
    reader = new_reader(script=REFUSE % "navigator.clipboard.writeText")
    reader.open(LINK)
    reader.tap("Copy link")
    expect(reader.notices).to_contain_text("refused the clipboard")
    expect(reader.notices.get_by_role("textbox")).to_have_value(reader.root + LINK)


@pytest.mark.parametrize(
    "refusal",
    [
        "delete Navigator.prototype.serviceWorker",
        REFUSE % "navigator.serviceWorker.register",
    ],
)
def test_the_service_worker_is_refused(new_reader, refusal):
    reader = new_reader(script=refusal, service_workers="allow")
    reader.open(LINK, "ready")
    expect(reader.page.locator("offline-status")).to_contain_text("won't keep the site")


def test_a_network_error_is_known_in_any_browsers_words(new_reader):
    safaris = "() => Promise.reject(new TypeError('Script load failed'))"
    script = f"if (isSecureContext) navigator.serviceWorker.register = {safaris}"
    reader = new_reader(script=script, service_workers="allow")
    reader.open("")
    expect(reader.page.locator("offline-status")).to_contain_text("didn't finish")


@pytest.mark.parametrize("text", [MARKUP, "9" * 5000], ids=["markup", "huge"])
def test_whatever_a_link_holds_stays_text(reader, text):
    inputs = dict.fromkeys(["hits", "kind", "creature"], text)
    reader.open(f"calculators/soak/?{urlencode(inputs | {text: '1'})}", "invalid")
    assert inputs.items() <= reader.inputs.items()
    expect(reader.calculator.locator(".field .problem:visible")).to_have_count(3)
    for address in [
        None,
        f"search/?{urlencode({'q': text})}",
        f"rulings/?{urlencode({text: text})}",
    ]:
        if address:
            reader.open(address)
            expect(reader.page.locator("#search-results, .prompts")).to_contain_text(text[:10])
        expect(reader.page.locator("#injected, img[src=x]")).to_have_count(0)
        assert not reader.scrolls_sideways


def test_the_policy_allows_only_the_sites_own_scripts(reader):
    reader.open("")
    reader.page.evaluate("""() => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = 1" });
      document.body.append(script);
    }""")
    assert reader.page.evaluate("window.ran") is None
    assert "Content Security Policy" in reader.faults.pop()
    policy = reader.page.locator("[http-equiv=Content-Security-Policy]").get_attribute("content")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    allowed = {"'self'", "'none'", "'wasm-unsafe-eval'", "data:"}
    assert {source for source in sources if not source.startswith("'sha256-")} == allowed
