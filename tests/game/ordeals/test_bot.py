"""The sensible bot."""

from random import Random

from tests.game.ordeals.rig import Rig, track
from tests.game.playing import sensible_move


def choice(rig):
    return str(sensible_move(rig.match, Random(0)))


def test_it_clears_a_barrier_with_its_cheapest_sufficient_card():
    rig = Rig(track("low", "9")).draft("p1", None, holding="9♣ 10♣ A♣")
    assert choice(rig) == rig.move("attempt 10♣ 1")


def test_in_a_debate_it_takes_no_white_chip_that_it_cannot_pay_off():
    assert choice(Rig("Debate").pools(p1="Q♣")) == "p1 use 4"
    assert choice(Rig("Debate").pools(p1="K♣")) == "p1 use 3"
    rig = Rig("Debate").draft("p1", "Rhetoric", holding="2♣ K♣ A♣")
    assert choice(rig) == rig.move("pay K♣")
