import shutil
import sys

import pytest

from game import Refused, new_match
from game.core.messages import catalogue, sentence
from game.registry import GAMES, examples, find_game, installed, rules_for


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


@pytest.fixture
def by_hand(tmp_path):
    (folder := tmp_path / "Epic").mkdir()
    (folder / "beside.py").write_text("from game.epic.rules import EPIC")
    (folder / "rules.py").write_text("from .beside import EPIC")
    (folder / "messages.toml").write_text('[events]\n"chapter" = "Not ours"', "utf-16")
    (folder / "messages-more.toml").write_text('[phrases]\n"hello" = "Grüß dich"', "utf-16")
    return folder


def test_a_folder_that_names_a_rules_is_played_but_cannot_pass_for_ours(by_hand):
    before = catalogue("epic")
    rules = find_game(by_hand)
    assert (rules.key, rules.folder) == ("own-epic", by_hand.resolve())
    assert new_match(by_hand).legal_moves()
    assert catalogue("epic") == before
    assert sentence("epic-more.phrases.hello", {}) == "Grüß dich"


@pytest.mark.parametrize("key", [*GAMES, "free"])
def test_our_own_games_are_folders_too(key):
    rules = rules_for(key)
    assert find_game(rules.folder) is rules
    assert rules.file("rules.md") and rules.tell_story
    assert key not in examples()
