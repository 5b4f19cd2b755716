"""A table acts out what a sitting made public. A peek, or a sitting that is only a look, is one gesture."""

from dataclasses import replace

import pygame
import pytest
from msgspec import structs

from game import Move
from game.colossus.steps import Step
from game.privacy import DWELL_SECONDS, IDLE_SECONDS
from game.session import Session
from scenes.cards.faces import Back
from scenes.cards.pieces import Place
from scenes.colossus.skin import SKIN
from scenes.render.preferences import chosen
from scenes.table.acting import LOOK_BACK, LOOK_BACK_SECONDS, Beat, one_beat
from scenes.table.buttons import Command
from scenes.table.curtain import HOLD_SECONDS
from tests.game.colossus.rig import Rig
from tests.scenes.table.test_curtain import faces_in_hand


def matched(hand="2 3 4 9 K", traitor=None):
    return Rig(traitor=traitor).to_outcomes("4h 5h 6h 7h", hand.replace("4", "4s")).play("p1 match 3 A")


def press_done(pilot, match, **skin):
    """And wait for nothing."""
    pilot.navigator.skin_for = lambda rules: replace(SKIN, **skin)
    pilot.sit(match)
    pilot.lift_curtain()
    pilot.press(done := pilot.button("Done").rect.center)
    pilot.release(done)
    pilot.wait(0)


def past_the_call(pilot):
    pilot.wait(LOOK_BACK_SECONDS, steps=1)
    pilot.wait(0)


def test_the_hand_hides_at_once_and_the_match_waits_until_everybody_looks(pilot):
    press_done(pilot, matched().match)
    assert faces_in_hand(pilot) == set()
    assert pilot.table.beat.caption == LOOK_BACK
    assert Place("matched", 0, "p1") not in pilot.table.sprites.lying
    past_the_call(pilot)
    card = pilot.sprite("matched", 0, "p1")
    assert isinstance(card.side, Back) and card.centre.y > pilot.table.zones["seats"].top
    assert "matches A" in pilot.table.beat.caption
    assert pilot.table.animations.busy
    pilot.watch()
    assert (card.side.rank, card.centre) == (4, card.laid.rect.center)


def test_a_card_leaves_the_slot_that_its_event_names_and_the_slot_is_refilled(pilot):
    def with_slot(before, moment):
        events = [structs.replace(each, facts={**each.facts, "slot": 3}) for each in moment.events]
        return [Beat(moment.view, events, "First"), *one_beat(before, moment)]

    press_done(pilot, matched().match, beats=with_slot)
    third = pilot.sprite("hand", 3, "p1")
    past_the_call(pilot)
    assert pilot.sprite("matched", 0, "p1") is third
    assert pilot.sprite("hand", 3, "p1").centre.y < pilot.table.zones["seats"].top


def test_beats_come_in_order_each_with_its_caption(pilot):
    press_done(pilot, matched().match, beats=lambda _, it: [Beat(it.view, it.events, word) for word in "ABC"])
    seen = []
    while beat := pilot.table.beat:
        seen.append(beat.caption)
        pilot.wait(1, steps=1)
    assert [*dict.fromkeys(seen)] == [LOOK_BACK, "A", "B", "C"]


@pytest.mark.parametrize("by_key", [False, True])
def test_any_click_or_key_skips_it_and_plays_nothing(pilot, by_key):
    press_done(pilot, match := matched().match)
    before = match.view()
    pilot.key(pygame.K_RETURN) if by_key else pilot.press((900, 600))
    assert pilot.table.beat is None and pilot.table.sprites.at_rest
    assert match.view() == before


def test_reduced_motion_shows_the_result_still(pilot):
    chosen.reduced_motion = True
    press_done(pilot, matched().match)
    assert pilot.table.beat.caption == LOOK_BACK
    assert pilot.sprite("matched", 0, "p1").side.rank == 4


def test_bots_wait_for_it(pilot):
    match = matched().play("p2 sit sensible").match
    press_done(pilot, match)
    assert match.to_act == "p2"
    changes = pilot.table.session.changes
    while pilot.table.beat:
        assert pilot.table.session.changes == changes
        pilot.wait(1, steps=1)
    pilot.let_bots_play()
    assert pilot.table.session.changes > changes


def test_no_frame_of_it_shows_a_secret(pilot):
    def frames(match):
        press_done(pilot, match)
        return [pilot.wait(0.3, steps=1) or pilot.next_frame() for _ in range(9)]

    seen = frames(matched().match)
    same = seen == frames(matched("5 Q 4 A J", traitor="p1").match)
    assert same and len(set(seen)) > 3


