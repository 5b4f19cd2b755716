import os
import stat
import threading

import pytest

from game import BadFile, load_match, new_match
from game.arbiter.autosave import Autosave, Overtaken
from game.files import disk, saves
from game.files.disk import previous_of
from game.matches import open_save
from tests.game.copies import snapshot
from tests.game.samples import SAMPLE_CONTENT

TO_THE_ROAD = ("table onward", "p1 done", "p2 done", "guide done", "guide ride")


class Evening:
    """A match that is autosaved after every move."""

    def __init__(self, path):
        self.path = path
        self.match = new_match("colossus", 2, seed=1, setup={"content": SAMPLE_CONTENT})
        self.autosave = Autosave(self.match, path)
        self.play(*TO_THE_ROAD)

    def play(self, *moves):
        for move in moves:
            self.match.play(move)
            self.autosave.update()
        return self.path.read_bytes()

    def reopened(self, data):
        (copy := self.path.with_name("copy.taletop")).write_bytes(data)
        return snapshot(load_match(copy))

    def is_saved(self):
        loaded = load_match(self.path)
        return (snapshot(loaded), loaded.chronicle()) == (snapshot(self.match), self.match.chronicle())


@pytest.fixture
def evening(tmp_path):
    return Evening(tmp_path / "new folder" / "auto.taletop")


def test_a_move_is_appended_and_no_move_writes_nothing(evening):
    before, after = evening.play(), evening.play("guide test")
    assert after.startswith(before)
    assert len(after) - len(before) < 500
    evening.autosave.update()
    assert evening.path.read_bytes() == after
    assert evening.is_saved()


def test_undo_redo_and_rewind_are_appended_too(evening):
    match = evening.match
    evening.play("p1 peek", "guide test")
    for change in (match.undo, match.redo, match.rewind, match.rewind):
        before = evening.path.read_bytes()
        change()
        evening.autosave.update()
        assert evening.path.read_bytes().startswith(before)
        assert evening.is_saved()


def test_an_undo_and_another_move_between_two_updates_are_both_saved(evening):
    evening.play("guide test")
    evening.match.undo()
    evening.play("guide revelation")
    assert evening.is_saved()


@pytest.mark.parametrize("zeros", [0, 4096])
def test_a_last_entry_torn_at_any_byte_is_dropped(evening, zeros):
    before, last_good = evening.play(), snapshot(evening.match)
    whole = evening.play("guide test")
    for length in range(len(before), len(whole.rstrip(b"\0"))):
        assert evening.reopened(whole[:length] + bytes(zeros)) == last_good, length


@pytest.mark.parametrize("zeros", [1, 3, 4096])
def test_zeros_after_the_last_entry_are_ignored(evening, zeros):
    assert evening.reopened(evening.play("guide test") + bytes(zeros)) == snapshot(evening.match)


@pytest.mark.parametrize("zeros", [0, 4096])
def test_damage_before_the_last_entry_is_never_mistaken_for_a_torn_end(evening, zeros):
    start, end = len(evening.play()), len(evening.play("guide test"))
    data, now = evening.play("guide turn"), snapshot(evening.match)
    outcomes = set()
    for at in range(start, end):
        try:
            outcomes.add(evening.reopened(data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :] + bytes(zeros)) == now)
        except BadFile:
            outcomes.add(BadFile)
    assert outcomes - {True} == {BadFile}


def test_a_match_resumed_from_a_torn_file_is_saved_afresh(evening):
    evening.path.write_bytes(evening.play("guide test")[:-9])
    evening.match = load_match(evening.path)
    evening.autosave = Autosave(evening.match, evening.path)
    evening.play("guide revelation", "table leave")
    assert evening.is_saved()


def test_a_file_that_was_removed_is_written_afresh(evening):
    evening.path.unlink()
    evening.play("guide test")
    assert evening.is_saved()


def test_a_file_that_something_else_has_written_is_left_alone(evening):
    evening.path.write_bytes(b"theirs")
    with pytest.raises(Overtaken):
        evening.play("guide test")
    assert evening.path.read_bytes() == b"theirs"


def test_a_move_that_could_not_be_written_is_saved_with_the_next(evening, monkeypatch):
    def disk_full(path, records, held):
        raise OSError("No space left")

    with monkeypatch.context() as patch:
        patch.setattr("game.files.saves.append", disk_full)
        with pytest.raises(OSError, match="No space"):
            evening.play("guide test")
    evening.play("guide turn")
    assert evening.is_saved()


@pytest.fixture
def flushed(monkeypatch):
    """Each flush, as the file or folder, its size, and whether the caller waited for it."""
    disk.catch_up()
    calls = []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        size = None if stat.S_ISDIR(status.st_mode) else status.st_size
        calls.append((status.st_ino, size, threading.current_thread() is threading.main_thread()))

    monkeypatch.setattr(os, "fsync", fsync)
    return calls


