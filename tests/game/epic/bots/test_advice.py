"""What the bots do at a rigged table, and the reasons that they give."""

import pytest

from tests.game.epic.bots.botting import advice, gestures, turn
from tests.game.epic.rig import Rig


def at_the_end(**house):
    """The End needs 10 and the Journey 3. Under Waves, Ana's Sailor makes 8 for either."""
    return Rig(**house).route().to_last_chapter("journey", "waves")


def test_sensible_lays_where_it_gains_most():
    rig = Rig().line("origin . forest . market castle end").holding("p1", complications=2).draw("mill")
    given = advice(rig.match)
    assert given.move.args in [(1,), (2,)]
    assert given.reason.endswith(", the Mill gains a Time marker and costs nothing.")


def test_sensible_builds_the_cheapest_team_for_the_better_card():
    given = turn(Rig().to_chapter("!cave", "journey"))
    assert gestures(given) == ["aim place", "add sailor", "add soldier", "venture"]
    assert given[0].reason == (
        "The Sailor and the Soldier make 12 against the 10 needed, and win the Cave unless a later party makes more."
    )
    assert given[2].reason.startswith("Add the Soldier: the Sailor and the Soldier make 12")


def test_the_last_to_act_is_promised_the_card():
    rig = Rig().to_chapter("cave", "journey").act("camp stay")
    assert advice(rig.match).reason == "The Lunatic makes 8 against the 7 needed, and wins the Cave."


def test_sensible_outdoes_a_rival_with_time_when_the_card_is_worth_it():
    rig = Rig().to_chapter("cave", "journey").holding("p2", time=1).tire("p2", "fresh wounded")
    given = turn(rig.venture("place", "sailor"))
    assert gestures(given) == ["aim place", "add lunatic", "pledge", "venture"]
    assert given[-1].reason == "The Lunatic and 1 Time make 11 against the 9 needed, and take the Cave from Ana."


def test_sensible_rests_rather_than_take_a_wound_for_little():
    rig = Rig().to_chapter("desert", "journey", oracle="waves leaves suns").tire("p1", "weary weary")
    given = advice(rig.match)
    assert str(given.move) == "p1 camp stay"
    assert given.reason == "Neither card looks worth the cost, so camp to rest the Sailor and the Soldier."


def test_sensible_turns_the_oracle_towards_a_kinder_suit():
    rig = Rig().to_chapter("sea", "bard", oracle="knots suns wyrms").tire("p1", "wounded weary")
    assert advice(rig.match).reason == (
        "Neither card is in reach, so camp to rest the Soldier, "
        "and turn the Oracle to bring on Wyrms, which suits your party better than Suns."
    )


@pytest.mark.parametrize("level", ["sensible", "strong"])
def test_a_bot_finishes_the_draft_that_a_person_began(level):
    rig = Rig().to_chapter("cave", "journey").draft("encounter", "soldier")
    assert gestures(turn(rig, level)) == ["add sailor", "venture"]


@pytest.mark.parametrize("level", ["sensible", "strong"])
def test_a_bot_gives_up_a_hopeless_draft(level):
    given = advice(Rig().to_chapter("sea", "journey").draft("place", "sailor").match, level)
    assert given.move.verb == "camp"
    assert given.reason.startswith("This team cannot be made strong enough, so camp")


def test_sensible_sells_at_a_profit_and_heals():
    given = turn(Rig().route("market").saga("p1", "pact").tire("p1", "wounded fresh").onward())
    assert gestures(given) == ["sell pact", "heal"]
    assert [each.reason for each in given] == [
        "The Pact sells for 5 Time, which you can pledge or keep for 10 points.",
        "Healing lets the Sailor venture again.",
    ]


def test_sensible_does_not_sell_to_a_poor_supply():
    rig = Rig().route("market").saga("p1", "pact").holding("p2", time=6).onward()
    assert gestures(turn(rig)) == ["restock"]


def test_sensible_keeps_an_npc_for_the_next_leg():
    rig = Rig(length="long").route().saga("p1", "pact merchant").to_last_chapter().camp().onward()
    assert gestures(turn(rig)) == ["keep merchant"]
    assert gestures(turn(rig)) == ["pass"]


def test_strong_bids_beyond_a_rivals_reach_where_sensible_is_outdone():
    def played(level):
        rig = at_the_end().holding("p1", time=2).holding("p2", time=2)
        turn(rig, level)
        turn(rig)
        return rig.party("p1").acted

    assert (played("sensible"), played("strong")) == ("outdone", "place")


def test_strong_follows_one_plan_through_a_turn_whatever_its_random_stream():
    given = turn(Rig().to_chapter("!cave", "merchant").holding("p1", time=3).holding("p2", time=1), "strong")
    assert len(given) > 2
    assert len({each.reason.split(": ")[-1].lower() for each in given}) == 1
