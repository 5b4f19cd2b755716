"""Reach, cost, and the shaping of an attack."""

import pytest

from tests.game.ordeals.rig import Rig, annex, as_written, fight, hero, track


def faced(attack, kind="super-skill", metres=0, aim="", prepared=""):
    """The pips that reach the defender, when each metre costs one."""
    field = fight(foes=[{"name": "Rival", "start": 2}], track="low", stages=["9", "9"], terrain="confined")
    rig = Rig({**field, "metres": metres}, hero(annex(kind, nimbeds=["ranged"])), ask_defenders=True)
    plays = [*(f"attack {card} n1" for card in attack.split()), *(f"aim {card}" for card in aim.split())]
    joins = [f"join {slot} attack" for slot, _ in enumerate(prepared.split(), 1)]
    rig.pools(n1="2♣").prepared("p1", prepared).do("p1", "Knack", *plays, *joins)
    return [blow.pips for blow in rig.view().incoming]


@pytest.mark.parametrize(
    ("attack", "pips"),
    [
        pytest.param("4♠ 9♥", [9, 4], id="cards are never summed"),
        pytest.param("8♠ 9♥", [9, 8], id="two cards are no straight"),
        pytest.param("Q♠ K♥ A♦", [14, 14, 14], id="an Ace is high"),
        pytest.param("A♠ 2♥ 3♦", [14, 3, 2], id="an Ace is never low"),
        pytest.param("5♠ 6♥ 7♦ J♣", [11, 7, 6, 5], id="a straight needs every card"),
        pytest.param("K♠ A♥ joker", [15, 14, 13], id="a Joker spoils a straight"),
        pytest.param("½9♠ 5♥ 6♦", [6, 5, 4], id="a half card spoils a straight"),
        pytest.param("9♠", [9], id="one card is no flush"),
        pytest.param("4♠ 9♠", [10, 5], id="a flush raises each a level"),
        pytest.param("4♠ joker", [17, 5], id="a Joker is wild in a flush"),
        pytest.param("4♠ 9♠ 6♥", [9, 6, 4], id="a flush needs every card"),
        pytest.param("5♠ 6♠ 7♠", [8, 8, 8], id="a straight flush is both"),
    ],
)
def test_straights_and_flushes(attack, pips):
    assert faced(attack) == pips


def test_a_skill_makes_neither_a_straight_nor_a_flush():
    assert faced("7♠", "skill", prepared="5♠ 6♠") == [7, 6, 5]


def test_cost_comes_off_the_lowest_card_and_spills_upward_and_a_card_under_two_is_dropped():
    assert faced("4♠ 9♥ Q♦", metres=6) == [12, 7]
    assert faced("4♠ 9♥", metres=3) == [9]


def test_a_flush_raises_whatever_survives_the_cost():
    assert faced("4♠ 9♠", metres=6) == [8]


def test_aim_pays_first_gives_no_change_and_never_wounds():
    assert faced("9♥", metres=6, aim="4♠") == [7]
    assert faced("9♥", metres=6, aim="A♥") == [9]


def test_a_prepared_card_can_aim():
    rig = Rig(as_written("Gang war"), "Dara").prepared("p1", "7♣").do("p1", "Pistol", "attack 8♠ n3", "join 1 aim")
    assert rig.wounds("n3") == "maiming"


@pytest.mark.parametrize(("name", "rule"), [(None, "attack.range"), ("Grit", "attack.range"), ("Scope", None)])
def test_only_a_ranged_annex_reaches_another_place(name, rule):
    assert Rig(as_written("Gang war"), "Bryn").draft("p1", name, holding="9♠").refused("p1 attack 1 n1") == rule


def test_range_grows_with_each_stage_of_a_track_but_all_locations_are_as_far():
    assert Rig("Chase").set("n2", at=3).draft("p1", "Shot").view("p1").ranges == (("n1", 5), ("n2", 12))
    assert Rig(as_written("Gang war"), "Bryn").draft("p1", "Shot").view("p1").ranges == (
        ("n1", 7),
        ("n2", 7),
        ("n3", 7),
    )


def test_ranges_are_from_where_the_attack_began_though_an_attempt_follows_it():
    rig = Rig(as_written("Gang war"), "Bryn").draft("p1", "Shot", "attack 9♣ n3", "attempt K♣ 2", holding="8♣")
    assert dict(rig.view("p1").ranges)["n1"] == 7
    rig = Rig(as_written("Gang war"), "Bryn").draft("p1", "Shot", "attempt K♣ 2", holding="8♣")
    assert dict(rig.view("p1").ranges)["n1"] == 0


