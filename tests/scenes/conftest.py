import pytest

from scenes.app import open_unseen
from tests.scenes.sitter import Sitter


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def pilot():
    open_unseen()
    return Sitter()
