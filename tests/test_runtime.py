"""What each of the browser's archives holds."""

import gzip
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from tests.building import ROOT


def modules_in(site, archive):
    (file,) = site.glob(f"assets/runtime/{archive}-*")
    names = ZipFile(BytesIO(gzip.decompress(file.read_bytes()))).namelist()
    return {it.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for it in names}


def test_a_calculator_downloads_what_it_imports_and_a_fight_the_rest(site):
    script = (
        "import sys, calculators.catalog, calculators.view.archives, calculators.view.bridge;"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    stdlib, first, fights = (modules_in(site, it) for it in ("stdlib", "calculators", "fights"))
    assert first == {name for name in loaded if name.startswith("calculators")}
    assert {"calculators.view.fight.bridge", "calculators.werewolf.fight.presenter"} <= fights
    assert not fights & (first | stdlib)


def test_a_site_without_fights_has_no_archive_for_them(authors_site):
    assert list(authors_site.glob("assets/runtime/fights-*")) == []
