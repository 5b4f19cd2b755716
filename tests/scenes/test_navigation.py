"""Trouble with a save gets a plain message, play goes on, and no file is destroyed."""

import errno
import gzip
import io
import os
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game import load_match, new_match
from game.files.disk import catch_up
from scenes.app import apologise
from scenes.free.table import FreeTable
from scenes.menus.title import Title
from scenes.storage import user_folder
from scenes.widgets.overlays import Dialog
from tests.game.colossus.rig import Rig
from tests.scenes.free.player import Player
from tests.scenes.sitter import Sitter
from tools.crashes import survey


def play(pilot, moves=1):
    for _ in range(moves):
        pilot.make([pilot.table.session.moves()[0]])
        pilot.navigator.attend()
        if isinstance(pilot.scene, Dialog):
            words = pilot.scene.words
            pilot.choose("Close")
            yield words


@pytest.fixture
def save(pilot):
    pilot.navigator.begin(new_match("epic", seed=1))
    assert list(play(pilot, 3)) == []
    return pilot.table.session.saver.path


def is_saved(pilot):
    return load_match(pilot.table.session.saver.path).view() == pilot.table.session.view(None)


class FullDisk(io.FileIO):
    """Takes the first few bytes of whatever is written, as a real one may."""

    def write(self, data):
        super().write(data[:7])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def full_disk(path, mode):
    return FullDisk(path, mode.replace("b", ""))


def read_only(path, mode):
    raise OSError(errno.EROFS, os.strerror(errno.EROFS))


@contextmanager
def disk(fault=full_disk):
    opened = Path.open

    def faulty(path, mode="r", *more, **named):
        return fault(path, mode) if mode in ("wb", "r+b") else opened(path, mode, *more, **named)

    catch_up()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", faulty)
        yield


@pytest.mark.parametrize(("fault", "cause"), [(full_disk, "No space left"), (read_only, "Read-only")])
def test_a_disk_that_takes_nothing_is_reported_once_and_caught_up_with_later(pilot, save, fault, cause):
    before = load_match(save).view()
    with disk(fault):
        (message,) = play(pilot, 3)
    assert cause in message
    assert load_match(save).view() == before
    assert {path.suffix for path in save.parent.iterdir()} == {".taletop", ".previous"}
    assert (list(play(pilot)), pilot.table.session.trouble, is_saved(pilot)) == ([], None, True)


def test_a_failed_save_is_tried_again_with_no_move_made(pilot, save, monkeypatch):
    with disk():
        list(play(pilot, 2))
    pilot.navigator.attend()
    assert not is_saved(pilot)
    monkeypatch.setattr("game.arbiter.saver.RETRY_SECONDS", 0)
    pilot.navigator.attend()
    assert is_saved(pilot)
    assert not any("Not saved" in each.words for each in pilot.scene.written)


def from_the_menu(*labels):
    def leave(pilot):
        pilot.key(pygame.K_ESCAPE)
        pilot.choose("Close")
        for label in labels:
            pilot.choose(label)

    return leave


def close_window(pilot):
    pilot.post(pygame.WINDOWCLOSE)
    pilot.post(pygame.QUIT)


def close_during_the_replay(pilot):
    from_the_menu("Watch the replay")(pilot)
    close_window(pilot)


def drop_another(pilot):
    pilot.navigator.take_dropped(Path(__file__).parents[1] / "samples" / "epic-v1.taletop")


def another_game(pilot):
    pilot.table.exits.again(False)


WAYS_OUT = [
    from_the_menu("Quit"),
    from_the_menu("Title screen"),
    close_window,
    close_during_the_replay,
    drop_another,
    another_game,
]


def has_left(pilot, session):
    return not pilot.manager.running or pilot.navigator.session is not session


@pytest.mark.parametrize("leave", WAYS_OUT)
def test_leaving_tries_a_failed_save_again(pilot, save, leave):
    session = pilot.table.session
    with disk():
        list(play(pilot, 2))
    leave(pilot)
    assert has_left(pilot, session)
    assert load_match(save).view() == session.view(None)


