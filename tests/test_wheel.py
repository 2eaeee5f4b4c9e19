"""Installed from a wheel, away from the checkout, the command gives the whole site."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from calculators.publish.project import files_under
from tests.building import ROOT
from tests.serving import fetch_when, serving


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "-qq"]
    subprocess.run(
        [*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", folder, ROOT], check=True
    )
    venv.create(folder / "env")
    python = folder / "env/bin/python"
    subprocess.run(
        [*pip, "--python", python, "install", "--no-deps", *folder.glob("*.whl")], check=True
    )
    # Lend it the pinned dependencies. A path added this way doesn't bring the checkout along.
    (packages,) = folder.glob("env/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = [python, "-c", "import calculators; print(calculators.__file__)"]
    assert Path(subprocess.check_output(where, cwd=folder, text=True).strip()).is_relative_to(
        folder
    )
    return folder / "env/bin/table-rulings"


def test_build_gives_the_same_site_and_replaces_its_own_folder(command, site, tmp_path):
    subprocess.run([command, "build", "out"], cwd=tmp_path, check=True)
    (tmp_path / "out/leftover.html").write_text("from an older release")
    subprocess.run([command, "build", "out"], cwd=tmp_path, check=True)
    installed, checkout = files_under(tmp_path / "out"), files_under(site)
    assert installed.keys() == checkout.keys()
    differing = {name for name in checkout if installed[name] != checkout[name]}
    assert differing <= {"sitemap.xml", "sitemap.xml.gz"}


def test_serve_gives_pages_permalinks_and_the_runtime(command, tmp_path):
    with serving([command], cwd=tmp_path) as address:
        assert "<rules-calculator" in fetch_when(f"{address}calculators/soak/", bool)
        assert "og:title" in fetch_when(f"{address}r/ww-stun/", bool)
        assert "pyodide.asm.wasm" in fetch_when(f"{address}sw.js", bool)
