"""Where a Guide drags the five Stages and the weak spot to their places on their own picture."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.colossus.content import Route
from game.colossus.steps import STAGES
from scenes.colossus.bodies import Body, within_reach
from scenes.render import theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.scene import NOWHERE, Scene

_CARD, _WEAK_SPOT = (72, 101), (60, 60)
_NUDGES = {pygame.K_LEFT: (-12, 0), pygame.K_RIGHT: (12, 0), pygame.K_UP: (0, -12), pygame.K_DOWN: (0, 12)}
_ADVICE = (
    "Drag each card to where the climber should be, from the first hold to the last, and the ring to the weak spot. "
    "This is the size that they will have in the fight."
)


class RouteEditor(Scene):
    def __init__(self, manager: Manager, body: Body, titles: Sequence[str], keep: Callable[[Route], object]) -> None:
        """`keep` is told of each change."""
        super().__init__()
        self._manager, self._body, self._keep = manager, body, keep
        self._titles = [*titles, "Weak spot"]
        self._chosen: int | None = None
        self._grip: Vector2 | None = None

    @property
    def places(self) -> list[FRect]:
        return [box(_CARD if index < STAGES else _WEAK_SPOT, "center", at) for index, at in enumerate(self._body.spots)]

    def compose(self, canvas: Canvas) -> None:
        self._body.draw(canvas)
        canvas.rule(FRect(0, 728, theme.WIDTH, 172), theme.faded(theme.INK, 0.85))
        canvas.panel(FRect(40, 110, 520, 420))
        canvas.text("The way up", theme.TITLE, (68, 128))
        canvas.fit(_ADVICE, theme.BODY, FRect(68, 176, 464, 140))
        canvas.fit("Or press 1 to 6, and then the arrow keys.", theme.ASIDE, FRect(68, 324, 464, 50))
        self.buttons += [
            Button(FRect(68, 384, 464, 50), "Start again", self._start_again, icon="undo"),
            Button(FRect(68, 446, 464, 60), "Done", self._manager.pop, "main"),
        ]

    def draw_moving(self, canvas: Canvas) -> None:
        places = self.places
        for start, end in pairwise(places):
            here, steps = Vector2(start.center), round(Vector2(start.center).distance_to(end.center) / 15)
            for step in range(1, steps):
                dot = here.lerp(end.center, step / steps)
                canvas.dot((dot.x, dot.y), 2.5, theme.PARCHMENT)
        for index, (rect, title) in enumerate(zip(places, self._titles, strict=True)):
            rim = theme.MINT if index == self._chosen or rect.collidepoint(self.pointer) else theme.GOLD
            if index < STAGES:
                canvas.plate(rect, theme.faded(theme.PANEL, 0.85), rim, 9, width=3)
                canvas.text(str(index + 1), theme.LABEL.sized(42), rect.center, "center")
            else:
                canvas.plate(rect, theme.faded(theme.INK, 0.4), rim, rect.width / 2, width=3)
                canvas.icon("target", rect.center, 36, rim)
            canvas.pill(title, (rect.centerx, rect.bottom + 14), widest=150)

    def on_press(self, point: Point) -> bool:
        under = [(index, rect) for index, rect in enumerate(self.places) if rect.collidepoint(point)]
        if under:
            self._chosen, self._grip = under[-1][0], Vector2(under[-1][1].center) - point
        return bool(under) or super().on_press(point)

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        if self._grip is not None and point != NOWHERE:
            self._move_to(self._grip + point)

    def on_release(self, point: Point) -> None:
        self._grip = None
        super().on_release(point)

    def let_go(self) -> None:
        self._grip = None
        super().let_go()

    def on_key(self, key: int, mod: int) -> None:
        if pygame.K_1 <= key <= pygame.K_1 + STAGES:
            self._chosen = key - pygame.K_1
        elif key in _NUDGES and self._chosen is not None:
            self._move_to(Vector2(self._body.spots[self._chosen]) + _NUDGES[key])
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        self._manager.pop()

    def _move_to(self, point: Vector2) -> None:
        spots = enumerate(self._body.spots)
        self._take(tuple(within_reach(at, (point.x, point.y)) if at == self._chosen else spot for at, spot in spots))

    def _start_again(self) -> None:
        self._take(self._body._replace(route=None).spots)

    def _take(self, route: Route) -> None:
        self._body = self._body._replace(route=route)
        self._keep(route)
