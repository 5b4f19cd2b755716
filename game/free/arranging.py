"""Gestures that move, turn, stack and divide pieces. A card's `place` in a pile counts from 1 at the bottom."""

import math

from game.free.mat import CARD_HEIGHT, CARD_WIDTH, CELL_HEIGHT, CELL_WIDTH, FURTHEST, on_table
from game.free.state import Free, Gestures, Pile, refusal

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
    for piece in free.chosen(pieces):
        piece.x, piece.y = on_table(piece.x + across, piece.y + down)
        if isinstance(piece, Pile) and len(pieces) == 1:
            free.drop(piece, piece.x, piece.y)
        else:
            free.put(piece)


@actions.gesture("draw", check_place)
def draw(free: Free, seat: str, pile: int, place: int, x: int, y: int) -> None:
    source = free.pile(pile)
    free.drop(free.new_pile(free.lift(source, place - 1), (x, y), source.turn), x, y)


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


def check_rotation(free: Free, seat: str, degrees: int, *pieces: int) -> None:
    free.chosen(pieces)
    if degrees % 15:
        raise refusal("free.angle", given=degrees)


@actions.gesture("rotate", check_rotation)
def rotate(free: Free, seat: str, degrees: int, *pieces: int) -> None:
    for piece in free.chosen(pieces):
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
    across = max(min(count, 8), math.ceil(math.sqrt(count * 2.5)))
    width, height = across * CELL_WIDTH, math.ceil(count / across) * CELL_HEIGHT
    left, top = min(source.x + CELL_WIDTH + 24, FURTHEST - width), source.y + CELL_HEIGHT * source.fanned
    for y in sorted(piece.y for piece in free.pieces() if left - CARD_WIDTH < piece.x < left + width):
        if top - CARD_HEIGHT < y < top + height - (CELL_HEIGHT - CARD_HEIGHT):
            top = y + CELL_HEIGHT
    top = min(top, FURTHEST - height)
    for index, card in enumerate(reversed(free.lift(source, source.count - count, count))):
        free.put(free.new_pile([card], (left + index % across * CELL_WIDTH, top + index // across * CELL_HEIGHT)))
    free.tell("deal.spread", **free.who(seat), count=count)
