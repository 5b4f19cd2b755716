"""The Temple, the days and the morning's choice."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig


def pass_the_night(rig):
    """Make camp, and let everybody match a B."""
    rig.to_campfire()
    while rig.quest.step == Step.NARRATE:
        seat = rig.match.to_act
        rig.to_outcomes("2 3 4 5", hand="3").play(f"{seat} match 1 B", f"{seat} done", f"{seat} onward")
        rig.trust("").hand(seat, "6")
    return rig.to_dawn()


def fail_a_day(rig):
    return pass_the_night(rig.to_test("7").play("table concede"))


def test_the_temple_leads_to_days_of_exploration_and_campfire():
    rig = pass_the_night(pass_the_night(Rig()))
    assert rig.told("chapter") == ["The Temple", "Day 1", "Night 1", "Day 2", "Night 2"]


def test_the_sky_spirit_ends_the_temple_with_the_set_words_and_the_clue():
    rig = Rig(2).to_roles().play("p1 done", "p2 done", "guide done")
    assert rig.listed() == ["guide ride"]
    clue = rig.view(GUIDE).notes.foe.clue
    assert rig.play("guide ride").told("clue")[0].endswith(f"Thy next foe is… {clue}”")


def test_the_colossus_takes_five_explorations_to_find():
    rig = Rig(2)
    for _ in range(4):
        assert pass_the_night(rig).refused("table fight") == "morning.too_soon"
    assert pass_the_night(rig).listed() == ["table ride", "table fight"]


def test_the_morning_choice_is_the_whole_tables():
    rig = Rig().to_morning()
    assert rig.turn == (Step.MORNING, "table")
    assert {rig.refused(f"{seat} fight") for seat in rig.match.seats} == {"turn.order"}


def test_the_party_may_ride_on_past_the_fifth_day_and_the_stack_grows():
    rig = Rig().to_morning().play("table ride")
    assert (rig.view().days, rig.view().piles.stack) == (6, 6)


def test_a_failed_test_blocks_the_next_morning_and_no_other():
    rig = fail_a_day(Rig(2).to_morning())
    assert rig.refused("table fight") == "morning.failed"
    assert "table fight" in pass_the_night(rig).listed()


def test_a_failed_day_keeps_its_stack_card_and_its_campfire():
    rig = fail_a_day(Rig(2))
    assert rig.view().piles.stack == 1
    assert len(rig.told("outcome")) == 2


@pytest.mark.parametrize(("lost", "refusal"), [(False, None), (True, "morning.too_soon")])
def test_a_failed_day_counts_towards_the_five_unless_the_house_says_otherwise(lost, refusal):
    rig = fail_a_day(Rig(2, failed_days_lost=lost).to_morning(explored=3))
    assert pass_the_night(rig).refused("table fight") == refusal


def test_hands_secrets_and_trust_last_from_one_colossus_to_the_next():
    rig = Rig(colossi=2).to_fight(boosts="2").hand("p1", "K 4").secrets("p2", "6").trust("5 5 5")
    before = rig.view("p1").seats, rig.view("p2").seats, list(rig.quest.trust)
    rig.climb_to_top().play("guide onward").to_road()
    assert (rig.view("p1").seats, rig.view("p2").seats, rig.quest.trust) == before


def test_the_count_of_days_starts_again_for_each_colossus():
    rig = Rig(2, colossi=2).to_kill().play("guide onward")
    assert rig.turn == (Step.TEMPLE, GUIDE)
    assert pass_the_night(rig).refused("table fight") == "morning.too_soon"
    assert (rig.view().slain, rig.view().explored, rig.view().piles.stack) == (1, 1, 1)


@pytest.mark.parametrize("move", ["table abandon", "table abandon p1 p2", "p1 abandon p1 p2 p3"])
def test_giving_up_needs_every_player(move):
    assert Rig().to_morning().refused(move) == "morning.abandon"


def test_only_players_can_agree_to_give_up():
    assert Rig().to_morning().refused("table abandon p1 p2 p3 nobody") == "morning.abandon"


def test_giving_up_is_listed_only_once_the_wait_has_been_long():
    assert "table abandon p1 p2 p3" not in Rig().to_morning(explored=10).listed()
    assert "table abandon p1 p2 p3" in Rig().to_morning(explored=30).listed()
