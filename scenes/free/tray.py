"""The tray: decks, layouts and pieces to bring to the table."""

from functools import partial
from itertools import groupby
from pathlib import Path

from pygame import FRect

from game.core.words import capitalised
from game.free.decks import STOCK
from game.free.mat import KINDS
from scenes.free.desk import Desk
from scenes.free.shapes import token_of
from scenes.free.shelf import DECKS, LAYOUTS, Entry, Shelf
from scenes.free.supply import Supply
from scenes.free.tools import Tools
from scenes.table import faces
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import Dialog, Overlay

STOCK_DECKS = {key: f"{stock.name} · {len(stock.faces)}" for key, stock in STOCK.items()}
BARE_TABLE = {"bare": "A bare table"}
_FRAME = FRect(110, 110, 1380, 660)
_FAMILIES = {"die": "Dice", "chip": "Chips", "pawn": "Pawns", "marker": "Markers", "note": "Notes"}


class Tray(Overlay):
    def __init__(self, manager: Manager, desk: Desk, supply: Supply, tools: Tools) -> None:
        super().__init__(manager)
        self._desk, self._supply, self._tools = desk, supply, tools
        self._decks = Shelf(manager, self, DECKS, STOCK_DECKS, self._add_deck)
        self._layouts = Shelf(manager, self, LAYOUTS, BARE_TABLE, self._use_layout)
        self._added: list[str] = []

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME, dimming=0.35)
        inner = _FRAME.inflate(-64, -48)
        canvas.text("Pieces", theme.TITLE, inner.topleft)
        for row, (family, kinds) in enumerate(groupby(KINDS, lambda kind: KINDS[kind].family)):
            y = inner.top + 46 + row * 104
            canvas.text(_FAMILIES[family], theme.LABEL.sized(20).inked(theme.GOLD), (inner.left, y), width=450)
            for column, kind in enumerate(kinds):
                self._add_kind(canvas, FRect(inner.left + column * 76, y + 26, 72, 72), kind)
        if self._added:
            words = f"On the table: {self._added[-1]}" + f", and {len(self._added) - 1} more" * bool(self._added[1:])
            canvas.text(words, theme.ASIDE.inked(theme.MINT), inner.bottomleft, "bottomleft", 450)
        file = self._desk.view.mat.file
        self.buttons += self._decks.compose(canvas, FRect(inner.left + 490, inner.top, 370, inner.height))
        zone = FRect(inner.left + 896, inner.top, 370, inner.height)
        self.buttons += self._layouts.compose(canvas, zone, [Path(file) if file else "bare"])
        self.add_close_button()

    def update(self, seconds: float) -> bool:
        self._decks.update(seconds)
        self._layouts.update(seconds)
        return super().update(seconds)

    def on_drop(self, path: Path) -> bool:
        if DECKS.takes(path):
            self._add_deck(path)
        elif LAYOUTS.takes(path):
            self._use_layout(path)
        return DECKS.takes(path) or LAYOUTS.takes(path)

    def _add_kind(self, canvas: Canvas, rect: FRect, kind: str) -> None:
        token = token_of(kind, KINDS[kind].value)
        faces.draw(canvas, token, rect.center, 64)
        add = partial(self._add_token, kind, rect)
        self.buttons.append(Button(rect, "", add, "bare", tip=capitalised(KINDS[kind].name), means=kind))

    def _add_token(self, kind: str, beside: FRect) -> None:
        """The tray stays open, since one piece is seldom enough."""
        if refusal := self._desk.attempt("add", kind, *self._desk.middle):
            self.refuse(refusal, beside)
        elif kind == "note":
            self.close()
            self._tools.write(self._desk.selection[0])
        else:
            self._added.append(KINDS[kind].name)
            self.refresh()

    def _add_deck(self, entry: Entry) -> None:
        desk = self._desk
        self._end(
            self._supply.add_deck(entry) if isinstance(entry, Path) else desk.attempt("deck", entry, *desk.middle)
        )

    def _use_layout(self, entry: Entry) -> None:
        self._end(self._supply.use_layout(entry if isinstance(entry, Path) else None))

    def _end(self, refusal: str | None) -> None:
        if refusal:
            self.manager.push(Dialog(self.manager, "That cannot be used", refusal))
        else:
            self.close()
