"""Putting cards at the bottom of a pile: from another pile, from its own top, or from a hand."""

from game.free.arranging import check_place, check_thick
from game.free.hands import check_slot
from game.free.state import Copy, Free, Gestures, refusal

actions = Gestures()


def _slide_under(free: Free, seat: str, cards: list[Copy], under: int) -> None:
    """Under a face-down card they turn face down too, or a deck would deal one of them face up."""
    pile = free.pile(under)
    pile.cards[:0] = [card.face_down() for card in cards] if pile.cards[0].lies == "down" else cards
    free.tell("bottom", **free.who(seat), count=len(cards))


def check_card(free: Free, seat: str, pile: int, place: int, under: int) -> None:
    check_place(free, seat, pile, place)
    free.pile(under)
    if pile == under:
        check_thick(free, seat, pile)


@actions.gesture("bottom", check_card)
def bottom(free: Free, seat: str, pile: int, place: int, under: int) -> None:
    fanned = free.pile(under).fanned
    _slide_under(free, seat, free.lift(free.pile(pile), place - 1), under)
    free.pile(under).fanned = fanned


def check_piles(free: Free, seat: str, under: int, *piles: int) -> None:
    free.pile(under)
    free.chosen_piles(piles)
    if under in piles:
        raise refusal("free.bottom")


@actions.gesture("stack-under", check_piles)
def stack_under(free: Free, seat: str, under: int, *piles: int) -> None:
    cards = [card for pile in free.chosen_piles(piles) for card in free.lift(pile, 0, pile.count)]
    _slide_under(free, seat, cards, under)


def check_held(free: Free, seat: str, hand: str, slot: int, under: int) -> None:
    check_slot(free, hand, slot)
    free.pile(under)


@actions.gesture("play-under", check_held)
def play_under(free: Free, seat: str, hand: str, slot: int, under: int) -> None:
    """It stays face down, whatever the pile."""
    _slide_under(free, hand, [free.hands[hand].pop(slot - 1)], under)
