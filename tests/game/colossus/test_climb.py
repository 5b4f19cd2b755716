"""Climbing, falling and retreating."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, cards, ranks


def climbing(stage, hand, trust="", **house_rules):
    return Rig(**house_rules).to_fight(f"{stage} 2 2 3 3").hand("p1", hand).trust(trust).play("table climb p1")


def cleared(rig):
    return bool(rig.play("p1 resolve").told("cleared"))


def with_cards(rig, hands, trust):
    for seat, hand in zip(rig.quest.players, hands, strict=True):
        rig.hand(seat, hand)
    return rig.trust(trust)


def back_at_the_foot(rig):
    return rig.to_morning(explored=6).play("table fight", "guide done")


def test_trust_is_shuffled_as_a_fight_opens_and_only_its_count_is_known():
    rig = Rig().trust("2 3 4 5 6 7 8 9 10")
    before = list(rig.quest.trust)
    rig.to_fight()
    assert rig.quest.trust != before
    assert (set(rig.quest.trust), rig.view().piles.trust) == (set(before), 9)


@pytest.mark.parametrize("moves", [["play 1"], ["trust"], ["play 2", "trust"], ["trust", "play 2"]])
def test_a_climber_uses_a_hand_card_a_trust_card_or_both_in_either_order(moves):
    assert cleared(climbing("7", hand="8 A", trust="8").play(*(f"p1 {move}" for move in moves)))


def test_a_stage_takes_at_most_one_card_from_each():
    rig = climbing("K", hand="2 3", trust="4 5").play("p1 play 1", "p1 trust")
    assert {rig.refused("p1 play 2"), rig.refused("p1 trust")} == {"colossus.one_each"}


def test_an_empty_trust_gives_nothing():
    assert climbing("7", hand="8").refused("p1 trust") == "colossus.trust"


def test_the_top_trust_card_is_seen_before_the_hand_card_is_chosen():
    rig = climbing("K", hand="2 7", trust="4 9").play("p1 trust")
    assert (rig.view().fight.climb.worth, rig.view().fight.climb.short) == (4, 7)
    assert cleared(rig.play("p1 play 2"))


def test_by_house_rule_both_cards_are_committed_before_either_is_seen():
    rig = climbing("K", hand="7", trust="4", commit_both=True).play("p1 trust")
    assert (ranks([rig.view("p1").fight.climb.from_trust]), rig.view("p1").fight.climb.worth) == ("?", None)
    assert rig.refused("p1 resolve") == "colossus.commit"
    assert rig.match.refusal("p1 turn", "p1 play 1").rule == "colossus.commit"
    assert cleared(rig.play("p1 play 1", "p1 turn"))


@pytest.mark.parametrize(
    ("card", "ties_win", "enough"), [("8", False, True), ("7", False, False), ("7", True, True), ("6", True, False)]
)
def test_a_stage_needs_a_higher_total_unless_ties_win(card, ties_win, enough):
    assert cleared(climbing("7", hand=card, ties_win=ties_win).play("p1 play 1")) == enough


@pytest.mark.parametrize(("card", "enough"), [("K", True), ("Q", False), ("J", False)])
def test_rank_settles_a_lone_ten_card_against_a_lone_stage(card, enough):
    assert cleared(climbing("Q", hand=card).play("p1 play 1")) == enough


def test_a_joker_from_hand_or_trust_is_worth_nothing_on_a_climb():
    assert not cleared(climbing("A", hand="joker", trust="joker").play("p1 play 1", "p1 trust"))
    assert not cleared(climbing("5", hand="joker", trust="3").play("p1 play 1", "p1 trust"))


def test_each_stage_stands_alone_and_its_cards_are_discarded():
    rig = climbing("7", hand="K A", trust="K").play("p1 play 1", "p1 trust", "p1 resolve")
    assert ranks(rig.quest.player_deck.discards) == "K K"
    assert rig.play("p1 play 2", "p1 resolve").told("fall") == ["Ana falls from Stage 2, with 1 against 2."]


def test_playing_nothing_is_a_fall():
    assert climbing("A", hand="K").play("p1 resolve").told("fall")


def test_one_character_climbs_with_no_teamwork_and_no_secrets():
    rig = climbing("7", hand="2").secrets("p1", "K")
    assert rig.listed("p2") == []
    assert {rig.refused("p2 play 1"), rig.refused("p2 trust")} == {"turn.order"}
    assert rig.play("p1 play 1").refused("p1 secret 1 answer") == "exploration.secret"


def test_after_a_fall_anybody_starts_again_from_the_first_stage_with_the_cards_still_showing():
    rig = Rig().to_fight("2 3 4 5 6").play("table climb p1").clear_stages(2).play("p1 resolve")
    assert rig.listed() == ["table climb p1", "table climb p2", "table climb p3", "table retreat"]
    fight = rig.play("table climb p2").view().fight
    assert (fight.climb.stage, ranks(stage.card for stage in fight.path)) == (0, "2 3 4 ? ?")


def test_one_strike_past_the_fifth_stage_kills_and_the_party_wakes_at_the_temple():
    rig = Rig(colossi=2).to_fight().play("table climb p1").clear_stages(4)
    assert rig.told("kill") == []
    assert rig.clear_stages(1).told("kill")
    assert rig.play("guide onward").turn == (Step.TEMPLE, GUIDE)


def test_the_path_and_its_boosts_are_discarded_with_the_kill():
    rig = Rig().to_fight(boosts="4").play("table climb p1", "guide boost 1").clear_stages(5).play("guide onward")
    assert ranks(rig.quest.guide_deck.discards) == "A 4 A 2 2 3"


def test_a_retreat_comes_only_between_climbs():
    assert climbing("7", hand="8").refused("table retreat") == "colossus.retreat"


def test_a_retreat_is_forced_when_nobody_has_five_cards_between_hand_and_trust():
    rig = with_cards(Rig(2).to_fight(), ["K K", "Q"], trust="2 3 4")
    assert "table climb p1" in rig.listed()
    assert rig.trust("2 3").listed() == ["table retreat"]
    assert rig.refused("table climb p1") == "colossus.spent"


def test_running_low_does_not_stop_a_climb_that_has_begun():
    rig = with_cards(Rig(2).to_fight(), ["9 9 9 9 K", ""], trust="").play("table climb p1")
    for slot in range(1, 6):
        rig.play(f"p1 play {slot}", "p1 resolve")
    assert rig.told("kill")


def test_a_retreat_kills_nobody_and_costs_a_day_before_the_same_path():
    rig = Rig().weigh("p1").to_fight("2 3 4 5 6").play("table climb p1", "p1 resolve", "table retreat")
    assert (rig.turn, rig.view().days, len(rig.view().party)) == ((Step.ROAD, GUIDE), 6, 3)
    back_at_the_foot(rig)
    assert [ranks(s.card for s in rig.view(viewer).fight.path) for viewer in (GUIDE, None)] == [
        "2 3 4 5 6",
        "2 ? ? ? ?",
    ]


def test_stack_cards_gathered_after_a_retreat_go_to_the_guides_hand():
    rig = back_at_the_foot(Rig().to_fight().top(GUIDE, "QH").play("table retreat"))
    assert (rig.quest.hands[GUIDE].cards, rig.quest.stack) == (cards("QH"), [])


@pytest.mark.parametrize(("wear_down", "bar"), [(True, 2), (False, 7)])
def test_only_by_house_rule_does_a_retreat_strip_the_hardest_strengthened_stage(wear_down, bar):
    rig = Rig(wear_down=wear_down).to_fight("A joker 8 A A", boosts="2 3 K").top(GUIDE, "2")
    rig.play("table climb p1", "guide boost 1").clear_stages(1).play("guide double", "guide boost 2").clear_stages(1)
    rig.play("guide pass", "p1 resolve")
    assert [stage.bar for stage in rig.view().fight.path[:3]] == [3, 7, 8]
    back_at_the_foot(rig.play("table retreat"))
    assert [stage.bar for stage in rig.view().fight.path[:3]] == [3, bar, 8]
    assert rig.play("table climb p1").clear_stages(1).turn == (Step.CLIMB, "p1")


@pytest.mark.parametrize(
    ("house", "left"), [({}, [1, 0]), ({"retreat_limit": 2}, [2, 1]), ({"retreat_limit": None}, [])]
)
def test_the_table_counts_the_retreats_that_are_left(house, left):
    def counted(rig):
        return [each.value for each in rig.view().counters if each.key == "retreats"]

    rig = Rig(**house).to_fight()
    assert counted(rig) + counted(back_at_the_foot(rig.play("table retreat"))) == left
    assert rig.refused("table retreat") == (None if house else "colossus.retreat")


@pytest.mark.parametrize(("retreat", "said"), [(True, "has one retreat left"), (False, "No retreat is left")])
def test_the_retreats_left_are_said_before_every_fight(retreat, said):
    def rig():
        return Rig(traitor="p2", retreat=retreat, shadow_retreat=retreat)

    for moment in (rig().to_morning(), rig().to_fight(), rig().to_last_temple().play("table turn")):
        assert said in moment.view().tale.cue


def test_each_colossus_has_a_retreat_of_its_own():
    rig = back_at_the_foot(Rig(colossi=2).to_fight().play("table retreat")).hand(GUIDE, "").trust("2 3 4 5 6")
    assert rig.view().retreats_left == 0
    assert rig.climb_to_top().play("guide onward").view().retreats_left == 1


@pytest.mark.parametrize(("retreat", "way_out"), [(True, "table retreat"), (False, "table yield")])
def test_a_spent_party_retreats_unless_the_house_makes_defeat_final(retreat, way_out):
    assert with_cards(Rig(2, retreat=retreat).to_fight(), ["", ""], trust="").listed() == [way_out]
