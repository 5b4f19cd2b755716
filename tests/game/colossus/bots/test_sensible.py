"""How the bots play, from rigged decks."""

from random import Random

import pytest

from game.arbiter.bot_turn import bot_turn
from game.colossus.bots.levels import SENSIBLE, STRONG
from game.colossus.steps import GUIDE
from tests.game.colossus.bots.asking import advice, choice, choices
from tests.game.colossus.rig import Rig

BOTH = pytest.mark.parametrize("bot", [SENSIBLE, STRONG], ids=["sensible", "strong"])


def next_move(rig, seats=None, seed=0):
    return bot_turn(rig.match, dict.fromkeys(seats or rig.match.seats, "sensible")).decide(Random(seed))


def test_bots_hint_at_their_hands_and_then_vote_for_the_strongest():
    rig = Rig().hand("p1", "A 2 3").hand("p2", "2 3 7").hand("p3", "4 5 K").to_test("9")
    for expected in ("p1 hint weak", "p2 hint fair", "p3 hint strong", "table call p3"):
        assert str(next_move(rig)) == expected
        rig.play(expected)


@BOTH
def test_the_public_view_is_enough_to_follow_a_hint_about_who_climbs(bot):
    rig = Rig().to_fight("8 9 10 J Q").trust("5 6 7 8 9").play("p1 hint weak", "p2 hint strong", "p3 hint weak")
    assert choice(rig, bot) == "table climb p2"
    assert advice(rig, bot).reason.startswith("Ben holds 5 cards and hinted at a strong hand")


def test_advice_asked_without_the_hand_names_no_card():
    rig = Rig().hand("p1", "K").to_test("9").play("table call p1")
    assert SENSIBLE.choose(rig.view(), rig.match.legal_moves(), Random(0)).reason == "It is the only move."


def test_a_dormin_sometimes_talks_up_its_hand_to_be_sent_climbing():
    loyal, dormin = (Rig(traitor=who).to_fight().hand("p1", "2 4 5 6 7").trust("8 9") for who in (None, "p1"))
    assert {next_move(loyal, seed=seed).args[0] for seed in range(12)} == {"fair"}
    assert {next_move(dormin, seed=seed).args[0] for seed in range(12)} == {"fair", "strong"}


def test_a_loyal_player_does_their_share_and_a_dormin_sometimes_a_little_less():
    loyal, dormin = (
        Rig(traitor=who).hand("p1", "A 4 8 K").to_test("6", "7").play("table call p1") for who in (None, "p1")
    )
    assert advice(loyal).reason.startswith("The 8 of")
    assert (choices(loyal), choices(dormin)) == ({"p1 commit 3"}, {"p1 commit 2", "p1 commit 3"})


def short_answer(secrets, traitor=None):
    return Rig(traitor=traitor).secrets("p2", secrets).to_test("9").answer(p1="6")


def test_the_lowest_secret_that_saves_a_test_is_added_and_no_more():
    rig = short_answer("K 4 2")
    assert str(next_move(rig)) == "p2 secret 2 answer"
    assert str(next_move(rig.play("p2 secret 2 answer"))) == "table resolve"


@pytest.mark.parametrize(("secrets", "traitor"), [("3", None), ("K", "p2")])
def test_a_secret_is_kept_if_it_is_too_small_or_the_dormins(secrets, traitor):
    assert str(next_move(short_answer(secrets, traitor))) == "table resolve"


def test_a_weighted_bot_with_a_joker_cuts_in_and_frees_itself():
    rig = Rig().weigh("p2").to_campfire().hand("p2", "5 joker")
    for expected in ("p2 ask", "p2 free 2", "p2 done"):
        assert str(next_move(rig, ["p2"])) == expected
        rig.play(expected)
    assert next_move(rig, ["p2"]) is None


def test_a_dormin_takes_a_worse_outcome_only_with_a_card_that_fits_no_better():
    assert choice(Rig().to_outcomes("2 3 4 5", hand="2 4")) == "p1 match 1 A"
    assert choice(Rig(traitor="p1").to_outcomes("2 3 4 5", hand="2 4")) == "p1 match 2 C"
    assert choice(Rig(traitor="p1").to_outcomes("2 3 2 5", hand="2 9")) == "p1 match 1 A"


def test_a_joker_is_kept_while_another_card_fits():
    assert choice(Rig().to_outcomes("2 3 4 5", hand="joker 4")) == "p1 match 2 C"


def test_a_hand_that_matches_little_keeps_a_secret():
    assert choice(Rig().to_campfire().hand("p1", "2 2 3 3")) == "p1 decline"
    assert choice(Rig().to_campfire().hand("p1", "2 5 7 K")) == "p1 narrate"


