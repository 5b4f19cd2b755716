"""Trouble with a save gets a plain message, play goes on, and no file is destroyed."""

import errno
import gzip
import io
import os
from pathlib import Path

import pytest

from game import load_match, new_match
from scenes import library
from scenes.ui.overlays import Dialog
from tests.scenes.sitter import Sitter
from tools.crashes import survey


def play(pilot, moves=1):
    for _ in range(moves):
        pilot.make([pilot.table.session.moves()[0]])
        pilot.hall.attend()
        if isinstance(pilot.scene, Dialog):
            words = pilot.scene.words
            pilot.choose("Close")
            yield words


@pytest.fixture
def save(pilot):
    pilot.hall.begin(new_match("epic", seed=1))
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


@pytest.mark.parametrize(("fault", "cause"), [(full_disk, "No space left"), (read_only, "Read-only")])
def test_a_disk_that_takes_nothing_is_reported_once_and_caught_up_with_later(pilot, save, monkeypatch, fault, cause):
    before, opened = load_match(save).view(), Path.open

    def faulty(path, mode="r", *more, **named):
        return fault(path, mode) if mode in ("wb", "r+b") else opened(path, mode, *more, **named)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", faulty)
        (message,) = play(pilot, 3)
    assert cause in message
    assert load_match(save).view() == before
    assert {path.suffix for path in save.parent.iterdir()} == {".taletop", ".previous"}
    assert (list(play(pilot)), pilot.table.session.trouble, is_saved(pilot)) == ([], None, True)


def test_two_taletops_on_one_save_each_keep_their_own_game(pilot, save):
    second = Sitter()
    second.hall.resume(save)
    assert list(play(second, 3)) == []
    (message,) = play(pilot, 1)
    assert "Another Taletop" in message
    assert (list(play(pilot)), list(play(second))) == ([], [])
    assert (is_saved(pilot), is_saved(second), len(library.saved_games())) == (True, True, 2)


def test_a_damaged_save_offers_its_previous_copy_and_both_are_left_alone(pilot, save):
    pilot.hall.resume(save)
    good = pilot.table.view
    save.write_bytes(damaged := save.read_bytes()[:20] + b"moths" * 40)
    previous = save.with_name(f"{save.name}.previous").read_bytes()
    pilot.hall.resume(save)
    assert "is damaged" in pilot.scene.words
    pilot.choose("Open the earlier copy")
    assert pilot.table.view == good
    assert (list(play(pilot)), is_saved(pilot)) == ([], True)
    assert (save.read_bytes(), save.with_name(f"{save.name}.previous").read_bytes()) == (damaged, previous)


def test_a_save_from_a_newer_taletop_says_so_and_is_left_alone(pilot, save):
    save.write_bytes(newer := gzip.compress(b'{"format":"taletop save","version":99}\n'))
    pilot.hall.resume(save)
    assert "newer Taletop" in pilot.scene.words
    assert save.read_bytes() == newer


def test_a_killed_game_resumes_at_most_one_move_behind(tmp_path):
    assert max(survey(2, tmp_path)) <= 1
