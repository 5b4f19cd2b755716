"""Parries, standing orders and armour."""

import pytest

from tests.game.ordeals.rig import Rig, annex, fight, hero


def struck(pool, card, order=2):
    rig = Rig(fight()).play(f"p1 order {order}").pools(p1=pool).do("n1", None, f"attack {card} p1")
    return rig.pool("p1"), rig.wounds("p1")


def test_a_standing_order_spends_the_lowest_card_that_brings_the_wound_below_flesh():
    assert struck("2♣ 5♣ 6♣ K♣", "9♠") == ("2♣ 6♣ K♣", "distract")


def test_failing_that_it_spends_the_lowest_card_that_gives_the_smallest_wound():
    assert struck("2♣ 5♣ 6♣", "A♠") == ("2♣ 6♣", "maiming")


def test_it_spends_nothing_if_no_card_lessens_the_wound():
    assert struck("2♣", "7♠") == ("2♣", "flesh")


def test_it_lets_a_wound_below_its_threshold_land():
    assert struck("K♣", "4♠") == ("K♣", "distract")
    assert struck("K♣", "9♠", order=4) == ("K♣", "maiming")


def test_a_threshold_runs_from_parrying_distracts_to_never_parrying():
    assert struck("2♣ 3♣", "4♠", order=1) == ("2♣", "")
    assert struck("K♣", "A♠", order=7) == ("K♣", "carnage")
    assert [Rig().refused(f"p1 order {level}") for level in (0, 8)] == ["defence.order"] * 2


def test_equal_cards_go_diamonds_hearts_clubs_spades():
    assert [struck(pool, "9♠")[0] for pool in ("6♥ 6♦", "6♣ 6♥", "6♠ 6♣")] == ["6♥", "6♣", "6♠"]


@pytest.mark.parametrize(
    ("annexes", "wounds"),
    [
        pytest.param([], "flesh flesh", id="one with no Annex"),
        pytest.param([annex(), annex("talent")], "flesh", id="two with a Talent"),
        pytest.param([annex("power", tags=["talk"])], "flesh flesh", id="no more for an unavailable Power"),
    ],
)
def test_parries_are_limited_by_the_best_available_annex(annexes, wounds):
    rig = Rig(fight(), hero(*annexes)).pools(p1="6♣ 6♦ 6♥").do("n1", "Rapier", "attack 6♠ p1")
    assert rig.wounds("p1") == wounds


def test_a_cooling_annex_still_sets_the_limit_and_a_parry_draws_nothing_and_takes_no_chips():
    rig = Rig(fight()).do("p1", "Sabre", "prepare 2♣", holding="6♣ 6♦ 6♥").do("n1", "Rapier", "attack 6♠ p1")
    assert (rig.wounds("p1"), rig.pool("p1"), rig.who("p1").grt) == ("flesh", "6♣", 0)


def test_the_highest_card_is_parried_first():
    rig = Rig(fight(), hero()).pools(p1="K♣ K♦").do("n1", "Rapier", "attack 8♠ p1", "attack Q♥ p1")
    assert rig.wounds("p1") == "maiming"


@pytest.mark.parametrize("asking", [False, True])
def test_nobody_parries_under_a_white_chip_but_armour_still_works(asking):
    rig = Rig(fight(), "Bryn", ask_defenders=asking).pools(p1="K♣").set("p1", grt=2).top("5♦")
    rig.do("n1", None, "attack 9♠ p1")
    assert (rig.pool("p1"), rig.wounds("p1")) == ("K♣", "flesh")


def test_a_defender_who_is_asked_parries_each_card_once_and_may_take_the_rest():
    rig = Rig(fight(), ask_defenders=True).pools(p1="2♣ K♣").do("n1", "Rapier", "attack Q♠ p1", "attack 8♥ p1")
    assert (rig.turn, rig.match.sitting) == (("parry", "p1"), "p1")
    assert rig.play("p1 parry 1 2").refused("p1 parry 1 2") == "defence.parry"
    assert (rig.play("p1 take").wounds("p1"), rig.pool("p1")) == ("mortal flesh", "K♣")


@pytest.mark.parametrize(("turned", "wounds", "layers"), [("10♦", "", 1), ("9♦", "", 1), ("7♦", "flesh", 0)])
def test_armour_cancels_a_card_that_it_equals_and_otherwise_replaces_it_and_breaks(turned, wounds, layers):
    rig = Rig(fight(), "Bryn").top(turned).do("n1", None, "attack 9♠ p1")
    assert (rig.wounds("p1"), rig.who("p1").armour) == (wounds, layers)


def test_armour_meets_the_highest_card_first_and_stays_broken_for_the_ordeal():
    rig = Rig(fight(), "Bryn").draft("n1", "Rapier", "attack 8♠ p1", "attack Q♥ p1").top("2♦ A♦").commit()
    assert rig.told("wound") == ["Bryn takes a Maiming wound.", "Bryn takes a Distract."]
    assert rig.end_round().who("p1").armour == 0


def test_armour_turns_nothing_against_a_card_that_was_parried_away():
    rig = Rig(fight(), "Bryn").pools(p1="9♣").do("n1", None, "attack 9♠ p1")
    assert (rig.told("armour"), rig.wounds("p1")) == ([], "")
