"""Placing by rule: where a note or a bubble hides least, and a ring that passes behind lettering."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from pygame import FRect

from scenes.render.canvas import Canvas, Written

Size = tuple[float, float]
_ROOM = FRect(12, 84, 1576, 806)
_STRIDE = 32
_NEVER, _LAST_RESORT = 10**6, 10**5
_RING = 14
"""How far a ring reaches out from what it is round, at most."""


@dataclass
class Clutter:
    """Rectangles that should not be covered, the most important first."""

    subjects: Sequence[FRect]
    """What is pointed at. The eye is on the first."""
    named: Sequence[FRect] = ()
    things: Sequence[FRect] = ()
    words: Sequence[FRect] = ()
    _places: dict[tuple[Size, ...], FRect] = field(default_factory=dict)

    def hidden_by(self, frame: FRect) -> float:
        spoken_of = _overlap(frame.inflate(2 * _RING, 2 * _RING), self.subjects)
        return (
            _NEVER * spoken_of
            + _LAST_RESORT * _overlap(frame, self.named)
            + _overlap(frame, self.things)
            + 3 * _overlap(frame, self.words)
        )

    def place_for(self, *sizes: Size) -> FRect:
        """A frame of one of these sizes. Of equally clear ones, it takes a narrow one near the eye."""
        if sizes not in self._places:
            self._places[sizes] = self._clearest(sizes)
        return self._places[sizes]

    def _clearest(self, sizes: Sequence[Size]) -> FRect:
        eye = (self.subjects[0] if self.subjects else _ROOM).center

        def awkwardness(frame: FRect) -> float:
            return 3 * math.dist(frame.center, eye) + 2 * frame.width

        best, least = FRect(), math.inf
        for frame in sorted(_frames(sizes), key=awkwardness):
            if awkwardness(frame) >= least:
                break
            if (cost := awkwardness(frame) + self.hidden_by(frame)) < least:
                best, least = frame, cost
        return best


def _overlap(frame: FRect, rects: Sequence[FRect]) -> float:
    return sum([part.w * part.h for part in map(frame.clip, frame.collideobjectsall(rects))])


def _frames(sizes: Sequence[Size]) -> Iterator[FRect]:
    for width, height in sizes:
        xs, ys = _spread(_ROOM.left, _ROOM.right - width), _spread(_ROOM.top, _ROOM.bottom - height)
        yield from (FRect(x, y, width, height) for x, y in product(xs, ys))


def _spread(first: float, last: float) -> list[int]:
    return [*range(int(first), int(last), _STRIDE), int(last)]


def named_in(sentence: str, labels: Iterable[tuple[str, FRect]]) -> list[FRect]:
    """Where the names and labels are that a sentence uses."""
    return [
        rect
        for label, rect in labels
        if len(name := label.strip()) > 2 and name in sentence and re.search(rf"\b{re.escape(name)}\b", sentence)
    ]


def ink_of(lettering: Iterable[Written]) -> list[FRect]:
    """Without the empty room above and below each line."""
    return [each.rect.inflate(6, -0.3 * each.rect.height) for each in lettering]


def ring_parts(rect: FRect, words: Sequence[FRect]) -> list[FRect]:
    """The areas in which a ring round `rect` may be drawn: all of it, but for a gap wherever there are `words`."""
    parts = [rect.inflate(2 * _RING, 2 * _RING)]
    for gap in parts[0].collideobjectsall([each for each in words if not rect.contains(each)]):
        parts = [piece for part in parts for piece in _without(part, gap)]
    return parts


def _without(whole: FRect, gap: FRect) -> list[FRect]:
    if not (gap := whole.clip(gap)):
        return [whole]
    pieces = [
        FRect(whole.left, whole.top, whole.width, gap.top - whole.top),
        FRect(whole.left, gap.bottom, whole.width, whole.bottom - gap.bottom),
        FRect(whole.left, gap.top, gap.left - whole.left, gap.height),
        FRect(gap.right, gap.top, whole.right - gap.right, gap.height),
    ]
    return [piece for piece in pieces if min(piece.size) >= 1]


def draw_ring(canvas: Canvas, rect: FRect, colour: str, edge: str, words: Sequence[FRect]) -> None:
    """It lies wholly outside `rect`, and passes behind any `words`."""
    for part in ring_parts(rect, words):
        with canvas.within(part):
            canvas.plate(rect.inflate(20, 20), None, edge, width=8)
            canvas.plate(rect.inflate(16, 16), None, colour, radius=12, width=4)
