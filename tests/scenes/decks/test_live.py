"""From a designer's file to the table, and the table following it."""

import gzip
import os
import shutil
from collections import Counter

import pygame
import pytest

from game import load_match
from game.files import pictures
from scenes.app import open_unseen
from scenes.decks.preview import Preview
from tests.game.files.decks.rig import xlsx
from tests.game.free.rig import counts, table
from tests.scenes.free.player import Player

ROWS = "name,text,cost,count,image\nOar,Row.,1,3,oar.png\nSail,Catch the wind.,2,2,\nNet,Fish.,2,1,\n"


def save(path, data):
    """Later than before, however coarse the disk's clock."""
    written = path.stat().st_mtime_ns if path.exists() else 0
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    os.utime(path, ns=(written + 10**9, written + 10**9))


def paint(path, colour):
    picture = pygame.Surface((30, 20))
    picture.fill(colour)
    pygame.image.save(picture, draft := path.with_stem("draft"))
    save(path, draft.read_bytes())
    draft.unlink()


class Designer(Player):
    @property
    def view(self):
        return self.navigator.session.view("p1")

    @property
    def live(self):
        return self.manager.scenes[0].decks.live

    def bring(self, path):
        self.navigator.take_dropped(path)
        self.keys("return")

    def pause(self, seconds=2):
        for _ in range(round(seconds * 10)):
            self.manager.update(0.1)

    def hand(self):
        return [card.name for card in self.view.hand("p1")]

    def deck(self):
        return Counter(card.name for card in self.view.decks[0].own)

    def oar(self):
        return next(card for card in self.view.decks[0].own if card.name == "Oar")

    def take_all(self):
        self.manager.scenes[0].controller.make("pick-up", "p1", 1)
        return self.hand()


@pytest.fixture
def file(tmp_path):
    (tmp_path / "mine").mkdir()
    paint(tmp_path / "mine" / "oar.png", "red")
    save(tmp_path / "mine" / "Tides.csv", ROWS)
    return tmp_path / "mine" / "Tides.csv"


@pytest.fixture
def me(file):
    open_unseen()
    designer = Designer()
    designer.navigator.show_title()
    designer.bring(file)
    designer.pause(0.1)
    return designer


def test_a_saved_edit_reaches_a_hand_within_two_seconds_and_can_be_undone(me, file):
    held = me.take_all()
    save(file, ROWS.replace("Sail", "Jib").replace("Net,Fish.,2,1,\n", ""))
    me.pause()
    assert me.hand() == [name.replace("Sail", "Jib") for name in held if name != "Net"]
    assert me.live.notice == "Tides is edited: Jib changed, 1 × Net taken out."
    me.keys("ctrl+z")
    me.pause()
    assert me.hand() == held


@pytest.mark.parametrize("half", ["", ROWS[:4], ROWS[:27], ROWS[:40], ROWS[:60], ROWS[:-6], None])
def test_a_half_written_or_missing_file_leaves_the_last_good_cards(me, file, half):
    before = me.view.decks
    file.unlink() if half is None else save(file, half)
    me.pause(4)
    assert me.view.decks == before and "Tides.csv" in me.live.trouble
    save(file, ROWS.replace("Net", "Line"))
    me.pause()
    assert (me.deck(), me.live.trouble) == ({"Oar": 3, "Sail": 2, "Line": 1}, None)


@pytest.mark.parametrize(("stall", "taken"), [(1, False), (4, True)])
def test_a_file_that_stalls_at_a_rows_end_costs_no_hand_its_cards(me, file, stall, taken):
    held = me.take_all()
    save(file, ROWS[: ROWS.index("Sail")])
    me.pause(stall)
    assert (me.hand() != held) == taken
    save(file, ROWS)
    me.pause()
    assert me.hand() == held


def test_a_picture_is_followed_but_not_while_it_is_missing_or_half_written(me, file):
    red, path = me.oar().image, file.with_name("oar.png")
    paint(path, "blue")
    whole = path.read_bytes()
    for spoil in (lambda: save(path, whole[:-20]), path.unlink):
        spoil()
        me.pause()
        assert me.oar().image == red and "oar.png" in me.live.flaw
    save(path, whole)
    me.pause()
    assert (pictures.bytes_of(me.oar().image), me.live.flaw) == (whole, None)


def test_an_editors_own_files_change_nothing(me, file):
    before = me.navigator.session.chronicle(None)
    for name in (".~lock.Tides.csv#", "~$Tides.csv", "Tides.csv.tmp"):
        save(file.with_name(name), "name\nJunk\n")
    me.pause()
    assert me.navigator.session.chronicle(None) == before


