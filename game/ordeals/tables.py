"""T13's tables: Reduce, levels, Stakes, range and attack types."""

from bisect import bisect_right
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, cached_property
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from game.core.cards import ACE, FACE_DOWN, JOKER, KING, Card
from game.ordeals.steps import words

Stakes = Literal["high", "medium", "low"]
Terrain = Literal["open", "closed", "confined"]

_VALUES: list[int] = [round(boon * 2 ** (boon ** (1 / 3))) for boon in range(1, 400)]
_PIPS = {rank: rank for rank in range(FACE_DOWN.rank, KING + 1)} | {ACE: 14, JOKER: 15}
_SUIT_ORDER = ("diamonds", "hearts", "clubs", "spades", "red", "black")
_LEVELS = (2, 5, 8, 10, 12, 14, 17, 21, 25, 29, 35)


def value(boon: int) -> int:
    return _VALUES[boon - 1]


@cache
def reduce(number: int) -> int:
    """The largest Boon whose Value fits in `number`. One reduces to a half, which counts as 1 except in a draw."""
    return 1 if number == 1 else bisect_right(_VALUES, number)


def chi_cost(what: str, which: int) -> int:
    """`which` is the level of a wound."""
    return value(which) if what == "wound" else {"rt": 1, "card": 2, "grt": 5}[what]


class Held(Struct, frozen=True, array_like=True, dict=True):
    """A card in a pool. A `half` card is what a score of 1 draws."""

    card: Card
    half: bool = False

    @cached_property
    def pips(self) -> int:
        return _PIPS[self.card.rank] // (1 + self.half)

    @cached_property
    def heals(self) -> bool:
        return self.card.suit == "hearts" or self.card.is_joker

    @cached_property
    def order(self) -> int:
        """Where it sorts in a pool."""
        return self.pips * len(_SUIT_ORDER) + _SUIT_ORDER.index(self.card.suit)


interned = cache(Held)
PIPS, CARD, ORDER = attrgetter("pips"), attrgetter("card"), attrgetter("order")


def total(cards: Iterable[Held]) -> int:
    return sum(map(PIPS, cards))


def pips_of(card: Card) -> int:
    return _PIPS[card.rank]


@cache
def card_for(pips: int, suit: str) -> Card:
    """The nearest card to a difficulty, which the Referee may have taken past any real one."""
    if pips >= 15:
        return Card(JOKER, "red")
    return Card(ACE if pips == 14 else max(2, pips), {"red": "hearts", "black": "clubs"}.get(suit, suit))


def level(pips: int) -> int:
    return bisect_right(_LEVELS, pips)


@cache
def raised(pips: int, levels: int) -> int:
    """A card raised or lowered takes the least pips of its new level."""
    if not levels:
        return int(pips)  # never the argument itself: a bot's cards are ints too, and every match shares this cache
    new = min(level(pips) + levels, len(_LEVELS))
    return _LEVELS[new - 1] if new > 0 else 0


class Hurt(IntEnum):
    NONE = 0
    DISTRACT = 1
    FLESH = 2
    MAIMING = 3
    CRIPPLING = 4
    MORTAL = 5
    CARNAGE = 6

    @cached_property
    def key(self) -> str:
        return self._name_.lower()

    @property
    def word(self) -> str:
        return self.name.title()

    @property
    def phrase(self) -> str:
        return words(f"wound.{self.key}")


class Danger(NamedTuple):
    shift: int
    cap: Hurt
    yields_at: Hurt | None


DANGER: dict[Stakes, Danger] = {
    "high": Danger(0, Hurt.CARNAGE, None),
    "medium": Danger(2, Hurt.CRIPPLING, Hurt.MAIMING),
    "low": Danger(4, Hurt.FLESH, Hurt.FLESH),
}


@cache
def wound(pips: int, stakes: Stakes) -> Hurt:
    return Hurt(max(0, min(level(pips) - DANGER[stakes].shift, DANGER[stakes].cap)))


@cache
def range_cost(metres: int, terrain: Terrain, braced: bool) -> int:
    def floored(number: int) -> int:
        return 0 if number < 2 else reduce(number)

    steady, loose = {
        "open": (floored(floored(metres)), floored(metres)),
        "closed": (floored(metres), metres),
        "confined": (metres, metres),
    }[terrain]
    return steady if braced else max(loose, 2 * steady)


AttackType = Literal["plain", "lecture", "malign", "slash", "pound", "convert", "duck", "ambush", "rip", "gouge"]
COPIES: dict[AttackType, dict[Hurt, int]] = {
    "plain": {},
    "lecture": {Hurt.DISTRACT: 3},
    "malign": {Hurt.DISTRACT: 3},
    "slash": {Hurt.FLESH: 3},
    "pound": {Hurt.MAIMING: 3},
    "convert": {Hurt.CARNAGE: 3},
    "duck": {Hurt.DISTRACT: 2, Hurt.FLESH: 2},
    "ambush": {Hurt.DISTRACT: 2, Hurt.FLESH: 2},
    "rip": {Hurt.MAIMING: 2, Hurt.CRIPPLING: 2},
    "gouge": {Hurt.MORTAL: 2, Hurt.CARNAGE: 2},
}
