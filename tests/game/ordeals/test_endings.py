"""Each way that an Ordeal ends, and what the heroes take into the next."""

import pytest

from game import load_match
from tests.game.copies import snapshot
from tests.game.ordeals.rig import Briefing, Rig, fight, hero, track


def test_a_fight_is_won_by_every_player_once_every_foe_is_out():
    rig = Rig(fight("low", ["Rival", "Dean"]), "Ash", "Cato").do("p1", None, "attack A♠ n1")
    assert rig.ending is None
    assert (rig.do("p2", None, "attack A♥ n2").ending, rig.match.outcome.winners) == ("success", ("p1", "p2"))


def test_a_fight_is_lost_once_every_hero_is_out():
    rig = Rig("Debate").do("n1", None, "attack A♠ p1")
    assert rig.ending is None
    assert (rig.do("n1", None, "attack A♥ p2").ending, rig.match.outcome.winners) == ("failure", ())


def test_if_both_sides_go_out_together_the_heroes_fail():
    assert Rig(fight()).wounded("p1", "mortal").wounded("n1", "carnage").end_round().ending == "failure"


def test_outstanding_wounds_are_applied_unasked_without_changing_the_result():
    rig = Rig(fight(foes=["Lookout"]), owners_choose=True).wounded("p1", "mortal")
    rig.do("p1", None, "attack 9♠ n1", holding="2♣ 3♦")
    assert (rig.ending, rig.who("p1").out) == ("success", "dying")


def test_after_sixty_phases_of_fighting_the_referee_is_offered_a_draw():
    rig = Rig().set(phases=58).end_phases()
    assert rig.refused("referee draw")
    assert rig.end_phases().listed() == ["referee continue", "referee draw"]
    assert (rig.play("referee draw").ending, rig.match.outcome.winners) == ("draw", ())


def test_the_referee_may_let_a_long_fight_go_on():
    rig = Rig().set(phases=59).end_phases().play("referee continue")
    assert rig.end_phases().turn[0] == "turn"


def test_a_low_track_fails_only_when_every_player_gives_up():
    rig = Rig(track("low", "9"), "Ash", "Bryn").end_phases(60)
    assert rig.listed() == ["table continue", "table abandon p1 p2"]
    assert (rig.refused("table abandon p1"), rig.refused("referee draw")) == ("result.abandon", "turn.order")
    assert rig.play("table abandon p1 p2").ending == "abandoned"


@pytest.mark.parametrize(("idle", "ending"), [(2, "success"), (3, "slow_success")])
def test_finishing_within_par_is_a_clean_success_and_later_is_still_a_success(idle, ending):
    rig = Rig(track("low", "9", par=3)).end_phases(idle).do("p1", None, "attempt 10♠ 1")
    assert (rig.ending, rig.match.outcome.winners, rig.view().phases) == (ending, ("p1",), idle + 1)


def test_when_every_hero_must_finish_one_is_not_enough_and_one_fall_is_failure():
    rig = Rig(track("high", "9"), "Ash", "Bryn").do("p1", None, "attempt 10♠ 1")
    assert rig.ending is None
    assert rig.end_phases(2).ending == "failure"


@pytest.mark.parametrize(("key", "ending"), [("p2", "success"), ("n1", "failure"), ("n2", None)])
def test_the_chase_goes_to_the_first_hero_or_courier_to_finish(key, ending):
    assert Rig("Chase").set(key, at=4).do(key, None, "attempt joker 5").ending == ending


def test_the_chase_is_won_by_stopping_the_courier_and_lost_after_ten_phases():
    assert Rig("Chase").wounded("n1", "mortal").end_round().ending == "success"
    rig = Rig("Chase").end_phases(9)
    assert (rig.ending, rig.end_phases().ending) == (None, "failure")


def won_with(wounds):
    rig = Rig(fight(foes=["Lookout"]), "Bryn").set("p1", armour=0).wounded("p1", wounds)
    return rig.do("p1", None, "attack 9♠ n1")


def test_a_hero_carries_wounds_into_the_next_ordeal_and_pays_for_them_once():
    sheet = won_with("maiming crippling distract").who("p1").afterwards
    rig = Rig(fight(), sheet).end_round()
    assert (rig.wounds("p1"), rig.who("p1").proficiencies, rig.who("p1").armour) == ("crippling maiming distract", 3, 1)
    assert [each.annex.name for each in rig.who("p1").annexes] == ["Shot", "Scope", "Reflexes"]


def test_a_carried_flesh_wound_is_still_to_be_paid_for():
    rig = Rig(fight(), won_with("flesh").who("p1").afterwards)
    assert rig.wounds("p1") == "flesh"
    assert (rig.pools(p1="9♣").end_round().wounds("p1"), rig.kept("p1")) == ("", "")


def test_there_is_no_sheet_for_the_dying_the_senseless_or_a_foe_nor_before_the_end():
    assert [won_with("mortal").who(key).afterwards for key in ("p1", "n1")] == [None, None]
    assert Rig(fight(), hero()).wounded("p1", "crippling").end_round().who("p1").afterwards is None
    assert Briefing().who("p1").afterwards is None


def test_an_ordeal_saved_between_turns_resumes_with_the_same_deck_and_the_same_dice(tmp_path):
    rig = Rig("Warehouse brawl").leave_in_deck(2).play("p1 wait")
    rig.match.save(tmp_path / "evening.taletop")
    (resumed := load_match(tmp_path / "evening.taletop")).play("p2 wait")
    assert snapshot(resumed) == snapshot(rig.play("p2 wait").match)
    assert resumed.view().round == 2
