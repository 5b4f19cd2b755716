"""T13's tables, and the numbers that its rulebook gives as examples."""

import pytest

from game.ordeals.content import FILE, Annex, stages_for
from game.ordeals.tables import Hurt, level, raised, range_cost, reduce, value, wound
from tests.game.ordeals.rig import Briefing, Rig, annex, cards, fight, hero, track

LEAST_PIPS = [2, 5, 8, 10, 12, 14, 17, 21, 25, 29, 35]
ROLLED_SCORES = [(2, 4), (5, 7), (8, 11), (12, 15), (16, 20), (21, 25), (26, 31), (32, 37), (38, 44)]


def test_the_values_of_the_first_ten_boons():
    assert [value(boon) for boon in range(1, 11)] == [2, 5, 8, 12, 16, 21, 26, 32, 38, 45]


def test_reducing_follows_the_rulebooks_table_of_rolled_scores():
    for count, (least, most) in enumerate(ROLLED_SCORES, 1):
        assert {reduce(score) for score in range(least, most + 1)} == {count}


def test_reducing_at_the_edges_of_its_steps():
    assert [reduce(number) for number in (0, 1, 4, 5, 44, 45, 84)] == [0, 1, 1, 2, 9, 10, 15]


def test_court_cards_aces_jokers_and_half_cards_have_their_pips():
    assert [held.pips for held in cards("2♣ 10♦ J♥ Q♠ K♣ A♦ joker ½9♠ ½A♠")] == [2, 10, 11, 12, 13, 14, 15, 4, 7]


def test_each_level_starts_at_its_least_pips():
    assert [level(pips) for pips in LEAST_PIPS] == list(range(1, 12))
    assert [level(pips - 1) for pips in LEAST_PIPS] == list(range(11))


def test_a_card_raised_or_lowered_takes_the_least_pips_of_its_level_up_to_the_eleventh():
    assert [raised(7, 1), raised(13, -1), raised(4, -1), raised(14, 9), raised(7, 0)] == [8, 10, 0, 35, 7]


@pytest.mark.parametrize(
    ("stakes", "wounds"),
    [("high", "12345666666"), ("medium", "00123444444"), ("low", "00001222222")],
)
def test_stakes_shift_and_cap_a_wound(stakes, wounds):
    assert [wound(pips, stakes) for pips in LEAST_PIPS] == [Hurt(int(each)) for each in wounds]


@pytest.mark.parametrize(
    ("kind", "boon", "figures"),
    [
        ("facet", 19, (2, 1, 5, 0)),
        ("skill", 19, (2, 1, 5, 0)),
        ("talent", 26, (2, 2, 7, 1)),
        ("talent", 32, (3, 2, 8, 1)),
        ("power", 38, (3, 3, 9, 2)),
        ("super-skill", 45, (3, 4, 10, 3)),
    ],
)
def test_an_annex_has_its_draw_its_cards_and_its_chips(kind, boon, figures):
    rig = Rig(fight(), hero(annex(kind, boon))).play("p1 use 1")
    action = rig.view("p1").action
    assert (len(rig.who("p1").pool), action.most, action.rt, action.grt) == figures


def test_a_descendants_size_sets_its_least_rt():
    sizes = ("small", "hand-held", "two-handed", "very-heavy", "enormous")
    assert [Annex("Prop", "skill", 2, ("fight",), "Prop", size).rt for size in sizes] == [1, 1, 2, 4, 6]
    assert Annex("Knack", "skill", 2, ("fight",), size="enormous").rt == 1


@pytest.mark.parametrize(
    ("metres", "terrain", "braced", "from_the_hip"),
    [
        (105, "open", 5, 17),
        (20, "open", 2, 5),
        (4, "open", 0, 1),
        (12, "closed", 4, 12),
        (30, "closed", 7, 30),
        (1, "closed", 0, 1),
        (3, "confined", 3, 6),
        (0, "confined", 0, 0),
    ],
)
def test_range_costs_pips_by_distance_terrain_and_stance(metres, terrain, braced, from_the_hip):
    assert (range_cost(metres, terrain, True), range_cost(metres, terrain, False)) == (braced, from_the_hip)


@pytest.mark.parametrize(
    ("kind", "copies"),
    [
        ("plain", "111111"),
        ("lecture", "311111"),
        ("malign", "311111"),
        ("slash", "131111"),
        ("pound", "113111"),
        ("convert", "111113"),
        ("duck", "221111"),
        ("ambush", "221111"),
        ("rip", "112211"),
        ("gouge", "111122"),
    ],
)
def test_an_attack_type_multiplies_its_own_wounds(kind, copies):
    for card, expected in zip(["2♠", "5♠", "8♠", "10♠", "Q♠", "A♠"], copies, strict=True):
        rig = Rig(fight(), hero(annex(attack=kind))).do("p1", "Knack", f"attack {card} n1")
        assert len(rig.who("n1").wounds) == int(expected)


@pytest.mark.parametrize(
    ("suit", "theme"), [("diamonds", "travel"), ("hearts", "care"), ("clubs", "wealth"), ("spades", "confrontation")]
)
def test_an_ordeals_suit_gives_its_type(suit, theme):
    assert theme in Briefing(track("low", "9", suit=suit)).view().kind


def test_a_difficulty_of_168_is_fifteen_stages_or_four():
    assert (stages_for(168, fewer=False), stages_for(168, fewer=True)) == (15, 4)


def test_there_is_always_one_stage_and_a_second_reduce_only_above_eight():
    assert [stages_for(difficulty, fewer=True) for difficulty in (1, 3, 75, 76)] == [1, 1, 8, 3]


def test_the_cast_has_its_limits_its_armour_and_its_draws():
    cast = FILE.shipped.cast
    assert [(each.name, each.proficiencies, each.pool_limit, each.armour, each.chi) for each in cast[:5]] == [
        ("Ash", 5, 5, 0, 10),
        ("Bryn", 4, 5, 1, 10),
        ("Cato", 4, 6, 0, 10),
        ("Dara", 4, 5, 0, 10),
        ("Eli", 4, 5, 0, 10),
    ]
    assert [(each.name, each.least_draw, each.most_draw, each.pool_limit, each.armour) for each in cast[5:]] == [
        ("Lookout", 1, 2, 2, 0),
        ("Gang", 2, 4, 4, 0),
        ("Courier", 3, 7, 4, 1),
        ("Rival", 3, 7, 4, 0),
        ("Dean", 3, 7, 5, 0),
        ("Proctor", 3, 7, 5, 0),
        ("Boss", 3, 7, 6, 3),
    ]