def at_the_top(last, trust, hand, traitor=None):
    rig = Rig(traitor=traitor).to_fight(f"A A 2 2 {last}").play("table climb p1").clear_stages(4)
    return rig.hand("p1", hand).trust(trust).play("p1 trust")


@BOTH
def test_a_dormin_falls_when_it_could_pass_for_bad_luck(bot):
    assert choice(at_the_top("9", "2", "4 9"), bot) == "p1 play 2"
    assert "p1 resolve" in choices(at_the_top("9", "2", "4 9", traitor="p1"), bot)
    assert choices(at_the_top("9", "8", "4 9", traitor="p1"), bot) == {"p1 play 1"}


def test_the_strong_bot_saves_its_only_ten_for_the_stage_that_needs_it():
    rig = Rig().to_fight("8 A A 2 K", boosts="Q").play("table climb p1").clear_stages(4)
    rig.play("guide boost 1", "p1 resolve").hand("p1", "J 2 3").hand("p2", "").hand("p3", "")
    rig.trust("A 10 10 10 K K K Q Q Q 9 9 8 8 7 7 6 6").play("table climb p1", "p1 trust")
    assert (choice(rig), choice(rig, STRONG)) == ("p1 play 1", "p1 resolve")


@BOTH
def test_the_party_retreats_from_a_stage_that_nothing_can_beat(bot):
    rig = Rig(ceiling=None).to_fight("K 2 2 3 3", boosts="Q").trust("9 9 8 8 7 7")
    assert choice(rig.play("table climb p1", "guide boost 1", "p1 resolve"), bot) == "table retreat"


def test_a_guide_complicates_some_tests_but_never_beyond_the_partys_reach():
    rig = Rig(players=2).to_road().hand(GUIDE, "3 K").top(GUIDE, "9").play("guide test", "guide turn")
    assert choices(rig) == {"guide pass", "guide complicate 1"}


def test_a_strong_guide_boosts_against_a_rich_party_and_spares_a_poor_one():
    def facing(trust, hand):
        rig = Rig(players=2).to_fight("2 3 3 4 5", boosts="7").hand("p1", hand).hand("p2", "")
        return rig.trust(trust).play("table climb p1")

    assert choice(facing("2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9", "K K Q Q J").hand("p2", "K Q J J 10"), STRONG) == (
        "guide boost 1"
    )
    assert choice(facing("5 6", "2 3 4"), STRONG) == "guide pass"


def test_only_an_honest_guide_ever_redraws_the_roles():
    honest, corrupt = (
        Rig(traitor=who, colossi=2).weigh("p1").to_last_temple().play("p1 join") for who in (None, GUIDE)
    )
    assert choices(honest) == {"guide pass", "guide redraw"}
    assert choices(corrupt) == {"guide pass"}


def test_the_shadow_saves_its_one_boost_for_the_top():
    rig = Rig(traitor="p2").to_shadow("A A 2 2 3", boosts="K").lay_path().play("table climb p1")
    assert choice(rig) == "p2 pass"
    assert choice(rig.clear_stages(4)) == "p2 boost 1"


@pytest.mark.parametrize(
    ("bot", "dormin", "expected"),
    [(SENSIBLE, True, {"accept", "refuse"}), (STRONG, True, {"refuse"}), (STRONG, False, {"accept"})],
)
def test_the_sealed_vote_is_a_gamble_only_if_the_spirit_may_be_corrupt(bot, dormin, expected):
    rig = Rig(dormin=dormin).to_last_temple().play("table turn", "guide onward")
    assert {advice(rig, bot, seed).move.verb for seed in range(12)} == expected


@pytest.mark.parametrize(
    ("ceiling", "aim"), [(19, "19, which can still be beaten."), (None, "20, which no two cards can beat.")]
)
def test_a_guide_boosts_as_freely_with_no_ceiling(ceiling, aim):
    rig = Rig(ceiling=ceiling).to_fight("K 2 2 3 3", boosts="Q").trust("9 9 8").play("table climb p1")
    assert choices(rig) == {"guide pass", "guide boost 1"}
    assert any(advice(rig, seed=seed).reason.endswith(aim) for seed in range(12))


@pytest.mark.parametrize(("retreat", "expected"), [(True, "table fight"), (False, "table ride")])
def test_a_last_attempt_waits_for_more_trust(retreat, expected):
    assert choice(Rig(retreat=retreat).to_morning().trust("2 2 3 3 4 4 5 5 6 6 7 7 8")) == expected
