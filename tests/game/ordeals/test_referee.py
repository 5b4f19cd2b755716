"""The Referee's adjustments."""

import pytest

from tests.game.ordeals.places import deck_is_whole
from tests.game.ordeals.rig import Briefing, Rig, fight, track

ADJUSTMENTS = {
    "adjust p1 cards 2": (lambda rig: len(rig.who("p1").pool), 4),
    "adjust p1 cards -1": (lambda rig: len(rig.who("p1").pool), 1),
    "adjust p2 grt 2": (lambda rig: rig.who("p2").grt, 2),
    "adjust n1 armour -1": (lambda rig: rig.who("n1").armour, 0),
    "adjust p1 chi 5": (lambda rig: rig.who("p1").chi, 15),
    "adjust p1 flesh 2": (lambda rig: rig.wounds("p1"), "flesh flesh distract"),
    "adjust p1 distract -1": (lambda rig: rig.wounds("p1"), ""),
    "adjust p1 crippling 1": (lambda rig: rig.annex("p1", "Grit").readiness, "lost"),
    "adjust n2 flesh 1": (lambda rig: rig.who("n2").out, "beaten"),
    "cool p1 3 4": (lambda rig: rig.annex("p1", "Reflexes").rt, 4),
    "jam p1 1 2": (lambda rig: rig.annex("p1", "Scope").jam, 2),
    "admit p2 2": (lambda rig: (rig.annex("p2", "Picks").readiness, rig.annex("p2", "Picks").draws), ("ready", 1)),
    "difficulty 2 1 3": (lambda rig: rig.stages()[1], [9, 11]),
    "stunt 3": (lambda rig: rig.view().places[2].stunt, True),
    "show p1": (lambda rig: rig.stages("p1")[2:], [[13], [9, 10], [14]]),
    "stakes fight low": (lambda rig: (rig.view().fight, rig.view().track), ("low", "medium")),
    "stakes track high": (lambda rig: (rig.view().fight, rig.view().track), ("high", "high")),
    "multiply 3": (lambda rig: rig.view().multiplier, 3),
    "break": (lambda rig: rig.view().scene_break, True),
}

MISTAKES = {
    "adjust p9 cards 1": "move.character",
    "adjust p1 luck 1": "referee.what",
    "adjust p1 cards -1": "referee.range",
    "adjust p1 cards 0": "referee.range",
    "adjust p1 cards 109": "referee.deck",
    "cool p1 1 -1": "referee.range",
    "cool p1 5 1": "move.number",
    "jam p1 3 1": "referee.descendant",
    "admit p1 1": "referee.admit",
    "difficulty 1 1 -8": "referee.range",
    "difficulty 6 1 1": "move.number",
    "stakes fight high": "referee.stakes",
    "stakes track locations": "referee.stakes",
    "multiply 4": "referee.multiply",
}


@pytest.mark.parametrize("move", ADJUSTMENTS)
def test_an_adjustment_is_made_and_logged_with_its_reason_and_leaves_the_deck_and_the_turn(move):
    look, expected = ADJUSTMENTS[move]
    rig = Rig("Chase").pools(p1="2♣ 9♦").wounded("p1", "distract")
    assert (look(rig) != expected, rig.refused(f"p1 {move}")) == (True, "referee.only")
    rig.play("referee panel", 'referee because "A Yarn card"', f"referee {move}", "referee done")
    assert look(rig) == expected
    assert [line.endswith("Reason: A Yarn card") for line in rig.told("referee")] == [True]
    assert (deck_is_whole(rig.ordeal), rig.turn) == (True, ("turn", "p1"))


@pytest.mark.parametrize("move", MISTAKES)
def test_an_adjustment_that_makes_no_sense_is_refused(move):
    assert Rig("Chase").refused(f"referee {move}") == MISTAKES[move]


def test_adjustments_wait_until_an_action_is_over():
    rig = Rig(open_pools=True).play("p1 use 1")
    assert rig.refused("referee adjust p1 cards 1") == "referee.when"


def test_the_panel_is_private_and_can_be_opened_before_the_first_round():
    rig = Briefing().play("referee panel")
    assert (rig.match.sitting, rig.play("referee done").turn) == ("referee", ("briefing", "table"))


def test_a_reason_does_not_outlast_the_panel():
    rig = Rig().play("referee panel", "referee because Fog", "referee done", "referee multiply 2")
    assert "Fog" not in rig.told("referee")[0]


def test_an_adjustment_can_cost_the_turn_end_the_round_or_decide_the_ordeal():
    assert Rig().play("referee adjust p1 grt 1").turn == ("turn", "referee")
    assert Rig().leave_in_deck(2).play("referee adjust p1 cards 2").view().round == 2
    assert Rig().play("referee adjust n1 maiming 1").ending == "success"


def test_a_lost_annex_can_be_restored():
    rig = Rig(fight(), "Bryn").play("referee adjust p1 crippling 1", "referee admit p1 4")
    assert (rig.annex("p1", "Grit").readiness, rig.annex("p1", "Grit").draws) == ("ready", 2)


def test_a_multiplier_lasts_for_one_attack():
    rig = Rig(fight()).play("referee multiply 2").do("p1", None, "attack 8♠ n1").do("p1", None, "attack 5♠ n1")
    assert rig.wounds("n1") == "maiming maiming flesh"


def test_old_wounds_make_nobody_yield_when_the_stakes_fall_and_new_ones_go_by_the_new_stakes():
    rig = Rig(fight()).wounded("n1", "maiming flesh").play("referee stakes fight low")
    assert (rig.do("p1", None, "attack Q♠ n1").wounds("n1"), rig.ending) == ("maiming flesh distract", None)


def test_changing_a_tracks_stakes_clears_carry_and_restarts_the_clock_for_the_stages_left():
    rig = Rig(track("low", "5", "9", "9")).end_phases(7).do("p1", None, "attempt A♠ 1", holding="2♦")
    rig.play("referee stakes track medium")
    assert (rig.who("p1").carry, rig.view().clock) == (0, "4 Phases left to finish")


def test_a_scene_break_ends_the_round_with_the_stage_and_only_once():
    rig = Rig().pools(p1="2♣", n1="3♦").play("referee break")
    assert [rig.end_phases().view().round for _ in range(8)] == [1, 1, 1, 2, 2, 2, 2, 2]
