"""`taletop check` on a game's folder, and on what lies in and beside it."""

import shlex
import shutil

import pytest

from game import new_match, registry
from game.checking import suite, trial
from scenes.cli import check_game, main
from tests.game.authoring.writing import marked_line, written


@pytest.fixture
def check(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(suite, "_drawn", lambda *_: ())
    monkeypatch.setattr(trial, "_EARLY", 0.1)
    monkeypatch.setattr(check_game, "SECONDS", 600)

    def run(*words):
        code = main(["check", *map(str, words)])
        return code, "".join(capsys.readouterr())

    return run


def test_a_sound_game_is_named_by_its_folder_its_file_or_its_key(tmp_path, check):
    folder = written(tmp_path)
    assert check(folder) == check(folder / "rules.py")
    assert check(folder)[1].startswith("Trial is sound: 1 game for 2 players, 8 moves")
    code, words = check("crazy-eights", "--players", 4, "--rule", "hand_size=3")
    assert (code, words.partition(" for 4")[0]) == (0, "Crazy Eights is sound: 1 game")


@pytest.mark.parametrize("key", registry.examples())
def test_nothing_is_amiss_in_the_files_of_an_example(key):
    assert [*check_game._about_files(registry.find_game(key), registry.examples()[key])] == []


def test_a_fault_comes_with_a_command_that_shows_it_again(tmp_path, check):
    folder = written(tmp_path, game="fast = house_rule(False)", effect="1 / (not self.fast)  # here")
    code, words = check(folder)
    assert code == 1 and words.startswith(f"Fault: trial/rules.py, line {marked_line(folder)}: ZeroDivisionError")
    command = words.splitlines()[1].partition("taletop check ")[2]
    assert command.endswith("--players 2 --seed 2 --rule fast=on")
    assert check(*shlex.split(command.replace("\\", "/"))) == (1, words)


def test_the_files_beside_the_rules_get_notes(tmp_path, check):
    folder = written(tmp_path, game="backdrop = 'moon'")
    (folder / "rules.md").write_text(" \n")
    shapes = "".join(
        f'<object id="{at}" name="{name}" x="9" y="9" width="90" height="90"/>'
        for at, name in enumerate(["stock", "pyle"], 1)
    )
    size = 'orientation="orthogonal" width="16" height="9" tilewidth="100" tileheight="100"'
    (folder / "table.tmx").write_text(f'<map version="1.10" {size}><objectgroup>{shapes}</objectgroup></map>')
    code, words = check(folder)
    assert code == 0 and "with 3 notes" in words
    assert all(each in words for each in ("backdrop called moon", "rules.md is empty", "shape called pyle"))
    (folder / "table.tmx").write_text("<map")
    assert "Note: table.tmx" in check(folder)[1]


def test_a_save_or_a_deck_runs_no_code(tmp_path, check, monkeypatch):
    ran = tmp_path / "ran"
    folder = written(tmp_path, top=f"open({str(ran)!r}, 'w').close()")
    new_match(folder, 2, seed=1).save(folder / "a.taletop")
    shutil.copy(registry.examples()["night-market"] / "cards.csv", folder)
    ran.unlink()
    monkeypatch.setattr(registry, "_loaded", {})
    code, words = check(folder / "a.taletop")
    assert code == 0 and words.startswith("A sound save of Trial") and "has not been opened here" in words
    assert check(folder / "cards.csv")[0] == 0
    assert not ran.exists()
