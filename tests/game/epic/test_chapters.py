"""A chapter of the Journey: opening it, camping, resolving it and passing the Lead."""

import pytest

from game.epic.steps import Step
from tests.game.epic.rig import Rig, keys

ORACLE = "waves moons suns leaves wyrms knots"


def test_there_is_one_chapter_for_each_card_after_the_origin_from_left_to_right():
    rig, places = Rig(4).lay_the_rest().onward(), []
    while not rig.match.outcome:
        places.append(rig.view().prizes[0].card)
        rig.act(*["heal"] * 4 * (rig.epic.step == Step.MARKET)).camp().onward()
    assert (len(places), places) == (10, [stop.card for stop in rig.view().line[1:]])
    assert rig.view().encounters == 1


def test_a_chapter_offers_the_next_place_and_the_top_encounter():
    rig = Rig().to_chapter("cave mill", "battle bard")
    assert keys(prize.card for prize in rig.view().prizes) == "cave battle"
    assert keys(prize.card for prize in rig.camp().onward().view().prizes) == "mill bard"


def test_undo_stops_at_a_new_encounter_but_takes_back_a_turn():
    rig = Rig().to_chapter("cave", "battle")
    assert not rig.match.can_undo
    assert rig.camp().match.can_undo


def test_the_top_ace_goes_to_the_bottom_in_every_chapter_but_the_first():
    rig = Rig().to_chapter("cave", "battle", ORACLE)
    assert rig.omens == ORACLE
    assert rig.camp().onward().omens == "moons suns leaves wyrms knots waves"


def test_each_party_acts_once_clockwise_from_the_lead():
    rig = Rig(3).route().lead("p3").onward()
    assert rig.refused("p1 camp stay") == "turn.order"
    assert rig.play("p3 camp stay", "p1 camp stay", "p2 camp stay").turn == (Step.TELL, "table")
    assert rig.refused("p3 camp stay") == "journey.act"


def test_camping_refreshes_your_own_weary_but_not_the_wounded():
    rig = Rig().to_chapter("cave", "battle").tire("p1", "weary wounded").tire("p2", "weary weary").act("camp stay")
    assert (rig.conditions("p1"), rig.conditions("p2")) == ("fresh wounded", "weary weary")


@pytest.mark.parametrize(("choice", "top"), [("stay", "waves"), ("turn", "moons")])
def test_a_camper_may_turn_the_oracle_once(choice, top):
    rig = Rig().to_chapter("cave", "battle", ORACLE).act(f"camp {choice}")
    assert (rig.omens.split()[0], rig.turn) == (top, (Step.ACT, "p2"))


def test_nothing_is_paid_or_won_until_all_have_acted():
    rig = Rig().to_chapter("cave", "battle").holding("p1", time=2).venture("place", "sailor", time=1)
    assert (rig.party("p1").time, rig.conditions("p1"), rig.party("p1").saga) == (2, "fresh fresh", ())


def test_all_pledged_time_goes_to_the_supply_needed_or_not():
    rig = Rig().to_chapter("cave", "battle").holding("p1", time=3).holding("p2", time=5)
    rig.venture("place", "sailor soldier", time=2).camp()
    assert (rig.party("p1").time, rig.view().supply) == (1, 2)


@pytest.mark.parametrize(
    ("before", "team", "after"),
    [
        ("fresh fresh", "sailor soldier", "weary weary"),
        ("weary fresh", "sailor soldier", "wounded weary"),
        ("fresh weary", "sailor", "weary weary"),
        ("weary fresh", "sailor", "wounded fresh"),
    ],
)
def test_a_win_wearies_the_fresh_and_wounds_the_weary_of_the_team_alone(before, team, after):
    rig = Rig().to_chapter("cave", "battle").tire("p1", before).venture("place", team).camp()
    assert rig.conditions("p1") == after


def test_two_parties_can_each_win_a_card_for_the_right_end_of_their_saga():
    rig = Rig().to_chapter("cave", "battle").saga("p1", "pact").saga("p2", "windfall")
    rig.venture("place", "sailor").venture("encounter", "penitent")
    assert (keys(rig.party("p1").saga), keys(rig.party("p2").saga)) == ("pact cave", "windfall battle")


def test_an_event_joins_the_saga_and_is_no_member():
    rig = Rig().to_chapter("cave", "battle").venture("encounter", "soldier").camp()
    assert keys(member.card for member in rig.party("p1").members) == "sailor soldier"


def test_an_npc_stays_in_the_saga_and_ventures_fresh_from_the_next_chapter():
    rig = Rig().to_chapter("cave desert", "savage battle", "waves suns").venture("encounter", "sailor").camp()
    assert (keys(rig.party("p1").saga), rig.conditions("p1")) == ("savage", "weary fresh fresh")
    assert rig.onward().venture("place", "savage").camp().conditions("p1") == "weary fresh weary"


def test_the_complication_goes_to_the_winner_of_the_place():
    rig = Rig().to_chapter("!cave", "battle").venture("encounter", "soldier").venture("place", "lunatic penitent")
    assert (rig.markers("p1"), rig.markers("p2"), "!" in rig.timeline) == ((0, 0), (0, 1), False)


def test_an_unclaimed_complication_is_discarded():
    rig = Rig().to_chapter("!cave", "battle").venture("encounter", "soldier").camp()
    assert (rig.markers("p1"), rig.markers("p2"), "!" in rig.timeline) == ((0, 0), (0, 0), False)


def test_a_marker_on_the_far_edge_waits_for_the_winner_of_the_next_place():
    rig = Rig().to_chapter("cave! desert", "battle pact", "waves suns").venture("place", "sailor").camp()
    assert rig.party("p1").complications == 0
    rig.onward().act("camp stay").venture("place", "penitent")
    assert (rig.party("p2").complications, "!" in rig.timeline) == (1, False)


def test_unwon_cards_are_gone():
    rig = Rig().to_chapter("cave", "battle").camp()
    assert (keys(rig.epic.discards), rig.view().line[1].won_by) == ("battle", None)


@pytest.mark.parametrize(
    ("lead", "sagas", "new_lead"),
    [
        ("p1", {"p3": "journey battle", "p2": "windfall"}, "p3"),
        ("p2", {"p2": "journey"}, "p2"),
        ("p2", {}, "p3"),
        ("p2", {"p1": "journey", "p2": "battle"}, "p1"),
        ("p3", {"p2": "journey", "p4": "battle"}, "p4"),
        ("p4", {"p2": "journey", "p3": "battle", "p4": "windfall"}, "p2"),
    ],
)
def test_a_lead_by_saga_passes_to_the_most_cards_and_on_a_tie_clockwise(lead, sagas, new_lead):
    rig = Rig(4, lead="saga").route("cave").lead(lead)
    for seat, saga in sagas.items():
        rig.saga(seat, saga)
    assert rig.onward().camp().onward().match.to_act == new_lead


def test_the_card_just_won_counts_towards_the_lead():
    assert Rig().to_chapter("cave", "battle").venture("place", "sailor").camp().view().lead == "p1"


def test_the_last_party_of_all_is_not_asked_how_to_camp():
    rig = Rig().route().tire("p2", "wounded wounded").to_last_chapter().act("camp stay")
    assert (rig.epic.step, rig.party("p2").acted) == (Step.TELL, "camp")
