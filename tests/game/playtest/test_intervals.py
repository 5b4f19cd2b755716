from random import Random

import pytest
from pytest import approx

from game.playtest.intervals import difference, estimate, reach, surviving


def once(values):
    return [(value, 1) for value in values]


@pytest.mark.parametrize(("freedom", "table"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (120, 1.980)])
def test_the_reach_of_an_interval_is_students_t(freedom, table):
    assert reach(freedom) == approx(table, abs=0.001)


def test_a_number_noted_once_a_match_has_the_usual_t_interval():
    assert estimate(once([2, 4, 6, 8]), False) == approx((5, 0.8915, 9.1085, 4), abs=0.001)


@pytest.mark.parametrize(("wins", "low", "high"), [(0, 0, 0.1611), (5, 0.1119, 0.4687), (20, 0.8389, 1)])
def test_a_share_of_matches_has_wilsons_interval_even_at_none_and_all(wins, low, high):
    assert estimate(once([1] * wins + [0] * (20 - wins)), True) == approx((wins / 20, low, high, 20), abs=0.0001)


def test_notes_are_pooled_and_a_match_with_none_does_not_count():
    found = estimate([(9, 9), (0, 1), (0, 0)], True)
    assert (found.mean, found.matches) == (0.9, 2)
    assert estimate([(0, 0)], True) is None


def test_repeating_a_note_within_its_match_buys_no_certainty():
    wins = [1, 0, 0, 1, 1] * 8
    assert estimate([(50 * win, 50) for win in wins], True) == approx(estimate(once(wins), True))


def test_a_rare_count_does_not_reach_below_zero():
    assert estimate(once([0] * 20 + [1]), False).low == 0


def clustered(rng, lift=0):
    """Each match has odds of its own, from 0.3 to 0.9, and tries them up to eight times."""
    odds, tries = rng.uniform(0.3, 0.9) + lift, rng.randrange(9)
    return sum(rng.random() < odds for _ in range(tries)), tries


def test_intervals_hold_the_truth_about_95_times_in_100():
    rng, runs = Random(1), 400
    sides = [[[clustered(rng, lift) for _ in range(40)] for lift in (0, 0.1)] for _ in range(runs)]
    alone = [estimate(first, True) for first, _ in sides]
    gaps = [difference(first, second, True)[0] for first, second in sides]
    assert 0.92 < sum(each.low < 0.6 < each.high for each in alone) / runs < 0.985
    assert 0.92 < sum(each.low < 0.1 < each.high for each in gaps) / runs < 0.985


def test_pairing_finds_a_small_shift_among_large_swings():
    rng = Random(2)
    first = [rng.gauss(50, 20) for _ in range(30)]
    gap, p = difference(once(first), once(value + 0.5 + at % 2 for at, value in enumerate(first)), False)
    assert 0.7 < gap.low < gap.high < 1.3
    assert p < 0.001


def test_a_change_on_three_seeds_could_be_chance():
    assert difference(once([5] * 3), once([6] * 3), False)[1] == 0.25


def test_holms_method_stops_at_the_first_that_fails():
    assert surviving({"a": 0.01, "b": 0.016, "c": 0.03, "d": 0.04}) == {"a", "b"}
