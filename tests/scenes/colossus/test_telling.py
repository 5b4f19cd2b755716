"""Telling a quest by mouse."""

import pygame

from game import Move
from scenes.render.canvas import Canvas
from tests.game.colossus.rig import Rig


def seated(pilot, rig):
    pilot.sit(rig.match)
    pilot.lift_curtain()
    return rig


def test_an_idea_takes_the_place_of_typed_words_only_after_asking(pilot):
    rig = seated(pilot, Rig().to_road().play("guide test", 'guide describe hazard "Bees."'))
    pilot.choose(idea := Move("guide", "pick", ("hazard", 2)), "Play on")
    assert rig.view().tale.text == "Bees."
    pilot.choose(idea, "Use our idea")
    assert rig.view().passage("hazard").picked == 2


def test_one_click_in_the_morning_rides_and_sets_the_hazard_of_that_title(pilot):
    rig = seated(pilot, Rig().to_morning(explored=2))
    pilot.choose(title := rig.view().hazards[2].title)
    assert (rig.turn, rig.view().tale.title) == (("hazard", "guide"), title)


def test_one_click_takes_our_outcomes_and_deals_them(pilot):
    rig = seated(pilot, Rig().to_campfire())
    pilot.choose("Use ours")
    turn = rig.view().turn
    assert (len(turn.dealt), tuple(each.text for each in turn.outcomes)) == (4, turn.suggestion.outcomes)


def test_a_typed_outcome_is_kept_by_the_click_that_deals(pilot):
    rig = seated(pilot, Rig().to_campfire())
    box = next(rect for blank, rect in pilot.table._board.blanks if blank.move == Move("p1", "outcome", ("B",)))
    pilot.click(box.center)
    pilot.post(pygame.TEXTINPUT, text="She bought the lot.")
    pilot.choose("Deal the Outcomes")
    assert [each.text for each in rig.view().turn.outcomes] == ["", "She bought the lot.", "", ""]
    assert rig.turn == ("match", "p1")


def test_the_guides_own_hazard_has_a_wide_box_above_the_ideas(pilot):
    seated(pilot, Rig().to_road().play("guide test", 'guide describe hazard "Bees."'))
    box = next(rect for blank, rect in pilot.table._board.blanks if blank.move.verb == "describe")
    first, last = (pilot.button(Move("guide", "pick", ("hazard", number))).rect for number in (1, 3))
    assert box.contains(first.union(last).move(0, -box.height / 2).inflate(-2, 0)) and box.bottom <= first.top


def test_an_untouched_set_up_calls_its_rules_suggested(pilot, monkeypatch):
    shown = []
    monkeypatch.setattr(Canvas, "fit", lambda canvas, words, *rest, **named: shown.append(words) or 0)
    pilot.navigator.new_game("colossus")
    pilot.picture()
    assert any(words.startswith("Suggested for 3 players") for words in shown)
