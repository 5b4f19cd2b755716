"""The free table as a phone shows it. However crowded it is, its zones and counters are few."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import asdict

from game.core.cards import FACE_DOWN
from game.core.views import Counter, Zone
from game.free.decks import Face
from game.free.names import piles_named, tokens_named
from game.free.pieces import Piece
from game.free.state import MESSAGES
from game.free.view import FOUND, FreeView, pile_key

MOST_LOOSE, LONGEST_FAN, MOST_FOUND = 30, 13, 60
_label = MESSAGES.label


class Row(NamedTuple):
    """The single cards that lie in one of the layout's zones, from left to right, or in none, oldest first."""

    key: str
    label: str
    cards: list[Piece]


class PhoneView(FreeView, frozen=True, kw_only=True):
    @property
    def zones(self) -> tuple[Zone, ...]:
        return (*_lying(self), *_searched(self.found, self.viewer), *self.hands)

    @property
    def counters(self) -> tuple[Counter, ...]:
        names = tokens_named(self, "die") | tokens_named(self, "chip")
        return tuple(Counter(f"token.{id}", name, self.pieces[id].shows) for id, name in names.items())


def on_a_phone(view: FreeView) -> PhoneView:
    return PhoneView(**asdict(view))


def shows_whole(pile: Piece) -> bool:
    return pile.fanned and pile.count <= LONGEST_FAN


def rows_of(view: FreeView, named: dict[int, str]) -> list[Row]:
    """Of the cards that were last laid."""
    loose = sorted((it for it in view.pieces.values() if it.count == 1 and it.id not in named), key=lambda it: it.level)
    zones = sorted(enumerate(view.mat.zones, 1), key=lambda each: each[1].width * each[1].height)
    rows: dict[tuple[int, str], list[Piece]] = defaultdict(list)
    for card in sorted(loose[-MOST_LOOSE:], key=lambda it: it.id):
        around = ((number, zone.name) for number, zone in zones if zone.name and zone.holds(card.x, card.y))
        rows[next(around, (0, _label("loose")))].append(card)
    for (number, _), cards in rows.items():
        cards.sort(key=lambda it: (it.y, it.x) if number else ())
    return [Row(f"row.{number}", label, rows[number, label]) for number, label in sorted(rows)]


def _lying(view: FreeView) -> list[Zone]:
    named = piles_named(view)
    piles = [(view.pieces[id], name) for id, name in named.items()]
    zones = [Zone(pile_key(it), name, it.faces_shown, pile=not shows_whole(it), backs=it.backs) for it, name in piles]
    for row in rows_of(view, named):
        captions = tuple(_label("sideways") if card.turn % 180 == 90 else "" for card in row.cards)
        cards = tuple(card.faces_shown[0] for card in row.cards)
        backs = tuple(card.backs[0] for card in row.cards)
        zones.append(Zone(row.key, row.label, cards, captions=captions if any(captions) else (), backs=backs))
    if rest := sum(it.count for it in view.pieces.values()) - sum(len(zone.cards) for zone in zones):
        zones.append(Zone("rest", _label("rest"), (FACE_DOWN,) * rest, note=_label("rest.note"), pile=True))
    return zones


def _searched(found: tuple[Face, ...], viewer: str | None) -> list[Zone]:
    """The top of the pile that the viewer is searching, if any."""
    note = _label("found.part", shown=MOST_FOUND, count=len(found)) if found[MOST_FOUND:] else _label("found.whole")
    return (
        [Zone(FOUND, _label("found.top"), found[::-1][:MOST_FOUND], viewer, note=note, private=True)] if found else []
    )
