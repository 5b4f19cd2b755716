"""What is offered once a playtest has been called finished."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.free.set_ups import FRESH, SAME
from scenes.free import set_ups
from scenes.free.controller import Controller
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay


class FreeExits(NamedTuple):
    """The ways out of a free table."""

    leave: Callable[[], None]
    replay: Callable[[], None]
    story: Callable[[], None]
    settings: Callable[[], None]


class Finished(Overlay):
    """It stays until play goes on, or a set-up is dealt."""

    def __init__(self, manager: Manager, controller: Controller, exits: FreeExits) -> None:
        super().__init__(manager)
        self._controller, self._exits = controller, exits

    def compose(self, canvas: Canvas) -> None:
        controller, exits, path = self._controller, self._exits, set_ups.last_dealt(self._controller)
        self.draw_frame(canvas, box((720, 332 if path else 270), "center", (800, 410)), dimming=0.45)
        inner, self.frame = self.frame.inflate(-64, -48), theme.SCREEN
        canvas.text("The playtest is finished", theme.TITLE.sized(34).inked(theme.GOLD), inner.midtop, "midtop")
        words = "The replay now shows any seat’s cards, and you can play on from any move."
        canvas.text(words, theme.ASIDE, (inner.centerx, inner.top + 54), "midtop", inner.width)
        rows = (columns(FRect(inner.left, inner.top + 104 + 62 * row, inner.width, 54), 2) for row in range(3))
        left, right = next(rows)
        self.buttons.append(Button(left, "Watch the replay", exits.replay, "main"))
        self.buttons.append(Button(right, "Keep the story", exits.story, icon="scroll"))
        if path:
            left, right = next(rows)
            fresh, same = (partial(self._go_on, partial(set_ups.deal_at, controller, path, it)) for it in (FRESH, SAME))
            self.buttons.append(Button(left, "Deal afresh", fresh, icon="shuffle"))
            self.buttons.append(Button(right, "Same cards", same, icon="redo"))
        left, right = next(rows)
        play_on = partial(self._go_on, partial(controller.attempt, "play-on"))
        self.buttons.append(Button(left, "Play on", play_on, icon="play"))
        self.buttons.append(Button(right, "Title screen", exits.leave, icon="left"))

    def on_escape(self) -> None:
        """Every way on changes the record, so none is taken by accident."""

    def _go_on(self, attempt: Callable[[], str | None]) -> None:
        if refusal := attempt():
            self.refuse(refusal, self.buttons[-1].rect)
        else:
            self.close()