@pytest.mark.parametrize("same_computer", [True, False])
def test_a_save_follows_its_file_only_where_that_was_chosen(me, file, home, tmp_path, monkeypatch, same_computer):
    me.navigator.title()
    sent = shutil.copy(next(home.glob("saves/*.taletop")), tmp_path / "sent.taletop")
    held = gzip.decompress(sent.read_bytes())
    assert b"mine" not in held and file.with_name("oar.png").read_bytes() in held
    save(file, ROWS.replace("Net", "Line"))
    if not same_computer:
        monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "theirs"))
    me.sit(load_match(sent))
    me.pause()
    assert ("Line" in me.deck(), "Net" in me.deck()) == (same_computer, not same_computer)


def test_choices_change_the_cards_in_play_and_are_remembered(me, file):
    me.keys("i")
    me.go_through("Columns", ("column", "cost"), "Count", "Tarot", "Update the table")
    me.pause()
    assert (me.deck(), me.oar().size) == ({"Oar": 1, "Sail": 2, "Net": 2}, "tarot")
    me.navigator.title()
    me.bring(file)
    assert (me.deck(), me.oar().size) == ({"Oar": 1, "Sail": 2, "Net": 2}, "tarot")


def test_a_back_comes_only_from_the_decks_folder(me, file, tmp_path):
    paint(tmp_path / "far.png", "green")
    me.navigator.take_dropped(file)
    me.navigator.take_dropped(tmp_path / "far.png")
    assert isinstance(me.scene, Preview) and "Copy far.png there" in me.said
    me.navigator.take_dropped(file.with_name("oar.png"))
    me.keys("return")
    me.pause()
    assert me.oar().back == me.oar().image != ""


def test_the_panel_gives_the_odds_of_the_bars_that_are_clicked():
    open_unseen()
    me = Player()
    match = me.sit(table("deal 1 9 p1"))

    def shown(*buttons):
        me.choose(*buttons)
        me.picture()
        return next(line.words for line in me.scene.written if line.style.size > 40)

    assert shown("Decks", ("column", "Rank"), ("bar", "Ace")) == "34.12%"
    assert shown(("At least", "plus")) == "4.17%"
    assert shown(("At least", "minus"), ("column", "Suit"), ("bar", "Spades")) == "9.62%"
    assert counts(match) == [43]


def test_an_unclear_count_must_be_answered_once(me, file):
    save(unclear := file.with_name("Gems.csv"), "name,pile\nPebble,4\nPearl,2\nOpal,2\n")
    me.bring(unclear)
    assert (me.said, counts(me.navigator.session._match)) == ("Answer this first.", [6])
    me.go_through("Yes", "Put it on the table")
    me.navigator.title()
    me.bring(unclear)
    assert me.deck() == {"Pebble": 4, "Pearl": 2, "Opal": 2}


def test_each_sheet_is_a_deck_that_follows_its_own_sheet_unless_it_is_left_out(me, file):
    def write(foe):
        sheets = {"Loot": [["Name", "Count"], ["Gem", 2]], "Notes": [["To do"], ["Test"]]}
        made = xlsx(file.with_name("draft.xlsx"), sheets | {"Foes": [["Name", "Count"], [foe, 3]]})
        save(file.with_suffix(".xlsx"), made.read_bytes())

    def decks():
        return [[card.name for card in deck.own] for deck in me.view.decks.values()][1:]

    write("Rat")
    me.navigator.take_dropped(file.with_suffix(".xlsx"))
    me.pause(0.2)
    assert [draft.wanted for draft in me.manager.top.drafts] == [True, False, True]
    me.go_through(("bring", "Notes"), ("bring", "Notes"), "Put it on the table")
    me.pause(0.1)
    write("Bat")
    me.pause()
    assert decks() == [["Gem"] * 2, ["Bat"] * 3]


def test_a_folder_of_pictures_is_a_deck_that_gains_a_new_picture(me, file):
    me.navigator.title()
    me.bring(file.parent)
    me.pause(0.1)
    paint(file.with_name("keel x2.png"), "green")
    os.utime(file.parent, ns=(1, 1))
    me.pause()
    assert {name.lower(): copies for name, copies in me.deck().items()} == {"oar": 1, "keel": 2}


def test_a_large_file_of_thousands_of_cards_reaches_the_table_and_is_followed(me, file):
    rows = "name,count\nOar,5000\n" + f"Spare{' ' * 100_000},0\n" * 11
    save(file, rows)
    me.bring(file)
    me.pause(0.5)
    save(file, f"{rows}Net,1\n")
    me.pause()
    assert (me.deck(), me.live.trouble) == ({"Oar": 5000, "Net": 1}, None)


def test_the_preview_lists_a_damaged_picture(me, file):
    paint(picture := file.with_name("oar.png"), "#123456")
    save(picture, picture.read_bytes()[:50])
    me.navigator.take_dropped(file)
    me.pause(0.2)
    assert me.manager.top.draft.warnings == ["Oar: Its picture is damaged."]
