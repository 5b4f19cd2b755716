"""A designer's cards on the free table: their sizes, their backs, and the close-up."""

import time

import pygame
import pytest

from game.free.decks import Deck
from game.free.pieces import Hidden
from scenes.app import open_unseen
from scenes.free.piece_cache import PieceCache
from scenes.free.shapes import body_of
from scenes.render import pacing
from tests.game.free.rig import counts, table
from tests.scenes.cards.kit import card, near, picture
from tests.scenes.free.player import Player


@pytest.fixture
def me():
    open_unseen()
    return Player()


def laid(cards, *moves):
    return table(*moves, decks=[Deck("Mine", own=tuple(cards))])


def blue_area(me):
    return pygame.mask.from_threshold(me.picture(), "blue", (12, 12, 12)).count()


def point_at(me, spot):
    me.post(pygame.MOUSEMOTION, pos=me.manager.to_pixels(spot))
    me.wait(1)


@pytest.mark.parametrize(
    ("size", "measures"), [("bridge", (90, 140)), ("tarot", (110, 190)), ("mini", (70, 100)), ("square", (100, 100))]
)
def test_cards_lie_at_their_size_and_are_picked_and_stacked_by_it(me, size, measures):
    match = me.sit(laid([card(Name="Oar", size=size)] * 10, "spread 1 9"))
    bodies = [body_of(piece) for piece in match.view().pieces.values()]
    assert all(body.size == pytest.approx(measures) and len(body.collidelistall(bodies)) == 1 for body in bodies)
    x, y = bodies[0].midtop
    assert [bool(me.controller.felt.at(me.controller.camera.to_screen(x, y + by))) for by in (3, -3)] == [True, False]
    me.drag(me.at(2), me.at(3))
    assert counts(match)[-1] == 2


def test_a_face_down_card_shows_its_own_back_and_nothing_else(me):
    back, seen = picture("blue"), []
    for face in (card(Name="Oar", back=back), card(Name="Sail", Cost=3, image=picture("red"), back=back)):
        match = me.sit(laid([face]))
        assert match.view().pieces[1].cards == (Hidden(back),)
        point_at(me, me.at(1))
        seen.append(me.pixels())
    assert seen[0] == seen[1] and near(me.picture().get_at(me.manager.to_pixels(me.at(1))), "blue")


@pytest.mark.parametrize("where", ["table", "hand", "search"])
def test_pointing_at_a_card_shows_it_large(me, where):
    cards = [card(Name="Oar", image=picture("blue"), whole_face=True)] * 2
    me.sit(laid(cards, *{"table": ["flip 1"], "hand": ["take 1 2 p1"], "search": []}[where]))
    if where == "hand":
        me.peek("p1")
    elif where == "search":
        me.use(1, "Search", "Tomas")
        me.lift_curtain()
    me.wait(1)
    assert blue_area(me) < 15_000
    if where == "search":
        point_at(me, next(button for button in me.scene.buttons if button.means == ("keep", 1)).rect.center)
    else:
        point_at(me, me.at(1) if where == "table" else me.card("p1", 1))
    assert blue_area(me) > 50_000


def test_in_a_window_a_stand_in_shows_until_the_picture_is_decoded(me):
    piece = laid([card(image=picture("#0000fe"), whole_face=True)], "flip 1").view().pieces[1]
    cache = PieceCache()

    def middle():
        ((face, _, _),) = cache.of(piece)
        return face.get_at(face.get_rect().center)

    with pacing.frame(1):
        cache._allowance = 0
        assert not near(middle(), "blue")
        assert any(cache.catch_up() or time.sleep(0.01) for _ in range(1000))
        assert near(middle(), "blue")


def test_a_long_fan_keeps_only_the_strips_that_show(me):
    cards = [card(Name="Oar")] * 60
    *covered, top, _badge = PieceCache().of(laid(cards, "flip 1", "fan 1").view().pieces[1])
    assert len(covered) == 59 and covered[0][0].width < top[0].width / 2
