"""Moves that find their own spot on the table, for somebody who has no pointer to carry a card with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import dist

from game.free import arranging, bottom, hands
from game.free.mat import CARD_HEIGHT, CARD_WIDTH, CELL_HEIGHT, CELL_WIDTH, FURTHEST, Spot, Zone, fan_offset
from game.free.state import Copy, Free, Gestures, Pile, refusal

EVERYBODY, FELT = "everybody", "table"
SIDES = ("up", "down", "under")
_ROW = CELL_HEIGHT + 34
"""With room for a pile's name."""

actions = Gestures()


class _Room:
    """Where a card could lie without covering anything."""

    def __init__(self, free: Free) -> None:
        self._squares: dict[Spot, list[tuple[float, float]]] = defaultdict(list)
        for piece in free.pieces():
            offsets = [(0.0, 0.0)]
            if isinstance(piece, Pile) and piece.fanned:
                offsets = [fan_offset(piece, index) for index in range(piece.count)]
            for across, down in offsets:
                x, y = piece.x + across, piece.y + down
                self._squares[int(x // CARD_WIDTH), int(y // CARD_HEIGHT)].append((x, y))

    def __contains__(self, spot: Spot) -> bool:
        x, y = spot
        around = product((x // CARD_WIDTH + step for step in (0, -1, 1)), (y // CARD_HEIGHT + s for s in (0, -1, 1)))
        near = (other for square in around for other in self._squares.get(square, ()))
        return not any(abs(x - a) < CARD_WIDTH and abs(y - b) < CARD_HEIGHT for a, b in near)


def _cells(zone: Zone) -> Iterator[Spot]:
    """Those within reach of the table, in reading order."""
    across, down = zone.cells()
    for row, column in product(range(min(down, 40)), range(min(across, 54))):
        yield zone.cell_at(zone.x + (column + 0.5) * zone.width / across, zone.y + (row + 0.5) * zone.height / down)


def _clear_felt(free: Free, near: Spot) -> Spot:
    """The nearest room outside every zone: on the mat if there is any, and otherwise below it."""
    mat, room = free.mat, _Room(free)
    columns = range(110, max(111, mat.width - CARD_WIDTH // 2), CELL_WIDTH + 24)
    rows = range(120, max(121, mat.height - CARD_HEIGHT // 2), _ROW)
    on_mat = sorted(product(columns, rows), key=lambda spot: dist(spot, near))
    below = [(x, y) for y in range(rows[-1] + _ROW, FURTHEST, _ROW) for x in columns]

    def in_a_zone(x: int, y: int) -> bool:
        return any(
            -CARD_WIDTH / 2 < x - it.x < it.width + CARD_WIDTH / 2
            and -CARD_HEIGHT / 2 < y - it.y < it.height + CARD_HEIGHT / 2
            for it in mat.zones
        )

    return next((spot for spot in on_mat + below if spot in room and not in_a_zone(*spot)), near)


def _room_in(free: Free, zones: Iterable[Zone]) -> Spot | None:
    room = _Room(free)
    return next((spot for zone in zones for spot in _cells(zone) if spot in room), None)


def _before(free: Free, hand: str) -> Spot:
    """In a zone with the player's name or one for cards in play, or else above their seat."""
    name, seats = free.names[hand].casefold(), [*free.hands]
    own = [zone for zone in free.mat.zones if name in zone.name.casefold().replace("'s", "").split()]
    common = [zone for zone in free.mat.zones if {"play", "played", "trick"} & {*zone.name.casefold().split()}]
    home = round(free.mat.width * (seats.index(hand) + 0.5) / len(seats)), free.mat.height - CARD_HEIGHT
    return _room_in(free, own + common) or _clear_felt(free, home)


@actions.gesture("lay", lambda free, seat, hand, slot, side: hands.check_play(free, seat, hand, slot, side, 0, 0))
def lay(free: Free, seat: str, hand: str, slot: int, side: str) -> None:
    hands.play(free, seat, hand, slot, side, *_before(free, hand))


def _spot_of(free: Free, place: str) -> Pile | Spot:
    """A `place` is a pile's number, or "zone-" and that of one of the layout's zones."""
    if place.isdecimal() and len(place) < 10:
        return free.pile(int(place))
    zones = {f"zone-{number}": zone for number, zone in enumerate(free.mat.zones, 1)}
    if place not in zones:
        raise refusal("free.piece.place", given=place)
    zone = zones[place]
    if spot := next(_cells(zone)) if zone.kind == "pile" else _room_in(free, [zone]):
        return spot
    raise refusal("free.full.zone", zone=zone.name)


def check_put(free: Free, seat: str, hand: str, slot: int, place: str, side: str) -> None:
    hands.check_slot(free, hand, slot)
    _spot_of(free, place)
    if side not in SIDES:
        raise refusal("free.side.put", given=side)


@actions.gesture("put", check_put)
def put(free: Free, seat: str, hand: str, slot: int, place: str, side: str) -> None:
    """Under a place with no pile, it is simply face down."""
    found = _spot_of(free, place)
    if not isinstance(found, Pile):
        hands.play(free, seat, hand, slot, "up" if side == "up" else "down", *found)
    elif side == "under":
        bottom.play_under(free, seat, hand, slot, found.id)
    else:
        card = free.hands[hand].pop(slot - 1)
        found.cards.append(card.turned_over() if side == "up" else card)
        free.put(found)
        free.tell(f"play.{side}", **free.who(hand), side=side)


def _discard(free: Free, card: Copy) -> None:
    """Face up: in the layout's zone for discards, on its deck's discard pile, or as a new one near the deck."""
    card = card.turned_over() if card.lies == "down" else card
    piles = sorted(free.piles(), key=lambda pile: pile.id)
    zones = [zone for zone in free.mat.zones if zone.kind == "pile" and "discard" in zone.name.casefold()]
    deck = next(((it.x, it.y) for it in piles if it.count > 1 and it.cards[-1].lies == "down"), (110, 120))
    if zones:
        spot = next(_cells(zones[min(card.deck, len(zones) - 1)]))
        free.drop(free.new_pile([card], spot), *spot)
    elif pile := next((it for it in piles if it.discards == card.deck), None):
        pile.cards.append(card)
        free.put(pile)
    else:
        pile = free.new_pile([card], _clear_felt(free, deck))
        pile.discards = card.deck
        free.put(pile)


@actions.gesture("discard", lambda free, seat, hand, slot: hands.check_slot(free, hand, slot))
def discard(free: Free, seat: str, hand: str, slot: int) -> None:
    _discard(free, free.hands[hand].pop(slot - 1))
    free.tell("discard", **free.who(hand), count=1)


@actions.gesture("sweep", lambda free, seat, *piles: free.chosen_piles(piles))
def sweep(free: Free, seat: str, *piles: int) -> None:
    """Cards on the table go to the discards."""
    cards = [card for pile in free.chosen_piles(piles) for card in free.lift(pile, 0, pile.count)]
    for card in cards:
        _discard(free, card)
    free.tell("discard", **free.who(seat), count=len(cards))


def _hands_of(free: Free, to: str) -> list[str]:
    return [*free.hands] if to == EVERYBODY else [to]


def check_serve(free: Free, seat: str, pile: int, each: int, to: str) -> None:
    if to == FELT:
        arranging.check_place(free, seat, pile, each)
    else:
        hands.check_deal(free, seat, pile, each, *_hands_of(free, to))


@actions.gesture("serve", check_serve)
def serve(free: Free, seat: str, pile: int, each: int, to: str) -> None:
    """Deal to one hand, to everybody, or onto the table."""
    if to == FELT:
        arranging.spread(free, seat, pile, each)
    else:
        hands.deal(free, seat, pile, each, *_hands_of(free, to))
