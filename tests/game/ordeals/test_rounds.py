"""How Stages and Rounds end, and what the end of a Round costs."""

import pytest

from tests.game.ordeals.rig import Rig, annex, fight, hero, track


def rounds_after(rig, phases):
    return [rig.end_phases().view().round for _ in range(phases)]


def test_drawing_the_last_card_ends_the_round_and_the_broken_phase_is_not_counted():
    rig = Rig().leave_in_deck(2).play("p1 wait")
    assert rig.view().round == 1
    assert (rig.play("referee wait").view().round, rig.view().phases) == (2, 0)


def test_an_action_broken_as_it_draws_keeps_its_cards_plays_nothing_and_takes_no_chips():
    rig = Rig().top("9♠").leave_in_deck(1).play("p1 use 1")
    assert (rig.view().round, rig.kept("p1"), rig.told("chips")) == (2, "9♠", [])


def test_when_armour_turns_the_last_card_the_attack_finishes_without_more_soaking():
    rig = Rig(fight(foes=["Boss"])).draft("p1", "Sabre", "attack 9♠ n1", "attack 8♥ n1")
    rig.top("A♦").leave_in_deck(1).commit()
    assert (rig.wounds("n1"), rig.who("n1").armour, rig.view().round) == ("maiming", 3, 2)


def test_a_fights_stage_ends_every_fourth_phase_and_an_empty_pool_then_ends_the_round():
    assert rounds_after(Rig().pools(p1="2♣").prepared("n1", "A♠"), 4) == [1, 1, 1, 2]


def test_the_empty_pool_of_somebody_who_is_out_ends_no_round():
    rig = Rig(fight(foes=["Lookout", "Rival"])).pools(n2="2♣").do("p1", None, "attack 9♠ n1", holding="3♦")
    assert rounds_after(rig, 4) == [1] * 4


@pytest.mark.parametrize(("short", "last"), [(True, 2), (False, 1)])
def test_a_fights_round_ends_after_eight_phases_unless_that_is_switched_off(short, last):
    assert rounds_after(Rig(short_rounds=short).pools(p1="2♣", n1="3♦"), 8) == [*[1] * 7, last]


def test_a_medium_tracks_stage_ends_with_each_allowance_and_with_no_fight_the_round_can_run_on():
    assert rounds_after(Rig(track("medium", "9", "9", phases=3)), 3) == [1, 1, 2]
    assert rounds_after(Rig(track("medium", "9", "9", phases=9)).pools(p1="2♣"), 9) == [1] * 9


def test_a_low_tracks_stage_ends_when_somebody_passes_one():
    rig = Rig(track("low", "9", "9"))
    assert rounds_after(rig, 5) == [1] * 5
    assert rig.do("p1", None, "attempt 10♠ 1").view().round == 2


@pytest.mark.parametrize("harm", ["crippling", "mortal", "carnage"])
def test_the_gravely_hurt_act_on_until_the_stage_ends_and_then_lose_their_pool_and_the_round(harm):
    rig = Rig(fight(), hero(), "Bryn").pools(p1="K♣ A♣", p2="2♣", n1="3♦")
    rig.play(f"referee adjust p1 {harm} 1")
    assert (rig.end_phases(3).turn, rig.pool("p1")) == (("turn", "p1"), "K♣ A♣")
    assert (rig.end_phases().view().round, bool(rig.who("p1").out)) == (2, True)


def test_a_round_end_clears_chips_echoes_and_prepared_cards():
    rig = Rig(fight(), hero(annex("talent", nimbeds=["echoes"]), annex("power", name="Gun", descendant="Gun")))
    rig.do("p1", "Gun", "prepare 2♣").do("p1", "Knack", "attack 9♠ n1").end_round()
    assert [(each.rt, each.jam, each.echo) for each in rig.who("p1").annexes] == [(0, 0, 0)] * 2
    assert (rig.who("p1").grt, rig.who("p1").prepared, rig.told("miss")) == (0, (), [])


def test_progress_carry_and_the_clock_outlast_a_round():
    rig = Rig("Chase").do("p1", None, "attempt Q♠ 1").end_phases().end_round()
    assert (rig.who("p1").at, rig.who("p1").carry, rig.view().clock) == (1, 2, "9 Phases left to finish")


