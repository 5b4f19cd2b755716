"""Laying the route, and the Provisions that follow."""

import pytest

from game.epic.steps import Step
from tests.game.epic.rig import Rig

ALL_BUT_THE_SEA = "origin mill . forest mountain desert cave . darkness . castle market end"


def laying(location, line="origin . . . . market . . . . end", complications=2):
    return Rig().line(line).holding("p1", complications=complications).draw(location)


def allowed(rig):
    return [move.args[0] for move in rig.match.legal_moves()]


def test_players_take_turns_clockwise_until_all_eight_locations_are_laid():
    rig, layers = Rig(3), []
    while rig.epic.step == Step.DRAW:
        layers.append(rig.match.to_act)
        rig.act("draw").play(rig.listed()[0])
    assert layers == ["p1", "p2", "p3", "p1", "p2", "p3", "p1", "p2"]
    assert (len(rig.view().line), rig.view().locations, rig.turn) == (11, 0, (Step.SET_OUT, "table"))


def test_the_top_location_is_drawn_for_all_to_see_and_cannot_be_put_back():
    rig = Rig()
    top = rig.epic.locations[-1]
    assert rig.act("draw").view("p2").drawn == top
    assert not rig.match.can_undo


def test_a_turn_is_one_draw_and_then_one_lay():
    assert Rig().refused("p1 lay 1") == "route.draw"
    assert laying("mill").refused("p1 draw") == "route.draw"
    assert laying("mill").refused("p2 lay 1") == "turn.order"


def test_nobody_may_pass():
    assert Rig().listed() == ["p1 draw"]
    assert laying("mill").refused("p1 pass") == "turn.order"


@pytest.mark.parametrize("spot", [0, 9, -1])
def test_nothing_goes_before_the_origin_or_after_the_end(spot):
    assert laying("mill").refused(f"p1 lay {spot}") == "route.spot"


def test_whoever_replaces_a_time_marker_keeps_it():
    rig = laying("mill").act("lay 3")
    assert (rig.timeline, rig.party("p1").time) == ("origin . . mill . market . . . . end", 1)


def test_a_location_may_go_between_touching_cards_and_gains_no_time():
    rig = laying("sea", "origin . mill cave . market . end").act("lay 2")
    assert (rig.timeline, rig.party("p1").time) == ("origin . mill sea cave . market . end", 0)


def test_a_location_is_never_slipped_in_beside_a_time_marker_but_may_be_beside_a_special():
    spots = allowed(laying("forest", "origin mill . market end"))
    assert [laying("forest", "origin mill . market end").act(f"lay {spot}").timeline for spot in spots] == [
        "origin forest mill . market end",
        "origin mill forest market end",
        "origin mill . market forest end",
    ]


def test_the_halves_may_end_up_unequal():
    rig = laying("sea", "origin mill forest mountain desert cave darkness castle market . . . . end")
    assert rig.act("lay 1").timeline == "origin sea mill forest mountain desert cave darkness castle market end"


@pytest.mark.parametrize(
    ("location", "laid", "left"),
    [("forest", "forest", 2), ("castle", "!castle", 1), ("sea", "sea!", 1), ("mountain", "!mountain!", 0)],
)
def test_only_an_edge_that_shares_no_suit_is_marked_and_the_specials_count(location, laid, left):
    rig = laying(location, "origin . market end").act("lay 1")
    assert (rig.timeline, rig.party("p1").complications) == (f"origin {laid} market end", left)


def test_the_neighbours_are_the_nearest_cards_however_much_time_lies_between():
    rig = laying("darkness", "origin mountain . . . cave market end").act("lay 3")
    assert rig.timeline == "origin mountain . !darkness . cave market end"


def test_a_gap_that_costs_more_than_you_hold_is_refused_with_the_reason():
    rig = laying("mountain", "origin forest . mill . market end", complications=1)
    assert allowed(rig) == [1, 2]
    refusal = rig.match.refusal("p1 lay 3")
    assert refusal.rule == "route.complications"
    assert "no suit with the Mill or the Market. That costs two Complications, and you have one." in str(refusal)


