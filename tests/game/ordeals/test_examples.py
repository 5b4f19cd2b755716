"""Examples worked by hand: first the rulebook's, and then our own."""

import pytest

from tests.game.ordeals.rig import Briefing, Rig, annex, as_written, fight, hero, track


def test_nigel_pays_five_rt_off_his_dark_magic_with_the_five_of_diamonds():
    rig = Rig(fight(), hero(annex("power", 38, "Dark Magic")))
    rig.do("p1", "Dark Magic", "attack 2♠ n1", "attack 3♥ n1", "pay 5♦")
    assert (rig.annex("p1", "Dark Magic").rt, rig.who("p1").grt) == (4, 2)


@pytest.mark.parametrize(("card", "left"), [("joker", 0), ("A♠", 1)])
def test_it_takes_a_joker_to_pay_off_three_white_chips(card, left):
    rig = Rig(fight(), hero(annex("super-skill", 45))).draft("p1", "Knack", "pay 10♣", f"pay {card}")
    assert (rig.view("p1").action.rt, rig.view("p1").action.grt) == (0, left)


def test_the_scope_stops_the_rifle_and_not_the_one_who_holds_it():
    rig = Rig(fight(), "Bryn").do("p1", "Scope", "prepare 9♠").turn_of("p1")
    assert (rig.annex("p1", "Scope").rt, rig.annex("p1", "Shot").jam, rig.who("p1").grt) == (7, 1, 0)
    assert (rig.refused("p1 use 1"), rig.refused("p1 use 4")) == ("annex.grt", None)


def test_frank_clears_four_distracts_with_a_distract_and_a_maiming():
    rig = Rig(fight()).pools(p1="2♣ 2♦ 2♥ 3♠ 8♥").wounded("p1", "distract " * 4).end_round()
    assert (rig.kept("p1"), rig.wounds("p1")) == ("", "")
    assert [line for line in rig.told("wound") if "gives up" in line] == [
        "Ash gives up the 3 of Spades to clear 1 Distract.",
        "Ash gives up the 8 of Hearts to clear 3 Distracts.",
    ]


def test_one_card_makes_the_jump_while_another_attacks():
    rig = Rig(fight(track="low", stages=["8", "9"]), hero(annex("talent", 26)))
    rig.do("p1", "Knack", "attack 8♦ n1", "attempt 9♠ 1")
    assert (rig.who("p1").at, rig.wounds("n1")) == (1, "maiming")


def test_a_cracking_shot_does_not_count_towards_the_stage():
    rig = Rig(fight(track="low", stages=["8"])).do("p1", None, "attack A♠ n1")
    assert (rig.who("p1").at, rig.wounds("n1")) == (0, "carnage")


def test_a_defender_meets_each_of_several_attackers_as_if_alone():
    rig = Rig(fight(foes=["Rival", "Dean"]), hero()).pools(p1="6♣ 6♦")
    rig.do("n1", None, "attack 7♠ p1").do("n2", None, "attack 7♥ p1")
    assert (rig.pool("p1"), rig.wounds("p1")) == ("", "")


@pytest.mark.parametrize(("fewer", "stages"), [(False, 15), (True, 4)])
def test_the_cards_of_a_difficulty_of_168_add_up_to_it_and_stop_there(fewer, stages):
    for seed in range(5):
        laid = Briefing(track("low", difficulty=168, fewer_stages=fewer), seed=seed).stages("referee")
        assert len(laid) == stages
        assert 168 <= sum(map(sum, laid)) < 168 + 15
        assert max(map(len, laid)) - min(map(len, laid)) <= 1


def test_in_a_volcano_every_difficulty_is_at_least_ten():
    laid = Briefing(track("low", drawn=12, minimum=10)).stages("referee")
    assert min(map(min, laid)) == 10
    assert Briefing(track("low", "4", "12", minimum=10)).stages("referee") == [[10], [12]]


def test_an_unproficient_boon_of_nineteen_draws_one_card():
    rig = Rig().play("referee admit p1 4", "p1 use 4")
    assert [held.half for held in rig.who("p1").pool] == [False]


@pytest.mark.parametrize(("stakes", "wound"), [("high", "carnage"), ("medium", "crippling"), ("low", "flesh")])
def test_a_lone_ace_undefended(stakes, wound):
    assert Rig(fight(stakes)).do("p1", None, "attack A♠ n1").wounds("n1") == wound


def incoming(rig):
    return [blow.pips for blow in rig.view().incoming]


def test_two_diamonds_and_two_prepared_ones_are_a_flush():
    rig = Rig(fight(), hero(annex("talent", 26)), ask_defenders=True).pools(n1="2♣").prepared("p1", "2♦ 3♦")
    rig.do("p1", "Knack", "attack 10♦ n1", "attack J♦ n1", "join 1 attack", "join 2 attack")
    assert incoming(rig) == [12, 12, 5, 5]


def test_a_straight_counts_as_its_highest_before_the_range_comes_off():
    rig = Rig(as_written("Gang war"), "Bryn", ask_defenders=True).pools(n3="2♣")
    assert incoming(rig.do("p1", "Shot", "attack 7♦ n3", "attack 8♠ n3", "attack 9♥ n3")) == [9, 9, 2]


def test_the_rival_parries_the_sabre_down_to_a_distract():
    rig = Rig("First blood").pools(n1="2♥ 4♦ 9♣").do("p1", "Sabre", "attack Q♦ n1", "pay 6♠")
    assert (rig.pool("n1"), rig.wounds("n1")) == ("2♥ 9♣", "distract")
    assert (rig.annex("p1", "Sabre").rt, rig.annex("p1", "Sabre").jam, rig.who("p1").grt) == (1, 1, 0)


def test_the_boss_parries_a_king_and_soaks_it_down_to_a_distract():
    rig = Rig("Warehouse brawl").set("p1", at=1).pools(n3="3♦").top("4♣").do("p1", None, "attack K♠ n3")
    assert (rig.pool("n3"), rig.wounds("n3"), rig.who("n3").armour) == ("", "distract", 2)


def test_the_dean_is_lectured_and_then_parries_the_blow_that_his_distracts_raise():
    rig = Rig("Debate").pools(n1="2♠").do("p1", "Rhetoric", "attack Q♥ n1")
    assert (rig.pool("n1"), rig.wounds("n1")) == ("2♠", "distract distract distract")
    rig.do("p2", None, "attack 8♦ n1")
    assert rig.told("parry") == ["Dean parries with the 2 of Spades, cutting 14 to 12."]
    assert rig.wounds("n1") == "distract"


def test_bryn_carries_two_levels_and_clears_an_obstacle_without_disabling_it():
    rig = Rig("Chase").do("p1", None, "attempt Q♠ 1")
    assert rig.who("p1").carry == 2
    assert rig.do("p1", None, "attempt 6♦ 2").told("attempt")[-1].endswith("10 against 6. Cleared.")
    assert not rig.view().places[1].obstacles[0].disabled


def test_three_flesh_wounds_and_no_cards_cost_ash_her_banter():
    rig = Rig(fight()).wounded("p1", "flesh flesh flesh").end_round()
    assert (rig.wounds("p1"), rig.readiness("p1")) == ("crippling", ["ready", "ready", "ready", "lost"])