@pytest.mark.parametrize(("pool", "kept"), [("9♣", "9♣"), ("2♣ 3♣ 9♣ K♣", "K♣"), ("2♣ 3♣ 4♣ 9♣ K♣", "9♣ K♣")])
def test_a_pool_is_reduced_to_its_highest_cards(pool, kept):
    assert Rig().pools(p1=pool).end_round().kept("p1") == kept


def test_distracts_that_cannot_be_paid_for_stay():
    assert Rig().pools(p1="5♣").wounded("p1", "distract " * 3).end_round().wounds("p1") == "distract"


def test_cards_are_kept_back_from_distracts_to_pay_for_flesh_wounds():
    rig = Rig().pools(p1="A♣").wounded("p1", "distract flesh").end_round()
    assert (rig.wounds("p1"), rig.kept("p1")) == ("distract", "")


def test_a_flesh_wound_costs_a_random_card():
    rigs = [Rig(seed=seed).pools(p1="2♣ 3♣ 4♣ 9♣ K♣").wounded("p1", "flesh").end_round() for seed in range(8)]
    assert {(rig.kept("p1"), rig.wounds("p1")) for rig in rigs} == {("9♣", ""), ("K♣", "")}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("flesh", "flesh", id="with nothing to raise it stays"),
        pytest.param("flesh distract maiming", "crippling distract", id="it raises the worst"),
        pytest.param("flesh distract distract", "flesh distract", id="a Flesh wound that it makes waits a Round"),
        pytest.param("flesh flesh distract", "maiming distract", id="a Flesh wound that it raises costs nothing"),
        pytest.param("flesh distract carnage", "carnage flesh", id="Carnage is past raising"),
    ],
)
def test_a_flesh_wound_with_no_card_to_pay_aggravates_another(before, after):
    assert Rig(fight(), "Ash", "Bryn").wounded("p1", before).end_round().wounds("p1") == after


def test_an_old_wound_that_is_aggravated_is_applied_anew():
    rig = Rig(fight()).wounded("p1", "maiming", applied=True).wounded("p1", "flesh").end_round()
    assert (rig.annex("p1", "Banter").readiness, rig.who("p1").proficiencies) == ("lost", 5)


def test_maiming_costs_one_proficiency_once_and_stays_recorded():
    rig = Rig(fight()).wounded("p1", "maiming").end_round().end_round()
    assert (rig.who("p1").proficiencies, rig.wounds("p1")) == (4, "maiming")


def test_maiming_with_no_proficiency_left_is_crippling():
    rig = Rig(fight(), hero(annex(), proficiencies=0)).wounded("p1", "maiming").end_round()
    assert (rig.wounds("p1"), rig.readiness("p1")) == ("crippling", ["lost"])


@pytest.mark.parametrize(("maimings", "draws"), [(1, "2 to 6"), (4, "1 to 3")])
def test_maiming_lowers_both_ends_of_a_foes_draw_but_not_below_one(maimings, draws):
    assert f"from {draws}," in Rig(fight()).wounded("n1", "maiming " * maimings).end_round().told("initiative")[-1]


@pytest.mark.parametrize(("wound", "handicap"), [("mortal", "Dying"), ("carnage", "Dead")])
def test_mortal_and_carnage_wounds_add_a_handicap_of_the_miasma_reduced(wound, handicap):
    rig = Rig(fight(), "Ash", "Bryn").wounded("p1", wound).end_round()
    assert rig.told("wound") == [f"Ash gains the Handicap {handicap}, at Boon 4."]
    assert rig.who("p1").out == handicap.lower()


def test_owners_may_choose_what_to_keep_and_what_to_spend():
    rig = Rig(owners_choose=True).pools(p1="2♣ 3♣ 4♣ 9♣ K♣").wounded("p1", "distract distract").end_round()
    assert (rig.turn, rig.match.sitting) == (("keep", "p1"), "p1")
    for card in ("K♣", "3♣", "4♣", "9♣"):
        rig.play(rig.move(f"discard {card}"))
    assert (rig.view().round, rig.kept("p1"), rig.wounds("p1")) == (2, "2♣", "")
