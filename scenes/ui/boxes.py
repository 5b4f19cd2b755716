"""Placing rectangles."""

from pygame import FRect

from scenes.ui.theme import GAP

Point = tuple[float, float]


def box(size: Point, anchor: str, at: Point) -> FRect:
    """A rectangle placed by one of pygame's anchors, such as "center" or "midleft"."""
    rect = FRect((0, 0), size)
    setattr(rect, anchor, at)
    return rect


def square(centre: Point, size: float) -> FRect:
    return box((size, size), "center", centre)


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / max(1, count)
    return [FRect(rect.left + index * (width + gap), rect.top, width, rect.height) for index in range(count)]
