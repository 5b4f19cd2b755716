"""A playtest in the window: set-ups, the bottom of a pile, riding chips, own dice, sound, the replay and the story."""

import shutil
import subprocess
import sys

import pygame
import pytest

from game.free import set_up_files
from game.free.decks import deck_of
from scenes.app import open_unseen
from scenes.free import own_dice, set_ups
from scenes.free.carrying import tab_of
from scenes.free.finished import Finished
from scenes.render import sound
from scenes.storage import user_folder
from scenes.storage.deck_sources import adopt
from scenes.storage.decks import open_deck
from tests.game.free.rig import DECK, SAMPLES, counts, names, table
from tests.game.free.test_playtesting import places, spot, with_chip
from tests.scenes.free.player import EMPTY, Player


@pytest.fixture
def me():
    open_unseen()
    return Player()


def keep(me, name):
    me.choose("Set-ups", "Keep this table…")
    me.type(name)
    me.keys("return")


def test_a_set_up_is_kept_and_dealt_again_in_one_click(me):
    match = me.sit(table("deal 1 4 p1 p2", "turn-up 1"))
    laid = places(match)
    keep(me, "Duel")
    me.choose("Deal afresh")
    assert places(match)["p1"] != laid["p1"] and places(match)[2] == laid[2]
    me.choose("Same cards")
    assert places(match) == laid
    me.choose("Set-ups", ("rename", "Duel"))
    me.type("Feud")
    me.keys("return")
    me.choose("close", "Deal afresh", "Same cards")
    assert places(match) == laid
    me.choose("Set-ups", ("delete", "Feud"), "Delete it")
    assert set_up_files.listed(set_ups.folder()) == []


def test_a_set_up_is_dealt_from_the_deck_as_its_file_now_has_it(me, tmp_path):
    (path := tmp_path / "mine.csv").write_text("name,text,count\nPike,Costs 3,8\n")
    match = me.sit(table("deal 1 2 p1 p2", decks=[deck_of(open_deck(path), adopt(path, None))]))
    keep(me, "Duel")
    path.write_text("name,text,count\nPike,Costs 4,10\n")
    assert set_ups.deal_at(me.controller, set_ups.folder() / "Duel.setup", "same") is None
    assert [card.text for card in match.view("p1").hand("p1")] == ["Costs 4"] * 2 and counts(match) == [6]


def test_a_table_begins_from_a_set_up(me):
    set_ups.folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "set-up-v2.setup", set_ups.folder() / "Duel.setup")
    me.navigator.free_table()
    me.choose("Deal a set-up…", ("fresh", "Duel"))
    assert [len(seat.cards) for seat in me.scene.controller.view.seats] == [3, 3]


def test_cards_go_to_the_bottom_by_the_tab_and_by_key(me):
    match = me.sit(table("draw 1 52 600 300", "take 1 51 p1"))
    loose, held, top = names(match, 2)[0], match.view("p1").hand("p1")[0].name, names(match, 1)[-1]
    me.drag(me.at(2), tab_of(match.view().pieces[1], me.controller.camera).center)
    me.click(me.card("p1", 1))
    me.keys("v", "return", "n", "v")
    assert names(match, 1)[:3] == [top, held, loose] and counts(match) == [52]


def test_a_chip_is_lifted_with_its_card(me):
    match = me.sit(with_chip())
    x, y = me.at(2)
    me.press((x, y + 40))
    me.point((x + 200, y + 40))
    assert me.controller.felt.at(me.at(3)) is None
    me.release((x + 200, y + 40))
    assert spot(match, 3) == (730, 250)


def test_a_die_is_made_in_the_tray_and_is_there_next_time(me):
    me.sit(table())
    me.choose("Add pieces", "Your own dice…")
    me.type_in(0, "Omen")
    me.type_in(1, "Good luck, {skull}, -, 2,")
    me.choose("Keep it, and add one")
    match = me.sit(table())
    me.choose("Add pieces", "Your own dice…", ("add", "Omen"))
    assert match.view().pieces[2].faces == ("Good luck", "{skull}", "", "2")


def test_a_spoiled_file_of_dice_is_named_and_never_written_over(me):
    own_dice.file().parent.mkdir(parents=True, exist_ok=True)
    own_dice.file().write_text("{")
    me.sit(table())
    me.choose("Add pieces", "Your own dice…")
    me.type_in(0, "Coin")
    me.type_in(1, "Heads Tails")
    me.choose("Keep it, and add one")
    assert "dice.json cannot be read" in me.said and own_dice.file().read_text() == "{"


def test_moves_sound_in_the_open_and_not_in_private(me, monkeypatch):
    monkeypatch.setattr(sound, "play", (heard := []).append)
    match = me.sit(table("deal 1 2 p1 p2"))
    me.use(1, "Shuffle", "Turn up")
    me.peek("p1")
    me.drag(me.card("p1", 1), EMPTY)
    assert heard == ["deal", "flip"] and len(match.view().hand("p1")) == 1


def test_a_finished_playtest_is_told_replayed_and_played_on_from_any_move(me):
    match = me.sit(table("deal 1 2 p1 p2", "play p1 1 up 600 300", decks=[DECK]))
    me.choose("Say")
    me.type("<b>Slow</b>")
    me.keys("return", "end")
    me.choose("Finish")
    me.wait(0.1)
    assert isinstance(me.scene, Finished)
    me.choose("Keep the story", "Close", "Watch the replay", ("seen by", "p2"))
    page = next((user_folder.home() / "stories").iterdir()).read_text(encoding="utf-8")
    assert "&lt;b&gt;Slow" in page and page.count('id="own-card-') == 1
    me.key(pygame.K_HOME)
    me.key(pygame.K_PERIOD)
    assert me.scene.table.view.hand("p2") == match.view("p2").hand("p2")
    me.choose("Play on from here")
    assert [len(seat.cards) for seat in me.scene.controller.view.seats] == [2, 2]


def test_the_command_paints_a_designers_cards_with_no_window(tmp_path):
    table("turn-up 1", decks=[DECK]).save(save := tmp_path / "a.taletop")
    command = [sys.executable, "-m", "scenes", "story", save, page := tmp_path / "a.html"]
    subprocess.run(command, cwd=SAMPLES.parents[1], check=True, capture_output=True)
    assert 'id="own-card-0"' in page.read_text(encoding="utf-8")


def test_dealing_a_set_up_again_does_not_add_its_cards_to_the_save(me, tmp_path):
    (path := tmp_path / "mine.csv").write_text("name,text,count\nPike,Costs 3,8\n")
    match = me.sit(table("deal 1 2 p1 p2", decks=[deck_of(open_deck(path), adopt(path, None))]))
    keep(me, "Duel")
    me.choose("Deal afresh")
    assert [card.text for card in match.view("p1").hand("p1")] == ["Costs 3"] * 2
    assert "set-up" in (last := repr(match._settled().entries[-1])) and "Costs 3" not in last
