"""The tray: bringing decks, layouts and pieces to the table, and keeping the layout in step with its file."""

from functools import partial
from itertools import groupby
from pathlib import Path

import msgspec
from pygame import FRect, Surface

from game import BadFile
from game.core.words import capitalised
from game.free.mat import KINDS, Mat
from scenes.cards import faces
from scenes.free.controller import Controller
from scenes.free.decks import TableDecks
from scenes.free.file_kinds import DECKS, LAYOUTS
from scenes.free.layout_files import awaits_leave, may_read, remember
from scenes.free.layouts import backdrop_of, open_layout
from scenes.free.own_dice import OwnDice
from scenes.free.shapes import token_of
from scenes.free.tools import Tools
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.storage.watching import Watch
from scenes.widgets.controls import Button
from scenes.widgets.file_picker import Entry, FilePicker
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog, Overlay

_FRAME = FRect(110, 110, 1380, 660)
_FAMILIES = {"die": "Dice", "chip": "Chips", "pawn": "Pawns", "marker": "Markers", "note": "Notes"}


class Loader:
    """Loader of layouts onto the table. What it cannot load, it gives the reason for."""

    def __init__(self, controller: Controller) -> None:
        self.trouble: str | None = None
        """What is wrong with the layout's file now, while the last good layout stays."""
        self.unpainted: str | None = None
        """Why some of its tiles are not drawn."""
        self.unread = False
        """Whether a save names a map that is here, and that this user has never chosen."""
        self._controller = controller
        self._laid = Mat()
        self._backdrop: Surface | None = None
        self._watch = Watch()

    def use_layout(self, entry: Entry) -> str | None:
        refusal = self._load(entry) if isinstance(entry, Path) else self._lay(Mat(), None, Watch())
        if not refusal:
            if isinstance(entry, Path):
                remember(entry)
            self._controller.show_all()
        return refusal

    def update(self, seconds: float) -> str | None:
        controller = self._controller
        mat = controller.view.mat
        if mat != self._laid:
            self._follow(mat)
        if controller.load or controller.view.sitting or not self._watch.changed(seconds):
            return None
        self.trouble = self._load(Path(mat.file))
        return self.trouble

    def resume(self) -> None:
        """Take up any edits made since the table was saved. If the file has gone, the save's zones will do."""
        mat = self._controller.view.mat
        self._follow(mat)
        if may_read(mat) and not self._controller.view.sitting:
            self.trouble = self._load(Path(mat.file))

    def _follow(self, mat: Mat) -> None:
        """The layout has come from a save or an undo. Its zones stand, and its file gives the backdrop."""
        if mat.file != self._laid.file:
            self._backdrop = self.trouble = self.unpainted = None
            self.unread = awaits_leave(mat)
            self._watch = Watch(Path(mat.file)) if may_read(mat) else Watch()
            try:
                if may_read(mat):
                    shown = open_layout(Path(mat.file)).shown
                    self._backdrop, self.unpainted = backdrop_of(shown), shown.unpainted
            except BadFile as trouble:
                self.trouble = str(trouble)
        self._laid = mat
        self._controller.felt.lay(mat, self._backdrop)

    def _load(self, path: Path) -> str | None:
        try:
            opened = open_layout(path)
            refusal = self._lay(opened.mat, backdrop_of(opened.shown), Watch(*opened.files))
        except BadFile as trouble:
            return str(trouble)
        self.unpainted = self.unpainted if refusal else opened.shown.unpainted
        return refusal

    def _lay(self, mat: Mat, backdrop: Surface | None, watch: Watch) -> str | None:
        controller = self._controller
        if mat != controller.view.mat and (refusal := controller.attempt("layout", msgspec.json.encode(mat).decode())):
            return refusal
        self._laid, self._backdrop, self._watch = mat, backdrop, watch
        self.trouble = self.unpainted = None
        self.unread = False
        controller.felt.lay(mat, backdrop)
        return None


class Tray(Overlay):
    def __init__(
        self, manager: Manager, controller: Controller, loader: Loader, decks: TableDecks, tools: Tools
    ) -> None:
        super().__init__(manager)
        self._controller, self._loader, self._tools = controller, loader, tools
        self._decks = FilePicker(manager, self, DECKS, self._add_deck)
        self._table_decks = decks
        self._layouts = FilePicker(manager, self, LAYOUTS, lambda entry: self._end(loader.use_layout(entry)))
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
        own = FRect(inner.left + 200, inner.top + 502, 250, 44)
        self.buttons.append(Button(own, "Your own dice…", self._open_dice, icon="die"))
        if self._added:
            words = f"On the table: {self._added[-1]}" + f", and {len(self._added) - 1} more" * bool(self._added[1:])
            canvas.text(words, theme.ASIDE.inked(theme.MINT), inner.bottomleft, "bottomleft", 450)
        file = self._controller.view.mat.file
        self._decks.compose(canvas, FRect(inner.left + 490, inner.top, 370, inner.height))
        zone = FRect(inner.left + 896, inner.top, 370, inner.height)
        self._layouts.compose(canvas, zone, [Path(file) if file else "bare"])
        self.add_close_button()

    def update(self, seconds: float) -> bool:
        self._decks.update(seconds)
        self._layouts.update(seconds)
        return super().update(seconds)

    def on_drop(self, path: Path) -> bool:
        if DECKS.takes(path):
            self._add_deck(path)
        elif LAYOUTS.takes(path):
            self._end(self._loader.use_layout(path))
        return DECKS.takes(path) or LAYOUTS.takes(path)

    def _open_dice(self) -> None:
        self.close()
        self.manager.push(OwnDice(self.manager, self._controller))

    def _add_deck(self, entry: Entry) -> None:
        if isinstance(entry, Path):
            self.close()
            self._table_decks.preview(entry)
        else:
            self._end(self._table_decks.add(entry))

    def _add_kind(self, canvas: Canvas, rect: FRect, kind: str) -> None:
        token = token_of(kind, KINDS[kind].value)
        faces.draw(canvas, token, rect.center, 64)
        add = partial(self._add_token, kind, rect)
        self.buttons.append(Button(rect, "", add, "bare", tip=capitalised(KINDS[kind].name), means=kind))

    def _add_token(self, kind: str, beside: FRect) -> None:
        """The tray stays open, since one piece is seldom enough."""
        if refusal := self._controller.attempt("add", kind, *self._controller.middle):
            self.refuse(refusal, beside)
        elif kind == "note":
            self.close()
            self._tools.write(self._controller.selection[0])
        else:
            self._added.append(KINDS[kind].name)
            self.refresh()

    def _end(self, refusal: str | None) -> None:
        if refusal:
            self.manager.push(Dialog(self.manager, "That cannot be used", refusal))
        else:
            self.close()
