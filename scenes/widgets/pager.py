"""Pagination of a list that may be too long for its place."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import FRect

from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.render.theme import Style
from scenes.widgets.controls import Button
from scenes.widgets.scene import Scene

T = TypeVar("T")


class Pager:
    """Page number of one list on a scene. Past the last page it `goes_round` to the first, or else stops."""

    def __init__(self, scene: Scene, per_page: int = 1, goes_round: bool = True) -> None:
        self.per_page = per_page
        self._scene, self._goes_round = scene, goes_round
        self._page, self._pages = 0, 1

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        """The items of the open page. Call it before `add_arrows`, since it also counts the pages."""
        self._pages = max(1, ceil(len(items) / self.per_page))
        self._page = self._page % self._pages if self._goes_round else max(0, min(self._page, self._pages - 1))
        return items[self._page * self.per_page :][: self.per_page]

    def page_of(self, items: Sequence[T], more: FRect, label: str = "More") -> Sequence[T]:
        """The items to show. If there are others, this puts a button at `more` that turns to them."""
        if len(items) > self.per_page:
            self._scene.buttons.append(Button(more, label, partial(self.turn, 1), icon="right"))
        return self.shown(items)

    def add_arrows(self, canvas: Canvas, back: FRect, on: FRect, style: Style = theme.BODY, name: str = "page") -> None:
        """If there is more than one page: an arrow each way, and "2 of 5" between them."""
        if self._pages > 1:
            middle, room = back.union(on).center, on.left - back.right - 4
            canvas.text(f"{self._page + 1} of {self._pages}", style, middle, "center", room)
            for by, icon, rect in ((-1, "left", back), (1, "right", on)):
                turn, dim = partial(self.turn, by), not (self._goes_round or 0 <= self._page + by < self._pages)
                self._scene.buttons.append(Button(rect, "", turn, icon=icon, dim=dim, means=(name, icon)))

    def turn(self, by: int) -> None:
        self._page += by
        self._scene.refresh()

    def turn_to(self, index: int) -> None:
        """Go to the page that has the item at this place."""
        self.turn(index // self.per_page - self._page)

    def on_wheel(self, notches: float) -> None:
        self.turn((notches < 0) - (notches > 0))
