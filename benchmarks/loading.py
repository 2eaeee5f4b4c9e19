"""From opening a link with inputs to its computed answer: this site against two baselines."""

import json
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.harness import against, built_site, fresh_profile, keystroke_time
from calculators.publish import node
from tests.browser.server import Host

ROUNDS = 5
BASELINES = Path(__file__).with_name("baselines")
CONTENDERS = {
    "ours": "calculators/difficulty/?dice=7&blind=yes&target-stunned=yes&stacking=stack",
    "stock": "baselines/stock.html",
    "icepool": "baselines/icepool.html",
}
FIRST, SLOW, LATER = "First visit", "First visit at 10 Mbit/s", "Later visit, in a new tab"
NEXT, CHANGE = "Next calculator, within the site", "A changed input"
TARGETS = {FIRST: 0.55, SLOW: 0.70, LATER: 0.50, NEXT: 0.06, CHANGE: 0.02}


def add_baselines(site):
    folder = shutil.copytree(BASELINES, site / "baselines")
    shutil.copytree(node.packages() / "pyodide", folder / "pyodide")
    pip = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--only-binary=:all:"]
    subprocess.run([*pip, "--python-version=3.14", "-r", "wheels.txt"], cwd=folder, check=True)
    wheels = {wheel.name.split("-")[0]: wheel.name for wheel in folder.glob("*.whl")}
    (folder / "wheels.json").write_text(json.dumps(wheels))


def visit(profile, address):
    page = profile.new_page()
    page.goto(address, wait_until="commit")
    return page, page.evaluate("stopwatch.firstAnswer")


def measure(playwright, fast, slow, name):
    """One contender's times in one round, in milliseconds."""
    times = {}
    with fresh_profile(playwright) as profile:
        page, times[FIRST] = visit(profile, fast.url + CONTENDERS[name])
        if name == "ours":
            page.wait_for_selector("offline-status[data-state=ready]", timeout=60_000)
        page.wait_for_timeout(1000)  # For the browser to finish writing its caches.
        page.close()
        page, times[LATER] = visit(profile, fast.url + CONTENDERS[name])
        if name == "ours":
            page.wait_for_timeout(2000)  # To read the answer.
            times[NEXT] = page.evaluate("stopwatch.click('a.onward[href*=\"/attack/\"]')")
            times[CHANGE] = keystroke_time(page, "damage-dice", range(1, 12))
    with fresh_profile(playwright) as profile:
        _, times[SLOW] = visit(profile, slow.url + CONTENDERS[name])
    return times


def main():
    samples = defaultdict(list)
    with built_site() as site, sync_playwright() as playwright:
        add_baselines(site)
        with (
            Host(site, max_age=600) as fast,
            Host(site, max_age=600, compress=True, bits_per_second=10_000_000) as slow,
        ):
            # The first round only warms the host, which compresses each file once.
            for round_ in range(ROUNDS + 1):
                for name in CONTENDERS:
                    for scene, time in measure(playwright, fast, slow, name).items():
                        samples[name, scene] += [time] if round_ else []

    medians = {key: median(times) for key, times in samples.items()}
    print(
        f"Medians of {ROUNDS} interleaved rounds. The last two are against stock's later visit.\n"
    )
    print("| | Ours, ms | Stock, ms | icepool's way, ms | Ours ÷ stock |\n|---|--:|--:|--:|---|")
    for scene, target in TARGETS.items():
        ours = medians["ours", scene]
        stock, icepool = (medians.get((n, scene), medians[n, LATER]) for n in ("stock", "icepool"))
        ratio = against(ours / stock, target)
        print(f"| {scene} | {ours:.0f} | {stock:.0f} | {icepool:.0f} | {ratio} |")
