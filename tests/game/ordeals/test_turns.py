"""Initiative, the order of a Phase, and what a turn may hold."""

import re

import pytest

from game.ordeals.tables import reduce
from tests.game.ordeals.rig import Briefing, Rig, annex, fight, hero, track


def opening_pools(key, scenario, *heroes, seeds=40):
    return [Briefing(scenario, *heroes, seed=seed).play("table begin").who(key).pool for seed in range(seeds)]


def test_the_deck_is_two_packs_whatever_the_stages_took():
    rig = Briefing(track("low", difficulty=168)).play("table begin")
    assert rig.view().deck + len(rig.who("p1").pool) == 108


def test_discards_come_back_only_when_a_round_starts():
    rig = Rig().do("p1", None, "attack 2♠ n1")
    assert (rig.view().deck, rig.view().discards) == (107, 1)
    assert rig.end_round().view().discards == 0


def test_initiative_rolls_one_die_fewer_than_the_proficiencies_and_draws_the_total_reduced():
    for seed in range(10):
        rig = Briefing(seed=seed).play("table begin")
        dice = [int(die) for die in re.findall(r"\d", rig.told("initiative")[0].partition(",")[0])]
        assert (len(dice), len(rig.who("p1").pool)) == (4, reduce(sum(dice)))
        assert set(dice) <= {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(("proficiencies", "drawn"), [(0, 0), (1, 1)])
def test_one_proficiency_draws_a_whole_card_and_none_draws_nothing(proficiencies, drawn):
    (pool,) = opening_pools("p1", fight(), hero(proficiencies=proficiencies), seeds=1)
    assert [held.half for held in pool] == [False] * drawn


def test_an_initiative_of_one_draws_half_a_card():
    pools = opening_pools("p1", fight(), hero(proficiencies=2))
    assert {tuple(held.half for held in pool) for pool in pools} == {(True,), (False,), (False, False)}


def test_a_foe_draws_anything_in_its_range():
    assert {len(pool) for pool in opening_pools("n1", "First blood")} == {3, 4, 5, 6, 7}


def test_only_the_best_quiet_annex_adds_to_initiative_and_it_takes_no_chips():
    sneak = hero(annex(boon=19, nimbeds=["quiet"]), annex(boon=45, nimbeds=["quiet"]), proficiencies=1)
    rig = Briefing(fight(), sneak).play("table begin")
    assert (len(rig.who("p1").pool), rig.readiness("p1")) == (4, ["ready", "ready"])


@pytest.mark.parametrize(("clockwise", "order"), [(False, "n1 p2 p1 n2"), (True, "p1 p2 n1 n2")])
def test_the_largest_pool_goes_first_and_heroes_win_ties_unless_turns_go_clockwise(clockwise, order):
    rig = Rig("Chase", clockwise=clockwise).pools(p1="2♣", p2="3♣ 4♣", n1="5♣ 6♣ 7♣", n2="8♣").end_phases()
    assert rig.order == order


def test_the_order_holds_for_the_whole_phase():
    rig = Rig("Debate").pools(n1="2♣ 3♣ 4♣").play("p1 wait")
    assert rig.view().asked == "p2"


@pytest.mark.parametrize(
    ("side", "proficiencies", "first", "then"), [("heroes", 0, "p1 n1", "n1 p1"), ("foes", 12, "n1 p1", "p1 n1")]
)
def test_surprise_puts_one_side_first_for_the_opening_phase_only(side, proficiencies, first, then):
    rig = Briefing(fight(foes=["Gang"], surprise=side), hero(proficiencies=proficiencies, pool_limit=12))
    assert rig.play("table begin").order == first
    while not rig.view().phases:
        rig.play(f"{rig.match.to_act} wait" if rig.turn[0] == "turn" else rig.listed()[0])
    assert rig.order == then


def test_to_wait_draws_one_card_and_takes_no_chips():
    rig = Rig().top("9♠").play("p1 wait")
    assert (rig.pool("p1"), rig.who("p1").grt, rig.turn) == ("9♠", 0, ("turn", "referee"))


def test_to_act_plays_one_card_and_draws_none():
    assert Rig().refused("p1 act") == "turn.act"
    rig = Rig().draft("p1", None, "prepare 9♠", holding="4♣")
    assert rig.refused(rig.move("prepare 4♣")) == "action.cards"
    assert rig.commit().pool("p1") == "4♣"


def test_a_half_action_can_be_taken_back_but_an_annex_must_play():
    assert Rig().draft("p1", None, "prepare 9♠").play("p1 withdraw").turn == ("turn", "p1")
    rig = Rig().draft("p1", "Sabre", "prepare 9♠").play("p1 withdraw")
    assert (rig.refused("p1 withdraw"), rig.refused("p1 commit")) == ("action.drawn", "action.cards")


def test_the_pool_limit_applies_after_your_own_action_and_you_choose_the_discards():
    rig = Rig().pools(p1="2♣ 3♣ 4♣ 5♣ 6♣ 7♣", n1="2♦ 3♦ 4♦ 5♦ 6♦ 7♦").top("A♠").play("p1 wait")
    rig.play(rig.move("discard A♠")).play(rig.move("discard 3♣"))
    assert (rig.pool("p1"), rig.pool("n1"), rig.turn) == ("2♣ 4♣ 5♣ 6♣ 7♣", "2♦ 3♦ 4♦ 5♦ 6♦ 7♦", ("turn", "referee"))


def test_only_annexes_that_share_a_tag_with_the_scenario_are_available():
    rig = Rig("First blood")
    assert [rig.refused(f"p1 use {number}") for number in (1, 2, 3, 4)] == [None, None, *["annex.available"] * 2]


@pytest.mark.parametrize(("score", "drawn"), [(0, ""), (1, "½9♠"), (4, "9♠"), (8, "7♠ 8♠ 9♠")])
def test_the_referee_can_enter_a_rolled_score_in_place_of_the_average(score, drawn):
    rig = Rig(rolled_scores=True).top("9♠ 8♠ 7♠").play("p1 use 1")
    assert (rig.listed(), rig.refused("referee score -1")) == (["referee score 7"], "annex.score")
    assert rig.play(f"referee score {score}").pool("p1") == drawn


def test_a_half_card_is_whole_again_once_discarded():
    rig = Rig(fight()).do("p1", None, "attack ½9♠ n1")
    assert rig.wounds("n1") == "distract"
    assert rig.top("9♠").play("referee wait").pool("n1") == "9♠"


def test_a_card_has_one_use_and_a_talent_plays_two():
    rig = Rig().draft("p1", "Sabre", "pay 2♣", holding="3♣ 4♣")
    assert rig.refused("p1 prepare 1") == "action.one_use"
    assert rig.play("p1 prepare 2").refused("p1 prepare 3") == "action.cards"


def test_prepared_cards_lie_face_up_outside_the_pool_five_at_most():
    rig = Rig().prepared("p1", "2♣ 3♦ 4♣ 5♣").do("p1", None, "prepare 9♠")
    assert (rig.pool("p1"), [held.pips for held in rig.view().character("p1").prepared]) == ("", [2, 3, 4, 5, 9])
    assert rig.draft("p1", None, holding="6♣").refused("p1 prepare 1") == "action.prepare"


def test_a_prepared_card_joins_for_free_but_needs_a_card_from_the_pool():
    rig = Rig(fight()).prepared("p1", "8♣").draft("p1", None, holding="5♦")
    assert rig.refused("p1 join 1 attack") == "action.join"
    assert rig.play("p1 attack 1 n1", "p1 join 1 attack").commit().wounds("n1") == "maiming flesh"


def test_an_umbral_card_is_chosen_and_paid_before_the_draw():
    assert Rig(fight(), "Cato").refused("p1 use 1") == "annex.umbral"
    rig = Rig(fight(), "Cato").pools(p1="2♣ K♣").top("3♦ 4♦ 5♦").play("p1 use 1")
    assert rig.pool("p1") == "2♣ K♣"
    assert rig.play("p1 discard 2").pool("p1") == "2♣ 3♦ 4♦ 5♦"


def test_an_umbral_may_distract_its_user():
    assert Rig(fight(), hero(annex(umbral="distract"))).play("p1 use 1").wounds("p1") == "distract"


def test_an_umbral_may_cost_chi_and_cannot_be_chosen_without_it():
    knack = annex(umbral="chi", umbral_chi=3)
    assert Rig(fight(), hero(knack, chi=3)).play("p1 use 1").who("p1").chi == 0
    assert Rig(fight(), hero(knack, chi=2)).refused("p1 use 1") == "annex.umbral"


def test_a_card_cannot_be_discarded_at_will():
    assert Rig().pools(p1="2♠").refused("p1 discard 1") == "turn.limit"
