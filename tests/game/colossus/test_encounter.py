"""Tests on the road: Complications, Teamwork and Secrets."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, cards, ranks


def holds(rig):
    return not rig.play("table resolve").view().failed_today


def test_the_hazard_is_told_before_the_top_guide_card_is_turned():
    rig = Rig().to_road().top(GUIDE, "6").play("guide test")
    assert rig.told("hazard")
    assert (rig.view().test.encounter, rig.listed()) == ((), ["guide turn"])
    assert ranks(rig.play("guide turn").view().test.encounter) == "6"


def test_the_guide_may_complicate_before_anybody_answers():
    rig = Rig().to_road().hand(GUIDE, "3 K").top(GUIDE, "6").play("guide test", "guide turn")
    assert rig.refused("table call p1") == "exploration.answer"
    assert rig.play("guide complicate 1").view().test.bar == 9
    assert ranks(rig.view(GUIDE).seat(GUIDE).hand) == "- K"


def test_a_bare_encounter_card_still_needs_an_answer():
    rig = Rig().to_test("A")
    assert rig.turn == (Step.ANSWER, "table")
    assert rig.refused("table turn") == "exploration.answer"


def test_each_complication_is_answered_before_the_next():
    rig = Rig().to_test("2", "3").hand(GUIDE, "4")
    assert rig.refused("guide complicate 1") == "exploration.complication"


def test_complications_go_on_while_the_guide_holds_cards():
    rig = Rig().to_road().hand(GUIDE, "A A A A 2").top(GUIDE, "2").play("guide test", "guide turn")
    for slot in range(1, 6):
        assert holds(rig.play(f"guide complicate {slot}").answer(p1="9"))
    assert (rig.view().test.bar, rig.listed()) == (8, ["guide pass"])


def test_the_test_is_passed_when_the_guide_stops_and_its_cards_go_to_their_own_discards():
    rig = Rig().to_test("2", "3").answer(p1="9").play("table resolve")
    assert rig.told("passed") == []
    assert rig.play("guide pass").told("passed")
    assert (ranks(rig.quest.guide_deck.discards), ranks(rig.quest.player_deck.discards)) == ("2 3", "9")


@pytest.mark.parametrize(
    ("card", "ties_win", "enough"), [("8", False, True), ("7", False, False), ("7", True, True), ("6", True, False)]
)
def test_one_card_must_exceed_the_total_unless_ties_win(card, ties_win, enough):
    assert holds(Rig(ties_win=ties_win).to_test("4", "3").answer(p1=card)) == enough


@pytest.mark.parametrize(
    ("card", "encounter", "enough"),
    [
        ("J", "10", True),
        ("Q", "J", True),
        ("K", "Q", True),
        ("Q", "K", False),
        ("KS", "KD", False),
        ("KD", "KS", False),
    ],
)
def test_rank_but_never_suit_settles_one_ten_card_against_another(card, encounter, enough):
    assert holds(Rig().to_test(encounter).answer(p1=card)) == enough


def test_rank_does_not_count_against_a_sum_or_within_one():
    assert not holds(Rig().to_test("6", "4").answer(p1="K"))
    assert not holds(Rig().to_test("10", "10").answer(p1="K", p2="K"))
    assert not holds(Rig().to_test("10").answer(p1="K", p2="joker"))


@pytest.mark.parametrize("accumulate", [False, True])
def test_each_answer_must_beat_the_whole_total_alone_unless_answers_add_up(accumulate):
    rig = Rig(answers_accumulate=accumulate).to_test("4").answer(p1="6").play("table resolve")
    assert holds(rig.complicate("5").answer(p2="8")) == accumulate


def test_a_joker_is_worth_nothing_outside_teamwork():
    rig = Rig().secrets("p2", "joker").to_test("joker", "joker").answer(p1="joker").play("p2 secret 1 answer")
    assert (rig.view().test.worth, rig.view().test.bar) == (0, 0)
    assert not holds(rig)


def test_a_short_answer_fails_with_no_second_try():
    rig = Rig().hand("p1", "2 K").to_test("7").answer(p1="2")
    assert rig.listed() == ["table resolve"]
    assert not holds(rig)
    assert rig.turn == (Step.ROAD, GUIDE)


def test_conceding_costs_no_card():
    rig = Rig().hand("p1", "2 K").to_test("7").play("table call p1", "p1 commit 2", "table concede")
    assert rig.view().failed_today
    assert ranks(rig.view("p1").seat("p1").hand) == "2 K"


def test_an_unanswered_complication_fails_a_test_that_was_going_well():
    rig = Rig().to_test("2").answer(p1="9").play("table resolve").complicate("K").play("table concede")
    assert rig.view().failed_today


def test_teamwork_sums_one_card_from_each_helper():
    rig = Rig().to_test("K", "4").answer(p1="5", p2="5", p3="5")
    assert rig.view().test.worth == 15
    assert holds(rig)


def test_nobody_puts_two_cards_in_one_answer():
    rig = Rig().to_test("7").play("table call p1", "p1 commit 1")
    assert rig.refused("table call p1") == "exploration.teamwork"
    assert rig.refused("table call guide") == "exploration.party"


def test_the_team_is_chosen_afresh_for_each_answer():
    rig = Rig().to_test("2").answer(p1="3", p2="4").play("table resolve").complicate("2")
    assert rig.view().test.answer == ()
    assert rig.listed() == ["table call p1", "table call p2", "table call p3", "table concede"]


def test_teamwork_cards_stay_face_down_until_all_are_turned_together():
    rig = Rig().hand("p1", "3").hand("p2", "8").to_test("7")
    rig.play("table call p1", "p1 commit 1", "table call p2", "p2 commit 1")
    assert ranks(card for _, card in rig.view("p2").test.answer) == "? 8"
    assert (rig.view("p2").test.worth, rig.view("p2").test.beaten) == (None, None)
    assert ranks(card for _, card in rig.play("table turn").view().test.answer) == "3 8"


def test_a_face_down_card_can_go_back_to_its_slot_but_a_turned_one_cannot():
    rig = Rig().hand("p1", "3 8 K").to_test("7").play("table call p1", "p1 commit 2", "p1 withdraw")
    assert ranks(rig.view("p1").seat("p1").hand) == "3 8 K"
    assert rig.refused("p1 withdraw") == "exploration.answer"
    assert rig.answer(p1="8").refused("p1 withdraw")


@pytest.mark.parametrize(
    ("team", "banked"),
    [("4S 9S 6S", "9S"), ("10S KS QS", "KS"), ("JS 10S", "JS"), ("8D 8S", "8D"), ("8S 8D", "8S"), ("joker AS", "AS")],
)
def test_the_best_teamwork_card_goes_to_trust_and_the_earlier_seat_breaks_a_tie(team, banked):
    latest_seat_first = reversed(list(zip(("p1", "p2", "p3"), team.split(), strict=False)))
    rig = Rig().to_test("2").answer(**dict(latest_seat_first)).play("table resolve")
    assert rig.quest.trust == cards(banked)
    assert len(rig.quest.player_deck.discards) == len(team.split()) - 1


def test_failed_teamwork_still_feeds_trust():
    rig = Rig().to_test("K").answer(p1="2", p2="3")
    assert not holds(rig)
    assert ranks(rig.quest.trust) == "3"


def test_a_solo_answer_feeds_no_trust_even_with_a_friends_secret():
    rig = Rig().secrets("p2", "5").to_test("7").answer(p1="4").play("p2 secret 1 answer")
    assert holds(rig)
    assert rig.quest.trust == []


@pytest.mark.parametrize(
    ("team", "lifted", "added"), [("joker 3", 10, 13), ("joker 8 7", 15, 25), ("joker joker 3", 10, 13)]
)
def test_a_teamwork_joker_lifts_the_total_to_ten_or_by_house_rule_adds_ten(team, lifted, added):
    played = dict(zip(("p1", "p2", "p3"), team.split(), strict=False))
    worths = [Rig(joker_adds_ten=adds).to_test("2").answer(**played).view().test.worth for adds in (False, True)]
    assert worths == [lifted, added]


def test_a_teamwork_joker_beats_nine_but_not_ten():
    assert holds(Rig().to_test("9").answer(p1="joker", p2="A"))
    assert not holds(Rig().to_test("9", "A").answer(p1="joker", p2="A"))


def test_a_joker_is_banked_when_the_team_played_nothing_else():
    assert ranks(Rig().to_test("2").answer(p1="joker", p2="joker").play("table resolve").quest.trust) == "joker"


def test_secrets_count_after_the_jokers_lift():
    rig = Rig().secrets("p3", "4").to_test("2").answer(p1="joker", p2="3").play("p3 secret 1 answer")
    assert rig.view().test.worth == 14


def test_several_secrets_may_rescue_an_answer_and_none_is_banked():
    rig = Rig().secrets("p3", "K Q").to_test("10", "10").answer(p1="2", p2="3")
    assert holds(rig.play("p3 secret 1 answer", "p3 secret 2 answer"))
    assert (ranks(rig.quest.trust), ranks(rig.quest.player_deck.discards)) == ("3", "2 K Q")


def test_a_secret_on_the_guides_card_raises_the_total_and_returns_to_the_players_discards():
    rig = Rig().secrets("p2", "5").to_test("4").answer(p1="8").play("p2 secret 1 encounter")
    assert not holds(rig)
    assert (ranks(rig.quest.guide_deck.discards), ranks(rig.quest.player_deck.discards)) == ("4", "8 5")


def test_a_secret_needs_a_face_up_card_to_join():
    rig = Rig().secrets("p2", "5").to_road().play("guide test")
    assert rig.refused("p2 secret 1 encounter") == "exploration.secret"
    rig.play("guide turn", "guide pass", "table call p1", "p1 commit 1")
    assert rig.listed("p2") == ["p2 secret 1 encounter"]
    assert rig.refused("p2 secret 1 answer") == "exploration.secret"


def test_the_guide_may_put_a_test_out_of_reach_and_the_table_is_warned_but_not_failed():
    rig = Rig(2).to_test("K", "Q")
    assert rig.view().test.out_of_reach
    assert rig.listed() == ["table call p1", "table call p2", "table concede"]


@pytest.mark.parametrize(
    ("encounter", "hand", "secret", "warned"),
    [("9", "A", "", False), ("Q", "A", "", False), ("K", "A", "", True), ("K", "A", "A", False), ("A", "", "K", True)],
)
def test_the_warning_supposes_the_best_of_every_unseen_card(encounter, hand, secret, warned):
    rig = Rig(2).hand("p1", hand).hand("p2", "").secrets("p2", secret).to_test(encounter)
    assert rig.view().test.out_of_reach == warned
