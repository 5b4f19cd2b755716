import dataclasses
import gzip
import json
import tracemalloc
from random import Random

import pytest

from game import BadFile, load_match, new_match
from game.core.actions import Actions
from game.files import pictures, saves
from game.files.decks import read_deck
from game.free.decks import deck_of
from game.registry import GAMES
from tests.game.copies import snapshot
from tests.game.files.decks.rig import png
from tests.game.playing import sensible_move
from tests.game.samples import SAMPLE_CONTENT


@pytest.fixture
def match():
    match, rng = new_match("colossus", ["Zoë", "李"], 3, {"ceiling": None}, {"content": SAMPLE_CONTENT}), Random(3)
    for _ in range(40):
        match.play(sensible_move(match, rng))
    return match


@pytest.fixture
def path(match, tmp_path):
    match.save(path := tmp_path / "evening.taletop")
    return path


def rejection(path, data):
    """The message for a file that holds `data`, which must be left as it was."""
    path.write_bytes(data)
    with pytest.raises(BadFile) as raised:
        load_match(path)
    assert path.read_bytes() == data
    assert list(path.parent.iterdir()) == [path]
    assert path.name in str(raised.value)
    return str(raised.value)


def edited(path, change):
    lines = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    change(*lines[:2])
    return gzip.compress("\n".join(map(json.dumps, lines)).encode())


def test_a_save_holds_the_table_the_chronicle_and_the_way_back(match, path):
    loaded = load_match(str(path))
    for _ in range(3):
        assert snapshot(loaded) == snapshot(match)
        assert all(loaded.chronicle(seat) == match.chronicle(seat) for seat in match.seats)
        loaded.rewind()
        match.rewind()


def test_a_save_carries_its_own_content(tmp_path):
    (content := tmp_path / "mine.toml").write_text('names = ["Quib"]')
    new_match("colossus", setup={"content": content}).save(tmp_path / "a.taletop")
    content.unlink()
    assert load_match(tmp_path / "a.taletop").view().seat("p1").character.name == "Quib"


def test_a_glance_at_a_save_spoils_nothing(path):
    assert not any(word in path.read_bytes().lower() for word in (b"dormin", b"spades", b"chance"))


def test_loading_does_not_run_the_rules(match, path, monkeypatch):
    monkeypatch.setitem(GAMES, "colossus", dataclasses.replace(GAMES["colossus"], actions=Actions(), deal=None))
    assert snapshot(load_match(path)) == snapshot(match)


def test_saving_again_keeps_the_previous_copy(match, path):
    first = path.read_bytes()
    match.play(match.legal_moves()[0])
    match.save(path)
    assert {file.name: file.read_bytes() == first for file in path.parent.iterdir()} == {
        "evening.taletop": False,
        "evening.taletop.previous": True,
    }


def test_a_save_that_fails_leaves_the_old_file_and_no_litter(match, path, monkeypatch):
    def disk_full(descriptor):
        raise OSError("No space left")

    first = path.read_bytes()
    monkeypatch.setattr("os.fsync", disk_full)
    match.play(match.legal_moves()[0])
    with pytest.raises(OSError, match="No space"):
        match.save(path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [first]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"Dear diary", "not a Taletop save"),
        (b"\0" * 500, "not a Taletop save"),
        (gzip.compress(b"Dear diary"), "not a Taletop save"),
        (gzip.compress(b"\xff\xfe"), "not a Taletop save"),
        (gzip.compress(b'{"format": "spreadsheet", "version": 1}'), "not a Taletop save"),
        (gzip.compress(b'{"format": "taletop save", "version": 4, "shape": "new"}\n[]'), "newer Taletop"),
        (gzip.compress(b'{"format": "taletop save", "version": 1}'), "damaged"),
        (gzip.compress(b""), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_save_of_ours_gets_a_plain_message(tmp_path, data, words):
    assert words in rejection(tmp_path / "odd.taletop", data)


def test_a_missing_file_and_a_folder_get_a_plain_message(tmp_path):
    with pytest.raises(BadFile, match="no file called"):
        load_match(tmp_path / "gone.taletop")
    with pytest.raises(BadFile, match="cannot be read"):
        load_match(tmp_path)


def test_a_truncated_save_is_damaged(path):
    data = path.read_bytes()
    for length in (*range(2, len(data), 97), len(data) - 1):
        assert "damaged" in rejection(path, data[:length])


def test_a_corrupted_save_is_damaged(path):
    data = path.read_bytes()
    for at in range(10, len(data), 61):
        assert "damaged" in rejection(path, data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda header, entry: header.update(game="chess"), "Open that game's folder"),
        (lambda header, entry: header["opening"].update(state=[]), "damaged"),
        (lambda header, entry: header["opening"]["state"].pop("house"), "damaged"),
        (lambda header, entry: header["opening"]["state"].update(foes=[99]), "damaged"),
        (lambda header, entry: entry.update(changed=[[["no", "such"], 1]]), "damaged"),
        (lambda header, entry: entry.update(type="dance"), "damaged"),
    ],
)
def test_a_save_that_makes_no_sense_is_turned_away(path, change, words):
    assert words in rejection(path, edited(path, change))


def test_a_save_too_large_to_keep_at_first_sight_is_read_whole(match, path, monkeypatch):
    monkeypatch.setattr(saves, "_MODEST", 1000)
    assert snapshot(load_match(path)) == snapshot(match)


def test_a_file_of_countless_lines_is_turned_away(path):
    assert "more than 200,000 lines" in rejection(path, gzip.compress(b"\n" * 200_001))


def test_a_small_file_that_unpacks_to_a_huge_one_is_turned_away(path):
    megabyte = gzip.compress(b" " * 2**20)
    assert "unpacks to more than" in rejection(path, megabyte * (saves.LARGEST // 2**20 + 1))


def test_a_saves_pictures_are_never_all_in_memory(tmp_path, path, monkeypatch):
    for shade in range(24):
        png(file := tmp_path / "art" / f"{shade}.png", shade)
        file.write_bytes(file.read_bytes() + b"." * 2**20)
    deck = deck_of(read_deck(tmp_path / "art"))
    match = new_match("free", ["Ana"], seed=1, setup={"decks": [deck]})
    tracemalloc.start()
    try:
        match.save(path)
        match.save(path)
        monkeypatch.setattr(pictures, "_places", {})
        load_match(path)
        most = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert all(pictures.has(card.image) for card in deck.own)
    assert most < path.stat().st_size / 3
