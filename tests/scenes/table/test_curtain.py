import pygame
import pytest

from game import Move, Refused, new_match
from game.core.cards import Card
from game.privacy import IDLE_SECONDS
from scenes.app import App
from scenes.table.buttons import Command
from scenes.table.curtain import HOLD_SECONDS
from tests.game.colossus.rig import Rig


def faces_in_hand(pilot):
    pilot.wait(0)
    pilot.table.prepare(pilot.manager.area.size)
    lying = pilot.table.sprites.lying
    return {place.seat for place, sprite in lying.items() if place.pile == "hand" and isinstance(sprite.side, Card)}


@pytest.fixture
def opening(pilot):
    match = Rig().to_roles().match
    pilot.navigator.begin(match)
    return match


def test_the_roles_are_dealt_behind_the_first_players_curtain(pilot, opening):
    assert pilot.behind_curtain
    assert pilot.scene.seat == "p1"
    assert faces_in_hand(pilot) == set()


def test_a_click_does_not_open_the_curtain_and_says_why(pilot, opening):
    pilot.choose("hold")
    assert pilot.behind_curtain
    assert "held" in pilot.said


def test_a_hold_shows_one_hand_until_done_and_then_calls_the_next(pilot, opening):
    pilot.lift_curtain()
    assert faces_in_hand(pilot) == {"p1"}
    pilot.choose("Done")
    assert pilot.behind_curtain
    assert pilot.scene.seat == "p2"


def test_a_key_still_held_from_the_last_sitting_does_not_open_the_next(pilot, opening):
    pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    pilot.wait(3, steps=6)
    pilot.choose("Done")
    pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    pilot.wait(3, steps=6)
    assert pilot.behind_curtain
    assert opening.sitting == "p2"


def test_a_sitting_cannot_be_left_at_once(pilot, opening):
    pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    pilot.wait(HOLD_SECONDS * 1.1)
    pilot.choose("Done")
    assert opening.sitting == "p1"
    pilot.wait(1)
    pilot.choose("Done")
    assert opening.sitting == "p2"


@pytest.mark.parametrize("over_it", [None, "chronicle", "Rules"])
def test_the_curtain_falls_when_the_window_loses_focus(pilot, opening, over_it):
    pilot.lift_curtain()
    if over_it:
        pilot.choose(over_it)
    pilot.post(pygame.WINDOWFOCUSLOST)
    assert pilot.behind_curtain
    assert faces_in_hand(pilot) == set()


def test_pausing_in_private_drops_the_curtain(pilot, opening):
    pilot.lift_curtain()
    pilot.choose("menu")
    assert faces_in_hand(pilot) == set()
    pilot.choose("Play on")
    assert pilot.behind_curtain


def test_the_curtain_falls_on_somebody_who_walks_away_and_keeps_what_they_typed(pilot, opening):
    pilot.play([Move(seat, "done") for seat in ("p1", "p2", "p3")])
    pilot.lift_curtain()
    pilot.type_in(-1, "It rains for ever")
    pilot.wait(IDLE_SECONDS + 1)
    assert pilot.behind_curtain
    assert "It rains for ever" in [twist.text for twist in opening.view("guide").notes.twists]


def test_a_peek_lasts_while_it_is_held_and_is_logged(pilot):
    rig = Rig().to_test("7")
    pilot.sit(rig.match)
    pilot.choose(Command("peek", "p2"))
    assert pilot.scene.seat == "p2"
    assert rig.told("peek") == []
    hold = pilot.button("hold").rect.center
    pilot.press(hold)
    pilot.wait(HOLD_SECONDS * 1.1)
    assert faces_in_hand(pilot) == {"p2"}
    pilot.release(hold)
    assert pilot.scene is pilot.table
    assert faces_in_hand(pilot) == set()
    assert rig.told("peek") == ["Ben looks at their cards."]


def test_a_card_played_in_private_returns_to_the_table(pilot):
    rig = Rig().to_test("7")
    pilot.sit(rig.match)
    pilot.choose(Command("peek", "p2"))
    pilot.choose("Play in private")
    pilot.make([Move("table", "call", ("p2",)), Move("p2", "commit", (3,))])
    assert [seat for seat, _ in rig.view().test.answer] == ["p2"]
    assert pilot.table.privacy.viewer is None
    assert faces_in_hand(pilot) == set()


def test_everybody_sees_the_outcome_cards_before_the_narrators_sitting(pilot):
    pilot.sit(Rig().to_campfire().match)
    pilot.choose("Deal the Outcomes")
    assert not pilot.behind_curtain
    assert isinstance(pilot.sprite("outcome", 0, "p1").laid.side, Card)
    pilot.choose("Ana: hold to look")
    assert pilot.behind_curtain


def test_nobody_else_can_peek_while_a_sitting_is_due(pilot, opening):
    pilot.choose("Back to the table")
    pilot.choose(Command("peek", "p3"))
    assert pilot.said == "Ana is looking in private. Wait until they finish."


