"""Overlays: a scene that lies over another, and dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game import BadFile
from scenes.render import text, theme
from scenes.render.boxes import Point, box, columns
from scenes.render.canvas import Canvas
from scenes.render.theme import PAD, faded
from scenes.widgets.controls import Button, Look
from scenes.widgets.manager import Manager
from scenes.widgets.scene import Scene


class Overlay(Scene):
    """A scene over another. Esc, or a click outside its `frame`, closes it."""

    opaque = False

    def __init__(self, manager: Manager) -> None:
        super().__init__()
        self.manager = manager
        self.frame = theme.SCREEN
        self.closed = False
        """Whether somebody has closed it. It may also be swept away, as by a curtain."""

    def draw_frame(self, canvas: Canvas, frame: FRect, dimming: float = 0.6) -> None:
        self.frame = frame
        canvas.wash(faded(theme.INK, dimming))
        canvas.panel(frame, opacity=1)

    def add_close_button(self) -> None:
        rect = box((44, 44), "topright", (self.frame.right - 16, self.frame.top + 16))
        self.buttons.append(Button(rect, "", self.close, icon="close", means="close"))

    def close(self) -> None:
        self.closed = True
        self.manager.pop()

    def on_escape(self) -> None:
        self.close()

    def on_press(self, point: Point) -> bool:
        if not self.frame.collidepoint(point):
            self.close()
            return True
        return super().on_press(point)


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] | None = None
    look: Look = "plain"


class Dialog(Overlay):
    def __init__(
        self, manager: Manager, title: str, words: str, answers: Sequence[Answer] = (), path: Path | None = None
    ) -> None:
        """A `path` is shown whole, on a plate under the words."""
        super().__init__(manager)
        self.title, self.words, self.path = title, words, path
        self._answers = answers or [Answer("Close", look="main")]

    def compose(self, canvas: Canvas) -> None:
        style = text.shrunk(self.words, theme.BODY, 900, 640)
        width = max(25 * style.size, 190 * len(self._answers), 760 * bool(self.path))
        path = shown(self.path) if self.path else ""
        small = text.shrunk(path, theme.BODY.sized(22).inked(theme.GOLD), width - 32, 200) if path else style
        said, plate = text.height_of(self.words, style, width), text.height_of(path, small, width - 32) + 20
        height = said + 184 + (plate + 8) * bool(path)
        self.draw_frame(canvas, box((width + 3 * PAD, height), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-3 * PAD, -2 * PAD)
        canvas.text(self.title, theme.TITLE.inked(theme.GOLD), inner.topleft, width=width)
        canvas.paragraph(self.words, style, (inner.left, inner.top + 48), width)
        if path:
            place = FRect(inner.left, inner.top + 64 + said, width, plate)
            canvas.plate(place, faded(theme.INK, 0.8), faded(theme.BRASS, 0.35))
            canvas.paragraph(path, small, (place.left + 16, place.top + 10), width - 32)
        row = box((width, 54), "bottomleft", inner.bottomleft)
        for answer, rect in zip(self._answers, columns(row, len(self._answers)), strict=True):
            self.buttons.append(Button(rect, answer.label, partial(self._choose, answer), answer.look))

    def _choose(self, answer: Answer) -> None:
        self.close()
        if answer.then:
            answer.then()


def shown(path: Path) -> str:
    """No character of it can hide or reorder another."""
    return "".join(each if each.isprintable() else "?" for each in str(path))


def ask_to_delete(manager: Manager, noun: str, words: str, delete: Callable[[], object]) -> None:
    """`delete` may raise BadFile."""

    def go_ahead() -> None:
        try:
            delete()
        except BadFile as trouble:
            manager.push(Dialog(manager, "It cannot be deleted", str(trouble)))

    answers = [Answer("Keep it", look="main"), Answer("Delete it", go_ahead)]
    manager.push(Dialog(manager, f"Delete this {noun}?", words, answers))
