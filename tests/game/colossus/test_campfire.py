"""Backstory, the four Outcomes, Secrets and Fate's weight."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.places import PLAYERS
from tests.game.colossus.rig import Rig, ranks

OUTCOMES = "2 3 4 5"


def held(rig, seat="p1"):
    return sorted(ranks(rig.quest.hands[seat].cards).split())


def weighted(rig, seat="p1"):
    return rig.view().seat(seat).character.weighted


def keep_secrets(rig):
    """Pass the rest of the night's turns in silence, and say whose they were."""
    narrators = []
    while rig.quest.step == Step.NARRATE:
        narrators.append(seat := rig.match.to_act)
        rig.play(f"{seat} decline", f"{seat} keep {rig.quest.hands[seat].numbers[0]}", f"{seat} onward")
    return narrators


def test_everybody_takes_a_turn_and_the_first_narrator_rotates_nightly():
    rig, nights = Rig(), []
    for _ in range(4):
        nights.append(" ".join(keep_secrets(rig.to_campfire())))
        rig.to_dawn()
    assert nights == ["p1 p2 p3", "p2 p3 p1", "p3 p1 p2", "p1 p2 p3"]


def test_a_characters_memories_lead_from_youth_to_the_departure():
    rig, ages = Rig(2), []
    for _ in range(5):
        rig.to_campfire()
        while rig.quest.step == Step.NARRATE:
            seat = rig.match.to_act
            ages += [rig.quest.content.memories[rig.quest.turn.memory].age] * (seat == "p1")
            rig.hand(seat, "").play(f"{seat} narrate", f"{seat} miss", f"{seat} done", f"{seat} onward")
        rig.to_dawn()
    assert ages == ["youth", "youth", "prime", "prime", "departure"]


def test_four_outcomes_each_get_a_face_up_card_from_the_player_deck():
    turn = Rig().to_outcomes("2 K joker 5", hand="9").view().turn
    assert (len(turn.outcomes), ranks(turn.dealt)) == (4, "2 K joker 5")


def test_a_card_of_equal_value_brings_its_outcome_about():
    rig = Rig().to_outcomes(OUTCOMES, hand="3 9")
    assert rig.listed() == ["p1 match 1 B"]
    assert {rig.refused(f"p1 match {choice}") for choice in ("1 A", "2 B", "1 E")} == {"campfire.match"}
    assert rig.play("p1 match 1 B", "p1 done").view().turn.letter == "B"


def test_the_outcome_cards_and_the_match_are_discarded():
    rig = Rig().to_outcomes(OUTCOMES, hand="3").play("p1 match 1 B")
    assert sorted(ranks(rig.quest.player_deck.discards).split()) == ["2", "3", "3", "4", "5"]


@pytest.mark.parametrize(("by_rank", "letters"), [(False, "ABCD"), (True, "C")])
def test_ten_cards_all_match_each_other_unless_the_house_matches_by_rank(by_rank, letters):
    rig = Rig(match_by_rank=by_rank).to_outcomes("10 J Q K", hand="Q")
    assert rig.listed() == [f"p1 match 1 {letter}" for letter in letters]


def test_the_narrator_chooses_among_matches_and_may_take_a_worse_one():
    rig = Rig().to_outcomes("2 3 2 5", hand="2 5")
    assert rig.listed() == ["p1 match 1 A", "p1 match 1 C", "p1 match 2 D"]
    assert rig.play("p1 match 2 D", "p1 done").view().turn.letter == "D"


def test_a_card_that_fits_must_be_played():
    assert Rig().to_outcomes(OUTCOMES, hand="9 5").refused("p1 miss") == "campfire.must_match"


def test_a_joker_matches_any_outcome_but_need_not_be_spent():
    rig = Rig().to_outcomes(OUTCOMES, hand="joker 9")
    assert rig.listed() == ["p1 match 1 A", "p1 match 1 B", "p1 match 1 C", "p1 match 1 D", "p1 miss"]


