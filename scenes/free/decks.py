"""The table's decks: bringing them, by way of the preview, and opening their panel."""

from functools import partial
from pathlib import Path

import msgspec
import pygame

from game.free.decks import Deck, deck_of
from scenes.decks.panel import DeckPanel, Errand
from scenes.decks.preview import Preview, Way
from scenes.free.controller import Controller
from scenes.free.live_decks import LiveDecks
from scenes.free.tools import Tool
from scenes.printing.dialog import open_printing
from scenes.storage.deck_sources import source_of
from scenes.widgets.manager import Manager


class TableDecks:
    def __init__(self, manager: Manager, controller: Controller) -> None:
        self.live = LiveDecks(controller)
        self._manager, self._controller = manager, controller

    def add(self, deck: Deck | str) -> str | None:
        """Gives any refusal."""
        text = deck if isinstance(deck, str) else msgspec.json.encode(deck).decode()
        return self._controller.attempt("deck", text, *self._controller.middle)

    def preview(self, path: Path, sheet: str | None = None) -> None:
        sources = filter(None, map(source_of, self._in_play()))
        if any(source.is_in(path) for source in sources):
            ways = [Way("Update the table", self._update), Way("Add another copy", self._add_all)]
        else:
            ways = [Way("Put it on the table", self._update)]
        self._manager.push(Preview(self._manager, path, ways, sheet))

    def tool(self) -> Tool:
        return Tool("Decks", "search", pygame.K_i, "Their cards, spread and odds, and printing.", self.open_panel)

    def open_panel(self) -> None:
        controller = self._controller
        number = next((piece.deck for piece in controller.selection[::-1] if piece.count), None)
        if controller.view.decks:
            panel = DeckPanel(self._manager, lambda: controller.view.decks, self._in_order, self._errands, number)
            self._manager.push(panel)
        else:
            controller.refuse("There is no deck on the table. Add one from the tray, or drop a spreadsheet here.")

    def _in_order(self, deck: Deck) -> Deck:
        """As its file lists it."""
        return deck_of(file, deck.source) if (file := self.live.file_of(deck)) else deck

    def _errands(self, deck: Deck) -> list[Errand]:
        def print_it() -> None:
            open_printing(self._manager, self.live.file_of(deck) or deck)

        errands = [Errand("Print or export", "scroll", "As a PDF, as pictures, or for Tabletop Simulator.", print_it)]
        if source := source_of(deck.source):
            tip = f"Change how {source.path.name} is read: its columns, size, pictures and back."
            errands.append(Errand("Columns", "gear", tip, partial(self.preview, source.path, source.sheet)))
        return errands

    def _in_play(self) -> dict[str, Deck]:
        return {deck.source: deck for deck in self._controller.view.decks.values()}

    def _add_all(self, decks: list[Deck]) -> str | None:
        return next(filter(None, map(self.add, decks)), None)

    def _update(self, decks: list[Deck]) -> str | None:
        self.live.read_again()
        return self._add_all([deck for deck in decks if deck.source not in self._in_play()])
