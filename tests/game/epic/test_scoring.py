"""The End: what a saga scores, and who wins."""

import pytest

from tests.game.epic.rig import Rig


def ended(rig):
    return rig.to_last_chapter().camp().onward()


def result(rig):
    return [party.points for party in rig.view().seats], rig.match.outcome.ending, rig.match.outcome.winners


@pytest.mark.parametrize(
    ("saga", "points"),
    [
        pytest.param("", 0, id="heroes score nothing"),
        pytest.param("cave pact merchant", 7 + 9 + 9, id="ranks"),
        pytest.param("bard sea windfall", 30, id="Crowns"),
        pytest.param("cave sea mill", 7 + 10 + 8 + 2 + 2, id="each link"),
        pytest.param("cave darkness", 7 + 9 + 2, id="two suits make one link"),
        pytest.param("cave pact sea", 7 + 9 + 10, id="only neighbours link"),
    ],
)
def test_a_saga_scores_its_ranks_and_its_links(saga, points):
    assert ended(Rig().route().saga("p1", saga)).party("p1").points == points


def test_each_marker_of_either_kind_scores_two():
    assert result(ended(Rig().route().holding("p1", time=3).holding("p2", complications=2)))[0] == [6, 4]


def test_each_wounded_member_costs_three_and_a_wounded_npc_still_scores_its_rank():
    rig = Rig().route().saga("p1", "bard").tire("p1", "wounded fresh wounded").tire("p2", "wounded fresh")
    assert result(ended(rig))[0] == [10 - 6, -3]


def test_the_end_is_won_like_any_place_and_its_wounds_count_but_weariness_does_not():
    rig = Rig().route().tire("p1", "weary fresh").to_last_chapter(oracle="leaves")
    assert result(rig.venture("place", "sailor soldier").camp().onward()) == ([10 - 3, 0], "won", ("p1",))


def test_the_score_is_itemised():
    rig = Rig().route().saga("p1", "cave sea").holding("p1", time=2, complications=1).tire("p1", "wounded fresh")
    (terms,) = ended(rig).party("p1").scores
    assert [(term.reason, term.amount) for term in terms] == [
        ("Cave", 7),
        ("Sea", 10),
        ("1 link", 2),
        ("2 Time markers", 4),
        ("1 Complication", 2),
        ("1 wound", -3),
    ]


def test_the_highest_score_wins_over_more_cards_and_a_later_win():
    rig = Rig().route().saga("p1", "desert").saga("p2", "windfall").to_last_chapter("journey")
    assert result(rig.venture("encounter", "sailor").camp().onward()) == ([5, 10], "won", ("p2",))


def test_a_tie_goes_to_the_later_chapters_win_even_an_encounter_over_a_place():
    rig = Rig().to_chapter("mountain", "pact", "knots").venture("place", "soldier").camp()
    rig.to_last_chapter("battle").act("camp stay").venture("encounter", "penitent")
    assert result(rig.onward()) == ([4, 4], "tie_break", ("p2",))


@pytest.mark.parametrize(("first", "second", "winner"), [("place", "encounter", "p1"), ("encounter", "place", "p2")])
def test_within_one_chapter_the_place_breaks_the_tie(first, second, winner):
    rig = Rig().to_chapter("mountain", "battle", "knots").venture(first, "soldier").venture(second, "penitent")
    assert result(ended(rig)) == ([4, 4], "tie_break", (winner,))


def test_a_later_win_by_somebody_outside_the_tie_does_not_count():
    rig = Rig(3).route().saga("p1", "windfall").holding("p2", time=5).to_last_chapter("journey", "moons")
    rig.act("camp stay", "camp stay").venture("encounter", "author")
    assert result(rig.onward()) == ([10, 10, 3], "tie_break", ("p1",))


def test_a_card_since_sold_still_counts_as_won():
    rig = Rig().to_chapter("cave market", "battle pact").venture("encounter", "soldier").camp().onward()
    rig.act("sell battle", "heal", "heal").camp().holding("p2", time=2)
    assert result(ended(rig)) == ([4, 4], "tie_break", ("p1",))


def test_tied_players_who_never_won_a_card_share_the_win():
    rig = Rig(3).route().holding("p1", time=2).saga("p2", "desert").holding("p3", complications=2)
    assert result(ended(rig)) == ([4, 2, 4], "shared", ("p1", "p3"))
