"""Under any gestures no card is lost, no secret shows, and undo and saves restore."""

from collections import Counter
from random import Random

import msgspec
import pytest

from game import Move, Refused, load_match
from game.arbiter.autosave import Autosave
from game.free.pieces import Hidden
from tests.game.free.rig import DECK, SAVE, counts, disguised, every_card, played, random_move, table


def walk(seed, steps, *opening):
    """Yields the match and its state before each move, after each move that was taken."""
    rng, match = Random(seed), table(*opening, players=3, seed=seed, decks=["decktet", DECK])
    for _ in range(steps):
        before, move = msgspec.json.encode(match._state), random_move(match, rng)
        try:
            match.play(move)
        except Refused:
            assert msgspec.json.encode(match._state) == before
        else:
            yield match, before, move


def test_no_card_is_ever_lost_or_doubled():
    box, verbs = every_card(table(decks=["decktet", DECK])), Counter()
    for seed in range(3):
        for match, _, move in walk(seed, 500):
            verbs[move.verb] += 1
            assert every_card(match) == box
            assert all(pile.cards for pile in match._state.piles())
    assert len(verbs) >= 21


def test_undo_restores_and_never_hides_a_face_that_has_come_into_sight():
    def known(match):
        views = [match.view(seat) for seat in match.seats]
        cards = [card for piece in views[0].pieces.values() for card in piece.cards[0 if piece.fanned else -1 :]]
        cards += [card for view in views for card in (*view.hand(view.viewer), *view.found)]
        return {card for card in cards if not isinstance(card, Hidden)}

    undone, seen = 0, set()
    for match, before, _ in walk(7, 400):
        if match.can_undo:
            assert known(match) <= seen
            match.undo()
            assert msgspec.json.encode(match._state) == before
            match.redo()
            undone += 1
        seen |= known(match)
    assert undone > 50


@pytest.mark.parametrize("viewer", [None, "p1"])
def test_changing_what_a_viewer_cannot_know_changes_nothing_in_their_view(viewer, tmp_path):
    changed = 0
    for match, *_ in walk(3, 50, "deal 1 4 p1 p2", "flip 2"):
        match.save(tmp_path / "a.taletop")
        twin = disguised(load_match(tmp_path / "a.taletop"), viewer, Random(0))
        assert twin.view(viewer) == match.view(viewer)
        changed += twin.view("p2") != match.view("p2")
    assert changed


def test_two_shuffles_look_the_same_and_read_the_same():
    moves = ("shuffle 1", "deal 1 3 p1 p2", "play p2 1 down 900 0", "p2 search 1", "p2 keep 4", "p2 done", "fan 1")
    one, other = table(*moves, seed=1), table(*moves, seed=2)
    assert (one.view(), one.chronicle()) == (other.view(), other.chronicle())
    assert one.chronicle("p2") != other.chronicle("p2")


def test_an_autosave_at_any_move_opens_as_the_same_table(tmp_path):
    autosave = None
    for match, *_ in walk(5, 80):
        autosave = autosave or Autosave(match, tmp_path / "a.taletop")
        autosave.update()
        assert load_match(autosave.path)._state == match._state


@pytest.mark.parametrize("move", ["move 0 -70 500", "move 112 0 500", "draw 1 40 -500 0", "flip 500", "remove 500"])
def test_a_move_among_a_thousand_cards_writes_little(move):
    match = table(decks=["standard"] * 20)
    match.play(Move("table", "stack", tuple(range(1, 21))))
    played(match, "spread 1 1000", move)
    assert len(msgspec.json.encode(match._settled().entries[-1])) < 3000


def test_the_first_save_opens_with_its_own_deck_and_zones_and_plays_on():
    match = load_match(SAVE)
    view = match.view("p2")
    assert ([seat.name for seat in view.seats], counts(match)) == (["Ana", "Zoë"], [1, 4, 17, 41])
    assert [zone.name for zone in view.mat.zones] == ["Deck", "Row"]
    assert {card.name for card in view.hand("p2")} <= {"Scout", "Café", "The Long Night", "Gold"}
    assert [piece.text for piece in view.pieces.values() if piece.text] == ["First to ten"]
    match.undo()
    assert counts(played(match, "gather")) == [24, 45]
