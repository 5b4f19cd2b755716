"""Each of the Journey's numbers can be tuned, and changes only its own term."""

import pytest

from game.epic.rules import EPIC
from tests.game.epic.rig import Rig


@pytest.mark.parametrize(
    ("house", "terms"),
    [
        ({}, [6, 3, 3, 2, -2, 3]),
        ({"member_strength": 5}, [10, 3, 3, 2, -2, 3]),
        ({"suit_strength": 5}, [6, 5, 5, 2, -2, 3]),
        ({"oracle_help": 5}, [6, 3, 3, 5, -2, 3]),
        ({"oracle_hindrance": 5}, [6, 3, 3, 2, -5, 3]),
        ({"time_strength": 5}, [6, 3, 3, 2, -2, 5]),
    ],
    ids=str,
)
def test_each_term_of_a_strength(house, terms):
    rig = Rig(**house).to_chapter("cave", "battle").holding("p1", time=1).draft("place", "sailor soldier", time=1)
    assert [term.amount for term in rig.view().draft.terms] == terms


@pytest.mark.parametrize(
    ("house", "needed"),
    [({}, (10, 13)), ({"complication_strength": 0}, (7, 10)), ({"crown_rank": 12}, (10, 15))],
    ids=str,
)
def test_what_a_card_needs(house, needed):
    assert Rig(**house).to_chapter("!cave", "bard").needed == needed


@pytest.mark.parametrize(
    ("house", "terms"),
    [
        ({}, [7, 10, 2, 2, 4, -3]),
        ({"crown_rank": 15}, [7, 15, 2, 2, 4, -3]),
        ({"link_points": 5}, [7, 10, 5, 2, 4, -3]),
        ({"marker_points": 5}, [7, 10, 2, 5, 10, -3]),
        ({"wound_points": 5}, [7, 10, 2, 2, 4, -5]),
    ],
    ids=str,
)
def test_each_term_of_a_score(house, terms):
    rig = Rig(**house).route().saga("p1", "cave sea").holding("p1", time=1, complications=2).tire("p1", "wounded fresh")
    (scored,) = rig.to_last_chapter().camp().onward().party("p1").scores
    assert [term.amount for term in scored] == terms


def test_a_crowns_rank_sets_its_price():
    rig = Rig(crown_rank=13).route("market").saga("p1", "windfall").onward()
    assert rig.act("sell windfall").party("p1").time == 7


def test_every_number_is_marked_as_our_addition():
    assert [key for key, rule in EPIC.house_rules.items() if not rule.ours] == ["length"]
