"""A whole `attack` answer in the browser at 10 and 100 dice a pool, and memory over 1,000 more."""

from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.harness import built_site, fresh_profile, keystroke_time
from benchmarks.odds import exchange
from tests.browser.server import Host

LONGEST_FRAME = """async () => {
  let [longest, last, isDone] = [0, performance.now(), false];
  stopwatch.type(["damage-dice", "89"]).then(() => (isDone = true));
  while (!isDone) {
    await new Promise(requestAnimationFrame);
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
  }
  return longest;
}"""
ANSWERS = """async (count) => {
  for (let n = 0; n < count; n++) await stopwatch.type([n % 2 ? "dice" : "armor", `${1 + n % 13}`]);
}"""


def exposing_pyodide(script):
    return script.replace(b"const pyodide =", b"const pyodide = globalThis.pyodide =")


def open_attack(profile, host, dice):
    page = profile.new_page()
    query = urlencode({name.replace("_", "-"): value for name, value in exchange(dice).items()})
    page.goto(f"{host.url}calculators/attack/?{query}")
    page.evaluate("stopwatch.firstAnswer")
    page.wait_for_timeout(4000)  # For the search index and the offline copy to settle.
    return page


def memory_of(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    (worker,) = page.workers
    objects = "pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"
    return {
        "WebAssembly heap, MB": worker.evaluate("pyodide._module.HEAP8.length") / 1e6,
        "Python objects made since its start": worker.evaluate(objects),
        "Page heap, MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
    }


def main():
    with built_site() as site, sync_playwright() as playwright, Host(site) as host:
        host.faults["workers/python.js"] = exposing_pyodide
        print(
            "| Dice a pool | Keystroke to answer, ms | Longest frame, ms | WebAssembly heap, MB |"
        )
        print("|--:|--:|--:|--:|")
        for dice in (10, 100):
            with fresh_profile(playwright) as profile:
                page = open_attack(profile, host, dice)
                time = keystroke_time(page, "damage-dice", range(dice - 7, dice))
                heap = memory_of(page)["WebAssembly heap, MB"]
                print(f"| {dice} | {time:.0f} | {page.evaluate(LONGEST_FRAME):.0f} | {heap:.1f} |")

        with fresh_profile(playwright) as profile:
            page = open_attack(profile, host, 10)
            page.evaluate(ANSWERS, 100)
            before = memory_of(page)
            page.evaluate(ANSWERS, 1000)
            after = memory_of(page)
        print("\n| | After 100 answers | After 1,000 more |\n|---|--:|--:|")
        for what in before:
            print(f"| {what} | {round(before[what], 1):,} | {round(after[what], 1):,} |")
