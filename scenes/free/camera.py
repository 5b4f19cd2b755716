"""Which part of the table is in sight. The table has its own measures, in which a card is 100 wide."""

from pygame import FRect

from game.free.mat import FURTHEST, NEAREST
from scenes.ui.boxes import Point

WINDOW = FRect(72, 88, 1476, 618)
"""Where on the screen the table shows."""
_SMALLEST, _LARGEST, _STEP = 0.1, 2.5, 1.25


class Camera:
    def __init__(self) -> None:
        self.zoom = 1.0
        self.middle: Point = (WINDOW.width / 2, WINDOW.height / 2)

    def to_screen(self, x: float, y: float) -> Point:
        return WINDOW.centerx + (x - self.middle[0]) * self.zoom, WINDOW.centery + (y - self.middle[1]) * self.zoom

    def to_table(self, point: Point) -> Point:
        across, down = (point[0] - WINDOW.centerx) / self.zoom, (point[1] - WINDOW.centery) / self.zoom
        return self.middle[0] + across, self.middle[1] + down

    def on_screen(self, rect: FRect) -> FRect:
        return FRect(self.to_screen(*rect.topleft), (rect.width * self.zoom, rect.height * self.zoom))

    def pan(self, across: float, down: float) -> None:
        """By this much of the screen."""
        x, y = self.middle[0] + across / self.zoom, self.middle[1] + down / self.zoom
        self.middle = max(NEAREST, min(x, FURTHEST)), max(NEAREST, min(y, FURTHEST))

    def zoom_by(self, steps: float, about: Point = WINDOW.center) -> None:
        held = self.to_table(about)
        self.zoom = max(_SMALLEST, min(self.zoom * _STEP ** max(-20, min(steps, 20)), _LARGEST))
        x, y = self.to_screen(*held)
        self.pan(x - about[0], y - about[1])

    def fit(self, rect: FRect) -> None:
        self.zoom = max(_SMALLEST, min(1, WINDOW.width / rect.width, WINDOW.height / rect.height))
        self.middle = rect.center

    def bring_into_sight(self, rect: FRect) -> None:
        shown = self.on_screen(rect)
        inside = shown.clamp(WINDOW)
        self.pan(shown.left - inside.left, shown.top - inside.top)
