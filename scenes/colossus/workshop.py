"""The Guide's workshop: designing, keeping and sharing their own Colossi and hazards."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from pygame import FRect

from game import BadFile
from game.colossus.content import FILE, Content, Foe, Hazard, Silhouette, StageText
from game.colossus.steps import STAGES
from game.core.words import counted, listed
from scenes.menus.editor import EntryEditor, draw_heading
from scenes.menus.navigation import draw_cover
from scenes.render import art, theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.storage.content import OwnContent
from scenes.storage.content import share as share_parts
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog, ask_to_delete
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

Design = Foe | Hazard
Kind = Literal["colossi", "hazards"]
KINDS: tuple[Kind, ...] = get_args(Kind)
_NAME, _WORDS = 40, 280
_COMPLICATIONS = 5
_GUIDE_ONLY = "Only the Guide should be looking."
_SHAPES = [shape for shape in get_args(Silhouette) if shape != "shadow"]
_HOLDS = {
    "giant": ("hand", "forearm", "elbow", "shoulder", "brow"),
    "stag": ("hoof", "foreleg", "back", "neck", "antlers"),
    "serpent": ("tail", "lower coil", "upper coil", "neck", "crest"),
    "bird": ("talon", "wing tip", "wing", "shoulder", "crown"),
    "tortoise": ("foot", "shell's rim", "ruined walls", "roofs", "tower"),
    "crab": ("claw", "arm", "joint", "shell", "lighthouse"),
    "salt": ("claw", "arm", "joint", "shell", "lamp"),
    "reaper": ("sickle", "arm", "belt", "sheaf", "hat brim"),
    "elk": ("hoof", "belly", "haunch", "hump", "antlers"),
    "pilgrim": ("tail", "rise", "loop", "neck", "crest"),
    "crane": ("thread", "talon", "tail", "wing", "crown"),
    "kiln": ("firewood", "elbow", "hoops", "veil", "brow"),
    "orchard": ("hind hoof", "haunch", "ribs", "neck", "bough"),
    "chain": ("anchor", "slack coil", "bend", "taut length", "crest"),
    "heron": ("foot", "raised leg", "wing", "shoulder", "crown"),
    "siege": ("foot", "stakes", "walls", "catapult", "tower"),
    "shadow": ("hem", "hand", "arm", "shoulder", "heart"),
}
"""Where each silhouette's picture puts the five Stages."""
_FACTS = {
    "clue": ("The clue", "What follows “Thy next foe is…”"),
    "gimmick": ("Its gimmick", "The trick that makes it climbable"),
    "weak_spot": ("Its weak spot", "Where the sword must go"),
    "death": ("Its fall", "What they see when it dies (optional)"),
}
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
    ours, theirs = OwnContent(FILE), OwnContent(FILE, path)
    parts, added, left_out = {}, 0, []
    for kind in KINDS:
        parts[f"own_{kind}"] = kept = own(ours.content, kind)
        for design in [*own(theirs.content, kind), *theirs.own(kind)]:
            if name_of(design).casefold() not in [name_of(each).casefold() for each in kept]:
                kept.append(design)
                added += 1
            elif design not in kept:
                left_out.append(name_of(design))
    return ours.keep(parts) if added else ours.content, _in_words(path, added, left_out)


def share(content: Content) -> Path | None:
    """The file that they were written to, if there are any."""
    if not (parts := {f"own_{kind}": designs for kind in KINDS if (designs := own(content, kind))}):
        return None
    path = user_folder.unused(user_folder.home() / "to-share" / "colossus-designs.toml")
    share_parts(path, parts)
    return path


