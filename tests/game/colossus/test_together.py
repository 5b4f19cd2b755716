"""What the rules make simultaneous may be done in any order, and comes to the same."""

from itertools import permutations

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, ranks


@pytest.mark.parametrize("order", ["guide p3 p2 p1", "p2 p1 guide p3", "p3 guide p1 p2"])
def test_roles_are_looked_at_in_any_order(order):
    rig, waiting = Rig().to_roles(), {"p1", "p2", "p3", GUIDE}
    for seat in order.split():
        assert set(rig.view().undecided) == waiting
        rig.play(f"{seat} done")
        waiting.remove(seat)
        assert rig.refused(f"{seat} done")
    assert rig.turn == (Step.TEMPLE, GUIDE)


def test_only_the_seat_at_the_curtain_has_moves_listed_and_another_may_go_first():
    rig = Rig().to_roles().play("p2 done")
    assert (rig.listed(), rig.listed("p3"), rig.refused("p2 first")) == (["p1 done"], [], "turn.together")
    assert rig.play("p3 first").view().undecided == ("p3", "p1", GUIDE)
    assert rig.match.sitting == "p3"


def test_a_name_a_twist_and_a_swap_need_not_wait_for_somebody_elses_look():
    rig = Rig().to_roles().play('p2 name "Oda"', 'guide twist p2 "It sours."', "guide swap")
    assert (rig.view().seat("p2").character.name, rig.match.sitting) == ("Oda", "p1")


def test_the_order_of_a_vote_leaves_no_trace():
    told = set()
    for order in permutations(["p1 accept", "p2 refuse", "p3 refuse"]):
        rig = Rig(traitor=GUIDE).to_last_temple().play("table turn", "guide onward", *order[:2])
        assert rig.refused(order[0]) == rig.refused("guide accept") == "turn.together"
        rig.play(order[2], "table turn", "guide turn")
        told.add(tuple(event.text for event in rig.match.chronicle()))
    assert len(told) == 1
    assert rig.match.outcome.ending == "corrupt_freed"


def test_cards_go_in_and_come_back_while_somebody_else_is_behind_the_curtain():
    rig = Rig(private_play=True).hand("p1", "2").hand("p2", "3").hand("p3", "4 5").to_test("9")
    rig.play("p3 commit 1", "table call p1", "p2 commit 1", "p3 withdraw", "p3 commit 2")
    assert (rig.match.sitting, rig.listed("p2")) == ("p1", [])
    assert (rig.refused("p3 commit 1"), rig.refused("guide commit 1")) == ("exploration.teamwork", "exploration.party")
    rig.play("p1 commit 1", "table turn")
    assert ranks(card for _, card in rig.view().test.answer) == "2 3 5"


def test_giving_up_waits_for_each_persons_own_word_and_for_no_bot():
    rig = Rig().to_road().play("p3 sit sensible", "p1 relent", "p1 persist", "p2 relent")
    assert (rig.match.outcome, rig.refused("guide relent")) == (None, "morning.abandon")
    assert rig.play("p1 relent").match.outcome.ending == "abandoned"


def test_a_word_for_giving_up_lapses_with_the_day():
    assert Rig().to_morning().play("p1 relent", "table ride").view().relenting == ()


def test_a_party_with_no_retreat_yields_without_the_shadows_leave():
    rig = Rig(traitor="p2", shadow_retreat=False).to_shadow("2 3 4 5 6").lay_path().play("p1 relent", "p3 relent")
    assert rig.match.outcome.ending == "shadow_wins"
