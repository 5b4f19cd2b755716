"""The Guide's workshop: the lists of their own Colossi and hazards."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from game import BadFile
from game.core.words import counted, listed
from scenes import folder
from scenes.colossus import designs
from scenes.colossus.designs import KINDS, Design, Gift, Kind, name_of
from scenes.colossus.editors import FoeEditor, HazardEditor
from scenes.menus.deleting import ask_to_delete
from scenes.menus.editor import draw_heading
from scenes.menus.pager import Pager
from scenes.menus.ways import draw_cover
from scenes.ui import theme
from scenes.ui.boxes import box, columns
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import Dialog
from scenes.ui.scene import Scene

_PER_PAGE = 8
_MOST_NAMED = 8
_SHARE = FRect(212, 812, 280, 50)


class _List(NamedTuple):
    heading: str
    new: str
    editor: Callable[[Manager, Any, list[str], Callable[[Any], None]], Scene]


_LISTS: dict[Kind, _List] = {
    "colossi": _List("Your Colossi", "Design a Colossus", FoeEditor),
    "hazards": _List("Your hazards", "Design a hazard", HazardEditor),
}


class Workshop(Scene):
    def __init__(self, manager: Manager) -> None:
        """Raises BadFile if the Guide's file cannot be read."""
        super().__init__()
        self._manager = manager
        self._content = designs.load()
        self._pagers = {kind: Pager(self, _PER_PAGE) for kind in KINDS}

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, "scenes/temple", dimming=0.5)
        note = "A new game meets these first, and then the ones that come with Taletop."
        draw_heading(canvas, "The Guide’s workshop", note)
        for kind, rect in zip(KINDS, columns(FRect(40, 100, 1520, 690), 2, gap=20), strict=True):
            canvas.panel(rect)
            self._add_list(canvas, rect.inflate(-56, -40), kind)
        self.buttons += [
            Button(FRect(40, 812, 160, 50), "Back", self._manager.pop, icon="left"),
            Button(_SHARE, "Share as one file", self._share, icon="scroll"),
        ]
        take = "To add a friend’s designs to yours, drop their file on this window."
        canvas.fit(take, theme.ASIDE.inked(theme.PARCHMENT), FRect(516, 806, 1040, 62), "middle")

    def _add_list(self, canvas: Canvas, zone: FRect, kind: Kind) -> None:
        canvas.text(_LISTS[kind].heading, theme.TITLE, zone.topleft, width=zone.width - 140)
        shown = self._pagers[kind].page_of(designs.own(self._content, kind), box((120, 40), "topright", zone.topright))
        for index, design in enumerate(shown):
            row = FRect(zone.left, zone.top + 56 + 62 * index, zone.width - 128, 52)
            delete = FRect(row.right + 8, row.top, 120, 52)
            self.buttons += [
                Button(row, name_of(design), partial(self._edit, kind, design), icon="quill"),
                Button(delete, "Delete…", partial(self._ask_delete, kind, design), means=("delete", name_of(design))),
            ]
        if not shown:
            canvas.fit("None yet.", theme.ASIDE.sized(26), zone, "middle", centred=True)
        new = box((zone.width, 56), "bottomleft", zone.bottomleft)
        self.buttons.append(Button(new, _LISTS[kind].new, partial(self._edit, kind, None), icon="plus"))

    def on_escape(self) -> None:
        self._manager.pop()

    def on_drop(self, path: Path) -> bool:
        if path.suffix.lower() != ".toml":
            return False
        try:
            gift = designs.take(path)
        except BadFile as trouble:
            self._manager.push(Dialog(self._manager, "That cannot be used", str(trouble)))
        else:
            self._content = gift.content
            self.refresh()
            self._manager.push(Dialog(self._manager, "Added to your workshop", _in_words(gift, path)))
        return True

    def _swap(self, kind: Kind, old: Design | None, new: Design | None) -> None:
        self._content = designs.swap(kind, old, new)
        self.refresh()

    def _edit(self, kind: Kind, design: Design | None) -> None:
        taken = [name_of(each) for each in designs.own(self._content, kind) if each != design]
        self._manager.push(_LISTS[kind].editor(self._manager, design, taken, partial(self._swap, kind, design)))

    def _ask_delete(self, kind: Kind, design: Design) -> None:
        delete = partial(self._swap, kind, design, None)
        ask_to_delete(self._manager, "design", f"{name_of(design)} will be gone.", delete)

    def _share(self) -> None:
        try:
            path = designs.share(self._content)
        except BadFile as trouble:
            self.refuse(str(trouble), _SHARE)
            return
        if path:
            words = f"Send {path.name} to another Guide, who drops it on their workshop."
            folder.say_where(self._manager, "Ready to share", words, path)
        else:
            self.refuse("There is nothing to share yet. Design a Colossus or a hazard first.", _SHARE)


def _in_words(gift: Gift, path: Path) -> str:
    gave = f"{path.name} gave you {counted(gift.added, 'new design')}."
    if not gift.left_out:
        return gave
    named, unnamed = gift.left_out[:_MOST_NAMED], gift.left_out[_MOST_NAMED:]
    names = listed([*named, f"{len(unnamed)} more"] if unnamed else named)
    return (
        f"{gave} You have {'designs' if named[1:] else 'a design'} called {names} already: rename yours to take theirs."
    )
