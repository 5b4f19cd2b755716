"""Pagination of a list that may be too long for its place."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from pygame import FRect

from scenes.widgets.controls import Button
from scenes.widgets.scene import Scene

T = TypeVar("T")


class Pager:
    def __init__(self, scene: Scene, per_page: int) -> None:
        self._scene, self._per_page = scene, per_page
        self._page = 0

    def page_of(self, items: Sequence[T], more: FRect, label: str = "More") -> Sequence[T]:
        """The items to show. If there are others, this puts a button at `more` that goes round the pages."""
        pages = ceil(len(items) / self._per_page)
        if pages <= 1:
            return items
        self._scene.buttons.append(Button(more, label, self._turn, icon="right"))
        return items[self._page % pages * self._per_page :][: self._per_page]

    def turn_to(self, index: int) -> None:
        """Go to the page that has the item at this place."""
        self._page = index // self._per_page
        self._scene.refresh()

    def _turn(self) -> None:
        self._page += 1
        self._scene.refresh()
