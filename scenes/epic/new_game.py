"""Epic's set-up screen, which adds the way to print its cards."""

from pygame import FRect

from game.free.decks import STOCK_DECKS
from scenes.menus.new_game import NewGame
from scenes.printing.dialog import open_printing
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button


class EpicSetUp(NewGame):
    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        tip = "All 45 cards of the Decktet, to cut out and play with on a real table."
        self.buttons.append(Button(FRect(520, 812, 240, 50), "Print the cards", self._print, icon="cards", tip=tip))

    def _print(self) -> None:
        open_printing(self.navigator.manager, STOCK_DECKS["extended"])
