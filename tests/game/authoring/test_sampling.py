"""Imagined tables, and what a view gives away to whoever imagines them."""

from collections import Counter
from random import Random

import pytest

from game import new_match
from game.authoring.sampling import imagined
from game.authoring.view import view_for
from tests.game.authoring.imagining import EXAMPLES, moments, small_game


def every_card(table):
    return Counter(card for cards in table.zones.values() for card in cards)


def guesses(match, viewer, zone):
    view = match.view(viewer)
    return {frozenset(imagined(match._rules.engine, view, Random(seed)).zones[zone]) for seed in range(30)}


@pytest.mark.parametrize("game", EXAMPLES)
def test_an_imagined_table_looks_the_same_and_has_the_same_cards(game):
    rng, differed = Random(0), 0
    for match in moments(game):
        for viewer in (None, *match.seats):
            table = imagined(match._rules.engine, match.view(viewer), rng)
            assert view_for(table, viewer) == match.view(viewer)
            assert every_card(table) == every_card(match._state)
            differed += table.zones != match._state.zones
            if viewer == match.to_act:
                assert match._rules.legal_moves(table, viewer) == match.legal_moves()
    assert differed > len(moments(game))


def test_a_traders_own_cards_are_never_imagined_in_another_deck():
    for match in moments("night-market"):
        table, real = imagined(match._rules.engine, match.view("p1"), Random(0)), match._state
        assert sorted(table.zones["hand.p2"] + table.zones["deck.p2"]) == sorted(
            real.zones["hand.p2"] + real.zones["deck.p2"]
        )


WAIT = """
@move()
def wait(self, player):
    player.plan = 7
    self.next_turn()
"""


def test_a_hidden_counter_is_guessed_at_its_start(tmp_path):
    match = new_match(small_game(tmp_path, WAIT))
    match.play("p1 wait")
    own, other = (imagined(match._rules.engine, match.view(seat), Random(0)) for seat in ("p1", "p2"))
    assert (own.values["plan.p1"], other.values["plan.p1"]) == (7, 0)


DEALS = {
    "from an open pile": "self.pile.fill(self.cards)",
    "by way of an open pile": "self.stock.fill(self.cards); self.stock.deal(self.pile, 4)",
}


@pytest.mark.parametrize("how", DEALS)
def test_hands_that_are_dealt_unwatched_cannot_be_counted(tmp_path, how):
    body = f"def set_up(self):\n    {DEALS[how]}\n    for each in self.players: self.pile.deal(each.hand, 2)\n"
    match = new_match(small_game(tmp_path, body + WAIT), seed=1)
    assert len(guesses(match, None, "hand.p2")) > (6 if "way" in how else 1)


def test_hands_that_are_dealt_from_a_shuffled_open_pile_cannot_be_counted(tmp_path):
    body = """
    def set_up(self):
        self.pile.fill(self.cards)

    @move()
    def share(self, player):
        self.pile.shuffle()
        for each in self.players:
            self.pile.deal(each.hand, 4)
    """
    match = new_match(small_game(tmp_path, body), seed=1)
    match.play("p1 share")
    assert len(guesses(match, None, "hand.p2")) > 1


def test_a_refusal_does_not_name_a_card_that_lies_face_down(tmp_path):
    body = """
    def set_up(self):
        self.stock.fill(self.cards)

    @move(card="stock", to="hand")
    @require(lambda game, player, card: player.score, "{card} is not for you, with its {card.rank}.")
    def draw(self, player, card): ...
    """
    match = new_match(small_game(tmp_path, body), seed=1)
    assert str(match.refusal("p1 draw 8")) == "That card is not for you, with its ?."


def test_a_secret_move_that_turns_a_card_up_cannot_be_undone(tmp_path):
    body = """
    def set_up(self):
        self.stock.fill(self.cards)

    @move(card="stock", to="pile", secret=True)
    def flip(self, player, card): ...
    """
    match = new_match(small_game(tmp_path, body), seed=1)
    match.play("p1 flip 8")
    assert not match.can_undo
