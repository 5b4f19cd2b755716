"""Building a team, its strength, and outdoing a rival."""

from random import Random

import pytest

from game import Move, new_match
from game.epic import pieces
from game.epic.pieces import total
from game.epic.steps import Step
from tests.game.epic.rig import Rig, keys


def at_the_cave(players=2, oracle="waves"):
    return Rig(players).to_chapter("cave", "battle", oracle)


def test_the_sailor_and_the_soldier_brave_the_cave_beyond_a_complication():
    rig = Rig().to_chapter("!cave", "battle", "waves")
    assert rig.needed[0] == 10
    draft = rig.draft("place", "sailor soldier").view().draft
    assert ([term.amount for term in draft.terms], draft.strength) == ([6, 3, 3, 2, -2], 12)
    assert rig.act("venture").needed[0] == 13


@pytest.mark.parametrize(
    ("place", "oracle", "team", "time", "strength"),
    [
        pytest.param("mountain", "moons", "sailor", 0, 3, id="a member"),
        pytest.param("mountain", "knots", "sailor soldier", 0, 6, id="two members"),
        pytest.param("forest", "moons", "sailor", 0, 6, id="one suit"),
        pytest.param("mill", "moons", "sailor", 0, 9, id="both suits"),
        pytest.param("sea", "moons", "sailor", 0, 6, id="a Crown has one suit"),
        pytest.param("forest", "waves", "sailor merchant soldier", 0, 10, id="a suit counts once"),
        pytest.param("mountain", "leaves", "sailor", 0, 5, id="helped"),
        pytest.param("mountain", "leaves", "sailor merchant", 0, 10, id="each helped"),
        pytest.param("mountain", "suns", "sailor", 0, 1, id="hindered"),
        pytest.param("mountain", "waves", "soldier merchant", 0, 2, id="each hindered"),
        pytest.param("mountain", "moons", "sailor", 2, 9, id="Time"),
    ],
)
def test_strength_comes_from_members_suits_the_oracle_and_time(place, oracle, team, time, strength):
    rig = Rig().to_chapter(place, "battle", oracle).saga("p1", "merchant").holding("p1", time=3)
    assert rig.strength("place", team, time) == strength


def test_suits_are_those_of_the_card_aimed_at():
    rig = at_the_cave(oracle="suns").draft("place", "soldier")
    assert (rig.view().draft.strength, rig.act("aim encounter").view().draft.strength) == (6, 9)


def test_a_card_needs_its_rank_and_a_crown_needs_ten():
    assert Rig().to_chapter("desert", "bard").needed == (2, 10)


@pytest.mark.parametrize(
    ("places", "needs"),
    [("!cave mill", [(10, 7), (8, 9)]), ("cave! mill", [(7, 4), (11, 12)]), ("cave !mill", [(7, 4), (11, 12)])],
)
def test_a_complication_adds_three_to_both_cards_beyond_its_gap_whichever_edge_it_lies_on(places, needs):
    rig = Rig().to_chapter(places, "battle pact")
    assert [rig.needed, rig.camp().onward().needed] == needs


def test_a_mismatch_left_unmarked_adds_nothing():
    assert Rig().to_chapter("mountain", "battle").needed == (4, 4)


def test_equalling_the_rank_is_enough_and_one_less_is_not():
    rig = Rig().to_chapter("mill", "pact", "waves").holding("p1", time=1)
    assert rig.draft("encounter", "sailor", time=1).view().draft.strength == 8
    assert "needs 9, and you have 8" in str(rig.match.refusal("p1 venture"))
    rig = Rig().to_chapter("darkness", "pact", "moons").holding("p1", time=1)
    assert rig.venture("place", "sailor", time=1).view().prizes[0].venture.strength == 9


def test_time_alone_is_no_team():
    assert at_the_cave().holding("p1", time=4).draft("place", "", time=4).refused("p1 venture") == "journey.team"


def test_the_weary_may_venture_at_full_strength_and_the_wounded_not_at_all():
    rig = at_the_cave().tire("p1", "weary wounded").draft("place", "sailor")
    assert (rig.view().draft.strength, rig.refused("p1 add soldier")) == (8, "journey.wounded")


@pytest.mark.parametrize("member", ["sailor", "lunatic", "pact", "nobody"])
def test_a_team_is_made_of_your_own_members_once_each(member):
    assert at_the_cave().saga("p1", "pact").draft("place", "sailor").refused(f"p1 add {member}") == "journey.team"


def test_you_can_pledge_only_the_time_that_you_hold_and_never_a_complication():
    rig = at_the_cave().holding("p1", time=1, complications=2).draft("place", "sailor", time=1)
    assert rig.refused("p1 pledge") == "journey.time"


