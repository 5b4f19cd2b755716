"""Where the strong bot parts from the sensible one."""

from random import Random

import pytest

from game.arbiter.bot_turn import bot_turn
from game.colossus.bots.levels import SENSIBLE, STRONG
from game.colossus.bots.strong_climb import planner
from tests.game.colossus.bots.asking import choice
from tests.game.colossus.rig import Rig


def hints_and_vote(rig):
    """Let a strong party talk, and return its hints and its one vote."""
    party = rig.quest.players
    while (move := bot_turn(rig.match, dict.fromkeys(party, "strong")).decide(Random(0))).verb == "hint":
        rig.play(str(move))
    (vote,) = {str(STRONG.choose(rig.view(seat), rig.match.legal_moves(), Random(seat)).move) for seat in party}
    return [rig.view().seat(seat).hint for seat in party], vote


def known(*needs):
    return tuple(((need, 1.0),) for need in needs)


@pytest.mark.parametrize(
    ("needs", "hand", "trust", "chance"),
    [
        (known(2, 3, 4, 5, 6), (2, 3, 4, 5, 6), 0, 1),
        (known(2, 3, 4, 5, 7), (2, 3, 4, 5, 6), 0, 0),
        (known(2, 3, 4, 5, 20), (2, 3, 4, 5, 10), 1, 0.46),
        (known(2, 3, 4, 5, 20), (2, 3, 4, 5, 9), 9, 0),
        (known(2, 3, 4, 20, 20), (2, 3, 4, 10, 10), 2, 0.46**2),
        (known(2, 3, 4, 20, 20), (2, 3, 4, 10, 10), 1, 0),
        (known(2, 3, 4, 5, 21), (10, 10, 10, 10, 10), 9, 0),
        ((*known(2, 3, 4, 5), ((6, 0.25), (7, 0.75))), (2, 3, 4, 5, 6), 0, 0.25),
    ],
)
def test_the_chance_of_a_climb_is_worked_out_exactly(needs, hand, trust, chance):
    assert planner(needs).arriving(0, hand, trust) == pytest.approx(chance)


def test_a_spare_ten_is_banked_with_a_low_partner_and_a_thin_hand_is_left_alone():
    rig = Rig(dormin=False).hand("p1", "4 K").hand("p2", "2 2 5 7 10").hand("p3", "3 6 J Q K").to_test("8")
    assert hints_and_vote(rig) == (["weak", "fair", "strong"], "table call p2")
    assert choice(rig.play("table call p2"), STRONG) == "p2 commit 1"
    assert hints_and_vote(rig.play("p2 commit 1"))[1] == "table call p3"
    assert choice(rig.play("table call p3"), STRONG) == "p3 commit 3"


def test_an_early_test_is_conceded_if_every_card_is_needed_at_the_fire():
    rig = Rig(2, dormin=False).hand("p1", "4 K").hand("p2", "4 Q").to_test("9", "8")
    assert hints_and_vote(rig) == (["weak", "weak"], "table concede")


def test_a_low_card_is_shed_as_a_secret_until_the_eve_of_the_fight():
    early = Rig().to_campfire().hand("p1", "2 5 7 9 K")
    assert (choice(early), choice(early, STRONG)) == ("p1 narrate", "p1 decline")
    assert choice(early.play("p1 decline"), STRONG) == "p1 keep 1"
    assert choice(Rig().to_morning(4).to_campfire().hand("p1", "2 5 7 9 K"), STRONG) == "p1 narrate"


def test_the_only_ten_is_kept_even_at_the_cost_of_a_better_outcome():
    rig = Rig(dormin=False).to_outcomes("K 7 2 8", hand="2 5 Q")
    assert (choice(rig), choice(rig, STRONG)) == ("p1 match 3 A", "p1 match 1 C")


@pytest.mark.parametrize(("draws", "expected"), [("K Q", "donate"), ("3 4", "done")])
def test_only_spare_high_cards_are_given_to_trust(draws, expected):
    rig = Rig(dormin=False).to_outcomes("8 8 2 8", hand="2 5 6 J", draws=draws).play("p1 match 1 C")
    assert choice(rig, STRONG).split()[1] == expected


@pytest.mark.parametrize(("dormin", "expected"), [(False, "table fight"), (True, "table ride")])
def test_a_small_trust_will_do_unless_a_shadow_may_follow(dormin, expected):
    assert choice(Rig(dormin=dormin).to_morning().trust("K K Q Q J J 9 9"), STRONG) == expected


def below_a_nineteen(p1, p2, first="A"):
    rig = Rig(2).to_fight(f"{first} A 2 2 K", boosts="Q").play("table climb p1").clear_stages(4)
    return rig.play("guide boost 1", "p1 resolve").hand("p1", p1).hand("p2", p2).trust("2 3 4 5 6 7 8 9")


def test_the_hand_that_suits_the_path_is_sent_and_not_the_biggest():
    assert hints_and_vote(below_a_nineteen("7 8 8 9 9", "3 4 J")) == (["weak", "strong"], "table climb p2")


def test_the_party_retreats_with_its_trust_once_no_hand_can_reach_the_top():
    rig = below_a_nineteen("7 8 8 9 9", "3 4 5")
    assert hints_and_vote(rig)[1] == "table retreat"
    assert choice(rig, SENSIBLE).startswith("table climb")


def test_a_hint_is_taken_back_when_a_stage_proves_too_hard():
    rig = below_a_nineteen("7 8 8 9 9", "3 4 J").play("p1 hint strong")
    assert str(STRONG.remark(rig.view("p1"), Random(0))) == "p1 hint weak"


def test_a_spare_hand_card_is_played_alone_to_save_trust_for_the_top():
    rig = below_a_nineteen("2 2 3 4 J", "", first="3").play("table climb p1")
    assert (choice(rig), choice(rig, STRONG)) == ("p1 trust", "p1 play 4")
