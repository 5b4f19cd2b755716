import pytest

from scenes.app import open_unseen
from scenes.render.preferences import Preferences, chosen
from tests.scenes.sitter import Sitter


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TALETOP_LISTEN", "127.0.0.1")
    chosen.become(Preferences())
    return tmp_path / "home"


@pytest.fixture
def pilot():
    open_unseen()
    yield (sitter := Sitter())
    sitter.navigator.phones.close()
