from random import Random

from game import new_match
from game.arbiter.bot_turn import bot_turn


def test_a_random_bot_is_shown_nothing_and_any_other_its_own_view():
    match = new_match("crazy-eights", 2, 1)
    turn = bot_turn(match, dict.fromkeys(match.seats, "random"))
    assert [asked.view for asked in turn.deciders] == [None]
    assert turn.decide(Random(0)) in match.legal_moves()
    (asked,) = bot_turn(match, dict.fromkeys(match.seats, "sensible")).deciders
    assert asked.view == match.view(match.to_act)
