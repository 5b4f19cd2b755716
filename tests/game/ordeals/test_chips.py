"""Red and white chips, Echoes, and Chi."""

import pytest

from tests.game.ordeals.rig import Rig, annex, as_written, fight, hero


def steady(*heroes, stakes="high", foes=("Rival",), **house_rules):
    """A fight in which no Stage ends for a long while."""
    return Rig(fight(stakes, foes, track="medium", stages=["40"], phases=26), *heroes, **house_rules)


def test_an_annex_sheds_a_red_chip_in_each_phase_after_its_own_and_is_then_ready():
    rig = steady().do("p1", "Footwork", "prepare 2♣")
    assert [rig.end_phases().annex("p1", "Footwork").rt for _ in range(5)] == [5, 4, 3, 2, 1]
    assert rig.turn_of("p1").refused("p1 use 2") == "annex.rt"
    assert rig.end_phases().turn_of("p1").refused("p1 use 2") is None


def test_a_descendant_sheds_a_white_chip_in_each_phase_after_its_own():
    rig = steady("Bryn").do("p1", "Shot", "prepare 2♣")
    assert [rig.end_phases().annex("p1", "Scope").jam for _ in range(3)] == [2, 1, 0]
    assert rig.readiness("p1")[:2] == ["cooling", "ready"]


def test_each_white_chip_costs_a_turn_with_no_hand_over_while_red_chips_still_fall():
    rig = steady("Cato").do("p1", "Firestorm", "prepare 2♣")
    assert rig.who("p1").grt == 2
    while rig.match.sitting == "referee":
        rig.play("referee wait")
    assert (len(rig.told("miss")), rig.view().phases, rig.annex("p1", "Firestorm").rt) == (2, 3, 7)


@pytest.mark.parametrize(
    ("paid", "chips"), [("2♣", (7, 2)), ("9♣", (0, 2)), ("K♣", (0, 2)), ("A♣", (0, 1)), ("9♣ 10♣", (0, 0))]
)
def test_pips_pay_off_red_chips_and_then_white_at_five_each_with_no_change(paid, chips):
    rig = steady("Bryn").do("p1", "Shot", *(f"pay {card}" for card in paid.split()))
    assert (rig.annex("p1", "Shot").rt, rig.annex("p1", "Shot").jam) == chips


def test_only_the_present_actions_chips_can_be_paid():
    rig = steady().do("p1", "Sabre", "prepare 2♣").do("p1", "Footwork", "pay A♣")
    assert (rig.annex("p1", "Sabre").rt, rig.annex("p1", "Footwork").rt) == (7, 0)
    assert rig.draft("p1", None, holding="9♣").refused("p1 pay 1") == "action.pay"


def echoes(rig):
    return [int(line.split()[-1].rstrip(".")) for line in rig.told("echo")]


def test_an_echo_strikes_a_level_lower_with_each_chip_shed_until_it_is_harmless():
    rig = steady("Cato").do("p1", "Hex", "attack 9♠ n1")
    assert echoes(rig.end_phases()) == []
    assert (echoes(rig.end_phases(4)), rig.wounds("n1")) == ([5, 2], "maiming flesh distract")


def test_an_echo_has_no_attack_type_and_goes_on_under_white_chips():
    rig = steady(hero(annex(attack="slash", nimbeds=["echoes"]))).do("p1", "Knack", "attack 8♠ n1")
    assert rig.set("p1", grt=5).end_phases(2).wounds("n1") == "maiming flesh"


def test_an_echo_is_of_the_card_after_its_range_and_pays_no_range_again():
    rig = Rig(as_written("Gang war"), "Cato").do("p1", "Hex", "attack joker n3").end_phases(2)
    assert rig.wounds("n3") == "maiming flesh"


def test_an_echo_stops_when_it_is_harmless_before_any_raising():
    rig = steady("Cato", stakes="medium").do("p1", "Hex", "attack 8♠ n1").end_phases(3)
    assert (echoes(rig), rig.wounds("n1")) == ([], "distract")


def test_an_echo_stops_with_its_target_or_with_the_red_chips():
    assert echoes(steady("Cato", foes=["Lookout", "Rival"]).do("p1", "Hex", "attack A♠ n1").end_phases(3)) == []
    rig = steady(hero(annex(boon=5, nimbeds=["echoes"]))).do("p1", "Knack", "attack A♠ n1")
    assert echoes(rig.end_phases(5)) == [12, 10]


def test_an_echo_whose_chips_were_bought_off_does_not_return_with_the_next_use():
    rig = steady("Cato", chi=True).do("p1", "Hex", "attack A♠ n1").end_phases().turn_of("p1")
    assert rig.play(*["p1 chi rt 2"] * 5).annex("p1", "Hex").echo == 0
    assert echoes(rig.do("p1", "Hex", "prepare 2♣").end_phases(3)) == []


def test_chi_cannot_be_spent_without_its_house_rule():
    assert Rig().refused("p1 chi card 0") == "chi.off"


def test_two_chi_buy_a_card_and_leave_the_turn():
    rig = Rig(chi=True).top("9♠").play("p1 chi card 0")
    assert (rig.pool("p1"), rig.who("p1").chi, rig.turn) == ("9♠", 8, ("turn", "p1"))


def test_one_chi_removes_a_red_chip_and_five_a_descendants_white_one():
    rig = Rig(chi=True).do("p1", "Sabre", "prepare 2♣").turn_of("p1").play("p1 chi rt 1", "p1 chi grt 1")
    assert (rig.annex("p1", "Sabre").rt, rig.annex("p1", "Sabre").jam, rig.who("p1").chi) == (6, 0, 4)
    assert rig.refused("p1 chi rt 2") == "chi.what"


def test_on_a_missed_turn_chi_buys_no_card_but_can_buy_the_turn_back():
    rig = Rig(chi=True).set("p1", grt=1).turn_of("p1")
    assert rig.listed() == ["p1 miss", "p1 chi grt 0"]
    assert (rig.play("p1 chi grt 0").refused("p1 wait"), rig.who("p1").chi) == (None, 5)


def test_chi_lowers_an_unapplied_wound_for_the_value_of_its_level():
    rig = Rig(fight(), chi=True).wounded("p1", "maiming").wounded("p1", "crippling", applied=True)
    assert rig.refused("p1 chi wound 4") == "chi.what"
    assert (rig.play("p1 chi wound 3").wounds("p1"), rig.who("p1").chi) == ("crippling flesh", 2)
    assert rig.refused("p1 chi wound 2") == "chi.cost"
