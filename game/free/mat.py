"""The mat: the table's measures and zones, where a dropped piece lands, and the kinds of token."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Struct

from game.core.own_cards import INCHES

CARD_WIDTH, CARD_HEIGHT = 100, 140
POKER = INCHES["poker"]
AN_INCH = CARD_WIDTH / POKER[0]
CELL_WIDTH, CELL_HEIGHT = CARD_WIDTH + 12, CARD_HEIGHT + 12
LARGEST_MAT = 6000
MOST_ZONES = 500
NEAREST, FURTHEST = -3000, LARGEST_MAT + 3000
"""The table's edges, both across and down."""
_FAN_STEP, _WIDEST_FAN = 32, 1300
_STACKS_WITHIN = 30
Spot = tuple[int, int]
Inches = tuple[float, float]
_Place = Annotated[int, Meta(ge=-(10**6), le=10**6)]
_Length = Annotated[int, Meta(ge=1, le=10**6)]
_Side = Annotated[int, Meta(ge=1, le=LARGEST_MAT)]
LONGEST_NOTE = 160
HIGHEST_CHIP = 999


def cell_for(inches: Inches) -> tuple[int, int]:
    """The room that a card takes in a grid. A small one takes as much as a poker card."""
    across, down = (round(AN_INCH * max(own - usual, 0)) for own, usual in zip(inches, POKER, strict=True))
    return CELL_WIDTH + across, CELL_HEIGHT + down