@pytest.mark.parametrize("gesture", ["add sailor", "pledge", "venture", "withdraw", "aim mill"])
def test_a_venture_starts_with_a_pawn_on_one_of_the_two_cards(gesture):
    assert at_the_cave().holding("p1", time=1).refused(f"p1 {gesture}") == "journey.venture"


def test_a_draft_can_be_taken_back_piece_by_piece():
    rig = at_the_cave().holding("p1", time=1).draft("place", "sailor soldier", time=1)
    draft = rig.act("drop soldier", "unpledge").view().draft
    assert (keys(draft.team), draft.pledged, draft.strength) == ("sailor", 0, 8)
    assert (rig.refused("p1 unpledge"), rig.refused("p1 drop soldier")) == ("journey.time", "journey.team")
    assert (rig.act("withdraw").view().draft, rig.turn) == (None, (Step.ACT, "p1"))


def test_a_party_may_give_up_its_draft_and_camp_at_no_cost():
    rig = at_the_cave().holding("p1", time=1).draft("place", "sailor", time=1).act("camp stay")
    assert rig.view().draft is None
    assert (rig.camp().party("p1").time, rig.conditions("p1"), rig.party("p1").saga) == (1, "fresh fresh", ())


def test_only_camp_is_offered_when_neither_card_is_in_reach():
    assert at_the_cave().tire("p1", "wounded wounded").holding("p1", time=8).listed() == [
        "p1 camp stay",
        "p1 camp turn",
    ]


@pytest.mark.parametrize(("member", "spoiled"), [("sailor", False), ("soldier", True)])
def test_a_draft_is_offered_the_way_back_to_camp_once_it_cannot_succeed(member, spoiled):
    rig = Rig(oracle_hindrance=6).to_chapter("sea", "pact", "waves").holding("p1", time=1).draft("place", member)
    assert ("p1 camp stay" in rig.listed()) == spoiled


def test_matching_a_rival_is_not_enough():
    rig = at_the_cave().venture("place", "sailor").draft("place", "lunatic")
    assert rig.refused("p2 venture") == "journey.outdo"
    assert "Ana announced 8, so you need 9, and you have 8" in str(rig.match.refusal("p2 venture"))


def test_a_rival_on_one_card_does_not_raise_the_other():
    assert at_the_cave().venture("place", "sailor soldier").needed == (13, 4)


def test_an_outdone_party_pays_nothing_wins_nothing_and_does_not_rest():
    rig = at_the_cave().tire("p1", "weary fresh").holding("p1", time=1).venture("place", "sailor", time=1)
    rig.venture("place", "lunatic penitent")
    assert rig.turn == (Step.TELL, "table")
    assert (rig.party("p1").time, rig.conditions("p1"), rig.party("p1").saga) == (1, "weary fresh", ())
    assert keys(rig.party("p2").saga) == "cave"


def test_whoever_outdoes_can_be_outdone_in_turn():
    rig = at_the_cave(3).holding("p3", time=5).venture("place", "sailor").venture("place", "lunatic penitent")
    rig.venture("place", "author", time=5)
    assert [(party.acted, keys(party.saga)) for party in rig.view().seats] == [
        ("outdone", ""),
        ("outdone", ""),
        ("place", "cave"),
    ]


def test_an_announced_strength_stands_when_the_oracle_turns_and_later_teams_take_the_new_suit():
    rig = at_the_cave(3, "waves knots").venture("place", "sailor").act("camp turn")
    assert (rig.needed[0], rig.strength("place", "author")) == (9, 5)
    assert keys(rig.camp().party("p1").saga) == "cave"


@pytest.mark.parametrize("house", [{}, {"oracle_hindrance": 6, "member_strength": 1}, {"member_strength": 6}])
def test_a_card_is_in_reach_exactly_when_some_team_could_win_it(house):
    verdicts = set()
    for seed in range(8):
        match, rng = new_match("epic", 3, seed, house), Random(seed)
        while not match.outcome:
            view = match.view()
            for prize in view.prizes if view.step == "act" and not view.draft else ():
                party, oracle = view.seat(view.to_act), view.oracle[0].suits[0]
                able = tuple(member.card for member in party.members if member.condition != "wounded")
                sums = (pieces.terms(team, prize.card, oracle, party.time, view.house) for team in pieces.teams(able))
                assert prize.within_reach == any(total(terms) >= prize.needed for terms in sums)
                assert prize.within_reach == (Move(party.seat, "aim", (prize.prize,)) in match.legal_moves())
                verdicts.add(prize.within_reach)
            match.play(rng.choice(match.legal_moves()))
    assert verdicts == {True, False}
