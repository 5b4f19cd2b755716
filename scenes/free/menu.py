"""The corner of the free table: undo and redo, help, the chronicle and the pause menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Refused
from scenes.free.controller import Controller
from scenes.render.canvas import Canvas
from scenes.rulebook.reader import Rulebook
from scenes.table import chronicle
from scenes.table.menu import Item, Pause
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.keyboard import named
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.scene import Scene

_UNDO, _REDO = FRect(1350, 22, 44, 44), FRect(1400, 22, 44, 44)
_HELP, _PAUSE = FRect(1450, 22, 84, 44), FRect(1540, 22, 46, 44)


class FreeMenu:
    def __init__(
        self,
        manager: Manager,
        table: Scene,
        controller: Controller,
        leave: Callable[[], None],
        settings: Callable[[], None] | None,
    ) -> None:
        self._settings = settings
        self._manager, self._table, self._controller, self._leave = manager, table, controller, leave
        self._read = len(controller.session.chronicle(None))

    def buttons(self, canvas: Canvas) -> list[Button]:
        session = self._controller.session
        chronicle.draw_tab(canvas, max(0, len(session.chronicle(None)) - self._read))
        return [
            Button(
                _UNDO,
                "",
                self.undo,
                icon="undo",
                dim=not session.can_undo,
                tip=named("Undo. Key: Ctrl+Z"),
                means="undo",
            ),
            Button(
                _REDO,
                "",
                self.redo,
                icon="redo",
                dim=not session.can_redo,
                tip=named("Redo. Key: Ctrl+Y"),
                means="redo",
            ),
            Button(_HELP, "Help", self.open_help, tip="Every gesture, and its key. Key: F1"),
            Button(_PAUSE, "", self.pause, icon="menu", tip="Menu. Key: Esc", means="menu"),
            Button(chronicle.TAB, "", self.open_chronicle, "bare", tip="Key: C", means="chronicle"),
        ]

    def undo(self) -> None:
        self._go_back(self._controller.session.undo, _UNDO)

    def redo(self) -> None:
        self._go_back(self._controller.session.redo, _REDO)

    def open_help(self, section: str = "") -> None:
        self._manager.push(Rulebook(self._manager, self._controller.session.game, section))

    def open_chronicle(self) -> None:
        controller = self._controller
        self._read = len(controller.session.chronicle(None))
        self._table.refresh()
        names = {each.seat: each.name for each in controller.view.seats}
        self._manager.push(chronicle.Chronicle(self._manager, controller.session.chronicle(controller.viewer), names))

    def pause(self) -> None:
        self._controller.privacy.shield()
        manager, trouble = self._manager, self._controller.session.trouble
        items = [
            Item("Help", "book", self.open_help),
            *([Item("Settings", "gear", self._settings)] if self._settings else []),
            Item("Rewind…", "undo", self._ask_rewind),
            Item(folder.LABEL, "folder", partial(folder.open_folder, manager)),
            Item("Title screen", "left", self._leave),
            Item("Quit", "close", manager.quit),
        ]
        manager.push(Pause(manager, items, "This table is not saved." if trouble else "Saved after every move."))
        if trouble:
            manager.push(Dialog(manager, "Not saved", trouble))

    def _ask_rewind(self) -> None:
        words = "The table goes back to just before the last card or roll that anybody saw, and the chronicle says so."
        answers = [Answer("Play on", look="main"), Answer("Rewind", self._rewind)]
        self._manager.push(Dialog(self._manager, "Rewind?", words, answers))

    def _rewind(self) -> None:
        controller = self._controller
        controller.privacy.look_away()
        if self._go_back(controller.session.rewind, _PAUSE) and not controller.viewer:
            controller.privacy.draw_curtain(controller.session.sitting)

    def _go_back(self, step: Callable[[], None], beside: FRect) -> bool:
        try:
            step()
        except Refused as refused:
            self._table.refuse(str(refused), beside)
            return False
        self._controller.look_again()
        return True
