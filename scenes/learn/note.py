"""The coach's note: how it looks, and where on the table it hides the least."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from scenes.ui import text, theme
from scenes.ui.boxes import box
from scenes.ui.canvas import Canvas
from scenes.ui.theme import Style, faded

_WORDS = theme.BODY.sized(23)
_TASK = theme.LABEL.sized(21).inked(theme.GOLD)
_WIDTHS = (380, 470, 620, 800)
_TALLEST_WORDS = 230
_INSET, _HEAD, _FOOT = 20, 54, 68
_ROOM = FRect(12, 84, 1576, 806)
_STRIDE = 32
_NEVER = 1000


class Clutter(NamedTuple):
    """What is on the table, by how much it matters that it shows."""

    subjects: Sequence[FRect]
    things: Sequence[FRect]
    words: Sequence[FRect]

    def hidden_by(self, frame: FRect) -> float:
        spoken_of = _overlap(frame.inflate(28, 28), self.subjects)
        return _NEVER * spoken_of + _overlap(frame, self.things) + 3 * _overlap(frame, self.words)


def _overlap(frame: FRect, rects: Sequence[FRect]) -> float:
    return sum([part.w * part.h for part in map(frame.clip, frame.collideobjectsall(rects))])


class Note:
    def __init__(self, title: str, words: str, number: int, count: int) -> None:
        self.title, self.words, self.number, self.count = title, words, number, count
        self.frame = FRect()

    @property
    def foot(self) -> FRect:
        """The room for what to do next: a line of words, or buttons."""
        return box((self.frame.width - 2 * _INSET, 46), "midbottom", (self.frame.centerx, self.frame.bottom - 18))

    @property
    def corner(self) -> FRect:
        return box((36, 36), "topright", (self.frame.right - 12, self.frame.top + 12))

    def settle(self, clutter: Clutter, near: FRect) -> None:
        """Stay put unless it would hide a subject. Of equally clear places, take one `near` the eye."""
        if self.frame.size in self._sizes() and self.frame.collidelist(clutter.subjects) < 0:
            return

        def awkwardness(frame: FRect) -> float:
            return 3 * math.dist(frame.center, near.center) + 2 * frame.width

        least = math.inf
        for frame in sorted(self._frames(), key=awkwardness):
            if awkwardness(frame) >= least:
                break
            if (cost := awkwardness(frame) + clutter.hidden_by(frame)) < least:
                self.frame, least = frame, cost

    def draw(self, canvas: Canvas, task: str) -> None:
        frame, width = self.frame, self.frame.width - 2 * _INSET
        x, y = frame.left + _INSET, frame.top + 30
        canvas.glow(frame.move(0, 6), faded("#000000", 0.6))
        canvas.plate(frame, "#15303a", theme.MINT, width=2.5)
        canvas.icon("cap", (x + 14, y), 28, theme.MINT)
        count = canvas.text(f"{self.number} of {self.count}", theme.SMALL, (self.corner.left - 10, y), "midright")
        canvas.text(self.title, theme.HEADING.inked(theme.MINT), (x + 38, y), "midleft", count.left - x - 46)
        track = FRect(x, frame.top + _HEAD - 4, width - 42, 3)
        canvas.rule(track, faded(theme.MINT, 0.2))
        canvas.rule(FRect(track.topleft, (track.width * self.number / self.count, 3)), theme.MINT)
        canvas.paragraph(self.words, self._style(width), (x, frame.top + _HEAD + 4), width)
        canvas.fit(task, _TASK, self.foot.inflate(0, 6), edge="middle")

    def _style(self, width: float) -> Style:
        return text.shrunk(self.words, _WORDS, width, _TALLEST_WORDS, smallest=_WORDS.size)

    def _sizes(self) -> list[tuple[float, float]]:
        inner = (width - 2 * _INSET for width in _WIDTHS)
        heights = (round(text.height_of(self.words, self._style(width), width)) for width in inner)
        return [(width, _HEAD + height + 12 + _FOOT) for width, height in zip(_WIDTHS, heights, strict=True)]

    def _frames(self) -> Iterator[FRect]:
        for width, height in self._sizes():
            xs, ys = _spread(_ROOM.left, _ROOM.right - width), _spread(_ROOM.top, _ROOM.bottom - height)
            yield from (FRect(x, y, width, height) for x, y in product(xs, ys))


def _spread(first: float, last: float) -> list[int]:
    return [*range(int(first), int(last), _STRIDE), int(last)]
