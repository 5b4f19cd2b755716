"""The dialog that makes a new game of the user's own, from the starter."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import BadFile
from game.core.rules import RULES_FILE
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.storage import own_games, starter
from scenes.widgets.controls import Button
from scenes.widgets.fields import Field
from scenes.widgets.folder import open_folder
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog, Overlay
from scenes.widgets.scene import ENTER

_LONGEST_TITLE = 40
_ABOUT = (
    "Taletop writes a small game for two, which works as it is: a page of rules in Python, and a spreadsheet of "
    "cards. Change either, and the table, the bots and the lab follow."
)


class MakeGame(Overlay):
    def __init__(self, manager: Manager, made: Callable[[Path], object]) -> None:
        super().__init__(manager)
        self._made, self._name, self._fresh = made, Field("", "What is it called?", _LONGEST_TITLE), True

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, box((760, 360), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-72, -48)
        canvas.text("Make a game", theme.TITLE.inked(theme.GOLD), inner.topleft)
        canvas.fit(_ABOUT, theme.BODY, FRect(inner.left, inner.top + 50, inner.width, 116))
        self.add_field(self._name, FRect(inner.left, inner.top + 178, inner.width, 48))
        if self._fresh:
            self._fresh = False
            self._enter(self._name)
        cancel, make = columns(box((inner.width, 54), "bottomleft", inner.bottomleft), 2)
        self.buttons += [Button(cancel, "Cancel", self.close), Button(make, "Make it", self._make, "main")]

    def on_key(self, key: int, mod: int) -> None:
        typing = self.focus and not self._name.composing
        if typing and key in ENTER:
            self._make()
        elif typing and key == pygame.K_ESCAPE:
            self.close()
        else:
            super().on_key(key, mod)

    def _make(self) -> None:
        if not (title := " ".join(self._name.value.split())):
            self.refuse("Type a name first. You can change it later.", self._name.rect)
            return
        try:
            own_games.agree(folder := starter.write(starter.folder_for(title), title))
        except BadFile as trouble:
            self.refuse(str(trouble), self._name.rect)
        else:
            self.close()
            self._made(folder)


def say_it_is_made(manager: Manager, title: str, folder: Path) -> None:
    words = (
        "Its rules are in this file, and its cards are beside it in cards.csv. Open either in any editor. Each time "
        "that you save, this table offers a fresh deal."
    )
    answers = [Answer("Open the folder", partial(open_folder, manager, folder)), Answer("Play", look="main")]
    manager.push(Dialog(manager, f"{title} is ready", words, answers, folder / RULES_FILE))
