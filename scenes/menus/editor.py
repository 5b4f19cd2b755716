"""Base form for one entry of a game's content, which is saved or left without losing anything."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, TypeVar

from pygame import FRect

from game import BadFile
from scenes.menus.navigation import draw_cover
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button
from scenes.widgets.forms import Form
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog

E = TypeVar("E")
_SAVE = FRect(1240, 812, 320, 62)


def draw_heading(canvas: Canvas, title: str, note: str) -> None:
    canvas.text(title, theme.TITLE.sized(42), (44, 28), width=620)
    canvas.text(note, theme.ASIDE.inked(theme.PARCHMENT), (1556, 60), "midright", 880)


class EntryEditor(Form, Generic[E]):
    title: ClassVar[str]
    note: str
    cover: ClassVar[str]

    def __init__(
        self, manager: Manager, values: dict[str, Any], taken: Iterable[str], keep: Callable[[E], None]
    ) -> None:
        """`values` has a "name", which must not be one that is `taken`. `keep` may raise BadFile."""
        super().__init__(values)
        self._manager, self._keep = manager, keep
        self._taken = {name.casefold() for name in taken}
        self._insisting = False
        """Whether a field that has never been filled in counts as at fault yet."""

    def entry(self) -> E | None:
        """What the form describes. If anything is wrong, None, with a complaint for each field at fault."""
        raise NotImplementedError

    def show_fault(self) -> None:
        """Bring a field that is at fault into sight."""

    def checked(self) -> E | None:
        """The `entry`, with the complaints made afresh."""
        self.complaints = {}
        if self.typed("name").casefold() in self._taken:
            self.complaints["name"] = "That name is taken. Choose another."
        entry = self.entry()
        if not self._insisting:
            blank = [key for key in self.complaints if self.values.get(key) == "" == self.typed(key)]
            self.complaints = {key: words for key, words in self.complaints.items() if key not in blank}
        return entry

    def compose(self, canvas: Canvas) -> None:
        self.checked()
        draw_cover(canvas, self.cover, dimming=0.6)
        draw_heading(canvas, self.title, self.note)
        canvas.panel(FRect(40, 100, 1520, 696), 0.97)
        self.add_cancel_and_save()

    def add_cancel_and_save(self) -> None:
        self.buttons.append(Button(FRect(40, 818, 160, 50), "Cancel", self._leave, icon="left"))
        self.buttons.append(Button(_SAVE, "Save", self._save, "main"))

    def changed(self) -> None:
        self.unsaved = True
        self.refresh()

    def set(self, key: str, value: object) -> None:
        self.unsaved = True
        super().set(key, value)

    def on_text(self, typed: str) -> None:
        self.unsaved |= self.focus is not None
        super().on_text(typed)

    def on_key(self, key: int, mod: int) -> None:
        field, before = self.focus, self.focus and self.focus.value
        super().on_key(key, mod)
        self.unsaved |= field is not None and field.value != before

    def on_escape(self) -> None:
        self._leave()

    def _leave(self) -> None:
        if not self.unsaved:
            self._manager.pop()
            return
        answers = [Answer("Keep editing", look="main"), Answer("Throw them away", self._manager.pop)]
        self._manager.push(Dialog(self._manager, "Leave without saving?", "You have made changes.", answers))

    def refuse_faults(self, beside: FRect) -> None:
        self._insisting = True
        self.checked()
        self.show_fault()
        self.refresh()
        self.refuse("Something needs mending first. Look for the cross under its field.", beside)

    def _save(self) -> None:
        if (entry := self.checked()) is None:
            self.refuse_faults(_SAVE)
            return
        try:
            self._keep(entry)
        except BadFile as trouble:
            self.refuse(str(trouble), _SAVE)
        else:
            self._manager.pop()
