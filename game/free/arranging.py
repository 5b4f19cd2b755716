"""Gestures that move, turn, stack and divide pieces. A card's `place` in a pile counts from 1 at the bottom."""

import math
from collections.abc import Iterable

from game.core.own_cards import INCHES, OwnCard
from game.free.mat import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CELL_HEIGHT,
    CELL_WIDTH,
    FURTHEST,
    NEAREST,
    cell_for,
    fan_offset,
    on_table,
    riders,
    turned,
)
from game.free.state import Free, Gestures, Pile, Token, refusal

actions = Gestures()


def check_place(free: Free, seat: str, pile: int, place: int, *rest: object) -> None:
    count = free.pile(pile).count
    if not 1 <= place <= count:
        raise refusal("free.count.place", count=count, given=place)


def check_thick(free: Free, seat: str, *piles: int) -> None:
    if any(pile.count < 2 for pile in free.chosen_piles(piles)):
        raise refusal("free.single")


@actions.gesture("move", lambda free, seat, across, down, *pieces: free.chosen(pieces))
def move(free: Free, seat: str, across: int, down: int, *pieces: int) -> None:
    """One pile snaps and stacks. Several pieces keep their arrangement."""
    chosen = free.chosen(pieces)
    piles = [piece for piece in chosen if isinstance(piece, Pile)]
    if piles and len(chosen) == 1:
        _drop_laden(free, piles[0], free.riders(piles), piles[0].x + across, piles[0].y + down)
        return
    _shift([token for token in free.riders(piles) if token.id not in pieces], across, down)
    _shift(chosen, across, down)
    for piece in chosen:
        free.put(piece)


def _shift(pieces: Iterable[Pile | Token], across: float, down: float) -> None:
    for piece in pieces:
        piece.x, piece.y = on_table(piece.x + across, piece.y + down)


def _drop_laden(free: Free, pile: Pile, tokens: list[Token], x: int, y: int) -> None:
    """The tokens go with it, unless it joins another pile. Then they stay where they were."""
    left, top = pile.x, pile.y
    if free.drop(pile, *on_table(x, y)) is pile:
        _shift(tokens, pile.x - left, pile.y - top)


@actions.gesture("draw", check_place)
def draw(free: Free, seat: str, pile: int, place: int, x: int, y: int) -> None:
    """A token on a face-down pile marks the pile, and stays. On any other card it goes with that card."""
    source = free.pile(pile)
    on_deck = source.count > 1 and not source.fanned and source.cards[-1].lies == "down"
    tokens, (across, down) = [] if on_deck else free.riders([source], place), fan_offset(source, place - 1)
    card = free.new_pile(free.lift(source, place - 1), on_table(source.x + across, source.y + down), source.turn)
    _drop_laden(free, card, tokens, x, y)


@actions.gesture("turn-up", lambda free, seat, pile: free.pile(pile))
def turn_up(free: Free, seat: str, pile: int) -> None:
    """The top card goes face up on the right of its pile, onto whatever lies there."""
    source = free.pile(pile)
    (card,) = free.lift(source, source.count - 1)
    x, y = (source.x, source.y + CELL_HEIGHT) if source.fanned else (source.x + CELL_WIDTH + 24, source.y)
    free.drop(free.new_pile([card.turned_over() if card.lies == "down" else card], (x, y)), x, y)


@actions.gesture("flip", lambda free, seat, *piles: free.chosen_piles(piles))
def flip(free: Free, seat: str, *piles: int) -> None:
    for pile in free.chosen_piles(piles):
        pile.cards = [card.turned_over() for card in (pile.cards if pile.fanned else reversed(pile.cards))]
        pile.discards = None


def check_rotation(free: Free, seat: str, degrees: int, *pieces: int) -> None:
    free.chosen(pieces)
    if degrees % 15:
        raise refusal("free.angle", given=degrees)


@actions.gesture("rotate", check_rotation)
def rotate(free: Free, seat: str, degrees: int, *pieces: int) -> None:
    chosen = free.chosen(pieces)
    tokens, piles = [piece for piece in free.pieces() if isinstance(piece, Token)], free.piles()
    laden = [(pile, riders(tokens, piles, [pile], free.inches_of)) for pile in chosen if isinstance(pile, Pile)]
    for pile, carried in laden:
        for token in carried:
            across, down = turned(token.x - pile.x, token.y - pile.y, degrees)
            token.x, token.y = on_table(pile.x + across, pile.y + down)
    for piece in chosen:
        piece.turn = (piece.turn + degrees) % 360


def check_stack(free: Free, seat: str, *piles: int) -> None:
    if len(free.chosen_piles(piles)) < 2:
        raise refusal("free.stack")


@actions.gesture("stack", check_stack)
def stack(free: Free, seat: str, *piles: int) -> None:
    """They are squared up on the lowest of them."""
    base, *others = free.chosen_piles(piles)
    for pile in others:
        base.cards += free.lift(pile, 0, pile.count)
    base.fanned = False
    free.put(base)
    free.tell("stack", **free.who(seat), count=base.count)


def check_split(free: Free, seat: str, pile: int, count: int) -> None:
    check_thick(free, seat, pile)
    most = free.pile(pile).count - 1
    if not 1 <= count <= most:
        raise refusal("free.count.split", most=most, given=count)


@actions.gesture("split", check_split)
def split(free: Free, seat: str, pile: int, count: int) -> None:
    source = free.pile(pile)
    source.fanned = False
    free.put(free.new_pile(free.lift(source, source.count - count, count), free.room_near(source.x, source.y)))
    free.tell("split", **free.who(seat), count=count)


@actions.gesture("shuffle", check_thick)
def shuffle(free: Free, seat: str, *piles: int) -> None:
    """Every card ends face down."""
    for pile in free.chosen_piles(piles):
        pile.cards, pile.fanned = free.chance.shuffle([card.face_down() for card in pile.cards]), False
        pile.discards = None
        free.tell("shuffle", **free.who(seat), count=pile.count)


@actions.gesture("fan", check_thick)
def fan(free: Free, seat: str, *piles: int) -> None:
    """Fan a pile out, or square a fan up."""
    for pile in free.chosen_piles(piles):
        pile.fanned = not pile.fanned
        free.put(pile)


@actions.gesture("spread", check_place)
def spread(free: Free, seat: str, pile: int, count: int) -> None:
    """Deal onto the table, in rows on the right of the pile, and below whatever is in the way."""
    source = free.pile(pile)
    tall = any(isinstance(face := free.face(card), OwnCard) and face.size == "tarot" for card in source.cards[-count:])
    column, row = cell_for(INCHES["tarot"]) if tall else (CELL_WIDTH, CELL_HEIGHT)
    across = min(max(min(count, 8), math.ceil(math.sqrt(count * 2.5))), (FURTHEST - NEAREST) // column)
    row = min(row, (FURTHEST - NEAREST) // math.ceil(count / across))  # the largest decks must overlap
    width, height = across * column, math.ceil(count / across) * row
    left, top = min(source.x + CELL_WIDTH + 24, FURTHEST - width), source.y + CELL_HEIGHT * source.fanned
    for y in sorted(piece.y for piece in free.pieces() if left - CARD_WIDTH < piece.x < left + width):
        if top - CARD_HEIGHT < y < top + height - (CELL_HEIGHT - CARD_HEIGHT):
            top = y + CELL_HEIGHT
    top = min(top, FURTHEST - height)
    for index, card in enumerate(reversed(free.lift(source, source.count - count, count))):
        free.put(free.new_pile([card], (left + index % across * column, top + index // across * row)))
    free.tell("deal.spread", **free.who(seat), count=count)
