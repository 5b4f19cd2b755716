"""Layout helpers that place rectangles."""

from collections.abc import Sequence

from pygame import FRect, Rect
from pygame.typing import Point as AnyPoint

from scenes.render.theme import GAP

Point = tuple[float, float]


def box(size: Point, anchor: str, at: Point) -> FRect:
    """A rectangle placed by one of pygame's anchors, such as "center" or "midleft"."""
    rect = FRect((0, 0), size)
    setattr(rect, anchor, at)
    return rect


def square(centre: Point, size: float) -> FRect:
    return box((size, size), "center", centre)


def around(corners: Sequence[AnyPoint]) -> Rect:
    """The least rectangle of whole pixels that holds them all."""
    return Rect(corners[0], (1, 1)).unionall([Rect(corner, (1, 1)) for corner in corners])


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / max(1, count)
    return [FRect(rect.left + index * (width + gap), rect.top, width, rect.height) for index in range(count)]
