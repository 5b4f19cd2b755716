from collections import Counter

from game.core.chance import Chance


def test_the_stream_is_splitmix64_by_its_published_values():
    chance = Chance(1234567)
    assert [chance.below(2**64) for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_a_shuffle_of_any_length_takes_the_numbers_that_below_would_give():
    chance, one_by_one = Chance(2**64 - 3), Chance(2**64 - 3)
    for count in (*range(60), 1000):
        items = list(range(count))
        for last in range(count - 1, 0, -1):
            other = one_by_one.below(last + 1)
            items[last], items[other] = items[other], items[last]
        assert (chance.shuffle(list(range(count))), chance) == (items, one_by_one)


def test_a_seed_gives_the_same_shuffle_on_every_python():
    assert Chance.from_seed(7).shuffle(list(range(10))) == [4, 2, 0, 9, 3, 5, 1, 6, 7, 8]


def test_every_order_is_equally_likely():
    chance = Chance.from_seed(0)
    orders = Counter("".join(chance.shuffle(list("abc"))) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_zero_negative_and_huge_seeds_are_seeds_like_any_other():
    first, again = ([Chance.from_seed(seed).position for seed in (0, 1, -1, 2**64, 10**40)] for _ in range(2))
    assert first == again
    assert len(set(first)) == 5