def test_the_farthest_target_and_three_for_each_extra_are_paid_once():
    foes = ["Rival", {"name": "Dean", "start": 2}, "Rival"]
    rig = Rig(fight(foes=foes, track="locations", stages=["4", "6"], terrain="confined", metres=1), "Dara")
    rig.do("p1", "Pistol", "attack joker n1", "target n2", "target n3")
    assert [rig.wounds(key) for key in ("n1", "n2", "n3")] == ["maiming"] * 3


def test_an_action_holds_one_attack_so_a_second_foe_is_an_extra_target():
    rig = Rig(fight(foes=["Rival", "Dean"]), hero(annex("talent"))).do("p1", "Knack", "attack 9♠ n1", "attack 8♥ n2")
    assert (len(rig.told("attack")), rig.wounds("n1"), rig.wounds("n2")) == (1, "maiming flesh", "maiming flesh")


def test_plays_resolve_in_the_order_they_were_placed():
    rig = Rig("Gang war", hero(annex("talent"))).draft("p1", "Knack", holding="8♠ 9♥")
    assert rig.refused("p1 attack 2 n1") == "attack.range"
    assert rig.play("p1 attempt 1 2", "p1 attack 2 n1").commit().who("n1").bodies == 2


def test_a_target_is_an_opponent_who_is_still_in_and_there_must_be_a_fight():
    rig = Rig("Warehouse brawl").do("p1", None, "attack 9♠ n1").draft("p1", None, holding="9♥")
    assert [rig.refused(f"p1 attack 1 {key}") for key in ("n1", "p2", "n2")] == ["attack.target", "attack.target", None]
    race = Rig(track("low", "9", foes=[{"name": "Rival"}])).draft("p1", None, holding="9♥")
    assert race.refused("p1 attack 1 n1") == "attack.fight"


@pytest.mark.parametrize(
    ("stakes", "tiring", "wounds"),
    [("medium", True, "flesh"), ("medium", False, ""), ("high", True, "flesh flesh")],
)
def test_tiring_raises_the_highest_card_a_level_for_each_finished_round_below_high_stakes(stakes, tiring, wounds):
    rig = Rig(fight(stakes), hero(annex("talent")), tiring=tiring).end_round().end_round().pools(n1="")
    assert rig.do("p1", "Knack", "attack 6♠ n1", "attack 5♥ n1").wounds("n1") == wounds


def test_distracts_raise_the_highest_card_alone_and_are_used_up():
    rig = Rig(fight(), hero(annex("talent"))).wounded("n1", "distract distract")
    assert rig.do("p1", "Knack", "attack 6♠ n1", "attack 5♥ n1").wounds("n1") == "crippling flesh"


def test_distracts_stay_if_the_card_would_still_be_harmless():
    rig = Rig(fight("low")).wounded("n1", "distract distract")
    assert rig.do("p1", None, "attack 7♠ n1").wounds("n1") == "distract distract"


def test_each_targets_distracts_raise_only_the_card_that_it_faces():
    rig = Rig(fight(foes=["Rival", "Dean"])).wounded("n1", "distract").do("p1", None, "attack 8♠ n1", "target n2")
    assert (rig.wounds("n1"), rig.wounds("n2")) == ("maiming", "flesh")


def test_an_attack_type_goes_by_the_wound_after_the_stakes():
    assert Rig("First blood").do("p1", "Sabre", "attack 10♠ n1").wounds("n1") == "flesh flesh flesh"


def test_each_copy_is_parried_on_its_own():
    rig = Rig(fight()).pools(n1="6♣").do("p1", "Sabre", "attack 6♠ n1")
    assert rig.wounds("n1") == "flesh flesh"


def test_a_card_parried_down_to_the_attacks_type_is_not_multiplied():
    assert Rig(fight()).pools(n1="2♣").do("p1", "Sabre", "attack 9♠ n1").wounds("n1") == "flesh"


def test_dominion_distracts_the_other_enemies_in_the_first_targets_place():
    rig = Rig("Warehouse brawl").do("p3", "Firestorm", "attack 6♠ n2")
    assert [rig.wounds(key) for key in ("n1", "n3", "p1")] == ["distract", "", ""]


def test_dominion_brushes_nobody_when_no_card_survives_the_range():
    assert Rig(as_written("Gang war"), "Cato").do("p1", "Firestorm", "attack 8♠ n3").wounds("n2") == ""


@pytest.mark.parametrize(("card", "rule"), [("7♠", "attack.dominion"), ("8♠", None)])
def test_dominions_extra_targets_must_leave_five_pips(card, rule):
    assert Rig("Warehouse brawl").draft("p3", "Firestorm", f"attack {card} n2").refused("p3 target n1") == rule


def test_a_draft_shows_its_wound_before_it_is_committed():
    rig = Rig("First blood").draft("p1", "Sabre", "attack 10♠ n1")
    assert [each.verdict for each in rig.view("p1").action.results] == ["Flesh ×3, unless defended"]
    assert rig.wounds("n1") == ""