def test_any_card_matches_a_joker_among_the_outcomes():
    assert Rig().to_outcomes("2 joker 4 5", hand="9 K").listed() == ["p1 match 1 B", "p1 match 2 B"]


@pytest.mark.parametrize(
    ("choice", "hand", "trust"),
    [("2 A", "6 6 7 7 9", "8 K"), ("3 B", "6 6 7 7 9", "8"), ("4 C", "6 6 7 7 9", ""), ("5 D", "6 6 7 9", "")],
)
def test_each_outcome_draws_at_once_for_the_hand_and_then_for_trust(choice, hand, trust):
    card, letter = choice.split()
    rig = Rig().to_outcomes(OUTCOMES, hand=f"{card} 9", draws="6 6 7 7 8 K").play(f"p1 match 1 {letter}")
    assert (held(rig), ranks(rig.quest.trust)) == (hand.split(), trust)
    assert not weighted(rig)


def test_not_even_the_narrator_sees_the_cards_drawn_for_trust():
    rig = Rig().to_outcomes(OUTCOMES, hand="2 9 9 9 9", draws="6S 7S 8S")
    before = len(rig.match.chronicle("p1"))
    news = " ".join(event.text for event in rig.play("p1 match 1 A", "p1 done").match.chronicle("p1")[before:])
    assert [f"{rank} of Spades" in news for rank in (6, 7, 8)] == [True, False, False]


def test_outcome_c_gives_any_of_the_refilled_hand_to_trust_with_no_further_draw():
    rig = Rig().to_outcomes(OUTCOMES, hand="4 9", draws="6 6 7 7").play("p1 match 1 C")
    rig.play(f"p1 donate {rig.slot('p1', '9')}", f"p1 donate {rig.slot('p1', '7')}", "p1 done")
    assert (held(rig), ranks(rig.quest.trust)) == (["6", "6", "7"], "9 7")
    assert rig.told("trust") == ["Trust gains 2 cards."]


@pytest.mark.parametrize("gifts", [0, 5])
def test_outcome_c_may_give_nothing_or_everything(gifts):
    rig = Rig().to_outcomes(OUTCOMES, hand="4").play("p1 match 1 C")
    rig.play(*(f"p1 donate {slot + 1}" for slot in range(gifts)), "p1 done")
    assert (len(held(rig)), rig.view().piles.trust) == (5 - gifts, gifts)


@pytest.mark.parametrize("letter", "ABD")
def test_no_other_outcome_gives_or_discards_from_the_hand(letter):
    rig = Rig().to_outcomes(OUTCOMES, hand="joker").play(f"p1 match 1 {letter}")
    assert rig.refused("p1 donate 1") == "campfire.donate"
    assert rig.listed() == ["p1 done"]


def test_no_match_is_a_d_and_weights_fate_for_all_to_see():
    rig = Rig().to_outcomes(OUTCOMES, hand="9 K").play("p1 miss", "p1 done")
    assert (rig.view().turn.letter, len(held(rig)), weighted(rig)) == ("D", 4, True)


def test_a_d_never_forces_a_discard():
    assert len(held(Rig().to_outcomes(OUTCOMES, hand="6 7 8 9 K").play("p1 miss"))) == 5


def test_a_secret_is_a_face_down_hand_card_and_brings_no_draw_or_weight():
    rig = Rig().hand("p1", "9 K").to_campfire()
    deck = rig.view().piles.player_deck
    rig.play("p1 decline", "p1 keep 2", "p1 onward")
    assert [ranks(rig.view(viewer).seat("p1").secrets) for viewer in ("p1", None)] == ["K", "?"]
    assert (held(rig), rig.view().piles.player_deck, weighted(rig)) == (["9"], deck, False)


