"""What each move does on the free table."""

import pytest

from game import Refused, new_match
from game.core.decktet import BASIC_DECK, EXTENDED_DECK
from game.core.own_cards import OwnCard
from game.free.decks import Deck
from game.free.mat import FURTHEST, Mat, Zone
from game.free.pieces import Hidden
from game.registry import GAMES
from tests.game.free.rig import DECK, counts, names, played, table

MAT = Mat("m.tmx", 1000, 600, (Zone("Deck", "pile", 0, 0, 120, 160), Zone("Row", "grid", 300, 0, 360, 160)))


def spot(match, piece):
    return match.view().pieces[piece].x, match.view().pieces[piece].y


def test_the_free_table_is_no_game_and_lists_no_moves():
    assert "free" not in GAMES
    assert table().legal_moves() == []


def test_each_deck_has_its_cards():
    assert counts(table(decks=["standard", "jokers", "decktet", "extended", DECK])) == [24, 36, 45, 52, 54]


def test_the_extended_decktet_adds_the_excuse_and_two_ranks_with_each_suit_twice():
    excuse, *rest = EXTENDED_DECK[len(BASIC_DECK) :]
    assert (excuse.name, excuse.suits, excuse.kind) == ("the Excuse", (), "")
    for four in (rest[:4], rest[4:]):
        assert len({card.rank for card in four}) == 1
        assert sorted(suit for card in four for suit in card.suits) == sorted(2 * [c.suits[0] for c in BASIC_DECK[:6]])


def test_a_card_dropped_square_on_a_pile_joins_it_and_otherwise_lies_alone():
    match = table("draw 1 52 500 300", "draw 1 51 520 310")
    assert (counts(match), spot(match, 2)) == ([2, 50], (500, 300))
    assert counts(played(match, "draw 1 50 560 300")) == [1, 2, 49]


def test_a_card_dropped_on_the_end_of_a_fan_joins_it():
    assert counts(table("split 1 10", "fan 2", "draw 1 42 520 120")) == [11, 41]


def test_cards_snap_into_zones():
    match = table("draw 1 52 430 10", "draw 1 51 530 150", "draw 1 50 659 1", layout=MAT)
    assert [spot(match, piece) for piece in match.view().pieces] == [(60, 80), (480, 80), (600, 80)]
    assert counts(match) == [1, 2, 49]


def test_several_pieces_keep_their_arrangement_and_none_leaves_the_table():
    match = table("spread 1 2")
    (ax, ay), (bx, by) = spot(match, 2), spot(match, 3)
    played(match, "move 7 9 2 3", "move 999999 0 1")
    assert [spot(match, 2), spot(match, 3), spot(match, 1)[0]] == [(ax + 7, ay + 9), (bx + 7, by + 9), FURTHEST]


def test_laying_cards_out_covers_nothing():
    match = table("turn-up 1", "spread 1 5", "spread 1 5")
    assert len({spot(match, piece) for piece in match.view().pieces}) == 12


def test_flipping_a_pile_shows_its_bottom_card_and_a_fan_turns_each_in_place():
    match = table()
    order = names(match, 1)
    assert played(match, "flip 1").view().pieces[1].cards[-1].name == order[0]
    assert [card.name for card in played(match, "flip 1", "fan 1", "flip 1").view().pieces[1].cards] == order


def test_splitting_and_stacking_keep_the_order():
    match = table()
    order = names(match, 1)
    assert names(played(match, "split 1 20"), 2) == order[32:]
    assert names(played(match, "stack 2 1"), 1) == order


def test_a_shuffle_changes_the_order_and_turns_every_card_down():
    match = table("flip 1", "fan 1")
    order = names(match, 1)
    played(match, "shuffle 1", "fan 1")
    assert names(match, 1) != order and sorted(names(match, 1)) == sorted(order)
    assert set(match.view().pieces[1].cards) == {Hidden("players")}


def test_a_deal_goes_round_from_the_top():
    match = table()
    order = names(match, 1)[::-1]
    played(match, "deal 1 2 p1 p2")
    assert [[card.name for card in match.view(seat).hand(seat)] for seat in match.seats] == [order[:4:2], order[1:4:2]]