def test_a_rewind_is_announced_and_lands_on_the_curtain(pilot, opening):
    pilot.lift_curtain()
    pilot.choose("Done")
    for button in ("Back to the table", "menu", "Rewind…", "Rewind"):
        pilot.choose(button)
    assert pilot.behind_curtain
    assert pilot.scene.seat == "p1"
    assert opening.chronicle()[-1].kind == "rewind"


def test_giving_up_from_a_private_look_takes_the_curtain_away(pilot):
    pilot.sit(Rig(2).to_test("7").match)
    pilot.choose(Command("peek", "p2"))
    pilot.choose("Play in private")
    pilot.lift_curtain()
    for button in ("menu", "Give up…", "Ana", "Ben", "Give up"):
        pilot.choose(button)
    pilot.pass_reveal()
    assert pilot.scene is pilot.table
    assert pilot.table.view.outcome.ending == "abandoned"


def give_away(pilot, seat, sitter="sensible"):
    for button in ("menu", "Who plays…", (seat, sitter), "Play on"):
        pilot.choose(button)


@pytest.mark.parametrize("game", ["colossus", "ordeals"])
def test_the_curtain_stays_when_one_of_two_people_gives_their_seat_to_a_bot(pilot, game):
    match = new_match(game, 3, seed=1)
    pilot.navigator.begin(match, dict.fromkeys(match.seats[2:], "sensible"))
    if pilot.behind_curtain:
        pilot.choose("Back to the table")
    give_away(pilot, "p2")
    assert (faces_in_hand(pilot), pilot.table.view) == (set(), match.view())


def test_the_curtain_stays_after_a_rewind_and_when_the_save_is_opened_again(pilot, tmp_path):
    match = Rig().to_test("7").match
    pilot.sit(match)
    for seat in ("p2", "p3", "guide"):
        give_away(pilot, seat)
    with pytest.raises(Refused, match="nothing to rewind"):
        while True:
            match.rewind()
    match.save(tmp_path / "game.taletop")
    pilot.navigator.resume(tmp_path / "game.taletop")
    pilot.choose("Play on")
    assert pilot.table.session.shared
    assert faces_in_hand(pilot) == set()


def test_somebody_who_moves_to_a_bots_seat_may_be_somebody_else_and_gets_a_curtain(pilot):
    match = Rig().match
    pilot.navigator.begin(match, dict.fromkeys(match.seats[1:], "sensible"))
    assert faces_in_hand(pilot) == {"p1"}
    give_away(pilot, "p1")
    give_away(pilot, "p2", "person")
    assert faces_in_hand(pilot) == set()


def test_a_look_at_ones_notes_is_logged_and_stops_undo(pilot):
    rig = Rig().to_road().play("guide test")
    pilot.sit(rig.match)
    pilot.key(pygame.K_n)
    pilot.choose("Ben")
    assert (rig.told("peek"), rig.match.can_undo) == ([], True)
    pilot.lift_curtain()
    assert (rig.told("peek"), rig.match.can_undo) == (["Ben looks at their notes."], False)


def test_the_curtain_is_drawn_at_once_even_while_the_window_is_being_resized(pilot, monkeypatch):
    monkeypatch.setattr(App, "_tidy_up", lambda app: None)  # it tunes the whole process
    app = App((960, 540))
    pilot.manager = app.manager
    app.navigator.begin(Rig().to_roles().match)
    pilot.lift_curtain()
    app.frame(0)
    app.window.size = (1000, 560)
    app.frame(0)
    monkeypatch.setattr(app.manager, "draw", (drawn := []).append)
    app.frame(0)
    assert not drawn
    app.manager.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    app.frame(0)
    app.window.destroy()
    assert pilot.behind_curtain and drawn


@pytest.mark.parametrize("label", ["Play in private", "Back to the table"])
def test_a_click_during_a_peek_does_not_press_the_curtains_unseen_buttons(pilot, label):
    pilot.sit(Rig().to_test("7").match)
    pilot.choose(Command("peek", "p2"))
    pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    pilot.wait(HOLD_SECONDS * 1.1)
    pilot.choose(label)
    assert faces_in_hand(pilot) == {"p2"}
    pilot.post(pygame.KEYUP, key=pygame.K_SPACE)
    assert faces_in_hand(pilot) == set()


@pytest.mark.parametrize("name", ["Ana", "Ben"])
def test_notes_opened_while_a_sitting_is_due_shut_when_the_window_loses_focus(pilot, opening, name):
    pilot.choose("Back to the table")
    pilot.key(pygame.K_n)
    pilot.choose(name)
    pilot.lift_curtain()
    pilot.post(pygame.TEXTINPUT, text="Trust nobody")
    pilot.post(pygame.WINDOWFOCUSLOST)
    assert pilot.scene is pilot.table
