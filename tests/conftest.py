import shutil

import pytest

from tests.building import PROJECT_FILES, ROOT, build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site as `./run build` writes it, with no address given."""
    folder = tmp_path_factory.mktemp("site")
    done = build(ROOT, folder)
    assert done.returncode == 0, done.stdout
    return folder


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project that a test may edit, and then build."""
    folder = tmp_path / "checkout"
    folder.mkdir()
    for name in PROJECT_FILES:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(ROOT / name, folder)
    return folder
