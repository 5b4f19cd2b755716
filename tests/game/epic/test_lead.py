"""The Lead goes to the most points, unless a house rule or an older save gives it to the longest saga."""

from random import Random

import pytest

from game import load_match
from game.epic.steps import Step
from tests.game.epic.rig import Rig
from tests.game.playing import play_to_the_end
from tests.game.samples import EPIC_SAVE

ALL_BUT_THE_SEA = "origin mill . forest mountain desert cave . darkness . castle market end"


def set_route(rig, *held):
    """Ana lays the last Location, which neither gains nor costs her a marker."""
    rig.line(ALL_BUT_THE_SEA)
    for seat, markers in zip(rig.match.seats, held, strict=True):
        rig.holding(seat, *markers)
    return rig.draw("sea").act("lay 1")


@pytest.mark.parametrize(
    ("held", "lead", "why"),
    [
        ([(1, 0), (0, 2), (0, 2)], "p1", "Ana ends the route with the most Time, and takes the Lead."),
        ([(1, 2), (1, 0), (0, 0)], "p2", "Ben ties for the most Time and, with the higher hero, takes the Lead."),
    ],
)
def test_the_first_lead_goes_to_the_most_time_and_on_a_tie_to_the_higher_hero(held, lead, why):
    rig = set_route(Rig(3), *held)
    assert (rig.told("lead"), rig.onward().match.to_act) == ([why], lead)


def test_with_heroes_of_one_rank_the_first_lead_goes_to_the_earlier_seat():
    rig = Rig()
    ana, ben = (party.members for party in rig.epic.parties.values())
    ana[1], ben[1] = ben[1], ana[1]
    assert set_route(rig, (1, 0), (1, 2)).told("lead") == [
        "Ana ties on Time and on heroes and, as the earlier player, takes the Lead."
    ]


def test_provisions_do_not_count_towards_the_first_lead():
    view = set_route(Rig(), (1, 2), (0, 0)).view()
    assert (view.lead, [party.time for party in view.seats]) == ("p1", [1, 3])


@pytest.mark.parametrize(("lead", "time"), [("points", [2, 2]), ("saga", [1, 3])])
def test_tied_provisions_go_to_the_least_time_unless_the_lead_is_by_saga(lead, time):
    assert [party.time for party in set_route(Rig(lead=lead), (0, 1), (1, 0)).view().seats] == time


def test_points_from_earlier_legs_count():
    rig = Rig(length="long").route("cave mill sea desert").saga("p1", "windfall")
    rig.to_last_chapter().camp().onward().act("pass", "pass").lay_the_rest()
    assert (rig.view().order[0], rig.view().lead) == ("p2", "p1")


@pytest.mark.parametrize(
    ("lead", "sagas", "new_lead", "why"),
    [
        ("p1", {"p2": "journey battle", "p3": "windfall"}, "p3", "The Lead passes to Cai, who has the most points."),
        ("p2", {"p2": "windfall", "p3": "journey battle"}, "p2", None),
        (
            "p2",
            {"p1": "calamity", "p2": "windfall"},
            "p1",
            "The Lead passes clockwise to Ana, who ties for the most points.",
        ),
    ],
)
def test_the_lead_passes_to_the_most_points_and_on_a_tie_clockwise(lead, sagas, new_lead, why):
    rig = Rig(3).route("cave").lead(lead)
    for seat, saga in sagas.items():
        rig.saga(seat, saga)
    assert (rig.onward().camp().onward().match.to_act, rig.told("lead")) == (new_lead, [why] if why else [])


@pytest.mark.parametrize("length", ["usual", "long"])
def test_markers_and_wounds_count_as_the_table_shows_them(length):
    rig = Rig(3, length=length).route("cave").saga("p1", "discovery").tire("p1", "wounded fresh")
    view = rig.saga("p2", "journey").holding("p3", time=1, complications=1).onward().camp().view()
    assert (view.lead, [party.points for party in view.seats]) == ("p3", [2, 3, 4])


@pytest.mark.parametrize("stopped", ["route", "between-legs"])
def test_a_save_from_before_the_house_rule_gives_the_lead_by_saga(stopped):
    match = load_match(EPIC_SAVE.with_name(f"epic-v2-{stopped}.taletop"))
    before = len(match.chronicle())
    while match.view().step != Step.SET_OUT:
        match.play(match.legal_moves()[0])
    assert match.view().lead == match.view().order[1]
    play_to_the_end(match, Random(0))
    why = {event.message.split(".")[3] for event in match.chronicle()[before:] if event.kind == "lead"}
    assert why == {"second", "saga"}