def test_a_secret_must_be_chosen_before_the_outcomes_are_dealt():
    assert Rig().to_outcomes(OUTCOMES, hand="9").refused("p1 decline") == "campfire.secret"


def test_a_player_who_declined_may_still_narrate_instead():
    assert Rig().to_campfire().play("p1 decline", "p1 withdraw").listed() == ["p1 narrate", "p1 decline"]


def test_secrets_lie_outside_the_hand_and_have_no_limit():
    rig = Rig().secrets("p1", "6 6 6 6 7 7").to_campfire().play("p1 decline", "p1 keep 1")
    assert len(rig.quest.secrets["p1"]) == 7
    rig = Rig().secrets("p1", "6 6 6 6 7 7").to_outcomes(OUTCOMES, hand="3").play("p1 match 1 B")
    assert len(held(rig)) == 5


def test_an_empty_hand_must_narrate_and_is_sure_to_be_weighted():
    rig = Rig().hand("p1", "").to_campfire().top(PLAYERS, "joker joker 4 5")
    assert rig.listed() == ["p1 narrate"]
    assert rig.play("p1 narrate").listed() == ["p1 miss"]


def test_the_guide_tops_up_to_five_at_every_campfire_however_it_went():
    rig = Rig().to_campfire().hand(GUIDE, "K Q").top(GUIDE, "2 3 4 5")
    keep_secrets(rig)
    assert held(rig, GUIDE) == ["2", "3", "4", "K", "Q"]
    assert rig.listed() == ["guide done"]


def test_weight_does_not_stack_so_one_joker_lifts_two_misses():
    rig = Rig().weigh("p1").to_outcomes(OUTCOMES, hand="joker 9").play("p1 miss")
    assert not weighted(rig.play(f"p1 free {rig.slot('p1', 'joker')}", "p1 done"))


@pytest.mark.parametrize(("letter", "a_frees", "stays"), [("A", False, True), ("A", True, False), ("B", True, True)])
def test_a_match_lifts_no_weight_unless_the_house_lets_an_a_free(letter, a_frees, stays):
    rig = Rig(outcome_a_frees=a_frees).weigh("p1").to_outcomes(OUTCOMES, hand="joker")
    rig.play(f"p1 match 1 {letter}", "p1 done")
    assert weighted(rig) == stays
    assert len(rig.told("freed")) == (not stays)


def test_a_joker_just_drawn_lifts_the_weight():
    rig = Rig().to_outcomes(OUTCOMES, hand="9", draws="joker").play("p1 miss")
    rig.play(f"p1 free {rig.slot('p1', 'joker')}", "p1 done")
    assert (weighted(rig), len(held(rig)), len(rig.told("freed"))) == (False, 3, 1)


def test_one_joker_cannot_both_free_and_match():
    rig = Rig().weigh("p1").to_outcomes(OUTCOMES, hand="joker").play("p1 free 1")
    assert rig.listed() == ["p1 miss"]


def test_only_a_joker_frees_and_only_its_weighted_holder():
    assert Rig().weigh("p1").to_outcomes(OUTCOMES, hand="K").refused("p1 free 1") == "campfire.free"
    assert Rig().weigh("p2").to_outcomes(OUTCOMES, hand="joker").refused("p1 free 1") == "campfire.free"


@pytest.mark.parametrize("so_far", [(), ("p1 decline", "p1 keep 1")])
def test_a_joker_may_be_spent_in_somebody_elses_turn(so_far):
    rig = Rig().weigh("p3").hand("p3", "joker").to_campfire().play(*so_far)
    interrupted = rig.turn
    rig.play("p3 ask", "p3 free 1", "p3 done")
    assert (weighted(rig, "p3"), rig.turn) == (False, interrupted)


def test_a_joker_frees_nobody_away_from_the_campfire():
    rig = Rig().weigh("p1").hand("p1", "joker").to_road()
    assert {rig.refused("p1 ask"), rig.refused("p1 free 1")} == {"campfire.free"}
