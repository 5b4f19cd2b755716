"""The Guide's workshop: their own Colossi and hazards, and the one file that shares them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from game import BadFile
from game.colossus.content import FILE, Content, Foe, Hazard
from game.core.files import read_toml
from game.core.words import counted
from scenes import folder, library, shelf
from scenes.colossus.editors import FoeEditor, HazardEditor
from scenes.menus.ways import draw_cover
from scenes.ui import theme
from scenes.ui.canvas import Canvas, box
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import Answer, Dialog, columns
from scenes.ui.scene import Scene

Entry = Foe | Hazard
_PER_PAGE = 8


class _Kind(NamedTuple):
    part: str
    heading: str
    new: str
    editor: Callable[[Manager, Any, list[str], Callable[[Any], None]], Scene]


_KINDS = (
    _Kind("colossi", "Your Colossi", "Design a Colossus", FoeEditor),
    _Kind("hazards", "Your hazards", "Design a hazard", HazardEditor),
)


def _name(entry: Entry) -> str:
    return entry.name if isinstance(entry, Foe) else entry.title


def _own(content: Content, kind: _Kind) -> list[Entry]:
    return list(getattr(content, f"own_{kind.part}"))


class Workshop(Scene):
    def __init__(self, manager: Manager) -> None:
        """Raises BadFile if the Guide's file cannot be read."""
        super().__init__()
        self._manager = manager
        self._content = shelf.load(FILE)
        self._pages = dict.fromkeys(_KINDS, 0)

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, "scenes/temple", dimming=0.5)
        canvas.text("The Guide’s workshop", theme.TITLE.sized(42), (44, 28), width=620)
        note = "A new game meets these first, and then the ones that come with Taletop."
        canvas.text(note, theme.ASIDE.inked(theme.PARCHMENT), (1556, 60), "midright", 860)
        for kind, rect in zip(_KINDS, columns(FRect(40, 100, 1520, 690), 2, gap=20), strict=True):
            canvas.panel(rect)
            self._add_list(canvas, rect.inflate(-56, -40), kind)
        share = FRect(212, 812, 280, 50)
        self.buttons += [
            Button(FRect(40, 812, 160, 50), "Back", self._manager.pop, icon="left"),
            Button(share, "Share as one file", partial(self._share, share), icon="scroll"),
        ]
        take = "To add a friend’s designs to yours, drop their file on this window."
        canvas.fit(take, theme.ASIDE.inked(theme.PARCHMENT), FRect(516, 806, 1040, 62), "middle")

    def _add_list(self, canvas: Canvas, zone: FRect, kind: _Kind) -> None:
        entries = _own(self._content, kind)
        canvas.text(kind.heading, theme.TITLE, zone.topleft, width=zone.width - 140)
        if (pages := -(-len(entries) // _PER_PAGE)) > 1:
            more = box((120, 40), "topright", zone.topright)
            self.buttons.append(Button(more, "More", partial(self._turn_page, kind), icon="right"))
        for index, entry in enumerate(entries[self._pages[kind] % max(1, pages) * _PER_PAGE :][:_PER_PAGE]):
            row = FRect(zone.left, zone.top + 56 + 62 * index, zone.width - 128, 52)
            self.buttons.append(Button(row, _name(entry), partial(self._edit, kind, entry), icon="quill"))
            delete, ask = FRect(row.right + 8, row.top, 120, 52), partial(self._ask_delete, kind, entry)
            self.buttons.append(Button(delete, "Delete…", ask, means=("delete", _name(entry))))
        if not entries:
            canvas.fit("None yet.", theme.ASIDE.sized(26), zone, "middle", centred=True)
        new = box((zone.width, 56), "bottomleft", zone.bottomleft)
        self.buttons.append(Button(new, kind.new, partial(self._edit, kind, None), icon="plus"))

    def on_escape(self) -> None:
        self._manager.pop()

    def on_drop(self, path: Path) -> bool:
        if path.suffix.lower() != ".toml":
            return False
        try:
            title, words = "Added to your workshop", self._take(path)
        except BadFile as trouble:
            title, words = "That cannot be used", str(trouble)
        self._manager.push(Dialog(self._manager, title, words))
        return True

    def _take(self, path: Path) -> str:
        """Nothing of the Guide's own is replaced: a different design of the same name is left out, and named."""
        given, parts = FILE.load(path), read_toml(path).keys()
        lists, added, clashes = {}, 0, []
        for kind in _KINDS:
            lists[kind] = own = _own(self._content, kind)
            for entry in [*_own(given, kind), *(getattr(given, kind.part) if kind.part in parts else ())]:
                if _name(entry).casefold() not in [_name(each).casefold() for each in own]:
                    own.append(entry)
                    added += 1
                elif entry not in own:
                    clashes.append(_name(entry))
        if added:
            self._keep(lists)
        left_out = f" You have a design called {clashes[0]} already: rename yours to take theirs." if clashes else ""
        return f"{path.name} gave you {counted(added, 'new design')}.{left_out}"

    def _keep(self, lists: dict[_Kind, list[Entry]]) -> None:
        shelf.keep(FILE, {f"own_{kind.part}": entries for kind, entries in lists.items()})
        self._content = shelf.load(FILE)
        self.refresh()

    def _others(self, kind: _Kind, entry: Entry | None) -> Sequence[Entry]:
        return [each for each in _own(self._content, kind) if each != entry]

    def _edit(self, kind: _Kind, entry: Entry | None) -> None:
        others = self._others(kind, entry)
        taken = [_name(each) for each in others]
        self._manager.push(kind.editor(self._manager, entry, taken, lambda new: self._keep({kind: [new, *others]})))

    def _ask_delete(self, kind: _Kind, entry: Entry) -> None:
        def delete() -> None:
            try:
                self._keep({kind: list(self._others(kind, entry))})
            except BadFile as trouble:
                self._manager.push(Dialog(self._manager, "It cannot be deleted", str(trouble)))

        answers = [Answer("Keep it", look="main"), Answer("Delete it", delete)]
        self._manager.push(Dialog(self._manager, "Delete this design?", f"{_name(entry)} will be gone.", answers))

    def _turn_page(self, kind: _Kind) -> None:
        self._pages[kind] += 1
        self.refresh()

    def _share(self, beside: FRect) -> None:
        parts = {f"own_{kind.part}": own for kind in _KINDS if (own := _own(self._content, kind))}
        if not parts:
            self.refuse("There is nothing to share yet. Design a Colossus or a hazard first.", beside)
            return
        path = library.unused(library.home() / "to-share" / "colossus-designs.toml")
        try:
            shelf.share(path, parts)
        except BadFile as trouble:
            self.refuse(str(trouble), beside)
            return
        words = f"Send {path.name} to another Guide, who drops it on their workshop."
        folder.say_where(self._manager, "Ready to share", words, path)
