"""The table scene: it shows one viewer's view, and turns gestures into moves."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game import Move, Refused, View
from game.core.seats import EVERYTHING, TABLE
from game.core.views import Prompt
from scenes.table import banner, layout
from scenes.table.board import Blank, Board, Choice, Dial, Errand, Setting, Toggle
from scenes.table.dragging import Dragging
from scenes.table.menu import TableMenu
from scenes.table.pieces import Gesture
from scenes.table.privacy import Privacy
from scenes.table.session import Session
from scenes.table.sprites import Sprites
from scenes.ui import theme
from scenes.ui.canvas import Canvas, Point
from scenes.ui.controls import Button
from scenes.ui.fields import Field
from scenes.ui.manager import Manager
from scenes.ui.scene import COMMAND, NOWHERE, Scene

DOUBLE_CLICK_SECONDS = 0.3


class Table(Scene):
    def __init__(
        self,
        manager: Manager,
        session: Session,
        setting: Setting,
        leave: Callable[[], None],
        again: Callable[[View], None],
    ) -> None:
        super().__init__()
        for name, zones in setting.layouts.items():
            layout.shipped(name).require(zones)
        self.session, self.setting = session, setting
        self.sprites = Sprites()
        self.dragging = Dragging(self.sprites, session.refusal, self.make, self.refuse)
        self.privacy = Privacy(manager, self, session, setting.back_of, self._change_viewer)
        self.menu = TableMenu(manager, self, session, setting, self.privacy, self._after_move, leave)
        self._zones = layout.shipped(next(iter(setting.layouts)))
        self._leave, self._again = leave, again
        self._moment: tuple[str, str | None] | None = None
        self._dials: dict[str, int] = {}
        self._typing: dict[Move, Field] = {}
        self._tokens: list[Callable[[Canvas], object]] = []
        self._last_move: Move | None = None
        self._last_click: tuple[Point, float] | None = None

    @property
    def view(self) -> View:
        public = self.session.view(self.privacy.viewer)
        return self.session.view(EVERYTHING) if public.outcome else public

    def compose(self, canvas: Canvas) -> None:
        view = self.view
        if self._moment != (view.step, view.to_act):
            self._moment = (view.step, view.to_act)
            self._dials.clear()
        board = Board(canvas, view, self._zones, self.session.news(), self._dials)
        self.setting.set_table(board)
        self.sprites.lay(board.cards, board.piles)
        if self.dragging.holding not in (None, *self.sprites.lying):
            self.dragging.cancel()
        self._tokens = board.tokens
        self.buttons = [self._button(choice, rect) for choice, rect in board.choices] + self.menu.buttons(canvas)
        for blank, rect in board.blanks:
            self.add_field(self._field(blank), rect)

        prompt = view.prompt
        if sitter := board.waiting_for:
            name = view.name_of(sitter)
            prompt = Prompt(f"{name} looks next, in private. Pass the screen when all are ready.", (name,))
        self.dragging.targets, self.dragging.otherwise = board.targets, f"That card has no use now. {prompt.text}"
        banner.draw_chapter(canvas, self.session.title, view.chapter, (24, 12))
        banner.draw_prompt(canvas, self._zones["prompt"], prompt, None if view.to_act == TABLE else view.to_act)
        if viewer := self.privacy.viewer:
            banner.draw_privacy(canvas, view.name_of(viewer))
        if self.session.trouble:
            canvas.pill("Not saved: see the menu", (1584, 92), theme.CRIMSON, anchor="midright", icon="warning")

    def draw_moving(self, canvas: Canvas) -> None:
        self.dragging.draw(canvas, self.pointer)
        self.sprites.draw_lying(canvas)
        for draw_token in self._tokens:
            draw_token(canvas)
        self.dragging.draw_objection(canvas, self.pointer)
        self.sprites.draw_raised(canvas)

    def update(self, seconds: float) -> bool:
        self.privacy.update(seconds)
        if self._last_click:
            point, age = self._last_click
            self._last_click = (point, age + seconds) if age < DOUBLE_CLICK_SECONDS else None
        return any([self.sprites.update(seconds), self.dragging.update(seconds), super().update(seconds)])

    def make(self, gesture: Gesture, beside: FRect) -> None:
        try:
            self.session.play(gesture)
        except Refused as refused:
            self.refuse(str(refused), beside)
        else:
            self._last_click, self._last_move = (self.pointer, 0), gesture[-1]
            self.pointer = NOWHERE
            self._after_move()

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        self.privacy.stir()
        self.dragging.point(point)

    def on_press(self, point: Point) -> bool:
        # The second half of a double click must not press whatever has just appeared under it.
        if self._last_click and self._last_click[0] == point and not self._repeats(point):
            return True
        if self.dragging.holding and self.dragging.press(point):
            return True
        return super().on_press(point) or self.dragging.press(point)

    def _repeats(self, point: Point) -> bool:
        button = self.button_at(point)
        return button is not None and button.look != "main" and button.means == self._last_move

    def on_release(self, point: Point) -> None:
        self.dragging.release(point)
        super().on_release(point)

    def on_key(self, key: int, mod: int) -> None:
        self.privacy.stir()
        if self.dragging.holding:
            self.dragging.cancel()
        elif not self.focus and mod & COMMAND and key in (pygame.K_z, pygame.K_y):
            (self.menu.redo if key == pygame.K_y or mod & pygame.KMOD_SHIFT else self.menu.undo)()
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        if self.privacy.viewer:
            self.privacy.finish_look()
        else:
            self.menu.pause()

    def on_blur(self) -> None:
        super().on_blur()
        self.privacy.shield()

    def let_go(self) -> None:
        super().let_go()
        self.dragging.cancel()

    def _after_move(self) -> None:
        self._typing.clear()
        self.dragging.cancel()
        self.refresh()
        self.privacy.after_move()

    def _change_viewer(self) -> None:
        self.let_go()
        self.sprites.cut()
        self._dials.clear()
        self._typing.clear()
        self.focus = None
        self.refresh()

    def _button(self, choice: Choice, rect: FRect) -> Button:
        means = choice.means
        dim = isinstance(means, Move) and (self.privacy.dwelling or self.session.refusal((means,)) is not None)
        look = "chosen" if isinstance(means, Toggle) and self._dials.get(means.name) else choice.look
        return Button(rect, choice.label, partial(self._choose, means, rect), look, choice.icon, dim, choice.tip, means)

    def _choose(self, means: Move | Toggle | Dial | Errand, rect: FRect) -> None:
        match means:
            case Move():
                if not self.privacy.dwelling:
                    self.make((means,), rect)
            case Toggle(name):
                self._dials[name] = not self._dials.get(name)
            case Dial(name, by):
                self._dials[name] = self._dials.get(name, 0) + by
            case Errand("peek", seat):
                if refused := self.session.refusal((Move(seat, "peek"),)):
                    self.refuse(str(refused), rect)
                else:
                    self.privacy.draw_curtain(seat)
            case Errand("curtain"):
                self.privacy.draw_curtain(self.session.sitting)
            case Errand("hide"):
                self.privacy.finish_look()
            case Errand("chronicle"):
                self.menu.open_chronicle()
            case Errand("leave"):
                self._leave()
            case Errand("again"):
                self._again(self.view)
        self.refresh()

    def _field(self, blank: Blank) -> Field:
        if blank.move not in self._typing:
            self._typing[blank.move] = Field(blank.value, blank.hint, blank.longest, partial(self._write, blank))
        return self._typing[blank.move]

    def _write(self, blank: Blank, text: str) -> str | None:
        move, field = blank.move, self._typing[blank.move]
        if not text.strip():
            field.revert()
            return None
        try:
            self.session.play((Move(move.seat, move.verb, (*move.args, text)),), aside=True)
        except Refused as refused:
            return str(refused)
        if move.verb == "say":
            field.clear()
            field.hint = "Written in the chronicle. Add another?"
        self.refresh()
        return None
