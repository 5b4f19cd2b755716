"""Searching a pile behind the curtain."""

from functools import partial

import pygame
from pygame import FRect

from game.core.words import counted
from scenes.cards import close_up, faces
from scenes.cards.pieces import card_at, card_in
from scenes.free.controller import Controller
from scenes.render import theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.table.banner import draw_privacy
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay
from scenes.widgets.pager import Pager

_FRAME = FRect(40, 122, 1520, 750)
_ACROSS, _DOWN, _CARD = 12, 3, 114


class Search(Overlay):
    """Overlay of the pile's cards. It stays until the search ends, or the curtain falls."""

    key_list = "search"

    def __init__(self, manager: Manager, controller: Controller) -> None:
        super().__init__(manager)
        self._controller, self._pager = controller, Pager(self, _ACROSS * _DOWN)

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        self.frame = theme.SCREEN
        view, inner = self._controller.view, _FRAME.inflate(-56, -40)
        if self._controller.privacy.viewer:
            draw_privacy(canvas, view.name_of(self._controller.privacy.viewer))
        canvas.text(f"Searching {counted(len(view.found), 'card')}", theme.TITLE.inked(theme.GOLD), inner.topleft)
        words = "The top card comes first. Choose any to keep: the others learn only how many."
        canvas.text(words, theme.ASIDE, (inner.left, inner.top + 38), width=inner.width)
        for index, place in enumerate(self._pager.shown(range(len(view.found), 0, -1))):
            centre = (inner.left + 61 + index % _ACROSS * 122, inner.top + 180 + index // _ACROSS * 180)
            self._add_card(canvas, card_at(centre, _CARD), place)
        last = box((300, 58), "bottomright", inner.bottomright)
        self.buttons.append(Button(last, "Done, and shuffle", partial(self._make, "reshuffle"), "main"))
        self.buttons.append(Button(last.move(-312, 0), "Done, in the same order", partial(self._make, "done")))
        first = box((52, 48), "midleft", (inner.left, last.centery))
        self._pager.add_arrows(canvas, first, first.move(190, 0))

    def _add_card(self, canvas: Canvas, rect: FRect, place: int) -> None:
        card = self._controller.view.found[place - 1]
        faces.draw(canvas, card, rect.center, card_in(rect, faces.shape_of(card)).width)
        keep = partial(self._make, "keep", place)
        self.buttons.append(Button(rect.inflate(8, 8), "", keep, "bare", means=("keep", place)))

    def draw_moving(self, canvas: Canvas) -> None:
        match self.hovered() or self.reached:
            case Button(rect=rect, means=("keep", int(place))) if place <= len(self._controller.view.found):
                room = _FRAME.inflate(-56, -140).move(0, -24)
                close_up.draw(canvas, self._controller.view.found[place - 1], room, rect.centerx > room.centerx)

    def _make(self, verb: str, *details: int) -> None:
        controller = self._controller
        if refusal := controller.attempt(verb, *details):
            self.refuse(refusal, box((1, 1), "midbottom", _FRAME.midbottom))
        elif not controller.view.sitting:
            self.close()
            controller.privacy.after_move()
        self.refresh()

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def on_point(self, point: Point) -> None:
        self._controller.privacy.stir()
        super().on_point(point)

    def on_key(self, key: int, mod: int) -> None:
        self._controller.privacy.stir()
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._pager.turn(-1 if key == pygame.K_PAGEUP else 1)
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        self._make("done")
