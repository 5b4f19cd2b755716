"""Speech bubbles and tooltips: a refusal, a hint or a tip, drawn beside its subject."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.render import fonts, text, theme
from scenes.render.boxes import box, square
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.widgets.placing import Clutter

_SENTENCE = theme.BODY.sized(23)
_TIP = theme.SMALL.sized(20).inked(theme.PARCHMENT)
_HEADING = theme.LABEL.sized(21).inked(theme.GOLD)
_LINK = theme.LABEL.inked(theme.GOLD)
_ACROSS = 19
"""The widest that a bubble's text may be, in font sizes."""


class Tip(NamedTuple):
    words: str
    about: FRect
    heading: str = ""


def _beside(size: tuple[float, float], about: FRect) -> FRect:
    rect = box(size, "midbottom", (about.centerx, about.top - 12))
    if rect.top < 84:
        rect.top = about.bottom + 12
    return rect.clamp(theme.SCREEN.inflate(-24, -24))


def _draw_bubble(
    canvas: Canvas, sentence: str, place: Callable[[tuple[float, float]], FRect], fill: str, rim: str, link: str = ""
) -> FRect:
    """It leaves room on the left for a sign."""
    style, link_style = text.grown(_SENTENCE), text.grown(_LINK)
    width = max(min(_ACROSS * style.size, fonts.width_of(sentence, style) + 2), fonts.width_of(link, link_style))
    foot = (link_style.leading + 6) * bool(link)
    rect = place((width + 82, text.height_of(sentence, style, width) + 28 + foot))
    canvas.glow(rect.move(0, 4), faded("#000000", 0.6))
    canvas.plate(rect, fill, rim, width=2.5)
    y = canvas.paragraph(sentence, style, (rect.left + 62, rect.top + 12), width)
    if link:
        words = canvas.text(link, link_style, (rect.left + 62, y + 4))
        canvas.rule(FRect(words.left, words.bottom - 3, words.width, 1), theme.GOLD)
    return rect


def draw_refusal(canvas: Canvas, sentence: str, about: FRect, link: str = "") -> FRect:
    rect = _draw_bubble(canvas, sentence, partial(_beside, about=about), "#2c1626", theme.CORAL, link)
    canvas.drawing("markers/cross", square((rect.left + 33, rect.centery), 56))
    return rect


def draw_advice(canvas: Canvas, sentence: str, clutter: Clutter) -> FRect:
    """Near what it speaks of, wherever it hides least."""
    rect = _draw_bubble(canvas, sentence, clutter.place_for, theme.PANEL, theme.GOLD)
    canvas.icon("bulb", (rect.left + 33, rect.centery), 34, theme.GOLD)
    return rect


def draw_tip(canvas: Canvas, tip: str, about: FRect, heading: str = "") -> None:
    style, heading_style = text.grown(_TIP), text.grown(_HEADING)
    width = max(min(_ACROSS * style.size, fonts.width_of(tip, style) + 2), fonts.width_of(heading, heading_style))
    top = 6 + heading_style.leading * bool(heading)
    rect = _beside((width + 24, top + text.height_of(tip, style, width) + 8), about)
    canvas.plate(rect, faded(theme.INK, 0.96), faded(theme.BRASS, 0.8), radius=8, width=1)
    canvas.text(heading, heading_style, (rect.left + 12, rect.top + 5))
    canvas.paragraph(tip, style, (rect.left + 12, rect.top + top), width)