def test_gathering_returns_every_card_to_its_own_deck():
    match = table(
        "deal 1 3 p1 p2", "stack 1 2", "spread 1 9", "flip 4", "add d6 0 0", "gather", decks=["standard", DECK]
    )
    assert (counts(match), len(match.view().pieces), match.view("p1").hand("p1")) == ([24, 52], 3, ())


def test_a_search_is_announced_and_private():
    match = table("p2 search 1")
    wanted = match.view("p2").found[9]
    assert (match.sitting, match.view("p1").found, match.view().found) == ("p2", (), ())
    with pytest.raises(Refused, match="Tomas is looking in private"):
        played(match, "flip 1")
    played(match, "p2 keep 10", "p2 reshuffle")
    assert (match.view("p2").hand("p2"), match.view("p2").found, match.can_undo) == ((wanted,), (), False)
    assert [event.text for event in match.chronicle("p1")][1:3] == [
        "Tomas searches a pile of 52 cards.",
        "Tomas takes a card.",
    ]


def test_keeping_the_last_card_ends_the_search():
    assert table("split 1 2", "p1 search 2", "p1 keep 1", "p1 keep 1").sitting is None


def test_a_die_shows_every_face_and_follows_the_seed():
    def rolls(seed):
        match = table("add d8 0 0", seed=seed)
        return [played(match, "roll 2").view().pieces[2].value for _ in range(60)]

    assert set(rolls(1)) == set(range(1, 9))
    assert rolls(1) == rolls(1) != rolls(2)


def test_chips_count_and_notes_are_written():
    pieces = table("add chip-red 0 0", "count -7 2", "add note 0 0", 'write 3 " Two  points "').view().pieces
    assert (pieces[2].value, pieces[3].text) == (-2, "Two points")


def test_a_deck_that_was_put_away_makes_room_for_another():
    decks = [Deck(f"Draft {number}", own=(OwnCard("A"),)) for number in range(40)]
    match = table(decks=decks)
    with pytest.raises(Refused, match="up to 40 different decks"):
        played(match, "deck decktet 0 0")
    assert counts(played(match, "remove 7", "deck decktet 0 0")) == [1] * 39 + [36]


@pytest.mark.parametrize(
    ("moves", "stops"),
    [
        (["move 5 5 1", "rotate 90 1", "shuffle 1", "split 1 4", "fan 2", "spread 1 3", "remove 2", "gather"], False),
        (["flip 1"], True),
        (["turn-up 1"], True),
        (["deal 1 1 p1"], True),
        (["add d6 0 0", "roll 2"], True),
        (["flip 1", "draw 1 52 900 0"], True),
        (["flip 1", "fan 1"], True),
        (["flip 1", "flip 1"], False),
        (["turn-up 1", "take 2 1 p1"], False),
        (["take 1 52 p1", "play p1 1 down 900 0"], False),
        (["take 1 52 p1", "play p1 1 up 900 0"], True),
    ],
)
def test_undo_stops_at_a_reveal_and_nowhere_else(moves, stops):
    assert table(*moves).can_undo != stops


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("flip 9", "no piece 9"),
        ("flip 2", "only with cards"),
        ("stack 1 1", "each of them once"),
        ("split 1 52", "from 1 to 51"),
        ("deal 1 27 p1 p2", "takes 54 cards, and the pile has 52"),
        ("deal 1 1 p3", "no hand 'p3'"),
        ("play p1 1 up 0 0", "none is in slot 1"),
        ("search 1", "One person searches"),
        ("roll 1", "only with a die"),
        ("rotate 10 1", "steps of 15"),
        ('deck "{}" 0 0', "That is not standard"),
        ('layout "[1]"', "not a layout"),
    ],
)
def test_a_refusal_says_why(move, sentence):
    with pytest.raises(Refused, match=sentence):
        table("add d6 0 0", move)


@pytest.mark.parametrize(
    ("setup", "sentence"),
    [
        ({"decks": ["tarot"]}, "not 'tarot'"),
        ({"decks": "standard"}, "a list"),
        ({"decks": ["standard"] * 193}, "10,000"),
    ],
)
def test_a_wrong_set_up_says_why(setup, sentence):
    with pytest.raises(Refused, match=sentence):
        new_match("free", setup=setup)
