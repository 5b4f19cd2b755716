"""The corner of a lesson's table. With no undo, hints or saving, it holds less than a game's."""

from collections.abc import Callable

from scenes.table.company import Company
from scenes.table.menu import TableMenu
from scenes.table.pause import Item, Pause
from scenes.ui.controls import Button
from scenes.ui.overlays import Dialog


class LessonMenu(TableMenu):
    def play_buttons(self, company: Company, ask_hint: Callable[[], None]) -> list[Button]:
        return []

    def ask_who_plays(self) -> None:
        words = "In a lesson the other seats keep to a script. In a real game, each can go to a person or a bot."
        self._manager.push(Dialog(self._manager, "Who plays", words))

    def pause(self) -> None:
        manager, doors = self._manager, self._doors
        items = [
            Item("Rules", "book", self.open_rules),
            Item("Settings", "gear", doors.settings),
            Item("Start the lesson again", "undo", doors.replay),
            Item("Leave the lesson", "left", doors.leave),
            Item("Quit", "close", manager.quit),
        ]
        manager.push(Pause(manager, items, "A lesson is not saved."))
