"""Trays: a view's zones, measured and packed into rows at the largest size of card that fits."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from pygame import FRect

from game import Zone
from game.core.cards import FACE_DOWN
from game.core.own_cards import OwnCard
from scenes.render import fonts, text, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait

_OPPOSITE, _SHARED, _COLUMNS, _PLAYED, _OWNED = range(5)
"""The bands of the table, from the top."""
_WIDTHS = (180, 164, 150, 140, 130, 116, 104, 92, 82, 72, 64, 56, 48, 40, 32)
_MOST_ABREAST, _MOST_ROWS_OPPOSITE = 13, 2
_LEAST_APART = 92
"""A hand of cards with words on them shrinks as far as this before they overlap."""
_FAN_ROOM = 2.4
"""Even an empty fan keeps this many widths, so that the table does not shift with every card."""
_GAP, _BETWEEN_CARDS, _BETWEEN_HANDS = 12, 8, 34
_HEAD, _LEADING = 36, 22
_LABEL, _CAPTION = theme.HEADING.sized(19).inked(theme.GOLD), theme.SMALL.sized(18).inked(theme.PARCHMENT)
_SHADE = theme.faded(theme.INK, 0.82)
_CORNER, _TOP_EDGE, _SLIVER = 0.22, 0.32, 0.1
"""How much of a covered card must show, in its widths: enough for its rank, or only that it is there."""


class Shown(NamedTuple):
    """A zone as the table shows it."""

    zone: Zone
    label: str
    shape: float
    """The height of its cards, in widths."""
    note: str = ""
    in_hand: bool = False
    """Whether cards with words on them may overlap, since whoever holds them can look through them."""
    nearest: bool = False
    """Whether its owner sits at the near side of the table."""

    @property
    def is_column(self) -> bool:
        return bool(self.zone.group) and not (self.zone.pile or self.zone.player)


class Tray:
    """One zone, with its label above its cards, and its captions and note below them."""

    def __init__(self, shown: Shown, card: float, room: tuple[float, float], wraps: bool = True) -> None:
        zone = shown.zone
        self.shown, self._size = shown, (card, card * shown.shape)
        self._count = 1 if zone.pile else max(1, len(zone.cards))
        self._head = _HEAD * bool(shown.label)
        self._captions = 2 * _LEADING * any(zone.captions)
        self._across, self._step, self._down = self._count, 0.0, self._size[1] + _BETWEEN_CARDS
        spoken = (word for caption in zone.captions for word in caption.split())
        self._longest_word = max((fonts.width_of(word, _CAPTION) for word in spoken), default=0)
        self.legible = True
        """Whether enough of each card shows."""
        if shown.is_column:
            self._cascade(room[1])
        elif self._count > 1:
            self._spread(room[0], wraps)
        self.legible &= card <= room[0]
        self.hides_words = self._across > 1 and self._step < card and any(isinstance(it, OwnCard) for it in zone.cards)
        self._row = card + self._step * (self._across - 1)
        label = fonts.width_of(shown.label, _LABEL) + 26 + 30 * bool(zone.player or zone.owner)
        words = max(
            min(label, max(card * 1.5, 110 if zone.player else 230)) * bool(shown.label),
            min(fonts.width_of(shown.note, _CAPTION), 200),
        )
        kept = room[0] if shown.in_hand and not zone.pile else card * _FAN_ROOM * (zone.fan and not shown.is_column)
        self.width = min(
            room[0],
            max(self._row + max(10 * zone.pile, self._longest_word - card), kept, words * (not shown.is_column)),
        )
        self._foot = text.height_of(shown.note, _CAPTION, self.width) + 6 if shown.note else 0
        self._cards_high = self._size[1] + self._down * (math.ceil(self._count / self._across) - 1)
        self.height = self._head + self._cards_high + self._captions + self._foot + 8 * zone.pile

    def _cascade(self, height: float) -> None:
        card, tall = self._size
        spare = (height - self._head - tall) / max(1, self._count - 1)
        self._across, self._down = 1, max(card * _SLIVER, min(card * 0.46, spare))
        self.legible = self._count < 2 or self._down >= card * _TOP_EDGE

    def _spread(self, width: float, wraps: bool) -> None:
        zone, card = self.shown.zone, self._size[0]
        apart, backs = max(card, self._longest_word) + _BETWEEN_CARDS, set(zone.cards) == {FACE_DOWN}
        worded = any(zone.captions) or any(isinstance(each, OwnCard) for each in zone.cards)
        if backs and not worded:
            wanted, least = card * (0.8 if self.shown.in_hand else 0.34), min(card * 0.15, card / self._count)
        elif zone.fan:
            wanted, least = card * (0.62 if worded else 0.42), card * (_SLIVER if worded else _CORNER)
        else:
            wanted, least = apart, apart if worded and not self.shown.in_hand else card * _CORNER * (1 + 2 * worded)
        if wraps and not zone.fan and not backs:
            lines = math.ceil(self._count / max(1, 1 + (width - card) // least))
            self._across = math.ceil(self._count / lines)
        self._step = max(0, min(wanted, (width - card) / max(1, self._across - 1)))
        self.legible = self._step >= least - 0.01 or self._across == 1

    def draw(self, canvas: Canvas, frame: FRect) -> list[FRect]:
        """Draw all but the cards, and return where each of them goes."""
        shown, left = self.shown, frame.centerx - self._row / 2
        self._draw_label(canvas, frame)
        corners = (divmod(index, self._across) for index in range(self._count))
        top = frame.top + self._head
        places = [FRect((left + self._step * across, top + self._down * down), self._size) for down, across in corners]
        below = top + self._cards_high + 4
        if self._captions or self._foot:
            width = min(frame.width, max(self._row, self._longest_word, fonts.width_of(shown.note, _CAPTION))) + 12
            canvas.plate(box((width, self._captions + self._foot), "midtop", (frame.centerx, below)), _SHADE, radius=8)
        for caption, place in zip(shown.zone.captions, places, strict=False):
            room = box(
                (max(self._step, self._size[0], self._longest_word + 2), self._captions),
                "midtop",
                (place.centerx, below),
            )
            canvas.fit(caption, _CAPTION, room, "middle", centred=True)
        canvas.paragraph(shown.note, _CAPTION, (frame.left, below + self._captions), frame.width, centred=True)
        return places

    def _draw_label(self, canvas: Canvas, frame: FRect) -> None:
        if not (label := self.shown.label):
            return
        seat = self.shown.zone.player or self.shown.zone.owner
        lead = 28 * bool(seat)
        width = min(frame.width + 8, fonts.width_of(label, _LABEL) + 26 + lead)
        if self.shown.is_column and fonts.width_of(label, _LABEL) * 0.85 > width - 16 - lead:
            label, width = label.rpartition(" ")[2], 44 + lead
        plate = box((width, 28), "midtop", (frame.centerx, frame.top))
        canvas.plate(plate, _SHADE, theme.faded(theme.BRASS, 0.5), 14, 1)
        if seat:
            draw_portrait(canvas, seat, (plate.left + 15, plate.centery), 32)
        at = (plate.centerx + lead / 2, plate.centery)
        canvas.text(label, _LABEL, at, "center", width - 12 - lead, most=_LABEL.size)


class Packing(NamedTuple):
    rows: list[list[Tray]]

    @property
    def height(self) -> float:
        return sum(max(tray.height for tray in row) + _GAP for row in self.rows) - _GAP * bool(self.rows)

    def placed(self, room: FRect) -> Iterator[tuple[Tray, FRect]]:
        """Columns hang from the top of `room`, since they grow. Anything else lies in its middle."""
        hanging = any(tray.shown.is_column and not tray.shown.zone.owner for row in self.rows for tray in row)
        spare = 0 if hanging else max(0, room.height - self.height)
        between = min(24, spare / (len(self.rows) + 1))
        y = room.top + (spare - between * (len(self.rows) - 1)) / 2
        for row in self.rows:
            gap = _GAP + max(0, min(26, (room.width - _width(row)) / len(row)))
            x = room.centerx - (_width(row) + (gap - _GAP) * (len(row) - 1)) / 2
            for tray in row:
                yield tray, FRect(x, y, tray.width, tray.height)
                x += tray.width + gap
            y += max(tray.height for tray in row) + _GAP + between


def pack(zones: Sequence[Shown], room: FRect, one_row: bool = False) -> Packing:
    """The zones fill rows in order, with the largest cards that fit. If none do, it gives the least tall."""
    tried = []
    for packing in (_hands(zones, room) if one_row else _tables(zones, room)) if zones else ():
        fits = all(_width(row) <= room.width + 1 and all(tray.legible for tray in row) for row in packing.rows)
        if fits and packing.height <= room.height:
            return packing
        tried.append(packing)
    return min(tried, key=lambda it: (max(map(_width, it.rows)) > room.width + 1, it.height), default=Packing([]))


def _hands(zones: Sequence[Shown], room: FRect) -> Iterator[Packing]:
    large = (_in_one_row(zones, card, room) for card in _WIDTHS if card >= _LEAST_APART)
    yield from (each for each in large if not any(tray.hides_words for tray in each.rows[0]))
    yield from (_in_one_row(zones, card, room) for card in _WIDTHS)


def _tables(zones: Sequence[Shown], room: FRect) -> Iterator[Packing]:
    """A group is split only if it fits in no other way."""
    for abreast, card, share in product((_MOST_ABREAST, 1), _WIDTHS, (1, 1 / 2, 1 / 3)):
        yield _in_rows(zones, card, room, share, abreast)


def _in_rows(zones: Sequence[Shown], card: float, room: FRect, share: float, abreast: int) -> Packing:
    """No zone is wider than its `share` of the room. Each band begins a row, and a player's zones stay together."""
    rows: list[list[Tray]] = []
    width = (room.width + _GAP) * share - _GAP
    owners = [each.zone.owner for each in zones if each.zone.owner]
    several = len(owners) > len({*owners})
    facing = several or len(owners) == len(zones)
    one_each = several and len({*owners}) <= _MOST_ROWS_OPPOSITE + 1
    owned = _aligned([Tray(it, card, (width, card * 3), wraps=share == 1) for it in zones if it.zone.owner])
    ordered = sorted(zones, key=lambda it: (_band(it, facing), it.zone.owner or ""))
    for band, members in groupby(ordered, lambda it: _band(it, facing)):
        height = room.height - Packing(rows).height - _GAP if band == _COLUMNS else card * 3
        rows.append([])
        for _, group in groupby(members, lambda it: it.zone.owner or it.zone.group or it.zone.key):
            trays = [owned.get(it.zone.key) or Tray(it, card, (width, height), wraps=share == 1) for it in group]
            if rows[-1] and one_each and band == _OPPOSITE:
                rows.append([])
            for piece in [trays] if len(trays) <= abreast else [[tray] for tray in trays]:
                if rows[-1] and _width([*rows[-1], *piece]) > room.width + 1:
                    rows.append([])
                rows[-1] += piece
    return Packing(rows)