def test_a_joker_is_seen_to_go_even_in_a_game_resumed_at_its_sitting(pilot):
    rig = Rig().to_campfire().weigh("p2").hand("p2", "2 Joker 5").play("p2 ask")
    pilot.navigator.come_back_to(Session(rig.match))
    pilot.watch = lambda: None
    pilot.play([Move("p2", "free", (2,)), Move("p2", "done")])
    joker = pilot.sprite("hand", 2, "p2")
    home = joker.centre.copy()
    past_the_call(pilot)
    pilot.wait(0.1)
    assert "Joker" in pilot.table.beat.caption and joker.centre.y < home.y


def test_a_card_chosen_in_private_is_seen_to_leave_its_slot(pilot):
    pilot.sit(Rig(private_play=True).to_test("7").match)
    home, pilot.watch = pilot.sprite("hand", 3, "p2").laid.rect.center, lambda: None
    pilot.play([Move("table", "call", ("p2",)), Move("p2", "commit", (3,))])
    past_the_call(pilot)
    assert pilot.sprite("answer", 0, "p2").centre == home


@pytest.mark.parametrize("by", ["mouse", "number", "space"])
def test_a_peek_is_one_gesture_and_is_remembered_until_the_next_move(pilot, by):
    pilot.sit(Rig().to_test("7").match)
    at, key = pilot.button(Command("peek", "p2")).rect.center, pygame.K_2 if by == "number" else pygame.K_SPACE
    while by == "space" and not (pilot.scene.reached and pilot.scene.reached.rect.center == at):
        pilot.key(pygame.K_TAB)
    pilot.press(at) if by == "mouse" else pilot.post(pygame.KEYDOWN, key=key)
    assert pilot.behind_curtain
    pilot.wait(HOLD_SECONDS * 1.1)
    assert faces_in_hand(pilot) == {"p2"}
    pilot.release(at) if by == "mouse" else pilot.post(pygame.KEYUP, key=key)
    assert pilot.scene is pilot.table and faces_in_hand(pilot) == set()
    assert pilot.table._board.peeked == "p2"
    pilot.make([Move("table", "call", ("p1",)), Move("p1", "commit", (1,))])
    assert pilot.table._board.peeked is None


def test_enter_keeps_a_peek_open(pilot):
    pilot.sit(Rig().to_test("7").match)
    pilot.post(pygame.KEYDOWN, key=pygame.K_2)
    pilot.wait(HOLD_SECONDS * 1.1)
    pilot.key(pygame.K_RETURN)
    pilot.post(pygame.KEYUP, key=pygame.K_2)
    assert pilot.scene is pilot.table and faces_in_hand(pilot) == {"p2"}


@pytest.fixture
def resting(pilot):
    rig = Rig().hand("guide", "2 3").to_campfire()
    while rig.quest.step != Step.REST:
        rig.play(rig.listed()[0])
    pilot.sit(rig.match)
    pilot.choose(Command("curtain"))
    return rig.match


def test_a_sitting_that_is_only_a_look_ends_on_letting_go_but_not_on_a_slip(pilot, resting):
    pilot.hold(pilot.button("hold"))
    assert pilot.behind_curtain and resting.sitting == "guide"
    pilot.hold(pilot.button("hold"), DWELL_SECONDS)
    assert resting.sitting is None
    assert pilot.scene is pilot.table and faces_in_hand(pilot) == set()


def test_play_in_private_keeps_it_open_and_losing_the_window_does_not_end_it(pilot, resting):
    pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    pilot.wait(2, steps=4)
    pilot.post(pygame.WINDOWFOCUSLOST)
    pilot.choose("Play in private")
    pilot.hold(pilot.button("hold"), DWELL_SECONDS)
    assert resting.sitting == pilot.table.privacy.viewer == "guide"


def test_scrolling_the_rules_in_private_keeps_the_curtain_up(pilot, resting):
    pilot.lift_curtain()
    pilot.choose("Rules")
    for _ in range(3):
        pilot.wait(IDLE_SECONDS * 0.6)
        pilot.post(pygame.MOUSEWHEEL, y=-1)
    assert pilot.table.privacy.viewer == "guide"


def test_a_lone_players_hand_does_not_show_behind_who_plays(pilot):
    match = Rig().to_test("7").play(*(f"{seat} sit sensible" for seat in ("p2", "p3", "guide"))).match
    pilot.sit(match)
    pilot.table.menu.ask_who_plays()
    assert pilot.table not in pilot.manager.in_sight()
