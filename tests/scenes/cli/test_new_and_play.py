from unittest.mock import Mock

import pytest

from game import new_match
from game.registry import find_game
from scenes import app
from scenes.cli import main
from scenes.menus.mistake import MistakePanel
from scenes.remote import hosting
from scenes.storage import own_games, starter
from tests.scenes.menus.test_own_games import attend, rewrite


def test_new_writes_a_game_that_plays_and_never_writes_over_one(tmp_path, capsys):
    folder = tmp_path / "goose_chase"
    assert main(["new", str(folder)]) == 0
    assert f"taletop play {folder}" in capsys.readouterr().out
    match = new_match(folder, seed=1)
    while not match.outcome:
        match.play(match.legal_moves()[0])
    assert match._rules.title == "Goose Chase"

    (folder / "rules.py").unlink()
    (folder / "cards.csv").write_text("mine")
    assert main(["new", str(folder)]) == 1
    assert "already has" in capsys.readouterr().err
    assert (folder / "cards.csv").read_text() == "mine"
    assert not (folder / "rules.py").exists()


@pytest.fixture
def played(pilot, monkeypatch):
    """The title of the game that `taletop play` sits down to, if any."""
    monkeypatch.setattr(app.App, "__init__", lambda self: None)
    monkeypatch.setattr(app.App, "run", lambda self, begin: begin(pilot.navigator))
    return lambda game: None if main(["play", str(game)]) else pilot.navigator.session.title


def test_play_takes_a_path_or_the_key_of_an_example_or_of_an_agreed_game(played, capsys):
    folder = starter.write(own_games.games_folder() / "Mixed Case")
    assert played("mixed-case") is None
    assert "crazy-eights" in capsys.readouterr().err
    assert played(folder) == played("Mixed-Case") == "Mixed Case"
    assert played("Crazy-Eights") == "Crazy Eights"
    assert played("free") == find_game("free").title


@pytest.mark.parametrize("name", ["epic", "crazy-eights", "Crazy-Eights", "free"])
def test_a_key_never_runs_a_folder_of_that_name_and_a_path_always_does(played, tmp_path, monkeypatch, capsys, name):
    monkeypatch.chdir(tmp_path)
    rewrite(starter.write(tmp_path / name, "Mine"), "class Seat", 'open("ran", "w").close()\n\n\nclass Seat')
    assert played(name) == find_game(name.lower()).title
    assert not (tmp_path / "ran").exists()
    assert main(["check", f"./{name}", "--seconds", "0.01", "--seed", "1"]) == 0
    assert "Mine is sound" in capsys.readouterr().out
    assert played(f"./{name}") == "Mine"


def test_a_linked_rules_file_means_the_folder_that_it_is_named_in(tmp_path):
    folder = starter.write(tmp_path / "fair")
    (folder / "rules.py").symlink_to((folder / "rules.py").rename(tmp_path / "shared.py"))
    assert find_game(folder / "rules.py").source.folder == folder


def test_play_opens_on_a_mistake_and_deals_once_it_is_mended(played, pilot, tmp_path):
    folder = starter.write(tmp_path / "fair")
    rewrite(folder, "counter(2)", "countr(2)")
    rewrite(folder, "self.deck.fill", "self.dek.fill")
    assert main(["play", str(folder), "--seed", "7"]) == 0
    for wrong, right in (("countr(2)", "counter(2)"), ("self.dek.fill", "self.deck.fill")):
        assert isinstance(pilot.scene, MistakePanel)
        assert wrong in pilot.scene.lines[pilot.scene.mistake.line]
        rewrite(folder, wrong, right)
        attend(pilot)
    assert pilot.table.session.dealt_with[0] == 7


def test_play_with_no_screen_prints_the_mistake(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(app, "App", Mock(side_effect=app.NoScreen))
    rewrite(folder := starter.write(tmp_path / "fair"), "counter(2)", "countr(2)")
    assert main(["play", str(folder)]) == 1
    assert "fair/rules.py, line" in capsys.readouterr().err


def test_play_opens_the_free_table_to_phones(played, pilot, monkeypatch, capsys):
    monkeypatch.setattr(hosting, "USUAL_PORT", 0)
    assert main(["play", "free", "--players", "3", "--phones"]) == 0
    pilot.navigator.phones.close()
    assert "Phones join at http://127.0.0.1:" in capsys.readouterr().out
    assert len(pilot.navigator.session.people) == 3
