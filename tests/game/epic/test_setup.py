"""The deal."""

import pytest

from game import Refused, new_match
from game.core.decktet import of_kind
from game.epic.steps import Step
from tests.game.epic.rig import Rig, cards


def deals(players=4):
    return [new_match("epic", players, seed)._state for seed in range(30)]


def heroes(epic):
    return [member.card for party in epic.parties.values() for member in party.members]


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four(players):
    with pytest.raises(Refused, match="2 to 4 players"):
        new_match("epic", players)


def test_four_time_markers_lie_on_each_side_of_the_market():
    assert Rig().timeline == "origin . . . . market . . . . end"


def test_each_party_starts_at_the_origin_with_two_fresh_heroes_and_two_complications():
    view = new_match("epic", 4, seed=1).view()
    assert (view.chapter_number, view.supply) == (0, 0)
    for party in view.seats:
        assert [member.condition for member in party.members] == ["fresh", "fresh"]
        assert (party.time, party.complications, party.saga) == (0, 2, ())


def test_any_personality_but_the_bard_and_the_huntress_may_be_a_hero():
    dealt = {card for epic in deals() for card in heroes(epic)}
    assert dealt == set(cards("author painter savage sailor soldier lunatic penitent diplomat merchant"))


@pytest.mark.parametrize(("players", "size"), [(2, 15), (3, 13), (4, 11)])
def test_the_events_and_every_undealt_personality_make_the_encounter_pile(players, size):
    match = new_match("epic", players, seed=1)
    assert match.view().encounters == size
    assert set(match._state.encounters) == {*of_kind("Event"), *of_kind("Personality")} - {*heroes(match._state)}


def test_the_eight_locations_are_shuffled_face_down():
    assert Rig().view().locations == 8
    assert {epic.locations[-1] for epic in deals()} == set(of_kind("Location"))


def test_events_and_npcs_are_shuffled_together():
    assert {epic.encounters[-1].kind for epic in deals()} == {"Event", "Personality"}


def test_the_aces_are_shuffled_to_make_the_oracle():
    assert {epic.oracle[0] for epic in deals()} == set(of_kind("Ace"))


def test_everybody_sees_the_whole_order_of_the_oracle():
    assert Rig().oracle("knots moons wyrms suns waves leaves").omens == "knots moons wyrms suns waves leaves"


def test_anybody_may_be_the_first_seat_and_the_rest_follow_clockwise():
    assert {" ".join(epic.order) for epic in deals(3)} == {"p1 p2 p3", "p2 p3 p1", "p3 p1 p2"}
    assert all((epic.step, epic.to_act) == (Step.DRAW, epic.order[0]) for epic in deals(3))


def test_the_game_says_that_the_journey_is_not_the_authors():
    assert "Journey is our own unofficial completion" in Rig().match._rules.credit
