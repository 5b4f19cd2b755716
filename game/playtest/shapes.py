"""The few shapes that a chart is drawn with, in the window and in the report alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.playtest.charts import Bar

Point = tuple[float, float]
Area = tuple[float, float, float, float]
Ink = Literal["paper", "text", "muted", "grid", "first", "second", "third", "fourth", "fifth", "sixth"]
SERIES: tuple[Ink, ...] = ("first", "second", "third", "fourth", "fifth", "sixth")
Palette = Mapping[Ink, str]


class Block(NamedTuple):
    area: Area
    ink: Ink
    hollow: bool = False
    """The second set's are hollow, so that colour is not all that tells them apart."""
    radius: float = 3


class Stroke(NamedTuple):
    points: Sequence[Point]
    ink: Ink
    width: float = 1


class Patch(NamedTuple):
    points: Sequence[Point]
    ink: Ink
    opacity: float = 1


class Label(NamedTuple):
    words: str
    at: Point
    """Its anchor, half-way up the letters."""
    anchor: Literal["start", "middle", "end"]
    width: float
    ink: Ink = "muted"
    bold: bool = False


class Spot(NamedTuple):
    """Where pointing gives a tip, and a click leads to a match behind the `bar`."""

    area: Area
    tip: str
    bar: Bar | None = None


Shape = Block | Stroke | Patch


@dataclass
class Drawing:
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)


def as_svg(shapes: Iterable[Shape], palette: Palette) -> str:
    return "".join(_element(shape, palette[shape.ink]) for shape in shapes)


def _element(shape: Shape, colour: str) -> str:
    if isinstance(shape, Block):
        x, y, width, height = shape.area
        hollow = f' fill-opacity="0.25" stroke="{colour}" stroke-width="1.6"' * shape.hollow
        place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        return f'<rect {place} rx="{min(shape.radius, width / 2, height / 2):.1f}" fill="{colour}"{hollow}/>'
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
    if isinstance(shape, Patch):
        return f'<polygon points="{points}" fill="{colour}" fill-opacity="{shape.opacity}"/>'
    pen = f'stroke="{colour}" stroke-width="{shape.width}" stroke-linejoin="round" stroke-linecap="round"'
    return f'<polyline points="{points}" fill="none" {pen}/>'
