import shutil
from pathlib import Path

import pytest


@pytest.fixture
def root() -> Path:
    """The top of the checkout."""
    return Path(__file__).parents[3]


@pytest.fixture
def maps(root: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A copy of the stored maps, as the current folder."""
    folder = shutil.copytree(root / "testdata/route", tmp_path / "maps")
    monkeypatch.chdir(folder)
    return folder