class Zone(Struct, frozen=True):
    """A region of a layout. A "pile" holds one pile, a "grid" as many as fit, and an "area" is only drawn."""

    name: Annotated[str, Meta(max_length=80)]
    kind: Literal["pile", "grid", "area"]
    x: _Place
    y: _Place
    width: _Length
    height: _Length

    def cells(self, inches: Inches = POKER) -> tuple[int, int]:
        """How many cards of this size fit across and down."""
        if self.kind == "pile":
            return 1, 1
        width, height = cell_for(inches)
        return max(1, self.width // width), max(1, self.height // height)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def cell_at(self, x: float, y: float, inches: Inches = POKER) -> Spot:
        across, down = self.cells(inches)
        width, height = self.width / across, self.height / down
        column, row = (x - self.x) // width, (y - self.y) // height
        return round(self.x + (column + 0.5) * width), round(self.y + (row + 0.5) * height)


class Mat(Struct, frozen=True):
    """A layout, in the pixels of its map. With no `file`, it is the bare table."""

    file: str = ""
    width: _Side = 1476
    height: _Side = 618
    zones: Annotated[tuple[Zone, ...], Meta(max_length=MOST_ZONES)] = ()

    def snapped(self, x: int, y: int, inches: Inches = POKER) -> Spot:
        """Where zones overlap, the smallest takes the card."""
        zones = [zone for zone in self.zones if zone.kind != "area" and zone.holds(x, y)]
        return min(zones, key=lambda zone: zone.width * zone.height).cell_at(x, y, inches) if zones else (x, y)


class Lying(Protocol):
    """A pile, as both the rules and a view know it."""

    @property
    def id(self) -> int: ...
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def level(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def fanned(self) -> bool: ...
    @property
    def count(self) -> int: ...


class Rider(Protocol):
    """A token, as both the rules and a view know it."""

    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def kind(self) -> str: ...


R = TypeVar("R", bound=Rider)
L = TypeVar("L", bound=Lying)


class Landing(NamedTuple):
    x: int
    y: int
    onto: int | None
    """The pile that it joins."""


def on_table(x: float, y: float) -> Spot:
    return round(max(NEAREST, min(x, FURTHEST))), round(max(NEAREST, min(y, FURTHEST)))


def fan_offset(pile: Lying, index: int) -> tuple[float, float]:
    """From a pile's place to the middle of one of its cards, counting from the bottom."""
    if not pile.fanned:
        return 0, 0
    along, angle = index * min(_FAN_STEP, _WIDEST_FAN / pile.count), math.radians(pile.turn)
    return along * math.cos(angle), along * math.sin(angle)


def landing(mat: Mat, piles: Iterable[Lying], x: int, y: int, inches: Inches = POKER) -> Landing:
    """A card dropped nearly square on a pile, or anywhere along a fan, joins it."""
    x, y = on_table(*mat.snapped(x, y, inches))
    under = [
        pile
        for pile in piles
        if (abs(pile.x - x) <= _STACKS_WITHIN >= abs(pile.y - y)) or (pile.fanned and _along_fan(pile, x, y))
    ]
    top = max(under, key=lambda pile: pile.level, default=None)
    return Landing(top.x, top.y, top.id) if top else Landing(x, y, None)


def turned(across: float, down: float, degrees: float) -> tuple[float, float]:
    """An offset, turned clockwise."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return across * cosine - down * sine, across * sine + down * cosine


def place_under(pile: Lying, inches: Inches, x: int, y: int) -> int:
    """Which of a pile's cards is uppermost at a spot, from 1 at the bottom, or 0 if none is there."""
    for index in reversed(range(pile.count)) if pile.fanned else (pile.count - 1,):
        right, below = fan_offset(pile, index)
        across, down = turned(x - pile.x - right, y - pile.y - below, -pile.turn)
        if abs(across) <= inches[0] * AN_INCH / 2 and abs(down) <= inches[1] * AN_INCH / 2:
            return index + 1
    return 0


def riders(
    tokens: Iterable[R], piles: Sequence[L], carriers: Sequence[L], inches_of: Callable[[L], Inches], place: int = 0
) -> list[R]:
    """The tokens whose middles lie on the `carriers`, or on the card at one `place`, with no other pile between."""

    def top_under(token: R, among: Sequence[L]) -> L | None:
        x, y = token.x, token.y
        near = (pile for pile in among if pile.fanned or abs(x - pile.x) < CARD_HEIGHT > abs(y - pile.y))
        under = (pile for pile in near if place_under(pile, inches_of(pile), x, y))
        return max(under, key=lambda pile: pile.level, default=None)

    def rides(token: R) -> bool:
        top = top_under(token, carriers)
        if top is None or top is not top_under(token, piles):
            return False
        return place in (0, place_under(top, inches_of(top), token.x, token.y))

    return [token for token in tokens if token.kind != "note" and rides(token)]


def clear_spot(taken: Iterable[Spot], x: int, y: int) -> Spot:
    """The nearest place to this one with room for a card, or the place itself on a crowded table."""
    near = [spot for spot in taken if abs(spot[0] - x) < 6 * CELL_WIDTH and abs(spot[1] - y) < 3 * CELL_HEIGHT]
    steps = sorted(
        ((across, down) for across in range(-4, 5) for down in (0, 1, -1)),
        key=lambda step: (abs(step[0]) + 3 * abs(step[1]), -step[0]),
    )
    for across, down in steps:
        spot = on_table(x + across * (CELL_WIDTH + 12), y + down * (CELL_HEIGHT + 24))
        if not any(abs(spot[0] - a) < CARD_WIDTH and abs(spot[1] - b) < CARD_HEIGHT for a, b in near):
            return spot
    return on_table(x, y)


def _along_fan(pile: Lying, x: int, y: int) -> bool:
    offsets = (fan_offset(pile, index) for index in range(pile.count))
    return any(math.hypot(pile.x + across - x, pile.y + down - y) <= _STACKS_WITHIN * 1.5 for across, down in offsets)


class Kind(NamedTuple):
    family: str
    name: str
    value: int = 0
    """What a chip starts at, or how many faces a die has."""


KINDS = {
    **{f"d{faces}": Kind("die", f"d{faces}", faces) for faces in (4, 6, 8, 10, 12, 20)},
    **{
        f"chip-{colour}": Kind("chip", f"{colour} chip", value)
        for colour, value in (("white", 1), ("red", 5), ("blue", 10), ("green", 25), ("black", 100))
    },
    **{f"pawn-{number}": Kind("pawn", f"pawn {number}", number) for number in range(1, 6)},
    **{name: Kind("marker", f"{name} marker") for name in ("time", "danger", "wound", "lead", "tick", "cross")},
    "note": Kind("note", "note"),
}
