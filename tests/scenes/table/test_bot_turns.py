"""Bots at the real table."""

from random import Random

import pygame
import pytest

from game import Move, load_match, new_match
from game.core.cards import FACE_DOWN, Card
from game.core.seats import TABLE
from game.registry import GAMES
from scenes.storage import user_folder
from scenes.table.bot_process import Thought
from scenes.table.buttons import Command
from scenes.table.curtain import Curtain
from tests.game.playing import moves_to_the_end

SHORT = {"colossus": {"house_rules": {"retreat": False}}, "epic": {}, "ordeals": {"setup": {"scenario": "Chase"}}}


def with_bots(pilot, game, people=("p1",), players=2, level="sensible", seed=3):
    match = new_match(game, players, seed, **SHORT[game])
    pilot.navigator.begin(match, {seat: level for seat in match.seats if seat not in people})
    return match


def faces_on_show(pilot, seat):
    pilot.wait(0)
    return [each.laid.side for place, each in pilot.table.sprites.lying.items() if place[::2] == ("hand", seat)]


@pytest.mark.parametrize("game", GAMES)
def test_one_person_plays_a_whole_game_by_following_hints_and_never_meets_the_curtain(pilot, game):
    match = with_bots(pilot, game)
    for _ in range(2000):
        pilot.let_bots_play()
        assert not any(isinstance(scene, Curtain) for scene in pilot.manager.scenes)
        if match.outcome:
            break
        pilot.choose("hint")
        advice = pilot.table.hints.advice()
        assert len(advice.reason.split()) > 2
        pilot.make([advice.move])
    assert match.outcome
    assert load_match(user_folder.saved_games()[0]).bots == match.bots != {}


def test_alone_your_own_cards_lie_face_up_and_the_bots_do_not(pilot):
    with_bots(pilot, "colossus")
    pilot.play([Move("table", "onward"), Move("p1", "done")])
    assert {type(side) for side in faces_on_show(pilot, "p1")} == {Card}
    assert Card not in {type(side) for side in faces_on_show(pilot, "p2") + faces_on_show(pilot, "guide")}


def test_two_people_still_have_the_curtain_and_a_bot_never_does(pilot):
    match = with_bots(pilot, "colossus", people=("p1", "guide"))
    pilot.make([Move("table", "onward")])
    pilot.lift_curtain()
    assert pilot.table.privacy.viewer == "p1"
    pilot.press(done := pilot.button("Done").rect.center)
    pilot.release(done)
    assert match.sitting == "p2"
    assert pilot.scene is pilot.table
    assert set(next(each.hand for each in pilot.table.view.seats if each.seat == "p2")) == {FACE_DOWN}
    pilot.let_bots_play()
    assert (pilot.behind_curtain, pilot.scene.seat) == (True, "guide")


def test_a_bot_waits_to_be_followed_and_can_be_hurried_or_held(pilot):
    match = with_bots(pilot, "epic", people=())
    made = pilot.table.session.changes
    pilot.wait(0.2)
    assert pilot.table.session.changes == made
    pilot.press((800, 110))
    pilot.wait(0.01)
    assert pilot.table.session.changes == made + 1
    pilot.choose("pause")
    before = match.view()
    pilot.wait(60)
    assert match.view() == before
    pilot.choose("play")
    pilot.wait(60)
    assert match.view() != before


def test_bots_wait_while_the_menu_is_open(pilot):
    match = with_bots(pilot, "epic", people=())
    pilot.key(pygame.K_ESCAPE)
    before = match.view()
    pilot.wait(60)
    assert match.view() == before


def test_nobody_moves_for_a_bot(pilot):
    match = with_bots(pilot, "epic", people=())
    assert "A bot plays" in str(pilot.table.session.refusal((match.legal_moves()[0],)))
    assert not [button for button in pilot.scene.buttons if isinstance(button.means, Move)]


def test_seats_are_given_to_bots_at_set_up_and_taken_back_in_the_game(pilot):
    pilot.navigator.new_game("epic")
    for _ in range(2):
        pilot.choose("sitter p2")
    pilot.choose("Begin")
    assert pilot.table.session.bots == {"p2": "strong"}
    for button in ("menu", "Who plays…", ("p2", "person"), ("p1", "random"), "Play on"):
        pilot.choose(button)
    assert pilot.table.session.bots == {"p1": "random"}
    assert "A person now plays Tomas." in [event.text for event in pilot.table.session.chronicle(None)]


def test_undo_takes_back_a_move_with_the_bots_answers_or_not_at_all(pilot):
    match = with_bots(pilot, "epic")
    session, undone = pilot.table.session, 0
    while pilot.let_bots_play() or not match.outcome:
        before = match.view()
        session.play((move := session.hint("p1").move,))
        pilot.table.refresh()
        pilot.let_bots_play()
        after = match.view()
        pilot.choose("undo")
        if pilot.said:
            assert match.view() == after, move
        else:
            assert match.view() == before, move
            pilot.choose("redo")
            undone += 1
    assert undone


def test_a_slow_bot_thinks_in_another_process_and_comes_to_the_same_move(pilot):
    with_bots(pilot, "epic", people=(), level="strong")
    bot_turn = pilot.table.session.bot_turn()
    assert bot_turn.slow
    assert Thought(bot_turn, Random(1)).move() == bot_turn.decide(Random(1))


def test_enter_takes_the_hint_that_h_gives(pilot):
    match = pilot.sit(new_match("epic", seed=3))
    twin = new_match("epic", seed=3)
    for _ in range(40):
        pilot.key(pygame.K_h)
        twin.play(pilot.table.hints.advice().move)
        pilot.key(pygame.K_RETURN)
        if pilot.table.dragging.holding:
            pilot.key(pygame.K_RETURN)
        assert match.view() == twin.view()


def test_when_a_second_person_sits_down_the_first_ones_cards_hide_at_once(pilot):
    with_bots(pilot, "colossus")
    pilot.play([Move("table", "onward"), Move("p1", "done")])
    for button in ("menu", "Who plays…", ("p2", "person")):
        pilot.choose(button)
    pilot.key(pygame.K_RETURN)
    pilot.table.prepare(pilot.manager.area.size)
    assert not [each for each in pilot.table.sprites.lying.values() if isinstance(each.side, Card)]


def test_a_hint_that_rests_on_a_hand_waits_behind_the_curtain(pilot):
    match = new_match("colossus", 2, seed=1)
    for _ in moves_to_the_end(match, Random(0)):
        if match.to_act != TABLE and not match.sitting and len(match.legal_moves()) > 2:
            break
    pilot.sit(match)
    pilot.choose("hint")
    assert pilot.behind_curtain
    assert pilot.table.hints.advice() is None
    pilot.lift_curtain()
    assert pilot.table.hints.advice().move in match.legal_moves()
    pilot.choose(Command("hide"))
    assert pilot.table.hints.advice() is None


@pytest.mark.parametrize("game", GAMES)
def test_there_is_a_hint_at_every_step_of_a_hot_seat_game(pilot, game):
    match, hinted = new_match(game, seed=2), set()
    for _ in moves_to_the_end(match, Random(0), wildness=0.1):
        if (step := match.view().step) not in hinted:
            hinted.add(step)
            pilot.sit(match)
            pilot.choose("hint")
            pilot.lift_curtain()
            assert pilot.table.hints.advice().move in match.legal_moves(), step
    assert len(hinted) > 3
