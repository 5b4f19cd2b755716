"""A sentence that appears beside something: a refusal, a hint, or a button's tip."""

from pygame import FRect

from scenes.ui import fonts, text, theme
from scenes.ui.canvas import Canvas, Point, box
from scenes.ui.theme import faded

_REFUSAL = theme.BODY.sized(23)
_TIP = theme.SMALL.sized(20).inked(theme.PARCHMENT)
_HEADING = theme.LABEL.sized(21).inked(theme.GOLD)


def _beside(size: tuple[float, float], about: FRect) -> FRect:
    rect = box(size, "midbottom", (about.centerx, about.top - 12))
    if rect.top < 84:
        rect.top = about.bottom + 12
    return rect.clamp(theme.SCREEN.inflate(-24, -24))


def _draw_bubble(canvas: Canvas, sentence: str, about: FRect, fill: str, rim: str) -> Point:
    """Returns the middle of the room that it leaves for a sign."""
    width = min(440, fonts.width_of(sentence, _REFUSAL) + 2)
    rect = _beside((width + 82, text.height_of(sentence, _REFUSAL, width) + 28), about)
    canvas.glow(rect.move(0, 4), faded("#000000", 0.6))
    canvas.plate(rect, fill, rim, width=2.5)
    canvas.paragraph(sentence, _REFUSAL, (rect.left + 62, rect.top + 12), width)
    return rect.left + 33, rect.centery


def draw_refusal(canvas: Canvas, sentence: str, about: FRect) -> None:
    sign = _draw_bubble(canvas, sentence, about, "#2c1626", theme.CORAL)
    canvas.drawing("markers/cross", box((56, 56), "center", sign))


def draw_advice(canvas: Canvas, sentence: str, about: FRect) -> None:
    canvas.icon("bulb", _draw_bubble(canvas, sentence, about.inflate(0, 12), theme.PANEL, theme.GOLD), 34, theme.GOLD)


def draw_tip(canvas: Canvas, tip: str, about: FRect, heading: str = "") -> None:
    width = max(min(380, fonts.width_of(tip, _TIP) + 2), fonts.width_of(heading, _HEADING))
    top = 6 + _HEADING.leading * bool(heading)
    rect = _beside((width + 24, top + text.height_of(tip, _TIP, width) + 8), about)
    canvas.plate(rect, faded(theme.INK, 0.96), faded(theme.BRASS, 0.8), radius=8, width=1)
    canvas.text(heading, _HEADING, (rect.left + 12, rect.top + 5))
    canvas.paragraph(tip, _TIP, (rect.left + 12, rect.top + top), width)
