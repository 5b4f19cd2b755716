import pytest

from game import new_match
from scenes import app
from scenes.cli import main
from scenes.storage import own_games, starter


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
    return lambda game: None if main(["play", str(game)]) else pilot.table.session.title


def test_play_takes_a_path_or_the_key_of_an_example_or_of_an_agreed_game(played, capsys):
    folder = starter.write(own_games.games_folder() / "Mixed Case")
    assert played("mixed-case") is None
    assert "crazy-eights" in capsys.readouterr().err
    assert played(folder) == played("Mixed-Case") == "Mixed Case"
    assert played("Crazy-Eights") == "Crazy Eights"