def test_a_move_and_the_previous_copy_are_flushed_by_another_thread(flushed, tmp_path):
    match, path = new_match("epic", seed=1), tmp_path / "a.taletop"
    (autosave := Autosave(match, path)).update()
    flushed.clear()
    match.play(match.legal_moves()[0])
    autosave.update()
    disk.catch_up()
    files = [(each.stat().st_ino, each.stat().st_size, False) for each in (path, previous_of(path))]
    assert flushed == files + [(tmp_path.stat().st_ino, None, False)] * (os.name == "posix")


def test_a_flush_that_fails_has_the_file_written_afresh(evening, monkeypatch):
    def lost(descriptor):
        raise OSError("Input/output error")

    disk.catch_up()  # or a flush that is still waiting would be the one to fail
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lost)
        appended = evening.play("guide test")
        disk.catch_up()
        with pytest.raises(OSError, match="Input/output"):
            evening.autosave.update()
    evening.autosave.update()
    assert not evening.path.read_bytes().startswith(appended)
    assert evening.is_saved()


def test_a_previous_copy_with_more_moves_does_not_win_after_an_undo_or_a_rewind(evening):
    evening.play("guide test")
    for go_back in (evening.match.undo, evening.match.rewind):
        evening.autosave = Autosave(evening.match, evening.path)
        evening.autosave.update()
        go_back()
        evening.autosave.update()
        assert evening.is_saved()


def test_a_match_saved_whole_after_an_undo_does_not_pass_for_a_cut_file(evening):
    evening.autosave = Autosave(evening.match, evening.path)
    evening.autosave.update()
    evening.play("guide test")
    evening.match.undo()
    evening.match.save(evening.path)
    assert evening.is_saved()


def test_a_file_cut_anywhere_opens_no_earlier_than_its_previous_copy(evening):
    good, previous = snapshot(evening.match), evening.play()
    disk.catch_up()
    previous_of(evening.path).write_bytes(previous)
    between_moves = [at for at in range(len(previous)) if previous.startswith(b"\x1f\x8b\x08", at)]
    for length in (*range(1, len(previous), 211), *between_moves):
        evening.path.write_bytes(previous[:length])
        opened = open_save(evening.path)
        assert (snapshot(opened.match), bool(opened.damage)) == (good, True), length
    with pytest.raises(BadFile, match=r"cut short.*auto\.taletop\.previous"):
        load_match(evening.path)


def test_the_part_before_the_damage_wins_if_it_holds_more_than_the_previous_copy(evening):
    sound, good = evening.play(), snapshot(evening.match)
    data = evening.play("guide test", "guide turn")
    evening.path.write_bytes(sound + bytes(30) + data[len(sound) + 30 :])
    opened = open_save(evening.path)
    assert (snapshot(opened.match), opened.source) == (good, evening.path)


def test_saving_over_a_damaged_file_keeps_it_and_the_good_previous_copy(evening):
    disk.catch_up()
    good = previous_of(evening.path).read_bytes()
    for junk in (b"moths", b"rust"):
        evening.path.write_bytes(junk)
        evening.match.save(evening.path)
    assert previous_of(evening.path).read_bytes() == good
    assert {each.read_bytes() for each in evening.path.parent.glob("*.damaged-*")} == {b"moths", b"rust"}


def test_the_previous_copy_grows_and_is_made_afresh_if_anything_else_touches_it(evening, monkeypatch):
    monkeypatch.setattr("game.arbiter.autosave._PREVIOUS_EVERY", 1)
    disk.catch_up()
    previous = previous_of(evening.path)
    file, before = previous.stat().st_ino, evening.play()
    after = evening.play("guide test")
    disk.catch_up()
    assert (previous.stat().st_ino, previous.read_bytes()) == (file, before)
    previous.write_bytes(b"spoilt")
    evening.match.undo()
    evening.autosave.update()
    disk.catch_up()
    assert previous.read_bytes() == after


@pytest.mark.parametrize("fails", [False, True])
def test_a_move_with_many_pictures_is_written_by_another_thread_and_never_lost(evening, monkeypatch, fails):
    threads, append = [], saves.append

    def watched(*given):
        threads.append(threading.current_thread())
        if fails:
            raise OSError
        return append(*given)

    with monkeypatch.context() as patch:
        patch.setattr("game.arbiter.autosave._MANY_PICTURES", -1)
        patch.setattr(saves, "append", watched)
        evening.play("guide test")
        evening.autosave.update()
    assert len(threads) == 1 and threads[0] is not threading.current_thread()
    assert evening.is_saved()
