"""The editor of a character sheet, and what it shares with the builder of an Ordeal."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, get_args, get_type_hints

import msgspec
from msgspec import Struct, structs
from pygame import FRect

from game import BadFile
from game.core.messages import catalogue
from game.core.words import counted, listed
from game.ordeals import content, tables
from game.ordeals.content import LONGEST_NAME, Annex, Content, Sheet
from scenes.menus.editor import E, EntryEditor
from scenes.ordeals.sheet_looks import picture_key, sheet_look
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.widgets.controls import Button, look_of
from scenes.widgets.forms import ROW
from scenes.widgets.manager import Manager
from scenes.widgets.picture_chooser import PictureChooser

COVER = "scenes/ordeals-cover"
Row = Callable[[float], FRect]
BLANK_SHEET = Sheet("New hero", "hero", 5, (Annex("Grit", "skill", 19, ("fight", "move")),), chi=10)
_NEW_ANNEX = Annex("New Annex", "talent", 26, ("fight",))
_NUMBERS = {
    "pool_limit": "Pool limit",
    "armour": "Armour layers",
    "miasma": "Miasma Boon",
    "alternates": "Alternates",
    "chi": "Chi",
}
_INITIATIVE = {
    True: {"proficiencies": "Proficiencies"},
    False: {"least_draw": "Draws at least", "most_draw": "Draws at most"},
}


@cache
def _hints(shape: type) -> dict[str, Any]:
    return get_type_hints(shape, include_extras=True)


def rows(left: float, width: float) -> Row:
    return lambda row: FRect(left, 118 + ROW * row, width, ROW)


class Editor(EntryEditor[E]):
    help = catalogue("tips")["ordeals-editors"]
    cover = COVER
    note = "Saving under a new name makes a copy, and leaves the original."
    part_noun: ClassVar[str]

    def __init__(
        self,
        manager: Manager,
        values: dict[str, Any],
        parts: Sequence[Struct],
        taken: Iterable[str],
        keep: Callable[[E], None],
    ) -> None:
        super().__init__(manager, values, taken, keep)
        self._numbering = count(1)
        self.parts = [self._unpacked(part) for part in parts]
        """Its Annexes or its Stages, each as the prefix of its keys in `values`."""

    def at_fault(self, prefix: str) -> bool:
        return any(key.startswith(prefix) for key in self.complaints)

    def limited(self, key: str, shape: type) -> int:
        limits = _hints(shape)[key.rpartition(" ")[2]].__metadata__[0]
        return self.number(key, limits.ge, limits.le)

    def _unpacked(self, part: Struct, noun: str = "") -> str:
        prefix = f"{noun or self.part_noun} {next(self._numbering)} "
        self.values |= {prefix + key: value for key, value in structs.asdict(part).items()}
        return prefix


class SheetEditor(Editor[Sheet]):
    title, part_noun = "A character sheet", "annex"

    def __init__(self, manager: Manager, content: Content, sheet: Sheet, keep: Callable[[Sheet], None]) -> None:
        taken = [each.name for each in content.cast if each is not sheet]
        super().__init__(manager, structs.asdict(sheet), sheet.annexes, taken, keep)
        self._chooser = PictureChooser(manager, partial(self.set, "picture"))
        self._open = self.parts[0] if self.parts else ""

    @property
    def _numbers(self) -> dict[str, str]:
        return _INITIATIVE[self.values["role"] == "hero"] | _NUMBERS

    def entry(self) -> Sheet | None:
        numbers = {key: self.limited(key, Sheet) for key in self._numbers}
        if numbers.get("least_draw", 0) > numbers.get("most_draw", 0):
            self.complaints.setdefault("most_draw", "It is below the least.")
        fields = {"name": self.needed("name")} | {
            key: self.values[key] for key in ("role", "wounds", "picture", "bust")
        }
        annexes = [self._annex(each) for each in self.parts]
        return None if self.complaints else msgspec.convert(fields | numbers | {"annexes": annexes}, Sheet)

    def _annex(self, prefix: str) -> dict[str, object]:
        chosen = {key: self.values[prefix + key] for key in ("kind", "size", "attack", "nimbeds", "umbral")}
        costs_chi = chosen["umbral"] == "chi"
        return chosen | {
            "name": self.needed(prefix + "name"),
            "boon": self.limited(prefix + "boon", Annex),
            "tags": self.some(prefix + "tags"),
            "descendant": self.typed(prefix + "descendant"),
            "umbral_chi": self.limited(prefix + "umbral_chi", Annex) if costs_chi else 1,
        }

    def show_fault(self) -> None:
        self._open = next((each for each in self.parts if self.at_fault(each)), self._open)

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        row = rows(68, 460)
        self.box(canvas, row(0), "name", "Name", LONGEST_NAME)
        self.one_of(canvas, row(1), "role", "Who they are", get_args(content.Role))
        for index, (key, label) in enumerate(self._numbers.items()):
            self.box(canvas, columns(row(2 + index // 2), 2, gap=16)[index % 2], key, label)
        if wounds := self.values["wounds"]:
            label = f"Carries: {listed(each.title() for each in wounds)}"
            room = self.labelled(canvas, rows(566, 250)(6.3), "wounds", label)
            self.buttons.append(Button(room, "Heal them all", partial(self.set, "wounds", ()), icon="heart"))
        self._show_picture(canvas, row(6))
        self._list_annexes(canvas, rows(566, 250))
        if self._open:
            self._edit_annex(canvas, rows(850, 682), self._open)

    def _show_picture(self, canvas: Canvas, rect: FRect) -> None:
        sheet = Sheet(
            self.typed("name"), self.values["role"], 1, picture=self.values["picture"], bust=self.values["bust"]
        )
        draw_portrait(canvas, "p1", (rect.left + 52, rect.top + 52), 104, look=sheet_look(sheet))
        beside = FRect(rect.left + 120, rect.top, rect.width - 120, rect.height)
        choose, remove = columns(self.labelled(canvas, beside, "", "Picture"), 2)
        self.buttons.append(Button(choose, "From a file…", self._chooser.browse, icon="folder"))
        if sheet.picture:
            self.buttons.append(Button(remove, "Remove", partial(self.set, "picture", ""), icon="bin"))
        else:
            self.cycle(canvas, remove, "bust", get_args(content.Bust))
        try:
            picture_key(sheet.picture)
            words, style = "Or drop a picture on this window.", theme.ASIDE.sized(20)
        except BadFile as trouble:
            words, style = str(trouble), theme.SMALL.inked(theme.CORAL)
        canvas.fit(words, style, FRect(beside.left, choose.bottom + 4, beside.width, 48))

    def on_drop(self, path: Path) -> bool:
        self._chooser.take(path)
        return True

    def _list_annexes(self, canvas: Canvas, row: Row) -> None:
        top = self.labelled(canvas, row(0), "annexes", "Annexes")
        for index, prefix in enumerate(self.parts):
            icon = "close" if self.at_fault(prefix) else None
            name, show = self.typed(prefix + "name"), partial(self._show, prefix)
            self.buttons.append(Button(top.move(0, 52 * index), name, show, look_of(prefix == self._open), icon))
        below = top.move(0, 52 * len(self.parts) + 12)
        if len(self.parts) < content.MOST_ANNEXES:
            self.buttons.append(Button(below, "Add an Annex", self._add_annex, icon="plus"))
            below = below.move(0, 52)
        if self._open:
            self.buttons.append(Button(below, "Remove this one", self._remove_annex, icon="minus", once=True))
        note = "An Annex is a skill, talent or power. A Crippling wound takes the last one that is on no Descendant."
        if len(self.parts) < content.MOST_ANNEXES or not self.values["wounds"]:
            canvas.fit(note, theme.ASIDE.sized(20), FRect(below.left, below.bottom + 12, below.width, 100))

    def _edit_annex(self, canvas: Canvas, row: Row, prefix: str) -> None:
        name, boon = columns(row(0), 2, gap=16)
        self.box(canvas, name, prefix + "name", "This Annex", LONGEST_NAME)
        self.box(canvas, boon, prefix + "boon", f"Boon{self._what_it_gives(prefix)}")
        self.one_of(canvas, row(1), prefix + "kind", "Type", get_args(content.AnnexKind))
        self.any_of(canvas, row(2), prefix + "tags", "Helps in Ordeals of", get_args(content.Tag))
        self.any_of(canvas, row(3), prefix + "nimbeds", "Nimbeds", get_args(content.Nimbed))
        prop, size = columns(row(4), 2, gap=16)
        self.box(canvas, prop, prefix + "descendant", "Descendant", LONGEST_NAME, "A prop, such as a rifle, or none")
        if self.typed(prefix + "descendant"):
            self.cycle(canvas, self.labelled(canvas, size, "", "Its size"), prefix + "size", get_args(content.Size))
        kind, effect = columns(row(5), 2, gap=16)
        room = self.labelled(canvas, kind, "", "Attack type")
        self.cycle(canvas, room, prefix + "attack", get_args(tables.AttackType))
        copies = [f"{hurt.word} ×{times}" for hurt, times in tables.COPIES[self.values[prefix + "attack"]].items()]
        canvas.text(listed(copies) or "No wound is multiplied.", theme.ASIDE, (effect.left, effect.top + 33))
        umbral = FRect(row(6).topleft, (440, 92))
        self.one_of(canvas, umbral, prefix + "umbral", "Umbral cost", get_args(content.Umbral))
        if self.values[prefix + "umbral"] == "chi":
            self.box(canvas, FRect(umbral.right + 16, umbral.top, 226, 92), prefix + "umbral_chi", "How much Chi")

    def _what_it_gives(self, prefix: str) -> str:
        boon = self.typed(prefix + "boon")
        if not (boon.isdecimal() and 2 <= int(boon) <= 200):
            return ""
        score = tables.reduce(int(boon))
        return f": draws {'half a card' if score == 1 else counted(tables.reduce(score), 'card')}, {score} RT"

    def _add_annex(self) -> None:
        self.parts.append(self._unpacked(_NEW_ANNEX))
        self.changed()
        self._show(self.parts[-1])

    def _remove_annex(self) -> None:
        self.parts.remove(self._open)
        self.changed()
        self._show(self.parts[-1] if self.parts else "")

    def _show(self, prefix: str) -> None:
        self._open = prefix
        self.refresh()
