"""Buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pygame import FRect, Surface

from scenes.render import art, fonts, text, theme
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import Style, faded

Look = Literal["main", "plain", "chosen", "bare"]
_MAIN = Style("black", 24, theme.PANEL)
_PLAIN = Style("bold", 21)
_TIGHT = 1.02
"""The leading of a label in two lines."""


def look_of(chosen: bool) -> Look:
    return "chosen" if chosen else "plain"


@dataclass
class Button:
    """A button. A `dim` one still answers a click, so that it can say why not. A "bare" one is drawn by its scene."""

    rect: FRect
    label: str
    press: Callable[[], object]
    look: Look = "plain"
    icon: str | None = None
    dim: bool = False
    tip: str = ""
    means: object = None
    """What pressing it does, for whoever drives the window by program."""
    inert: bool = False
    """Whether it is there only for its tip."""
    once: bool = False
    """Whether a press brings another just like it into its place, as removing a row of a list does."""

    @property
    def name(self) -> object:
        """The same from one composing of the screen to the next."""
        return (self.label or self.icon or "") if self.means is None else self.means

    def same_as(self, other: "Button | None") -> bool:
        """Whether `other`, perhaps from an earlier composing, is in this place and does the same."""
        return other is not None and (other.rect, other.name) == (self.rect, self.name)

    def draw(self, canvas: Canvas, hovered: bool, pressed: bool) -> None:
        rect = self.rect.move(0, 2 * pressed)
        if self.look == "bare":
            if hovered:
                canvas.plate(self.rect, faded(theme.PARCHMENT, 0.08), theme.GOLD, radius=10)
            return
        if self.look == "main" and not self.dim:
            canvas.glow(rect, faded(theme.GOLD, 0.55 if hovered else 0.3), 16)
            canvas.stretch(rect, _gold, canvas.pixels(rect).height, canvas.scale, hovered)
            style = _MAIN.sized(min(32, rect.height * 0.39))
        elif self.look == "chosen":
            canvas.plate(rect, theme.GOLD, radius=10)
            style = _PLAIN.inked(theme.INK)
        else:
            rim = theme.GOLD if hovered else faded(theme.BRASS, 0.35 if self.dim else 0.9)
            canvas.plate(rect, "#3b2f58" if hovered else faded("#2b2244", 0.92), rim, radius=10)
            style = (_MAIN if self.look == "main" else _PLAIN).inked("#8d819f" if self.dim else theme.PARCHMENT)
        self._draw_label(canvas, rect, style)

    def _draw_label(self, canvas: Canvas, rect: FRect, style: Style) -> None:
        icon_size = style.size * 1.2 if self.icon else 0
        lead = icon_size + (9 if self.icon and self.label else 0)
        room, most = rect.width - lead - 12, rect.height * 0.68
        lines, style = _arranged(self.label, style, room, most, rect.height - 6)
        widest = min(room, max(fonts.width_of(line, style) for line in lines))
        left = rect.centerx - (lead + widest) / 2
        if self.icon:
            canvas.icon(self.icon, (left + icon_size / 2, rect.centery), icon_size, style.colour)
        for index, line in enumerate(lines):
            y = rect.centery - 1 + (index - (len(lines) - 1) / 2) * style.size * _TIGHT
            shown, _ = text.fitted(line, style, room, smallest=1)
            canvas.text(shown, style, (left + lead + widest / 2, y), "center", whole=self.label * (shown != line))


def _arranged(label: str, style: Style, width: float, most: float, height: float) -> tuple[list[str], Style]:
    """One line while that is large enough to read with ease, and then two."""
    one = text.largest(style, lambda each: fonts.width_of(label, each) <= width, most)
    breaks = [index + 1 for index, letter in enumerate(label) if letter in " -"]
    if not breaks or height < 2 * _TIGHT * text.LEGIBLE or one.size > text.LEGIBLE + 1:
        return [label], one
    halves = min(
        ([label[:at].rstrip(), label[at:]] for at in breaks),
        key=lambda lines: max(fonts.width_of(line, style) for line in lines),
    )

    def fits(each: Style) -> bool:
        return 2 * _TIGHT * each.size <= height and all(fonts.width_of(half, each) <= width for half in halves)

    two = text.largest(style, fits)
    no_better = two.size <= one.size and fonts.width_of(label, one) <= width
    return ([label], one) if no_better or fonts.width_of(halves[0], two) > width else (halves, two)


@cached_surface
def _gold(pixels_high: int, scale: float, bright: bool) -> Surface:
    size = (round(30 * scale), pixels_high)
    width, height = size[0] / scale, size[1] / scale
    top, bottom = ("#fff0c0", "#ffc05a") if bright else ("#ffdd94", "#f2ad44")
    return art.svg(
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{height}">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient></defs>'
        f'<rect width="{width}" height="{height}" rx="11" fill="#a8681c"/>'
        f'<rect width="{width}" height="{height - 4}" rx="11" fill="url(#g)"/>'
        f'<rect x="4" y="4" width="{width - 8}" height="{height - 12}" rx="8" fill="none" stroke="#a8681c" '
        'stroke-opacity="0.45"/>',
        size,
        (width, height),
    )
