"""Buttons that ask first or make several moves, and words that are typed and stay on the table."""

from dataclasses import replace

import pygame
import pytest
from pygame import FRect

from game import Move
from scenes.colossus.skin import SKIN
from scenes.table.buttons import Choice, Command, TextInput
from scenes.table.side_panel import SidePanel
from tests.game.colossus.rig import Rig

LONG = ("I met my wife at the eel fair, in the rain. " * 23)[:999] + "!"


def sit_with(pilot, rig, fill_panel):
    def set_table(board):
        fill_panel(panel := SidePanel(board, FRect(40, 110, 520, 480), "A panel"))
        panel.show()

    pilot.navigator.skin_for = lambda rules: replace(SKIN, set_table=set_table, cues={})
    pilot.sit(rig.match)


def on_screen(pilot):
    return " ".join(each.words.strip() for each in pilot.scene.written)


def say(pilot, words):
    pilot.type_in(-1, words)
    pilot.key(pygame.K_RETURN)


def test_a_button_asks_first_and_plays_only_on_yes(pilot):
    rig = Rig().to_test("7")
    sit_with(pilot, rig, lambda panel: panel.choices(Choice("Concede", Move("table", "concede"), asks="Truly?")))
    pilot.choose("Concede")
    assert pilot.scene.words == "Truly?"
    pilot.choose("Play on")
    assert not rig.view().failed_today
    pilot.make([Move("table", "concede")])
    assert rig.view().failed_today


def test_a_buttons_gesture_is_made_and_undone_as_one(pilot):
    rig, gesture = Rig().to_test("7"), (Move("table", "call", ("p2",)), Move("p2", "commit", (3,)))
    before = rig.view()
    sit_with(pilot, rig, lambda panel: panel.choices(Choice("Both", gesture)))
    assert pilot.make(gesture) == 2
    assert [seat for seat, _ in rig.view().test.answer] == ["p2"]
    pilot.choose("undo")
    assert rig.view() == before


def test_what_was_said_stays_and_older_lines_give_way_and_no_button_moves(pilot):
    pilot.sit(Rig().to_test("7").match)
    places = [each.rect for each in pilot.scene.buttons if each.label]
    say(pilot, "Mind the pegs")
    say(pilot, "And the rope")
    assert "Mind the pegs" in on_screen(pilot) and "And the rope" in on_screen(pilot)
    say(pilot, LONG)
    assert "Mind the pegs" not in on_screen(pilot) and "eel fair" in on_screen(pilot)
    assert [each.rect for each in pilot.scene.buttons if each.label] == places
    pilot.choose(Command("read"))
    assert LONG in pilot.scene.words


def test_the_box_grows_with_its_words_and_covers_no_button(pilot):
    pilot.sit(Rig().to_test("7").match)
    height = (box := pilot.scene.fields[0]).rect.height
    pilot.type_in(0, LONG)
    pilot.next_frame()
    assert box.rect.height > height
    assert box.rect.collidelist([each.rect for each in pilot.scene.buttons]) < 0


def test_a_narrators_words_leave_with_the_next_narrator(pilot):
    rig = Rig().to_campfire().play('p1 say "The eel fair"')
    pilot.sit(rig.match)
    assert "Ana: “The eel fair”" in on_screen(pilot)
    while rig.view().turn.narrator == "p1":
        rig.play(rig.listed()[0])
    pilot.sit(rig.match)
    assert "eel fair" not in on_screen(pilot)


def test_a_click_in_a_long_box_does_not_put_its_words_at_risk(pilot):
    blank = TextInput(Move("table", "say"), "What I typed before.", "", 500)
    sit_with(pilot, Rig().to_test("7"), lambda panel: panel.box_to_type(blank, 3))
    pilot.type_in(0, " And more.")
    assert pilot.scene.fields[0].value == "What I typed before. And more."


def test_dragging_a_card_enters_the_words_first(pilot):
    rig = Rig().to_test("7")
    pilot.sit(rig.match)
    pilot.type_in(0, "Stand back")
    pilot.make([Move("table", "call", ("p2",)), Move("p2", "commit", (3,))])
    assert rig.told("line") == ["“Stand back”"]
    assert rig.view().test.answer


@pytest.mark.parametrize("words", ["Go", "So many words that the button is pushed well down the panel. " * 3])
def test_one_click_enters_the_words_and_presses_a_button_that_they_move(pilot, words):
    def fill(panel):
        panel.say(" ".join(line.text for line in panel.board.seating.said))
        panel.box_to_type(TextInput(Move("table", "say"), "", "", 500), 2)
        panel.choices(Choice("Concede", Move("table", "concede")))

    sit_with(pilot, rig := Rig().to_test("7"), fill)
    pilot.type_in(0, words)
    pilot.choose("Concede")
    assert rig.told("line") and rig.view().failed_today


def test_the_last_retreat_asks_first(pilot):
    rig = Rig().to_fight()
    pilot.sit(rig.match)
    pilot.choose("Retreat (1 left)", "Play on")
    assert rig.view().retreats_left == 1
    pilot.choose("Retreat (1 left)", "Retreat (1 left)")
    assert rig.view().retreats_left == 0
