"""A designer's own dice: the file that keeps them, and the overlay that makes them and brings them to the table."""

import re
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from pygame import FRect

from game import BadFile, Refused
from game.files import disk
from game.free.dice import LONGEST_NAME, Die, checked_die
from scenes.cards import faces
from scenes.free.controller import Controller
from scenes.free.shapes import own_die
from scenes.render import theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets.controls import Button
from scenes.widgets.fields import Field, field_height
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay, ask_to_delete
from scenes.widgets.pager import Pager

_FRAME = FRect(180, 110, 1240, 660)
_ROWS, _ROW, _PREVIEWED, _ACROSS = 8, 62, 16, 8
_LARGEST_FILE, _LONGEST_LIST = 2**20, 2000
_BLANK = "-"
_BETWEEN = re.compile("[,;、，]")


class _Kept(Struct):
    version: Literal[1]
    dice: list[Die]


def file() -> Path:
    return user_folder.home() / "dice.json"


def kept_dice() -> list[Die]:
    """Raises BadFile."""
    if not file().exists():
        return []
    try:
        dice = msgspec.json.decode(disk.read_bytes(file(), _LARGEST_FILE), type=_Kept).dice
        return [checked_die(die.name, die.faces) for die in dice]
    except (msgspec.MsgspecError, UnicodeError, Refused) as error:
        raise BadFile(f"{file()} cannot be read: {str(error).rstrip('.')}. Mend it, or move it away.") from None


def _keep(name: str, die: Die | None) -> None:
    """In place of any die with this name. Raises BadFile."""
    others = [each for each in kept_dice() if each.name.casefold() != name.casefold()]
    with disk.writing(file()):
        file().parent.mkdir(parents=True, exist_ok=True)
        disk.replace(file(), msgspec.json.format(msgspec.json.encode(_Kept(1, [die, *others] if die else others))))


def faces_in(typed: str) -> list[str]:
    """Commas part the faces, or else spaces do."""
    parts = _BETWEEN.split(typed) if _BETWEEN.search(typed) else typed.split()
    return ["" if face == _BLANK else face for face in map(str.strip, parts) if face]


class OwnDice(Overlay):
    def __init__(self, manager: Manager, controller: Controller) -> None:
        super().__init__(manager)
        self._controller, self._pager = controller, Pager(self, _ROWS)
        self._name = Field("", "Such as: Attack", LONGEST_NAME)
        self._faces = Field("", "{sword}, {sword}{sword}, Miss, 2, -", _LONGEST_LIST)
        self._previewed = self._news = ""

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME, dimming=0.45)
        inner = _FRAME.inflate(-64, -48)
        self._add_list(canvas, FRect(inner.topleft, (470, inner.height)))
        self._add_form(canvas, FRect(inner.left + 520, inner.top, inner.width - 520, inner.height))
        self.add_close_button()

    def update(self, seconds: float) -> bool:
        self.unsaved = bool(self._faces.value)
        if self._previewed != self._faces.value:
            self._previewed = self._faces.value
            self.refresh()
        return super().update(seconds)

    def _add_list(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("Your dice", theme.TITLE.inked(theme.GOLD), zone.topleft)
        try:
            dice, words = kept_dice(), "The dice that you make are kept here for next time."
        except BadFile as trouble:
            dice, words = [], str(trouble)
        if not dice:
            canvas.fit(words, theme.ASIDE, FRect(zone.left, zone.top + 54, zone.width, 300))
        for index, die in enumerate(self._pager.shown(dice)):
            y = zone.top + 54 + index * _ROW
            faces.draw(canvas, own_die(die.faces[0]), (zone.left + 28, y + 24), 60)
            rect, last = FRect(zone.left + 64, y, zone.width - 168, 48), FRect(zone.right - 48, y, 48, 48)
            add, change = partial(self._add, die, rect), partial(self._change, die)
            delete = partial(ask_to_delete, self.manager, "die", f"{die.name}.", partial(self._delete, die))
            self.buttons += [
                Button(rect, f"{die.name} · {len(die.faces)}", add, icon="plus", means=("add", die.name)),
                Button(last.move(-52, 0), "", change, icon="quill", tip="Change", means=("change", die.name)),
                Button(last, "", delete, icon="bin", tip="Delete", means=("delete", die.name), once=True),
            ]
        later = box((40, 38), "topright", zone.topright)
        self._pager.add_arrows(canvas, later.move(-124, 0), later, theme.SMALL)
        canvas.text(self._news, theme.ASIDE.inked(theme.MINT), zone.bottomleft, "bottomleft", zone.width)

    def _add_form(self, canvas: Canvas, zone: FRect) -> None:
        label, (x, y) = theme.LABEL.sized(20).inked(theme.GOLD), zone.topleft
        canvas.text("Make a die", theme.TITLE, (x, y))
        canvas.text("Name", label, (x, y + 50))
        self.add_field(self._name, FRect(x, y + 80, zone.width, 44))
        canvas.text("Faces, with commas between", label, (x, y + 138))
        self.add_field(self._faces, FRect(x, y + 168, zone.width, field_height(3)))
        words = "Words, numbers, or icons such as {skull} and {star}. A dash is a blank."
        canvas.text(words, theme.ASIDE.sized(20), (x, y + 176 + field_height(3)), width=zone.width)
        typed = faces_in(self._faces.value)
        for index, face in enumerate(typed[:_PREVIEWED]):
            centre = (x + 40 + index % _ACROSS * 82, y + 380 + index // _ACROSS * 84)
            faces.draw(canvas, own_die(face), centre, 84)
        make = box((380, 56), "bottomright", zone.bottomright)
        canvas.text(f"{len(typed)} faces" * (len(typed) > 1), theme.BODY, (x, make.centery), "midleft")
        self.buttons.append(Button(make, "Keep it, and add one", partial(self._make, make), "main"))

    def _make(self, beside: FRect) -> None:
        try:
            die = checked_die(self._name.value, faces_in(self._faces.value))
            _keep(die.name, die)
        except (BadFile, Refused) as trouble:
            self.refuse(str(trouble), beside)
            return
        self._name.value = self._faces.value = ""
        self._add(die, beside)

    def _add(self, die: Die, beside: FRect) -> None:
        controller = self._controller
        if refusal := controller.attempt("die", die.name, *controller.middle, *die.faces):
            self.refuse(refusal, beside)
        else:
            count = sum(
                piece.text == die.name and piece.faces == die.faces for piece in controller.view.pieces.values()
            )
            self._news = f"On the table: {count} × {die.name}"
        self.refresh()

    def _change(self, die: Die) -> None:
        self._name.value, self._faces.value = die.name, ", ".join(face or _BLANK for face in die.faces)
        self.refresh()

    def _delete(self, die: Die) -> None:
        _keep(die.name, None)
        self.refresh()
