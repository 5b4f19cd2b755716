import shutil
import sys

import pytest

from game import Refused, new_match
from game.registry import examples, find_game, installed, rules_for


@pytest.fixture
def package(tmp_path, monkeypatch):
    folder = shutil.copytree(examples()["crazy-eights"], tmp_path / "parlour" / "eights")
    (folder.parent / "__init__.py").write_text("raise SystemExit('imported')")
    (info := tmp_path / "parlour-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: parlour\nVersion: 1.0\n")
    entries = ["Mad_Eights = parlour.eights", "epic = parlour.eights", "gone = nowhere.at_all", "bare = parlour"]
    (info / "entry_points.txt").write_text("\n".join(["[taletop.games]", *entries]))
    monkeypatch.syspath_prepend(tmp_path)
    return folder.resolve()


def test_an_installed_game_is_found_without_being_imported(package):
    assert installed() == {"mad-eights": package, "own-epic": package}
    assert "parlour" not in sys.modules


def test_an_installed_game_runs_when_its_user_names_it_and_never_when_a_file_does(package):
    with pytest.raises(Refused):
        rules_for("mad-eights")
    assert find_game("mad-eights").source.folder == package
    assert new_match("mad-eights").legal_moves()
