"""Bringing a designer's files to the table, and keeping the layout in step with its file."""

from pathlib import Path

import msgspec
from pygame import Surface

from game import BadFile
from game.free.deck_file import read_deck
from game.free.mat import Mat
from scenes.free.desk import Desk
from scenes.free.layouts import Watch, backdrop_of, exists, open_layout
from scenes.free.shelf import LAYOUTS


class Supply:
    def __init__(self, desk: Desk) -> None:
        self.trouble: str | None = None
        """What is wrong with the layout's file now, while the last good layout stays."""
        self.unpainted: str | None = None
        """Why some of its tiles are not drawn."""
        self._desk = desk
        self._laid = Mat()
        self._backdrop: Surface | None = None
        self._watch = Watch()

    def add_deck(self, path: Path) -> str | None:
        """Like every method here, it gives the sentence that says why not."""
        try:
            deck = read_deck(path).deck
        except BadFile as trouble:
            return str(trouble)
        return self._desk.attempt("deck", msgspec.json.encode(deck).decode(), *self._desk.middle)

    def use_layout(self, path: Path | None) -> str | None:
        refusal = self._load(path) if path else self._lay(Mat(), None, Watch())
        if not refusal:
            self._desk.show_all()
        return refusal

    def update(self, seconds: float) -> str | None:
        desk = self._desk
        mat = desk.view.mat
        if mat != self._laid:
            self._follow(mat)
        if desk.load or desk.view.sitting or not self._watch.changed(seconds):
            return None
        self.trouble = self._load(Path(mat.file))
        return self.trouble

    def resume(self) -> None:
        """Take up any edits made since the table was saved. If the file has gone, the save's zones will do."""
        mat = self._desk.view.mat
        self._follow(mat)
        if _is_here(mat) and not self._desk.view.sitting:
            self.trouble = self._load(Path(mat.file))

    def _follow(self, mat: Mat) -> None:
        """The layout has come from a save or an undo. Its zones stand, and its file gives the backdrop."""
        if mat.file != self._laid.file:
            self._backdrop, self.trouble = None, None
            self._watch = Watch(Path(mat.file)) if _is_here(mat) else Watch()
            try:
                self._backdrop = backdrop_of(open_layout(Path(mat.file))) if _is_here(mat) else None
            except BadFile as trouble:
                self.trouble = str(trouble)
        self._laid = mat
        self._desk.felt.lay(mat, self._backdrop)

    def _load(self, path: Path) -> str | None:
        try:
            opened = open_layout(path)
            refusal = self._lay(opened.mat, backdrop_of(opened), Watch(*opened.files))
        except BadFile as trouble:
            return str(trouble)
        self.unpainted = self.unpainted if refusal else opened.shown.unpainted
        return refusal

    def _lay(self, mat: Mat, backdrop: Surface | None, watch: Watch) -> str | None:
        desk = self._desk
        if mat != desk.view.mat and (refusal := desk.attempt("layout", msgspec.json.encode(mat).decode())):
            return refusal
        if self.trouble or self.unpainted:
            desk.look_again()
        self._laid, self._backdrop, self._watch, self.trouble = mat, backdrop, watch, None
        self.unpainted = None
        desk.felt.lay(mat, backdrop)
        return None


def _is_here(mat: Mat) -> bool:
    # A save from somebody else must not make this computer call on a network share.
    shared = mat.file.replace("\\", "/").startswith("//")
    return not shared and LAYOUTS.takes(Path(mat.file)) and exists(Path(mat.file))
