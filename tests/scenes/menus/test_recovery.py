"""However a save is opened, the copy that holds most is used, the other is kept, and people are told."""

import os
from random import Random

import pytest

from game import load_match, new_match
from game.arbiter.autosave import Autosave
from game.arbiter.replay import Replay
from game.files import disk
from game.matches import open_save
from scenes.cli import main
from scenes.menus import saved_games
from scenes.storage import user_folder
from scenes.widgets.overlays import Dialog
from tests.game.playing import play_to_the_end, sensible_move


@pytest.fixture
def save():
    """Autosaved to move 160, so that its previous copy is at move 150."""
    match, rng = new_match("colossus", seed=1), Random(1)
    autosave = Autosave(match, user_folder.new_save("colossus"))
    autosave.update()
    for _ in range(160):
        match.play(sensible_move(match, rng))
        autosave.update()
    disk.catch_up()
    return autosave.path


def moves_in(path):
    return Replay(load_match(path)).length


def cut(save):
    os.truncate(save, save.stat().st_size * 6 // 10)


def spoil(save):
    save.write_bytes(save.read_bytes()[:20] + b"moths" * 40)


def by_continue(pilot, save):
    pilot.navigator.title()
    pilot.choose("Continue")


def from_the_list(pilot, save):
    pilot.navigator.saved_games()
    pilot.choose("Resume")


@pytest.mark.parametrize(
    ("harm", "way_in"),
    [
        (cut, by_continue),
        (cut, lambda pilot, save: pilot.navigator.take_dropped(save)),
        (cut, lambda pilot, save: pilot.navigator.open(open_save(save))),
        (spoil, from_the_list),
        (os.remove, by_continue),
    ],
)
def test_the_previous_copy_stands_in_and_nothing_is_written_over(pilot, save, harm, way_in):
    harm(save)
    before = {each.read_bytes() for each in save.parent.iterdir()}
    pilot.navigator.title()
    way_in(pilot, save)
    assert "previous copy holds the most: 150 moves" in pilot.scene.words
    assert before <= {each.read_bytes() for each in save.parent.iterdir()}
    assert (user_folder.saved_games(), moves_in(save)) == ([save], 150)


def test_a_damaged_save_from_elsewhere_is_left_as_it_is(pilot, save, tmp_path):
    cut(save)
    gift = save.parent.rename(tmp_path / "gift")
    before = {each: each.read_bytes() for each in gift.iterdir()}
    pilot.navigator.resume(gift / save.name)
    assert {each: each.read_bytes() for each in gift.iterdir()} == before
    assert moves_in(*user_folder.saved_games()) == 150


def test_the_replay_check_and_story_say_what_happened_too(pilot, save, tmp_path, capsys):
    cut(save)
    pilot.navigator.replay(save)
    assert "150 moves" in pilot.scene.words
    assert main(["check", str(save)]) == 1
    assert "cut short" in capsys.readouterr().err
    assert main(["story", str(save), str(tmp_path / "story.html")]) == 0
    assert "150 moves" in capsys.readouterr().out


def test_a_torn_last_move_is_mentioned_once_and_is_no_damage(pilot, save, capsys):
    os.truncate(save, save.stat().st_size - 9)
    assert main(["check", str(save)]) == 0
    assert "sound" not in capsys.readouterr().out
    pilot.navigator.resume(save)
    assert "159 moves" in pilot.scene.words
    pilot.navigator.resume(save)
    assert not isinstance(pilot.scene, Dialog)
    assert {each.suffix for each in save.parent.iterdir()} == {".taletop", ".previous"}


def test_continue_looks_past_any_number_of_finished_games_and_reads_each_once(pilot, monkeypatch):
    user_folder.saves_folder().mkdir(parents=True)
    match = new_match("epic", seed=1)
    match.save(unfinished := user_folder.new_save("epic"))
    os.utime(unfinished, (1, 1))
    (junk := user_folder.new_save("epic")).write_text("junk")
    os.utime(junk, (2, 2))
    play_to_the_end(match, Random(0))
    for _ in range(7):
        match.save(user_folder.new_save("epic"))
    pilot.navigator.title()
    read, summarise = [], saved_games.summarise
    monkeypatch.setattr(saved_games, "summarise", lambda path: read.append(path) or summarise(path))
    by_continue(pilot, unfinished)
    assert (pilot.table.session.saver.path, read) == (unfinished, [junk, unfinished])