class FoeEditor(EntryEditor[Foe]):
    title, note, cover = "A Colossus", _GUIDE_ONLY, "scenes/temple"

    def __init__(self, manager: Manager, foe: Foe | None, taken: Iterable[str], keep: Callable[[Foe], None]) -> None:
        values = {key: getattr(foe, key, "") for key in ("name", *_FACTS)}
        for index in range(STAGES):
            stage = foe.stages[index] if foe else None
            values |= {f"{index} {key}": getattr(stage, key, "") for key in ("title", "text")}
        super().__init__(manager, values | {"silhouette": foe.silhouette if foe else "giant"}, taken, keep)

    def entry(self) -> Foe | None:
        name, shape = self.needed("name"), self.values["silhouette"]
        clue, gimmick, weak_spot = map(self.needed, ("clue", "gimmick", "weak_spot"))
        death = self.typed("death") or f"{name} sways, and comes down like a cliff into the sea."
        stages = tuple(self._stage(index, hold) for index, hold in enumerate(_HOLDS[shape]))
        return None if self.complaints else Foe(name, shape, clue, gimmick, weak_spot, death, stages)

    def _stage(self, index: int, hold: str) -> StageText:
        """One that is left blank is named for its place on the body."""
        title, text = self.typed(f"{index} title"), self.typed(f"{index} text")
        return StageText(title or f"The {hold}", text or f"On to the {hold}.")

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        shape = self.values["silhouette"]
        self.box(canvas, FRect(68, 116, 400, 0), "name", "Name", _NAME, "The Last Reaper")
        choice = self.labelled(canvas, FRect(68, 208, 400, 0), "silhouette", "Silhouette")
        self.cycle(canvas, choice, "silhouette", _SHAPES)
        picture = FRect(68, 296, 400, 476)
        canvas.put(art.detail(f"colossi/{shape}", canvas.pixels(picture).size, 10 * canvas.scale), picture.center)
        for index, (key, (label, hint)) in enumerate(_FACTS.items()):
            self.box(canvas, FRect(496, 116 + 168 * index, 420, 0), key, label, _WORDS, hint, lines=4)
        canvas.rule(FRect(936, 124, 1, 648))
        for index, hold in enumerate(_HOLDS[shape]):
            title, text = FRect(956, 116 + 134 * index, 190, 0), FRect(1156, 116 + 134 * index, 376, 0)
            self.box(canvas, title, f"{index} title", f"Stage {index + 1}", _NAME, "Its name")
            self.box(canvas, text, f"{index} text", f"At the {hold}", _WORDS, "The danger here", lines=3)


class HazardEditor(EntryEditor[Hazard]):
    title, note, cover = "A hazard", _GUIDE_ONLY, "scenes/road"

    def __init__(
        self, manager: Manager, hazard: Hazard | None, taken: Iterable[str], keep: Callable[[Hazard], None]
    ) -> None:
        hazard = hazard or Hazard("", "", ())
        shown, self._unshown = hazard.complications[:_COMPLICATIONS], hazard.complications[_COMPLICATIONS:]
        """A file may give more Complications than the form has room for, and those are kept."""
        values = {str(index): words for index, words in zip_longest(range(_COMPLICATIONS), shown, fillvalue="")}
        super().__init__(manager, values | {"name": hazard.title, "text": hazard.text}, taken, keep)

    def entry(self) -> Hazard | None:
        complications = [self.needed("0"), *(self.typed(str(index)) for index in range(1, _COMPLICATIONS))]
        hazard = Hazard(self.needed("name"), self.needed("text"), (*filter(None, complications), *self._unshown))
        return None if self.complaints else hazard

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        name, text = FRect(68, 116, 620, 0), FRect(68, 216, 620, 0)
        self.box(canvas, name, "name", "Title", _NAME, "The Rope Bridge")
        self.box(canvas, text, "text", "What stands in the way", _WORDS, "Read aloud at a Test", lines=6)
        advice = "Each card that you add to a Test brings the next Complication, so let each be worse than the last."
        canvas.fit(advice, theme.ASIDE, FRect(68, 460, 620, 140))
        for index in range(_COMPLICATIONS):
            rect, hint = FRect(730, 116 + 132 * index, 800, 0), "Optional" if index else "The wind gets up."
            self.box(canvas, rect, str(index), f"Complication {index + 1}", _WORDS, hint, lines=2)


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
        take = "To add a friend’s designs to yours, drop their file on this window."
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
        if path.suffix.lower() != ".toml":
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
            path = share(self._content)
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
