"""Trays: a view's zones, measured and packed into rows at the largest size of card that fits."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game import Counter, Zone
from game.core.cards import FACE_DOWN
from scenes.cards.pieces import CARD_SHAPE
from scenes.render import fonts, text, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas

_WIDEST_BACK = 66
_GAP = 10
_LABEL, _SMALL = theme.HEADING.sized(20).inked(theme.GOLD), theme.SMALL.sized(18)
_CAPTION, _NOTE = _SMALL.inked(theme.PARCHMENT), theme.ASIDE.sized(19)
_LEADING = 22
_SIDE_BY_SIDE = 6
"""A longer row of cards overlaps, unless it has captions. So does a row of backs in the middle."""


def figures(counters: Sequence[Counter], width: float) -> list[text.Line]:
    value = theme.LABEL.inked(theme.GOLD)
    phrases = [((f"{each.label} ", _SMALL), (f"{each.value}  ", value)) for each in counters]
    return text.wrapped_whole(phrases, width) if phrases else []


class Tray:
    """One zone, with its label above its cards, and its captions, counters and note below them."""

    def __init__(
        self,
        zone: Zone,
        counters: Sequence[Counter],
        card: float,
        widest: float,
        framed: bool,
        words_width: float = 280,
    ) -> None:
        self.zone, self.framed = zone, framed
        counters = [each for each in counters if each.zone == zone.key]
        self._pad, self._head = (12, 28 + 10 * zone.pile) if framed else (0, _LEADING * bool(zone.label))
        self._count = count = 1 if zone.pile else max(1, len(zone.cards))
        room, wordiest = widest - 2 * self._pad, max((fonts.width_of(it, _CAPTION) for it in zone.captions), default=0)
        backs = set(zone.cards) == {FACE_DOWN} and not (zone.owner or wordiest)
        card = min(card, _WIDEST_BACK) if backs or zone.pile else card
        if wordiest:
            self._card = min(card, room / count - 4)
            self._step = min(max(card, min(wordiest, 112), wordiest * 0.58) + 6, room / count)
            self._row = self._step * count
        else:
            long = count > _SIDE_BY_SIDE
            self._card = card = min(card, room / (1 + (0.3 if long else 0.75) * (count - 1)))
            self._step = min(card * 0.6 if long or backs else card + 6, (room - card) / max(1, count - 1))
            self._row = card + self._step * (count - 1) + 20 * zone.pile
        words = [fonts.width_of(zone.note, _NOTE), *map(text.line_width, figures(counters, room))]
        self.label_width = fonts.width_of(zone.label, _LABEL if framed else _SMALL) + 2
        inner = min(room, max(self._row, self.label_width, min(max(words) + 2, words_width)))
        self._captions = _LEADING * (bool(wordiest) + (wordiest > self._step and framed))
        self._foot = [*figures(counters, inner), *(text.wrapped(((zone.note, _NOTE),), inner) if zone.note else ())]
        self.width = inner + 2 * self._pad
        self.height = self._head + self._card * CARD_SHAPE + self._captions + _LEADING * len(self._foot) + 2 * self._pad

    def draw(self, canvas: Canvas, frame: FRect, rim: str | None) -> list[FRect]:
        """Draw all but the cards, and return where each of them goes."""
        inner, zone = frame.inflate(-2 * self._pad, -2 * self._pad), self.zone
        if self.framed:
            canvas.plate(frame, theme.faded(theme.PANEL, 0.95), rim or theme.faded(theme.BRASS, 0.45))
        style = _LABEL if self.framed else _SMALL
        canvas.text(zone.label, style, (inner.centerx, inner.top - 4), "midtop", inner.width, most=style.size)
        first, top = inner.centerx - self._step * (self._count - 1) / 2, inner.top + self._head
        size = (self._card, self._card * CARD_SHAPE)
        places = [box(size, "midtop", (first + self._step * index, top)) for index in range(self._count)]
        below = places[0].bottom + 3
        for caption, place in zip(zone.captions, places, strict=False):
            room = box((self._step - 2, self._captions + 2), "midtop", (place.centerx, below))
            canvas.fit(caption, _CAPTION, room, centred=True)
        for index, line in enumerate(self._foot):
            canvas.line(line, (inner.centerx - text.line_width(line) / 2, below + self._captions + _LEADING * index))
        return places


class Packing(NamedTuple):
    rows: list[list[Tray]]

    @property
    def height(self) -> float:
        return sum(max(tray.height for tray in row) + _GAP for row in self.rows) - _GAP * bool(self.rows)

    def placed(self, room: FRect) -> Iterator[tuple[Tray, FRect]]:
        """In the middle of `room`, with the trays of a row all as tall as each other."""
        y = max(room.top, room.centery - self.height / 2)
        for row in self.rows:
            x, height = room.centerx - _width(row) / 2, max(tray.height for tray in row)
            for tray in row:
                yield tray, FRect(x, y, tray.width, height)
                x += tray.width + _GAP
            y += height + _GAP


def pack(zones: Sequence[Zone], counters: Sequence[Counter], room: FRect, framed: bool = True) -> Packing:
    """Framed trays fill rows in order, and a seat's bare ones share one. If nothing fits, it gives the least tall."""
    tried = []
    for packing in (_in_the_middle if framed else _at_a_seat)(zones, counters, room.width):
        if packing.height <= room.height:
            return packing
        tried.append(packing)
    return min(tried, key=lambda packing: packing.height)


def _in_the_middle(zones: Sequence[Zone], counters: Sequence[Counter], width: float) -> Iterator[Packing]:
    """From the best to the most cramped. Where there is room, a row ends with its piles."""
    for card, words_width in product((124, 104, 88, 76, 66, 58, 50, 42), (280, 190)):
        trays = [Tray(zone, counters, card, width, True, words_width) for zone in zones]
        for piles_apart in (True, False):
            rows: list[list[Tray]] = []
            for tray in trays:
                after_piles = piles_apart and rows and rows[-1][-1].zone.pile and not tray.zone.pile
                if not rows or after_piles or _width([*rows[-1], tray]) > width + 1:
                    rows.append([])
                rows[-1].append(tray)
            yield Packing(rows)


def _at_a_seat(zones: Sequence[Zone], counters: Sequence[Counter], width: float) -> Iterator[Packing]:
    """Each gives up width in proportion to what it can spare. Cards with captions cannot overlap, so spare less."""
    for card in (66, 58, 50):
        trays = [Tray(zone, counters, card, width, False) for zone in zones]
        spare = [(tray.width - tray.label_width * 0.85) / (3 if any(tray.zone.captions) else 1) for tray in trays]
        excess = max(0, _width(trays) - width)
        widths = [max(48, tray.width - excess * each / sum(spare)) for tray, each in zip(trays, spare, strict=True)]
        row = [Tray(zone, counters, card, each, False) for zone, each in zip(zones, widths, strict=True)]
        yield Packing([row] if row else [])


def _width(row: Sequence[Tray]) -> float:
    return sum(tray.width + _GAP for tray in row) - _GAP
