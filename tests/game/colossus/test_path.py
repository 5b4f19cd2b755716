"""Building the Path, its Jokers and its boosts."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, ranks


def building(stack, hand=""):
    return Rig().to_morning().hand(GUIDE, hand).stack(stack).play("table fight")


def path(rig, viewer=None):
    return ranks(stage.card for stage in rig.view(viewer).fight.path)


def first_stage(rig):
    return rig.view().fight.path[0]


def at_a_joker(replacement, rest="A A 2 2", boosts="", **house_rules):
    return Rig(**house_rules).to_fight(f"joker {rest}", boosts).top(GUIDE, replacement).play("table climb p1")


def test_the_guide_alone_sees_the_stack_and_only_when_building():
    rig = Rig().to_morning().stack("2 3 4 5 6 7")
    assert rig.view(GUIDE).fight is None
    rig.play("table fight")
    assert [ranks(rig.view(viewer).fight.draft) for viewer in (GUIDE, "p1")] == ["2 3 4 5 6 7", "? ? ? ? ? ?"]


def test_the_guide_chooses_five_cards_and_their_order_and_keeps_the_rest():
    rig = building("2 3 4 5 6 7 8")
    rig.play("guide lay 7 1", "guide lay 1 5", "guide lay 3 2", "guide lay 6 4", "guide lay 2 3", "guide seal")
    assert (path(rig, GUIDE), path(rig)) == ("8 4 3 7 2", "? ? ? ? ?")
    assert (sorted(ranks(rig.quest.hands[GUIDE].cards).split()), rig.view().piles.stack) == (["5", "6"], 0)


def test_a_path_is_sealed_only_with_five_stages():
    rig = building("2 3 4 5 6").play(*(f"guide lay {stage} {stage}" for stage in (1, 2, 3, 4)))
    assert {rig.refused(f"guide {move}") for move in ("seal", "lay 5 6", "lay 5 0", "lift 5")} == {"colossus.path"}


def test_laid_cards_can_be_moved_until_the_path_is_sealed():
    rig = building("2 3 4 5 6").play("guide lay 1 1", "guide lay 2 2", "guide exchange 1 3", "guide lay 3 2")
    assert (path(rig, GUIDE), ranks(rig.view(GUIDE).fight.draft)) == ("- 4 2 - -", "- - 3 5 6")
    assert path(rig.play("guide lift 3"), GUIDE) == "- 4 - - -"


def test_one_move_lays_a_default_path_of_the_strongest_cards():
    assert path(building("K 2 9 joker 5 3 7").play("guide arrange"), GUIDE) == "5 7 9 K joker"


def test_the_surplus_may_take_the_guide_past_five_cards_until_the_scene_ends():
    rig = building("A A 2 2 3 K K", hand="5 5 6 6 7").lay_path()
    assert len(rig.quest.hands[GUIDE]) == 7
    rig.play("table retreat", "guide discard 1")
    assert rig.refused("guide done") == "cards.limit"
    assert rig.play("guide discard 2").refused("guide discard 3") == "cards.limit"
    assert rig.play("guide done").turn == (Step.ROAD, GUIDE)


def test_a_stage_is_turned_when_the_climber_reaches_it():
    rig = Rig().to_fight("2 3 4 5 6")
    assert path(rig.play("table climb p1")) == "2 ? ? ? ?"
    assert path(rig.clear_stages(2)) == "2 3 4 ? ?"


def test_a_boost_comes_before_the_climber_plays_and_may_take_a_stage_past_ten():
    rig = Rig().to_fight("9 A A 2 2", boosts="7 7").play("table climb p1")
    assert rig.refused("p1 play 1")
    assert first_stage(rig.play("guide boost 1")).bar == 16
    assert rig.refused("guide boost 2") == "colossus.boost"


def test_a_boost_stays_after_a_fall_and_may_be_placed_on_a_later_visit():
    rig = Rig().to_fight(boosts="7").play("table climb p1", "guide pass", "p1 resolve")
    rig.play("table climb p2", "guide boost 1", "p2 resolve", "table climb p3")
    assert first_stage(rig).bar == 8


@pytest.mark.parametrize(("per_visit", "step"), [(False, Step.CLIMB), (True, Step.BOOST)])
def test_a_stage_takes_one_boost_or_by_house_rule_one_each_visit(per_visit, step):
    rig = Rig(boost_per_visit=per_visit).to_fight(boosts="2 3")
    assert rig.play("table climb p1", "guide boost 1", "p1 resolve", "table climb p1").quest.step == step


def test_a_joker_boost_adds_nothing_and_is_not_replaced():
    stage = first_stage(Rig().to_fight(boosts="joker").play("table climb p1", "guide boost 1"))
    assert (ranks(stage.boosts), stage.bar) == ("joker", 1)


@pytest.mark.parametrize(("ceiling", "bar", "cleared"), [(15, 15, True), (19, 19, True), (None, 20, False)])
def test_a_stage_counts_as_no_more_than_the_ceiling(ceiling, bar, cleared):
    rig = Rig(ceiling=ceiling).to_fight("K A A 2 2", boosts="Q").hand("p1", "K").trust("K 2 2 2")
    rig.play("table climb p1", "guide boost 1", "p1 play 1", "p1 trust", "p1 resolve")
    assert (first_stage(rig).strength, first_stage(rig).bar) == (20, bar)
    assert bool(rig.told("cleared")) == cleared


def test_the_table_is_told_when_the_ceiling_cuts_a_boost_or_a_doubling():
    rig = at_a_joker("K", boosts="3").play("guide double", "guide boost 1")
    assert rig.told("omen")[0].endswith("making 20, which counts as 19.")
    assert rig.told("boost")[0].endswith("making 23, which counts as 19.")


def test_a_path_joker_is_discarded_and_replaced_from_the_guide_deck_again_if_need_be():
    rig = at_a_joker("joker 6")
    assert (path(rig), ranks(rig.quest.guide_deck.discards)) == ("6 ? ? ? ?", "joker joker")


def test_the_guide_sees_the_replacement_then_takes_exactly_one_option():
    rig = at_a_joker("6")
    assert rig.listed() == ["guide double", "guide shift"]
    assert rig.play("guide double").refused("guide shift")


def test_doubling_counts_the_base_card_only_and_lasts():
    rig = at_a_joker("6", boosts="3").play("guide double", "guide boost 1", "p1 resolve", "table climb p2")
    assert (first_stage(rig).bar, rig.turn) == (15, (Step.CLIMB, "p2"))


def test_rank_does_not_count_against_a_doubled_card():
    rig = at_a_joker("5").play("guide double").hand("p1", "K").play("p1 play 1", "p1 resolve")
    assert rig.told("fall")


def test_with_a_new_path_the_first_strike_deals_five_unseen_cards_and_kills_nobody():
    rig = at_a_joker("3", boosts="4").weigh("p2").hand("p3", "K").play("guide shift", "guide boost 1")
    rig.top(GUIDE, "5 5 6 6 7").clear_stages(5)
    assert (rig.turn, rig.told("kill"), rig.told("death")) == ((Step.MUSTER, "table"), [], [])
    assert (ranks(stage.card for stage in rig.quest.fight.path), path(rig, GUIDE)) == ("5 5 6 6 7", "? ? ? ? ?")
    assert ranks(rig.quest.guide_deck.discards) == "joker 3 4 A A 2 2"
    assert (len(rig.quest.hands["p3"]), len(rig.quest.hands[GUIDE])) == (1, 0)
    assert rig.climb_to_top().told("kill")


def test_a_second_joker_on_the_same_path_can_only_double():
    rig = at_a_joker("3 4", rest="joker A 2 2").play("guide shift").clear_stages(1)
    assert rig.listed() == ["guide double"]


def test_a_joker_on_the_new_path_can_only_double():
    rig = at_a_joker("3").play("guide shift").top(GUIDE, "joker 5 5 6 6 7").clear_stages(5).play("table climb p1")
    assert rig.refused("guide shift") == "colossus.joker"