@pytest.mark.parametrize(
    ("before", "spot", "after"),
    [
        ("origin sea! market end", 2, "origin sea mill market end"),
        ("origin sea! . . . market end", 3, "origin sea . mill . market end"),
        ("origin . . . !castle market end", 2, "origin . mill! . castle market end"),
    ],
)
def test_a_facing_marker_is_picked_up_even_across_time(before, spot, after):
    rig = laying("mill", before, complications=1).act(f"lay {spot}")
    assert (rig.timeline, rig.party("p1").complications) == (after, 2 - after.count("!"))


def test_a_marker_on_the_far_edge_of_a_neighbour_stays():
    rig = laying("forest", "origin !mountain . sea! market end", complications=1).act("lay 2")
    assert (rig.timeline, rig.party("p1").complications) == ("origin !mountain forest! sea! market end", 0)


def test_a_marker_just_picked_up_can_pay():
    rig = laying("cave", "origin sea! . market end", complications=0).act("lay 2")
    assert (rig.timeline, rig.markers("p1")) == ("origin sea cave! market end", (1, 0))


def test_a_marker_goes_to_whoever_picks_it_up_even_as_a_third():
    rig = Rig().draw("sea").act("lay 1").draw("mill").act("lay 2")
    assert (rig.markers("p1"), rig.markers("p2")) == ((1, 1), (1, 3))


def test_with_no_gap_in_your_means_you_choose_among_those_where_you_are_fewest_short():
    rig = laying("mountain", "origin . forest . market . end", complications=0)
    assert allowed(rig) == [1, 2]
    assert "fewest short" in str(rig.match.refusal("p1 lay 3"))


def test_one_gap_within_your_means_rules_out_the_rest():
    assert allowed(laying("cave", "origin . mill . market . end", complications=0)) == [1]


@pytest.mark.parametrize(("held", "laid"), [(1, "!mountain"), (0, "mountain")])
def test_when_short_you_pay_what_you_have_from_the_left_and_still_keep_the_time(held, laid):
    rig = laying("mountain", "origin . market . end", complications=held).act("lay 1")
    assert (rig.timeline, rig.markers("p1")) == (f"origin {laid} market . end", (1, 0))


def test_each_gap_shows_its_cost_and_gain_before_the_drop():
    spots = laying("cave", "origin sea! . market end").view().spots
    assert [(spot.on_time, spot.picked_up, spot.cost) for spot in spots] == [(False, 0, 0), (True, 1, 1), (False, 0, 2)]


def test_leftover_time_leaves_the_line_and_complications_stay():
    rig = laying("sea", ALL_BUT_THE_SEA.replace("castle", "!castle"), complications=1).act("lay 1")
    assert rig.timeline == "origin sea mill forest mountain desert cave darkness !castle market end"
    assert rig.party("p1").complications == 1


@pytest.mark.parametrize(
    ("held", "time"),
    [
        ([(0, 0), (0, 0), (0, 0), (0, 0)], [0, 1, 1, 1]),
        ([(0, 0), (0, 2), (2, 0), (1, 1)], [2, 1, 2, 1]),
        ([(0, 0), (2, 2)], [3, 2]),
    ],
)
def test_provisions_go_one_by_one_to_the_fewest_markers_then_the_least_time_then_the_later_seat(held, time):
    rig = Rig(len(held)).line(ALL_BUT_THE_SEA)
    for seat, markers in zip(rig.match.seats, held, strict=True):
        rig.holding(seat, *markers)
    assert [party.time for party in rig.draw("sea").act("lay 1").view().seats] == time


def test_the_later_seat_is_counted_from_whoever_started():
    rig = Rig(4, lead="saga")
    rig.epic.order = ["p3", "p4", "p1", "p2"]
    view = rig.line(ALL_BUT_THE_SEA).draw("sea").act("lay 1").view()
    assert ([party.time for party in view.seats], view.lead) == ([1, 1, 0, 1], "p4")


def test_the_journey_starts_with_an_empty_supply_and_the_lead_to_act():
    rig = Rig(3).lay_the_rest().onward()
    assert (rig.view().supply, rig.match.to_act) == (0, rig.view().lead)


def test_route_only_ends_with_the_last_location_and_has_no_provisions_or_winner():
    rig = Rig(length="route").line(ALL_BUT_THE_SEA).draw("sea").act("lay 1")
    assert (rig.match.outcome.ending, rig.match.outcome.winners) == ("route", ())
    assert "from the Origin, through the Sea, the Mill," in rig.match.outcome.text
    assert (len(rig.view().line), rig.markers("p1"), rig.markers("p2")) == (11, (0, 0), (0, 0))
