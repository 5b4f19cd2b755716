from random import Random
from statistics import fmean

import pytest
from pytest import approx

from game.playtest import wording
from game.playtest.intervals import difference, estimate, reach, surviving


def once(values):
    return [(value, 1) for value in values]


@pytest.mark.parametrize(("freedom", "table"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (120, 1.980)])
def test_the_reach_of_an_interval_is_students_t(freedom, table):
    assert reach(freedom) == approx(table, abs=0.001)


def test_an_evenly_spread_number_has_the_usual_t_interval():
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


def test_matches_that_all_agree_leave_room_for_one_that_does_not():
    assert estimate(once([0] * 20), False) == approx((0, 0, 0.1611, 20), abs=0.0001)
    assert estimate(once([8] * 20), False) == approx((8, 7.8389, 8.1611, 20), abs=0.0001)
    gap, p = difference(once([0] * 20), once([0] * 20), False)
    assert (*gap, p) == approx((0, -0.1611, 0.1611, 20, 1), abs=0.0001)


def test_rounding_never_hides_that_an_interval_has_a_width():
    assert wording.in_full(estimate(once([0] * 1000), False), False) == "0.00 (0.00 to 0.01)"
    assert wording.in_full(estimate(once([0] * 10_000), True), True) == "0.0% (0.0 to 0.1)"


def count(rng, mean):
    return sum(rng.random() < mean / 10 for _ in range(10))


def streaky(rng):
    odds = rng.betavariate(0.2, 1.8)
    return sum(rng.random() < odds for _ in range(15)), 15


FIGURES = {
    "a rare count": (lambda rng: (count(rng, 0.05), 1), False),
    "a very rare count": (lambda rng: (count(rng, 0.005), 1), False),
    "nearly a constant": (lambda rng: (8 - (rng.random() < 0.03), 1), False),
    "a skewed number": (lambda rng: (rng.expovariate(0.1), 1), False),
    "an ordinary number": (lambda rng: (rng.gauss(50, 10), 1), False),
    "a count in some matches": (lambda rng: (count(rng, 2), 1) if rng.random() < 0.4 else (0, 0), False),
    "a rare share": (lambda rng: (rng.random() < 0.008, 1), True),
    "a share that comes in streaks": (streaky, True),
}


def pooled(tallies):
    return sum(total for total, _ in tallies) / sum(notes for _, notes in tallies)


def coverage(intervals, truth):
    return fmean(each.low <= truth <= each.high for each in intervals if each)


@pytest.mark.parametrize("games", [20, 100])
@pytest.mark.parametrize("figure", FIGURES)
def test_every_kind_of_figure_is_covered(figure, games):
    (draw, share), rng = FIGURES[figure], Random(figure)
    matches = [draw(rng) for _ in range(4000)]
    found = [estimate(rng.choices(matches, k=games), share) for _ in range(400)]
    assert coverage(found, pooled(matches)) > 0.9
    assert all(each.low >= 0 for each in found if each)


@pytest.mark.parametrize("games", [20, 100])
@pytest.mark.parametrize("changed", [0.05, 1])
def test_a_difference_is_covered_however_few_seeds_it_changes(changed, games):
    rng = Random(3)
    firsts = [count(rng, 3) for _ in range(4000)]
    pairs = [((first, 1), (count(rng, 6) if rng.random() < changed else first, 1)) for first in firsts]
    found = [difference(*zip(*rng.choices(pairs, k=games), strict=True), False) for _ in range(300)]
    assert coverage((gap for gap, _ in found), fmean(b[0] - a[0] for a, b in pairs)) > 0.92
    assert not any(p <= 0.05 and gap.low < 0 < gap.high for gap, p in found)


def clustered(rng, lift=0):
    """Each match has odds of its own, from 0.3 to 0.9, and tries them up to eight times."""
    odds, tries = rng.uniform(0.3, 0.9) + lift, rng.randrange(9)
    return sum(rng.random() < odds for _ in range(tries)), tries


def test_intervals_hold_the_truth_about_95_times_in_100():
    rng, runs = Random(1), 400
    sides = [[[clustered(rng, lift) for _ in range(40)] for lift in (0, 0.1)] for _ in range(runs)]
    alone = [estimate(first, True) for first, _ in sides]
    gaps = [difference(first, second, True)[0] for first, second in sides]
    assert 0.92 < sum(each.low < 0.6 < each.high for each in alone) / runs < 0.99
    assert 0.92 < sum(each.low < 0.1 < each.high for each in gaps) / runs < 0.99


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
