"""What the two editors share: a frame, numbers checked against the content's own limits, and saving."""

from collections.abc import Callable, Iterable
from typing import Any, get_type_hints

from pygame import FRect

from game import BadFile
from game.ordeals.scenarios import Scenario
from game.ordeals.sheets import Sheet
from scenes.menus.ways import draw_cover
from scenes.ordeals import shelf
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.forms import ROW, Form
from scenes.ui.manager import Manager
from scenes.ui.overlays import Answer, Dialog

COVER = "scenes/ordeals-cover"
_SAVE = FRect(1240, 812, 320, 62)


HELP = {
    "role": "A Chorus has three bodies and a nuisance one. Each Flesh wound or worse removes a body.",
    "proficiencies": "One die fewer than this is rolled for cards at the start of each Round.",
    "pool_limit": "The most cards that can be held after an action.",
    "armour": "Each layer turns a card against a blow, and breaks if that card is lower.",
    "miasma": "Reduced, it gives the Boon of the Dying or Dead Handicap. It changes nothing else.",
    "alternates": "Each can take over once, when the character would fall unconscious.",
    "chi": "Pays Umbral costs, and under a house rule buys cards, chips and lesser wounds.",
    "kind": "They play 1, 1, 2, 3 and 4 cards. Each card past the first costs a white chip (GRT).",
    "nimbeds": "Ranged reaches other places. Dominion brushes every enemy there. Echoes strikes again as it cools. "
    "Quiet adds to initiative. Snare lays Traps.",
    "descendant": "A prop takes the white chips, so its holder misses no turn.",
    "umbral": "Something paid each time, before the Annex draws.",
    "tags": "An Annex can be used when it shares one of these with the Ordeal.",
    "fight": "High Stakes can kill. Wounds are two levels less at Medium and four at Low, and fighters yield.",
    "track": "High: be late at any Stage and you are out. Medium: one clock for the whole track. Low: no limit.",
}


def rows(left: float, width: float) -> Callable[[float], FRect]:
    return lambda row: FRect(left, 118 + ROW * row, width, ROW)


class Editor(Form):
    help = HELP

    def __init__(
        self, manager: Manager, title: str, values: dict[str, Any], saved: Callable[[str], None], taken: Iterable[str]
    ) -> None:
        """`taken` holds the names of the other entries, which saving must not replace."""
        super().__init__(values)
        self._manager, self._title, self._saved = manager, title, saved
        self._taken = {name.casefold() for name in taken}

    def entry(self) -> Sheet | Scenario | None:
        """What the form describes. If anything is wrong, None, with a complaint for each field at fault."""
        raise NotImplementedError

    def limited(self, key: str, shape: type, field: str = "") -> int:
        limits = get_type_hints(shape, include_extras=True)[field or key].__metadata__[0]
        return self.number(key, limits.ge, limits.le)

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, COVER, dimming=0.6)
        canvas.text(self._title, theme.TITLE.sized(42), (44, 28))
        note = "Saving under a new name makes a copy, and leaves the original."
        canvas.text(note, theme.ASIDE.inked(theme.PARCHMENT), (1556, 60), "midright")
        canvas.panel(FRect(40, 100, 1520, 696), 0.97)
        self.buttons.append(Button(FRect(40, 818, 160, 50), "Cancel", self.on_escape, icon="left"))
        self.buttons.append(Button(_SAVE, "Save", self._save, "main"))

    def set(self, key: str, value: object) -> None:
        self.unsaved = True
        super().set(key, value)

    def on_text(self, typed: str) -> None:
        self.unsaved |= self.focus is not None
        super().on_text(typed)

    def on_escape(self) -> None:
        if not self.unsaved:
            self._manager.pop()
            return
        answers = [Answer("Keep editing", look="main"), Answer("Throw them away", self._manager.pop)]
        self._manager.push(Dialog(self._manager, "Leave without saving?", "You have made changes.", answers))

    def _save(self) -> None:
        self.complaints = {}
        if self.typed("name").casefold() in self._taken:
            self.complaints["name"] = "That name is taken. Choose another."
        entry = self.entry()
        self.refresh()
        if entry is None:
            self.refuse("Something needs mending first. Look for the cross under its field.", _SAVE)
            return
        try:
            shelf.keep(entry)
        except BadFile as trouble:
            self.refuse(str(trouble), _SAVE)
            return
        self._manager.pop()
        self._saved(entry.name)