@pytest.mark.parametrize("leave", WAYS_OUT)
def test_leaving_a_game_that_still_cannot_be_saved_asks_first(pilot, save, leave):
    session = pilot.table.session
    with disk():
        list(play(pilot, 2))
        leave(pilot)
        pilot.choose("Try again")
        assert "No space left" in pilot.scene.words
        assert sum(isinstance(scene, Dialog) for scene in pilot.manager.scenes) == 1
        assert not has_left(pilot, session)
    pilot.choose("Try again")
    assert has_left(pilot, session)
    assert load_match(save).view() == session.view(None)


def test_a_free_table_that_is_not_saved_is_left_only_by_choice(pilot):
    with disk():
        pilot.navigator.begin(new_match("free"))
        close_window(pilot)
        pilot.choose("Stay")
        assert (pilot.manager.running, type(pilot.scene)) == (True, FreeTable)
        from_the_menu("Title screen", "Leave anyway")(pilot)
        assert isinstance(pilot.scene, Title)
        close_window(pilot)
    assert not pilot.manager.running


def test_dropping_a_game_on_its_own_table_loses_no_unsaved_move(pilot, save):
    with disk():
        list(play(pilot, 2))
    view = pilot.table.session.view(None)
    pilot.navigator.take_dropped(save)
    assert pilot.table.session.view(None) == view


def test_an_error_does_not_throw_away_a_game_that_is_not_saved(pilot, save):
    session = pilot.table.session
    with disk():
        list(play(pilot, 2))
        apologise(pilot.navigator, KeyError())
        pilot.choose("Continue the game")
    assert pilot.table.session is session


def test_words_in_a_field_under_another_scene_are_kept_when_the_window_closes(pilot, tmp_path):
    pilot.sit(Rig().to_test("7").match, save := tmp_path / "road.taletop")
    pilot.type_in(0, "The ferryman lied.")
    pilot.key(pygame.K_F1)
    assert pilot.scene is not pilot.table
    close_window(pilot)
    assert not pilot.manager.running
    assert "The ferryman lied." in load_match(save).chronicle()[-1].text


def test_closing_the_window_on_an_unsaved_editor_asks_first(pilot):
    pilot.navigator.new_game("colossus")
    pilot.choose("Guide’s workshop")
    pilot.choose("Design a hazard")
    pilot.type_in(0, "Fog")
    close_window(pilot)
    pilot.choose("Keep editing")
    assert (pilot.manager.running, pilot.scene.typed("name")) == (True, "Fog")
    close_window(pilot)
    pilot.choose("Quit anyway")
    assert not pilot.manager.running


def test_closing_the_window_on_a_half_written_note_asks_first(pilot):
    me = Player()
    me.sit(new_match("free"))
    me.choose("Add pieces")
    me.choose("note")
    me.type("Aces are low")
    me.wait(0)
    close_window(me)
    assert (me.manager.running, me.scene.title) == (True, "Quit without saving?")


def test_two_taletops_on_one_save_each_keep_their_own_game(pilot, save):
    second = Sitter()
    second.navigator.resume(save)
    assert list(play(second, 3)) == []
    (message,) = play(pilot, 1)
    assert "Another Taletop" in message
    assert (list(play(pilot)), list(play(second))) == ([], [])
    assert (is_saved(pilot), is_saved(second), len(user_folder.saved_games())) == (True, True, 2)


def test_a_save_from_a_newer_taletop_says_so_and_is_left_alone(pilot, save):
    save.write_bytes(newer := gzip.compress(b'{"format":"taletop save","version":99}\n'))
    pilot.navigator.resume(save)
    assert "newer Taletop" in pilot.scene.words
    assert save.read_bytes() == newer


def test_a_killed_game_resumes_at_most_one_move_behind(tmp_path):
    assert max(survey(2, tmp_path)) <= 1
