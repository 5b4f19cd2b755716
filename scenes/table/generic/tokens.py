"""Counters, drawn as tokens: a number on a coin, or a word on a tag."""

from collections.abc import Sequence

from msgspec import structs
from pygame import FRect, Surface

from game import Counter
from scenes.cards import symbols
from scenes.render import art, fonts, theme
from scenes.render.boxes import Point, square
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface

_LABEL, _WORD = theme.SMALL.inked(theme.PARCHMENT), theme.LABEL.sized(21).inked(theme.GOLD)
_LONGEST_WORDS = 220
_GAP = 6
_COIN = (
    '<circle cx="32" cy="33.5" r="30" fill="#8a5418"/><circle cx="32" cy="31" r="30" fill="#f2b648"/>'
    '<circle cx="32" cy="31" r="25.5" fill="#ffd886" stroke="#b9791f" stroke-width="1.6"/>'
)


@cached_surface
def _coin(size: int) -> Surface:
    return art.svg(_COIN, (size, size), (64, 64))


def _suit_of(counter: Counter) -> str | None:
    name = str(counter.value).lower()
    symbol = symbols.Symbol("suits/hearts", "") if name == "hearts" else symbols.named(name)
    return symbol.drawing if symbol and symbol.drawing.startswith("suits") else None


def is_figure(counter: Counter) -> bool:
    return isinstance(counter.value, int) and -100 < counter.value < 1000


def _width_of(words: str, style: theme.Style) -> float:
    return min(_LONGEST_WORDS, fonts.width_of(words, style) + 1)


def width_of(counter: Counter, size: float) -> float:
    disc = size + _GAP if is_figure(counter) or _suit_of(counter) else 0
    word = 0 if is_figure(counter) else _width_of(str(counter.value), _WORD) + _GAP
    return disc + _width_of(counter.label, _LABEL) + word


def draw(canvas: Canvas, counter: Counter, midleft: Point, size: float) -> None:
    (x, y), value = midleft, str(counter.value)
    centre, suit = (x + size / 2, y), _suit_of(counter)
    if is_figure(counter):
        canvas.put(_coin(round(size * canvas.scale)), centre)
        style = theme.LABEL.sized(size * (0.72, 0.64, 0.5)[len(value) - 1]).inked(theme.PANEL)
        canvas.text(value, style, (centre[0], y - size * 0.04), "center")
    elif suit:
        canvas.dot(centre, size / 2, theme.PARCHMENT, theme.BRASS)
        canvas.drawing(suit, square(centre, size * 0.62))
    x += (size + _GAP) * bool(is_figure(counter) or suit)
    x = canvas.text(counter.label, _LABEL, (x, y - 1), "midleft", _LONGEST_WORDS, most=_LABEL.size).right
    if not is_figure(counter):
        canvas.text(value, _WORD, (x + _GAP, y - 1), "midleft", _LONGEST_WORDS, most=_WORD.size)


def in_lines(counters: Sequence[Counter], size: float, width: float, gap: float = 12) -> list[list[Counter]]:
    lines: list[list[Counter]] = []
    for counter in counters:
        if not lines or sum(width_of(each, size) + gap for each in (*lines[-1], counter)) - gap > width:
            lines.append([])
        lines[-1].append(counter)
    return lines


def draw_line(canvas: Canvas, counters: Sequence[Counter], midleft: Point, size: float, gap: float = 12) -> None:
    x, y = midleft
    for counter in counters:
        draw(canvas, counter, (x, y), size)
        x += width_of(counter, size) + gap


def draw_centred(canvas: Canvas, counters: Sequence[Counter], room: FRect, size: float = 44) -> float:
    """Each on a plate of its own, from the top of `room`. Returns the y below them."""
    y, gap = room.top, 32
    for line in in_lines(counters, size, room.width, gap):
        x = room.centerx - (sum(width_of(each, size) + gap for each in line) - gap) / 2
        for counter in line:
            lead = 0 if is_figure(counter) or _suit_of(counter) else 10
            plate = FRect(x - lead, y + 4, width_of(counter, size) + 14 + lead, size - 8)
            canvas.plate(plate, theme.faded(theme.INK, 0.88), theme.faded(theme.BRASS, 0.7), plate.height / 2, 1)
            draw(canvas, counter, (x - 2, plate.centery), size)
            x += width_of(counter, size) + gap
        y += size + 4
    return y


def draw_badges(counters: Sequence[Counter], card: FRect, canvas: Canvas) -> None:
    """Down the right of a card, between the figures in its corners. A small card has room only for the numbers."""
    size = max(22, min(36, card.width * 0.3))
    for index, counter in enumerate(counters):
        y = card.top + card.height * 0.3 + (size + 2) * index
        width = width_of(counter, size) + 10
        if width > card.width + 24:
            counter, width = structs.replace(counter, label=""), size
        plate = FRect(card.right + 10 - width, y - size / 2 + 2, width, size - 4)
        canvas.plate(plate, theme.faded(theme.INK, 0.92), theme.BRASS, plate.height / 2, 1)
        draw(canvas, counter, (plate.left - 2, y), size)


def in_words(counters: Sequence[Counter]) -> str:
    return " · ".join(f"{each.label}: {each.value}" for each in counters)
