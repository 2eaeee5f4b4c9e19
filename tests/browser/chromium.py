"""Finds and starts a real Chromium. Run as a module, it fails if none will start."""

import os
import shutil

from playwright.sync_api import sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]


def launch_options(playwright):
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    path = os.environ.get("CHROMIUM") or on_path or playwright.chromium.executable_path
    return {"executable_path": path}


def launch(playwright):
    # Optimizing WebAssembly takes longer than a test's Python lives.
    quick = ["--js-flags=--liftoff-only"]
    return playwright.chromium.launch(args=quick, **launch_options(playwright))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        print(launch(playwright).version)
