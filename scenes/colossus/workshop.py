"""The Guide's workshop: designing, keeping and sharing their own Colossi and hazards."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from pygame import FRect

from game import BadFile
from game.colossus.content import FILE, Content, Foe, Hazard
from game.core.words import counted, listed
from game.files import pictures
from scenes.colossus.editors import FoeEditor, HazardEditor
from scenes.menus.editor import draw_heading
from scenes.menus.navigation import draw_cover
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.storage import bundles, user_folder
from scenes.storage.content import OwnContent, with_path
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog, ask_to_delete
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

Design = Foe | Hazard
Kind = Literal["colossi", "hazards"]
KINDS: tuple[Kind, ...] = get_args(Kind)
_PER_PAGE = 8
_MOST_NAMED = 8
_SHARE = FRect(212, 812, 280, 50)


def name_of(design: Design) -> str:
    return design.name if isinstance(design, Foe) else design.title


def own(content: Content, kind: Kind) -> list[Design]:
    return list(content.own_colossi if kind == "colossi" else content.own_hazards)


def load() -> Content:
    return OwnContent(FILE).content


def swap(kind: Kind, old: Design | None, new: Design | None) -> Content:
    """With no `old` this adds a design, and with no `new` it deletes one."""
    ours = OwnContent(FILE)
    entries = own(ours.content, kind)
    place = entries.index(old) if old and old in entries else 0
    entries[place : place + (old in entries)] = [new] if new else []
    return ours.keep({f"own_{kind}": entries})


def take(path: Path) -> tuple[Content, str]:
    """Add a friend's designs, and say how that went. Nothing of the Guide's own is replaced."""
    ours = OwnContent(FILE)
    parts, added, left_out = {}, 0, []
    with bundles.opened(path) as file:
        theirs = OwnContent(FILE, file)
        for kind in KINDS:
            parts[f"own_{kind}"] = kept = own(ours.content, kind)
            for design in map(theirs.with_picture, [*own(theirs.content, kind), *theirs.own(kind)]):
                namesakes = [each for each in kept if name_of(each).casefold() == name_of(design).casefold()]
                if not namesakes:
                    kept.append(design)
                    added += 1
                elif design not in namesakes and with_path(design) not in namesakes:
                    left_out.append(name_of(design))
    return ours.keep(parts) if added else ours.content, _in_words(path, added, left_out)


def share() -> Path | None:
    """The file that they were written to, if there are any."""
    ours = OwnContent(FILE)
    parts = {f"own_{kind}": designs for kind in KINDS if (designs := own(ours.content, kind))}
    return ours.share(user_folder.home() / "to-share" / "colossus-designs.toml", parts) if parts else None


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
        self._content = load()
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
        take = "To add a friend’s designs to yours, drop their file on this window. A picture starts a new Colossus."
        canvas.fit(take, theme.ASIDE.inked(theme.PARCHMENT), FRect(516, 806, 1040, 62), "middle")

    def _add_list(self, canvas: Canvas, zone: FRect, kind: Kind) -> None:
        canvas.text(_LISTS[kind].heading, theme.TITLE, zone.topleft, width=zone.width - 140)
        shown = self._pagers[kind].page_of(own(self._content, kind), box((120, 40), "topright", zone.topright))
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
        if path.suffix.lower() in pictures.SUFFIXES:
            self._edit("colossi", None)
            return self._manager.top.on_drop(path)
        if path.suffix.lower() not in bundles.SUFFIXES:
            return False
        try:
            self._content, words = take(path)
        except BadFile as trouble:
            self._manager.push(Dialog(self._manager, "That cannot be used", str(trouble)))
        else:
            self.refresh()
            self._manager.push(Dialog(self._manager, "Added to your workshop", words))
        return True

    def _swap(self, kind: Kind, old: Design | None, new: Design | None) -> None:
        self._content = swap(kind, old, new)
        self.refresh()

    def _edit(self, kind: Kind, design: Design | None) -> None:
        taken = [name_of(each) for each in own(self._content, kind) if each != design]
        self._manager.push(_LISTS[kind].editor(self._manager, design, taken, partial(self._swap, kind, design)))

    def _ask_delete(self, kind: Kind, design: Design) -> None:
        delete = partial(self._swap, kind, design, None)
        ask_to_delete(self._manager, "design", f"{name_of(design)} will be gone.", delete)

    def _share(self) -> None:
        try:
            path = share()
        except BadFile as trouble:
            self.refuse(str(trouble), _SHARE)
            return
        if path:
            words = f"Send {path.name} to another Guide, who drops it on their workshop."
            folder.say_where(self._manager, "Ready to share", words, path)
        else:
            self.refuse("There is nothing to share yet. Design a Colossus or a hazard first.", _SHARE)


def _in_words(path: Path, added: int, left_out: list[str]) -> str:
    """`left_out` has the names that the Guide has already given to different designs."""
    gave = f"{path.name} gave you {counted(added, 'new design')}."
    if not left_out:
        return gave
    named, unnamed = left_out[:_MOST_NAMED], left_out[_MOST_NAMED:]
    names = listed([*named, f"{len(unnamed)} more"] if unnamed else named)
    designs = "designs" if named[1:] else "a design"
    return f"{gave} You have {designs} called {names} already: rename yours to take theirs."
