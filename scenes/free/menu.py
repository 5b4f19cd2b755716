"""Menu of the free table: undo and redo, help, the chronicle and the pause overlay."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from scenes.free.controller import Controller
from scenes.render.canvas import Canvas
from scenes.rulebook.reader import Rulebook
from scenes.table import chronicle
from scenes.table.menu import Item, Menu
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.keyboard import named
from scenes.widgets.manager import Manager
from scenes.widgets.scene import Scene

_HELP = FRect(1450, 22, 84, 44)
_REWINDING = "The table goes back to just before the last card or roll that anybody saw, and the chronicle says so."


class FreeMenu(Menu):
    undo_at, redo_at, pause_at = FRect(1350, 22, 44, 44), FRect(1400, 22, 44, 44), FRect(1540, 22, 46, 44)

    def __init__(
        self,
        manager: Manager,
        table: Scene,
        controller: Controller,
        leave: Callable[[], None],
        settings: Callable[[], None],
    ) -> None:
        super().__init__(manager, controller.session, controller.privacy, table, controller.look_again)
        self._controller, self._leave, self._settings = controller, leave, settings

    def buttons(self, canvas: Canvas) -> list[Button]:
        self._draw_tab(canvas)
        return [
            self._undo_button(named("Undo. Key: Ctrl+Z")),
            self._redo_button(named("Redo. Key: Ctrl+Y")),
            Button(_HELP, "Help", self.open_help, tip="Every gesture, and its key. Key: F1"),
            Button(self.pause_at, "", self.pause, icon="menu", tip="Menu. Key: Esc", means="menu"),
            Button(chronicle.TAB, "", self.open_chronicle, "bare", tip="Key: C", means="chronicle"),
        ]

    def open_help(self, section: str = "") -> None:
        self._manager.push(Rulebook(self._manager, self._session.game, section))

    def open_chronicle(self) -> None:
        self._show_chronicle(self._controller.viewer)

    def pause(self) -> None:
        items = [
            Item("Help", "book", self.open_help),
            Item("Settings", "gear", self._settings),
            self._rewind_item(_REWINDING, self._rewind),
            Item(folder.LABEL, "folder", partial(folder.open_folder, self._manager)),
        ]
        self._show_pause(items, self._leave, "This table is not saved.")

    def _rewind(self) -> None:
        self._privacy.look_away()
        if self._go_back(self._session.rewind, self.pause_at) and not self._controller.viewer:
            self._privacy.draw_curtain(self._session.sitting)
