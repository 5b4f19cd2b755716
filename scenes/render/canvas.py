"""The canvas: drawing calls in 1600x900 measures, recorded as a display list that is sharp in a window of any size."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple

from pygame import Color, FRect, Rect, Surface

from scenes.render import art, fonts, preferences, text, theme
from scenes.render.boxes import Point, box, square
from scenes.render.dirty_painter import picture_of
from scenes.render.display_list import DrawOp, LazyPicture, Mark, Picture, Stretched, Wash, box_of
from scenes.render.preferences import chosen
from scenes.render.text import LEGIBLE, Line, cut, fitted, for_name, grown, height_of, largest, shrunk, wrapped
from scenes.render.theme import Style, faded

_HEADROOM, _ROOMY = 6, 27
"""Every line has room above and below to grow by this much, as far as that size."""
_PILL_TEXT = 24


class Written(NamedTuple):
    """One line of text on the screen. `whole` is what it would say if it had the room."""

    words: str
    whole: str
    style: Style
    rect: FRect

    @property
    def cramped(self) -> bool:
        return self.words != self.whole or (chosen.text_size > 100 and self.style.size < 0.19 * chosen.text_size)


class Canvas:
    watcher: ClassVar[Callable[["Canvas", DrawOp, Written | None], None] | None] = None
    """Is shown each picture that is put on any canvas, for proofreading."""

    def __init__(self, size: art.Size, scale: float | None = None) -> None:
        self.size, self.scale = size, scale or size[0] / theme.WIDTH
        self.ops: list[DrawOp] = []
        self.written: list[Written] = []
        self.clip = self._whole = Rect((0, 0), size)

    def pixels(self, rect: FRect) -> Rect:
        scale, (x, y, width, height) = self.scale, rect
        return Rect(round(x * scale), round(y * scale), max(1, round(width * scale)), max(1, round(height * scale)))

    def picture(self, rect: FRect | None = None) -> Surface:
        """What has been drawn so far, on a clear ground."""
        return picture_of(self.ops, self.pixels(rect) if rect else self._whole)

    def mark(self, mark: Mark, area: Rect) -> DrawOp:
        """`area` is in pixels."""
        self.ops.append(op := DrawOp(mark, box_of(area), box_of(self.clip.clip(area))))
        return op

    def _put(self, mark: Mark, area: Rect, line: Written | None = None) -> None:
        op = self.mark(mark, area)
        if Canvas.watcher:
            Canvas.watcher(self, op, line)

    def _round(self, centre: Point, size: art.Size) -> Rect:
        return Rect((round(centre[0] * self.scale - size[0] / 2), round(centre[1] * self.scale - size[1] / 2)), size)

    @contextmanager
    def within(self, rect: FRect) -> Iterator[None]:
        self.clip = self._whole.clip(self.pixels(rect))
        yield
        self.clip = self._whole

    def put(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        self._put(Picture(picture, round(255 * opacity)), self._round(centre, picture.size))

    def put_later(self, size: art.Size, centre: Point, draw: Callable[..., Surface], *args: Hashable) -> None:
        """A kept picture of a known size, which need not be drawn until it is to be seen."""
        self._put(LazyPicture(draw, args), self._round(centre, size))

    def stretch(self, rect: FRect, seed: Callable[..., Surface], *args: Hashable) -> None:
        """Fill a rectangle with the small picture that `seed` draws, by repeating its middle."""
        self._put(Stretched(seed, args), self.pixels(rect))

    def lay(self, mark: Picture, corner: tuple[int, int] = (0, 0)) -> None:
        """A picture that is placed by the pixel."""
        self.mark(mark, Rect(corner, mark.picture.size))

    def wash(self, colour: Color | str, blend: int = 0) -> None:
        """Cover everything, or blend with it in one of pygame's ways."""
        self.mark(Wash(tuple(Color(colour)), blend), self._whole)

    def cover(self, draw: Callable[..., Surface], *args: Hashable) -> None:
        """Begin again, on the solid picture that `draw` gives."""
        self.ops.clear()
        self.mark(LazyPicture(draw, args), self._whole)

    def backdrop(self, path: Path) -> None:
        art.prefetch_backdrop(path, self.size, preferences.daylight())
        self.cover(art.backdrop, path, self.size, preferences.daylight())

    def landscape(self, name: str) -> None:
        """As a backdrop: one of assets/art, or a user's picture by its key."""
        if name.startswith(art.OWN):
            self.cover(art.own_backdrop, name, self.size, preferences.daylight())
        else:
            self.backdrop(art.ASSETS / "art" / f"{name}.svg")

    def drawing(self, name: str, rect: FRect, tint: str | None = None) -> None:
        area = self.pixels(rect)
        self._put(LazyPicture(art.drawing, (name, area.size, tint)), area)

    def icon(self, name: str, centre: Point, size: float, colour: str = theme.PARCHMENT) -> None:
        self.drawing(f"icons/{name}", square(centre, size), colour)

    def plate(
        self, rect: FRect, fill: str | None, rim: str | None = None, radius: float = theme.RADIUS, width: float = 1.5
    ) -> None:
        area, fill, rim = self.pixels(rect), fill and preferences.ground(fill), rim and preferences.ink(rim)
        seed = art.plate_seed(area.size, radius * self.scale, fill, rim, width * self.scale if rim else 0)
        self._put(seed, area)

    def dot(self, centre: Point, radius: float, fill: str | None, rim: str | None = None) -> None:
        self.plate(square(centre, 2 * radius), fill, rim, radius, 2)

    def rule(self, rect: FRect, colour: str = faded(theme.BRASS, 0.4)) -> None:
        self.plate(rect, colour, radius=0)

    def glow(self, rect: FRect, colour: str, blur: float = 18) -> None:
        (width, height), reach = self.pixels(rect).size, round(blur * self.scale)
        area = self._round(rect.center, (width + 2 * reach, height + 2 * reach))
        self._put(art.glow_seed((width, height), reach, colour), area)

    def panel(self, rect: FRect, opacity: float = 0.94) -> None:
        self.glow(rect.move(0, 6), faded("#000000", 0.4 * opacity))
        self.plate(rect, faded(theme.PANEL, opacity), faded(theme.BRASS, 0.7))

    def text(
        self,
        words: str,
        style: Style,
        at: Point,
        anchor: str = "topleft",
        width: float | None = None,
        smallest: float = 0.8,
        whole: str = "",
        most: float | None = None,
    ) -> FRect:
        """One line. Given a `width`, it follows the text size as far as that and the size `most` allow.

        To fit, it shrinks as far as `smallest` times its size, and is then cut short.
        """
        whole, middle = whole or words, box((0, style.size * fonts.LINE), anchor, at).centery
        if width is not None:
            words, style = _within(words, style, width, smallest, most or min(style.size + _HEADROOM, _ROOMY))
        rect = box((fonts.width_of(words, style), style.size * fonts.LINE), anchor, at)
        rect.centery = middle
        if words.strip():
            self.written.append(line := Written(words, whole, style, rect))
            args = (words, style.inked(preferences.ink(style.colour)), self.scale)
            self._put(LazyPicture(fonts.picture_of, args), self._round(rect.center, fonts.size_of(*args)), line)
        return rect

    def name(self, name: str, style: Style, at: Point, anchor: str, width: float) -> FRect:
        """Somebody's name on a plate. It is shortened rather than made small."""
        return self.text(name, for_name(name, style, width), at, anchor, width, smallest=0.9)

    def line(self, runs: Line, at: Point) -> None:
        if len(runs) == 1:
            self.text(*runs[0], at)
            return
        for piece in text.pieces(runs):
            self.text(piece.words, piece.style, (at[0] + piece.left, at[1]))

    def lines(self, lines: Sequence[Line], at: Point, leading: float) -> float:
        """Returns the y below them."""
        for index, runs in enumerate(lines):
            self.line(runs, (at[0], at[1] + index * leading))
        return at[1] + len(lines) * leading

    def paragraph(
        self, words: str, style: Style, at: Point, width: float, centred: bool = False, whole: str = ""
    ) -> float:
        """Wrapped text from a top-left corner. Returns the y below it."""
        x, y = at
        for (line,) in wrapped(((words, style),), width) if words else ():
            margin = (width - fonts.width_of(line[0].rstrip(), style)) / 2 * centred
            edge, anchor = (x + width - margin, "topright") if line[1].backwards else (x + margin, "topleft")
            self.text(*line, (edge, y), anchor, whole=whole)
            y += style.leading
        return y

    def fit(
        self,
        words: str,
        style: Style,
        room: FRect,
        edge: Literal["top", "middle", "bottom"] = "top",
        centred: bool = False,
    ) -> float:
        """A paragraph that stays inside `room`: it shrinks if it must, and is cut short only as a last resort."""
        style = shrunk(words, style, room.width, room.height, smallest=LEGIBLE)
        whole, words = words, cut(words, style, room.width, room.height)
        slack = (room.height - height_of(words, style, room.width)) * {"top": 0, "middle": 0.5, "bottom": 1}[edge]
        return self.paragraph(
            words, style, (room.left, room.top + slack), room.width, centred, whole * (whole != words)
        )

    def pill(
        self,
        words: str,
        at: Point,
        fill: str = faded(theme.INK, 0.9),
        ink: str = theme.PARCHMENT,
        anchor: str = "center",
        icon: str | None = None,
        widest: float = 320,
    ) -> FRect:
        whole, (words, style) = words, _within(words, theme.LABEL.inked(ink), widest, 0.85, _PILL_TEXT)
        rect = box((fonts.width_of(words, style) + pill_width("", icon), 30), anchor, at)
        self.plate(rect, fill, faded(ink, 0.35), radius=15, width=1)
        if icon:
            self.icon(icon, (rect.left + 19, rect.centery), 18, ink)
        rise = max(0, style.size - theme.LABEL.size) / 2
        self.text(words, style, (rect.right - 12, rect.centery - rise), "midright", whole=whole)
        return rect


class Memo:
    """Memoised drawing: while the key stays the same, what was drawn for it is repeated."""

    _key: object = None

    def draw(self, canvas: Canvas, key: object, draw: Callable[[], object]) -> None:
        ops, lines, key = len(canvas.ops), len(canvas.written), (key, canvas.scale, canvas.clip)
        if key != self._key or Canvas.watcher:
            draw()
            self._key, self._ops, self._written = key, canvas.ops[ops:], canvas.written[lines:]
        else:
            canvas.ops += self._ops
            canvas.written += self._written


def pill_width(words: str, icon: str | None = None) -> float:
    return fonts.width_of(words, grown(theme.LABEL, _PILL_TEXT)) + 24 + (20 if icon else 0)


def _within(words: str, style: Style, width: float, smallest: float, most: float) -> tuple[str, Style]:
    least = max(int(style.size * smallest), min(style.size, LEGIBLE))
    return fitted(words, largest(style, lambda each: fonts.width_of(words, each) <= width, most, least), width, 1)
