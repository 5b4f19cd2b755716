"""How often the screen changes hands."""

from itertools import groupby
from random import Random

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig
from tests.game.playing import sensible_move

EVERY_SIZE = pytest.mark.parametrize("players", [2, 3, 4, 5])


def sittings(rig, until, first=()):
    """Who sits, in order, through the `first` moves and then the bot's, up to a step in `until`. All narrate."""
    rng, moves, sitters = Random(0), list(first), [rig.match.sitting]
    while moves or rig.quest.step not in until:
        if not moves and rig.quest.step == Step.NARRATE:
            moves.append(f"{rig.match.to_act} narrate")
        rig.play(moves.pop(0) if moves else sensible_move(rig.match, rng))
        sitters.append(rig.match.sitting)
    return [seat for seat, _ in groupby(sitters) if seat]


@EVERY_SIZE
def test_the_set_up_seats_everybody_once_and_the_temple_nobody(players):
    rig = Rig(players)
    assert sittings(rig, [Step.ROAD]) == list(rig.match.seats)


@EVERY_SIZE
def test_a_day_seats_each_narrator_and_then_the_guide_and_the_road_nobody(players):
    rig = Rig(players).to_road()
    assert sittings(rig, [Step.NARRATE]) == []
    assert sittings(rig, [Step.MORNING]) == list(rig.match.seats)
    for _ in range(3):
        assert sorted(sittings(rig, [Step.MORNING], ["table ride"])) == sorted(rig.match.seats)


def test_one_sitting_covers_the_joker_the_match_the_draw_and_the_gift():
    rig = Rig().weigh("p1").to_outcomes("2 3 4 5", hand="joker 4")
    assert sittings(rig, [Step.TELL], ["p1 free 1", "p1 match 2 C", "p1 donate 1", "p1 done"]) == ["p1"]


def test_keeping_a_secret_takes_no_sitting():
    assert sittings(Rig().to_campfire(), [Step.NARRATE], ["p1 decline", "p1 keep 1", "p1 onward"]) == []


def test_a_fight_seats_the_guide_once():
    assert sittings(Rig().to_morning().trust("K K Q Q J"), [Step.SLAIN, Step.ROAD], ["table fight"]) == [GUIDE]


@pytest.mark.parametrize(("hand", "sitters"), [("5 5 6 6 7", []), ("5 5 6 6 7 7", [GUIDE])])
def test_a_guide_left_with_more_than_five_cards_sits_once_more(hand, sitters):
    rig = Rig(colossi=2).to_fight(boosts=hand).climb_to_top()
    assert sittings(rig, [Step.ROAD]) == sitters
    assert len(rig.quest.hands[GUIDE]) == 5


@pytest.mark.parametrize(("choice", "sitters"), [("pass", "p1 p3"), ("redraw", "p1 p2 p3 guide")])
def test_deaths_seat_each_newcomer_or_with_a_redraw_everybody(choice, sitters):
    rig = Rig(colossi=2).weigh("p1", "p3").to_kill()
    assert sittings(rig, [Step.ROAD], ["guide onward", "p1 join", "p3 join", f"guide {choice}"]) == sitters.split()


@pytest.mark.parametrize(("traitor", "sitters"), [("p2", "p2"), (GUIDE, "p1 p2 p3"), (None, "p1 p2 p3")])
def test_the_ending_seats_the_shadow_once_or_else_each_voter(traitor, sitters):
    assert sittings(Rig(traitor=traitor, shadow_retreat=False).to_last_temple(), [Step.END]) == sitters.split()


def test_a_table_that_plays_in_private_sits_for_each_card_that_is_chosen():
    rig = Rig(private_play=True).to_road()
    day = ["guide revelation", "table call p3", "p3 spend 1", "guide pass", "guide test", "guide turn"]
    day += ["guide complicate 1", "table call p1", "p1 commit 1", "table call p2", "p2 commit 1", "table concede"]
    assert sittings(rig, [Step.SECRET], [*day, "guide camp", "p1 decline"]) == ["p3", GUIDE, "p1", "p2", "p1"]


def test_a_private_climber_sits_to_choose_and_the_card_is_judged_in_public():
    rig = Rig(private_play=True).to_fight(boosts="2")
    assert sittings(rig, [Step.CLIMB], ["table climb p1", "guide pass", "p1 play 1"]) == [GUIDE, "p1"]
    assert rig.match.sitting is None


def test_nobody_else_can_move_during_a_sitting():
    rig = Rig().weigh("p2").to_outcomes("2 3 4 5", hand="9")
    assert rig.listed("p2") == []
    assert {rig.refused(move) for move in ("p2 ask", "p2 peek", "table abandon p1 p2 p3")} == {"screen.sitting"}