def _aligned(trays: Sequence[Tray]) -> dict[str, Tray]:
    """By key. Where players have several zones, each is as wide as its like, so that they stand in columns."""
    names = {tray: tray.shown.zone.key.partition(".")[0] for tray in trays}
    if len({*names.values()}) > 1:
        for tray in trays:
            tray.width = max(each.width for each in trays if names[each] == names[tray])
    return {tray.shown.zone.key: tray for tray in trays}


def _band(shown: Shown, facing: bool) -> int:
    if shown.zone.owner:
        return _OPPOSITE if facing and not shown.nearest else _OWNED
    if shown.zone.player:
        return _PLAYED
    return _COLUMNS if shown.is_column else _SHARED


def _in_one_row(zones: Sequence[Shown], card: float, room: FRect) -> Packing:
    """Piles are smaller, and the rest share what they leave."""
    piles = {each.zone.key: Tray(each, card * 0.66, room.size) for each in zones if each.zone.pile}
    left = room.width - sum(each.width + _GAP for each in piles.values())
    hands = max(1, len(zones) - len(piles))
    size = (max(card, (left - _BETWEEN_HANDS * (hands - 1)) / hands), room.height)
    return Packing([[piles.get(each.zone.key) or Tray(each, card, size, wraps=False) for each in zones]])


def _width(row: Sequence[Tray]) -> float:
    return sum(tray.width + _GAP for tray in row) - _GAP * bool(row)
