"""A card shown large enough to read, with whatever its face cannot show written out beside it."""

from functools import lru_cache

from pygame import FRect, Surface

from game.core.own_cards import OwnCard
from scenes.cards import faces, own_cards, typesetting
from scenes.cards.faces import Side
from scenes.cards.layout import layout_of, printed_cells
from scenes.cards.painter import Painter
from scenes.cards.typesetting import Block, Passage
from scenes.render import theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import faded
from scenes.widgets import bubbles

_STOCK_WIDTH, _OWN_WIDTH = 250, 400
_EASY, _SMALLEST = 17, 9
"""Sizes of type on the screen."""
_PANEL_WIDTHS, _PAD, _GAP = (340, 520, 760, 980), 18, 12


def draw(canvas: Canvas, side: Side, room: FRect, on_left: bool) -> None:
    """In a lower corner of the room."""
    shape = faces.shape_of(side)
    width = min(_OWN_WIDTH if isinstance(side, OwnCard) else _STOCK_WIDTH, room.height / shape)
    corner = "bottomleft" if on_left else "bottomright"
    rect = box((width, width * shape), corner, getattr(room, corner))
    canvas.glow(rect, faded("#000000", 0.7), 20)
    faces.draw(canvas, side, rect.center, width, detailed=True)
    if isinstance(side, OwnCard):
        if (block := written_out(side, width, room.height)).lines:
            panel = box((block.width + 2 * _PAD, block.height + 2 * _PAD), corner, getattr(rect, corner))
            panel.move_ip((width + _GAP) * (1 if on_left else -1), 0)
            canvas.plate(panel, faded(theme.INK, 0.97), faded(theme.BRASS, 0.8), radius=10, width=1)
            canvas.put(_picture_of(block, canvas.scale), panel.center)
    elif about := faces.described(side):
        bubbles.draw_tip(canvas, about[1], rect, heading=about[0])


@lru_cache(maxsize=8)
def written_out(card: OwnCard, width: float, height: float) -> Block:
    """Every cell under its heading, unless the face, at this width, has them all and is easy to read."""
    layout = layout_of(card)
    least = min((block.size for block in (layout.title, layout.body) if block.lines), default=99) * width / 200
    if not (own_cards.is_all_picture(card) or layout.cut or least < _EASY):
        return Block()
    passages = [Passage(it.text, "body", theme.PARCHMENT, it.heading, theme.GOLD) for it in printed_cells(card)]
    for across in _PANEL_WIDTHS:
        smallest = _SMALLEST if across == _PANEL_WIDTHS[-1] else _EASY + 2
        if not (block := typesetting.fitted(passages, (across, height - 2 * _PAD), 22, smallest)).cut:
            break
    return block


@cached_surface
def _picture_of(block: Block, scale: float) -> Surface:
    room = FRect(_PAD, 4, block.width, block.height)
    painter = Painter(round(200 * scale))
    painter.clear(room.width + 2 * _PAD, room.height + 8)
    block.paint(painter, room, align=0)
    return painter.card
