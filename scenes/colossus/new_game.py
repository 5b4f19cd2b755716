"""Colossus's set-up screen, which adds the way to the Guide's workshop."""

from pathlib import Path

from pygame import FRect

from game import BadFile
from scenes.colossus.workshop import Workshop
from scenes.menus.new_game import NewGame
from scenes.render.canvas import Canvas
from scenes.storage import bundles
from scenes.widgets.controls import Button


class QuestSetUp(NewGame):
    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        tip = "For the Guide alone: design your own Colossi and hazards, and share them."
        self.buttons.append(Button(FRect(520, 812, 260, 50), "Guide’s workshop", self._open, icon="quill", tip=tip))

    def on_drop(self, path: Path) -> bool:
        if path.suffix.lower() not in bundles.SUFFIXES:
            return False
        if workshop := self._open():
            workshop.on_drop(path)
        return True

    def _open(self) -> Workshop | None:
        manager = self.navigator.manager
        try:
            manager.push(workshop := Workshop(manager))
        except BadFile as trouble:
            self.complain("The workshop cannot open", trouble)
            return None
        return workshop
