"""The link at the foot of a refusal, which opens the rulebook at the rule that was broken."""

from pygame import FRect

from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.widgets import bubbles

_HEIGHT = 44


class RuleLink:
    """Each refusal has a new one, which cannot be pressed until it has been drawn."""

    def __init__(self, rule: str = "") -> None:
        self.rule = rule
        self._bubble = FRect()

    def draw(self, canvas: Canvas, sentence: str, beside: FRect) -> None:
        self._bubble = bubbles.draw_refusal(canvas, sentence, beside, link="Read the rule (R)")

    def is_at(self, point: Point) -> bool:
        return self._bubble.collidepoint(point) and point[1] > self._bubble.bottom - _HEIGHT
